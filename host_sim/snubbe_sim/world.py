"""One or two simulated devices and their cable, run from a seed in simulated time."""

from snubbe_sim.cable import Cable
from snubbe_sim.device import SimDevice
from snubbe_sim.flash_chip import FlashChip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import BinaryIO


class World:
    """A device for each flash; all start switched off, and the cable unplugged."""

    def __init__(
        self, open_asset: "Callable[[str], BinaryIO]", flashes: "Sequence[FlashChip]", seed: int = 0
    ) -> None:
        self.seed = seed
        self.now_us = 0
        self.devices = [
            SimDevice(open_asset, flash, f"device {number} of world {seed}")
            for number, flash in enumerate(flashes)
        ]
        uarts = [device.uart for device in self.devices]
        self.cable = Cable(uarts[0], uarts[1], seed) if len(uarts) == 2 else None
        self.after_step: Callable[[SimDevice], None] | None = None

    def power_on(self) -> None:
        for device in self.devices:
            device.power_on(self.now_us)

    def run_until(self, end_us: int, done: "Callable[[], bool] | None" = None) -> bool:
        """Jumps from step to step until `end_us`; True if `done` came true first."""
        while not (done and done()):
            next_us, next_device = end_us + 1, None
            for device in self.devices:
                due_us = device.due_us()
                if due_us is not None and due_us < next_us:
                    next_us, next_device = due_us, device
            self.now_us = max(self.now_us, min(next_us, end_us))
            if next_device is None:
                for device in self.devices:
                    device.clock.us = max(device.clock.us, self.now_us)
                return False
            next_device.step(self.now_us)
            if self.after_step:
                self.after_step(next_device)
        return True

    def run_for(self, duration_ms: int, done: "Callable[[], bool] | None" = None) -> bool:
        return self.run_until(self.now_us + 1000 * duration_ms, done)
