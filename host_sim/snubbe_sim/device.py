"""One simulated device: a virtual board with the real firmware on it."""

from hashlib import sha256

from snubbe.app.loop import Loop
from snubbe.drivers.board import Board
from snubbe.drivers.debouncer import CLOSED_MS
from snubbe_sim.cable import Uart
from snubbe_sim.clock import Clock
from snubbe_sim.flash_chip import FlashChip, PowerCut
from snubbe_sim.panel import I2c, Panel, Spi
from snubbe_sim.pins import Pin, Speaker
from snubbe_sim.screen_text import ReadableCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, NoReturn

    from snubbe.ui.packs import Pack
    from snubbe_sim.flash_chip import Mounting

KEYS = ("up", "down", "left", "right", "a", "b")
_ENODEV = 19
STEP_US = 500  # what any step costs, besides its time on the bus and in the flash


class _Unmounted:
    def open(self, *_: object) -> "NoReturn":
        raise OSError(_ENODEV)

    stat = mkdir = rename = remove = ilistdir = statvfs = open


class SimDevice:
    def __init__(
        self, open_asset: "Callable[[str], BinaryIO]", flash: FlashChip, seed: str
    ) -> None:
        self.clock = Clock()
        self.flash = flash
        self.panel = Panel()
        self.i2c = I2c(self.clock, self.panel)
        self.spi: Spi | None = None  # takes the place of `i2c` at the next power-on
        self.uart = Uart(self.clock)
        self.pins = [Pin(1) for _ in KEYS]
        self.led = Pin(0)
        self.speaker = Speaker()
        self.battery_mv: int | None = None  # None is USB power
        self.sleeping = False  # as the chip would be, in `lightsleep`
        self.unique_id = sha256(seed.encode()).digest()[:8]
        self.console: list[str] = []
        self.at_rest: Callable[[str | None], None] | None = None  # see `Board`
        self.app: Loop | None = None  # None while the power is off
        self.files: Mounting | None = None
        self.crashes: list[str] = []  # tracebacks
        self.text_faults: list[str] = []
        self._open_asset = open_asset
        self._noise = seed.encode()
        self._wake_us = 0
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
            self.files = self.flash.mount_at_power_on()
            self.app = Loop(self._board(), self._new_canvas)
        except PowerCut:
            self.power_off()

    def _board(self) -> Board:
        spi = self.spi
        return Board(
            i2c=self.i2c,
            free_i2c=self.i2c.free,
            spi=(spi, spi.data_pin, spi.select_pin) if spi else None,
            panel=self.panel.kind if spi else "ssd1306",
            tone=self.speaker.tone,
            cells="alkaline",
            buttons=self.pins,
            uart=self.uart,
            led=self.led,
            battery_mv=lambda: self.battery_mv,
            files=self.files or _Unmounted(),
            erase_files=None if self.files else self._erase_files,
            flash=self.flash.raw(),
            time=self.clock,
            urandom=self.urandom,
            unique_id=self.unique_id,
            open_asset=self._open_asset,
            at_rest=self.at_rest,
            console=self.console.append,
        )

    def _erase_files(self) -> None:
        self.flash.mount()
        raise PowerCut  # the chip would restart

    def power_off(self) -> None:
        if self.app:
            self.flash.power_off()
        self.app = self.files = None
        self.uart.powered = False
        self.panel.reset()
        self.led.level = 0
        self.speaker.tone(0, 0)
        self.sleeping = False
        for pin in self.pins:
            pin.handler = None

    def _new_canvas(self, font: bytes, art: "Pack") -> ReadableCanvas:
        canvas = ReadableCanvas(font, art)
        canvas.faults = self.text_faults
        return canvas

    def _stall(self, busy_ms: float) -> None:
        start_us = self.clock.us
        self.clock.us += int(busy_ms * 1000)
        self.uart.stall(start_us, self.clock.us)

    def set_key(self, key: str, down: bool, now_us: int) -> None:
        """Moves a button. The device may be in the middle of a step, with its clock ahead.

        The edge is timed truly even in a flash write, as the chip's debouncer times it.
        """
        pin = self.pins[KEYS.index(key)]
        if pin.level == (0 if down else 1):
            return
        pin.level = 0 if down else 1
        present_us, self.clock.us = self.clock.us, now_us
        pin.interrupt()
        self._wake(now_us, by_an_edge=True)
        # A step any sooner could only find that the contact has not yet been closed for long.
        self.clock.us = max(present_us, now_us + (1000 * CLOSED_MS if down else 0))

    def _wake(self, now_us: int, by_an_edge: bool) -> None:
        if self.app and self.sleeping:
            self.sleeping, self.clock.us = False, max(self.clock.us, now_us)
            self.uart.read()  # with its clock stopped, it heard no more than an edge
            self.app.wake(by_an_edge)
            self._wake_us = self.clock.us

    def due_us(self) -> int | None:
        """When the next step starts, if nothing else happens; None while the power is off."""
        if self.app is None:
            return None
        if self.app.buttons.pending:
            return self.clock.us
        arrival_us = self.uart.next_arrival_us()
        due_us = self._wake_us if arrival_us is None else min(self._wake_us, arrival_us)
        return max(due_us, self.clock.us)

    def step(self, now_us: int) -> None:
        app = self.app
        if app is None:
            return
        self._wake(now_us, by_an_edge=now_us < self._wake_us)
        self.clock.us = now_us + STEP_US
        said = len(self.console)
        try:
            wait_ms = app.step()
        except PowerCut:
            self.power_off()
            return
        self._wake_us = self.clock.us + 1000 * wait_ms
        self.sleeping = app.may_sleep and self.battery_mv is not None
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
