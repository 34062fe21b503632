"""The flash on desktop MicroPython: its own VfsLfs2 over a block device in RAM."""

from vfs import VfsLfs2  # type: ignore[import-not-found]

from snubbe_sim.flash_chip import PAGE_BYTES, BlockDevice, FlashChip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.store.files import ReadableBlocks
    from snubbe_sim.flash_chip import Mounting


class Flash(FlashChip):
    def mount(self) -> "Mounting":
        device = self._device = BlockDevice(self)
        try:
            return self.mount_on(device)
        except OSError:
            self._unnoticed(lambda: VfsLfs2.mkfs(device, progsize=PAGE_BYTES))
            return self.mount_on(device)

    def mount_on(self, device: "ReadableBlocks") -> "Mounting":
        # Time stamps would make two runs of one script differ.
        files: Mounting = VfsLfs2(device, progsize=PAGE_BYTES, mtime=False)
        return files

    def is_formatted(self) -> bool:
        self._device = BlockDevice(self)
        try:
            self.mount_on(self._device)
        except OSError:
            return False
        return True

    def power_off(self) -> None:
        self._device.is_cut = True
