"""Dice > Fight, by the buttons."""

import jsonschema
import pytest

from snubbe.games.dice.fight.order import arrange, pass_turn, remove
from snubbe.games.dice.record import blank
from tests.games.dice.sitting import (
    LANGUAGES,
    LARGEST,
    SCHEMA,
    enter,
    history,
    on_page,
    opened,
    presses,
    stored,
)
from tests.playing import SCRIPTS, Table


def sheet(name, life, defence, bonus=5, damage="1d8+3", **more):
    return {
        "name": name,
        "system": "d20",
        "defence": defence,
        "favourites": [{"name": "Blow", "check": f"d20 bonus={bonus}", "damage": damage}],
        "counters": [{"name": "HP", "value": life, "limit": life, "kind": "life"}],
    } | more


PARTY = [
    sheet("Thorin", 28, 18),
    sheet("Lia", 21, 15),
    sheet("Merric", 17, 12),
    sheet("Anna", 24, 16),
]
GOBLIN = sheet("Goblin", 7, 15, 4, "1d6+2", foe=True)
SET_UP = """
    choose Fight
    choose Add someone
    choose The party
    choose Roll for all
    choose Add someone
    choose Goblin
    press right right right right a
    expect act
"""


def fight_of(table):
    return table.record("dice")["fight"]


def fighter(table, name):
    return next(one for one in fight_of(table)["order"] if one["name"] == name)


def with_party_and_goblin(seed=0, goblin=GOBLIN):
    record = blank() | {"characters": [*PARTY, goblin]}
    return Table(seed=seed, records={"dice": stored(record)}).run("choose Dice")


def test_the_log_says_what_was_done_to_a_fighter():
    table = with_party_and_goblin().run(SET_UP + "choose Anna\nchoose Remove\nchoose Log")
    assert table.device.canvas.selection() == "Anna: Remove"


def test_four_heroes_and_five_goblins_are_set_up_in_25_presses_and_again_next_time():
    table = with_party_and_goblin()
    assert presses(table, SET_UP) <= 25
    goblins = [one for one in fight_of(table)["order"] if "copy_of" in one]
    assert [one["name"] for one in goblins] == [f"Goblin {number}" for number in range(1, 6)]
    assert len({fight_of(table)["initiative"][one["name"]] for one in goblins}) == 1
    table.run("choose Anna\nchoose Remove\nchoose End the fight\nchoose Add someone")
    table.run("expect The party 3")


@pytest.mark.parametrize(("seed", "life"), [(0, 7), (1, 7), (2, 99)])
def test_three_rounds_with_four_conditions_take_170_presses(seed, life):
    """Goblins with 99 hit points all last, so that there are 27 attacks."""
    table = with_party_and_goblin(seed, sheet("Goblin", life, 15, 4, "1d4", foe=True)).run(SET_UP)
    start, conditions = table.player.presses, ["Prone", "Poisoned", "Stunned", "Frightened"]
    turns = 0
    while fight_of(table)["round"] <= 3:
        turns += 1
        if conditions and turns % 2 and fight_of(table)["at"] < 7:
            table.run(f"press down down right\nchoose {conditions.pop()}\npress right a")
        table.run("press a a a\nexpect skip\npress a")
        if table.player.sees("ends"):
            table.run("press a")
    assert (conditions, table.player.presses - start <= 170) == ([], True)


def duel(hero=PARTY[0], foes=1, **foe):
    order = [{"name": hero["name"]}]
    for number in range(1, foes + 1):
        copy = {"copy_of": "Goblin", "life": 20, "full": 20, "defence": 13 + 2 * number} | foe
        order.append({"name": f"Goblin {number}"} | copy)
    initiative = {one["name"]: 9 if "copy_of" in one else 20 for one in order}
    fight = blank()["fight"] | {"order": order, "initiative": initiative, "foes": [GOBLIN]}
    return on_page("fight", real=True, characters=[hero], fight=fight)


def test_the_same_target_again_takes_four_presses():
    table = with_party_and_goblin(0, sheet("Goblin", 99, 1, foe=True)).run(SET_UP)
    table.run("point Lia\npress a a\nchoose Goblin 4\nexpect skip\npress a\npoint Lia")
    assert presses(table, "press a a a\nexpect Goblin 4\nexpect skip\npress a\nexpect act") == 4


@pytest.mark.parametrize(
    ("faces", "shown", "keys", "life"),
    [
        ((10, 4), "Hit 15/15", "", 13),
        ((10, 4), "Hit 15/15", "down", 17),
        ((10, 4), "Hit 15/15", "up", 6),
        ((10, 4), "Hit 15/15", "left left", 15),
        ((9,), "Missed 14/15", "", 20),
        ((20, 4, 6), "Critical 25/15", "", 7),
    ],
)
def test_the_roll_is_held_against_the_defence_and_the_damage_is_offered(faces, shown, keys, life):
    table = enter(duel().run("press a a a"), *faces).run(f"expect {shown}\npress {keys} a")
    assert (fighter(table, "Goblin 1")["life"], fight_of(table)["at"]) == (life, 1)


def test_b_leaves_the_roll_standing_and_the_turn_where_it_is():
    table = enter(duel().run("press a a a"), 10, 4).run("press b")
    assert (fighter(table, "Goblin 1")["life"], fight_of(table)["at"]) == (20, 0)
    assert [past["total"] for past in history(table)] == ["7", "15"]


def test_several_are_hit_at_once_and_each_can_save_for_half():
    mage = PARTY[2] | {"favourites": [{"name": "Fire", "roll": "2d6"}]}
    table = enter(duel(mage, 3).run("press a a right down right a"), 4, 5).run("press down a a")
    assert [one["life"] for one in fight_of(table)["order"][1:]] == [16, 20, 11]


def test_one_roll_is_held_against_each_defence_and_can_have_an_edge():
    table = enter(duel(foes=2).run("press a a left right right a"), 3, 11, 4)
    table.run("expect Hit 16/15\npress a\nexpect Missed 16/17")


@pytest.mark.parametrize(
    ("attack", "faces", "shown"),
    [
        ({"roll": "1d20+2", "damage": "1d4-5"}, (13, 1), "♥20 Hit 15/15"),
        ({"check": "savage die=8 bonus=8", "damage": "1d6"}, (7, 2, 3), "♥20→17 Hit 15/15"),
        ({"check": "cthulhu skill=50", "damage": "1d6"}, (1, 6), "♥20 Missed 61"),
        ({"check": "pbta", "damage": "1d6"}, (4, 4, 2), "♥20→18 Weak 8"),
    ],
)
def test_any_system_can_attack(attack, faces, shown):
    table = duel(PARTY[0] | {"favourites": [{"name": "Blow"} | attack]})
    enter(table.run("press a a a"), *faces).run(f"expect {shown}")


def test_a_hero_is_hurt_and_healed_on_the_characters_own_counter():
    table = duel().run("choose Thorin\nchoose Temporary HP\npress left left a left a")
    table.run("expect Thorin 26/28\nchoose Thorin\nchoose Heal\npress a a\nexpect Thorin 28/28")
    table.run("choose Undo\nexpect Thorin: HP 28→26\npress a")
    assert opened(table.record("dice"))["characters"][0]["counters"][0]["value"] == 26


def test_a_foe_that_is_down_is_passed_over_and_is_no_longer_the_target():
    table = duel(foes=2, life=5).run(
        "press a\nchoose Deal damage\npress a\nexpect Goes down\npress a"
    )
    assert fight_of(table)["at"] == 2
    table.run("press a\nchoose Next turn\npress a a a\nexpect Goblin 2 ♥5→0")


@pytest.mark.parametrize(("bearer", "turns"), [("Goblin 1", 4), ("Thorin", 5)])
def test_a_condition_ends_with_its_bearers_turn_and_says_so(bearer, turns):
    table = duel().run(f"point {bearer}\npress right\nchoose Prone\npress right right a")
    for _ in range(turns):
        table.run("absent ends\nexpect Prone\npress a\nchoose Next turn")
    table.run(f"expect {bearer}: Prone ends\npress a\nabsent Prone")


def test_a_power_cut_keeps_the_offer_and_its_dice():
    table = with_party_and_goblin().run(SET_UP + "press a a a\nexpect skip")
    offer = table.text()
    assert table.run("power off\npower on\nexpect skip").text() == offer


def turns(*initiatives, at=0):
    initiative = dict(zip("abcd", initiatives, strict=True))
    order = [{"name": name} for name in initiative]
    return blank()["fight"] | {"order": order, "initiative": initiative, "at": at}


def standing(fight):
    names = "".join(one["name"] for one in fight["order"])
    return names, names[fight["at"] : fight["at"] + 1], fight["round"]


def test_a_latecomer_takes_no_turn_away_and_equals_keep_their_order():
    before, during = turns(9, 5, 5, 12), turns(9, 5, 5, 12, at=1)
    arrange(before)
    arrange(during)
    assert (standing(before), standing(during)) == (("dabc", "d", 1), ("dabc", "b", 1))
    before["lowest_first"] = True
    arrange(before)
    assert standing(before) == ("bcad", "b", 1)


def test_the_turn_goes_round_and_survives_removals():
    fight = turns(9, 7, 5, 3, at=2)
    remove(fight, 0)
    assert standing(fight) == ("bcd", "c", 1)
    pass_turn(blank() | {"fight": fight})
    remove(fight, 2)
    assert standing(fight) == ("bc", "b", 2)
    remove(fight, 0)
    remove(fight, 0)
    assert standing(fight) == ("", "", 1)


def test_real_initiative_is_asked_for_by_name_and_a_foes_is_a_d20():
    table = duel(foes=0).run("choose Add someone\nchoose Goblin\npress right a\nexpect Goblin d20")
    enter(table, 12)
    assert fight_of(table)["initiative"] == {"Thorin": 20, "Goblin 1": 12, "Goblin 2": 12}


def test_a_renamed_character_stays_in_the_fight():
    table = duel().run("press b\nchoose Characters\nchoose Thorin\nchoose Edit\nchoose Rename")
    table.run("type s\nchoose OK\npress b b\nchoose Fight\nexpect Thorins 28/28")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_fight_and_a_full_character_can_be_mashed(language):
    for page in ("fight", "favourites"):
        view = LARGEST["view"] | {"page": page, "character": "Mirel"}
        table = Table(
            seed=LANGUAGES.index(language),
            language=language,
            records={"dice": LARGEST | {"view": view}},
        )
        table.run("press a a a a\nmash 90")
        jsonschema.validate(table.record("dice"), SCHEMA)


@pytest.mark.parametrize("name", ["dice-fight", "dice-score", "dice-characters"])
def test_the_same_presses_fit_in_every_language(name, monkeypatch):
    english, held = Table(), []
    hold = english.player.hold
    monkeypatch.setattr(english.player, "hold", lambda *press: held.append(press) or hold(*press))
    english.run((SCRIPTS / f"{name}.txt").read_text("utf-8"))
    for language in LANGUAGES[1:]:
        table = Table(language=language)
        table.run("".join(f"hold {key} {ms}\n" + "wait 400\n" * (key == "a") for key, ms in held))
        assert table.device.app.game
