"""The six buttons: clean presses from a debouncer, and what holding one adds."""

from snubbe.ui.screen import HOLD_B, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snubbe.drivers.board import Input, Presses, Time

REPEAT_DELAY_MS = 400
REPEAT_MS = 90
HOLD_MS = 700
_LOOK_AGAIN_MS = 10
_MOST_REPEATS = 330  # half a minute: by then it is no finger, and the screen must be let go dark


class Buttons:
    def __init__(
        self, pins: "Sequence[Input]", time: "Time", debouncer: "Presses | None" = None
    ) -> None:
        if debouncer is None:
            from snubbe.drivers.debouncer import Debouncer

            debouncer = Debouncer(pins, time)
        self.debouncer = debouncer
        self.repeats = 0
        self.due_at: int | None = None  # when a held key next acts
        self._pins = pins
        self._held = 0

    @property
    def pending(self) -> bool:
        """A press may be waiting for `next_key`."""
        return bool(self.debouncer.pending)

    def is_down(self, key: int) -> bool:
        return not self._pins[key].value()

    def next_key(self, now: int) -> int | None:
        """The oldest press; failing that, a held direction's repeat or HOLD_B when it is due."""
        key = self.debouncer.take()
        if key is not None:
            self._held, self.repeats = key, 0
            self.due_at = None if key == A else now + (HOLD_MS if key == B else REPEAT_DELAY_MS)
            return key
        if self.due_at is None or now < self.due_at:
            return None
        self.due_at = None
        if self.repeats == _MOST_REPEATS or not self.debouncer.is_held(self._held):
            return None
        if not self.is_down(self._held):  # just let go, or open for a moment: time will tell
            self.due_at = now + _LOOK_AGAIN_MS
            return None
        self.repeats += 1
        if self._held == B:
            return HOLD_B
        self.due_at = now + REPEAT_MS
        return self._held
