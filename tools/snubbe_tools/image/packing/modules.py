"""The firmware and its libraries, from their sources to the modules of the bundle."""

import ast
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

import snubbe
import snubbe_sim
from snubbe.bundle import AFTER_ACTION, NEVER, RESIDENT, flat_name
from snubbe_tools.errors import UserError
from snubbe_tools.image.compiler import compile_module
from snubbe_tools.image.libraries import library_source
from snubbe_tools.image.packing.bundling import Module
from snubbe_tools.image.packing.flat_names import flatten, imports_of
from snubbe_tools.image.packing.lives import Uses, lives_of, page_of
from snubbe_tools.image.packing.paging import page
from snubbe_tools.image.packing.program import (
    Program,
    at_load,
    module_name,
    package_sources,
    parse_program,
    unparse_program,
    walk,
    without_collecting,
)
from snubbe_tools.image.packing.short_names import LOADER, shorten_names
from snubbe_tools.image.packing.slimming import slim
from snubbe_tools.image.packing.texts import pad_texts, without_padding
from snubbe_tools.shipped_files import shipped

# The firmware builds on the first class of Adafruit's driver, which uses neither of its buses.
_UNUSED_FROM = b"class SSD1306_I2C"
_BUS_PACKAGE = b"i2c_device = spi_device = None\n"
_PLAIN_LOOPS = "snubbe/ui/loops.py"
_VIPER_LOOPS = "snubbe/ui/loops_viper.py"
# To the collector, two Thumb instructions that end in `movs r0, #0` or `#1` are an address in the
# heap, and it keeps for ever what it finds there, be it a whole record. So a comparison's "true"
# becomes 255, and a `nop` before such an instruction becomes `mov r1, r1`.
_FALSE_POINTERS = {"002000e00120": "002000e0ff20", "00bf0020": "09460020", "00bf0120": "09460120"}
# These, and what their top levels import, are in use in every game, and so are never unloaded.
_RESIDENT = ("snubbe.app.hardware", "snubbe.app.launcher", "snubbe.app.linking", "snubbe.bundle")
_PLAYER = "snubbe_sim.packed"


class Packed(NamedTuple):
    modules: Mapping[str, Module]  # by their flat names
    guests: Mapping[str, bytes]  # sources from outside the package, made to fit those, by path


def main_source() -> bytes:
    return shipped("firmware/main.py").read_text(encoding="utf-8").encode()


@cache
@without_collecting()
def packed_firmware() -> Packed:
    """With the part of the simulator that can play it on desktop MicroPython."""
    driver = library_source("adafruit-circuitpython-ssd1306").partition(_UNUSED_FROM)[0]
    driver = driver.replace(b"SET_", b"_SET_")  # mpy-cross leaves no trace of a private constant
    libraries = {"adafruit_ssd1306.py": driver, "adafruit_bus_device.py": _BUS_PACKAGE}
    simulator = package_sources(snubbe_sim)
    guests = {path: simulator[path] for path in _reached(parse_program(simulator), [_PLAYER], True)}
    guests["main.py"] = main_source()
    return pack(package_sources(snubbe) | guests, _RESIDENT, libraries)


@cache
def compiled_modules(architecture: str | None) -> Mapping[str, Module]:
    """By their flat names. Only the hot loops differ between architectures."""
    modules = dict(packed_firmware().modules)
    if architecture:
        name = flat_name(module_name(_PLAIN_LOOPS))
        viper = packed_firmware().guests[_VIPER_LOOPS]
        code = compile_module(viper, name, architecture)
        for instructions, equal in _FALSE_POINTERS.items():
            code = code.replace(bytes.fromhex(instructions), bytes.fromhex(equal))
        modules[name] = modules[name]._replace(code=code)
    return modules


def pack(
    sources: Mapping[str, bytes], resident: Iterable[str], libraries: Mapping[str, bytes]
) -> Packed:
    """The libraries are only compiled. Raises UserError for what cannot be packed."""
    program = parse_program(sources)
    own = [path for path in program if path.startswith("snubbe/") and path != _VIPER_LOOPS]
    texts = pad_texts({path: program[path] for path in own})
    slim(program)
    staying = _reached(program, resident, False)
    loaded = {path: module for path, module in program.items() if path != LOADER}
    page(loaded, staying)
    flatten(loaded)
    paths = _by_flat_name([path for path in own if program[path].body] + list(libraries))
    paged = {name: path for name, path in paths.items() if path in own and path not in staying}
    uses = Uses({path: program[path] for path in own if path != LOADER})
    lives = lives_of(program, paged, uses)
    trees = program | parse_program(libraries)
    needs = _needs({name: trees[path] for name, path in paths.items()}, lives)

    written = unparse_program(program) | dict(libraries)
    guests = {path: written[path] for path in program if path not in own}
    compiled = {
        path: without_padding(compile_module(written[path], name), texts)
        for name, path in paths.items()
    }
    compiled = shorten_names(compiled, written)
    for name in [name for name in lives if lives[name] == NEVER]:
        lives |= dict.fromkeys(needs[name], NEVER)
    modules = {
        name: Module(compiled[path], needs[name], lives.get(name, RESIDENT))
        for name, path in paths.items()
    }
    return Packed(modules, guests)


def _by_flat_name(paths: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for path in paths:
        name = flat_name(module_name(path))
        if name in found or name in sys.stdlib_module_names:
            raise UserError(f"{path} cannot be packed: its flat name, {name}, is taken")
        found[name] = path
    return found


def _closure(starts: Iterable[str], next_to: Callable[[str], Iterable[str]]) -> list[str]:
    """All that can be reached, leaves first."""
    seen, order = set(), []

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for other in next_to(name):
                visit(other)
            order.append(name)

    for start in starts:
        visit(start)
    return order


def _reached(program: Program, starts: Iterable[str], through_doors: bool) -> list[str]:
    """The paths of the named modules, and of those in `program` that they import."""
    paths = {module_name(path): path for path in program}

    def imported(name: str) -> list[str]:
        nodes = (walk if through_doors else at_load)(program[paths[name]])
        imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
        inner = [f"{node.module}.{alias.name}" for node in imports for alias in node.names]
        return [one for one in (*(str(node.module) for node in imports), *inner) if one in paths]

    return [paths[name] for name in _closure(filter(paths.__contains__, starts), imported)]


def _needs(modules: Mapping[str, ast.Module], lives: Mapping[str, str]) -> dict[str, list[str]]:
    """What must be loaded before each module, and stay for as long as it does.

    A top level that uses a module may come to hold objects from any module behind that one.
    """

    def pages_in(nodes: Iterable[ast.AST]) -> list[str]:
        return [name for name in map(page_of, nodes) if name and name in lives]

    behind = {name: pages_in(walk(modules[name])) for name in lives}

    @cache
    def direct(name: str) -> list[str]:
        if name not in lives:
            return [other for other in imports_of(modules[name]) if other in modules]
        nodes = list(at_load(modules[name]))
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        run = pages_in(node for function in called for node in walk(function))
        functions = {getattr(node, "name", ""): node for node in modules[name].body}
        for own in _closure(map(ast.unparse, called), lambda one: _names_in(functions.get(one))):
            run += pages_in(walk(functions[own])) if own in functions else []
        reached = _closure(run, behind.__getitem__)
        held = [one for one in reached if lives[one] in (AFTER_ACTION, NEVER)]
        return [other for other in pages_in(nodes) + held if other != name]

    return {name: _closure([name], direct)[:-1] for name in modules}


def _names_in(node: ast.AST | None) -> list[str]:
    return [one.id for one in walk(node) if isinstance(one, ast.Name)] if node else []
