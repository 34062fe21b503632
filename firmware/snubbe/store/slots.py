"""A slot is one file of a record: patches that build it from nothing, and one for each change.

The rest of the file is blank, for the changes to come. docs/saves.md has the bytes.
"""

import struct
from binascii import crc32

from snubbe.store.json_text import json_bytes, json_value
from snubbe.store.patches import apply_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from snubbe.store.files import File

FORMAT = 2
BLANK, WHOLE = b"\xff", b"\x00"  # an entry's first byte, which is written after the rest of it
HEAD_BYTES = 7

_HEAD = "<BHI"
_LONGEST_ENTRY = 65535
_BUILT = b"{}"  # a patch that changes nothing: the record is whole from here on
_PIECE_BYTES = 2000
_DEPTH_ALWAYS_SPLIT = 2  # a game's save, and the record in it
_LEAST_ROOM_BYTES = 3500
_RUN = 3  # the length that tells a run from the other parts of a list's patch


class Slot:
    def __init__(self, path: str, version: int = 0) -> None:
        self.path, self.version = path, version
        self.data: object = None
        self.is_whole = self.is_damaged = self.is_newer = False
        self.built = 0  # where the changes begin
        self.end = 0  # and where they end
        self.limit = 0  # how far they may go
        self.changes = 0
        self.blocks: list[int] = []  # where the file lies in the flash, once that is known


def entry(parts: list[bytes], counts: bool = True) -> list[bytes]:
    """Its head, and then the parts of its text. Joined, they might find no gap in the heap.

    Unless it `counts`, its first byte is left blank, to be set later.
    """
    size = crc = 0
    for part in parts:
        size, crc = size + len(part), crc32(part, crc)
    if size > _LONGEST_ENTRY:
        raise MemoryError  # as it would be to read it
    return [struct.pack(_HEAD, (WHOLE if counts else BLANK)[0], size, crc)] + parts


def entries_of(version: int, data: object) -> "Iterator[list[bytes]]":
    yield entry([json_bytes([FORMAT, version])])
    for parts in building(data):
        yield entry(parts)
    yield entry([_BUILT])


def room_for_changes(built_bytes: int) -> int:
    """In proportion to the record, so that rewriting it adds the same to a change at any size."""
    return _LEAST_ROOM_BYTES + built_bytes * 2 // 3


def building(
    value: "Any", before: bytes = b"", after: bytes = b"", depth: int = 0, most: int = _PIECE_BYTES
) -> "Iterator[list[bytes]]":
    """Patches that build `value`, each in parts, and none so long that it could not be read."""
    is_dict = isinstance(value, dict)
    if not is_dict and not isinstance(value, list):
        yield [before, json_bytes([value]), after]
        return
    yield [before, b"[{}]" if is_dict else b"[[]]", after]
    opening, closing = before + b"{", (b"}" if is_dict else b"]]") + after
    batch: list[bytes] = []
    size = 0
    for at, key in enumerate(sorted(value) if is_dict else range(len(value))):
        label = json_bytes(str(key)) + b":" if is_dict else b""
        text = _short_text(value[key], depth + 1, most)
        if batch and (text is None or size + len(text) > most):
            yield batch + [closing]
            batch, size = [], 0
        if not batch and not is_dict:
            opening = before + b"[0,[[0," + json_bytes(at) + b",0],"
        if text is None:
            yield from building(value[key], opening + label, closing, depth + 1, most)
        else:
            batch += [(b"," if batch else opening) + label, text]
            size += len(text)
    if batch:
        yield batch + [closing]


def changing(
    patch: "Any", value: "Any", before: bytes = b"", after: bytes = b"", depth: int = 0
) -> "Iterator[list[bytes]]":
    """Like `building`, for the `patch` that leads to `value`."""
    text = _text_if_short(patch, _PIECE_BYTES) if depth or not isinstance(patch, dict) else None
    if text:
        yield [before, text, after]
    elif isinstance(patch, dict):
        for key in sorted(patch):
            opening = before + b"{" + json_bytes(key) + b":"
            yield from changing(patch[key], value.get(key), opening, b"}" + after, depth + 1)
    elif len(patch) == 1:
        yield from building(value, before, after, depth)
    else:
        yield from _changing_list(patch[1], value, before, after, depth)


def _changing_list(
    parts: "list[Any]", items: "list[object]", before: bytes, after: bytes, depth: int
) -> "Iterator[list[bytes]]":
    """The items that stay are put in their places first, and then each new one is built."""
    kept, new, at = [], [], 0
    for part in parts:
        is_run = isinstance(part, list) and len(part) == _RUN
        is_kept = is_run or isinstance(part, int)
        kept.append(part if is_kept else [0])
        new += [] if is_kept else [at]
        at += part[1] - part[0] if is_run else 1
    yield [before, json_bytes([0, kept]), after]
    for at in new:
        opening = before + b"[0,[" + json_bytes([0, at, 0]) + b","
        closing = b"," + json_bytes([at + 1, len(items), 0]) + b"]]" + after
        yield from building(items[at], opening, closing, depth + 1)


def _short_text(value: object, depth: int, most: int) -> "bytes | None":
    """The patch that puts `value` in place, or None if it has to be built in parts."""
    if not value or not isinstance(value, (dict, list)):
        return json_bytes([value])
    if depth < _DEPTH_ALWAYS_SPLIT and isinstance(value, dict):
        return None
    return _text_if_short([value], most)


def _text_if_short(patch: object, most: int) -> "bytes | None":
    try:
        text = json_bytes(patch)
    except MemoryError:
        return None
    return text if len(text) <= most else None


def read_slot(file: "File", path: str, known_version: int) -> Slot:
    """As far as it is sound. An entry that a power cut left unfinished is not damage."""
    slot, end, data = Slot(path), 0, None
    try:
        while True:
            head = file.read(HEAD_BYTES)
            if head[:1] in (b"", BLANK):
                break
            _, size, crc = struct.unpack(_HEAD, (head + BLANK * HEAD_BYTES)[:HEAD_BYTES])
            text = file.read(size)
            if crc32(text) != crc:
                raise ValueError
            if not end:
                its_format, slot.version = json_value(text)[:2]
                if its_format > FORMAT or slot.version > known_version:
                    slot.is_newer = True
                    return slot
            elif text == _BUILT:
                slot.is_whole, slot.built, slot.changes = True, end + HEAD_BYTES + size, 0
            else:
                data = apply_patch(json_value(text), data)
                slot.changes += 1
            end += HEAD_BYTES + size
        slot.limit = file.seek(0, 2)
    except (ValueError, TypeError, LookupError, RuntimeError, OSError):
        slot.is_damaged = True
    slot.is_damaged = slot.is_damaged or not slot.is_whole
    slot.end, slot.data = end, data
    return slot
