"""The script language, and the player that carries it out."""

import pytest

from snubbe_sim.player import TranslatingPlayer
from snubbe_sim.script import BadScript, StepFailed, devices_needed, parse
from tests.playing import Table


def steps(script):
    return [(step.number, step.device, step.verb, step.argument) for step in parse(script)]


def test_comments_blank_lines_case_and_line_ends_do_not_matter():
    script = "\ufeff# intro\r\n\r\n  PRESS\tA  b #1 of 2\r2 expect Zed #7 # his number\n2 # nothing"
    assert steps(script) == [(3, 0, "press", "A b"), (4, 1, "expect", "Zed #7")]


@pytest.mark.parametrize(
    ("script", "count"), [("1 press a", 1), ("2 press a", 2), ("cable plug", 2), ("", 1)]
)
def test_a_script_says_how_many_devices_it_needs(script, count):
    assert devices_needed(parse(script)) == count


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "there is no step 'jump'"),
        ("3 press a", "there is no step '3'"),
        ("press", "should be 'press BUTTON ...'"),
        ("press a x", "'x' is not one of up, down"),
        ("hold b", "should be 'hold BUTTON MS'"),
        ("hold b 1.5", "'1.5' is not a whole number"),
        ("wait -1", "'-1' is not a whole number"),
        ("wait ٣", "is not a whole number"),
        ("mash 99999999999999999999", "is not a whole number from 0 to 10000000"),
        ("expect # what?", "expect needs some text"),
        ("text now", "should be 'text'"),
        ("power", "'power off' or 'power on'"),
        ("cable noise 101%", "not a percentage"),
        ("cable noise 1.2.3", "not a percentage"),
        ("cable pull", "'cable unplug'"),
        ("load chess x.json", "'chess' is not one of dice"),
        ("language de", "'de' is not one of en"),
    ],
)
def test_a_bad_line_is_named_before_anything_runs(line, cause):
    table = Table()
    with pytest.raises(BadScript, match=r"^line 2: ") as raised:
        table.run(f"press down\n{line}")
    assert cause in str(raised.value)
    assert table.device.canvas.selection() == "Dice"


def test_the_second_device_must_be_there():
    with pytest.raises(BadScript, match="line 1: '2 text' needs two devices"):
        Table().run("2 text")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expect Victory", "'Victory' did not appear"),
        ("absent Dice", "'Dice' is on the screen"),
        ("choose Chess", "there is no entry 'Chess'"),
        ("type abc", "there is no keyboard"),
    ],
)
def test_a_failed_step_gives_its_line_and_the_screen(line, cause):
    with pytest.raises(StepFailed) as raised:
        Table().run(f"wait 1\n{line}")
    assert str(raised.value).startswith(f"line 2: {line}\n{cause}\nDice\nGoblin Quest\n")


def test_choose_takes_a_whole_entry_before_a_part_and_scrolls_to_it():
    table = Table().run("point wars")
    assert table.device.canvas.selection() == "Goblin Wars"
    table.run("choose Settings\npoint Version")
    assert table.device.canvas.selection() == "Version"


def test_english_finds_a_translated_entry_only_for_the_translating_player():
    table = Table(language="sv")
    assert not table.player.sees("Settings")
    TranslatingPlayer(table.world, table.device).choose("Settings")
    assert table.player.sees("Inställningar")
    assert not table.player.sees("Goblin Quest")


def test_mash_replays_from_its_seed_and_fails_on_a_crash(monkeypatch):
    def mashed(seed):
        table = Table(seed=seed).run("mash 60")
        return table.player.presses, table.world.now_us, table.device.panel.picture()

    assert mashed(1) == mashed(1) != mashed(2)
    assert mashed(1)[0] == 61  # and one for the language
    table = Table()
    monkeypatch.setattr("snubbe.ui.menu.Menu.move", None)
    with pytest.raises(StepFailed, match=r"(?s)the firmware crashed:.*TypeError"):
        table.run("mash 60")


def test_cable_steps_set_its_faults_and_mend_clears_them():
    table = Table(2)
    cable = table.world.cable
    table.run("cable noise 1,5%\ncable loss 20\ncable repeat 5%\ncable delay 30\ncable junk 9")
    table.run("cable cut 70\ncable loop")

    def faults():
        names = "noise loss duplicates delay_us junk_bytes cut_after_bytes looped_back"
        return [getattr(cable, name) for name in names.split()]

    assert faults() == [0.015, 0.2, 0.05, 30000, 9, 70, True]
    table.run("cable mend")
    assert not any(faults())


def test_a_cut_switches_the_device_off_in_its_next_save():
    table = Table().run("choose Settings\npoint Real dice\nfault cut 0\nwait 5000")
    assert table.device.app
    table.run("press a")
    assert table.device.app is None


def test_provoked_troubles_show_their_screens():
    table = Table().run("choose Settings\nchoose Real dice\nfault crash\npress up")
    table.run("expect Something broke\npress b\nfault damage settings\npower off\npower on")
    table.run("expect Damaged save\nfault room\nfault full\nfault full")
    assert table.device.files.statvfs("/")[3] == 0
    table.run("fault room")
    assert table.device.files.statvfs("/")[3] > 300


def test_language_keeps_the_other_settings():
    table = Table().run("choose Settings\nchoose Real dice\nlanguage sv\nexpect Tärningar")
    assert table.stored("settings")["real_dice"]
