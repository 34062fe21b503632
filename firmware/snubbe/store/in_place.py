"""Writes into the blank end of a file without littlefs, which would erase and copy a block for it.

littlefs keeps no checksum of a file's contents and never moves them, and flash that is blank can be
programmed at any time. To everything else, the file is an ordinary one.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from snubbe.store.files import Blocks, Files, ReadableBlocks

_BLOCK_BYTES = 4096
_PAGE_BYTES = 256
BLANK_PAGE = b"\xff" * _PAGE_BYTES
_POINTER_BYTES = 4
_EIO = 5
_IOCTL_BLOCK_COUNT = 4


def _pointer_bytes(index: int) -> int:
    """A file's block starts with the numbers of earlier ones: first the last, then further back."""
    size = _POINTER_BYTES if index else 0
    while index and not index & 1:
        index, size = index >> 1, size + _POINTER_BYTES
    return size


def _spans(start: int, end: int) -> "Iterator[tuple[int, int, int]]":
    """Those bytes of a file, within a page at a time: (index of a block, offset in it, count)."""
    index = passed = 0
    while start < end:
        offset = _pointer_bytes(index)
        block_end = passed + _BLOCK_BYTES - offset
        while start < min(end, block_end):
            at = offset + start - passed
            count = min(end - start, _PAGE_BYTES - at % _PAGE_BYTES)
            yield index, at, count
            start += count
        index, passed = index + 1, block_end


def rounded_up(size: int) -> int:
    """The largest file that takes no more blocks."""
    ((_, offset, _),) = _spans(size - 1, size)
    return size + _BLOCK_BYTES - 1 - offset


def holds_saves(device: "Blocks") -> bool:
    """Whether a block device, whose files cannot be mounted, has a game's record anywhere."""
    start, block = bytearray(_POINTER_BYTES), bytearray(_BLOCK_BYTES)
    for number in range(device.ioctl(_IOCTL_BLOCK_COUNT, 0) or 0):
        device.readblocks(number, start, 0)
        if start != b"\xff" * _POINTER_BYTES:
            device.readblocks(number, block, 0)
            if b'"record":' in bytes(block):
                return True
    return False


class RawFlash:
    """`device` is the block device under the files. `mount` gives the files on such a device."""

    def __init__(self, device: "Blocks", mount: "Callable[[ReadableBlocks], Files]") -> None:
        self._device, self._mount = device, mount
        self._last_read = 0

    def blocks_of(self, path: str, size: int) -> list[int]:
        """Found by watching a second mount, which can only read, fetch the file's last byte."""
        with self._mount(self).open(path, "rb") as file:
            start = file.read(8)
            file.seek(size - 1)
            file.read(1)
        blocks = [self._last_read]
        ((last, _, _),) = _spans(size - 1, size)
        pointer = bytearray(_POINTER_BYTES)
        for _ in range(last):
            self._device.readblocks(blocks[0], pointer, 0)
            blocks.insert(0, int.from_bytes(pointer, "little"))
        if self._read(blocks[0], 0, len(start)) != start:
            raise OSError(_EIO)
        return blocks

    def _read(self, block: int, offset: int, count: int) -> bytearray:
        found = bytearray(count)
        self._device.readblocks(block, found, offset)
        return found

    def is_blank(self, blocks: list[int], start: int, count: int) -> bool:
        for index, offset, size in _spans(start, start + count):
            if self._read(blocks[index], offset, size) != BLANK_PAGE[:size]:
                return False
        return True

    def program(self, blocks: list[int], start: int, data: "bytes | memoryview") -> bool:
        """False if it does not read back. The chip takes pages, where blank changes nothing."""
        for index, offset, size in _spans(start, start + len(data)):
            page, at = bytearray(BLANK_PAGE), offset % _PAGE_BYTES
            part = page[at : at + size] = bytes(data[:size])
            self._device.writeblocks(blocks[index], page, offset - at)
            if self._read(blocks[index], offset, size) != part:
                return False
            data = data[size:]
        return True

    # The block device of the second mount.

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> "int | None":
        self._last_read = block
        return self._device.readblocks(block, buffer, offset)

    def ioctl(self, request: int, argument: int) -> "int | None":
        return self._device.ioctl(request, argument)
