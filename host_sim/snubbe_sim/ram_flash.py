"""The flash on desktop MicroPython: its own VfsLfs2 over a block device in RAM."""

from snubbe_sim.flash_chip import BLOCK_BYTES, PAGE_BYTES, FlashChip, PowerCut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snubbe_sim.flash_chip import Operation

_IOCTL_BLOCK_COUNT = 4
_IOCTL_BLOCK_SIZE = 5
_IOCTL_ERASE = 6


class Flash(FlashChip):
    def mount(self) -> "Any":
        littlefs = __import__("vfs").VfsLfs2
        device = _BlockDevice(self)
        # Time stamps would make two runs of one script differ.
        try:
            return littlefs(device, progsize=PAGE_BYTES, mtime=False)
        except OSError:
            self._unnoticed(lambda: littlefs.mkfs(device, progsize=PAGE_BYTES))
            return littlefs(device, progsize=PAGE_BYTES, mtime=False)


class _BlockDevice:
    """Dead after a power cut: the collector closes the files left open, and that must not write."""

    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self._is_cut = False

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        if self._is_cut:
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
        if self._is_cut:
            raise PowerCut  # not EIO: the close of a `with` would hand that to the firmware instead
        try:
            self._flash._operate(operation)
        except PowerCut:
            self._is_cut = True
            raise
        return 0
