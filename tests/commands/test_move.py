import json

import pytest

from snubbe_tools.cli import main

# The picks at 10+ and at 7-9, and the roller's XP at 6-.
OUTCOMES = {
    "live": ([], [], 1),
    "carouse": ([3, 1], [1, 2], 2),
    "hire": ([], [], 1),
    "lead": ([], [1], 1),
    "order": ([], [], 1),
    "loot": ([3], [1], 0),
    "bandage": ([], [1], 1),
    "cook": ([], [1], 1),
    "train": ([], [], 1),
    "forage": ([], [1], 1),
    "inspire": ([], [1], 1),
    "sharpen": ([4], [2], 1),
    "fit": ([4], [2], 1),
}


@pytest.fixture
def move(capsys):
    def run(arguments):
        assert main(["move", *arguments.split()]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in arguments else out

    return run


@pytest.mark.parametrize("key", OUTCOMES)
def test_each_band_of_each_move(move, key):
    strong, weak, xp = OUTCOMES[key]
    for dice, expected in (
        ([4, 6], {"total": 10, "band": "10+", "picks": strong, "xp": 0}),
        ([3, 4], {"total": 7, "band": "7-9", "picks": weak, "xp": 0}),
        ([5, 1], {"total": 6, "band": "6-", "picks": [], "xp": xp}),
    ):
        assert move(f"{key} --dice {dice[0]},{dice[1]} --json") == expected | {"dice": dice}


@pytest.mark.parametrize("key", ["level", "interlude"])
def test_a_move_without_a_roll(move, key):
    assert move(key + " --json") == {"total": None, "band": None, "picks": [], "xp": 0, "dice": []}
    assert "XP" in move(key)


def test_people_get_the_sum_and_the_devices_words(move):
    assert move("cook --dice 5,4 --modifier -1").splitlines() == [
        "Cook! 5 + 4 - 1 = 8 (7-9)",
        "Pick 1:",
        "  Edible, just",
        "  Reroll +2 (1 Supply)",
        "  Half get no relief, the rest feast",
    ]
    assert "Pick 2 troubles:" in move("carouse --dice 3,4 --modifier 1")
    assert move("lead --dice 1,1").endswith("The game master says what happens.\n+1 XP.\n")


def test_a_seed_fixes_the_dice(move):
    rolls = [move(f"lead --seed {seed % 10}") for seed in range(20)]
    assert rolls[:10] == rolls[10:]
    assert len(set(rolls)) > 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "no move 'dance'"),
        ("loot --modifier 1", "loot takes no modifier"),
        ("cook --dice 3", "too few"),
        ("cook --dice 3,4,5", "too many"),
        ("cook --dice 3,7", "cannot show 7"),
        ("cook --modifier x", "--modifier"),
        ("cook --modifier 1000", "--modifier"),
        ("level --dice 3,4", "level has no roll"),
        ("interlude --modifier 1", "interlude has no roll"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert main(["move", *arguments.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error
