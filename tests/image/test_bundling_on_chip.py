from dataclasses import replace

import pytest

from snubbe_tools.boards.loader import load_board
from snubbe_tools.chip.emulator import Emulator
from snubbe_tools.chip.images import firmware_files, flash_with, reference_board
from snubbe_tools.chip.recording import record
from snubbe_tools.chip.replay import Replay
from snubbe_tools.image.tree import build_tree
from tests.chip.driving import ENGLISH

pytestmark = pytest.mark.chip

ENTRIES = ["Dice", "Goblin Quest", "Goblin Wars", "Snubbe", "Settings"]


def test_the_pico_ws_bundles_show_the_simulators_screens():
    small = replace(reference_board(), filesystem_bytes=load_board("pico_w").filesystem_bytes)
    tree = build_tree(small)
    assert "snubbe/ui.bundle" in tree

    def lay_out(files):
        return flash_with(tree | {name: files[name] for name in files.keys() - firmware_files()})

    script = "".join(f"choose {entry}\npress a\nhold b 1000\n" for entry in ENTRIES)
    with Emulator() as emulator:
        played = Replay(emulator, record(script, [ENGLISH]), lay_out=lay_out).run()
    assert len(played) > 3 * len(ENTRIES)
