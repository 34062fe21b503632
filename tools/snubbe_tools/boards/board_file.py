"""What a checked board file says. Pins are GPIO numbers."""

import re
from dataclasses import dataclass

BUTTONS = ("up", "down", "left", "right", "a", "b")
FLASH_START = 0x10000000
SECTOR_BYTES = 4096


@dataclass(frozen=True)
class Battery:
    pin: int
    divider: float
    usb_pin: int | str | None  # high on USB power
    enable_pin: int | None  # driven high while measuring


@dataclass(frozen=True)
class BoardFile:
    name: str
    source: str  # TOML that gives this board again; a device keeps it for its next upgrade
    sda: int
    scl: int
    panel: str
    flip: bool
    buttons: tuple[int, ...]  # in the order of BUTTONS
    tx: int
    rx: int
    led: int | str | None
    battery: Battery | None
    build: str | None
    machine: str | None
    chip: str
    architecture: str | None
    filesystem_start: int
    filesystem_bytes: int
    left_header: tuple[str, ...]
    right_header: tuple[str, ...]

    @property
    def wired_pins(self) -> dict[str, int]:
        """The pins that a builder solders, by their keys in the file."""
        buttons = {f"buttons.{name}": pin for name, pin in zip(BUTTONS, self.buttons, strict=True)}
        screen = {"screen.sda": self.sda, "screen.scl": self.scl}
        return screen | buttons | {"cable.tx": self.tx, "cable.rx": self.rx}


def header_gpio(label: str) -> int | None:
    match = re.match(r"GP([0-9]{1,2})\b", label)
    return int(match[1]) if match else None
