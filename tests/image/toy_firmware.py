"""A small program, packed or linked as the firmware is, and run."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from snubbe import bundle as loader
from snubbe_tools.image.frozen.linking import link
from snubbe_tools.image.packing.bundling import bundle
from snubbe_tools.image.packing.modules import pack
from snubbe_tools.image.packing.program import parse_program, unparse_program
from snubbe_tools.image.packing.slimming import slim
from tests.rigs.desktop_micropython import run_micropython

# `crowd()` is a heap that has run short, and `rest()` the end of an action.
_PACKED = """
import builtins
from snubbe import bundle as loader
loader.BUNDLE = {folder!r} + "/code"
class Pages(loader.Pages):
    free = 0
    def free_bytes(self):
        return self.free
with loader.Bundle() as bundle:
    pages = builtins.__pages__ = Pages(bundle)
    def crowd():
        pages.tick()
        pages.tick()
    builtins.crowd, builtins.rest = crowd, lambda: pages.at_rest("toy")
    def loaded():
        print(*sorted(pages.loaded))
    {driver}
"""
_AS_WRITTEN = """
import builtins
builtins.crowd = builtins.rest = lambda: None
from snubbe.games.toy.game import action
action()
"""
# CPython plays the image's part: a marked function is compiled with no globals at all.
_LINKED = """
import ast, builtins, importlib, pathlib, re, sys
builtins.crowd = builtins.rest = lambda: None
class Module:
    def __init__(self, name): self._name = name
    def __getattr__(self, name): return getattr(importlib.import_module(self._name), name)
    def __call__(self, name):
        if (self._name, name) not in functions: raise AttributeError(name)
        return functions[self._name, name]
builtins.MARK = lambda module, name="": functions[module, name] if name else Module(module)
functions = {}
for path in pathlib.Path("snubbe").rglob("*.py"):
    text = re.sub(r"b'linked:([\\w.]+) ?([\\w.]*)[^']*'", r"MARK('\\1', '\\2')", path.read_text())
    path.write_text(text)
    module, tree = ".".join(path.with_suffix("").parts), ast.parse(text)
    for holder in [tree, *(one for one in tree.body if isinstance(one, ast.ClassDef))]:
        within = holder.name + "." if holder is not tree else ""
        for block in holder.body:
            for node in block.body if ast.unparse(block).startswith("if 0 > 1") else ():
                exec(ast.unparse(node), alone := {})
                functions[module, within + node.name] = alone.pop(node.name)
from snubbe.games.toy.game import action
action()
"""


def _sources(modules):
    """`modules` are by their paths under snubbe/games/toy/, or from "snubbe/" on."""
    sources = {
        name if name.startswith("snubbe/") else f"snubbe/games/toy/{name}.py": dedent(text).encode()
        for name, text in modules.items()
    }
    folders = {folder for path in sources for folder in Path(path).parents[:-1]}
    return {f"{folder}/__init__.py": b"" for folder in sorted(folders)} | sources


def _write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def packed(modules, driver=""):
    sources = _sources(modules) | {"snubbe/bundle.py": Path(loader.__file__).read_bytes()}
    sources["driver.py"] = _PACKED.format(folder="", driver=driver or "pass").encode()
    return pack(sources, ["snubbe.bundle"], {}).modules


def output_when_packed(folder, modules, driver="rest(); pages.toy__game.action()"):
    built = dict(packed(modules, driver))
    _write(folder, {"snubbe/bundle.mpy": built.pop("bundle").code, "code": bundle(built)})
    code = _PACKED.format(folder=str(folder), driver=driver)
    return run_micropython("-c", code, first_path=str(folder))


def linked(modules):
    program = parse_program(_sources(modules))
    slim(program)
    link(program)
    return unparse_program(program)


def output_when_linked(folder, modules):
    return _on_cpython(folder, linked(modules), _LINKED)


def output_as_written(folder, modules):
    return _on_cpython(folder, _sources(modules), _AS_WRITTEN)


def _on_cpython(folder, files, code):
    """-S hides the real package."""
    _write(folder, files)
    command = [sys.executable, "-E", "-S", "-c", code]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout
