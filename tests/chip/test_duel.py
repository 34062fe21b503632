"""Two emulated Picos on one cable, with flash writes that stop the core and lose bytes."""

import json

import pytest

from snubbe.games.snubbar.game import migrate
from tests.chip.driving import ENGLISH, new_pico, stored
from tests.playing import SCRIPTS
from tests.rigs.chip.images import image, packed, save_files
from tests.rigs.chip.recording import record
from tests.rigs.chip.replay import Replay

pytestmark = pytest.mark.chip

DUEL = """
cable plug
expect to win
2 press right up up up right a
expect Opposed roll
press a
2 press a
expect wins!
2 expect wins!
"""
# Both ask for it. One that is called may first offer a duel, if it is the quicker, and the dice
# follow from how many offers were made.
TEAM_FIGHT_WITH_A_POWER_CUT = """
choose Snubbe
press left right
choose Teams by cable
2 choose Snubbe
2 press left right
2 choose Teams by cable
cable plug
2 expect Your team
press a a a a
2 press a a a a
2 choose Mark
press a
choose Bob
expect Mark wins!
2 expect Mark wins!
press a
2 press a
expect Bout 2
cable unplug
2 power off
2 power on
cable plug
2 expect Bout 2
"""


def score(pico):
    """Wins and losses against its only rival."""
    (rival,) = stored(pico, "snubbar")["record"]["rivals"]
    return [rival["wins"], rival["losses"]]


def test_an_image_against_a_packed_install_looks_as_in_the_simulator_and_has_one_winner(emulator):
    replay = Replay(emulator, record(DUEL, [ENGLISH, ENGLISH]), [image, packed])
    replay.run()
    assert sorted(map(score, replay.picos)) == [[0, 1], [1, 0]]


def test_a_team_fight_goes_on_after_a_power_cut(emulator):
    teams = [json.loads((SCRIPTS / f"link-{name}.json").read_bytes()) for name in ("three", "two")]
    saves = [{**ENGLISH, **save_files({"snubbar": {"record": migrate(1, team)}})} for team in teams]
    recorded = record(TEAM_FIGHT_WITH_A_POWER_CUT, saves)
    replay = Replay(emulator, recorded, [packed, image])
    replay.run()
    assert [score(pico) for pico in replay.picos] == [[0, 1], [1, 0]]


def test_twins_with_the_same_id_and_noise_tell_each_other_apart_and_duel(emulator):
    twins = [new_pico(emulator, slow_flash=True) for _ in range(2)]
    for pico in twins:
        pico.power_on()
    emulator.run(1500)
    assert stored(twins[0], "identity") == stored(twins[1], "identity")
    twins[0].plug(twins[1])
    emulator.run(500)
    # Being alike to the cycle, they have only the players' timing to go by.
    twins[0].tap("down")
    emulator.run(3000)
    for pico in twins:
        pico.tap("a")
        emulator.run(300)
    emulator.run(2000)
    assert sorted(map(score, twins)) == [[0, 1], [1, 0]]
    assert [pico.console for pico in twins] == [b"", b""]
