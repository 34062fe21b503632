"""Reading and rolling dice notation. Expected totals are worked by hand, or come from d20."""

import sys
import traceback
from unittest.mock import patch

import d20
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snubbe.rules.dice import Dice, GivenDice, SeededDice
from snubbe.rules.notation import NotationError, parse
from snubbe.rules.rolling import DROPPED, EXPLODED, REROLLED, Roll


def rolled(text, *faces):
    dice = GivenDice(list(faces))
    roll = Roll(parse(text), dice)
    assert dice.used == len(faces)
    return roll


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6kh2dl1", (4, 2, 2), 4),
        ("3d6dh1dl1", (6, 4, 6), 6),
        ("1d20+-5", (12,), 7),
        ("2d20kh1 + 5", (3, 17), 22),
    ],
)
def test_faults_that_other_rollers_have_had(text, faces, total):
    assert rolled(text, *faces).total == total


TOTALS = [
    ("d8", (7,), 7),
    ("d%", (100,), 100),
    ("4dF", (-1, 0, 1, 1), 1),
    ("7", (), 7),
    ("2+3*4", (), 14),
    ("(2+3)*4", (), 20),
    ("20-5-3", (), 12),
    ("7/2*2", (), 6),
    ("7/-2", (), -4),
    ("-1d6/2", (3,), -2),
    ("-(1d6/2)", (3,), -1),
    ("2*-+-d6", (3,), 6),
    ("-" * 197 + "1d6", (3,), -3),
    ("-(" * 8 + "d6" + ")" * 8, (3,), 3),
    ("+".join(["(1)"] * 50), (), 50),
    ("9" * 30 + "*d2", (2,), 2 * (10**30 - 1)),
    ("6÷d2×3−1", (2,), 8),
    ("3d6k", (2, 5, 3), 5),
    ("3d6k2", (2, 5, 3), 8),
    ("3d6kl", (2, 5, 3), 2),
    ("3d6dh", (2, 5, 3), 5),
    ("3d6dl2", (2, 5, 3), 5),
    ("2d6kh0", (2, 5), 0),
    ("2d6kh-1", (2, 5), 4),
    ("2d6!", (6, 2, 6, 1), 15),
    ("2d6kl1!", (6, 2), 2),
    ("2d6kh1!", (6, 6, 3), 9),
    ("2d6!kh1", (6, 2, 3), 6),
    ("2d6!kh3", (6, 2, 3), 11),
    ("dF!", (1, 1, -1), 1),
    ("d6!!", (6, 2), 8),
    ("d6min6!", (3,), 6),
    ("d6max5!", (6, 2), 7),
    ("2d6min6kh1!", (6, 1, 2), 8),
    ("d6r1", (1, 1, 4), 4),
    ("d6rr<3", (2, 1, 3), 3),
    ("d6r<=3", (3, 4), 4),
    ("d6r>5", (6, 5), 5),
    ("d6r>=5", (5, 4), 4),
    ("d6r=2", (2, 1), 1),
    ("d6ro1", (1, 1), 1),
    ("d6ro<7", (1, 2), 2),
    ("dFr-1", (-1, 0), 0),
    ("d6r1!", (1, 6, 1), 7),
    ("d6!r1", (6, 1, 6), 12),
    ("2d6dl1r1", (1, 4), 4),
    ("d6min2r1", (1,), 2),
    ("3d6min3max4", (1, 4, 6), 11),
    ("3d6mi3ma4", (1, 4, 6), 11),
    ("3d6>=5", (4, 5, 6), 2),
    ("3d6>5", (4, 5, 6), 1),
    ("3d6<=5", (4, 5, 6), 2),
    ("3d6<5", (4, 5, 6), 1),
    ("3d6=5", (4, 5, 6), 1),
    ("2d6!>=5", (6, 5, 5), 3),
    ("3d6kl2>=5+1", (4, 5, 6), 2),
    ("d6!+d20", (6, 2, 19), 27),
    ("2T6", (1, 6), 7),
    ("2К6", (1, 6), 7),
    ("2д6", (1, 6), 7),
    ("2k6k1", (1, 6), 6),
    ("2К", (1, 6), 7),
    ("2K+1", (1, 6), 8),
    (" 2 D 20\tK H 1 ", (3, 17), 17),
    ("100d1000", (1000,) * 100, 100_000),
    ("2d6!!kh1", (6, 3, 4), 10),
    ("4d6!!>=7", (6, 1, 6, 4, 2, 3), 2),
    ("2d6!!max7", (6, 6, 6, 1, 2), 14),
    ("d6!!r8", (6, 2, 3), 3),
    ("2d6!!e>=5kl1", (5, 6, 1, 2), 6),
    ("1d4r1r4", (4, 1, 3), 3),
    ("2d6ro1ro2", (1, 5, 2), 7),
    ("3d6e>=5", (5, 2, 1, 3), 11),
    ("d6e1e2", (2, 1, 6), 9),
    ("4d6d1", (6, 5, 3, 1), 14),
    ("T66", (3, 5), 35),
    ("d666+1", (1, 2, 3), 124),
    ("1d66", (60,), 60),
    ("1d10 x 10", (4,), 40),
    ("1d10x1d10", (4, 3), 12),
    ("3W20", (1, 20, 3), 24),
    ("4d10>=8f1", (8, 9, 1, 5), 1),
    ("3d10>=8f<3", (1, 2, 5), -2),
    ("3d10>=8f1f3", (1, 2, 3), -2),
    ("max(1d4!,1d6!)", (4, 2, 5), 6),
    ("2*min(d6, d8+1, 4)-1", (5, 2), 5),
    ("{2d6,1d8}kh1", (1, 2, 7), 7),
    ("{d4,d6,-d8}d1", (1, 2, 7), 3),
    ("{d4,{d6,d8}kl1}*2", (1, 2, 7), 6),
    ("8d6 [fire]", (1,) * 8, 8),
    ("1d20+6 #Initiative", (3,), 9),
    ("(d6 [a + 1] + 2 [b#]) [c] # d6]", (3,), 5),
    ("2d6 [x] >= 5", (5, 2), 1),
    ("2d6>=5+2d8>=5", (5, 2, 8, 7), 3),
    ("2+(2d6>=5)", (5, 2), 3),
    *[(f"1d3{dash}4", (2,), -2) for dash in "‐‑‒–—―−﹣－"],
    *[(f"d6{space}+1", (2,), 3) for space in "\xa0\u2002\u2007\u200a\u200b\u202f\u3000"],
    ("2d-3", (4, 5), 6),
    ("2dx10", (4, 5), 90),
    ("3w [fire]", (1, 2, 3), 6),
    ("b[2d10]+2", (3, 8), 10),
    ("1+W[2d8-2]*2", (3, 8), 3),
    ("b[2d6! [cut]]", (6, 1, 2), 6),
    ("1d6!o", (6, 6), 12),
    ("2d6!okh2", (6, 1, 6), 12),
    ("d1!o", (1, 1), 2),
    ("3d6≥5", (4, 5, 6), 2),
]


@pytest.mark.parametrize(("text", "faces", "total"), TOTALS)
def test_totals(text, faces, total):
    assert rolled(text, *faces).total == total


TESTS = [
    ("1d20+5>=15", (9,), 14, False, -1),
    ("1d20+5≥15", (9,), 14, False, -1),
    ("3d6≤12", (6, 6, 6), 18, False, 6),
    ("(2d10)>=10", (4, 6), 10, True, 0),
    ("3d6<=12", (6, 6, 6), 18, False, 6),
    ("2d6>=7", (3, 5), 8, True, 1),
    ("2d6=7", (3, 4), 7, True, 0),
    ("2d6>=1", (3, 4), 7, True, 6),
    ("d20+d4>=3", (1, 1), 2, False, -1),
    ("d66>40", (4, 1), 41, True, 1),
    ("(3d6>=5)>=2 # hits", (5, 6, 1), 2, True, 0),
    ("2d6min7>=7", (1, 2), 2, None, None),
    ("2d6>=6", (6, 2), 1, None, None),
]


@pytest.mark.parametrize(("text", "faces", "total", "success", "margin"), TESTS)
def test_a_comparison_that_cannot_mean_a_count_tests_the_total(text, faces, total, success, margin):
    roll = rolled(text, *faces)
    assert (roll.total, roll.success, roll.margin) == (total, success, margin)


def test_a_group_marks_the_dice_that_it_drops():
    pools = rolled("d4+max(d6+d6,3,2d8)", 1, 2, 3, 4, 5).pools
    assert [pool.marks for pool in pools] == [[0], [DROPPED], [DROPPED], [0, 0]]


@pytest.mark.parametrize(
    ("text", "faces", "cause"),
    [("6/(d2-1)", (1,), "zero divisor"), ("2d6!kh3", (1, 2), "too few dice")],
)
def test_what_only_the_dice_can_tell_is_refused_at_the_roll(text, faces, cause):
    with pytest.raises(NotationError, match=cause):
        rolled(text, *faces)


def test_a_roll_stops_at_its_1001st_die():
    assert rolled("d2!", *[2] * 999, 1).total == 1999
    assert rolled("+".join(["100d1"] * 10), *[1] * 1000).total == 1000
    for text, face in (("d2!", 2), ("d2r2", 2), ("100d1+" * 10 + "d1", 1)):
        with pytest.raises(NotationError, match="roll limit"):
            rolled(text, *[face] * 1000)


def test_every_die_says_what_happened_to_it():
    pool = rolled("3d6r1!min3kh3", 1, 6, 4, 2, 5).pools[0]
    assert pool.faces == [1, 2, 6, 5, 4]
    assert pool.values == [1, 3, 6, 5, 4]
    assert pool.marks == [REROLLED, DROPPED, EXPLODED, 0, 0]


class NotingDice(Dice):
    def __init__(self, seed):
        self.faces = []
        self._dice = SeededDice(str(seed).encode())

    def roll(self, sides):
        self.faces.append(self._dice.roll(sides))
        return self.faces[-1]


# Ours, and d20's spelling of the same. It has no success counts and no dF.
SAME_IN_D20 = {
    "3d6+2d8-4": "3d6+2d8-4",
    "(2d10+3)*d4-d12/2": "(2d10+3)*d4-d12//2",
    "-1d6/2": "-1d6//2",
    "2d20kl1+5": "2d20kl1+5",
    "4d6dl1": "4d6pl1",
    "5d8dh2": "5d8ph2",
    "5d8kh4kl2": "5d8kh4ph2",
    "4d6!": "4d6e6",
    "4d4!kh3": "4d4e4kh3",
    "4d4kh3!": "4d4kh3e4",
    "4d6r1": "4d6rr1",
    "4d6r<3kh2": "4d6rr<3kh2",
    "2d6ro<3": "2d6ro<3",
    "8d6min2max5": "8d6mi2ma5",
    "4d6r1!": "4d6rr1e6",
    "4d6d1": "4d6pl1",
    "3d6e>4": "3d6e>4",
    "3d6e1e6": "3d6e1e6",
    "d4r1r4": "d4rr1rr4",
    "2d6ro1ro2": "2d6ro1ro2",
    "{d4+1,3,2d6kl1}kh2 [best]": "(d4+1,3,2d6kl1)kh2 [best]",
}


@pytest.mark.parametrize("text", SAME_IN_D20)
def test_totals_agree_with_d20_on_the_same_faces(text):
    for seed in range(100):
        dice = NotingDice(seed)
        total = Roll(parse(text), dice).total
        with patch("random.randrange", side_effect=[face - 1 for face in dice.faces]) as thrown:
            assert d20.roll(SAME_IN_D20[text]).total == total
        assert thrown.call_count == len(dice.faces)


def outcome_of(work):
    try:
        return work()
    except (ZeroDivisionError, NotationError):
        return "refused"


ARITHMETIC = st.recursive(
    st.integers(0, 30).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*/"), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("-{}".format)
    ),
    max_leaves=6,
).filter(lambda text: text.count("(") <= 8)


@given(ARITHMETIC)
def test_arithmetic_is_pythons_with_floor_division(text):
    assert outcome_of(lambda: rolled(text).total) == outcome_of(
        lambda: eval(text.replace("/", "//"))
    )


def test_micropython_reads_the_same(micropython):
    cases = [(text, list(faces)) for text, faces, _ in TOTALS]
    cases += [(text, list(faces)) for text, faces, *_ in TESTS]
    program = f"""
from snubbe.rules.dice import GivenDice
from snubbe.rules.notation import parse
from snubbe.rules.rolling import Roll
for text, faces in {cases!r}:
    print(Roll(parse(text), GivenDice(faces)).total)
"""
    expected = [str(total) for _, _, total in TOTALS]
    expected += [str(total) for _, _, total, *_ in TESTS]
    assert micropython("-c", program).splitlines() == expected


def test_brackets_and_signs_take_no_stack():
    """The chip has room for only some dozens of calls."""

    def deepest_call(text):
        depths = []
        sys.setprofile(lambda frame, *_: depths.append(len(list(traceback.walk_stack(frame)))))
        try:
            rolled(text, 1)
        finally:
            sys.setprofile(None)
        return max(depths)

    assert deepest_call("-(1*" * 8 + "-" * 20 + "d6" + ")" * 8) == deepest_call("-(1*d6)")
