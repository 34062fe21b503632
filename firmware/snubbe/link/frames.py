"""The envelope, the same in every version: a body and its CRC-32, escaped as in SLIP (RFC 1055)."""

from binascii import crc32

MAX_WIRE_BYTES = 256  # between two END bytes; anything longer is junk
_END = b"\xc0"
_ESCAPE = b"\xdb"
_ESCAPED_END = b"\xdb\xdc"
_ESCAPED_ESCAPE = b"\xdb\xdd"


def wrap(body: bytes) -> bytes:
    """`body` as it goes on the wire. The leading END cuts off any junk before it."""
    checked = body + _checksum(body)
    return _END + checked.replace(_ESCAPE, _ESCAPED_ESCAPE).replace(_END, _ESCAPED_END) + _END


class Unwrapper:
    """Finds the sound frames in a stream of bytes and drops all else."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The bodies of the frames that `data` completes."""
        pieces = (self._unfinished + data).split(_END)
        self._unfinished = pieces.pop()[: MAX_WIRE_BYTES + 1]
        bodies = []
        for piece in pieces:
            if 4 < len(piece) <= MAX_WIRE_BYTES:
                checked = piece.replace(_ESCAPED_END, _END).replace(_ESCAPED_ESCAPE, _ESCAPE)
                body = checked[:-4]
                if body and checked[-4:] == _checksum(body):
                    bodies.append(body)
        return bodies


def _checksum(body: bytes) -> bytes:
    return int(crc32(body)).to_bytes(4, "big")
