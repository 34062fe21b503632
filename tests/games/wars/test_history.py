"""Undo, the log, and the night as a guided flow."""

import pytest

from snubbe.games.wars import shelf
from snubbe.games.wars.game import changes
from tests import playing
from tests.games.wars.sitting import TODAY, Sitting, books, effect, hireling, largest_books
from tests.rigs.sweep.upgrade import open_later_asset

NIGHT = "choose Rest; choose The night"
WOUND = "choose Fight; press down; choose A mortal wound; choose Not dying; press b"


def test_undo_takes_back_the_roll_that_it_names_and_not_the_wound_before_it():
    game = Sitting(books(2)).do(f"{WOUND}; press right a a; dice 5 5; press a")
    game.do("choose Undo; expect Bo: Roll 10 (10+); expect Nothing else changes; press a")
    assert game.changes() == {"Ann": {"mortal": 1}}
    game.do("choose Undo; expect Ann: A mortal wound; expect Mortal wounds 1→0; press a")
    assert game.changes() == {}
    assert game.do("choose Redo; press a").changes() == {"Ann": {"mortal": 1}}


def test_b_at_night_never_reverses_a_wound_unannounced():
    game = Sitting(books(1)).do(f"{NIGHT}; choose With a host; choose Nothing; {WOUND}")
    game.do("press b; expect Undo; expect Ann: A mortal wound; press b; expect Settings")
    assert game.do("choose Goblin Wars; expect Night 1").changes()["Ann"] == {"mortal": 1}


def six_turns_into_a_night():
    game = Sitting(books(6, {"supplies": 1})).do(f"{NIGHT}; choose Camp; choose No watch; press a")
    game.do("choose Forage!; press a; dice 6 6; press a;" + "choose Nothing;" * 4)
    return game.do("expect Ann Supper")


def test_a_night_can_be_walked_back_to_where():
    game = six_turns_into_a_night()
    for _ in range(13):
        game.do("press b")
        if "Where?" in game.text():
            break
    assert game.do("expect Where?; press b b; expect Day 1").changes() == {}


@pytest.mark.parametrize("steps", ["", "choose No supper; choose Sleep"])
def test_a_night_can_be_called_off_whole(steps):
    game = six_turns_into_a_night().do(f"{steps}; choose Call off; expect Bo: Supplies 2→1")
    assert game.do("finish").changes() == {}


def test_an_upgrade_at_a_long_moves_result_keeps_it_and_gives_no_second_turn(monkeypatch):
    game = Sitting(books()).do(f"{NIGHT}; choose With a host; choose Train!; press a; dice 6 6")
    monkeypatch.setattr(playing, "open_asset", open_later_asset)
    later = playing.Table(flashes=[game.table.device.flash.copy()])
    later.run("expect what you saw stands\npress a\nexpect Bo Long move")
    assert later.record("wars")["heroes"][0]["effects"][0]["left"] == 3


def faces(game):
    return [name for name in game.sprites() if name.startswith("pips")]


def test_dice_that_were_taken_back_return_for_the_same_roll_alone():
    others = ("press right a a", "move Live!; press a", "choose Rest; choose travel; press a a a a")
    alike = dict.fromkeys(others, 0)
    for seed in range(4):
        for other in others:
            game = Sitting(books(2), real_dice=False, seed=seed).do("press a a; expect =")
            first = faces(game)
            assert len(first) == 2
            assert faces(game.do("press b right a; expect =")) == first, "another stat is no reroll"
            alike[other] += faces(game.do(f"press b b b; {other}; expect =")) == first
    assert max(alike.values()) <= 1  # by chance, once in 36


def test_undo_takes_back_a_whole_move_and_keeps_its_dice():
    game = Sitting(books(1, Ann={"junk": 9}), real_dice=False)
    roll = "move Carouse!; set Other -9; press a; expect -9 ="
    first = game.do(roll).text()
    assert game.do("finish").changes()["Ann"] == {"junk": 7, "xp": 2}
    assert game.do("choose Undo; finish").changes() == {}
    assert game.do(roll).text() == first


@pytest.mark.parametrize(
    ("after", "lines"),
    [
        ({"Bo": {"stress": 2}}, ["Bo: Stress 0→2"]),
        ({"everyone": {"xp": 1}}, ["Ann, Bo, Cy: XP 0→1"]),
        ({"Bo": {"condition": "dying"}}, ["Bo: Dying"]),
        ({"Bo": {"gear": ["Axe"], "advances": ["clever"]}}, ["Bo: New: Axe", "Bo: New: Clever +1"]),
        ({"Bo": {"bonds": [0], "terms": "Gold"}}, ["Bo: Terms: Gold", "Bo: New: Bond with Ann"]),
        ({"Bo": {"damage": [1, 8, 2]}}, ["Bo: Damage dice –→1d8+2"]),
        ({"Cy": {"name": "Cyd"}}, ["Cy→Cyd"]),
        ({"Cy": {"face": 7}}, ["Cy: Portrait"]),
        (
            {"Bo": {"effects": [effect("hangover", TODAY)]}},
            ["Bo: Hangover: -1 on all rolls, today"],
        ),
        ({"day": 3, "reputation": 1}, ["Day 1→3", "Home town: Reputation 0→1"]),
        ({"hirelings": [hireling()]}, ["New: Guide"]),
        ({"foes": [{"name": "Orc", "life": 3}]}, ["New: Orc (3)"]),
    ],
)
def test_changes_are_told_in_both_directions(after, lines):
    ui = Sitting(books()).table.device.app.ui
    assert changes(ui, books(), books(**after)) == lines
    assert len(changes(ui, books(**after), books())) == len(lines)


def test_any_two_records_can_be_compared():
    ui = Sitting(books()).table.device.app.ui
    largest = largest_books() | {"id": 1}
    assert "Gone: Ann" in changes(ui, books(), largest)
    assert "New: Ann" in changes(ui, largest, books())
    assert changes(ui, largest, largest) == []


@pytest.mark.parametrize(
    ("ann", "steps", "entry"),
    [
        (
            {"clever": 2},
            "press a right right a; dice 3 4; finish",
            ["Ann: Roll 9 (7-9)", "3+4, Clever +2 = 9"],
        ),
        (
            {"light": 1, "steadfast": 1},
            "move Bandage!; press a; dice 3 4; finish",
            ["Ann: Bandage! 6 (6-)", "3+4, Steadfast +1, Without a Supply -2 = 6"],
        ),
        (
            {"condition": "dying"},
            "choose Rest; choose halt; press a; choose Roll Live!; press a; dice 1 2; press a;"
            "choose Refuse; finish",
            ["Ann: Live! 3 (6-), Dead. A short halt", "1+2 = 3", "Ann refuses Death's deal."],
        ),
    ],
)
def test_a_rolls_entry_adds_up(ann, steps, entry):
    assert Sitting(books(1, Ann=ann)).do(steps).log()[0][: len(entry)] == entry


def test_the_morning_names_its_day_and_the_advance_that_came():
    game = Sitting(books(1, Ann={"effects": [effect("advance", TODAY, note="", stat="brutal")]}))
    game.do(f"{NIGHT}; choose With a host; choose Nothing; choose Sleep; press a; finish")
    lines = ["Day 1→2", "Ann: Brutal 0→1", "Ann: Level 1→2", "Ann: New: Brutal +1"]
    assert game.log()[0] == ["Morning of day 2", *lines]


def test_undoing_an_import_names_the_campaign_that_goes():
    ui, after = Sitting(books()).table.device.app.ui, books()
    shelf.open_campaign(after, books(1, id=2, name="Dragons"))
    assert changes(ui, after, books()) == ["Gone: Dragons", "Now open: Campaign 1"]


def test_undo_leaves_the_player_on_the_party_screen():
    game = Sitting(books()).do("choose Fight; press down a right down a b; choose Undo")
    game.do("expect Bo: Light wounds 1→0; press a; expect ‹Bo› Day 1; absent Strike")
    assert game.changes() == {"Ann": {"light": 1}}


def test_undo_of_the_morning_can_be_turned_further_back():
    game = Sitting(books(1)).do(f"{NIGHT}; choose With a host; choose Nothing; choose Sleep")
    game.do("press a; finish; choose Undo; expect 1/4› Morning of day 2; press right right right")
    assert game.do("expect 4 steps; finish").changes() == {}


def test_going_back_from_a_shown_roll_is_said_and_logged():
    game = Sitting(books(1), real_dice=False).do("press a; set Other -9; press a; expect +1 XP")
    game.do("press b b; expect Undone; expect XP 1→0; press a; choose Log; expect (6-)")
    assert (game.changes(), "undone" in game.sprites()) == ({}, True)


def test_what_stands_after_a_roll_is_taken_back_is_not_said_to_be_undone():
    game = Sitting(books(1), real_dice=False).do("choose Fight; press down; choose A mortal wound")
    game.do("choose Roll Live!; press a; expect =; press b b; choose Not dying; expect Undone")
    assert game.do("absent Mortal wounds; finish").changes() == {"Ann": {"mortal": 1}}


def test_a_long_names_row_in_the_log_shows_the_result():
    game = Sitting(books(1, Ann={"name": "Bartholomeus", "light": 1, "supplies": 1}))
    game.do("move Bandage!; press a; dice 5 6; finish; choose Log; expect Bandage! 11 (10+)")
