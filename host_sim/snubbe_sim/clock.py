"""A device's simulated time, shaped like MicroPython's `time`."""

_TICKS_PERIOD = 1 << 30
WRAP_AFTER_MS = 60_000  # the chip's ticks wrap after 12 days; these do while someone is looking


class Clock:
    def __init__(self) -> None:
        self.us = 0
        self.powered_on_us = 0

    def ticks_ms(self) -> int:
        return ((self.us - self.powered_on_us) // 1000 - WRAP_AFTER_MS) % _TICKS_PERIOD

    def ticks_us(self) -> int:
        return (self.us - self.powered_on_us - 1000 * WRAP_AFTER_MS) % _TICKS_PERIOD

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) % _TICKS_PERIOD

    @staticmethod
    def ticks_diff(later: int, earlier: int) -> int:
        half = _TICKS_PERIOD // 2
        return (later - earlier + half) % _TICKS_PERIOD - half
