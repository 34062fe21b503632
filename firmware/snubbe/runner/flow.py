"""Runs a game one action at a time. Saving, resuming, going back and undoing all start here.

An action is a coroutine that changes `flow.record`. It must depend only on that record, its
answers and its dice, because it is run again from the start after a power cut and after B.
"""

from binascii import hexlify

from snubbe.rules.dice import Dice, GivenDice, OutOfDice
from snubbe.runner.action_dice import ActionDice, NotedDice
from snubbe.runner.journal import Journal
from snubbe.runner.keeping import Keeping
from snubbe.runner.saves import Saves
from snubbe.store.heap import make_room, with_room
from snubbe.store.patches import apply_patch, deep_copy, make_patch
from snubbe.ui.faces import Tumble, enter_face
from snubbe.ui.screen import GoHome, Interrupted, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

    from snubbe.link.connection import Link
    from snubbe.runner.journal import Answer, Seed, Shown, Stored, Summary
    from snubbe.runner.keeping import Changes
    from snubbe.store.files import Files
    from snubbe.store.patches import Record

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")
    Screen = Callable[Concatenate[Ui, Arguments], Awaitable[Result | None]]

_SEED_BYTES = 16


class _RunAgain(BaseException):
    """The journal has changed under the action."""


class Flow:
    def __init__(
        self,
        ui: Ui,
        saves: Saves,
        name: str,
        version: int,
        journal: Journal,
        random_bytes: "Callable[[int], bytes]",
        *,
        link: "Link | None" = None,
        real_dice: bool = False,
        changes: "Changes | None" = None,
        build: str = "",
        rolls_elsewhere: tuple[int, int] = (0, 0),
    ) -> None:
        self.ui = ui
        self._link = link
        self.random_bytes = random_bytes
        self.real_dice = real_dice
        self._saves = saves
        self._keeping = Keeping(ui, saves, name, version, journal, changes)
        if journal.build != build:
            self._keeping.end_where_shown()
            journal.build = build
        self._rolls_elsewhere = list(rolls_elsewhere)
        self._tumble: Tumble | None = None  # one that has shown only its first frame
        self._taken_back: Shown | None = None  # a shown roll that B has gone back past
        self._has_new_dice = self._committed = False
        self._wanted = ""  # which of the runner's own screens comes next
        self._before_back: tuple[int, Stored] | None = None
        self._entered: dict[int, list[int]] = {}  # real faces by answer, offered again after B

    def _begin_action(self) -> None:
        self.record: Any = None  # or after B there would be three copies for a moment
        self.record = self._keeping.journal.working_copy()
        self.topic = ""  # whose log it goes in, where a game keeps several side by side
        self.continues = ""  # the name of the guided flow that it is a part of
        self.stays = False  # set it for Undo and Redo to leave the record's view as it is
        self.final = False  # set it to rule out undoing this action and those before
        self._committed = False
        self.ui.watch = None
        if not self._keeping.journal.answers:
            self._keeping.journal.elsewhere = self._rolls_elsewhere
        self._begin_step()

    def _begin_step(self) -> None:
        self.title = ""  # what Undo and the log call it
        self.notes: list[str] = []  # lines for the log, of what changes nothing in the record
        self.dice = ActionDice(self._seed_for)  # for what is rolled unseen: names, events
        self._rolled = self._roll_title = ""
        self._rolls, self._rolled_at = [0, 0], -1
        self._position = 0

    async def run(self, action: "Callable[[Flow], Awaitable[None]]", is_new: bool) -> "NoReturn":
        """Runs actions until the player leaves, which raises GoHome."""
        keeping = self._keeping
        self.ui.after_paint.append(keeping.get_ready)
        self._has_new_dice, short_at = is_new, -1
        try:
            while True:
                try:
                    if self._taken_back and not any(keeping.journal.answers):
                        await self._tell_taken_back(keeping.journal.record)
                    try:
                        if self._wanted:
                            await self._show_history()
                        self._begin_action()
                        await action(self)
                        await self._finish()
                    except MemoryError:
                        # What the action held is free now, and its answers lead back to its place.
                        if self._committed or short_at == self.ui.presses:
                            raise
                        short_at, self.record = self.ui.presses, None
                        make_room()
                        if self._link:  # a second greeting in one call would pass for garble
                            self._link.connection.hang_up()
                except _RunAgain:
                    pass
                except Interrupted:
                    keeping.end_where_shown()
        except GoHome:
            # Holding B starts as a press of B, which must not cost the player an answer.
            if self._before_back and self._before_back[0] == self.ui.presses:
                keeping.journal = Journal(self._before_back[1])
            elif self._taken_back:
                self._log_taken_back()
            raise
        except Exception:
            keeping.end_where_shown()  # or the replay would crash the same way
            raise
        finally:
            self.ui.watch = self.ui.recalled = None
            self.ui.after_paint.append(keeping.close)
            keeping.describe()  # while the game's words are at hand

    async def _finish(self) -> None:
        keeping, summary = self._keeping, self._summary()
        if self._taken_back:
            await self._tell_taken_back(self.record)
        # A linked duel commits often, and names only the commit that holds its result.
        is_logged = bool(self.title) or not self._committed
        if not keeping.finish_if_room(self.record, summary, is_logged):
            from snubbe.runner.troubles import refuse_for_room

            keeping.journal.shown = None
            await refuse_for_room(self.ui)
            self.back()
        self._entered = {}

    def _log_taken_back(self) -> "tuple[Record, Summary]":
        patch, summary = self._taken_back or []
        record, self._taken_back = apply_patch(patch, self._keeping.journal.record), None
        self._keeping.log_as_undone(record, summary)
        return record, summary

    async def _tell_taken_back(self, now: "Record") -> None:
        from snubbe.runner.history import tell_taken_back

        record, summary = self._log_taken_back()
        if not summary["guide"]:  # walking back is what B is for there
            self.ui.after_paint.append(self._save)
            await tell_taken_back(self.ui, self._keeping, record, now, summary["title"])

    async def _show_history(self) -> None:
        from snubbe.runner import history

        ui, keeping, wanted, recalled = self.ui, self._keeping, self._wanted, self.ui.recalled
        self._wanted, self.record, ui.recalled, self._tumble = "", None, None, None
        try:
            if wanted == "log":
                has_moved = await history.read_log(ui, keeping.log_reader(), self.topic)
            elif wanted == "call off":
                has_moved = await history.call_off(ui, keeping, self.continues)
            else:
                has_moved = await history.cross_steps(ui, keeping, wanted == "redo", self.stays)
        except MemoryError:
            self._wanted = wanted
            raise
        if not has_moved:
            if wanted == "undo by B":
                raise GoHome  # or B would go to and fro for ever
            ui.recalled = recalled

    def _summary(self) -> "Summary":
        return {
            "title": (self.title or self._roll_title).replace("\n", " "),
            "topic": self.topic,
            "dice": self._rolled,
            "notes": [note.replace("\n", " ") for note in self.notes],
            "seeds": self.dice.seeds,
            "guide": self.continues,
            "final": self.final,
            "rolls": self._rolls,
        }

    @property
    def rolls(self) -> list[int]:
        """How many rolls in sight stand in this game, and how many of them were remarkable."""
        journal = self._keeping.journal
        shown = journal.shown[1].get("rolls", [0, 0]) if journal.shown else [0, 0]
        return [sum(pair) for pair in zip(journal.rolls, shown)]

    def rolls_elsewhere(self) -> tuple[int, int]:
        """The other games' `rolls` together, as they were when this action began."""
        rolls, remarkable = self._keeping.journal.elsewhere
        return rolls, remarkable

    def rolls_for(self, *roller: "str | int") -> None:
        """Says whose roll comes next, and which. Dice that were taken back return for it alone."""
        self.dice.roll_for(" ".join([str(part) for part in roller]))

    def _seed_for(self, roller: str) -> "Seed":
        seed = self._keeping.journal.seed_for(roller)
        if seed is None:
            seed = [roller, hexlify(self.random_bytes(_SEED_BYTES)).decode()]
            self._keeping.journal.keep_seeds([seed])
            self._has_new_dice = True
        return seed

    @property
    def link(self) -> "Link":
        assert self._link, "the registry lacks `uses_link`"
        return self._link

    @property
    def files(self) -> "Files":
        """For reading books, which can be others in a replay: see `store/books.py`."""
        return self._saves.store.files

    @property
    def replaying(self) -> bool:
        """True while stored answers remain; an animation outside `ask` should then be skipped."""
        return self._position < len(self._keeping.journal.answers)

    @property
    def can_undo(self) -> bool:
        return bool(self._keeping.journal.undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._keeping.journal.redo)

    def _stored_answer(self) -> "Any":
        """[value], or None for a roll that the device made."""
        self._position += 1
        return self._keeping.journal.answers[self._position - 1]

    def _note_answers(self, at: int, answers: "list[Answer]") -> None:
        if not self._committed:
            journal = self._keeping.journal
            journal.answers = journal.answers[:at] + answers
            self._position = len(journal.answers)

    async def offer(
        self,
        screen: "Screen[Arguments, Result]",
        *args: "Arguments.args",
        **options: "Arguments.kwargs",
    ) -> "Result | None":
        """Like `ask`, but B is an answer too: None."""
        if self.replaying:
            stored: Result | None = self._stored_answer()[0]
            return stored
        answer: Result | None = await self._show(screen, args, options)
        if answer is None:
            self._mark_before_back()
        self._note_answers(self._position, [[answer]])
        return answer

    async def ask(
        self,
        screen: "Screen[Arguments, Result]",
        *args: "Arguments.args",
        **options: "Arguments.kwargs",
    ) -> "Result":
        """The answer of `screen(ui, ...)`, which must be JSON data. None from it goes back."""
        if self.replaying:
            stored: Result = self._stored_answer()[0]
            return stored
        answer: Result | None = await self._show(screen, args, options)
        if answer is None:
            self.back()
        self._note_answers(self._position, [[answer]])
        return answer

    async def _show(
        self,
        screen: "Callable[..., Awaitable[Result | None]]",
        args: "tuple[object, ...]",
        options: "dict[str, object]",
    ) -> "Result | None":
        # Dice are saved before they are seen; anything else can wait for the picture.
        waiting, save_shown = self.ui.after_paint, self._save_shown
        if self._tumble:
            await self._land()
        if self._has_new_dice:
            save_shown()
        else:
            waiting.append(save_shown)
        try:
            await self._saves.tell()
            answer = await screen(self.ui, *args, **options)
        finally:
            if save_shown in waiting:  # the screen answered without being shown
                waiting[waiting.index(save_shown)] = self._save
        self.ui.recalled = None
        if self._before_back and self._before_back[0] != self.ui.presses:
            self._before_back = None  # it would keep an old record in the heap
        return answer

    async def _land(self) -> None:
        tumble, self._tumble = self._tumble, None
        if tumble:
            await tumble.land()

    def _save_shown(self) -> None:
        if self.record is not None and not self._committed:
            with_room(lambda: self._keeping.note_shown(self.record, self._summary()))
        self._save()

    def _save(self) -> None:
        self._has_new_dice = False
        self._keeping.save()

    async def roll(self, rule: "Callable[[Dice], Result]", title: str = "") -> "Result":
        """Runs `rule` on dice that tumble, or on real ones that the player enters.

        `rule` may be called several times, so it must change nothing.
        """
        ui, at, replaying = self.ui, self._position, self.replaying
        stored = self._stored_answer() if replaying else None
        if stored or (self.real_dice and not replaying):
            # All the faces of a roll are one answer, so that going back replays the rule once.
            if stored:
                faces: list[int] = stored[0]
            else:
                faces = ui.recall([])
                if faces:
                    self._entered[at], faces = faces, faces[:-1]
            while True:
                dice = NotedDice(GivenDice(faces))
                try:
                    result = rule(dice)
                    break
                except OutOfDice as missing:
                    wanted = missing.args
                faces = await self._enter_face(at, faces, *wanted)
            if not faces:
                self._note_answers(at, [None])
        else:
            dice = NotedDice(self.dice)
            result = rule(dice)
            if not replaying:
                ui.recalled = None
                self._note_answers(at, [None])
                if dice.sides:
                    # The action runs on while they are in the air, so one save holds all of it.
                    await self._land()  # only in a game of one's own
                    self._tumble = await Tumble(ui, title, dice.sides).thrown()
                    ui.after_paint.append(self._save_shown)
        rolled = dice.in_words(lambda sides: ui.tr("d{0}", sides or "F"))
        self._rolled += ", " + rolled if self._rolled and rolled else rolled
        self._roll_title = self._roll_title or title
        if dice.sides:
            self._rolls = [self._rolls[0] + 1, self._rolls[1] + dice.is_remarkable()]
            self._rolled_at = self._position
            self._taken_back = self._taken_back if replaying else None
        return result

    async def _enter_face(
        self, at: int, faces: list[int], sides: int, label: str = ""
    ) -> list[int]:
        """The faces with one more, or after B one fewer."""
        count, earlier = len(faces), self._entered.get(at, faces)
        self._note_answers(at, [[faces]] if faces else [])
        start = earlier[count] if count < len(earlier) else None
        face = await self._show(enter_face, (sides, count + 1, start), {"label": label})
        if face is None:
            if not faces:
                self.back()
            self._mark_before_back()
            self._entered[at] = earlier
            return faces[:-1]
        faces = faces + [face]
        self._entered[at] = faces + earlier[count + 1 :]
        self._note_answers(at, [[faces]])
        return faces

    def _mark_before_back(self) -> None:
        if not self._before_back or self._before_back[0] != self.ui.presses:
            self._before_back = (self.ui.presses, self._keeping.journal.stored())

    def back(self) -> "NoReturn":
        """What B does: reopens the last question, or leaves the game if there was none."""
        journal = self._keeping.journal
        self._mark_before_back()
        if self._rolled_at == self._position and not self._committed:
            self._taken_back = journal.shown or self._taken_back
        if not any(journal.answers) and not self._committed:
            if journal.can_walk_back(self.continues):
                journal.reopen_last_action()
            elif journal.steps_since_start_of(self.continues):
                self._wanted = "undo by B"  # what lies between goes only after a warning
            else:
                raise GoHome
        self._reopen_last_question()

    def _reopen_last_question(self) -> "NoReturn":
        dropped = self._keeping.journal.drop_answer()
        if dropped:
            self.ui.recalled = dropped[0]
        raise _RunAgain

    def restart(self) -> "NoReturn":
        """Drops the open action's answers and changes, and keeps its dice."""
        self._keeping.journal.forget_answers()
        raise _RunAgain

    def _step_aside(self, wanted: str) -> "NoReturn":
        self._wanted = wanted
        self._reopen_last_question()

    def undo(self) -> "NoReturn":
        """Shows what the last step did, and offers to take it back with the open action."""
        self._step_aside("undo")

    def redo(self) -> "NoReturn":
        self._step_aside("redo")

    def call_off(self) -> "NoReturn":
        """Offers to take back all of the guided flow that `continues` names."""
        self._step_aside("call off")

    def show_log(self) -> "NoReturn":
        self._step_aside("log")

    def history_rows(self) -> list[tuple[str, str]]:
        """Undo, Redo and Log as (choice, label), for a game's menu. The log is always there."""
        tr = self.ui.tr
        rows = [("undo", tr("Undo"))] * self.can_undo + [("redo", tr("Redo"))] * self.can_redo
        return rows + [("log", tr("Log"))]

    def follow(self, choice: object) -> None:
        """Leaves for the runner's own screen if `choice` is one of `history_rows`."""
        if choice in ("undo", "redo", "log"):
            self._step_aside(str(choice))

    def commit(self) -> bool:
        """Saves `record` now, with no undo past it; False, and nothing stored, if it cannot.

        For what cannot be replayed, such as a linked duel. Later answers of this action are not
        stored, and B on one of its later screens ends it.
        """
        keeping, summary = self._keeping, self._summary()
        before, summary["final"] = keeping.journal, True
        keeping.journal = Journal(before.stored())
        # A copy that shares what is unchanged, or there would be three whole records in the heap.
        record = apply_patch(deep_copy(make_patch(self.record, before.record)), before.record)
        keeping.finish(record, summary, bool(self.title))
        keeping.describe()  # from here, since this is as deep as the stack gets
        if not keeping.save():
            keeping.journal = before
            return False
        self._begin_step()
        self._before_back, self._has_new_dice = None, False
        self._committed = self.final = True
        return True
