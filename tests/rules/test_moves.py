import itertools

import pytest

from snubbe.rules.dice import GivenDice
from snubbe.rules.move_table import all_moves, move_named
from snubbe.rules.moves import AT_NIGHT, LONG, PLAIN, Roll, band_odds

THROWS = list(itertools.product(range(1, 7), repeat=2))


@pytest.mark.parametrize("modifier", range(-8, 10))
def test_bands_and_their_odds_agree_with_counting(modifier):
    totals = [first + second + modifier for first, second in THROWS]
    bands = ["6-" if total <= 6 else "7-9" if total <= 9 else "10+" for total in totals]
    assert [Roll(PLAIN, GivenDice(list(faces)), modifier).band for faces in THROWS] == bands
    assert band_odds(modifier) == (bands.count("6-"), bands.count("7-9"), bands.count("10+"))


def test_the_stats_that_each_move_rolls():
    four = "brutal nimble clever ardent"
    assert {move.key: " ".join(move.stats) for move in all_moves()} == {
        "live": "steadfast",
        "carouse": "",
        "hire": "clever ardent",
        "lead": "nimble",
        "order": four,
        "loot": "",
        "bandage": "steadfast",
        "level": "",
        "cook": "clever",
        "train": four,
        "forage": "nimble clever",
        "inspire": "ardent",
        "sharpen": "brutal",
        "fit": "brutal",
        "interlude": "",
    }


def test_which_moves_belong_to_the_night():
    long_moves = ["cook", "train", "forage", "inspire", "sharpen", "fit", "interlude"]
    assert [move.key for move in all_moves() if move.when == LONG] == long_moves
    assert [move.key for move in all_moves() if move.when == AT_NIGHT] == ["bandage", "level"]


def test_loot_refuses_a_modifier():
    with pytest.raises(ValueError, match="no modifier"):
        Roll(move_named("loot"), GivenDice([3, 4]), 1)
