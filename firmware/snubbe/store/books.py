"""The books on the flash, read a small part at a time. docs/books.md has the format.

No file stays open, and nothing is kept once a `Book` is let go.
"""

import json
import struct
from binascii import crc32, unhexlify
from io import BytesIO

from snubbe.store.heap import with_room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snubbe.store.files import Files, ReadableFiles

    Listed = tuple[str, str, str, int]  # a book's id, its stamp, its name, and how many foes it has
    TableRow = tuple[int, int, str]  # its lowest and highest number, and its text

BOOKS_FOLDER = "/books"
SHELF = "/saves/shelf"  # among the saves, so that one rename restores both
MAGIC = b"Snb1"
# The magic, the id, the stamp, how many chunks and keys there are, and the CRC of the index.
START, START_BYTES = "<4s6s10sHHI", 28
PLACE, PLACE_BYTES = "<HiI", 10  # a chunk's first item, that item's number if a row, its offset
KEY_BYTES = 6  # a key, and its entry's item
WINDOW_BITS = 10
ITEM_END, FIELD_END = "\0", "\x1f"
ID_LETTERS, ADDRESS_LETTERS = 6, 14
ROOT, FOES = "00000000", "ffffffff"  # the keys of the book itself and of its folder of foes

_KEYS_A_READ = 160
_IS_CPYTHON = hasattr(json, "JSONEncoder")


class Unreadable(Exception):
    """The book's file is missing, damaged or of a newer format."""


def book_path(stamp: str) -> str:
    return BOOKS_FOLDER + "/" + stamp + ".book"


def _part_of(files: "ReadableFiles", path: str, offset: int = 0, count: int = -1) -> bytes:
    with files.open(path, "rb") as file:
        file.seek(offset)
        return file.read(count)


def shelf(files: "ReadableFiles") -> "list[Listed]":
    try:
        listed: list[Listed] = json.loads(with_room(lambda: _part_of(files, SHELF)))
    except (OSError, ValueError):
        return []
    return listed


def find(files: "Files", address: str) -> "Entry | None":
    """An address is a book's id and an entry's key. Both come of names, and outlive edits."""
    for book_id, stamp, _, _ in shelf(files):
        if address.startswith(book_id):
            return Book(files, book_id, stamp).keyed(address[ID_LETTERS:])
    return None


def remove_book(files: "Files", book_id: str) -> None:
    """The list goes first, so a power cut leaves the book whole or gone."""
    listed = shelf(files)
    kept = [one for one in listed if one[0] != book_id]
    if not listed:  # or the list cannot be read, and then no file may go
        return
    with files.open(SHELF, "wb") as file:
        file.write(json.dumps(kept).encode())
    paths = [book_path(one[1]) for one in kept]
    for path in [BOOKS_FOLDER + "/" + found[0] for found in files.ilistdir(BOOKS_FOLDER)]:
        if path not in paths:
            files.remove(path)


def _inflated(stored: bytes) -> bytes:
    packed = BytesIO(stored)
    packed.seek(4)  # past the checksum; a copy of the rest would need one more large gap
    if _IS_CPYTHON:
        import zlib  # type: ignore[import-not-found]

        text: bytes = zlib.decompress(packed.read(), -WINDOW_BITS)
    else:
        import deflate

        text = deflate.DeflateIO(packed, deflate.RAW, WINDOW_BITS).read()
    return text


class Book:
    """A series of items, in chunks: first every entry, and then their texts and rows."""

    def __init__(self, files: "ReadableFiles", book_id: str, stamp: str) -> None:
        self.id, self.stamp, self._files = book_id, stamp, files
        self._first = 0  # the first item of the one chunk that is held
        self._items: list[bytes] = []
        start = self._read(0, START_BYTES)
        if len(start) < START_BYTES or not start.startswith(MAGIC):
            raise Unreadable
        self._chunks, self._keys, checksum = struct.unpack(START, start)[3:]
        self._index = self._read(START_BYTES, min(self._chunks + 1, 999) * PLACE_BYTES)
        if crc32(self._index) != checksum:
            raise Unreadable

    def _read(self, offset: int, count: int) -> bytes:
        try:
            return with_room(lambda: _part_of(self._files, book_path(self.stamp), offset, count))
        except OSError:
            raise Unreadable

    def _place(self, chunk: int) -> "tuple[int, ...]":
        return struct.unpack_from(PLACE, self._index, chunk * PLACE_BYTES)

    def _last_chunk(self, low: int, high: int, field: int, value: int) -> int:
        """The last from `low` to `high` whose `field` of the index is at most `value`."""
        while low < high:
            middle = (low + high + 1) // 2
            if self._place(middle)[field] <= value:
                low = middle
            else:
                high = middle - 1
        return low

    def _chunk_of(self, item: int) -> int:
        return self._last_chunk(0, self._chunks - 1, 0, item)

    def fields(self, item: int) -> list[str]:
        if not 0 <= item - self._first < len(self._items):
            self._items, chunk = [], self._chunk_of(item)
            self._first, _, offset = self._place(chunk)
            stored = self._read(offset, self._place(chunk + 1)[2] - offset)
            checksum = int.from_bytes(stored[:4], "little")
            if len(stored) <= 4 or crc32(memoryview(stored)[4:]) != checksum:
                raise Unreadable
            self._items = with_room(lambda: _inflated(stored).split(b"\0"))
        return self._items[item - self._first].decode().split(FIELD_END)

    def entry(self, item: int) -> "Entry":
        return Entry(self, item)

    def keyed(self, key: str) -> "Entry | None":
        if key == ROOT:
            return self.entry(0)
        wanted, start = unhexlify(key), START_BYTES + len(self._index)
        for first in range(0, self._keys, _KEYS_A_READ):
            count = min(_KEYS_A_READ, self._keys - first)
            keys = self._read(start + first * KEY_BYTES, count * KEY_BYTES)
            at = keys.find(wanted)
            while at > 0 and at % KEY_BYTES:
                at = keys.find(wanted, at + 1)
            if at >= 0:
                item = int.from_bytes(keys[at + 4 : at + KEY_BYTES], "little")
                if item > self._keys or self.fields(item)[1] != key:
                    raise Unreadable
                return self.entry(item)
        return None

    def last_row(self, first: int, count: int, number: int) -> int:
        """Of those items, the last that starts at `number` or below; or else the first."""
        last = first + count - 1
        chunk = self._last_chunk(self._chunk_of(first), self._chunk_of(last), 1, number)
        low, high = max(first, self._place(chunk)[0]), min(last, self._place(chunk + 1)[0] - 1)
        while low < high:
            middle = (low + high + 1) // 2
            if int(self.fields(middle)[0]) <= number:
                low = middle
            else:
                high = middle - 1
        return low


class Entry:
    """`kind` is "folder", "table", "move" or "foe". It has `count` entries inside, or rows.

    A move has `dice`, or a `check` whose outcomes number its rows, or else no roll.
    """

    def __init__(self, book: Book, item: int) -> None:
        self.book, self.item = book, item
        self.kind, key, self.name, self.dice, self.check, numbers = book.fields(item)
        self.address = book.id + key
        self.parent, self._about, self._first, self.count = map(int, numbers.split())

    def about(self) -> list[str]:
        """Its text, of a book its credit; or a foe's fields."""
        return self.book.fields(self._about) if self._about else [""]

    def inside(self, at: int) -> "Entry":
        return Entry(self.book, self._first + at)

    def row(self, at: int) -> "TableRow":
        low, span, _, text = self.book.fields(self._first + at)
        return int(low), int(low) + int(span or 0), text

    def row_near(self, number: int) -> int:
        return self.book.last_row(self._first, self.count, number) - self._first

    def rows_at(self, number: int) -> "Iterator[int]":
        """None in a gap, and several where they overlap."""
        if self.count:
            last = self.row_near(number)
            reaching = int(self.book.fields(self._first + last)[2] or 0)
            for at in range(last - reaching, last + 1):
                low, high, _ = self.row(at)
                if low <= number <= high:
                    yield at
