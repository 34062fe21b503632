"""The two buses that a panel can be on. Each takes commands, and a run of pixels for one page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from snubbe.drivers.board import I2c, Output, Spi

_ADDRESSES = (0x3C, 0x3D)
_NO_OPERATION = b"\xe3"
_STATUS_OFF = 0x40
_HEADER_BYTES = 7
_MOST_CLOCKS = 9  # a byte and its acknowledgement


class I2cBus:
    def __init__(self, i2c: "I2c") -> None:
        """Raises OSError if no panel answers."""
        self._i2c = i2c
        self._packet = memoryview(bytearray(b"\x80\xb0\x80\x00\x80\x10\x40" + bytes(128)))
        for address in _ADDRESSES:
            self._address = address
            try:
                self.command(_NO_OPERATION)
                return
            except OSError:
                continue
        raise OSError("nothing answers at 0x3C or 0x3D")

    def command(self, commands: bytes) -> None:
        if self._i2c.writeto(self._address, b"\0" + commands) <= len(commands):
            raise OSError("the panel refused a byte")

    def send(self, page: int, column: int, pixels: memoryview) -> None:
        packet, length = self._packet, _HEADER_BYTES + len(pixels)
        packet[1], packet[3], packet[5] = 0xB0 | page, column & 15, 0x10 | column >> 4
        packet[_HEADER_BYTES:length] = pixels
        if self._i2c.writeto(self._address, packet[:length]) < length:
            raise OSError("the panel refused a byte")

    def says_it_is_on(self) -> bool:
        """Never true of a module that cannot be read. Raises OSError if the panel has gone."""
        self.command(_NO_OPERATION)
        status = bytearray(1)
        try:
            self._i2c.readfrom_into(self._address, status)
        except OSError:
            return False
        return not status[0] & _STATUS_OFF


class SpiBus:
    def __init__(self, spi: "Spi", data_pin: "Output", select_pin: "Output | None") -> None:
        self._spi = spi
        self._data_pin = data_pin
        self._select_pin = select_pin

    def command(self, commands: bytes) -> None:
        self._write(0, commands)

    def send(self, page: int, column: int, pixels: memoryview) -> None:
        self._write(0, bytes((0xB0 | page, column & 15, 0x10 | column >> 4)))
        self._write(1, pixels)

    def _write(self, is_data: int, data: "bytes | memoryview") -> None:
        select = self._select_pin
        self._data_pin.value(is_data)
        if select:
            select.value(0)
        self._spi.write(data)
        if select:
            select.value(1)


def free_i2c(sda: "Pin", scl: "Pin") -> None:
    """A panel that missed a clock holds SDA low until it has had the rest of its byte and a stop.

    Both pins are open drain. Each call takes longer than the bus's shortest pulse.
    """
    for _ in range(_MOST_CLOCKS):
        if sda.value():
            break
        scl.value(0)
        scl.value(1)
    scl.value(0)
    sda.value(0)
    scl.value(1)
    sda.value(1)
