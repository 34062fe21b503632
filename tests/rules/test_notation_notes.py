"""The notes on forms of notation that rollers read in different ways."""

import pytest

from snubbe.library import note_on
from snubbe.rules.notation import parse


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("2d6ro<2", ["strict"]),
        ("3d6!>4", ["after explosion", "count", "strict"]),
        ("d6r1", ["reroll"]),
        ("8k6", ["roll and keep"]),
        ("1d10x10", ["times"]),
        ("2d10>=10", ["count"]),
        ("3d6>=12+1", ["count"]),
        ("d20+d4>=3", ["test"]),
        ("{d6,d8}>=5", ["test"]),
        ("4d6d1!", ["order"]),
        ("3d10k1d1", ["order"]),
        ("2d10/d4", ["division"]),
        ("d6/2*3", ["division"]),
        ("d%", ["percent"]),
    ],
)
def test_a_form_on_which_rollers_disagree_has_a_note(text, causes):
    assert sorted(parse(text).notes) == causes


@pytest.mark.parametrize(
    ("text", "quoted", "other_meaning"),
    [
        ("1D66", "1D66 has", "write d66"),
        ("+d20", "+d20 is", "2d20kh1"),
        ("-d20", "-d20 takes", "2d20kl1"),
        ("5d8>=6", "5d8>=6 counts", "(5d8)>=6"),
        ("d12+d4>=3", ">=3 tests", "(d4>=3)"),
        ("4d8!>=7", "4d8!>=7 only", "4d8e>=7"),
        ("3+2d8r2", "2d8r2 rolls", "2d8ro2"),
        ("2d8ro<3", "2d8ro<3 leaves", "2d8ro<=3"),
        ("2d8x4", "2d8x4 multiplies", "2d8e4"),
        ("5d8d2!+1", "5d8d2! modifiers", "order"),
        ("d8/3*2 # a", "d8/3*2 each", "last"),
    ],
)
def test_a_note_quotes_the_players_own_roll(text, quoted, other_meaning):
    note = note_on(parse(text))
    assert (quoted in note, other_meaning in note) == (True, True), note


@pytest.mark.parametrize(
    "text",
    "2k6 8К6 8k1 4d6kh3+2 6d6>=5 d20>=9 d20+5>=15 3d6<=12 d6rr1 d6ro<=2 3d6e>=5 d4x10 d10×10 "  # noqa: SIM905
    "d10x1d10 (2d6+3)/2 4d10>=8f1 5d6dl1dh1 5d6!kh2".split(),
)
def test_a_form_on_which_they_agree_has_none(text):
    assert parse(text).notes == {}
