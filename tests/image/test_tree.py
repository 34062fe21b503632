from dataclasses import replace
from functools import cache
from pathlib import Path

import adafruit_ssd1306
import pytest
from littlefs import LittleFS, UserContext

from snubbe_tools.assets import compile_assets
from snubbe_tools.boards.loader import load_board
from snubbe_tools.errors import UserError
from snubbe_tools.image.compiler import compile_module
from snubbe_tools.image.filesystem import filesystem_image
from snubbe_tools.image.packing.modules import compiled_modules
from snubbe_tools.image.tree import build_tree

ROOT = Path(__file__).parents[2]
ARMV6M, ARMV7EMSP = 4, 7  # as MicroPython numbers them in an .mpy header
# Two slots for each of seven records, some of several blocks, twice over during a restore.
BLOCKS_FOR_SAVES = 40


@cache
def tree_for(name):
    return build_tree(load_board(name))


@pytest.fixture
def tree():
    return tree_for("pico")


def test_the_tree_holds_no_sources_but_main(tree):
    assert [name for name in tree if name.endswith((".py", ".po"))] == ["main.py"]
    assert tree["main.py"] == (ROOT / "firmware/main.py").read_bytes()
    everything = b"".join(tree.values())
    assert [name for name, asset in compile_assets().items() if asset not in everything] == []
    assert str(ROOT).encode() not in b"".join(tree.values())


def test_the_adafruit_driver_comes_with_its_notices(tree):
    assert adafruit_ssd1306.__repo__.encode() in tree["snubbe/code.bundle"]
    notices = tree["snubbe/licences.txt"].decode()
    assert "2017 Michael McWethy for Adafruit" in notices
    assert "2016 Scott Shawcroft for Adafruit" in notices
    assert notices.count("Permission is hereby granted") == 3


@pytest.mark.parametrize("architecture", ["armv6m", "armv7emsp"])
def test_no_word_of_the_machine_code_looks_like_an_address_in_the_heap(architecture):
    """The collector would keep for ever whatever lay there."""
    code = compiled_modules(architecture)["ui__loops"].code
    words = {int.from_bytes(code[at : at + 4], "little") for at in range(len(code))}
    assert [hex(word) for word in words if word in range(0x2000_0000, 0x2008_2000, 16)] == []


def test_the_hot_loops_are_native_where_the_board_names_an_architecture():
    def architecture(board):
        modules = compiled_modules(board.architecture)
        assert "ui__loops_viper" not in modules
        assert modules["ui__loops"].code in build_tree(board)["snubbe/code.bundle"]
        return modules["ui__loops"].code[2] >> 2

    pico2 = load_board("pico2")
    assert architecture(load_board("pico")) == ARMV6M
    assert architecture(pico2) == ARMV7EMSP
    assert architecture(replace(pico2, architecture=None)) == 0


def test_a_pico_has_room_left_for_saves_and_for_a_second_bundle():
    tree, blocks = tree_for("pico"), 352
    image = bytearray(filesystem_image(tree, blocks * 4096))
    disk = LittleFS(UserContext(buffer=image), block_size=4096, block_count=blocks)
    assert disk.stat("main.py").size == len(tree["main.py"])
    assert (
        blocks - disk.used_block_count >= BLOCKS_FOR_SAVES + len(tree["snubbe/code.bundle"]) // 4096
    )


def test_syntax_that_micropython_lacks_is_reported_with_its_line():
    with pytest.raises(UserError, match=r'"games/x\.py", line 2.*SyntaxError'):
        compile_module(b"a = []\nb = [*a, 1]\n", "games/x.py")
