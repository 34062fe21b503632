"""The supply: USB or cells, their voltage, and `lightsleep`."""

import sys
import time

import machine
from machine import ADC, Pin, mem32

TYPE_CHECKING = False
if TYPE_CHECKING:
    Wiring = tuple[int | None, int, int | str | None, int | None]

_SAMPLES = 4
_USB_MV = 4500  # VSYS on USB is about 4700; only the very freshest cells come near
_NAP_MS = 2000
_USB_FRAME_NUMBER = 0x50110048
_USB_CONTROL_SET, _USB_CONTROL_CLEAR = 0x5011204C, 0x5011304C
_USB_PULL_UP = 1 << 16
_UNPLUGGED_MS = 20


class Power:
    def __init__(
        self, battery: "Wiring | None", diode_mv: int, sleeps_from: "tuple[int, int] | None"
    ) -> None:
        """The arguments are `board_config`'s."""
        battery = battery or (None, 0, None, None)
        self._adc_pin, self._full_scale_mv, usb_pin, self._enable_pin = battery
        self._diode_mv = diode_mv
        self._usb_pin = Pin(usb_pin, Pin.IN) if isinstance(usb_pin, int) else None
        # A W's own USB sense hangs on the radio, which takes a third of a second to start.
        self._usb_shows_in_voltage = isinstance(usb_pin, str)
        self._is_sleep_safe = bool(sleeps_from and sys.implementation.version[:2] >= sleeps_from)

    def battery_mv(self) -> "int | None":
        if self._adc_pin is None or self._is_on_usb():
            return None
        return self._supply_mv() + self._diode_mv

    def may_sleep(self) -> bool:
        """Never on USB, whose clock `lightsleep` may stop: mpremote must always get in."""
        return self._is_sleep_safe and not self._is_on_usb() and not self._host_is_talking()

    def sleep(self, wait_ms: int, wakers: "list[Pin]", news: object) -> bool:
        """True if an edge on one of the pins ended it early. No sleep begins if `news` is true."""
        edges: list[Pin] = []
        pins = wakers + [self._usb_pin] if self._usb_pin else wakers
        for pin in pins:
            pin.irq(edges.append)  # only a pin with a handler wakes the core
        hertz, until = machine.freq(), time.ticks_add(time.ticks_ms(), wait_ms)
        try:
            while wait_ms > 0 and not edges and not news:
                self._nap(min(wait_ms, _NAP_MS) if self._usb_shows_in_voltage else wait_ms, edges)
                if self._usb_shows_in_voltage and self._is_on_usb():
                    self._greet_host()
                    break
                wait_ms = time.ticks_diff(until, time.ticks_ms())
        finally:
            for pin in pins:
                pin.irq(None)
            if machine.freq() != hertz:
                machine.freq(hertz)
        return bool(edges)

    def _nap(self, duration_ms: int, edges: "list[Pin]") -> None:
        # With interrupts off, an edge that comes just after the check still ends the sleep.
        state = machine.disable_irq()
        try:
            if not edges:
                machine.lightsleep(duration_ms)
        finally:
            machine.enable_irq(state)

    def _is_on_usb(self) -> bool:
        if self._usb_pin:
            return bool(self._usb_pin.value())
        return self._usb_shows_in_voltage and self._supply_mv() > _USB_MV

    def _supply_mv(self) -> int:
        if self._enable_pin is not None:
            Pin(self._enable_pin, Pin.OUT, value=1)
        # Made anew each time, since a W board's radio takes the pin back.
        adc = ADC(Pin(self._adc_pin))
        readings = [adc.read_u16() for _ in range(2 * _SAMPLES)]
        settled = sum(readings[_SAMPLES:]) // _SAMPLES  # the first ones read low
        return settled * self._full_scale_mv >> 16

    def _host_is_talking(self) -> bool:
        """For a weak USB supply, which the voltage does not give away."""
        if self._usb_pin:
            return False
        frame = mem32[_USB_FRAME_NUMBER]
        time.sleep_ms(2)
        return bool(mem32[_USB_FRAME_NUMBER] != frame)

    def _greet_host(self) -> None:
        """It got no answer while we slept, and may have given up. This looks like a new plug."""
        mem32[_USB_CONTROL_CLEAR] = _USB_PULL_UP
        time.sleep_ms(_UNPLUGGED_MS)
        mem32[_USB_CONTROL_SET] = _USB_PULL_UP
