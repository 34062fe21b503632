"""What the app is given: real hardware from `main.py`, or virtual hardware from the simulator."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO


class Board:
    """The parts are shaped like MicroPython's own, so the same drivers run on both."""

    def __init__(
        self,
        *,
        i2c: "Any",  # machine.I2C
        buttons: "list[Any]",  # machine.Pin, pulled up: up, down, left, right, A, B
        uart: "Any",  # machine.UART
        led: "Any",  # machine.Pin, or None
        battery_mv: "Callable[[], int | None]",  # None on USB power, or with nothing to measure
        files: "Any",  # vfs.VfsLfs2, the root of the flash
        time: "Any",  # the time module: ticks_ms, ticks_us, ticks_diff
        urandom: "Callable[[int], bytes]",
        unique_id: bytes,
        open_asset: "Callable[[str], BinaryIO]",  # a compiled font, art or text pack, by name
        modules: "dict[str, Any]",  # sys.modules, or {} where other devices share the process
        console: "Callable[[str], None]",
        panel: str = "ssd1306",  # or "sh1106"
        flip: bool = False,
    ) -> None:
        self.i2c = i2c
        self.buttons = buttons
        self.uart = uart
        self.led = led
        self.battery_mv = battery_mv
        self.files = files
        self.time = time
        self.urandom = urandom
        self.unique_id = unique_id
        self.open_asset = open_asset
        self.modules = modules
        self.console = console
        self.panel = panel
        self.flip = flip
