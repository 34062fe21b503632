"""Joins the connection to the cable, for Home and for the game that uses it."""

from snubbe.drivers.cable import Cable
from snubbe.link.connection import Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_LONGEST_WAIT_MS = 60000


class Linking:
    def __init__(
        self,
        uart: "Any",
        device_id: bytes,
        random_bytes: "Callable[[int], bytes]",
        stir: "Callable[[], None]",
    ) -> None:
        self.device_id = device_id
        self.random_bytes = random_bytes
        self.connection = Connection(random_bytes)
        self.asleep = False  # a sleeping device sends no beacons, but answers them
        self.now = 0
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
            self.connection.receive(data)
        self.flush()
        before, self._reported = self._reported, (self.connection.changes, self.calling)
        return before != self._reported

    def flush(self) -> None:
        """Sends what is waiting, so that the peer need not sit through slow work here."""
        self._cable.write(self.connection.transmit(self.now, not self.asleep))

    def wait_ms(self, now: int) -> int:
        wait_ms = self.connection.wait_ms(now, not self.asleep)
        return _LONGEST_WAIT_MS if wait_ms is None else wait_ms
