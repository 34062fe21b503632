"""Buttons by pin interrupt: answered on the first edge, and debounced after it."""

from snubbe.ui.screen import HOLD_B, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BOUNCE_MS = 15
PRESS_GAP_MS = 60  # quicker than any finger; longer than a usual flash write, which splits a bounce
HIDDEN_TAP_GAP_MS = 100
REPEAT_DELAY_MS = 400
REPEAT_MS = 90
HOLD_MS = 700

_QUEUE_SIZE = 16


class Buttons:
    def __init__(self, pins: "list[Any]", time: "Any") -> None:
        self.pending = False  # a press waits for `next_key`
        self.repeats = 0
        self.due_at: int | None = None  # when a held key next acts
        self.doubt_ends_at: int | None = None
        self._doubted: int | None = None
        self._pins = pins
        self._time = time
        long_ago = time.ticks_add(time.ticks_ms(), -1000)
        self._edge_ticks = [long_ago] * len(pins)
        self._press_ticks = [long_ago] * len(pins)
        self._was_down = [self.is_down(key) for key in range(len(pins))]
        self._queue = bytearray(_QUEUE_SIZE)
        self._added = self._taken = self._held = 0
        for key, pin in enumerate(pins):
            pin.irq(self._handler(key), pin.IRQ_FALLING | pin.IRQ_RISING, hard=True)

    def _handler(self, key: int) -> "Callable[[object], None]":
        return lambda _pin: self._on_edge(key)

    def _on_edge(self, key: int) -> None:
        """Runs in the interrupt, so it must not allocate."""
        time = self._time
        ticks, down = time.ticks_ms(), self.is_down(key)
        # A difference is negative only when it is so old that the ticks have half wrapped.
        quiet_ms = time.ticks_diff(ticks, self._edge_ticks[key])
        if not self._was_down[key]:
            if 0 <= quiet_ms < BOUNCE_MS:
                if down:
                    self._doubted, self.pending = key, True
            # An edge on a button that was up and is up again is a whole tap, hidden by a flash
            # write, unless it comes so soon that it is the tail of the last release.
            elif not down and 0 <= quiet_ms < HIDDEN_TAP_GAP_MS:
                return
            else:
                self._add_press(key, ticks)
        self._edge_ticks[key] = ticks
        self._was_down[key] = down

    def _add_press(self, key: int, ticks: int) -> None:
        if not 0 <= self._time.ticks_diff(ticks, self._press_ticks[key]) < PRESS_GAP_MS:
            self._press_ticks[key] = ticks
            after = (self._added + 1) % _QUEUE_SIZE
            if after != self._taken:
                self._queue[self._added] = key
                self._added = after
                self.pending = True

    def _settle_doubt(self, key: int, now: int) -> None:
        """A flash write can delay a release's interrupt, so that the next press looks like its
        bounce. A bounce ends up; a press stays down."""
        ticks = self._edge_ticks[key]
        if self.is_down(key):
            if 0 <= self._time.ticks_diff(self._time.ticks_ms(), ticks) < BOUNCE_MS:
                self.doubt_ends_at = now + BOUNCE_MS
                return
            self._add_press(key, ticks)
        self._doubted = self.doubt_ends_at = None

    def is_down(self, key: int) -> bool:
        return not self._pins[key].value()

    def next_key(self, now: int) -> int | None:
        """The oldest press; failing that, a held direction's repeat or HOLD_B when it is due."""
        if self._doubted is not None:
            self._settle_doubt(self._doubted, now)
        self.pending = False
        if self._taken != self._added:
            key = self._held = self._queue[self._taken]
            self._taken = (self._taken + 1) % _QUEUE_SIZE
            if self._taken != self._added:
                self.pending = True
            self.repeats = 0
            self.due_at = None if key == A else now + (HOLD_MS if key == B else REPEAT_DELAY_MS)
            return key
        if self.due_at is None or now < self.due_at:
            return None
        self.due_at = None
        if not self.is_down(self._held):
            return None
        self.repeats += 1
        if self._held == B:
            return HOLD_B
        self.due_at = now + REPEAT_MS
        return self._held
