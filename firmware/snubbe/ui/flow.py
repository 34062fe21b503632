"""Runs a game one action at a time. Saving, resuming, going back and undoing all happen here.

An action is a coroutine that changes `flow.record`. It must depend only on that record, its
answers and its dice, because it is run again from the start after a power cut and after B.
"""

from binascii import hexlify

from snubbe.rules.dice import Dice, GivenDice, OutOfDice, SeededDice
from snubbe.ui.journal import Journal
from snubbe.ui.saves import Saves
from snubbe.ui.screen import GoHome, Interrupted, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")
    Screen = Callable[Concatenate[Ui, Arguments], Awaitable[Result | None]]

_SEED_BYTES = 16


class _RunAgain(BaseException):
    """The journal has changed under the action."""


class _ActionDice(Dice):
    """A stream for each kind of die, so a changed choice leaves the other dice as they were."""

    def __init__(self, seed: "Callable[[], str]") -> None:
        self.thrown: list[int] = []  # the sides of the first few dice of a roll, for the tumble
        self.streams: dict[int, Dice] = {}
        self._seed = seed

    def roll(self, sides: int) -> int:
        seed = self._seed()
        if sides not in self.streams:
            self.streams[sides] = SeededDice(f"{seed}d{sides}".encode())
        if len(self.thrown) < 8:
            self.thrown.append(sides)
        return self.streams[sides].roll(sides)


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
        link: "Any" = None,
        real_dice: bool = False,
        turn_to: "Callable[..., None]" = lambda *_path: None,
    ) -> None:
        self.ui = ui
        self.link = link
        self.random_bytes = random_bytes
        self.real_dice = real_dice
        self.turn_to = turn_to  # names the part that runs next, so that the last can be unloaded
        self._saves = saves
        self._name, self._version = name, version
        self._journal = journal
        self._unsaved = False
        self._dice_unsaved = False
        self._before_back: tuple[int, dict[str, Any]] | None = None
        self._entered: dict[int, int] = {}  # real faces by answer, offered again after B

    def _begin_action(self) -> None:
        self.record = self._journal.working_copy()
        self.dice = _ActionDice(self._seed)  # for what is rolled unseen: names, events
        self.continues = False  # set it to have B on the first screen reopen the last action
        self.final = False  # set it to rule out undoing this action and those before
        self._position = 0
        self._committed = False
        self.ui.watch = None

    async def run(
        self,
        action: "Callable[[Flow], Awaitable[None]]",
        is_new: bool,
        after_action: "Callable[[], None]",
    ) -> "NoReturn":
        """Runs actions until the player leaves, which raises GoHome."""
        self._unsaved = self._dice_unsaved = is_new
        try:
            while True:
                self._begin_action()
                try:
                    await action(self)
                    self._finish_action(self.record)
                    after_action()
                except _RunAgain:
                    pass
                except Interrupted:
                    self._forget_answers()
        except GoHome:
            # Holding B starts as a press of B, which must not cost the player an answer.
            if self._before_back and self._before_back[0] == self.ui.presses:
                self._journal = Journal(self._before_back[1])
                self._unsaved = True
            raise
        except Exception:
            self._forget_answers()  # or the replay would crash the same way
            raise
        finally:
            self.ui.watch = self.ui.recalled = None
            self.ui.after_paint.append(self._save)

    def _forget_answers(self) -> None:
        self._unsaved = self._unsaved or bool(self._journal.answers)
        self._journal.answers = []

    def _finish_action(self, record: "dict[str, Any]") -> None:
        journal = self._journal
        used_dice = bool(self.dice.streams)
        if journal.answers or used_dice or record != journal.record:
            journal.finish_action(record, used_dice, self.final)
            self._unsaved = True
        self._entered = {}

    def _seed(self) -> str:
        seeds = self._journal.seeds
        seed = seeds[0]
        if seed is None:
            seed = hexlify(self.random_bytes(_SEED_BYTES)).decode()
            self._journal.seeds = [seed] + seeds[1:]
            self._unsaved = True
        self._dice_unsaved = self._unsaved
        return seed

    def _save(self) -> bool:
        saved = not self._unsaved or self._saves.write(
            self._name, self._version, self._journal.stored()
        )
        self._unsaved = self._dice_unsaved = False
        return saved

    @property
    def replaying(self) -> bool:
        """True while stored answers remain; an animation outside `ask` should then be skipped."""
        return self._position < len(self._journal.answers)

    @property
    def can_undo(self) -> bool:
        return bool(self._journal.undo)

    def _note_answer(self, entry: "list[Any] | None") -> None:
        if not self._committed:
            self._journal.answers = self._journal.answers + [entry]
            self._position += 1
            self._unsaved = True

    async def offer(
        self,
        screen: "Screen[Arguments, Result]",
        *args: "Arguments.args",
        **options: "Arguments.kwargs",
    ) -> "Result | None":
        """Like `ask`, but B is an answer too: None."""
        if self.replaying:
            self._position += 1
            stored: Result | None = self._journal.answers[self._position - 1][0]
            return stored
        answer: Result | None = await self._show(screen, args, options)
        if answer is None:
            self._mark_before_back()
        self._note_answer([answer])
        return answer

    async def ask(
        self,
        screen: "Screen[Arguments, Result]",
        *args: "Arguments.args",
        **options: "Arguments.kwargs",
    ) -> "Result":
        """The answer of `screen(ui, ...)`, which must be JSON data. None from it goes back."""
        if self.replaying:
            self._position += 1
            stored: Result = self._journal.answers[self._position - 1][0]
            return stored
        answer: Result | None = await self._show(screen, args, options)
        if answer is None:
            self.back()
        self._note_answer([answer])
        return answer

    async def _show(self, screen: "Any", args: "Any", options: "Any") -> "Any":
        # Dice are saved before they are seen; anything else can wait for the picture.
        if self._dice_unsaved:
            self._save()
        elif self._unsaved:
            self.ui.after_paint.append(self._save)
        await self._saves.tell()
        answer = await screen(self.ui, *args, **options)
        self.ui.recalled = None
        return answer

    async def roll(self, rule: "Callable[[Dice], Result]", title: str = "") -> "Result":
        """Runs `rule` on dice that tumble, or on real ones that the player enters.

        `rule` may be called several times, so it must change nothing.
        """
        from snubbe.ui.faces import enter_face, tumble

        replaying = self.replaying
        if self._journal.answers[self._position] if replaying else self.real_dice:
            faces: list[int] = []
            while True:
                try:
                    return rule(GivenDice(faces))
                except OutOfDice as missing:
                    sides = missing.args[0]
                position = self._position
                start = self._entered.get(position)
                faces.append(await self.ask(enter_face, sides, len(faces) + 1, start))
                self._entered[position] = faces[-1]
        self.dice.thrown = []
        result = rule(self.dice)
        if replaying:
            self._position += 1
        else:
            self._note_answer(None)
            if self.dice.thrown:
                await tumble(self.ui, title, self.dice.thrown, self._save)
        return result

    def _mark_before_back(self) -> None:
        if not self._before_back or self._before_back[0] != self.ui.presses:
            self._before_back = (self.ui.presses, self._journal.stored())

    def back(self) -> "NoReturn":
        """What B does: reopens the last question, or leaves the game if there was none."""
        journal = self._journal
        self._mark_before_back()
        dropped = journal.drop_answer()
        while dropped is None and self.continues and journal.undo:
            journal.reopen_last_action()
            dropped = journal.drop_answer()
        if dropped is None:
            if self._committed:
                raise _RunAgain
            raise GoHome
        self.ui.recalled = dropped[0]
        self._unsaved = True
        raise _RunAgain

    def restart(self) -> "NoReturn":
        """Drops the open action's answers and changes, and keeps its dice."""
        self._forget_answers()
        raise _RunAgain

    def undo(self) -> "NoReturn":
        """Drops the open action and takes back the last finished one, keeping its dice."""
        if self.can_undo:
            self._mark_before_back()
            self._journal.reopen_last_action()
            self._unsaved = True
        self.restart()

    def commit(self) -> bool:
        """Saves `record` now, with no undo past it; False, and nothing stored, if it cannot.

        For what cannot be replayed, such as a linked duel. Later answers of this action are not
        stored, and B on one of its later screens ends it.
        """
        before = self._journal
        self._journal = Journal(before.stored())
        self._journal.finish_action(self.record, bool(self.dice.streams), True)
        self._journal.record = self._journal.working_copy()
        self._unsaved = True
        if not self._save():
            self._journal = before
            return False
        self.dice = _ActionDice(self._seed)
        self._position, self._before_back = 0, None
        self._committed = self.final = True
        return True
