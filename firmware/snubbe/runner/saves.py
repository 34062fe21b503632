"""The store as players meet it: troubles are said on the screen, and slow work waits for a rest."""

from snubbe.store import records
from snubbe.store.heap import make_room
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.store.records import Chore


class Saves:
    def __init__(self, ui: Ui, store: records.Store) -> None:
        self.store = store
        # The open game's own slow work, if it has any that is due, or that is pressing.
        self.log_chore: Callable[[bool], Chore | None] | None = None
        self._ui = ui
        self._chore: Chore | None = None
        self._chore_for = ""  # the record that it rewrites
        self._may_have_chore = True  # else none is due, or one failed: both hold until a save
        self._failing: set[str] = set()  # the records whose last write failed
        self._untold: list[tuple[str, str, str]] = []  # a trouble, its record's label and name
        # Damage is left as it is until it has been told, so that a power cut cannot hide it.
        # For each such record: its version, and what waits to be written.
        self._damaged: dict[str, tuple[int, object]] = {}

    def read(self, name: str, version: int, label: str) -> records.Loaded:
        """`label` names the record to the player, and is not yet translated."""
        if name == self._chore_for:
            self.finish_chore()
        self._may_have_chore = True
        loaded = self.store.load(name, version, False)
        if loaded.status not in (records.OK, records.MISSING):
            if (loaded.status, label, name) not in self._untold:
                self._untold.append((loaded.status, label, name))
            if loaded.status != records.NEWER:
                self._damaged[name] = (version, None)
        return loaded

    def write(self, name: str, version: int, data: object) -> bool:
        """`data` must not be changed afterwards."""
        if name in self._damaged:
            self._damaged[name] = (version, data)
            return False
        self._may_have_chore = True
        try:
            if not self.store.append(name, version, data):
                make_room()
                if not self.store.extend(name, version, data):
                    self.finish_chore()
                    self.store.save(name, version, data)
        except records.SaveError as error:
            # A full disk is said once, not at every press; a newer save was said when it was read.
            if error.reason != records.NEWER:
                if not self._failing:
                    self._untold.append((error.reason, "", ""))
                self._failing.add(name)
            return False
        self._failing.discard(name)
        return True

    def has_chore(self, pressing: bool) -> bool:
        """What is not `pressing` can wait until the player has stopped pressing."""
        if not self._may_have_chore or self._damaged:
            return False
        if self._chore and not pressing:
            return True
        is_due = self.store.to_rewrite(pressing) or (self.log_chore and self.log_chore(pressing))
        self._may_have_chore = pressing or bool(is_due)
        return bool(is_due)

    def work(self) -> None:
        """Does one slice of the slow work."""
        if not self._chore:
            self._chore_for = self.store.to_rewrite(True) or ""
            self._chore = self.log_chore(False) if self.log_chore and not self._chore_for else None
        if not self._chore:
            self._chore_for = self._chore_for or self.store.to_rewrite(False) or ""
            self._chore = self.store.rewriting(self._chore_for)
        try:
            for _ in self._chore:
                return
        except (records.SaveError, OSError, MemoryError):
            make_room()
            self._may_have_chore = False  # nothing is lost, and a save that needs the room says so
        self._chore, self._chore_for = None, ""

    def let_go(self, name: str) -> None:
        """Slow work that is under way would keep the record in the heap, so it stops for good."""
        chore, self._chore, self._chore_for = self._chore, None, ""
        try:
            if chore:
                chore.throw(MemoryError)  # it leaves the flash as a power cut would
        except (records.SaveError, OSError, MemoryError):
            pass
        self.store.forget(name)

    def finish_chore(self) -> None:
        while self._chore:
            self.work()

    async def tell(self) -> None:
        """Shows the troubles met since the last call, if any. Each stays until a press."""
        while self._untold:
            from snubbe.runner.troubles import explain

            trouble, label, name = self._untold[0]
            await explain(self._ui, trouble, label)
            self._untold.pop(0)
            if name in self._damaged:
                version, data = self._damaged.pop(name)
                self.store.load(name, version)
                if data is not None:
                    self.write(name, version, data)
