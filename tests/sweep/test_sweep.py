"""The quick sweep of every script, and proof that the sweep notices what it is there for."""

import itertools

import pytest

from snubbe.runner import keeping
from snubbe.runner.flow import Flow
from snubbe.runner.keeping import Keeping
from snubbe.store import log, records
from snubbe.store.in_place import RawFlash
from snubbe.ui.dialogs import notice
from tests.playing import SCRIPTS
from tests.release1.test_stored import flash_of
from tests.rigs.sweep.__main__ import main
from tests.rigs.sweep.checks import SweepFailure, sweep
from tests.store import toy_game
from tests.ui.scoring import REDO, UNDO, changes, scoring
from tests.ui.toy_game import install

TOY_SCRIPT = """
choose Dice
choose Roll
press right a
expect Result
press a
choose Undo
hold b 1000
"""


@pytest.mark.parametrize("name", sorted(path.stem for path in SCRIPTS.glob("*.txt")))
def test_a_script_survives_power_cuts(name):
    tally = sweep((SCRIPTS / f"{name}.txt").read_text("utf-8"), most=12)
    assert tally.cuts
    assert tally.resumed


def test_the_whole_sweep_boots_after_every_tear_of_every_operation(monkeypatch):
    toy_game.install(monkeypatch)
    tally = sweep(TOY_SCRIPT)
    assert tally.operations > tally.saves >= 8
    assert tally.boots > tally.cuts == 4 * tally.operations


@pytest.mark.parametrize("fault", ["damage dice", "full", "cut 1"])
def test_a_script_may_meddle_with_the_flash(monkeypatch, fault):
    toy_game.install(monkeypatch)
    script = (
        f"choose Dice\nfault {fault}\npress a\npower off\npower on\nfault room\npress a\nmash 20"
    )
    assert sweep(script, most=30).saves > 8


def test_the_log_and_redo_survive_every_cut(monkeypatch):
    install(monkeypatch, scoring, {"score": 0, "view": 0}, changes=changes)
    monkeypatch.setattr(log, "ENTRIES_A_FILE", 6)
    monkeypatch.setattr(keeping, "_LOG_DUE", 4)
    script = "choose Dice\n" + "choose Add\nwait 2000\n" * 5 + UNDO * 2 + REDO + "choose Add\n" * 4
    tally = sweep(script + "wait 3000")
    assert (tally.upgrades > 10, tally.rewritings > 1) == (True, True)


def test_it_notices_a_log_that_loses_an_entry(monkeypatch):
    install(monkeypatch, scoring, {"score": 0, "view": 0})
    appending = log.appending
    monkeypatch.setattr(keeping, "_LOG_DUE", 4)
    monkeypatch.setattr(log, "appending", lambda files, name, its: appending(files, name, its[1:]))
    with pytest.raises(SweepFailure, match="the log of dice is not what was written"):
        sweep("choose Dice\n" + "choose Add\nwait 2000\n" * 6)


def test_it_notices_an_upgrade_that_takes_back_a_result(monkeypatch):
    toy_game.install(monkeypatch)
    monkeypatch.setattr(Keeping, "note_shown", lambda *_: None)
    with pytest.raises(SweepFailure, match="after an upgrade, the record was"):
        sweep("choose Dice\nchoose Roll\npress a\nexpect Result", most=5)


def test_it_notices_a_save_that_is_not_atomic(monkeypatch):
    def mark_first(flash, blocks, start, data):
        return program(flash, blocks, start, b"\0" + data[1:])

    program = RawFlash.program
    monkeypatch.setattr(RawFlash, "program", mark_first)
    with pytest.raises(SweepFailure, match=r"cut while programming .* is reported as recovered"):
        sweep("choose Settings\nchoose Real dice")


def test_it_notices_a_save_that_never_reaches_the_flash(monkeypatch):
    real_save = records.Store.save
    monkeypatch.setattr(
        records.Store,
        "save",
        lambda store, name, *rest: name == "settings" or real_save(store, name, *rest),
    )
    with pytest.raises(SweepFailure, match="neither the old nor the new"):
        sweep("choose Settings")


def test_it_notices_an_answer_that_is_not_saved(monkeypatch):
    toy_game.install(monkeypatch)
    monkeypatch.setattr(Flow, "_save", lambda flow: True)
    with pytest.raises(SweepFailure, match="it was at dice's number, and came back to dice's pick"):
        sweep(TOY_SCRIPT)


def test_it_notices_an_action_that_depends_on_something_unsaved(monkeypatch):
    outside = itertools.count()

    async def action(flow):
        await flow.ask(notice, "Count", str(next(outside)))

    toy_game.install(monkeypatch, action=action)
    with pytest.raises(SweepFailure, match=r"dice's notice was given \[\['Count', '0'\]"):
        sweep("choose Dice")


def test_the_command_reports_each_script_and_fails_if_one_does(tmp_path, capsys):
    (tmp_path / "good.txt").write_text("choose Settings")
    assert main([str(tmp_path)]) == 0
    assert "1 scripts" in capsys.readouterr().out
    (tmp_path / "bad.txt").write_text("choose Nothing")
    assert main([str(tmp_path)]) == 1
    assert "bad.txt: FAILED at line 1" in capsys.readouterr().out


@pytest.mark.parametrize("game", ["dice", "wars"])
def test_saves_of_release_1_migrate_whenever_the_power_goes(game):
    tally = sweep("press a\nwait 3000\nmash 6\nwait 3000", most=40, flashes=[flash_of(game)])
    assert tally.rewritings >= 3
