"""Parts of the board that take more than one of MicroPython's objects."""

from machine import I2C, PWM, Pin

from snubbe.drivers.buses import free_i2c

try:
    from network import WLAN  # type: ignore[import-not-found]
except ImportError:
    WLAN = None


class ScreenI2c:
    def __init__(self, bus: int, sda: int, scl: int, hertz: int) -> None:
        self._wiring = bus, Pin(sda), Pin(scl), hertz

    def open(self) -> I2C:
        """MicroPython has one object for each bus, so this always gives the same one."""
        bus, sda, scl, hertz = self._wiring
        return I2C(bus, sda=sda, scl=scl, freq=hertz)

    def free(self) -> None:
        _, sda, scl, _ = self._wiring
        for pin in (sda, scl):
            pin.init(Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        free_i2c(sda, scl)
        self.open()


class Speaker:
    def __init__(self, pin: int, enable_pin: "int | None") -> None:
        self._pin = Pin(pin, Pin.OUT, value=0)
        self._amplifier = None if enable_pin is None else Pin(enable_pin, Pin.OUT, value=0)
        self._wave: PWM | None = None

    def tone(self, hertz: int, duty: int) -> None:
        if self._amplifier:
            self._amplifier.value(hertz)
        if hertz:
            self._wave = PWM(self._pin, freq=hertz, duty_u16=duty)
        elif self._wave:
            self._wave.deinit()
            self._pin.init(Pin.OUT, value=0)  # or it might stop high


class RadioLed:
    """A W's LED hangs on the radio chip, which runs only while the LED is lit."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._is_lit = False

    def value(self, level: int) -> None:
        try:
            if level:
                Pin(self._name, Pin.OUT, value=1)
            elif self._is_lit and WLAN is not None:
                WLAN().deinit()
        except ValueError:
            pass  # this MicroPython was built without the radio
        self._is_lit = bool(level)
