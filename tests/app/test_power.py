"""The gauge, the warnings, and the dark."""

import pytest

from snubbe.app.gauge import with_low_mark
from snubbe.app.settings import LANGUAGES
from snubbe.drivers.battery import charge_percent
from snubbe.games import GAMES
from tests.playing import Table

HALF, LOW, NEARLY_OUT = 3800, 3350, 3100  # of three alkaline cells


def on_cells(millivolts, devices=1, **options):
    table = Table(devices, **options)
    for device in table.devices:
        device.battery_mv = millivolts
    return table.run("wait 31000")


def is_marked(table):
    return table.device.panel.picture() != table.device.canvas.frame


@pytest.mark.parametrize(
    ("cells", "count", "full", "plateau", "flat"),
    [("alkaline", 3, 1.6, 1.25, 1.0), ("nimh", 3, 1.4, 1.24, 1.0), ("lithium", 1, 4.2, 3.8, 3.2)],
)
def test_each_kind_of_cell_reads_full_halfway_and_empty(cells, count, full, plateau, flat):
    percents = [charge_percent(cells, round(1000 * count * v)) for v in (full, plateau, flat)]
    assert percents == [100, pytest.approx(45, abs=10), 0]
    rising = [charge_percent(cells, millivolts) for millivolts in range(2000, 5500, 10)]
    assert rising == sorted(rising)


def test_the_setting_says_what_the_cells_are():
    table = on_cells(3500)
    assert not table.device.app.battery.is_low
    table.run("choose Settings\nchoose Cells\nexpect NiMH\npress b")
    assert table.device.app.battery.is_low


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_low_battery_shows_in_every_game_and_goes_on_usb(game):
    table = on_cells(HALF).run(f"choose {game.title}")
    assert not is_marked(table)
    table.device.battery_mv = LOW
    assert is_marked(table.run("wait 31000"))
    table.device.battery_mv = LOW + 100  # rested
    assert is_marked(table.run("wait 31000\npress down"))
    table.device.battery_mv = None
    assert not is_marked(table.run("wait 31000"))


def test_the_mark_covers_nothing_where_there_is_room():
    frame = bytearray(b"\x01" * 1024)
    frame[950:970] = bytes(20)
    marked = with_low_mark(frame)
    assert min(changed := [at for at in range(1024) if marked[at] != frame[at]]) >= 950
    assert max(changed) < 970
    assert with_low_mark(bytearray(b"\x01" * 1024))[:128] != b"\x01" * 128


@pytest.mark.parametrize("language", [code for code, _ in LANGUAGES])
def test_the_end_is_announced_once_and_the_screen_comes_back(language):
    table = on_cells(LOW, language=language).run("press a down\nshot before")
    table.device.battery_mv = NEARLY_OUT
    assert table.device.app.ui.tr("Battery nearly out") in table.run("wait 31000").text()
    table.run("press a\nwait 62000\nshot after")
    assert table.shots["after"] == table.shots["before"]


def test_a_dark_device_takes_a_step_a_minute_and_sends_nothing():
    table, steps = on_cells(HALF).run("choose Snubbe\nwait 121000"), []
    table.world.after_step, table.device.uart.write = steps.append, steps.append
    changes = table.device.panel.changes
    table.run("wait 600000")
    assert (len(steps), table.device.panel.changes, table.device.sleeping) == (10, changes, True)


def test_a_device_that_is_woken_calls_on_the_cable_at_once():
    table, sent = Table().run("wait 121000"), []
    table.device.uart.write = sent.append
    table.device.set_key("a", True, table.world.now_us)
    table.run("wait 60")
    assert sent


def test_a_month_in_a_drawer_ends_at_the_same_question():
    table = on_cells(HALF).run("choose Goblin Wars\npress a\nshot before")
    table.run("wait 86400000\n" * 31 + "press b\nshot after")
    assert table.shots["after"] == table.shots["before"]
    assert table.device.app.slept_ms > 0.9999 * 31 * 86400000


def test_a_button_that_is_pressed_in_a_bag_lets_it_sleep():
    table = on_cells(HALF)
    table.device.set_key("down", True, table.world.now_us)
    assert table.run("wait 155000").device.sleeping


@pytest.mark.parametrize("there", ["", "2 choose Dice\n"], ids=["at Home", "in a game"])
def test_a_peer_wakes_a_sleeper_and_two_dark_devices_both_sleep(there):
    table = on_cells(HALF, 2).run("wait 121000")
    assert table.device.sleeping
    table.run(f"2 press b\n{there}cable plug\nwait 1500")
    assert table.device.app.game == "snubbar"
    carried = table.run("wait 125000").world.cable.carried_bytes
    assert table.run("wait 5000").world.cable.carried_bytes == carried
    assert [device.sleeping for device in table.devices] == [True, True]
