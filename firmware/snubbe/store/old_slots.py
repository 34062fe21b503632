"""Reads a record as releases 1 and 2 stored it: whole, in NAME.a and NAME.b in turn.

Each is `CRC FORMAT SEQUENCE VERSION`, a newline and the JSON.
"""

import json
from binascii import crc32

from snubbe.store.slots import Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.store.files import File, Files

SUFFIXES = (".a", ".b")
SIGN = b"2 see NAME.now\n"  # to those releases a slot of a later format, which they leave alone

_LONGEST_FIRST_LINE = 48
_LARGEST_BYTES = 32768
_CHUNK_BYTES = 512
_ENOENT = 2


def sign_file() -> bytes:
    return ("%08x " % crc32(SIGN)).encode() + SIGN


def read_old_slots(files: "Files", stem: str, known_version: int) -> list[Slot]:
    """The damaged ones, and then the others from the newest. Only the first sound one is parsed."""
    found = []
    for path in [stem + suffix for suffix in SUFFIXES]:
        slot, sequence = Slot(path), 0
        try:
            with files.open(path, "rb") as file:
                sequence = _read_first_line(file, slot, known_version)
        except OSError as error:
            slot.is_damaged = error.args[0] != _ENOENT
        except ValueError:
            slot.is_damaged = True
        if sequence or slot.is_damaged or slot.is_newer:
            found.append((not slot.is_damaged, not slot.is_newer, -sequence, path, slot))
    slots = [one[-1] for one in sorted(found)]
    for slot in slots:
        if not (slot.is_damaged or slot.is_newer):
            try:
                with files.open(slot.path, "rb") as file:
                    file.seek(slot.built)
                    slot.data, slot.is_whole = json.load(file), True
                break
            except (ValueError, RuntimeError, OSError):
                slot.is_damaged = True
    return slots


def _read_first_line(file: "File", slot: Slot, known_version: int) -> int:
    """The sequence number; 0 for the sign, and for a file that a power cut left empty."""
    size = file.seek(0, 2)
    file.seek(0)
    start = file.read(_LONGEST_FIRST_LINE)
    if start in (b"", sign_file()):
        return 0
    crc = crc32(start[9:])
    for _ in range(len(start), min(size, _LARGEST_BYTES), _CHUNK_BYTES):
        crc = crc32(file.read(_CHUNK_BYTES), crc)
    if size > _LARGEST_BYTES or start[:9] != ("%08x " % crc).encode():
        raise ValueError
    slot.built = start.find(b"\n") + 1 or len(start)
    fields = start[9 : slot.built].split()
    slot.is_newer = bool(fields) and int(fields[0]) > 1
    if slot.is_newer:
        return 0
    _, sequence, slot.version = [int(field) for field in fields]
    slot.is_newer = slot.version > known_version
    return sequence
