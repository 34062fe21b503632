"""Compiled art and translations. Only a pack's index is in memory; its entries stay in flash."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

SOURCE_LANGUAGE = "en"
PLURAL_RULE = "\0plural"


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
    """A count, a hash for each name, the entries' offsets and the end's, and then the entries."""

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        count = int.from_bytes(file.read(2), "big")
        self._hashes = file.read(4 * count)
        self._offsets = file.read(2 * count + 2)

    def get(self, name: str | int) -> bytes | None:
        """`name` can be given as its hash."""
        number = name if isinstance(name, int) else name_hash(name)
        at = self._hashes.find(number.to_bytes(4, "big"))
        if at < 0 or at & 3:
            return None
        offsets, at = self._offsets, at >> 1
        start = offsets[at] << 8 | offsets[at + 1]
        self._file.seek(start)
        return self._file.read((offsets[at + 2] << 8 | offsets[at + 3]) - start)

    def close(self) -> None:
        self._file.close()
