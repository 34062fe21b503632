"""The real board: builds it from the generated `board_config`, and runs the device on it."""

import gc
import io
import os
import select
import sys
import time

import board_config as config  # type: ignore[import-not-found]
from _rp2 import Flash  # type: ignore[import-not-found]
from machine import SPI, UART, Pin, reset, unique_id
from vfs import VfsLfs2

from snubbe.app.loop import Loop
from snubbe.drivers.board import Board
from snubbe.drivers.rp2.debouncer import PioDebouncer
from snubbe.drivers.rp2.parts import RadioLed, ScreenI2c, Speaker
from snubbe.drivers.rp2.power import Power
from snubbe.store.heap import take_room_from
from snubbe.store.in_place import RawFlash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

    from snubbe.bundle import Pages
    from snubbe.drivers.board import Presses
    from snubbe.store.files import Files, ReadableBlocks

# A `board_config` that release 1 left on the board lacks the names that are read with a default.
_SPI = getattr(config, "SPI", None)
_SCREEN_HZ = getattr(config, "SCREEN_HZ", 400_000)
_PIO_PINS = 32
_BAUD = 115_200
_UART_BUFFER_BYTES = 512
_COLLECTION_MS = 40  # about the longest that one takes
_STREAM_POLL = 3


class _Files:
    """The mounted flash, with the methods of a VfsLfs2: `os` has them all but `open`."""

    def __init__(self) -> None:
        self.open = open

    def __getattr__(self, name: str) -> "Any":
        return getattr(os, name)


class _ButtonStream(io.IOBase):
    """Lets `select` wait for the buttons: it asks again after every interrupt."""

    def __init__(self, debouncer: "Presses") -> None:
        self._debouncer = debouncer

    def ioctl(self, request: int, wanted: int) -> int:
        if request != _STREAM_POLL:
            return -1
        return wanted if self._debouncer.pending else 0


def _mount(device: "ReadableBlocks") -> "Files":
    return VfsLfs2(device, progsize=256)  # type: ignore[abstract, arg-type]


def _erase_files() -> None:
    VfsLfs2.mkfs(Flash(), progsize=256)
    reset()


def _output(number: "int | None", level: int) -> "Pin | None":
    return None if number is None else Pin(number, Pin.OUT, value=level)


def _screen_parts() -> "dict[str, Any]":
    if _SPI is None:
        i2c = ScreenI2c(config.I2C_BUS, config.SDA, config.SCL, _SCREEN_HZ)
        return {"i2c": i2c.open(), "free_i2c": i2c.free}
    bus, select_pin, data_pin = _SPI
    spi = SPI(bus, _SCREEN_HZ, sck=Pin(config.SCL), mosi=Pin(config.SDA), miso=None)
    return {"i2c": None, "spi": (spi, _output(data_pin, 0), _output(select_pin, 1))}


def _board(
    power: Power, open_asset: "Callable[[str], BinaryIO]", at_rest: "Callable[[str | None], None]"
) -> Board:
    screen = _screen_parts()  # first: before 1.25, SPI takes a pin for MISO that others may need
    # The pull-up keeps an unplugged cable quiet; set after the UART, it would take the pin back.
    rx = Pin(config.RX, Pin.IN, Pin.PULL_UP)
    buttons = [Pin(number, Pin.IN, Pin.PULL_UP) for number in config.BUTTONS]
    clock: Any = time  # whose stubs do not say that ticks are numbers
    speaker = getattr(config, "SOUND", None)
    return Board(
        buttons=buttons,
        debouncer=PioDebouncer(buttons) if max(config.BUTTONS) < _PIO_PINS else None,
        uart=UART(
            config.UART_BUS,
            _BAUD,
            tx=Pin(config.TX),
            rx=rx,
            txbuf=_UART_BUFFER_BYTES,
            rxbuf=_UART_BUFFER_BYTES,
        ),
        led=RadioLed(config.LED) if isinstance(config.LED, str) else _output(config.LED, 0),
        battery_mv=power.battery_mv,
        cells=getattr(config, "CELLS", None),
        tone=Speaker(*speaker).tone if speaker else None,
        files=_Files(),
        flash=RawFlash(Flash(), _mount),
        time=clock,
        urandom=os.urandom,
        unique_id=unique_id(),
        open_asset=open_asset,
        at_rest=at_rest,
        console=print,
        panel=config.PANEL,
        flip=config.FLIP,
        panel_reset=_output(getattr(config, "RESET", None), 1),
        **screen,
    )


def _sleep(device: Loop, power: Power, wait_ms: int) -> None:
    board: Any = device.board  # with MicroPython's own parts, which can do more than `Board` says
    by_an_edge = power.sleep(wait_ms, board.buttons + [Pin(config.RX)], board.debouncer.pending)
    # Waking has changed the clock that these two divide.
    board.uart.init(_BAUD)
    if board.spi:
        board.spi[0].init(baudrate=_SCREEN_HZ)
    device.wake(by_an_edge)


def run(
    open_asset: "Callable[[str], BinaryIO]",
    at_rest: "Callable[[str | None], None]",
    pages: "Pages | None" = None,
    is_mounted: bool = True,
) -> None:
    """Ends only with an exception, such as Ctrl-C's. The first two arguments go to `Board`.

    `pages` is given where code is loaded into the heap.
    """
    power = Power(
        config.BATTERY, getattr(config, "DIODE_MV", 0), getattr(config, "SLEEPS_FROM", None)
    )
    board = _board(power, open_asset, at_rest)
    if pages:
        take_room_from(pages.make_room)
    board.erase_files = None if is_mounted else _erase_files
    device = Loop(board)
    # Unlike machine.idle, which returns every millisecond, this waits until there is work;
    # unlike lightsleep, it leaves USB and the UART running.
    events = select.poll()
    events.register(_ButtonStream(device.buttons.debouncer), select.POLLIN)
    events.register(board.uart, select.POLLIN)
    tidy_at = None
    try:
        while True:
            wait_ms = device.step()
            # Just after a press's picture nobody is waiting, so a collection then delays no press.
            progress = device.ui.presses, device.cable_news, len(sys.modules), device.game
            if progress != tidy_at and wait_ms >= _COLLECTION_MS and not events.poll(0):
                tidy_at = progress
                if pages:
                    pages.tidy(device.is_in_call)
                else:
                    gc.collect()
            elif device.may_sleep and power.may_sleep():
                _sleep(device, power, wait_ms)
            else:
                events.poll(wait_ms)
    finally:
        assert isinstance(board.uart, UART)
        board.uart.deinit()  # a soft reset of 1.23 would leave it receiving into freed heap
        if board.tone:
            board.tone(0, 0)
