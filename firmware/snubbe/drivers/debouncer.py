"""Tells presses from noise by timing each edge. The chip has a twin that does it in hardware.

A press is a contact that stays closed for CLOSED_MS, having been open for OPEN_MS. So spikes,
crosstalk, bounce, and a contact that opens or closes for a moment count for nothing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from snubbe.drivers.board import Input, Time

CLOSED_MS = 2  # in ticks: a closure of 1 ms never counts, and one of 2 ms always does
OPEN_MS = 25  # longer than any bounce, and shorter than a finger's quickest pause


class Debouncer:
    def __init__(self, pins: "Sequence[Input]", time: "Time") -> None:
        self._pins = pins
        self._time = time
        self._closed = [not pin.value() for pin in pins]
        self._held = self._closed[:]
        self._since = [time.ticks_ms()] * len(pins)
        self._presses: list[int] = []
        self._closing: list[int] = []  # not yet for long enough
        for key, pin in enumerate(pins):
            pin.irq(self._handler(key), pin.IRQ_FALLING | pin.IRQ_RISING)

    def start(self) -> None:
        """This one watches from the moment that it is made."""

    @property
    def pending(self) -> bool:
        return bool(self._presses or self._closing)

    def take(self) -> int | None:
        """The oldest press."""
        for key in self._closing[:]:
            self._settle(key)
        return self._presses.pop(0) if self._presses else None

    def is_held(self, key: int) -> bool:
        """From a press until the contact has been open for OPEN_MS."""
        self._settle(key)
        return self._held[key]

    def _handler(self, key: int) -> "Callable[[object], None]":
        return lambda _pin: self._on_edge(key)

    def _on_edge(self, key: int) -> None:
        for closing in self._closing + [key]:  # the others first, to keep presses in order
            self._settle(closing)
        self._since[key] = self._time.ticks_ms()
        closed = self._closed[key] = not self._pins[key].value()
        self._closing = [other for other in self._closing if other != key]
        if closed and not self._held[key]:
            self._closing.append(key)

    def _settle(self, key: int) -> None:
        closed = self._closed[key]
        # A difference is negative only when it is so old that the ticks have half wrapped.
        lasted_ms = self._time.ticks_diff(self._time.ticks_ms(), self._since[key])
        if not 0 <= lasted_ms < (CLOSED_MS if closed else OPEN_MS):
            self._held[key] = closed
            if key in self._closing:
                self._closing.remove(key)
                self._presses.append(key)
