"""The files that make a board a Snubbe, by their paths from the root of its flash."""

import ast
from importlib import metadata
from pathlib import Path

import snubbe
from snubbe_tools.assets import compile_assets
from snubbe_tools.boards.board_file import BoardFile
from snubbe_tools.boards.chips import i2c_bus, uart_bus
from snubbe_tools.image.bundling import bundled, mounting_code
from snubbe_tools.image.compiler import compile_module
from snubbe_tools.image.short_names import shorten_names
from snubbe_tools.shipped_files import shipped

Tree = dict[str, bytes]

BOARD_FILE = "board.toml"
_PLAIN_LOOPS = "snubbe/ui/loops.py"
_VIPER_LOOPS = "snubbe/ui/loops_viper.py"
_ADC_FULL_SCALE_MV = 3300
_ROOMY_FILESYSTEM_BYTES = 1280 * 1024  # enough for a file a module, and the saves
_LIBRARIES = {
    "adafruit-circuitpython-ssd1306": ["adafruit_ssd1306.py"],
    "adafruit-circuitpython-busdevice": [
        "adafruit_bus_device/__init__.py",
        "adafruit_bus_device/i2c_device.py",
        "adafruit_bus_device/spi_device.py",
    ],
}


def build_tree(board: BoardFile) -> Tree:
    sources = _firmware_sources() | _library_sources()
    sources = {name: code for name, code in sources.items() if not _is_empty_package(name, code)}
    sources["board_config.py"] = board_config(board).encode()
    if board.filesystem_bytes >= _ROOMY_FILESYSTEM_BYTES:
        del sources["snubbe/bundles.py"]
        tree = _compiled(sources, board.architecture)
    else:
        sources["snubbe/__init__.py"] += mounting_code(sources)
        tree = bundled(_compiled(sources, board.architecture))
    tree |= {f"snubbe/assets/{name}": data for name, data in compile_assets().items()}
    tree["snubbe/licences.txt"] = _licences().encode()
    tree[BOARD_FILE] = board.source.encode()
    # MicroPython starts main.py, but never main.mpy.
    tree["main.py"] = shipped("firmware/main.py").read_text(encoding="utf-8").encode()
    return dict(sorted(tree.items()))


def _compiled(sources: Tree, architecture: str | None) -> Tree:
    modules = {}
    for name, source in sources.items():
        target = name.removesuffix(".py") + ".mpy"
        if name == _PLAIN_LOOPS and architecture:
            modules[target] = compile_module(sources[_VIPER_LOOPS], _VIPER_LOOPS, architecture)
        elif name != _VIPER_LOOPS:
            modules[target] = compile_module(source, name)
    return shorten_names(modules, sources | {"main.py": shipped("firmware/main.py").read_bytes()})


def _firmware_sources() -> Tree:
    package = Path(snubbe.__file__).parent
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in package.rglob("*.py")
        if not path.name.startswith(".")  # an editor's lock file
    }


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


def _is_empty_package(name: str, source: bytes) -> bool:
    """MicroPython needs no __init__ file, and opening one costs milliseconds."""
    if not name.endswith("/__init__.py"):
        return False
    module = ast.parse(source)
    return len(module.body) == (ast.get_docstring(module) is not None)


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
