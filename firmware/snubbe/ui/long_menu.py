"""A list too long for the heap, even as `late_rows`: it holds only the rows around the cursor."""

from snubbe.ui.menu import Menu, Row
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ROWS_KEPT = 8


class _Rows:
    def __init__(self, count: int, make: "Callable[[int], Row]") -> None:
        self._count, self._make = count, make
        self.made: dict[int, Row] = {}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, at: int) -> Row:
        if at not in self.made:
            if len(self.made) == _ROWS_KEPT:
                self.made = {near: row for near, row in self.made.items() if abs(near - at) < 4}
            self.made[at] = self._make(at)
        return self.made[at]


class LongMenu(Menu):
    def __init__(self, ui: Ui, count: int, make: "Callable[[int], Row]", index: int) -> None:
        super().__init__(ui, ())
        self._rows = _Rows(count, make)
        self.rows = self._rows  # type: ignore[assignment]  # a menu only counts and indexes them
        self.go_to(index)

    def go_to(self, index: int) -> None:
        """Its rows are made anew. Call `draw` afterwards."""
        rows = self._rows
        rows.made = {}
        self.index = max(0, min(index, len(rows) - 1))
        self._first = max(0, min(self.index - 1, len(rows) - self._line_count))
