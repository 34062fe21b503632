"""The store as players meet it: whatever goes wrong with a save is said on the screen."""

from snubbe.store import records
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Saves:
    def __init__(self, ui: Ui, store: records.Store) -> None:
        self.store = store
        self._ui = ui
        self._failing: set[str] = set()  # the records whose last write failed
        self._untold: list[tuple[str, str]] = []  # what `tell` has yet to say, and about what

    def read(self, name: str, version: int, label: str) -> records.Loaded:
        """`label` names the record to the player, and is not yet translated."""
        loaded = self.store.load(name, version)
        if loaded.status not in (records.OK, records.MISSING):
            self._untold.append((loaded.status, label))
        return loaded

    def write(self, name: str, version: int, data: "Any") -> bool:
        try:
            self.store.save(name, version, data)
        except records.SaveError as error:
            # A full disk is said once, not at every press; a newer save was said when it was read.
            if error.reason != records.NEWER:
                if not self._failing:
                    self._untold.append((error.reason, ""))
                self._failing.add(name)
            return False
        self._failing.discard(name)
        return True

    async def tell(self) -> None:
        """Shows the troubles met since the last call, if any."""
        while self._untold:
            from snubbe.ui.save_troubles import explain

            await explain(self._ui, *self._untold.pop(0))
