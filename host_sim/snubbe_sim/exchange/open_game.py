"""A game's save, opened outside the game: its record to read, and to change as one step."""

from snubbe.app.settings import with_defaults
from snubbe.games import QUEST, WARS, Game
from snubbe.rules.dice import Dice
from snubbe.runner.journal import UNDO_DEPTH, Journal
from snubbe.runner.room import MOST_RECORD_BYTES, size_of
from snubbe.runner.upgrading import carry_over
from snubbe.store import records
from snubbe.store.patches import apply_patch
from snubbe.ui.packs import SOURCE_LANGUAGE
from snubbe.ui.screen import Ui
from snubbe_sim.backup_format import IDENTITY, Record
from snubbe_sim.exchange.fields import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import BinaryIO

    from snubbe.runner.journal import Summary

_LOGGED_LINES = 6  # they travel in the save, and a file can change a hundred things
_TOPIC_KEYS = {WARS.name: "id", QUEST.name: "number"}


def topic_of(game: str, record: "Mapping[str, object]") -> str:
    """In the log: that of the open campaign, or the present quest."""
    return str(record[_TOPIC_KEYS[game]]) if game in _TOPIC_KEYS else ""


class OpenGame:
    """`record` is a copy of what the player last saw; `ui` speaks the device's language.

    `load` gives a record by its name. `dice` are for a game that was never played.
    """

    def __init__(
        self,
        game: Game,
        load: "Callable[[str], records.Loaded]",
        open_asset: "Callable[[str], BinaryIO]",
        dice: Dice,
    ) -> None:
        self.game = game
        self._code = __import__(f"snubbe.games.{game.name}.game", None, None, ["action"])
        self.ui = Ui(open_asset)
        self.ui.load(game.name, with_defaults(load("settings").data)["language"] or SOURCE_LANGUAGE)
        self.device: str = (load(IDENTITY).data or {}).get("id", "")
        self._journal = self._open(load(game.name), dice)
        with open_asset(game.name + ".build") as file:
            self._journal.build = file.read().decode()
        self.record = self._journal.working_copy()

    def _open(self, loaded: records.Loaded, dice: Dice) -> Journal:
        """Migrated, and with the open action ended at its last screen."""
        game = self.game
        if loaded.status == records.NEWER or loaded.version > game.version:
            raise Refusal(f"{game.title} was saved by a newer firmware: upgrade the snubbe command")
        if loaded.status == records.LOST:
            raise Refusal(f"the save of {game.title} is damaged: open the game on the device")
        is_older = loaded.data is not None and loaded.version < game.version
        journal = carry_over(
            loaded.data if loaded.data else {"record": self._code.new_record(dice)},
            lambda old: self._code.migrate(loaded.version, old) if is_older else old,
        )
        if journal.shown:
            patch, summary = journal.shown
            journal.finish_action(apply_patch(patch, journal.record), summary)
            journal.log(summary)
        return journal

    @property
    def has_changed(self) -> bool:
        return self.record != self._journal.record

    def finish(self, title: str) -> tuple[Record, list[str]]:
        """What to store, with the change as a step of Undo; and what to tell the player besides."""
        journal, before = self._journal, self._journal.record
        reach = len(journal.undo)
        if size_of(self.record) > max(MOST_RECORD_BYTES, size_of(before)):
            raise Refusal(f"{self.game.title} has no room for it: remove something there first")
        summary: Summary = {
            "title": title,
            "topic": topic_of(self.game.name, self.record),
            "dice": "",
            "notes": [],
            "seeds": [],
            "guide": "",
            "final": False,
        }
        if journal.finish_action(self.record, summary):
            lines = self._code.changes(self.ui, before, self.record)
            journal.log(summary).extend(lines[:_LOGGED_LINES] + ["…"] * bool(lines[_LOGGED_LINES:]))
        steps = "1 step" if len(journal.undo) == 1 else f"{len(journal.undo)} steps"
        is_cut = len(journal.undo) < min(reach + 1, UNDO_DEPTH)
        notes = [f"Undo now reaches back {steps}, since this one is large"] if is_cut else []
        return Record(self.game.version, journal.stored()), notes
