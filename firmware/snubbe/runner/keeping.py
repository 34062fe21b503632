"""Keeps a game's journal and log on the flash."""

from snubbe.runner.journal import VIEW, Journal, has_changes
from snubbe.runner.room import Room, added_to
from snubbe.runner.saves import Saves
from snubbe.store.heap import make_room
from snubbe.store.patches import apply_patch, deep_copy, make_patch
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snubbe.runner.journal import Summary
    from snubbe.store.log import Reader
    from snubbe.store.patches import Record
    from snubbe.store.records import Chore

    # Of two records, which only their game knows the type of.
    Changes = Callable[[Ui, Any, Any], list[str]]

# Log entries travel in the save until there are so many that writing them is due, is pressing,
# and cannot wait for a still screen.
_LOG_DUE, _LOG_PRESSING, _LOG_OVERDUE = 20, 26, 40


class Keeping:
    def __init__(
        self,
        ui: Ui,
        saves: Saves,
        name: str,
        version: int,
        journal: Journal,
        changes: "Changes | None",
    ) -> None:
        self.journal = journal
        self._ui, self._saves = ui, saves
        self._name, self._version = name, version
        self._changes = changes
        self._room = Room()
        self._undescribed: list[tuple[list[str], Record, Record]] = []
        self._is_saved = False

    def get_ready(self) -> None:
        """What the first save would wait for, done once the first screen shows."""
        self._saves.log_chore = self._log_chore
        self._saves.store.get_ready(self._name)

    def close(self) -> None:
        self._saves.log_chore = None
        if self.save():
            self._saves.let_go(self._name)

    def changes(self, before: "Record", after: "Record") -> list[str]:
        return self._changes(self._ui, before, after) if self._changes else []

    def finish_if_room(self, record: "Record", summary: "Summary", logged: bool) -> bool:
        old = self.journal.record
        patch = make_patch(old, record)
        added = sum([added_to(old.get(key), record.get(key)) for key in patch if key != VIEW])
        if not self._room.takes(added, record):
            return False
        self.finish(record, summary, logged, patch)
        return True

    def finish(
        self, record: "Record", summary: "Summary", logged: bool, patch: "Record | None" = None
    ) -> None:
        before = self.journal.record
        if self.journal.finish_action(record, summary, patch) is not None and logged:
            self._undescribed.append((self.journal.log(summary), before, record))

    def note_shown(self, record: "Record", summary: "Summary") -> None:
        """Keeps what the open action has done so far, for when it cannot be replayed."""
        patch = make_patch(record, self.journal.record)
        has_shown = has_changes(patch) or summary["dice"]
        self.journal.shown = [deep_copy(patch), summary] if has_shown else None

    def end_where_shown(self) -> None:
        journal = self.journal
        if journal.shown:
            patch, summary = journal.shown
            self.finish(apply_patch(patch, journal.record), summary, True)
        journal.forget_answers()

    def log_as_undone(self, record: "Record", summary: "Summary") -> None:
        journal, standing = self.journal, self.journal.standing
        self._undescribed.append((journal.log(summary), journal.record, record))
        journal.standing = standing

    def describe(self) -> None:
        """Puts the finished actions' changes into words. That can wait for the next picture."""
        while self._undescribed:
            lines, before, after = self._undescribed.pop(0)
            try:  # `with_room` would add two calls to the deepest stack
                changes = self.changes(before, after)
            except MemoryError:
                make_room()
                changes = self.changes(before, after)
            lines += [line.replace("\n", " ") for line in changes]

    def save(self) -> bool:
        """Writes nothing if nothing has changed."""
        self.describe()
        saves = self._saves
        self._is_saved = saves.write(self._name, self._version, self.journal.stored())
        while (
            len(self.journal.unlogged) >= _LOG_OVERDUE and self._is_saved and saves.has_chore(True)
        ):
            saves.work()
        return self._is_saved

    def _log_chore(self, pressing: bool) -> "Chore | None":
        is_due = len(self.journal.unlogged) >= (_LOG_PRESSING if pressing else _LOG_DUE)
        return self._writing_log() if is_due and self._is_saved else None

    def _writing_log(self) -> "Chore":
        from snubbe.store.log import appending

        written = self.journal.unlogged
        yield from appending(self._saves.store.files, self._name, written)
        self.journal.unlogged = [entry for entry in self.journal.unlogged if entry not in written]

    def log_reader(self) -> "Reader":
        from snubbe.store.log import Reader

        self.describe()
        journal, files = self.journal, self._saves.store.files
        return Reader(files, self._name, journal.logged, journal.standing, journal.unlogged)
