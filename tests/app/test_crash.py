import pytest

from snubbe.app.crash import LOG_BYTES, LOG_PATH
from snubbe.ui.dialogs import notice
from tests.ui.toy_game import play


async def fragile(flow):
    await flow.ask(notice, "Fine so far", "")
    raise ZeroDivisionError("on purpose")


def crash(table):
    table.player.press("a")
    assert "ZeroDivisionError" in table.device.crashes.pop()
    return table.run("expect Something broke")


def read_log(table):
    with table.device.flash.copy().mount().open(LOG_PATH, "rb") as file:
        return file.read().decode()


def test_a_crash_is_shown_and_logged_and_leads_home(monkeypatch):
    table = crash(play(monkeypatch, fragile))
    assert "ZeroDivisionError: on purpose" in read_log(table)
    table.run("press a\nchoose Go home\nchoose Dice\nexpect Fine so far")


def test_switching_off_at_the_crash_screen_leads_home(monkeypatch):
    crash(play(monkeypatch, fragile)).run("power off\npower on\nexpect Goblin Quest")


def test_the_log_is_bounded_and_keeps_the_newest(monkeypatch):
    table = play(monkeypatch, fragile)
    for _ in range(8):
        crash(table).run("press b\nchoose Dice")
    assert LOG_BYTES / 2 < len(read_log(table)) <= LOG_BYTES
    assert read_log(table).endswith("on purpose\n")


def test_ctrl_c_is_never_caught(monkeypatch):
    async def interrupted(flow):
        await flow.ask(notice, "Waiting", "")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play(monkeypatch, interrupted).run("press a")


def test_a_crash_screen_that_crashes_too_stops_the_firmware(monkeypatch):
    table = play(monkeypatch, fragile)
    monkeypatch.setattr(table.device.canvas, "foot", None)
    with pytest.raises(TypeError):
        table.player.press("a")
