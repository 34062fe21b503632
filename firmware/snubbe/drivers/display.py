"""The OLED. Adafruit's driver brings it up, dims it and switches it; we send what changed."""

from adafruit_ssd1306 import SSD1306_I2C

from snubbe.drivers.board import Board
from snubbe.ui.canvas import HEIGHT, INVERT, WIDTH
from snubbe.ui.loops import changed_span, draw_box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SH1106 = "sh1106"
SSD1306 = "ssd1306"

_ADDRESSES = (0x3C, 0x3D)
_PAGE_ADDRESSING = b"\x20\x02"  # the one mode that both kinds of panel have
_SH1106_SET_UP = b"\xad\x8b\xd9\x1f\xdb\x40"  # its own charge pump and levels
_SH1106_FIRST_COLUMN = 2
_SH1106_PUMP_MS = 100
_NO_OPERATION = 0xE3
_STATUS_OFF = 0x40
_HEADER_BYTES = 7
_CHECK_MS = 1000
_BLINK_MS = 250


class _Bus:
    """`machine.I2C` in the shape that adafruit_bus_device expects."""

    def __init__(self, i2c: "Any") -> None:
        self._i2c = i2c

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, data: bytes, start: int = 0, end: int | None = None) -> None:
        # An empty write is a probe. The chip would bit-bang it, so send a lone control byte.
        self._i2c.writeto(address, data[start:end] or b"\0")

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        self._i2c.readfrom_into(address, buffer)


class _Oled(SSD1306_I2C):  # type: ignore[misc]
    def show(self) -> None:
        """The set-up ends by sending a blank frame, which would take 23 ms and flicker."""


class Display:
    def __init__(self, board: Board) -> None:
        self.due_at = 0  # when `show` next has housekeeping to do
        self._board = board
        self._oled: Any = None
        self._setting = (board.panel, board.flip)
        self._contrast = self._applied_contrast = 255
        self._packet = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40" + bytes(128))
        self._status_works = False
        self._light_at = 0
        self._blinks = 0

    def configure(self, panel: str, flip: bool) -> None:
        if (panel, flip) != self._setting:
            self._setting = (panel, flip)
            self._oled, self.due_at = None, 0

    def set_contrast(self, contrast: int) -> None:
        """0 to 255, or -1 for off. It takes effect at the next `show`."""
        if self._contrast < 0 <= contrast and self._oled is not None:
            # While it was off, a panel that lost power looked like one that did not.
            self._oled, self.due_at = None, 0
        self._contrast = contrast

    def show(self, frame: bytearray, now: int) -> None:
        """Brings the panel in line with `frame`. A missing panel is looked for again and again."""
        try:
            if now >= self.due_at:
                self.due_at = now + _CHECK_MS
                if self._oled is None or self._was_reset():
                    self._connect(frame, now)
            if self._oled is not None:
                self._send_changes(frame)
                self._apply_contrast(now)
        except OSError as error:
            self._report_missing(error, now)

    def _connect(self, frame: bytearray, now: int) -> None:
        self._oled = None
        for address in _ADDRESSES:
            try:
                oled = _Oled(WIDTH, HEIGHT, _Bus(self._board.i2c), addr=address)
                break
            except ValueError:
                continue
        else:
            raise OSError("nothing answers at 0x3C or 0x3D")
        panel, flip = self._setting
        self._oled, self._applied_contrast = oled, 255
        self._status_works = True
        self._status_works = not self._was_reset()  # some modules cannot be read
        # Its memory holds junk, so it stays dark until every byte of the frame has been sent.
        oled.poweroff()
        self._applied_contrast = -1
        self._light_at = now + (_SH1106_PUMP_MS if panel == SH1106 else 0)
        oled.buffer[: len(frame)] = frame
        draw_box(oled.buffer, 0, 0, WIDTH, HEIGHT, INVERT)
        for command in _SH1106_SET_UP if panel == SH1106 else _PAGE_ADDRESSING:
            oled.write_cmd(command)
        oled.rotate(not flip)
        if self._blinks:
            self._blinks = 0
            self._set_led(0)
            self._board.console("snubbe: the panel is back")

    def _was_reset(self) -> bool:
        """A panel that lost power between two frames has switched itself off, with no error."""
        self._oled.write_cmd(_NO_OPERATION)
        if not self._status_works or self._applied_contrast < 0:
            return False
        status = bytearray(1)
        try:
            self._board.i2c.readfrom_into(self._oled.addr, status)
        except OSError:
            return True
        return bool(status[0] & _STATUS_OFF)

    def _send_changes(self, frame: bytearray) -> None:
        """The driver's own buffer, which is otherwise idle, keeps what the panel holds."""
        packet, shown = self._packet, self._oled.buffer
        first_column = _SH1106_FIRST_COLUMN if self._setting[0] == SH1106 else 0
        span = changed_span(frame, shown, 0)
        while span:
            start, end = span >> 11, span & 2047
            column, length = (start & 127) + first_column, _HEADER_BYTES + end - start
            packet[1], packet[3], packet[5] = 0xB0 | start >> 7, column & 15, 0x10 | column >> 4
            packet[_HEADER_BYTES:length] = shown[start:end] = memoryview(frame)[start:end]
            if self._board.i2c.writeto(self._oled.addr, memoryview(packet)[:length]) < length:
                raise OSError("the panel refused a byte")
            span = changed_span(frame, shown, end)

    def _apply_contrast(self, now: int) -> None:
        if now < self._light_at:
            self.due_at = self._light_at
        elif self._contrast != self._applied_contrast:
            if self._contrast < 0:
                self._oled.poweroff()
            else:
                self._oled.contrast(self._contrast)
                self._oled.poweron()
            self._applied_contrast = self._contrast

    def _report_missing(self, error: OSError, now: int) -> None:
        self._oled, self.due_at = None, now + _BLINK_MS
        if not self._blinks:
            self._board.console(f"snubbe: no panel on I2C ({error}); check SDA, SCL and its power")
        self._blinks += 1
        self._set_led(self._blinks & 1)

    def _set_led(self, level: int) -> None:
        if self._board.led:
            self._board.led.value(level)
