"""The flash on CPython: real littlefs, with the settings that MicroPython uses on the chip."""

import errno
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from littlefs import LittleFSError, lfs

from snubbe_sim.flash_chip import BLOCK_BYTES, PAGE_BYTES, FlashChip, PowerCut
from snubbe_sim.flash_files import Files

if TYPE_CHECKING:
    from snubbe.store.files import ReadableBlocks
    from snubbe_sim.flash_chip import Operation

Result = TypeVar("Result")


class Flash(FlashChip):
    def mount(self) -> Files:
        volume = Volume(self)
        if not volume.mount():
            self._unnoticed(volume.format)
            volume.mount()
        return Files(volume)

    def mount_on(self, device: "ReadableBlocks") -> Files:
        volume = Volume(self, device)
        volume.mount()
        return Files(volume)

    def is_formatted(self) -> bool:
        return Volume(self).mount()


class Volume:
    """One mounting of a flash. Turns what goes wrong inside littlefs into the chip's exceptions."""

    def __init__(self, flash: FlashChip, reader: "ReadableBlocks | None" = None) -> None:
        self._is_mounted = False
        self._device = _BlockDevice(flash, reader)
        self._littlefs = lfs.LFSFilesystem()
        self._config = lfs.LFSConfig(
            self._device,
            block_size=BLOCK_BYTES,
            block_count=flash._block_count,
            prog_size=PAGE_BYTES,
            read_size=32,
            cache_size=1024,
            lookahead_size=32,
            block_cycles=100,
        )

    def __del__(self) -> None:
        if self._is_mounted:
            lfs.unmount(self._littlefs)  # frees its caches, and writes nothing

    def mount(self) -> bool:
        try:
            self.call(lfs.mount, self._config)
        except OSError:
            return False
        self._is_mounted = True
        return True

    def format(self) -> None:
        self.call(lfs.format, self._config)

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        if self._device.is_cut:
            raise PowerCut
        try:
            return function(self._littlefs, *arguments)
        except LittleFSError as error:
            raise OSError(-error.code) from None
        finally:
            raised, self._device.raised = self._device.raised, None
            if raised:
                raise raised from None


class _BlockDevice:
    """littlefs-python swallows what its callbacks raise, so that is kept until it returns."""

    def __init__(self, flash: FlashChip, reader: "ReadableBlocks | None") -> None:
        self._flash, self._reader = flash, reader
        self.raised: BaseException | None = None
        self.is_cut = False

    def read(self, _config: object, block: int, offset: int, size: int) -> bytes:
        if self._reader:
            buffer = bytearray(size)
            self._reader.readblocks(block, buffer, offset)
            return bytes(buffer)
        return self._flash._block(block)[offset : offset + size]

    def prog(self, _config: object, block: int, offset: int, data: bytes) -> int:
        return self._operate((block, offset, bytes(data)))

    def erase(self, _config: object, block: int) -> int:
        return self._operate((block, 0, None))

    def sync(self, _config: object) -> int:
        return 0

    def _operate(self, operation: "Operation") -> int:
        try:
            self._flash._operate(operation)
        except BaseException as error:  # noqa: BLE001 - Volume.call raises it
            # littlefs cannot go on after a write that failed half way, whatever the cause.
            self.raised = error
            self.is_cut = True
            return -errno.EIO
        return 0
