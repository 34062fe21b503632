"""What the packed install loads and unloads, and when. The loader runs on real MicroPython."""

import pytest

from snubbe_sim.device import SimDevice
from tests.image.toy_firmware import output_when_packed
from tests.playing import Table

GAME = {
    "game": """
        from snubbe.games.toy import foes, shop, walk
        def action():
            walk.step()
        def buy():
            shop.buy()
        def fight():
            foes.meet()
    """,
    "walk": "def step(): pass",
    "shop": "def buy(): pass",
    "foes": "class Foe: pass\nFOES = (Foe(),)\ndef meet(): return FOES[0]",
}


@pytest.fixture
def loaded_after(micropython, tmp_path):
    """The toy's modules that are in memory after each of the steps."""

    def run(*steps):
        driver = "rest(); game = pages.toy__game; " + "; ".join(f"{one}; loaded()" for one in steps)
        return output_when_packed(tmp_path, GAME, driver).replace("toy__", "").splitlines()

    return run


def test_a_module_is_loaded_at_its_first_use_and_not_at_its_import(loaded_after):
    assert loaded_after("pass", "game.action()") == ["game", "game walk"]


def test_nothing_is_unloaded_while_there_is_room(loaded_after):
    steps = "pages.free = 99_000; game.action(); game.fight(); rest(); crowd(); crowd()"
    assert loaded_after(steps) == ["foes game walk"]


def test_the_oldest_goes_first_and_only_as_much_as_is_short(loaded_after):
    roomy = "pages.free = 99_000; game.buy(); rest(); game.action()" + "; rest()" * 9
    assert loaded_after(roomy, "pages.free = 43_990; pages.tick()") == [
        "game shop walk",
        "game walk",
    ]


def test_plain_code_goes_within_an_action_and_a_table_of_objects_after_it(loaded_after):
    steps = "game.action(); game.fight(); crowd()", "rest(); crowd()", "game.action()"
    assert [line.replace("game", "").split() for line in loaded_after(*steps)] == [
        ["foes"],
        [],
        ["walk"],
    ]


def test_a_screen_that_may_still_be_open_goes_only_when_the_heap_is_very_short(
    micropython, tmp_path
):
    game = GAME | {"shop": "def buy(): pass\nasync def browse(): pass"}
    driver = "rest(); game = pages.toy__game; game.buy(); game.action(); pages.free = 30_000"
    driver += "; crowd()" * 3 + "; loaded(); pages.free = 0; crowd(); loaded()"
    found = output_when_packed(tmp_path, game, driver).replace("toy__", "").splitlines()
    assert [line.replace("game", "").split() for line in found] == [["shop"], []]


def test_leaving_the_game_unloads_all_of_it(loaded_after):
    steps = "pages.free = 99_000; game.action(); game.fight()", "pages.at_rest(None)"
    assert loaded_after(*steps) == ["foes game walk", ""]


def test_unloading_gives_the_heap_back(micropython, tmp_path):
    game = GAME | {"walk": f"def step(): return {'x' * 40_000!r}"}
    taken = "gc.collect(); print(gc.mem_alloc())"
    driver = f"import gc; rest(); pages.toy__game.action(); {taken}; crowd(); {taken}"
    before, after = map(int, output_when_packed(tmp_path, game, driver).split())
    assert before - after > 39_000


def test_the_launcher_says_when_a_game_is_at_rest(monkeypatch):
    told, power_on = [], SimDevice.power_on

    def power_on_and_listen(device, now_us):
        device.at_rest = told.append
        power_on(device, now_us)

    monkeypatch.setattr(SimDevice, "power_on", power_on_and_listen)
    table = Table()
    table.run("choose Dice")
    assert set(told) == {"dice"}
    table.run("press b")
    assert told[-1] is None
