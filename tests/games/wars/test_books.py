"""The sheet, the party's own pages, the journal and undo."""

import itertools

import pytest

from tests.games.wars.sitting import TODAY, Sitting, books, effect, hireling

LABELS = {
    **{name: name.title() for name in ("brutal", "nimble", "clever", "ardent", "steadfast")},
    **{name: name.title() + " wounds" for name in ("light", "serious", "heavy", "mortal")},
    **{name: name.title() for name in ("stress", "junk", "cash", "supplies", "armour", "level")},
    "unused_bonds": "Unused Bonds",
    "xp": "XP",
}
THE_REST = "choose Sheet; press up up left a"


def test_every_number_is_within_three_presses_on_the_sheet_and_can_be_corrected():
    game = Sitting(books())
    wanted = {label: name for name, label in LABELS.items()}
    for count in range(4):
        for keys in itertools.combinations_with_replacement(("down", "up", "right", "left"), count):
            game.do("choose Sheet").table.player.press(*keys)
            label = game.text().splitlines()[-1].split("  ")[-1]
            if wanted.pop(label, None):
                game.do("press a right a")
            game.do("press b")
    assert game.changes() == {"Ann": dict.fromkeys(LABELS, 1) | {"level": 2}}


def test_stats_stay_within_three_and_counters_stop_at_zero():
    game = Sitting(books()).do("choose Sheet; press a left left a up a; hold right 1500; press a b")
    assert game.changes() == {"Ann": {"brutal": 3}}


def test_a_party_holds_six_heroes_whose_names_need_no_typing():
    game = Sitting(books(0)).do("press a a a right;" * 6)
    assert len({hero["name"] for hero in game.record()["heroes"]}) == 6
    assert game.text().startswith("‹Brann›")


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("choose Conscious; choose Dead", {"condition": "dead"}),
        ("choose No deal; choose Broke", {"deal": "broken"}),
        ("choose Bonds; choose Cy; choose Done", {"bonds": [2], "unused_bonds": 1}),
        ("choose Rename; choose Type it; type Öde; choose OK", {"name": "Öde"}),
        ("choose Backlash; press a", {"effects": [effect("inspired", TODAY, left=1, note="")]}),
        ("choose Inspired; press left a", {"effects": [effect("shaken")]}),
    ],
)
def test_the_rest_of_a_hero_can_be_corrected(steps, expected):
    effects = [effect("shaken"), effect("inspired", TODAY, left=1, note="")]
    game = Sitting(books(Ann={"unused_bonds": 2, "effects": effects}))
    assert game.do(f"{THE_REST}; {steps}; press b").changes() == {"Ann": expected}


def test_bonds_stay_with_their_heroes_when_another_is_removed():
    game = Sitting(books(Cy={"bonds": [0, 1]})).do(f"{THE_REST}; choose Remove; press a")
    heroes = game.record()["heroes"]
    assert [(hero["name"], hero["bonds"]) for hero in heroes] == [("Bo", []), ("Cy", [0])]


@pytest.mark.parametrize(
    ("steps", "hirelings"),
    [
        ("Guide; choose Meet", [hireling()]),
        ("Guide; choose Refuse", []),
        ("Guide; choose Pay 3 Junk", [hireling(paid_days=14, demands=1)]),
        ("Guide; choose Terms; press right down right a", [hireling("Guide", 4, "cash", 7, 1)]),
        ("Guide; choose Rename; choose Mage", [hireling("Mage", demands=1)]),
        (
            "Someone new; choose Mage; press right a",
            [hireling(demands=1), hireling("Mage", 1, paid_days=0)],
        ),
    ],
)
def test_hirelings(steps, hirelings):
    game = Sitting(books(Ann={"junk": 3}, hirelings=[hireling(demands=1)]))
    game.do(f"choose Party; choose Hirelings; choose {steps}; finish")
    assert game.record()["hirelings"] == hirelings


def test_reputation_can_be_corrected():
    game = Sitting(books()).do("choose Party; choose Reputation; press left down right a")
    assert game.changes() == {"reputation": -1, "reputation_tomorrow": 1}


def test_the_journal_shows_the_newest_first_keeps_twelve_and_takes_notes():
    game = Sitting(books(day=20, journal=[[day, "", "", "halt", ""] for day in range(1, 13)]))
    game.do("move Lead!; press a; dice 3 4; choose valuable; finish; choose Party; choose Journal")
    game.do("expect Ann Day 20 Lead! A valuable is lost; press down; expect Day 12; press up a")
    journal = game.do("type Map; choose OK").record()["journal"]
    assert [entry[0] for entry in journal] == [*range(2, 13), 20]
    assert journal[-1] == [20, "Ann", "lead", "valuable", "Map"]


def test_a_new_party_keeps_the_house_numbers_and_can_be_undone():
    game = Sitting(books(level_cost=5, day=9)).do("choose Party; choose New party; press a")
    assert game.record() == books(0, level_cost=5)
    assert game.do("choose Undo; expect Undone").changes() == {}


def test_undo_takes_back_a_whole_move_and_keeps_its_dice():
    game = Sitting(books(1, Ann={"junk": 9}), real_dice=False)
    roll = "move Carouse!; set Other -9; press a; expect -9 ="
    first = game.do(roll).text()
    assert game.do("finish").changes()["Ann"] == {"junk": 7, "xp": 2}
    assert game.do("choose Undo").changes() == {}
    assert game.do(roll).text() == first


def test_b_takes_back_one_pick():
    game = Sitting(books(1)).do("move Loot!; press a a; dice 6 6; choose third; choose third")
    game.do("press b; expect pick 2/3; choose Easy; choose Easy; finish")
    assert game.changes()["Ann"] == {"junk": 14}


def test_an_edited_backup_whose_seats_are_empty_still_plays():
    night = {"step": "supper", "turn": 5, "lodging": "camp", "watch": False, "cook": 5}
    record = books(2, Ann={"bonds": [0, 4]}, view={"hero": 5, "cell": 17})
    game = Sitting(record | {"night": night | {"fed": False, "dusk": []}})
    game.do("press b; choose Sleep; choose All sleep; finish")
    assert game.record()["day"] == 2
