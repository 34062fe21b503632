"""What every screen is given: the canvas, translated text, and events to wait for."""

from snubbe.ui.canvas import Canvas
from snubbe.ui.content import read_from
from snubbe.ui.packs import PLURAL_RULE, SOURCE_LANGUAGE, Pack, plural_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, BinaryIO, TypeVar

    Answer = TypeVar("Answer")
    NewCanvas = Callable[[bytes, Pack], Canvas]

# Events. The six keys are in the order of the board's pins.
UP, DOWN, LEFT, RIGHT, A, B = 0, 1, 2, 3, 4, 5
HOLD_B, TIMEOUT, CABLE = 6, 7, 8

CORE = "core"
PAUSE_MS = 450  # longer than the gap between the taps of someone who is hurrying an animation


class GoHome(BaseException):
    """B was held, or pressed on a game's first screen."""


class Interrupted(BaseException):
    """`Ui.watch` came true while a screen waited."""


class Draft:
    """The text of the open keyboard screen, which a real keyboard may change in any way."""

    def __init__(self, text: str) -> None:
        self.text = text


class _NextEvent:
    def __await__(self) -> "Generator[None, int, int]":
        return (yield)

    __iter__ = __await__  # what MicroPython awaits


class Ui:
    def __init__(
        self, open_asset: "Callable[[str], BinaryIO]", canvas_class: "NewCanvas" = Canvas
    ) -> None:
        with open_asset("font") as font:
            self.canvas = canvas_class(font.read(), Pack(open_asset(CORE + ".art")))
        read_from(open_asset)
        self.language = SOURCE_LANGUAGE
        self.now = 0  # milliseconds since power-on; never wraps
        self.repeats = 0  # how often the present key has repeated by being held
        self.presses = 0
        self.places: dict[str, Any] = {}  # where cursors were, by screen
        self.watch: Callable[[], bool] | None = None
        self.wake_at: int | None = None
        self.active_at = 0
        self.after_paint: list[Callable[[], object]] = []  # slow work that can wait for the picture
        self.recalled: Any = None
        self.sound_due: str | None = None  # played once the picture is out
        self.draft: Draft | None = None  # while our keyboard is open
        self.refused_text: str | None = None  # while a message about it covers our keyboard
        self._pause_ends_at: int | None = None
        self._open_asset = open_asset
        self._domain = CORE
        self._catalogue: Pack | None = None

    def load(self, domain: str, language: str) -> None:
        """Switches to the art and text of one game, with the core's behind them, or of the core."""
        if domain != self._domain:
            self.canvas.use_art(self._pack(domain, ".art"))
        if self._catalogue:
            self._catalogue.close()
            self._catalogue = None
        if language != SOURCE_LANGUAGE:
            self._catalogue = self._pack(domain, "." + language)
        self._domain, self.language = domain, language

    def _pack(self, domain: str, kind: str) -> Pack:
        core = Pack(self._open_asset(CORE + kind))
        return core if domain == CORE else Pack(self._open_asset(domain + kind), core)

    def tr(self, text: str, *values: object) -> str:
        """Translates `text`, and fills its {0}, {1} with `values`."""
        found = self._catalogue and self._catalogue.get(text)
        if found:
            text = found.decode()
        return text.format(*values) if values else text

    def trn(self, one: str, many: str, count: int, *values: object) -> str:
        """Like `tr`, in the plural form that `count` calls for; {0} is the count."""
        size = abs(count)
        text = one if size == 1 else many
        if self._catalogue:
            forms = self._catalogue.get(plural_name(one))
            rule = self._catalogue.get(PLURAL_RULE)
            if forms and rule:
                text = forms.decode().split("\0")[rule[min(size, 100 + size % 100)]]
        return text.format(count, *values)

    def chance(self, weight: int, out_of: int, places: int = 1) -> str:
        """A percentage, with the language's decimal mark. Where room is short, ask for 0 places."""
        from snubbe.rules.chance import percent

        text = percent(weight, out_of, places)
        return text.replace(".", self.tr(".")) if "." in text else text

    def recall(self, default: "Answer") -> "Answer":
        """The answer that B just took back, for the screen that gave it to start from."""
        answer: Answer | None = self.recalled
        self.recalled = None
        return default if answer is None else answer

    def retype(self, text: str) -> None:
        """For a host with a real keyboard: the open draft's text, as it now stands there."""
        if self.draft:
            self.draft.text, self.wake_at = text, self.now
            self.keep_awake()

    def keep_awake(self) -> None:
        """Puts off dimming, as a press does."""
        self.active_at = self.now

    def sound(self, name: str) -> None:
        """`name` is "dice", "hit", "win", "lose", "level" or "peer"."""
        self.sound_due = name

    def guard_result(self) -> None:
        """Ignores presses until there has been a pause in them."""
        self._pause_ends_at = self.now + PAUSE_MS

    def ignores_press(self) -> bool:
        return self._pause_ends_at is not None

    async def event(self, timeout_ms: int | None = None) -> int:
        """Shows the canvas and waits for a key, TIMEOUT, or CABLE when the link has news."""
        if self.watch and self.watch():
            self.watch = None
            raise Interrupted
        due_at = None if timeout_ms is None else self.now + timeout_ms
        while True:
            pause_ends_at = self.wake_at = self._pause_ends_at
            if pause_ends_at is None or (due_at is not None and due_at < pause_ends_at):
                self.wake_at = due_at
            event = await _NextEvent()
            if event == HOLD_B:
                raise GoHome
            if pause_ends_at is None or event > TIMEOUT:
                return event
            # Only a timeout ends the guard: a tap that waited out a flash write comes before it.
            if event != TIMEOUT:
                self.guard_result()
            elif self.now >= pause_ends_at:
                self._pause_ends_at = None
            if due_at is not None and self.now >= due_at:
                return TIMEOUT

    async def key(self, timeout_ms: int | None = None) -> int:
        """Like `event`, for screens that do not care about the cable."""
        started = self.now
        while True:
            waited = self.now - started
            event = await self.event(None if timeout_ms is None else timeout_ms - waited)
            if event != CABLE:
                return event

    async def a_or_b(self) -> bool | None:
        """Waits for one of the two, and answers as a screen does: True for A, None for B."""
        while True:
            key = await self.key()
            if key in (A, B):
                return key == A or None
