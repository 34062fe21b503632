"""A world whose clock follows the wall clock, for a person or a peer outside. CPython only."""

import time
from collections.abc import Callable

from snubbe_sim.cable import Cable
from snubbe_sim.serial_link import SerialLink
from snubbe_sim.world import World

_SLICE_US = 4000
_LONGEST_LAG_US = 500_000  # after a longer stall, such as a closed lid, the time is not made up


class RealTimeWorld(World):
    link: SerialLink | None = None
    _wall_offset_us: int | None = None

    def join(self, url: str) -> SerialLink:
        """Plugs the only device's cable into a serial port or a socket."""
        (device,) = self.devices
        self.link = SerialLink(url, device.clock)
        self.cable = Cable(device.uart, self.link.uart, self.seed)
        self.cable.plug()
        return self.link

    def wall_us(self) -> int:
        """The simulated time that the wall clock has reached."""
        wall_us = time.monotonic_ns() // 1000
        offset_us = self._wall_offset_us
        if offset_us is None or wall_us - offset_us > self.now_us + _LONGEST_LAG_US:
            offset_us = self._wall_offset_us = wall_us - self.now_us
        return wall_us - offset_us

    def run_until(self, end_us: int, done: Callable[[], bool] | None = None) -> bool:
        while True:
            slice_end_us = min(end_us, self.now_us + _SLICE_US)
            time.sleep(max(0, slice_end_us - self.wall_us()) / 1e6)
            is_done = super().run_until(slice_end_us, done)
            if self.link:
                self.link.pump()
            if is_done or self.now_us >= end_us:
                return is_done
