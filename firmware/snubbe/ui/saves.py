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
        self._failure: Any = None  # why the last write failed
        self._untold: list[str] = []  # what `tell` has yet to say

    def read(self, name: str, version: int) -> records.Loaded:
        loaded = self.store.load(name, version)
        if loaded.status == records.RECOVERED:
            self._note("recovered")
        elif loaded.status == records.LOST:
            self._note("lost")
        elif loaded.status == records.NEWER:
            self._note("newer")
        return loaded

    def write(self, name: str, version: int, data: "Any") -> bool:
        try:
            self.store.save(name, version, data)
        except records.SaveError as error:
            # A full disk is said once, not at every press; a newer save was said when it was read.
            if error.reason not in (self._failure, records.NEWER):
                self._failure = error.reason
                self._note("full" if error.reason == records.FULL else "failed")
            return False
        return True

    def _note(self, trouble: str) -> None:
        if trouble not in self._untold:
            self._untold.append(trouble)

    async def tell(self) -> None:
        """Shows the troubles met since the last call, if any."""
        while self._untold:
            from snubbe.ui.save_troubles import explain

            await explain(self._ui, self._untold[0])
            self._untold.pop(0)

    def remind(self) -> None:
        """Has the next failed write said again."""
        self._failure = None
