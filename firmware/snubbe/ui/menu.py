"""Lists with a cursor."""

from snubbe.ui.canvas import BODY_BOTTOM, BODY_TOP, LINE, RIGHT_ALIGNED, WIDTH
from snubbe.ui.screen import DOWN, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_PADDING = 2
_SCROLL_BAR_ROOM = 3
_PLACES_KEPT = 32


class Row:
    """A label that wraps if it must, a short value on the right, and a sprite on the left."""

    make: "Callable[[int], Row] | None" = None

    def __init__(self, label: str, value: str = "", icon: str = "") -> None:
        self.label = label
        self.value = value
        self.icon = icon


def late_rows(count: int, make: "Callable[[int], Row]") -> list[Row]:
    """The first rows of a long list, each made from its index only when it comes into view."""
    stand_in = Row("")
    stand_in.make = make
    return [stand_in] * count


class Menu:
    """A scrolling list in a part of the screen, for screens to build on.

    The cursor is only as wide as its label: a step then sends a third of the bytes to the panel.
    """

    def __init__(
        self,
        ui: Ui,
        rows: "Sequence[str | Row]",
        index: int = 0,
        top: int = BODY_TOP,
        bottom: int = BODY_BOTTOM,
        left: int = 0,
        right: int = WIDTH,
    ) -> None:
        self.rows = [Row(row) if isinstance(row, str) else row for row in rows]
        self.index = max(0, min(index, len(rows) - 1))
        self._ui = ui
        self._top, self._left, self._right = top, left, right
        self._line_count = (bottom - top) // LINE
        self._first = max(0, self.index - self._line_count + 1)
        self._cursors: dict[int, tuple[int, int, int, int]] = {}  # of the rows that show whole

    def _layout(self, index: int) -> tuple[int, list[str]]:
        """Where the row's label starts, and its lines."""
        canvas, row = self._ui.canvas, self.rows[index]
        if row.make:
            row = self.rows[index] = row.make(index)
        x = self._left + _PADDING + (canvas.bitmap(row.icon)[0] + 2 if row.icon else 0)
        taken = canvas.width(row.value) + 4 if row.value else 1
        return x, canvas.wrap(row.label, self._right - _SCROLL_BAR_ROOM - taken - x)

    def draw(self) -> None:
        """Draws the list, scrolled to the cursor. Call it again after changing `rows`."""
        canvas, rows = self._ui.canvas, self.rows
        canvas.clear(self._left, self._top, self._right - self._left, self._line_count * LINE)
        self._cursors = {}
        if not rows:
            return
        first = min(self._first, self.index)
        layouts = [self._layout(index) for index in range(first, self.index + 1)]
        while len(layouts) > 1 and sum([len(lines) for _, lines in layouts]) > self._line_count:
            layouts.pop(0)
            first += 1
        self._first = first
        used = 0
        for index in range(first, len(rows)):
            if used >= self._line_count:
                break
            x, lines = layouts.pop(0) if layouts else self._layout(index)
            whole = index == self.index or used + len(lines) <= self._line_count
            y = self._top + used * LINE
            visible = lines if whole else lines[: self._line_count - used]
            width = self._draw_row(rows[index], x, y, visible)
            if whole:
                self._cursors[index] = (x - _PADDING, y, width + 2 * _PADDING, len(lines) * LINE)
            used += len(lines)
        canvas.highlight(*self._cursors[self.index])
        shown = len(self._cursors)
        if shown < len(rows):
            draw_scroll_bar(
                self._ui, self._right, self._top, self._line_count, first, shown, len(rows)
            )

    def _draw_row(self, row: Row, x: int, y: int, lines: list[str]) -> int:
        canvas = self._ui.canvas
        if row.icon:
            canvas.sprite(row.icon, self._left, y + (LINE - canvas.bitmap(row.icon)[1]) // 2)
        if row.value:
            canvas.text(row.value, self._right - _SCROLL_BAR_ROOM, y, RIGHT_ALIGNED)
        return max([canvas.text(line, x, y + at * LINE) for at, line in enumerate(lines)])

    def move(self, key: int) -> bool:
        """Follows UP and DOWN. A press wraps round the ends; a held key stops at them."""
        if key not in (UP, DOWN) or not self.rows:
            return False
        index = self.index + (1 if key == DOWN else -1)
        if self._ui.repeats and not 0 <= index < len(self.rows):
            return False
        previous, self.index = self.index, index % len(self.rows)
        if self.index in self._cursors:
            for at in (previous, self.index):
                x, y, width, height = self._cursors[at]
                self._ui.canvas.highlight(x, y, width, height)
        else:
            # Most of a page at once: it shows what lies ahead, and the next steps are quick ones.
            above = 1 if key == DOWN else self._line_count - 2
            self._first = max(0, min(self.index - above, len(self.rows) - self._line_count))
            self.draw()
        return True


def draw_scroll_bar(
    ui: Ui, right: int, top: int, lines: int, first: int, shown: int, total: int
) -> None:
    height = lines * LINE
    length = max(3, height * shown // total)
    ui.canvas.box(right - 1, top + (height - length) * first // (total - shown), 1, length)


def remember(ui: Ui, place: str, value: object) -> None:
    if len(ui.places) >= _PLACES_KEPT and place not in ui.places:
        ui.places.clear()
    ui.places[place] = value


async def pick(
    ui: Ui,
    title: str,
    rows: "Sequence[str | Row]",
    *,
    note: str = "",
    a: str = "",
    b: str = "",
    start: int | None = None,
    place: str = "",
    header: "Callable[[], int] | None" = None,
    left: int = 0,
) -> int | None:
    """The index of the chosen row, or None for B.

    The cursor starts at `start`, or else where it last was in the list named `place` (by default,
    its title). `header` draws above the list and returns the y at which the list starts;
    with `left`, the x at which it starts, it can draw beside the list too.
    """
    place = place or title
    ui.canvas.title(title, note)
    ui.canvas.foot(b or ui.tr("back"), (a or ui.tr("choose")) if rows else "")
    index = ui.recall(ui.places.get(place, 0) if start is None else start)
    menu = Menu(ui, rows, index, header() if header else BODY_TOP, left=left)
    menu.draw()
    while True:
        key = await ui.key()
        if key == B or (key == A and rows):
            remember(ui, place, menu.index)
            return menu.index if key == A else None
        menu.move(key)
