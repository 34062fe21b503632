from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snubbe.rules.dice import GivenDice, SeededDice
from snubbe.rules.duel import (
    PAIRS,
    Duellist,
    Fight,
    adjusted_roll,
    fight,
    hit_chance,
    win_chance,
    win_permilles,
)

# Zed's and Bob's extras; the two bonuses; twentieths that each hits; Zed's chance, and opposed.
WORKED = [
    ({}, {}, (7, 8), (13, 17), 0.293958, 0.367630),
    ({"attack_skills": 2}, {"defence_skills": 1}, (9, 9), (14, 17), 0.343608, 0.433452),
    ({"weapon": 1}, {"armour": 4}, (8, 12), (10, 17), 0.359300, 0.363199),
]


def zed(**extras):
    return Duellist(14, 14, 10, **extras)


def bob(**extras):
    return Duellist(16, 16, 10, **extras)


def duellists(most_life):
    return st.builds(
        Duellist,
        st.integers(1, 24),
        st.integers(1, 24),
        st.integers(1, most_life),
        weapon=st.integers(0, 1),
        armour=st.integers(0, 4),
    )


def counted_hit_chance(attacker, defender, opposed):
    attack, defence = attacker.attack_bonus, defender.defence_bonus
    faces = range(1, 21)
    if opposed:
        return Fraction(sum(a + attack > d + defence for a in faces for d in faces), 400)
    return Fraction(sum(face - attack + defence <= attacker.attack for face in faces), 20)


def exact_chance(first, second, opposed):
    """Blow by blow over both lives, in fractions: another way than the code's."""
    pair = (first, second)
    hits = [counted_hit_chance(pair[side], pair[1 - side], opposed) for side in (0, 1)]
    if not any(hits):
        return 0

    @cache
    def wins(mine, theirs, turn):
        if theirs <= 0 or mine <= 0:
            return Fraction(theirs <= 0)
        after = [
            sum(wins(mine, theirs - d4 - first.weapon, 1) for d4 in range(1, 5)) / 4,
            sum(wins(mine - d4 - second.weapon, theirs, 0) for d4 in range(1, 5)) / 4,
        ]
        now, later = hits[turn], (1 - hits[turn]) * hits[1 - turn]
        return (now * after[turn] + later * after[1 - turn]) / (now + later)

    return sum(wins(first.life, second.life, turn) for turn in (0, 1)) / 2


@pytest.mark.parametrize(("his", "bobs", "bonuses", "hits", "plain", "opposed"), WORKED)
def test_worked_duels_match_to_six_places(his, bobs, bonuses, hits, plain, opposed):
    first, second = zed(**his), bob(**bobs)
    assert (first.attack_bonus, second.defence_bonus) == bonuses
    assert (hit_chance(first, second), hit_chance(second, first)) == (20 * hits[0], 20 * hits[1])
    assert round(win_chance(first, second) / 10**18, 6) == plain
    assert round(win_chance(first, second, True) / 10**18, 6) == opposed
    assert win_permilles(first, second) == [round(1000 * plain), round(1000 * (1 - plain))]


def test_bonuses_are_half_rounded_down():
    fighter = Duellist(15, 17, 10)
    assert (fighter.attack_bonus, fighter.defence_bonus) == (7, 8)


def test_twelve_less_seven_plus_eight_hits_and_a_three_costs_three_life():
    assert adjusted_roll(zed(), bob(), 12) == 13
    duel = Fight((zed(), bob()))
    duel.initiative = [15, 4]
    duel.land(duel.roll_blow(GivenDice([12, 3])))
    assert duel.lives == [10, 7]
    assert duel.roll_blow(GivenDice([20])) == (1, 20, 0, 0)


@pytest.mark.parametrize(("roll", "hits"), [(13, True), (14, False)])
def test_equal_to_the_base_attack_hits(roll, hits):
    duel = Fight((zed(), bob()))
    duel.initiative = [2, 1]
    assert bool(duel.roll_blow(GivenDice([roll, 1]))[3]) is hits


@pytest.mark.parametrize(("faces", "hits"), [([12, 10, 1], True), ([11, 10], False)])
def test_an_opposed_roll_must_be_higher(faces, hits):
    duel = Fight((zed(), bob()), opposed=True)
    duel.initiative = [2, 1]
    assert bool(duel.roll_blow(GivenDice(faces))[3]) is hits


def test_a_tie_is_rolled_again_the_higher_begins_and_roles_swap_until_one_faints():
    faces = [9, 9, 3, 17, 1, 4, 20, 1, 4, 1, 2, 1, 4]
    duel = fight(zed(), bob(), GivenDice(faces))
    assert [blow[0] for blow in duel.blows] == [1, 0, 1, 0, 1]
    assert (duel.lives, duel.winner) == ([0, 8], 1)
    assert duel.faces() == faces


def test_weapons_add_one_to_attack_and_damage_and_do_not_stack():
    armed = zed(weapon=2)
    duel = fight(armed, Duellist(16, 16, 5), GivenDice([2, 1, 1, 4]))
    assert (armed.attack, armed.attack_bonus, duel.lives) == (14, 8, [10, 0])


def test_if_neither_can_hit_it_is_a_draw_before_any_die():
    wall = Duellist(1, 99, 5)
    for opposed in (False, True):
        duel = fight(wall, wall, GivenDice([]), opposed)
        assert (duel.winner, duel.blows, duel.lives) == (None, [], [5, 5])
        assert win_permilles(wall, wall, opposed) == [0, 0]


@given(duellists(9), duellists(9), st.booleans())
def test_the_chance_is_exact(first, second, opposed):
    hit = Fraction(hit_chance(first, second, opposed), PAIRS)
    assert hit == counted_hit_chance(first, second, opposed)
    error = Fraction(win_chance(first, second, opposed), 10**18) - exact_chance(
        first, second, opposed
    )
    assert abs(error) < 1e-15


@given(duellists(30), duellists(30), st.booleans())
def test_what_is_shown_is_near_alike_in_either_order_and_sure_only_if_certain(one, other, opposed):
    shown = win_permilles(one, other, opposed)
    assert shown == win_permilles(other, one, opposed)[::-1]
    if hit_chance(one, other, opposed) and hit_chance(other, one, opposed):
        exact = win_chance(one, other, opposed) / 10**15
        assert abs(shown[0] - min(max(exact, 1), 999)) < 0.52


def test_fought_duels_are_won_as_often_as_the_odds_say():
    dice = SeededDice(b"many")
    wins = sum(fight(zed(), bob(), dice).winner == 0 for _ in range(4000))
    assert wins / 4000 == pytest.approx(0.293958, abs=0.025)  # 3.5 standard deviations
