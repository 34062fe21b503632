"""The flash on desktop MicroPython: its own VfsLfs2 over a block device in RAM."""

from snubbe_sim.flash_chip import BLOCK_BYTES, PAGE_BYTES, FlashChip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IOCTL_BLOCK_COUNT = 4
_IOCTL_BLOCK_SIZE = 5
_IOCTL_ERASE = 6


class Flash(FlashChip):
    def mount(self) -> "Any":
        littlefs = __import__("vfs").VfsLfs2
        # Time stamps would make two runs of one script differ.
        try:
            return littlefs(self, progsize=PAGE_BYTES, mtime=False)
        except OSError:
            self._unnoticed(lambda: littlefs.mkfs(self, progsize=PAGE_BYTES))
            return littlefs(self, progsize=PAGE_BYTES, mtime=False)

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        buffer[:] = self._block(block)[offset : offset + len(buffer)]

    def writeblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self._operate((block, offset, bytes(buffer)))

    def ioctl(self, request: int, argument: int) -> int:
        if request == _IOCTL_BLOCK_COUNT:
            return self._block_count
        if request == _IOCTL_BLOCK_SIZE:
            return BLOCK_BYTES
        if request == _IOCTL_ERASE:
            self._operate((argument, 0, None))
        return 0
