"""Needs no tool chain: what goes into an image, and where it may land."""

import ast
import builtins
import re
import struct
import symtable
from pathlib import Path

import pytest

import snubbe
from snubbe_tools.boards.loader import board_names, load_board, parse_board
from snubbe_tools.errors import UserError
from snubbe_tools.image.frozen.__main__ import main
from snubbe_tools.image.frozen.building import as_uf2
from snubbe_tools.image.frozen.contents import frozen_modules
from snubbe_tools.image.frozen.layout import sdk_board, under_image

MIB = 1024 * 1024
# Owners' saves lie here. A change of any row costs them all.
LAYOUTS = {
    "pico": (0x10180000, MIB // 2),
    "pico_w": (0x10180000, MIB // 2),
    "pico2": (0x10180000, 5 * MIB // 2),
    "pico2_w": (0x10180000, 5 * MIB // 2),
    "feather_rp2040": (0x10180000, 13 * MIB // 2),
    "macropad": (0x10180000, 13 * MIB // 2),
}


@pytest.mark.parametrize("name", board_names())
def test_the_fullest_image_ends_where_the_filesystem_has_always_begun(name):
    board = under_image(load_board(name))
    assert (board.filesystem_start, board.filesystem_bytes) == LAYOUTS[name]
    assert sdk_board(board)
    blocks = list(struct.iter_unpack("<12xII492x", as_uf2(bytes(3 * MIB // 2), board)))
    assert max(address + size for address, size in blocks) == LAYOUTS[name][0]


def test_an_image_that_would_reach_the_filesystem_is_refused():
    with pytest.raises(UserError, match="1 bytes too large"):
        as_uf2(bytes(3 * MIB // 2 + 1), load_board("pico"))


def test_every_function_is_frozen_on_its_own_line_and_nothing_of_the_host_is():
    def functions(source):
        found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
        return sorted((node.lineno, node.name) for node in found)

    modules, folder = frozen_modules(load_board("pico")), Path(snubbe.__file__).parent
    assert functions(modules["snubbe/ui/menu.py"]) == functions(
        (folder / "ui/menu.py").read_bytes()
    )
    assert b"micropython.viper" in modules["snubbe/ui/loops.py"]
    assert [path for path in modules if "bundle" in path] == []


def test_a_function_in_flash_reads_no_global_but_the_built_in_names():
    read = set()
    for source in frozen_modules(load_board("pico")).values():
        for block in ast.walk(ast.parse(source)) if b"if 0 > 1:" in source else ():
            if isinstance(block, ast.If) and ast.unparse(block.test) == "0 > 1":
                scopes = symtable.symtable(ast.unparse(block), "", "exec").get_children()
                for scope in scopes:
                    read.update(one.get_name() for one in scope.get_symbols() if one.is_global())
                    scopes += scope.get_children()
    assert {"len", "range"} <= read <= set(dir(builtins))


def test_only_games_import_the_rules_that_the_image_forgets_with_a_game():
    imported = {
        name
        for path, source in frozen_modules(load_board("pico")).items()
        if path.startswith("snubbe/") and not path.startswith(("snubbe/games/", "snubbe/rules/"))
        for name in re.findall(rb"snubbe\.rules\.\w+", source)
    }
    assert imported == {b"snubbe.rules.chance", b"snubbe.rules.dice"}


def test_a_w_board_does_not_use_the_led_of_its_radio():
    config = frozen_modules(load_board("pico_w"))["board_config.py"]
    assert b"LED = None" in config


def test_a_board_of_an_unknown_build_is_sent_to_the_packed_install():
    board = parse_board('based_on = "pico"\nmicropython.build = "TINY"', "tiny.toml")
    with pytest.raises(UserError, match=r"no image for tiny.*snubbe install"):
        sdk_board(board)


@pytest.mark.parametrize(
    ("files", "cause"),
    [([], "is no MicroPython checkout"), (["ports/rp2/CMakeLists.txt"], "lacks pico-sdk")],
)
def test_a_checkout_that_cannot_build_is_named(tmp_path, capsys, files, cause):
    for name in files:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    assert main(["pico", f"--out={tmp_path}/out", f"--checkout={tmp_path}"]) == 2
    assert cause in capsys.readouterr().err
