"""Joins the connection to the cable, for Home and for the game that uses it."""

from snubbe.drivers.cable import Cable
from snubbe.link.connection import Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.drivers.board import Uart

_LONGEST_WAIT_MS = 60000
_ANSWER_MS = 100  # less than the connection's keep-alive, so that two dark devices fall silent
_SLOW_BEACON_MS = 500


class Linking:
    def __init__(
        self,
        uart: "Uart",
        device_id: bytes,
        random_bytes: "Callable[[int], bytes]",
        stir: "Callable[[], None]",
    ) -> None:
        self.device_id = device_id
        self.random_bytes = random_bytes
        self.connection = Connection(random_bytes)
        self.asleep = False  # a sleeping device sends nothing but answers
        self.in_background = False  # of a game that has better use for the time than beacons
        self.now = 0
        self.heard_at = -_LONGEST_WAIT_MS
        self._beacon_at = 0
        self._cable = Cable(uart)
        self._stir = stir
        self._reported = (0, False)

    @property
    def calling(self) -> bool:
        """A duel should be offered now, or a meeting is already open."""
        connection = self.connection
        return connection.in_call or (connection.listening and connection.invited)

    def listen(self, on: bool) -> None:
        """Says whether the player is free. Being free ends a call; leaving to take one holds it."""
        if on:
            self.connection.hang_up()
        elif self.calling:
            self.connection.call()
        self.connection.listening = on

    def pump(self, now: int) -> bool:
        """Moves bytes and runs timers. True if a screen may have something new to show."""
        self.now = now
        data = self._cable.read()
        if data:
            self._stir()
            self.heard_at = now
            self.connection.receive(data)
        self.flush()
        before, self._reported = self._reported, (self.connection.changes, self.calling)
        return before != self._reported

    def flush(self) -> None:
        """Sends what is waiting, so that the peer need not sit through slow work here."""
        now = self.now
        if not self._is_silent(now):
            data = self.connection.transmit(now, self._beacon_wait_ms(now) == 0)
            if data:
                self._cable.write(data)
                self._beacon_at = now + _SLOW_BEACON_MS

    def show_life(self) -> None:
        """Between pieces of slow work, which together the peer would take for a pulled cable."""
        if self.connection.channel:
            self.connection.owes_frame = True
        self.flush()

    def wait_ms(self, now: int) -> int:
        if self._is_silent(now):
            return _LONGEST_WAIT_MS
        beacon_wait_ms = self._beacon_wait_ms(now)
        wait_ms = self.connection.wait_ms(now, beacon_wait_ms == 0)
        return (beacon_wait_ms or _LONGEST_WAIT_MS) if wait_ms is None else wait_ms

    def _is_silent(self, now: int) -> bool:
        return self.asleep and now >= self.heard_at + _ANSWER_MS

    def _beacon_wait_ms(self, now: int) -> int:
        if self.asleep:
            return _LONGEST_WAIT_MS
        return max(0, self._beacon_at - now) if self.in_background else 0
