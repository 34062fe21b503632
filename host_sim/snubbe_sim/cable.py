"""Two virtual UARTs and the cable between them, with every fault a real one can have."""

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe_sim.clock import Clock

BYTE_US = 87  # ten bits at 115200 baud
BUFFER_BYTES = 512  # each way, as main.py asks of the real UART
FIFO_BYTES = 32
_STALL_MEMORY_US = 5_000_000  # far more than the two devices' clocks ever differ


class Uart:
    """Shaped like `machine.UART`. What one `write` sent becomes readable at once, when whole."""

    def __init__(self, clock: "Clock") -> None:
        self.clock = clock
        self.cable: Cable | None = None
        self._powered = True
        self._sending_until_us = 0
        self._in_flight: list[tuple[int, bytes]] = []  # (when the first bit arrives, bytes)
        self._received = b""
        self._stalls: list[list[int]] = []  # [start_us, end_us, room left in the FIFO]

    def any(self) -> int:
        self._collect()
        return len(self._received)

    def read(self, count: int = BUFFER_BYTES) -> "bytes | None":
        self._collect()
        data, self._received = self._received[:count], self._received[count:]
        return data or None

    def readinto(
        self, buffer: "bytearray | memoryview", count: "int | None" = None
    ) -> "int | None":
        data = self.read(len(buffer) if count is None else min(count, len(buffer)))
        if data is None:
            return None
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: "bytes | bytearray | memoryview") -> "int | None":
        """Queues what fits; like the real one it returns a short count, or None for nothing."""
        start_us = max(self.clock.us, self._sending_until_us)
        queued = -((self.clock.us - start_us) // BYTE_US)
        sent = bytes(data[: max(0, BUFFER_BYTES - queued)])
        if not sent:
            return None
        self._sending_until_us = start_us + len(sent) * BYTE_US
        if self.cable and self._powered:
            self.cable.carry(self, start_us, sent)
        return len(sent)

    @property
    def powered(self) -> bool:
        return self._powered

    @powered.setter
    def powered(self, on: bool) -> None:
        if not on:
            self._in_flight, self._received = [], b""
            if self.cable and self._powered:
                self.cable.far_end(self).cut_off(self.clock.us)
        self._powered = on

    def reset(self) -> None:
        """Power-on: empty buffers, and listening."""
        self._powered = True
        self._sending_until_us = 0
        self._in_flight, self._received, self._stalls = [], b"", []

    def stall(self, start_us: int, end_us: int) -> None:
        """Interrupts are off for a flash write, so only the hardware FIFO receives."""
        self._stalls = [stall for stall in self._stalls if stall[1] > start_us - _STALL_MEMORY_US]
        self._stalls.append([start_us, end_us, FIFO_BYTES])

    def next_arrival_us(self) -> "int | None":
        """When there will next be something to read: now, later, or None if nothing is coming."""
        if self._received:
            return self.clock.us
        return _end_us(self._in_flight[0]) if self._in_flight else None

    def deliver(self, start_us: int, data: bytes) -> None:
        """For the cable: `data` starts to arrive at `start_us`, or when the line is free."""
        if self._powered and data:
            if self._in_flight:
                start_us = max(start_us, _end_us(self._in_flight[-1]))
            self._in_flight.append((start_us, data))

    def cut_off(self, at_us: int) -> None:
        """For the cable: what has not arrived by `at_us` never will."""
        self._in_flight = [
            (start_us, data[: (at_us - start_us) // BYTE_US])
            for start_us, data in self._in_flight
            if at_us - start_us >= BYTE_US
        ]

    def _collect(self) -> None:
        while self._in_flight and _end_us(self._in_flight[0]) <= self.clock.us:
            data = self._past_stalls(*self._in_flight.pop(0))
            self._received = (self._received + data)[:BUFFER_BYTES]

    def _past_stalls(self, start_us: int, data: bytes) -> bytes:
        kept, done = b"", 0
        for stall in self._stalls:
            first = min(len(data), max(done, (stall[0] - start_us) // BYTE_US))
            last = min(len(data), max(first, (stall[1] - start_us) // BYTE_US))
            through = min(last - first, stall[2])
            stall[2] -= through
            kept += data[done : first + through]
            done = last
        return kept + data[done:]


def _end_us(burst: "tuple[int, bytes]") -> int:
    return burst[0] + len(burst[1]) * BYTE_US


class Cable:
    """Starts unplugged and faultless. The faults are attributes, and replay from the seed."""

    def __init__(self, first_uart: Uart, second_uart: Uart, seed: int = 0) -> None:
        self._ends = (first_uart, second_uart)
        first_uart.cable = second_uart.cable = self
        self._state = int.from_bytes(sha256(("cable %d" % seed).encode()).digest()[:4], "big") | 1
        self.plugged = False
        self.noise = 0.0  # the fraction of bytes that are damaged
        self.loss = 0.0  # the fraction of writes that vanish
        self.duplicates = 0.0  # the fraction of writes that arrive twice
        self.delay_us = 0  # each write is held up by as much as this
        self.junk_bytes = 0  # each end hears as many as this when the plug goes in
        self.looped_back = False  # each end hears itself instead of the other
        self.cut_after_bytes: int | None = None  # pulled when `carried_bytes` gets here
        self.carried_bytes = 0  # both ways together

    def plug(self) -> None:
        if not self.plugged and self.junk_bytes:
            for end in self._ends:
                count = 1 + self._below(self.junk_bytes)
                end.deliver(end.clock.us, bytes(self._below(256) for _ in range(count)))
        self.plugged = True

    def unplug(self) -> None:
        self.plugged = False
        for end in self._ends:
            self.far_end(end).cut_off(end.clock.us)

    def far_end(self, sender: Uart) -> Uart:
        if self.looped_back:
            return sender
        return self._ends[1] if sender is self._ends[0] else self._ends[0]

    def carry(self, sender: Uart, start_us: int, data: bytes) -> None:
        """For a UART: `data` starts to leave `sender` at `start_us`."""
        if not self.plugged:
            return
        cut = self.cut_after_bytes
        if cut is not None and self.carried_bytes + len(data) >= cut:
            data = data[: max(0, cut - self.carried_bytes)]
            self.plugged, self.cut_after_bytes = False, None
        self.carried_bytes += len(data)
        if self._happens(self.loss):
            return
        for _ in range(2 if self._happens(self.duplicates) else 1):
            start_us += self._below(self.delay_us) if self.delay_us else 0
            self.far_end(sender).deliver(start_us, self._damaged(data))

    def _damaged(self, data: bytes) -> bytes:
        if not self.noise:
            return data
        return bytes(
            byte ^ (1 + self._below(255)) if self._happens(self.noise) else byte for byte in data
        )

    def _happens(self, chance: float) -> bool:
        return chance > 0 and self._below(1_000_000) < chance * 1_000_000

    def _below(self, limit: int) -> int:
        # Xorshift, not `random`, so that a run replays alike on MicroPython.
        state = self._state
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        state ^= state << 5 & 0xFFFFFFFF
        self._state = state
        return state * limit >> 32
