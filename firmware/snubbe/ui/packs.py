"""Compiled art and translations. They stay in flash, and are read an entry at a time."""

from binascii import crc32
from struct import unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

SOURCE_LANGUAGE = "en"
PLURAL_RULE = "\0plural"
BUCKETS = 63


def N_(text: str) -> str:  # noqa: N802
    """Marks text in a table for the translators; `ui.tr` translates it when it is shown.

    Nothing else may read it, since the build puts the text's hash in its place.
    """
    return text


def name_hash(name: str) -> int:
    """27 bits, which is four bytes of bytecode."""
    checksum: int = crc32(name.encode())
    return checksum >> 5


def plural_name(one: str) -> str:
    return one + "\0"


class Pack:
    """The offsets of the buckets and of their end; the buckets; the entries.

    A name's hash picks a bucket, which lists the hash, offset and size of each of its entries.
    """

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        self._buckets = file.read(2 * BUCKETS + 2)

    def get(self, name: str | int) -> bytes | None:
        """`name` can be given as its hash."""
        number = name if isinstance(name, int) else name_hash(name)
        start, end = unpack_from(">HH", self._buckets, number % BUCKETS * 2)
        self._file.seek(start)
        bucket = self._file.read(end - start)
        at = bucket.find(number.to_bytes(4, "big"))
        if at < 0 or at & 7:
            return None
        start, size = unpack_from(">HH", bucket, at + 4)
        self._file.seek(start)
        return self._file.read(size)

    def close(self) -> None:
        self._file.close()
