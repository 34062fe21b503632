"""What is refused as notation, and how its cause and its position are named."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snubbe.games.dice.mistakes import MISTAKES
from snubbe.library import describe, note_on
from snubbe.rules.dice import SeededDice
from snubbe.rules.notation import NotationError, parse
from snubbe.rules.rolling import Roll

MISTAKEN = [
    ("  ", "empty", 1),
    ("2d6q", "unexpected", 4),
    ("2d6\0", "unexpected", 4),
    ("2d6+~1", "unexpected", 5),
    ("4d6К3", "unexpected", 4),
    ("2(d6)", "unexpected", 2),
    ("２d6", "unexpected", 1),
    ("1d2 0", "split number", 5),
    ("2d6 + ", "no operand", 7),
    ("()", "no operand", 2),
    ("d6r<", "no number", 5),
    ("d6>=", "no number", 5),
    ("d6min", "no number", 6),
    ("1+0d6", "no dice", 3),
    ("d+1", "no sides", 2),
    ("b[d6+d8]", "best of", 6),
    ("w[3]", "best of", 3),
    ("b[2d6)", "stray bracket", 6),
    ("b[2d6", "open bracket", 1),
    ("d6!o!", "two explosions", 5),
    ("d6!!o", "compounding once", 3),
    ("K", "no sides", 2),
    ("d0", "no sides", 2),
    ("(1d4)d6", "rolled count", 6),
    ("2*(d6", "open bracket", 3),
    ("d6)", "stray bracket", 3),
    ("1d20+5>=15+1", "misplaced count", 7),
    ("(1d20+5>=15)", "misplaced count", 8),
    ("6d6>=5kh1", "misplaced count", 4),
    ("6d6>1<5", "misplaced count", 4),
    ("2d6kh3", "too few dice", 4),
    ("3d6kh2dl3", "too few dice", 7),
    ("3d6!kh2dl3", "too few dice", 8),
    ("1d1!", "endless explosion", 4),
    ("1d6r<7", "endless reroll", 4),
    ("d1r1", "endless reroll", 3),
    ("dFr>-2", "endless reroll", 3),
    ("d6/0", "zero divisor", 3),
    ("d6/(2*3-6)", "zero divisor", 3),
    ("1" + "+1" * 100, "length limit", 201),
    ("(" * 9 + "1" + ")" * 9, "bracket limit", 9),
    ("101d6", "dice limit", 1),
    ("d1001", "sides limit", 2),
    ("d6e>0", "endless explosion", 3),
    ("d2e1e2", "endless explosion", 3),
    ("d2r1r2", "endless reroll", 5),
    ("3d6e5kh2e6", "two explosions", 9),
    ("d66kh1", "modified digits", 4),
    ("{d6,d8}kh3", "too few dice", 8),
    ("{d6,d8)", "stray bracket", 7),
    ("max(d6,d8", "open bracket", 1),
    ("max(d6,)", "no operand", 8),
    ("d6/min(0,1)", "zero divisor", 3),
    ("d6 [fire", "open bracket", 4),
    ("d6 [\x1b]", "unexpected", 5),
    ("d6 # \x9b", "unexpected", 6),
    ("# only a label", "empty", 1),
    ("2d6 fire", "bare label", 5),
    ("2d6 damage", "bare label", 5),
    ("2d6 урон", "bare label", 5),
    ("d20 adv", "advantage", 5),
    ("d8ro", "bare reroll", 3),
    ("3d20cs>18", "critical range", 5),
    ("2d20cf", "critical range", 5),
    ("d6*1.5", "decimal", 5),
    ("2d6x", "explosion by x", 4),
    ("2d6xo>4", "explosion by x", 4),
    ("4dF.1", "fudge variant", 3),
    ("floor(d6/2)", "function", 1),
    ("2*abs(d6)", "function", 3),
    ("[[d6]]", "inline roll", 1),
    ("5d6k1k2", "keep by value", 6),
    ("5d6pl1", "keep by value", 4),
    ("{2d6+d8}k1", "kept sum", 9),
    ("(3d6)kh1", "kept sum", 6),
    ("3d10f1", "lone failures", 5),
    ("{d6,d8}>3f1", "lone failures", 10),
    ("3d6mt", "matching", 4),
    ("d20%3", "modulo", 4),
    ("3d6<>2", "not equal", 4),
    ("d6+1!=2", "not equal", 5),
    ("3d6!p", "penetration", 4),
    ("3d6!!p", "penetration", 5),
    ("d6^2", "power", 3),
    ("d6**2", "power", 3),
    ("3d6rol1", "ranked reroll", 4),
    ("6#4d6", "repeat", 2),
    ("3d6ra1", "reroll and add", 4),
    ("2d(1+5)", "rolled sides", 3),
    ("(d6,d8)", "round set", 4),
    ("d6//2", "slashes", 3),
    ("d6 /* ice */", "slashes", 4),
    ("3d6sd", "sorting", 4),
    ("d6+1==3", "truth value", 5),
    ("3d6uo", "unique", 4),
    ("d20+@str", "variable", 5),
]


@pytest.mark.parametrize(("text", "cause", "position"), MISTAKEN)
def test_a_mistake_is_refused_at_once_with_its_cause_and_position(text, cause, position):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    assert refusal.value.args[:2] == (cause, position)


PIECES = """0 1 2 6 20 100 1000 d d d6 2d6 d% dF k kh dl ! r ro min ma > = < + - * / ( ) К T
    !! e e5 d66 x W f f1 >=5 max( min( { } , [ ] [a] # s p . b[ w[ !o 2d – ≥ ≤ ^ 1d66 d20"""
NEAR_NOTATION = st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=14).map("".join)


@settings(max_examples=400)
@given(NEAR_NOTATION | st.text(max_size=8))
def test_any_text_gives_a_total_or_a_mistake_in_words(text):
    try:
        roll = Roll(parse(text), SeededDice(b"fuzz"))
        result = (describe(roll) + note_on(roll.expression)).isprintable()
    except NotationError as error:
        cause, position, *details = error.args
        result = MISTAKES[cause].format(*details) and position in range(1, len(text) + 2)
    assert result is not False


def test_every_cause_has_an_example():
    at_the_roll = {"possible zero divisor", "roll limit", "depth limit"}
    assert {cause for _, cause, _ in MISTAKEN} | at_the_roll == set(MISTAKES)


def test_micropython_refuses_the_same(micropython):
    program = f"""
from snubbe.rules.notation import NotationError, parse
for text in {[text for text, _, _ in MISTAKEN]!r}:
    try:
        parse(text)
    except NotationError as error:
        print(*error.args[:2])
"""
    expected = [f"{cause} {position}" for _, cause, position in MISTAKEN]
    assert micropython("-c", program).splitlines() == expected
