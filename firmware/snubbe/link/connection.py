"""Finding a peer and keeping in touch with it: bytes and time in, bytes out.

Each end goes by a random number, and draws a new one whenever a channel ends. So a frame can
belong to one channel only, and hanging up needs no message that could be lost.
"""

from struct import pack, unpack

from snubbe.link.channel import CHUNK_BYTES, LEFT, LOST, Channel
from snubbe.link.frames import Unwrapper, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Link(Protocol):
        """What the device gives a game as `flow.link`."""

        device_id: bytes
        connection: "Connection"
        random_bytes: Callable[[int], bytes]

        @property
        def calling(self) -> bool: ...
        def listen(self, on: bool) -> None: ...
        def pump(self, now: int) -> bool: ...
        def flush(self) -> None: ...
        def show_life(self) -> None: ...


VERSION = 1

SEARCHING = "searching"
GREETING = "greeting"  # a peer is heard, but has not yet shown that it hears us
LINKED = "linked"
LOOPED = "looped"  # the cable leads back to this device
FOREIGN = "foreign"  # the peer speaks another version

# The same for both ends. A pair that is not listed changes nothing.
TRANSITIONS = {
    (SEARCHING, "hello"): GREETING,
    (SEARCHING, "answer"): LINKED,
    (SEARCHING, "echoes"): LOOPED,
    (SEARCHING, "other version"): FOREIGN,
    (GREETING, "answer"): LINKED,
    (GREETING, "echoes"): LOOPED,
    (GREETING, "silence"): SEARCHING,
    (LINKED, "new number"): GREETING,
    (LINKED, "hang up"): GREETING,
    (LINKED, "silence"): SEARCHING,
    (LOOPED, "answer"): LINKED,
    (LOOPED, "silence"): SEARCHING,
    (FOREIGN, "answer"): LINKED,
    (FOREIGN, "silence"): SEARCHING,
}

BEACON_MS = 100
KEEP_ALIVE_MS = 250
RESEND_MS = 50
SILENCE_MS = 2500  # outlasts several of the slowest flash erases
_ODD_FRAMES = 4  # twins echo each other once or twice; only a loop keeps it up

_HEADER = ">BB4s4sHH"  # version, flags, from, to, position of the chunk, position received
_HEADER_BYTES = 14
_READY = 1
_INVITING = 2
_NOBODY = b"\0\0\0\0"


class Connection:
    def __init__(self, random_bytes: "Callable[[int], bytes]") -> None:
        self.state = SEARCHING
        self.channel: Channel | None = None  # exactly while LINKED
        self.listening = False  # free to be offered a duel
        self.in_call = False  # between `call` and `hang_up`, or the channel's end
        self.changes = 0  # counts whatever a screen may care about
        self._random_bytes = random_bytes
        self._unwrapper = Unwrapper()
        self._inviting = True  # cleared by a hang-up, so one plugging-in makes one offer
        self._peer_number = _NOBODY
        self._peer_flags = 0
        self._odd_frames = 0
        self._quiet_ms = 0
        self._due_at = 0
        self.owes_frame = False
        self._chunk_in_flight = False
        self._sent_flags = 0
        self._draw_number()

    @property
    def peer_ready(self) -> bool:
        return self.state == LINKED and bool(self._peer_flags & _READY)

    @property
    def invited(self) -> bool:
        """There is an offer, or a fault of the cable, that the player has not yet turned down."""
        if self.state == LINKED:
            return self._peer_flags & (_READY | _INVITING) == _READY | _INVITING
        return self._inviting and self.state in (LOOPED, FOREIGN)

    def call(self) -> None:
        self.in_call = self._inviting = True

    def hang_up(self) -> None:
        if self.in_call:
            self.in_call = False
            self._inviting = self.state == SEARCHING
            self._happen("hang up")

    def receive(self, data: bytes) -> None:
        for body in self._unwrapper.feed(data):
            if body[0] != VERSION:
                self._hear_odd_frame("other version")
            elif len(body) >= _HEADER_BYTES:
                self._hear(body)

    def wait_ms(self, now: int, beacons: bool) -> "int | None":
        """Until `transmit` has something to send; None if only a peer can bring that about."""
        if self.state == SEARCHING and not (beacons and self._flags() & _READY):
            return None
        return 0 if self._has_news() else max(0, self._due_at - now)

    def transmit(self, now: int, beacons: bool) -> bytes:
        """The bytes to send now, often none."""
        if self.wait_ms(now, beacons) != 0:
            return b""
        if now >= self._due_at:
            # Silence is counted in unanswered frames, not by the clock: a device that was
            # busy with its own flash has not been listening.
            self._quiet_ms += self._interval_ms()
            self._chunk_in_flight = False
            if self._quiet_ms > SILENCE_MS and self.state != SEARCHING:
                self._inviting, self._peer_number, self._odd_frames = True, _NOBODY, 0
                self._happen("silence")
        channel, chunk = self.channel, b""
        if channel and not self._chunk_in_flight:
            chunk = channel.unconfirmed[:CHUNK_BYTES]
        if not self._chunk_in_flight:  # a bare answer must not put off a resend
            self._chunk_in_flight = bool(chunk)
            self._due_at = now + self._interval_ms()
        self.owes_frame, self._sent_flags = False, self._flags()
        sent, received = (channel.sent, channel.received) if channel else (0, 0)
        header = pack(
            _HEADER, VERSION, self._sent_flags, self._number, self._peer_number, sent, received
        )
        return wrap(header + chunk)

    def _hear(self, body: bytes) -> None:
        _, flags, sender, addressee, position, received = unpack(_HEADER, body[:_HEADER_BYTES])
        if sender == self._number:
            if self.state != LINKED:
                self._draw_number()
                self._hear_odd_frame("echoes")
            return
        self._quiet_ms = 0
        if sender != self._peer_number:
            if self.state == LINKED:
                self._inviting = bool(flags & _INVITING)  # so a hang-up ends both invitations
            self._happen("new number")
            self._peer_number, self.owes_frame = sender, True
        if flags != self._peer_flags:
            self._peer_flags = flags
            self.changes += 1
        if addressee != self._number:
            self._happen("hello")
            return
        self._happen("answer")
        assert self.channel
        if self.channel.confirm(received):
            self._chunk_in_flight = False
            self.changes += not self.channel.unconfirmed
        if len(body) > _HEADER_BYTES:
            self.owes_frame = True
            self.changes += self.channel.take_chunk(position, body[_HEADER_BYTES:])

    def _hear_odd_frame(self, event: str) -> None:
        if self.state != LINKED:
            self._quiet_ms = 0
            self._odd_frames = min(self._odd_frames + 1, _ODD_FRAMES)
            if self._odd_frames == _ODD_FRAMES:
                self._happen(event)

    def _happen(self, event: str) -> None:
        state = TRANSITIONS.get((self.state, event))
        if state is None:
            return
        if self.channel:
            self.channel.ended = LOST if self._inviting else LEFT
            self.channel, self.in_call = None, False
            self._draw_number()
        if state == LINKED:
            self.channel = Channel(self._number, self._peer_number)
            self._odd_frames = 0
        self.state, self.owes_frame, self._chunk_in_flight = state, True, False
        self.changes += 1

    def _draw_number(self) -> None:
        self._number = _NOBODY
        while self._number == _NOBODY:
            self._number = self._random_bytes(4)

    def _flags(self) -> int:
        ready = self.listening or self.in_call
        return (_READY if ready else 0) | (_INVITING if self._inviting else 0)

    def _has_news(self) -> bool:
        if self.channel and self.channel.unconfirmed and not self._chunk_in_flight:
            return True
        return self.owes_frame or self._flags() != self._sent_flags

    def _interval_ms(self) -> int:
        if self.state != LINKED:
            return BEACON_MS
        return RESEND_MS if self._chunk_in_flight else KEEP_ALIVE_MS
