"""Messages that arrive once, whole and in order, over frames that may not."""

MAX_MESSAGE_BYTES = 640
CHUNK_BYTES = 64  # small enough that most frames survive a noisy cable
BUFFER_BYTES = 2048  # each way

# Why a channel ended.
LEFT = "left"  # one side hung up
LOST = "lost"  # silence, or a peer that started afresh


class Channel:
    """One stream of bytes each way, holding messages that each follow their two-byte length."""

    def __init__(self, own_number: bytes, peer_number: bytes) -> None:
        self.role = 0 if own_number < peer_number else 1
        self.name = min(own_number, peer_number) + max(own_number, peer_number)
        self.ended: str | None = None
        self.unconfirmed = b""  # sent or waiting, but not known to have arrived
        self.sent = 0  # the stream position of `unconfirmed`, modulo 65536
        self.received = 0
        self._inbox = b""

    def send(self, message: bytes) -> None:
        """Raises ValueError if a peer that takes nothing has let the buffer fill."""
        size = len(message)
        if size > MAX_MESSAGE_BYTES or len(self.unconfirmed) + 2 + size > BUFFER_BYTES:
            raise ValueError("no room for the message")
        self.unconfirmed += size.to_bytes(2, "big") + message

    def receive(self) -> "bytes | None":
        """The next message, even after the end. Raises ValueError for an impossible length."""
        if len(self._inbox) < 2:
            return None
        size = self._inbox[0] << 8 | self._inbox[1]
        if not 1 <= size <= MAX_MESSAGE_BYTES:
            raise ValueError("impossible message length")
        if len(self._inbox) < 2 + size:
            return None
        message, self._inbox = self._inbox[2 : 2 + size], self._inbox[2 + size :]
        return message

    def take_chunk(self, position: int, chunk: bytes) -> bool:
        """Keeps what is new in `chunk`, if there is room. True if anything was."""
        new = chunk[(self.received - position) & 0xFFFF :]
        if not new or len(self._inbox) + len(new) > BUFFER_BYTES:
            return False
        self._inbox += new
        self.received = (self.received + len(new)) & 0xFFFF
        return True

    def confirm(self, position: int) -> bool:
        """The peer holds everything before `position`. True if that is news."""
        count = (position - self.sent) & 0xFFFF
        if not 0 < count <= min(CHUNK_BYTES, len(self.unconfirmed)):
            return False
        self.unconfirmed = self.unconfirmed[count:]
        self.sent = position
        return True
