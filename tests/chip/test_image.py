"""The image: dragged onto a board, upgraded, reached over USB, and true to Python."""

import json
import re
from pathlib import Path

import pytest

import snubbe
from snubbe.store.records import Store
from snubbe_tools.boards.loader import load_board
from snubbe_tools.image.frozen import contents
from snubbe_tools.image.frozen.building import build_image
from tests.chip.driving import (
    CTRL_C,
    ENGLISH,
    SWEDISH,
    new_pico,
    press,
    run_python,
    says,
    simulated,
    started,
    succeed,
)
from tests.rigs.chip.images import (
    firmware_files,
    image,
    image_uf2,
    mounted,
    reference_board,
    saves_in,
)
from tests.rigs.chip.pico import Pico

pytestmark = pytest.mark.chip

FIRMWARE = Path(snubbe.__file__).parents[1]
BROKEN_GAME = b"import snubbe.games.dice.game as game\ngame.new_record = None\n"
# Keys that are names, keys that are made while running, and both in one table, with holes in it.
TABLES = """
found = []
keys = ["record", "two words", "Ж", "2d6", "view"] + ["k%d" % number for number in range(300)]
for size in (1, 5, 305):
    table = {"".join(list(key)): at for at, key in enumerate(keys[:size])}
    for key in keys[2:size:3]:
        del table[key]
    table["view"] = -1
    found.append([len(table)] + [table.get(key) for key in keys[:7] + keys[-3:] + ["append"]])
"""
# Holes behind the place where searches start must be found again before memory runs out.
REFILL = """
def fill(held):
    try:
        for at in range(len(held)):
            held[at] = held[at] or bytes(900)
    except MemoryError:
        return at
held = [None] * 400
first = fill(held)
for at in range(0, first, 2):
    held[at] = None
second = fill(held)
held = None
print(100 < first - 3 <= second < 400)
"""
# Texts with each kind of escape at either end, long and short, and every shape that a save has.
SAVES = r"""
import json
from io import StringIO
from snubbe.store.json_text import json_bytes, json_value
from snubbe.store.patches import apply_patch, deep_copy, make_patch
from binascii import crc32
texts = ["", '"', "\\", 'a""b\\', '\\"Ж"', "two\nlines\x01", "long " * 9, 'Ж\\"' * 400]
data = {"texts": texts, "mixed": [[], {}, None, True, -7, 2**70, (1, [2, {"deep": (3,)}])]}
data["holes"] = {"kept": [1], "gone": [2]}
del data["holes"]["gone"]
copy = deep_copy(data)
copy["mixed"][6][1][1]["deep"].append(4)
copy["holes"]["kept"].clear()
copy["texts"].pop()
text = json_bytes(data)
found = [json_bytes([texts, data["mixed"], data["holes"], copy["mixed"], copy["holes"]])]
found += [json.loads(text) == deep_copy(data) == json.load(StringIO(text.decode()))]
found += [{"long long long long long long long long long ": 1}[json.loads(text)["texts"][6]]]
plain = [texts[:5], list(range(-3, 300)), {"a": {"b": [None, True, False, -999999999]}}, [[], {}]]
found += [[json_value(json_bytes(one)) == one for one in plain + [deep_copy(data), 2**40]]]
found += [crc32(b"\xff\0" + "Ж".encode() * 300, 77)]
rows = [{"n": n % 7, "of": [n, [n % 2]]} for n in range(9)]
lists = [[], rows, rows[1:], rows[3:] + rows[:2] + [5], rows[:4] + [{"n": 4, "x": 1}] + rows[5:]]
for old in lists + [None]:
    for new in lists + [{"n": 1}]:
        patch = make_patch({"rows": old, "was": 1}, {"rows": new, "is": 2})
        assert apply_patch(patch, {"rows": new, "is": 2}) == {"rows": old, "was": 1}
        found.append(len(json_bytes(patch)))
for broken in (text[:-1], text[:40], b"", b"[1,tru", b'"a'):
    try:
        json_value(broken)
    except ValueError:
        found.append(len(broken))
"""


def dragged(pico, uf2):
    """The same board after `uf2` is copied to its drive."""
    pico.take_uf2(uf2.read_bytes())
    return started(pico)


def at_prompt(pico):
    pico.type(CTRL_C)
    assert says(pico, b">>> ")
    return pico


def test_on_a_new_board_it_asks_for_a_language_and_keeps_it(emulator):
    new = Pico(emulator, reference_board(), b"\xff" * 2**21)
    pico = dragged(new, image_uf2(reference_board()))
    assert pico.picture() == simulated(saves={}) != bytes(1024)
    press(pico, "down", "a")
    pico.power_off()
    assert started(pico).picture() == simulated("choose Svenska", saves={})
    assert pico.console == b""


def test_a_newer_and_larger_image_keeps_the_saves_and_the_owners_pins(
    emulator, tmp_path, monkeypatch
):
    (tmp_path / "mine.toml").write_text('based_on = "pico"\nbuttons.a = 16\nbuttons.down = 17\n')
    saves = SWEDISH
    pico = started(Pico(emulator, load_board(tmp_path / "mine.toml"), image(saves)))
    succeed(pico, "install", "--board", tmp_path / "mine.toml")

    modules = contents.frozen_modules(reference_board())
    modules["snubbe/__init__.py"] += b"MORE = %r" % (b"more" * 25_000)
    monkeypatch.setattr(contents, "frozen_modules", lambda _board: modules)
    newer = build_image(reference_board(), tmp_path).uf2
    assert newer.stat().st_size > image_uf2(reference_board()).stat().st_size
    before = saves_in(mounted(pico.flash()))
    assert "is in place, with mine's pins" in succeed(pico, "install", "--uf2", newer)
    assert b"more" * 25_000 in pico.flash()

    after = saves_in(mounted(pico.flash()))
    assert [after[name] for name in saves] == [before[name] for name in saves]
    press(pico, "down")
    assert pico.picture() == simulated("press down", saves)


def test_files_of_a_packed_install_do_no_harm_and_install_clears_them(emulator):
    left = {name: data for name, data in firmware_files().items() if len(data) < 8000}
    harmful = dict.fromkeys(("snubbe/__init__.py", "board_config.py", "json.py"), b"1 / 0")
    pico = started(new_pico(emulator, {**left, **harmful, **SWEDISH}))
    press(pico, "down")
    assert (pico.picture(), pico.console) == (simulated("press down", SWEDISH), b"")
    succeed(pico, "install")
    names = {entry[0] for entry in mounted(pico.flash()).ilistdir("/")}
    assert names == {"saves", "board_config.py", "json.py"}


def test_snubbe_log_gives_the_true_file_line_and_function_of_a_crash(emulator):
    pico = started(new_pico(emulator, {"boot.py": BROKEN_GAME, **ENGLISH}))
    press(pico, "a", "b")
    log = json.loads(succeed(pico, "log", "--json"))["log"]
    *_, (path, line, function) = re.findall(r'File "(.+)", line (\d+), in (\w+)', log)
    source = (FIRMWARE / path).read_text("utf-8").splitlines()[: int(line)]
    assert "new_record(" in source[-1]
    assert re.findall(r"def (\w+)\(", "\n".join(source))[-1] == function


def test_the_repl_can_import_every_module(emulator):
    pico = at_prompt(started(new_pico(emulator)))
    paths = [path.relative_to(FIRMWARE) for path in FIRMWARE.glob("snubbe/**/*.py")]
    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    elsewhere = ("library", "bundle", "loops_viper", "duel_solver")
    names = [name for name in names if not name.endswith(elsewhere)]
    assert len(names) > 100
    for name in names:  # the games would not fit in the heap all at once
        assert run_python(pico, f"at_rest(None)\nimport {name}\nprint({name}.__name__)") == name


def test_the_short_cuts_leave_python_as_it_was(emulator):
    pico = at_prompt(started(new_pico(emulator)))
    expected = {}
    exec(TABLES, expected)
    assert run_python(pico, TABLES + "print(found)") == str(expected["found"])
    assert run_python(pico, REFILL) == "True"
    for name in ("snubbe.ui.men", "snubbe.ui.menus", "snubbe.u", "a", "zz"):
        assert "ImportError" in run_python(pico, f"import {name}")


def test_saves_are_written_read_and_copied_as_on_cpython(emulator):
    pico = at_prompt(started(new_pico(emulator)))
    expected = {}
    exec(SAVES, expected)
    assert run_python(pico, SAVES + "print(found)") == str(expected["found"])
    assert "<function>" in run_python(pico, "print(deep_copy)")  # one in Python has a name


def test_a_change_too_large_for_its_slot_is_added_and_read_back_by_the_host(emulator):
    pico = at_prompt(started(new_pico(emulator)))
    code = """
from snubbe.app.hardware import Flash, _Files, _mount
from snubbe.store.in_place import RawFlash
from snubbe.store.records import Store
store, rows = Store(_Files(), RawFlash(Flash(), _mount)), ["%d " % n * 90 for n in range(30)]
store.save("game", 1, {"day": 0})
print(store.append("game", 1, {"rows": rows}), store.extend("game", 1, {"rows": rows}))
print(store.append("game", 1, {"rows": rows, "day": 1}))
"""
    assert run_python(pico, code).split() == ["False", "True", "True"]
    loaded = Store(mounted(pico.flash())).load("game", 1)
    assert loaded.data == {"rows": [f"{n} " * 90 for n in range(30)], "day": 1}


def test_a_game_that_is_left_gives_its_heap_back(emulator):
    pico = started(new_pico(emulator))
    press(pico, "a")
    pico.tap("b", 1000)
    assert pico.settle()
    code = "import sys, snubbe.games as games\nprint(hasattr(games, 'dice'), *sys.modules)"
    has_dice, *loaded = run_python(at_prompt(pico), code).split()
    kept = [name for name in loaded if name.startswith(("snubbe.games.", "snubbe.rules."))]
    assert (has_dice, kept) == ("False", ["snubbe.rules.dice"])
