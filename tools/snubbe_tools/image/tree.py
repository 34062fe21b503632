"""The files that make a board a Snubbe, by their paths from the root of its flash."""

from functools import cache
from importlib import metadata
from pathlib import Path

import snubbe
from snubbe.start import BUNDLE
from snubbe_tools.assets import compile_assets
from snubbe_tools.boards.board_file import BoardFile
from snubbe_tools.boards.chips import i2c_bus, uart_bus
from snubbe_tools.image.bundling import bundle
from snubbe_tools.image.compiler import compile_module
from snubbe_tools.image.flat_names import flat_name, flatten
from snubbe_tools.image.load_order import load_leaves_first
from snubbe_tools.image.program import module_name, package_sources, parse_program, unparse_program
from snubbe_tools.image.short_names import shorten_names
from snubbe_tools.image.slimming import slim
from snubbe_tools.shipped_files import shipped

Tree = dict[str, bytes]

BOARD_FILE = "board.toml"
_START = "snubbe/start.mpy"
_PLAIN_LOOPS = "snubbe/ui/loops.py"
_VIPER_LOOPS = "snubbe/ui/loops_viper.py"
_ADC_FULL_SCALE_MV = 3300
_LIBRARIES = {
    "adafruit-circuitpython-ssd1306": ["adafruit_ssd1306.py"],
    "adafruit-circuitpython-busdevice": [
        "adafruit_bus_device/i2c_device.py",
    ],
}


def build_tree(board: BoardFile) -> Tree:
    tree = {_START: _firmware_modules(board.architecture)[_START]}
    tree[BUNDLE.lstrip("/")] = bundle(bundled_modules(board))
    tree["board_config.mpy"] = compile_module(board_config(board).encode(), "board_config.py")
    tree |= {f"snubbe/assets/{name}": data for name, data in compile_assets().items()}
    tree["snubbe/licences.txt"] = _licences().encode()
    tree[BOARD_FILE] = board.source.encode()
    tree["main.py"] = _main_source()  # MicroPython starts main.py, but never main.mpy
    return dict(sorted(tree.items()))


def bundled_modules(board: BoardFile) -> Tree:
    """By the paths at which imports look for them."""
    return library_modules() | {
        flat_name(module_name(path)) + ".mpy": code
        for path, code in _firmware_modules(board.architecture).items()
        if path != _START
    }


def _main_source() -> bytes:
    return shipped("firmware/main.py").read_text(encoding="utf-8").encode()


@cache
def _firmware_modules(architecture: str | None) -> Tree:
    sources = package_sources(snubbe)
    viper = sources.pop(_VIPER_LOOPS)
    if architecture:
        sources[_PLAIN_LOOPS] = viper
    program = parse_program(sources)
    slim(program)
    load_leaves_first(program)
    flatten(program)
    sources = unparse_program(program)
    modules = {
        _as_mpy(path): compile_module(
            source, flat_name(module_name(path)), architecture if path == _PLAIN_LOOPS else None
        )
        for path, source in sources.items()
        if program[path].body
    }
    return shorten_names(modules, sources | _library_sources() | {"main.py": _main_source()})


@cache
def library_modules() -> Tree:
    """Compiled just as they come. The driver imports its SPI bus too, but never uses it."""
    sources = _library_sources() | {"adafruit_bus_device/spi_device.py": b""}
    return {_as_mpy(path): compile_module(source, path) for path, source in sources.items()}


def _as_mpy(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


def board_config(board: BoardFile) -> str:
    """The source of the module from which main.py learns the pins."""
    battery = board.battery and (
        board.battery.pin,
        round(board.battery.divider * _ADC_FULL_SCALE_MV),
        board.battery.usb_pin,
        board.battery.enable_pin,
    )
    facts = {
        "NAME": board.name,
        "I2C_BUS": i2c_bus(board.sda),
        "SDA": board.sda,
        "SCL": board.scl,
        "BUTTONS": board.buttons,
        "UART_BUS": uart_bus(board.tx),
        "TX": board.tx,
        "RX": board.rx,
        "LED": board.led,
        "BATTERY": battery,
        "PANEL": board.panel,
        "FLIP": board.flip,
    }
    return "".join(f"{name} = {value!r}\n" for name, value in facts.items())


def _library_sources() -> Tree:
    return {
        name: Path(str(metadata.distribution(library).locate_file(name))).read_bytes()
        for library, names in _LIBRARIES.items()
        for name in names
    }


def _licences() -> str:
    """Compiling drops the notices at the head of each file, so they are kept here."""
    sources = _library_sources()
    parts = ["# snubbe\n\n" + shipped("LICENSE").read_text(encoding="utf-8")]
    for library, names in _LIBRARIES.items():
        package = metadata.distribution(library)
        lines = (line for name in names for line in sources[name].decode().splitlines())
        notices = dict.fromkeys(line for line in lines if line.startswith("# SPDX-"))
        licence = package.read_text("licenses/LICENSE") or ""
        parts.append("\n".join([f"# {library} {package.version}", *notices, "", licence]))
    return "\n".join(parts)
