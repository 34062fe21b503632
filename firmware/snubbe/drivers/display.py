"""The OLED. Adafruit's driver brings it up, dims it and switches it; we send what changed."""

from adafruit_ssd1306 import _SSD1306

from snubbe.drivers.board import Board
from snubbe.drivers.buses import I2cBus, SpiBus
from snubbe.ui.canvas import HEIGHT, INVERT, WIDTH
from snubbe.ui.loops import changed_span, draw_box

SH1106 = "sh1106"
SSD1306 = "ssd1306"
SSD1309 = "ssd1309"  # an SSD1306 with no charge pump of its own

# The driver's AD 30 stops an SH1106's charge pump, and AD 8B would dim some SSD1306s. An SSD1306
# takes those two bytes as the arguments of 22, which an SH1106 skips; so either kind lights.
# 20 02 is page addressing, the one mode that all have.
_SSD_SET_UP = b"\x22\xad\x8b\x22\x00\x07\x20\x02"
_SH1106_SET_UP = b"\xad\x8b\x33\xd9\x1f\xdb\x40"  # its pump, at 9 V, and its levels
_SH1106_FIRST_COLUMN = 2
_SH1106_POWER_ON_MS = 100
_OFF = -1
_CHECK_MS = 1000
_BLINK_MS = 250
_QUIET_FAILURES = 2  # a panel may only be slow to start, and a W's LED needs its radio
_NEVER_MS = 3_600_000


class _Oled(_SSD1306):  # type: ignore[misc]
    """Gathers the driver's commands, so that they can go in one transfer on either bus."""

    def __init__(self, buffer: bytearray, panel: str) -> None:
        self.commands = bytearray()
        super().__init__(
            buffer, WIDTH, HEIGHT, external_vcc=panel == SSD1309, reset=None, page_addressing=False
        )

    def write_cmd(self, command: int) -> None:
        self.commands.append(command)

    def show(self) -> None:
        """The set-up ends by sending a blank frame, which would take 23 ms and flicker."""


class Display:
    def __init__(self, board: Board) -> None:
        self.due_at = 0  # when `show` next has housekeeping to do
        self._board = board
        self._bus: I2cBus | SpiBus | None = None
        self._oled: _Oled | None = None  # None until the panel is set up
        self._shown = bytearray(WIDTH * HEIGHT // 8)
        self._setting = (board.panel, board.flip)
        self._first_column = 0
        self._contrast = 255
        self._applied_contrast = _OFF
        self._said_on = False
        self._light_at = 0
        self._failures = 0

    def configure(self, panel: str, flip: bool) -> None:
        if (panel, flip) != self._setting:
            self._setting = (panel, flip)
            self._oled, self.due_at = None, 0

    def set_contrast(self, contrast: int) -> None:
        """0 to 255, or -1 for off. It takes effect at the next `show`."""
        if contrast != self._contrast:
            self._contrast, self.due_at = contrast, 0

    def show(self, frame: bytearray, now: int) -> None:
        """Brings the panel in line with `frame`. A missing panel is looked for again and again."""
        try:
            if self._oled is not None and self._contrast != _OFF:
                self._send_changes(frame)
            if now >= self.due_at:
                self._look_after(frame, now)
        except OSError as error:
            self._report_missing(error, now)

    def _look_after(self, frame: bytearray, now: int) -> None:
        if self._contrast == _OFF:
            self._switch_off()
            self.due_at = now + _NEVER_MS
            return
        if self._oled is None or self._was_reset():
            self._set_up(frame, now)
        if now < self._light_at:
            self.due_at = self._light_at
            return
        if self._oled and self._contrast != self._applied_contrast:
            self._oled.contrast(self._contrast)
            self._oled.poweron()
            self._send_commands()
            self._applied_contrast = self._contrast
            self._was_reset()
        self.due_at = now + (_CHECK_MS if isinstance(self._bus, I2cBus) else _NEVER_MS)

    def _switch_off(self) -> None:
        """The bus then stays silent. Waking sets the panel up anew, in case it lost power."""
        if self._oled is not None:
            self._oled.poweroff()
            self._send_commands()
            self._oled = None
        if self._failures:
            self._set_led(0)

    def _set_up(self, frame: bytearray, now: int) -> None:
        board, (panel, flip) = self._board, self._setting
        if board.panel_reset:
            board.panel_reset.value(0)
        oled = _Oled(self._shown, panel)
        # Its memory holds junk, so it stays dark until every byte of the frame has been sent.
        oled.poweroff()
        oled.commands += _SH1106_SET_UP if panel == SH1106 else _SSD_SET_UP
        if board.panel_reset:
            board.panel_reset.value(1)
        oled.rotate(not flip)
        if panel == SH1106 and (self._bus is None or self._failures):
            self._light_at = now + _SH1106_POWER_ON_MS
        if board.spi:
            self._bus = SpiBus(*board.spi)
        elif board.i2c:
            self._bus = I2cBus(board.i2c)
        self._oled, self._applied_contrast, self._said_on = oled, _OFF, False
        self._first_column = _SH1106_FIRST_COLUMN if panel == SH1106 else 0
        self._send_commands()
        self._shown[:] = frame
        draw_box(self._shown, 0, 0, WIDTH, HEIGHT, INVERT)
        self._send_changes(frame)
        if self._failures > _QUIET_FAILURES:
            self._set_led(0)
            board.console("snubbe: the panel is back")
        self._failures = 0

    def _was_reset(self) -> bool:
        """A panel that lost power between two frames has switched itself off, with no error."""
        said_on = self._said_on
        self._said_on = isinstance(self._bus, I2cBus) and self._bus.says_it_is_on()
        return said_on and not self._said_on

    def _send_commands(self) -> None:
        if self._oled and self._bus:
            commands, self._oled.commands = self._oled.commands, bytearray()
            self._bus.command(bytes(commands))

    def _send_changes(self, frame: bytearray) -> None:
        shown, bus = self._shown, self._bus
        span = changed_span(frame, shown, 0)
        if span and bus:
            pixels = memoryview(frame)
            while span:
                start, end = span >> 11, span & 2047
                bus.send(start >> 7, (start & 127) + self._first_column, pixels[start:end])
                span = changed_span(frame, shown, end)
            shown[:] = frame  # only now, when nobody is waiting

    def _report_missing(self, error: OSError, now: int) -> None:
        board = self._board
        if board.free_i2c:
            board.free_i2c()
        # The first failure may be no more than the stuck bus that has now been freed.
        self._oled, self.due_at = None, now + (_BLINK_MS if self._failures else 0)
        self._failures += 1
        if self._failures == _QUIET_FAILURES + 1:
            board.console(f"snubbe: no panel on I2C ({error}); check SDA, SCL and its power")
        if self._failures > _QUIET_FAILURES:
            self._set_led(self._failures & 1)

    def _set_led(self, level: int) -> None:
        if self._board.led:
            self._board.led.value(level)
