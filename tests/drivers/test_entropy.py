from snubbe.ui.dialogs import notice
from tests.playing import Table
from tests.ui.toy_game import play


async def show_noise(flow):
    await flow.ask(notice, "Noise", flow.random_bytes(6).hex())


def test_a_chip_with_no_noise_still_differs_at_every_boot(monkeypatch):
    table = play(monkeypatch, show_noise)
    table.device.urandom = bytes
    assert len({table.run("power off\npower on\nexpect Noise").text() for _ in range(6)}) == 6


def test_identical_devices_differ_by_the_timing_of_a_press(monkeypatch):
    play(monkeypatch, show_noise)
    assert Table().run("choose Dice").text() == Table().run("choose Dice").text()
    assert Table().run("choose Dice").text() != Table().run("wait 1\nchoose Dice").text()


def test_a_device_keeps_its_id():
    table = Table()
    first = table.stored("identity")["id"]
    assert table.run("power off\npower on").stored("identity")["id"] == first
    assert Table(seed=1).stored("identity")["id"] != first
