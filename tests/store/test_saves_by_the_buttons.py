"""What a player meets: resuming, no reroll, and each kind of trouble with a save."""

import pytest

from snubbe.ui.menu import pick
from snubbe_sim.flash_chip import ALL, NOTHING
from tests.playing import Table
from tests.store import toy_game
from tests.store.slots import entries, names, read, write

ROLL = "choose Roll\npress a\nexpect Result\n"
RESTART = "power off\npower on\n"


@pytest.fixture
def table(monkeypatch):
    toy_game.install(monkeypatch)
    return Table().run("choose Dice\nexpect Score 0")


def switched_off(table):
    """The files, to be meddled with."""
    table.run("power off")
    return table.device.flash.mount()


def test_after_power_on_the_player_is_at_the_same_open_choice(table):
    for steps in ("choose Roll", "press right right a\nexpect Result", "press a"):
        shown = table.run(steps).text()
        assert table.run(RESTART).text() == shown
    assert "Score 0" not in shown


def test_a_game_that_was_left_stays_left_and_keeps_its_open_choice(table):
    table.run("choose Roll\nhold b 1000\n" + RESTART + "expect Settings\nchoose Dice\nexpect Bonus")


def test_a_setting_is_saved_without_asking(table):
    table.run("press b\nchoose Settings\nchoose Real dice\n" + RESTART + "choose Settings")
    assert "Real dice  on" in table.text()


def test_moving_a_cursor_and_waiting_write_nothing(table):
    for steps in ("", "choose Roll", "hold b 1000", "choose Settings"):
        before = table.run(steps + "\nwait 3000").device.flash.operations
        table.run("press down down up\nhold down 1500\nwait 60000\npress up")
        assert table.device.flash.operations == before
        table.run("point Roll" if not steps else "")


def test_no_result_is_shown_before_its_roll_is_on_the_flash(table):
    table.run("choose Roll")
    device, cuts = table.device, []
    device.flash.on_operation = lambda operation: cuts.extend(
        (device.flash.after_cut(operation, tear), device.text()) for tear in (NOTHING, ALL)
    )
    result = table.run("press a\nexpect Result").text()
    unseen = [flash for flash, shown in cuts if "Result" not in shown]
    for flash, _ in cuts[len(unseen) - 1 :]:
        assert Table(flashes=[flash], seed=1).text() == result
    assert unseen


@pytest.mark.parametrize("delay_ms", [0, 100, 300, 2000])
def test_switching_off_is_no_reroll(table, delay_ms):
    table.run("choose Roll")
    undisturbed = Table(flashes=[table.device.flash.copy()], seed=5)
    interrupted = Table(flashes=[table.device.flash.copy()], seed=5)
    result = undisturbed.run("press a\nexpect Result").text()
    assert interrupted.run(f"press a\nwait {delay_ms}\n" + RESTART).text() == result


def test_going_back_and_switching_off_is_no_reroll_either(table):
    result = table.run(ROLL).text()
    assert table.run("press b\n" + RESTART + "press b\n" + RESTART + ROLL).text() == result
    table.run("press a\nchoose Undo\npress a\n" + RESTART + "expect Score 0")
    assert table.run(ROLL).text() == result


def test_a_damaged_save_falls_back_says_so_once_and_is_kept_aside(table):
    result = table.run(ROLL).text()
    table.run("press a")
    files = switched_off(table)
    path = "/saves/dice.now"
    damaged = b"scorn".join(read(files, path).rsplit(b"score", 1))
    write(files, path, damaged)
    table.run("power on\nexpect Damaged save\nexpect last good save\npress a")
    assert table.text() == result
    assert read(table.device.files, "/saves/dice.before.damaged") == damaged
    assert table.run(RESTART).text() == result


@pytest.mark.parametrize("name", ["dice", "identity", "settings", "place"])
@pytest.mark.parametrize("damaged_slots", [1, 2])
def test_the_notice_of_damage_stays_until_a_press(table, name, damaged_slots):
    table.run(ROLL + "hold b 1000\nchoose Settings\nchoose Real dice\npress b\nchoose Dice")
    files = switched_off(table)
    path = f"/saves/{name}.now"
    sound = read(files, path).rstrip(b"\xff")
    write(files, path, sound[:-1] if damaged_slots == 1 else b"spoilt")
    for _ in range(3):
        if "Svenska" in table.run(RESTART).text():
            table.run("choose English")
        table.run("expect Damaged save\nwait 500")
    table.run("press b\n" + RESTART + "wait 500\nabsent Damaged save")


@pytest.mark.parametrize("between", ["", RESTART])
def test_what_would_not_fit_is_refused_as_it_is_added_and_play_is_still_saved(monkeypatch, between):
    async def action(flow):
        record = flow.record
        effects = record.setdefault("effects", [])
        if await flow.ask(pick, f"{len(effects)} at {record['score']}.", ["Add", "Play"], start=0):
            record["score"] += 1
        else:
            effects += [{"note": "x" * 90}] * 20

    toy_game.install(monkeypatch, action=action)
    table = Table().run("choose Dice\n" + ("press a\n" + between) * 12)
    table.run("press a\nexpect No room\npress a\nexpect 240 at 0.")
    table.run("choose Play\nchoose Play\n" + RESTART + "expect 240 at 2.")


def test_leaving_a_game_stops_the_rewriting_of_its_save_and_loses_nothing(monkeypatch):
    async def action(flow):
        record = flow.record
        await flow.ask(pick, f"Score {record['score']}.", ["Add"])
        record["score"] += 1
        record["padding"] = ["x" * 900] * 24

    toy_game.install(monkeypatch, action=action)
    table = Table().run("choose Dice")
    saves, score = table.device.app.saves, 0
    while not saves.has_chore(False):
        score += 1
        table.run("press a")
    saves.work()
    saves.work()
    table.run("hold b 1000\nwait 5000")
    assert "dice.next" in names(table.device.flash.copy().mount())
    table.run(f"choose Dice\nexpect Score {score}.\nwait 5000")
    assert "dice.next" not in names(table.device.flash.copy().mount())
    table.run(RESTART + f"expect Score {score}.")


def test_large_undo_steps_make_way_for_the_heaps_sake(monkeypatch):
    async def action(flow):
        await toy_game.action(flow)
        flow.record["padding"] = str(flow.record["score"] % 10) * 7000 + str(flow.record["score"])

    toy_game.install(monkeypatch, action=action)
    table = Table().run("choose Dice\n" + (ROLL + "press a\n") * 7)
    assert len(table.stored("dice")["undo"]) == 3
    shown = table.text()
    assert table.run(RESTART).text() == shown


def test_no_press_erases_and_a_save_after_long_play_costs_what_an_early_one_did(table):
    flash, app, costs, erased_at = table.device.flash, table.device.app, [], []

    def note(operation):
        if operation[2] is None:
            erased_at.append(app.ui.now - app.ui.active_at)

    flash.on_operation = note
    for _ in range(4):
        before = flash.operations
        table.run((ROLL + "press a\nwait 2000\n") * 60)
        costs.append(flash.operations - before)
    assert min(erased_at) >= 1500
    assert costs[3] <= 1.15 * costs[1]


def test_with_both_slots_damaged_only_that_game_starts_afresh(table):
    table.run(ROLL + "press a")
    files = switched_off(table)
    write(files, "/saves/dice.now", b"junk")
    write(files, "/saves/dice.before", b"junk")
    table.run("power on\nexpect Damaged save\nexpect afresh\npress a\nexpect Score 0\n" + ROLL)
    assert {"dice.now.damaged", "dice.before.damaged"} <= set(names(table.device.files))


@pytest.mark.parametrize("name", ["settings", "place", "identity"])
def test_damage_to_the_devices_own_records_is_said_and_play_goes_on(table, name):
    files = switched_off(table)
    for ending in ("now", "before"):
        write(files, f"/saves/{name}.{ending}", b"junk")
    table.run("power on")
    if name == "settings":
        table.run("choose English")
    table.run("expect Damaged save\npress a")
    table.run(("choose Dice\n" if name == "place" else "") + ROLL)


def test_a_save_from_a_newer_firmware_is_left_untouched_with_a_message(table):
    newer = entries(b"[2,99]", b'[{"record":{"from":"the future"}}]', b"{}")
    files = switched_off(table)
    write(files, "/saves/dice.now", newer)
    table.run("power on\nexpect Newer save")
    for _ in range(2):
        table.run("press a\nexpect Settings\nchoose Dice\nexpect Newer save")
    assert read(table.device.files, "/saves/dice.now") == newer


def test_newer_settings_are_left_untouched_too(table):
    newer = entries(b"[2,99]", b'[{"language":"fi"}]', b"{}")
    write(switched_off(table), "/saves/settings.now", newer)
    table.run("power on\nchoose English\nexpect Newer save\npress a\n" + ROLL)
    assert read(table.device.files, "/saves/settings.now") == newer


def test_a_full_disk_is_one_message_and_play_goes_on_and_is_saved_when_there_is_room(table):
    table.run("fault full")
    table.run("choose Roll\npress a\nexpect Storage is full\npress a\nexpect Result\npress a")
    table.run(ROLL + "press a")
    assert table.record("dice")["score"] == 0
    table.run("fault room")
    result = table.run(ROLL).text()
    assert table.run(RESTART).text() == result
    assert table.record("dice")["score"] > 0


def test_a_disk_that_fills_up_a_second_time_is_said_again(table):
    for _ in range(2):
        table.run("fault full")
        table.run("choose Roll\npress a\nexpect Storage is full\npress a\nexpect Result")
        table.run("fault room")
        table.run("press a\n" + ROLL + "press a")


def test_a_flash_with_saves_that_will_not_mount_is_formatted_only_when_the_player_says_so(table):
    before = table.run(ROLL + "fault unreadable").device.flash.image()
    table.run("power on\nchoose English\nexpect nothing has been erased\npress a\nchoose Leave it")
    table.run("hold b 1000\nwait 5000\n" + RESTART + "choose English\nexpect Unreadable storage")
    assert table.device.flash.image() == before
    table.run("press a\nchoose Erase it all\npower on\nchoose English\nchoose Dice\nexpect Score 0")


def press_through(table, *keys):
    """Not by script, since a script stops at a crash."""
    table.player.press(*keys)
    table.device.crashes.clear()


def test_a_save_that_crashes_its_game_is_no_crash_loop_and_can_be_set_aside(monkeypatch):
    toy_game.install(monkeypatch)
    table = Table(records={"dice": {"no score": True}})
    press_through(table, "a")
    table.run("expect Something broke\n" + RESTART + "expect Settings")
    press_through(table, "a")
    table.run("expect Something broke")
    while table.player.sees("Something broke"):
        table.run("press a")
    table.run("choose Set its save aside\npress a\nchoose Dice\nexpect Score 0")
    kept = [name for name in names(table.device.files) if name.endswith(".aside")]
    assert b"no score" in read(table.device.files, "/saves/" + kept[0])


def test_an_answer_that_crashes_its_game_is_not_replayed(monkeypatch):
    async def action(flow):
        await toy_game.action(flow)
        raise ZeroDivisionError

    toy_game.install(monkeypatch, action=action)
    table = Table().run("choose Dice\n" + ROLL)
    shown = table.text().split()[1]
    press_through(table, "a")
    table.run("expect Something broke\n" + RESTART + f"choose Dice\nexpect Score {shown}")
