"""The MicroPython board definition of one image, with every module that is frozen into it."""

import ast
from functools import cache
from hashlib import sha256
from importlib import metadata
from pathlib import Path

import snubbe
from snubbe_tools.assets import compile_assets
from snubbe_tools.boards.board_file import BoardFile
from snubbe_tools.boards.config import board_config
from snubbe_tools.errors import UserError
from snubbe_tools.image.frozen.layout import OWN_PINS, under_image
from snubbe_tools.image.frozen.linking import link
from snubbe_tools.image.libraries import LIBRARIES
from snubbe_tools.image.packing.program import (
    package_sources,
    parse_program,
    unparse_program,
    without_collecting,
)
from snubbe_tools.image.packing.slimming import slim
from snubbe_tools.shipped_files import shipped

Files = dict[str, bytes]  # by path

MOST_MODULES = 600  # the size of an index in shortcuts.c

_FOLDER = shipped("boards") / "micropython"
_FROM_THE_PORT = "rp2.py"
_PACKED_ONLY = "snubbe/bundle.py"
_READ_OWN_PINS = f"""
try:
    execfile({OWN_PINS!r})
except OSError:
    pass
"""


def definition(board: BoardFile) -> Files:
    files = {path.name: path.read_bytes() for path in _FOLDER.glob("[!.]*") if path.is_file()}
    modules = frozen_modules(board)
    files["manifest.py"] = _manifest(modules).encode()
    return files | {f"modules/{path}": source for path, source in modules.items()}


def fingerprint(files: Files) -> str:
    return sha256(repr(sorted(files.items())).encode()).hexdigest()


def frozen_modules(board: BoardFile) -> Files:
    modules = _own_modules() | _libraries()
    modules["board_config.py"] = (board_config(under_image(board)) + _READ_OWN_PINS).encode()
    facts = {
        "BOARD": board.name,
        "BUILD": board.build,
        "ASSETS": compile_assets(),
    }
    modules["snubbe_image.py"] = "".join(f"{key} = {facts[key]!r}\n" for key in facts).encode()
    return modules


@cache
@without_collecting()
def _own_modules() -> Files:
    """A constant or a function that is written out in its place takes no heap. Lines stay put."""
    modules = {path.name: path.read_bytes() for path in _FOLDER.glob("modules/[!.]*.py")}
    modules |= package_sources(snubbe)
    del modules[_PACKED_ONLY]
    modules["snubbe/ui/loops.py"] = modules.pop("snubbe/ui/loops_viper.py")
    modules["snubbe/store/patches.py"] = b"from snubbe_patches import *\n"
    modules["snubbe/store/json_text.py"] += b"from snubbe_json import json_value\n"
    modules["snubbe/ui/packs.py"] += b"from snubbe_packs import read_entry\n"
    program = parse_program(modules)
    program["host.py"] = ast.parse("import snubbe\nsnubbe.__version__")  # `snubbe install` asks
    slim(program)
    del program["host.py"]
    link(program)
    return unparse_program(program)


def _manifest(modules: Files) -> str:
    """In the order of the paths, which shortcuts.c searches by halves."""
    folders = dict.fromkeys(modules, "modules") | {_FROM_THE_PORT: "$(PORT_DIR)/modules"}
    if len(folders) > MOST_MODULES:
        raise UserError(f"the image has {len(folders)} modules: raise MOST_MODULES in {__file__}")
    return "".join(f"freeze({folders[path]!r}, {path!r})\n" for path in sorted(folders))


def _libraries() -> Files:
    return {
        path.as_posix(): Path(path.locate()).read_bytes()
        for library in LIBRARIES
        for path in metadata.files(library) or ()
        if path.suffix == ".py"
    }
