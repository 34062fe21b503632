"""All that the visitor does, in order, as the buttons of the device."""

from snubbe.app.loop import Loop
from snubbe.drivers.buttons import Buttons
from snubbe.games import DICE
from snubbe.ui.screen import DOWN, HOLD_B, UP, A, B
from snubbe_sim.browser import touch
from snubbe_sim.browser.trail import Trail
from snubbe_sim.pins import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from snubbe_sim.browser.trail import Step
    from snubbe_sim.screen_text import ReadableCanvas

    Gesture = Iterator[int | None]  # keys to press; None lets the device take a step

_LONGEST_FRAME_MS = 140
_STARTS_A_ROLL = "0123456789dDкКдД({"


class Presses:
    """Takes the place of the debouncer, since a browser's presses do not bounce."""

    def __init__(self) -> None:
        self.pins = [Pin(1) for _ in range(B + 1)]
        self.pending: list[int] = []

    def start(self) -> None:
        pass

    def take(self) -> "int | None":
        return self.pending.pop(0) if self.pending else None

    def is_held(self, key: int) -> bool:
        return not self.pins[key].level


class Hands(Buttons):
    """What a gesture means is decided only at its turn, by the screen that it then finds."""

    debouncer: Presses

    def __init__(self, device: Loop, trail: Trail) -> None:
        super().__init__(device.board.buttons, device.board.time, device.board.debouncer)
        self._device, self._trail = device, trail
        self._gestures: list[Gesture] = [self._retrace(trail.take_earlier())]

    @property
    def pending(self) -> bool:
        return bool(self._gestures)

    @property
    def draft(self) -> "str | None":
        """The text that is being typed, also under a message about it."""
        ui = self._device.ui
        return ui.draft.text if ui.draft else ui.refused_text

    @property
    def is_ready(self) -> bool:
        """False while the picture moves, and while a result waits for a pause in the presses."""
        ui = self._device.ui
        is_moving = ui.wake_at is not None and ui.wake_at - ui.now <= _LONGEST_FRAME_MS
        return not is_moving and not ui.ignores_press()

    @property
    def canvas(self) -> "ReadableCanvas":
        return self._device.ui.canvas  # type: ignore[return-value]

    def give(self, kind: str, *parts: object) -> None:
        """`Gesture` in messages.ts lists them."""
        gestures: dict[str, Callable[..., Gesture]] = {
            "button": self._button,
            "enter": self._enter,
            "backspace": self._backspace,
            "letters": self._letters,
            "retype": self._retype,
            "tap": self._tap,
            "swipe": self._swipe,
            "roll": self._roll,
        }
        self._gestures.append(gestures[kind](*parts))

    def next_key(self, now: int) -> "int | None":
        key = self._next_of_gestures() if self._gestures else super().next_key(now)
        if key is not None and not self._device.ui.ignores_press():
            self._trail.add(self.canvas, key, self.repeats)
        return key

    def _next_of_gestures(self) -> "int | None":
        self.repeats = 0
        while self._gestures:
            for key in self._gestures[0]:
                return key
            self._gestures.pop(0)
        return None

    def _wait_until_ready(self) -> "Gesture":
        while not self.is_ready:
            yield None

    def _button(self, key: int, is_down: bool) -> "Gesture":
        self.debouncer.pins[key].level = 0 if is_down else 1
        if is_down:
            self.debouncer.pending.append(key)
            yield Buttons.next_key(self, self._device.ui.now)

    def _enter(self) -> "Gesture":
        yield from touch.press_ok(self.canvas) if self._device.ui.draft else [A]

    def _backspace(self) -> "Gesture":
        draft = self.draft
        yield from self._button(B, True) if draft is None else self._retype(draft[:-1])

    def _letters(self, letters: str) -> "Gesture":
        if self.draft is None and self._device.game == DICE.name and letters[0] in _STARTS_A_ROLL:
            yield from self._open_typing()
        draft = self.draft
        if draft is not None:
            yield from self._retype(draft + letters)

    def _retype(self, text: str) -> "Gesture":
        ui = self._device.ui
        if ui.refused_text is not None:
            yield B
        if ui.draft:
            self._trail.add(self.canvas, text, 0)
            ui.retype(text)
            yield None

    def _tap(self, x: int, y: int) -> "Gesture":
        device = self._device
        yield from touch.tap(self.canvas, x, y, device.game, device.ui.draft is not None)

    def _swipe(self, key: int) -> "Gesture":
        """As a held key, which stops at a list's ends and starts nothing."""
        if key not in self.canvas.arrow_badges:
            self.repeats = 1
            yield key

    def _foot_says(self, hint: str) -> bool:
        return any(line.endswith(self._device.ui.tr(hint)) for line in self.canvas.lines()[-1:])

    def _open_typing(self) -> "Gesture":
        """From a result, the first screen or the roll that was typed last."""
        ui = self._device.ui
        yield from self._wait_until_ready()
        if self._foot_says("again"):
            yield B
        while not ui.draft and (yield from touch.choose(self.canvas, ui.tr("Type a roll"), UP)):
            pass

    def _roll(self) -> "Gesture":
        """Opens Dice, and rolls if it stands ready to."""
        yield HOLD_B
        yield from touch.choose(self.canvas, self._device.ui.tr(DICE.title), DOWN)
        yield from self._wait_until_ready()
        if self._device.game == DICE.name and (self._foot_says("roll") or self._foot_says("again")):
            yield A

    def _retrace(self, steps: "list[Step]") -> "Gesture":
        for screen, done, repeats in steps:
            yield from self._wait_until_ready()
            if screen != Trail.describe(self.canvas):
                return
            if isinstance(done, str):
                yield from self._retype(done)
            else:
                self.repeats = repeats
                yield done
