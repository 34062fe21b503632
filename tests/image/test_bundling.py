"""A bundle, read by the firmware's own loader on MicroPython."""

import ast
import inspect

import pytest

from snubbe import start
from snubbe_tools.image.bundling import bundle
from snubbe_tools.image.compiler import compile_module

SOURCES = {
    "menu": b"NAME = 'menu'",
    "menus": b"from menu import NAME\nNAME += 's'",
    "library/menu": b"NAME = 'deep ' + '" + b"x" * 9000 + b"'[:1]",
}
IMPORT = """
import sys
from snubbe import start
start.BUNDLE = sys.argv[-1]
with start.Bundle():
    try:
        from {} import NAME
    except ImportError:
        NAME = "missing"
print(NAME)
"""


@pytest.fixture
def imported(micropython, tmp_path):
    """The NAME in a module of the bundle, or "missing"."""
    modules = {name + ".mpy": compile_module(code, name) for name, code in SOURCES.items()}
    (tmp_path / "code").write_bytes(bundle(modules))
    return lambda module: micropython("-c", IMPORT.format(module), str(tmp_path / "code")).strip()


@pytest.mark.parametrize(("module", "name"), [("menus", "menus"), ("library.menu", "deep x")])
def test_micropython_imports_from_a_bundle(imported, module, name):
    assert imported(module) == name


@pytest.mark.parametrize("module", ["men", "library.menus", "librar.menu"])
def test_what_a_bundle_lacks_is_an_import_error(imported, module):
    assert imported(module) == "missing"


def test_two_paths_with_one_hash_are_refused():
    # A known pair of words with the same CRC-32.
    with pytest.raises(ValueError, match="same hash"):
        bundle({"plumless.mpy": b"", "buckeroo.mpy": b""})


def test_stat_has_no_jump_at_which_it_could_swallow_a_ctrl_c():
    straight = (ast.Expr, ast.Return, ast.Call, ast.Attribute, ast.Subscript, ast.Name)
    straight += (ast.Constant, ast.Load, ast.AnnAssign, ast.Store)
    for function in (start.Bundle.stat, start.path_hash):
        (definition,) = ast.parse(inspect.cleandoc("\n" + inspect.getsource(function))).body
        nodes = [node for statement in definition.body for node in ast.walk(statement)]
        assert [node for node in nodes if not isinstance(node, straight)] == []
