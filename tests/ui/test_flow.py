"""Going back, resuming and real dice, by the buttons."""

import pytest

from snubbe.store.log import Reader
from snubbe.store.records import Store
from snubbe.ui.dialogs import notice
from snubbe_sim.flash import Flash
from snubbe_sim.script import StepFailed
from tests.ui.scoring import REAL_DICE, ROLL, faces, scoring, start
from tests.ui.toy_game import play


@pytest.fixture
def table(monkeypatch):
    return start(monkeypatch)


def test_b_reopens_the_last_question_at_its_answer_and_keeps_the_dice(table):
    first = faces(table.run("choose Roll\npress up up a\nexpect bonus 2"))
    table.run("press b\nexpect Bonus +2\npress down a\nexpect bonus 1")
    assert faces(table) == first


def test_b_on_the_first_question_leaves_the_game(table):
    table.run("press b\nexpect Goblin Quest")


def test_each_action_has_new_dice(table):
    assert faces(table.run(ROLL)) != faces(table.run("press a\n" + ROLL))


def test_holding_b_goes_home_and_costs_no_answer(table):
    shown = table.run(ROLL).text()
    table.run("hold b 1000\nexpect Goblin Quest\npower off\npower on\nchoose Dice")
    assert table.text() == shown


def test_switching_off_in_the_tumble_is_no_reroll(table):
    table.run("choose Roll\npress a\nabsent Rolled\npower off")
    copy = type(table)(flashes=[table.device.flash.copy()], seed=99)
    assert faces(copy.run("expect Rolled")) == faces(table.run("power on\nexpect Rolled"))


def test_any_press_skips_the_tumble_and_does_nothing_else(table):
    table.run("choose Roll\npress a\nabsent Rolled\npress b")
    assert "Rolled" in table.text()


def test_an_older_record_is_migrated(monkeypatch):
    def migrate(version, record):
        return {"score": record["points"] * 10 + version}

    old = Flash()
    Store(old.mount()).save("dice", 1, {"record": {"points": 4}})
    play(monkeypatch, scoring, version=2, migrate=migrate, flashes=[old]).run("expect Score 41.")


def test_real_dice_are_entered_one_by_one_and_survive_a_power_cut(table):
    table.run(REAL_DICE + "choose Roll\npress a\nexpect Throw die 1\npress up a")
    table.run("power off\npower on\nexpect Throw die 2\npress down a\nexpect Rolled")
    assert faces(table) == [501, 499]


def test_real_faces_are_offered_again_after_changing_a_choice(table):
    table.run(REAL_DICE + "choose Roll\npress a up a down a\nexpect Rolled")
    table.run("press b b b\nexpect Bonus\npress up a a a\nexpect bonus 1")
    assert faces(table) == [501, 499]


def test_a_rolled_action_stays_rolled_when_real_dice_are_switched_on(table):
    assert faces(table.run(ROLL)) == faces(table.run(REAL_DICE))


def test_b_walks_back_through_actions_that_continue(monkeypatch):
    async def steps(flow):
        flow.continues = "steps"
        await flow.ask(notice, f"Step {flow.record['step']}", "")
        flow.record["step"] += 1

    table = play(monkeypatch, steps, {"step": 0})
    table.run("press a a\nexpect Step 2\npress b\nexpect Step 1\npress b\nexpect Step 0")
    table.run("press a a\nhold b 1000\nchoose Dice\nexpect Step 2")


def test_a_commit_is_stored_at_once_and_b_cannot_take_it_back(monkeypatch):
    async def committing(flow):
        await flow.ask(notice, f"Count {flow.record['count']}", "")
        flow.record["count"] += 1
        assert flow.commit()
        await flow.ask(notice, "Committed", "")

    table = play(monkeypatch, committing, {"count": 0}).run("press a\nexpect Committed")
    assert table.record("dice") == {"count": 1}
    table.run("press b\nexpect Count 1")


def test_tapping_through_the_tumble_leaves_the_result_showing(table):
    table.run("choose Roll\ntap a 12")
    assert "Rolled" in table.text()
    assert table.record("dice")["score"] == 0
    table.run("wait 500\ntap a 1\nexpect Score")


def test_a_result_shows_its_keys_only_once_it_takes_a_press(table):
    def lit_in_the_badge_of_a():
        left, picture = table.device.canvas.badges[0], table.device.panel.picture()
        return sum(picture[page * 128 + left + x].bit_count() for page in (6, 7) for x in range(9))

    table.run("choose Roll\ntap a 4")
    assert lit_in_the_badge_of_a() == 3
    table.run("wait 500")
    assert lit_in_the_badge_of_a() > 40


@pytest.mark.parametrize("seed", range(12))
def test_slow_flash_writes_let_no_tap_through(monkeypatch, seed):
    table = start(monkeypatch, seed=seed).run("choose Roll")
    stall = table.device.flash.on_busy
    table.device.flash.on_busy = lambda busy_ms: stall(busy_ms + 40 * seed * (busy_ms > 10))
    assert "Rolled" in table.run("tap a 15").text()


def test_of_two_rolls_in_a_row_the_first_lands_before_the_second_is_thrown(monkeypatch):
    async def twice(flow):
        await flow.ask(notice, "Ready", "")
        for title in ("First", "Second"):
            await flow.roll(lambda dice: dice.roll(6), title)
        await flow.ask(notice, "Rolled", "")

    play(monkeypatch, twice).run("press a\nwait 100\nexpect First\nexpect Second\nexpect Rolled")


def test_a_real_d100_is_entered_as_tens_and_units(monkeypatch):
    async def percentile(flow):
        await flow.ask(notice, "Ready", "")
        await flow.ask(notice, "Rolled", f"[{await flow.roll(lambda dice: dice.roll(100))}]")

    table = play(monkeypatch, percentile).run(REAL_DICE)
    table.run("press a\nexpect Tens\npress up up a\nexpect Units\npress down a\nexpect [79]")
    table.run("press b\nexpect 70\npress up up up a up a\nexpect [100]")


def test_going_back_among_a_hundred_real_dice_runs_the_rule_once(monkeypatch):
    runs = []

    def rule(dice):
        runs.append(1)
        return sum(dice.roll(6) for _ in range(100))

    async def hundred(flow):
        await flow.ask(notice, "Ready", "")
        await flow.ask(notice, "Rolled", str(await flow.roll(rule)))

    table = play(monkeypatch, hundred).run(REAL_DICE + "press" + " a" * 101 + "\nexpect 300")
    for steps in (
        "power off\npower on\nexpect 300",
        "press b\nexpect die 100",
        "press b\nexpect die 99",
    ):
        runs.clear()
        table.run(steps)
        assert len(runs) == 1
    table.run("press up a a\nexpect 301")


def short_of_memory(monkeypatch, times):
    """A game whose second screen finds no room, so many times in a row."""
    tries = []

    async def action(flow):
        flow.record["gold"] += 1
        await flow.ask(notice, "First", "")
        (face,) = await flow.roll(lambda dice: [dice.roll(1000)])
        tries.append(face)
        if len(tries) <= times:
            raise MemoryError
        await flow.ask(notice, "Second", f"gold {flow.record['gold']}")

    return play(monkeypatch, action, {"gold": 0}), tries


def test_an_action_that_runs_out_of_memory_goes_on_with_the_same_dice(monkeypatch):
    table, tries = short_of_memory(monkeypatch, 1)
    table.run("press a\nexpect Second\nexpect gold 1")
    assert tries == [tries[0]] * 2


def test_a_log_that_runs_out_of_memory_is_opened_again(monkeypatch):
    async def action(flow):
        await flow.ask(notice, "First", "")
        flow.show_log()

    def read(*_):
        monkeypatch.setattr(Reader, "read", real_read)
        raise MemoryError

    real_read = Reader.read
    monkeypatch.setattr(Reader, "read", read)
    play(monkeypatch, action, {}).run("press a\nexpect There is none yet\npress b\nexpect First")
    assert Reader.read is real_read


def test_running_out_of_memory_twice_for_one_press_is_a_crash(monkeypatch):
    table, tries = short_of_memory(monkeypatch, 99)
    with pytest.raises(StepFailed, match="MemoryError"):
        table.run("press a\nexpect Second")
    assert len(tries) == 2
