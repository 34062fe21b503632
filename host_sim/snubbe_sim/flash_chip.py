"""The NOR flash under littlefs: its geometry, its delays, and what a power cut does to a write."""

from hashlib import sha256

from snubbe.rules.dice import SeededDice
from snubbe.store.in_place import RawFlash, holds_saves
from snubbe.store.records import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, Self

    from snubbe.store.files import Files, ReadableBlocks

    class Mounting(Files, Protocol):
        def rmdir(self, path: str) -> None: ...

    # The block, the offset in it, and the bytes to program or None to erase.
    Operation = tuple[int, int, bytes | None]

BLOCK_BYTES = 4096
PAGE_BYTES = 256
BLOCK_COUNT = 352  # the Pico's filesystem

# How much of the operation during which the power goes reaches the flash.
NOTHING = "nothing"
FIRST_HALF = "first half"
SOME_BITS = "some bits"
ALL = "all"
TEARS = (NOTHING, FIRST_HALF, SOME_BITS, ALL)

_ERASE_MS = (45.0, 400.0)
_PAGE_MS = (0.4, 3.0)
_BLANK = b"\xff" * BLOCK_BYTES
_FILLER = "/filler"
_IOCTL_BLOCK_COUNT, _IOCTL_BLOCK_SIZE, _IOCTL_ERASE = 4, 5, 6


class PowerCut(BaseException):
    """The power went during a flash operation. Not an Exception, so no firmware catches it."""


class FlashChip:
    """`flash.Flash` and `ram_flash.Flash` each put their runtime's littlefs on this."""

    def __init__(self, image: bytes | None = None, seed: bytes = b"") -> None:
        self.on_busy: Callable[[float], None] | None = None
        self.on_operation: Callable[[Operation], None] | None = None  # called before it happens
        self.operations = 0
        self.erases = 0
        self._block_count = BLOCK_COUNT if image is None else len(image) // BLOCK_BYTES
        # Blank blocks are left out and the rest never change in place, so a copy is cheap.
        self._blocks: dict[int, bytes] = {}
        self._seed = seed
        self._delays = SeededDice(b"flash" + seed)
        self._cut_at = -1
        self._tear = NOTHING
        for start in range(0, len(image or b""), BLOCK_BYTES):
            content = bytes((image or b"")[start : start + BLOCK_BYTES])
            if content != _BLANK:
                self._blocks[start // BLOCK_BYTES] = content

    def mount(self) -> "Mounting":
        """The files. A flash that will not mount is formatted."""
        raise NotImplementedError

    def is_formatted(self) -> bool:
        raise NotImplementedError

    def mount_at_power_on(self) -> "Mounting | None":
        """As the image does it: None if formatting would wipe saves."""
        return self.mount() if self.is_formatted() or not holds_saves(BlockDevice(self)) else None

    def mount_on(self, device: "ReadableBlocks") -> "Mounting":
        """The files again, for reading through `device`."""
        raise NotImplementedError

    def raw(self) -> RawFlash:
        return RawFlash(BlockDevice(self), self.mount_on)

    def store(self) -> Store:
        """On a new mounting."""
        return Store(self.mount(), self.raw())

    def power_off(self) -> None:
        """For a runtime whose collector would close the files that were left open."""

    def image(self) -> bytes:
        return b"".join([self._block(number) for number in range(self._block_count)])

    def copy(self) -> "Self":
        """Another flash with the same contents and nobody listening."""
        twin = type(self)(seed=self._seed)
        twin._block_count = self._block_count
        twin._blocks = self._blocks.copy()
        return twin

    def after_cut(self, operation: "Operation", tear: str) -> "Self":
        """A copy as it would be if the power went during `operation`."""
        twin = self.copy()
        twin._apply(operation, tear)
        return twin

    def cut_power(self, after: int, tear: str = FIRST_HALF) -> None:
        """Lets `after` more erases and programs finish; the next is torn and raises PowerCut."""
        self._cut_at = self.operations + after
        self._tear = tear

    def _block(self, number: int) -> bytes:
        return self._blocks.get(number, _BLANK)

    def _operate(self, operation: "Operation") -> None:
        if self.on_operation:
            self.on_operation(operation)
        is_cut = self.operations == self._cut_at
        self.operations += 1
        self._apply(operation, self._tear if is_cut else ALL)
        if is_cut:
            raise PowerCut
        data = operation[2]
        if data is None:
            self.erases += 1
        if self.on_busy:
            least, most = _ERASE_MS if data is None else _PAGE_MS
            # The high power keeps nine in ten within a twentieth of the range.
            taken = least + (most - least) * (self._delays.roll(1024) / 1024) ** 32
            self.on_busy(taken if data is None else taken * len(data) / PAGE_BYTES)

    def _apply(self, operation: "Operation", tear: str) -> None:
        number, start, data = operation
        block = self._block(number)
        end = start + len(data or _BLANK)
        old = block[start:end]
        if data is None:
            new = _BLANK
        elif old == _BLANK[start:end]:
            new = data
        else:
            cleared = int.from_bytes(old, "big") & int.from_bytes(data, "big")  # all that it can do
            new = cleared.to_bytes(len(data), "big")
        self._blocks[number] = block[:start] + _torn(old, new, tear) + block[end:]

    def _unnoticed(self, work: "Callable[[], object]") -> None:
        """For the first formatting, which is over before the firmware starts."""
        kept = self.on_busy, self.on_operation, self.operations, self.erases, self._cut_at
        self.on_busy = self.on_operation = None
        self._cut_at = -1
        work()
        self.on_busy, self.on_operation, self.operations, self.erases, self._cut_at = kept


class BlockDevice:
    """Dead after a power cut: the collector closes the files left open, and that must not write."""

    def __init__(self, flash: FlashChip) -> None:
        self._flash = flash
        self.is_cut = False

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        if self.is_cut:
            raise PowerCut
        buffer[:] = self._flash._block(block)[offset : offset + len(buffer)]
        return 0

    def writeblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        return self._operate((block, offset, bytes(buffer)))

    def ioctl(self, request: int, argument: int) -> int:
        if request == _IOCTL_BLOCK_COUNT:
            return self._flash._block_count
        if request == _IOCTL_BLOCK_SIZE:
            return BLOCK_BYTES
        if request == _IOCTL_ERASE:
            return self._operate((argument, 0, None))
        return 0

    def _operate(self, operation: "Operation") -> int:
        if self.is_cut:
            raise PowerCut  # not EIO: the close of a `with` would hand that to the firmware instead
        try:
            self._flash._operate(operation)
        except PowerCut:
            self.is_cut = True
            raise
        return 0


def _torn(old: bytes, new: bytes, tear: str) -> bytes:
    if tear == ALL:
        return new
    if tear == NOTHING:
        return old
    if tear == FIRST_HALF:
        return new[: len(new) // 2] + old[len(new) // 2 :]
    if tear != SOME_BITS:
        raise ValueError("no such tear: " + tear)
    changed = sha256(old + new).digest() * (len(new) // 32 + 1)
    return bytes([was ^ (was ^ bits) & mask for was, bits, mask in zip(old, new, changed)])


def fill_disk(files: "Mounting") -> None:
    """Takes every free block. As on the chip, a file of up to 512 bytes may still fit."""
    files.mkdir(_FILLER)
    count = 0
    for blocks in (64, 8, 1):
        try:
            while True:
                count += 1
                with files.open("%s/%d" % (_FILLER, count), "wb") as file:
                    file.write(bytes(blocks * (BLOCK_BYTES - 64)))
        except OSError:
            pass


def free_disk(files: "Mounting") -> None:
    """Undoes `fill_disk`."""
    for entry in list(files.ilistdir(_FILLER)):
        files.remove(_FILLER + "/" + entry[0])
    files.rmdir(_FILLER)
