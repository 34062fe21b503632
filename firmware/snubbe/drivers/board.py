"""What the app is given: real hardware from `main.py`, or virtual hardware from the simulator."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import BinaryIO, Protocol

    from snubbe.store.files import Files
    from snubbe.store.in_place import RawFlash

    class Output(Protocol):
        def value(self, level: int) -> object: ...

    class Input(Protocol):
        @property
        def IRQ_FALLING(self) -> int: ...  # noqa: N802
        @property
        def IRQ_RISING(self) -> int: ...  # noqa: N802
        def value(self) -> int: ...
        def irq(self, handler: Callable[[object], None], trigger: int) -> object: ...

    class I2c(Protocol):
        def writeto(self, address: int, data: bytes | memoryview) -> int: ...
        def readfrom_into(self, address: int, buffer: bytearray) -> None: ...

    class Spi(Protocol):
        def write(self, data: bytes | memoryview) -> object: ...

    class Uart(Protocol):
        def any(self) -> int: ...
        def read(self, count: int) -> bytes | None: ...
        def write(self, data: bytes) -> object: ...

    class Time(Protocol):
        def ticks_ms(self) -> int: ...
        def ticks_us(self) -> int: ...
        def ticks_diff(self, later: int, earlier: int) -> int: ...

    class Presses(Protocol):
        """A debouncer, such as drivers.debouncer's."""

        @property
        def pending(self) -> object: ...
        def start(self) -> None: ...
        def take(self) -> int | None: ...
        def is_held(self, key: int) -> bool: ...


class Board:
    """The parts are shaped like MicroPython's own, so the same drivers run on both.

    A board may leave out every part that has a default.
    """

    def __init__(
        self,
        *,
        i2c: "I2c | None",  # None for a panel on `spi`
        buttons: "Sequence[Input]",  # pulled up: up, down, left, right, A, B
        uart: "Uart",
        led: "Output | None",
        battery_mv: "Callable[[], int | None]",  # None on USB power, or with nothing to measure
        files: "Files",
        time: "Time",
        urandom: "Callable[[int], bytes]",
        unique_id: bytes,
        open_asset: "Callable[[str], BinaryIO]",  # a compiled font, art or text pack, by name
        console: "Callable[[str], None]",
        # Told before each action of a game, and with None once it is left: code can go then.
        at_rest: "Callable[[str | None], None] | None" = None,
        flash: "RawFlash | None" = None,  # under `files`; without it, every save costs an erase
        # Given only if `files` could not be mounted. It formats the flash and restarts the board.
        erase_files: "Callable[[], None] | None" = None,
        panel: str = "ssd1306",  # or "ssd1309", "sh1106"
        flip: bool = False,
        spi: "tuple[Spi, Output, Output | None] | None" = None,  # with the D/C and CS pins
        panel_reset: "Output | None" = None,
        free_i2c: "Callable[[], None] | None" = None,  # clears the bus after an error
        debouncer: "Presses | None" = None,  # for drivers.debouncer's, which a flash write blinds
        tone: "Callable[[int, int], None] | None" = None,  # hertz, duty of 65536; 0, 0 is silence
        cells: str | None = None,  # what `battery_mv` measures: a key of drivers.battery.CURVES
        is_physical: bool = True,  # one in a web page never sleeps, and has no parts to set up
    ) -> None:
        self.i2c = i2c
        self.buttons = buttons
        self.uart = uart
        self.led = led
        self.battery_mv = battery_mv
        self.files = files
        self.flash = flash
        self.erase_files = erase_files
        self.time = time
        self.urandom = urandom
        self.unique_id = unique_id
        self.open_asset = open_asset
        self.at_rest = at_rest or (lambda _game: None)
        self.console = console
        self.panel = panel
        self.flip = flip
        self.spi = spi
        self.panel_reset = panel_reset
        self.free_i2c = free_i2c
        self.debouncer = debouncer
        self.tone = tone
        self.cells = cells
        self.is_physical = is_physical
