"""One simulated device: a virtual board with the real firmware on it."""

from hashlib import sha256

from snubbe.app.device import Device
from snubbe.drivers.board import Board
from snubbe_sim.cable import Uart
from snubbe_sim.clock import Clock
from snubbe_sim.flash_chip import FlashChip, PowerCut
from snubbe_sim.panel import I2c, Panel
from snubbe_sim.pins import Pin
from snubbe_sim.screen_text import ReadableCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

KEYS = ("up", "down", "left", "right", "a", "b")
STEP_US = 500  # what any step costs, besides its time on the bus and in the flash


class SimDevice:
    def __init__(
        self, open_asset: "Callable[[str], BinaryIO]", flash: FlashChip, seed: str
    ) -> None:
        self.clock = Clock()
        self.flash = flash
        self.panel = Panel()
        self.i2c = I2c(self.clock, self.panel)
        self.uart = Uart(self.clock)
        self.pins = [Pin(1) for _ in KEYS]
        self.led = Pin(0)
        self.battery_mv: int | None = None
        self.unique_id = sha256(seed.encode()).digest()[:8]
        self.console: list[str] = []
        self.modules: dict[str, Any] = {}  # sys.modules, where this device has a process to itself
        self.app: Device | None = None  # None while the power is off
        self.files: Any = None
        self.crashes: list[str] = []  # tracebacks
        self.text_faults: list[str] = []
        self._open_asset = open_asset
        self._noise = seed.encode()
        self._wake_us = 0
        self._flash_writes: list[tuple[int, int]] = []  # of the last step: start and end
        self._latched: list[tuple[int, Pin]] = []  # edges that wait for a flash write to end
        self.uart.powered = False

    def urandom(self, count: int) -> bytes:
        self._noise = sha256(self._noise).digest()
        return self._noise[:count]

    def power_on(self, now_us: int) -> None:
        if self.app:
            return
        self.clock.us = self.clock.powered_on_us = self._wake_us = max(now_us, self.clock.us)
        self.uart.reset()
        self.flash.on_busy = self._stall
        try:
            self.files = self.flash.mount()
            self.app = Device(self._board(), ReadableCanvas)
            self.canvas.faults = self.text_faults
        except PowerCut:
            self.power_off()

    def _board(self) -> Board:
        return Board(
            i2c=self.i2c,
            buttons=self.pins,
            uart=self.uart,
            led=self.led,
            battery_mv=lambda: self.battery_mv,
            files=self.files,
            time=self.clock,
            urandom=self.urandom,
            unique_id=self.unique_id,
            open_asset=self._open_asset,
            modules=self.modules,
            console=self.console.append,
        )

    def power_off(self) -> None:
        self.app = self.files = None
        self.uart.powered = False
        self.panel.reset()
        self.led.level = 0
        self._latched, self._flash_writes = [], []
        for pin in self.pins:
            pin.handler = None

    def _stall(self, busy_ms: float) -> None:
        start_us = self.clock.us
        self.clock.us += int(busy_ms * 1000)
        self.uart.stall(start_us, self.clock.us)
        self._flash_writes.append((start_us, self.clock.us))

    def set_key(self, key: str, down: bool, now_us: int) -> None:
        """Moves a button. The device may be in the middle of a step, with its clock ahead."""
        pin = self.pins[KEYS.index(key)]
        if pin.level == (0 if down else 1):
            return
        self._release_latched(now_us)
        pin.level = 0 if down else 1
        for start_us, end_us in self._flash_writes:
            if start_us <= now_us < end_us:
                if (end_us, pin) not in self._latched:
                    self._latched.append((end_us, pin))
                return
        self._interrupt(pin, now_us)

    def _interrupt(self, pin: Pin, at_us: int) -> None:
        present_us, self.clock.us = self.clock.us, at_us
        pin.interrupt()
        self.clock.us = max(present_us, at_us)

    def _release_latched(self, now_us: int) -> None:
        while self._latched and self._latched[0][0] <= now_us:
            at_us, pin = self._latched.pop(0)
            self._interrupt(pin, at_us)

    def due_us(self) -> int | None:
        """When the next step starts, if nothing else happens; None while the power is off."""
        if self.app is None:
            return None
        if self.app.buttons.pending or self._latched:
            return self.clock.us
        arrival_us = self.uart.next_arrival_us()
        due_us = self._wake_us if arrival_us is None else min(self._wake_us, arrival_us)
        return max(due_us, self.clock.us)

    def step(self, now_us: int) -> None:
        app = self.app
        if app is None:
            return
        self._release_latched(now_us)
        self.clock.us = now_us + STEP_US
        self._flash_writes = []
        said = len(self.console)
        try:
            wait_ms = app.step()
        except PowerCut:
            self.power_off()
            return
        self._wake_us = self.clock.us + 1000 * wait_ms
        self.crashes += [line for line in self.console[said:] if "Traceback" in line]

    @property
    def canvas(self) -> ReadableCanvas:
        assert self.app, "the power is off"
        canvas = self.app.ui.canvas
        assert isinstance(canvas, ReadableCanvas)
        return canvas

    def lines(self) -> list[str]:
        """The text that can be read on the panel; none while it is dark."""
        return self.canvas.lines() if self.app and self.panel.lit else []

    def text(self) -> str:
        return "\n".join(self.lines())
