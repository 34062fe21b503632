"""Acting on a result, counters, and the rolls file."""

import pytest

from snubbe.games.dice.acts import doubled
from snubbe.games.dice.game import changes
from snubbe.games.dice.record import blank
from snubbe_sim.exchange.fields import Refusal
from tests.backup.backing_up import snubbe, switch_on
from tests.exchange.importing import exported, run_import
from tests.games.dice.sitting import (
    LARGEST,
    enter,
    history,
    on_page,
    opened,
    presses,
    stored,
    with_typed,
)


def mirel(**parts):
    sword = {"name": "Sword", "roll": "1d20+5", "damage": "1d8+3"}
    return {"name": "Mirel", "system": "d20", "favourites": [sword], "counters": []} | parts


def hit_points(value, limit):
    return {"name": "HP", "value": value} | ({"limit": limit} if limit else {})


def attacking(face, **parts):
    table = on_page("favourites", real=True, characters=[mirel(**parts)], character="Mirel")
    return enter(table.run("choose Sword"), face)


@pytest.mark.parametrize(
    ("steps", "row"),
    [
        ("choose HP; press left left a", "Mirel: HP -2"),
        ("point HP; press right up a", "Mirel, HP: Delete"),  # it is last in every menu
        ("choose Add a counter; choose Momentum", "Mirel: New: Momentum"),
        ("point Sword; press right; choose Delete", "Sword: Delete"),
        ("choose Add 2d6; choose Attack", "New: Attack"),
        ("choose Edit; choose Defence; press right a", "Mirel: Defence"),
        ("press b; choose Add a character; press a a", "New: Hero 1"),
    ],
)
def test_a_row_of_the_log_says_what_was_done(steps, row):
    characters = [mirel(counters=[hit_points(9, 12)])]
    table = on_page("favourites", characters=characters, character="Mirel")
    table.run(steps.replace(";", "\n") + "\nchoose Log")
    assert table.device.canvas.selection() == row


def test_damage_takes_one_press_and_doubling_it_one_more():
    table = attacking(19)
    assert presses(table, "press down\nexpect Throw die 1 d8") == 1
    assert presses(enter(table, 6), "expect 6 + 3\npress down\nexpect d8") == 1
    enter(table, 2).run("expect Damage ×2\nexpect 11\nexpect 6 + 3 + 2\npress a\nexpect d20")


def test_a_natural_20_is_an_event_and_doubles_the_damage_in_one_press():
    table = attacking(20).run("expect Natural 20!\nexpect ↓Damage ×2\npress down")
    enter(table, 6, 2).run("expect 11\npress right\nabsent Double")


@pytest.mark.parametrize(
    ("text", "faces", "event"),
    [
        ("d20", (1,), True),
        ("2d20kl1", (20, 9), False),
        ("2d20kh1+d4", (20, 9, 1), True),
        ("2d20", (20, 9), False),
        ("d12", (1,), False),
    ],
)
def test_only_the_d20_that_decides_is_natural(text, faces, event):
    table = enter(with_typed(text, real=True).run("press a"), *faces)
    assert table.player.sees("Natural") == event


def test_a_favourite_called_damage_stays_the_attacks_in_another_language_and_in_the_history():
    table = on_page("favourites", favourites=[{"name": "Attack", "roll": "d20"}])
    favourites = table.run("choose Add 2d6\nchoose Damage").record("dice")["favourites"]
    on_page("favourites", "sv", favourites=favourites).run("press a\nexpect ↓Skada")
    table.run("choose Attack\nexpect again\npress b b\nchoose History\npress a\nexpect ↓Damage")


def test_damage_below_zero_takes_nothing():
    weak = [{"name": "Sword", "roll": "1d4-5"}]
    table = attacking(1, favourites=weak, counters=[hit_points(9, 9)])
    table.run("expect -4\npress right\nexpect Save as\nabsent Take")


def test_what_cannot_be_doubled_says_why():
    table = with_typed("(2d6+3)/2").run("press a\nexpect again\npress right\nchoose Double")
    table.run("expect Only dice that are added up")


def test_two_characters_cannot_have_one_name():
    table = on_page("characters", characters=[mirel()]).run("choose Add a\nchoose Type it")
    table.run("type Mirel\nchoose OK\nexpect That name is taken")


@pytest.mark.parametrize(
    ("text", "twice"),
    [
        ("2d6+3", "2d6+3+2d6"),
        ("d8 [cut] + 2d6ro<3 - d4 + 1 # a#b", "d8 [cut] + 2d6ro<3 - d4 + 1+d8+2d6ro<3-d4 # a#b"),
        ("d6 [#] #", "d6 [#]+d6 #"),
        ("d6 ##", "d6+d6 ##"),
        ("(2d6)+1d4+3", "(2d6)+1d4+3+2d6+1d4"),
        ("{1d6,1d6}kh1+3", "{1d6,1d6}kh1+3+{1d6,1d6}kh1"),
        ("max(d6,d8)", "max(d6,d8)+{d6,d8}kh1"),
        ("b[2d10]+2", "b[2d10]+2+2d10kh1"),
        ("(d6+1)*2", "(d6+1)*2+d6*2"),
        ("9-(d6-d4+1)", "9-(d6-d4+1)-(d6-d4)"),
        ("d6*(7/2)", "d6*(7/2)+d6*(7/2)"),
        ("d6+-3/2", "d6+-3/2+d6"),
        ("(2d6+3)/2", ""),
        ("max(d6+3,1)", ""),
        ("7", ""),
        ("d6+1>=3", ""),
        ("d6+" * 50 + "1", ""),
    ],
)
def test_doubling_throws_the_dice_twice_and_adds_the_rest_once(text, twice):
    assert doubled(text) == twice


@pytest.mark.parametrize(
    ("text", "act", "shown"),
    [("d20+d4", "Advantage", "17 + 2"), ("d20+d4", "Disadvantage", "9 + 2")],
)
def test_advantage_on_the_fly_keeps_the_other_dice(text, act, shown):
    table = enter(with_typed(text, real=True).run("press a"), 9, 2)
    enter(table.run(f"press right\nchoose {act}"), 17).run(f"expect {shown}")


def test_picked_dice_are_rerolled_and_the_others_stand():
    table = enter(with_typed("2d6+d8", real=True).run("press a"), 1, 5, 2)
    table.run("press right\nchoose Reroll\npress up left up a")
    enter(table, 4, 7).run("expect 4 + 5 + 7")


@pytest.mark.parametrize(
    ("row", "counter", "value"),
    [
        ("Take 9", [20, 25], 11),
        ("Take 9", [4, 25], 0),
        ("Add 9", [20, 25], 25),
        ("Add 9", [20, 0], 29),
    ],
)
def test_a_result_changes_a_counter_within_its_limits_as_a_step_of_its_own(row, counter, value):
    table = attacking(4, counters=[hit_points(*counter)]).run(f"press right\nchoose {row}")
    table.run(f"expect Mirel: HP {counter[0]}→{value}\npress a a")
    assert opened(table.record("dice"))["characters"][0]["counters"] == [
        hit_points(value, counter[1])
    ]
    table.run(f"choose Undo\nexpect Mirel: HP {value}→{counter[0]}\npress a\npoint HP")
    assert (table.player.sees(f"HP {counter[0]}"), len(history(table))) == (True, 1)


def test_another_characters_roll_does_not_get_the_dice_that_were_taken_back():
    huge = [{"name": "Sword", "roll": "5d1000"}]
    characters = [mirel(favourites=huge), mirel(name="Brann", favourites=huge)]
    table = on_page("favourites", characters=characters, character="Mirel")
    [taken_back] = history(table.run("choose Sword\nexpect again\npress b"))
    table.run("choose Undo\nexpect Mirel: Sword\npress a\npress b\nchoose Brann")
    table.run(
        "choose Sword\nexpect again\npress b b\nchoose Mirel\nchoose Sword\nexpect again\npress b"
    )
    own, other = history(table)
    assert own == taken_back != other


def test_changes_name_what_differs():
    ui = on_page("builder").device.app.ui
    before, after = blank(), blank()
    before["characters"] = [mirel(counters=[hit_points(9, 12)])]
    after["characters"] = [
        mirel(counters=[hit_points(4, 12)], favourites=[{"name": "Sword", "roll": "1d20+6"}])
    ]
    before, after = stored(before), stored(after)
    assert changes(ui, before, after) == [
        "Mirel: HP 9→4",
        "Mirel: Sword 1d20+5 → 1d20+6",
        "Mirel: Sword, Damage 1d8+3→–",
    ]
    assert changes(ui, before, before | {"history": LARGEST["history"]}) == []
    assert changes(ui, before, blank()) == ["Gone: Mirel"]


def imported(text, record=None):
    record = stored(record or blank())
    run_import(text, record)
    return opened(record)


def test_an_exported_file_comes_back_the_same():
    record = imported(exported("rolls", LARGEST))
    assert [record[key] == opened(LARGEST)[key] for key in ("favourites", "characters")] == [
        True,
        True,
    ]
    assert imported(exported("rolls", blank()))["characters"][0]["name"] == "Mirel"


def test_an_import_adds_and_updates_and_keeps_what_the_file_leaves_out():
    record = blank() | {"characters": [mirel(counters=[hit_points(5, 12)]), mirel(name="Brann")]}
    text = """
        [[characters]]
        name = "Mirel"
        defence = 15
        counters = [{ name = "HP", limit = 14 }, { name = "Vow", kind = "track", rank = "Epic" }]
        rolls = [{ name = "Init", roll = "d20+2" }]
    """
    first, second = imported(text, record)["characters"]
    assert second == mirel(name="Brann")
    assert [one["name"] for one in first["favourites"]] == ["Sword", "Init"]
    vow = {"name": "Vow", "value": 0, "limit": 40, "kind": "track", "step": 1}
    assert first["counters"] == [hit_points(5, 14), vow]
    assert (first["defence"], first["initiative"]) == (15, "d20+2")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            'counters = ["a", "b", "c", "d", "e", "f", "g", "h", "i"]',
            "counters has 9 .* room for 8",
        ),
        ('counters = ["HP", "Life"]', "HP and Life are both life"),
        ('counters = [{ name = "a", value = -1 }]', "value must be .* from 0"),
        ('counters = [{ name = "a", kind = "clock", limit = 13 }]', "limit must be .* to 12"),
        ("".join(f'[[characters]]\nname = "{at}"\n' for at in range(12)), "characters has 13"),
    ],
)
def test_too_much_in_a_character_is_refused_by_field(fields, cause):
    with pytest.raises(Refusal, match=cause):
        imported(f'[[characters]]\nname = "Mirel"\n{fields}')


def test_the_commands_put_a_character_on_the_device(tmp_path):
    file, data = tmp_path / "rolls.toml", tmp_path / "data"
    file.write_text(
        '[[characters]]\nname = "Åsa"\nrolls = [{ name = "Axe", roll = "d1+41" }]', "utf-8"
    )
    assert snubbe("import", file, "--data", data) == 0
    assert snubbe("export", "rolls", tmp_path / "out.toml", "--data", data) == 0
    assert 'roll = "d1+41"' in (tmp_path / "out.toml").read_text("utf-8")
    switch_on(data).run("choose Dice\nchoose Characters\nchoose Åsa\nchoose Axe\nexpect 42")


def test_a_bar_in_a_name_or_a_label_stays_text():
    record = imported('[[rolls]]\nname = "A|B"\nroll = "d6 [x|y]"')
    assert record["favourites"] == [{"name": "A|B", "roll": "d6 [x|y]"}]


def test_a_short_file_gets_defaults_and_its_notes():
    record = blank()
    record["view"].update(page="favourites", character="Gone")
    text = """
        [[characters]]
        name = "Harvey"
        system = "Cthulhu"
        counters = [{ name = "Sanity", limit = 60 }]
        rolls = [{ name = "Listen", check = "skill = 45" }, { name = "Luck", roll = "d%" }]
    """
    notes = run_import(text, record, replace=True).notes
    assert opened(record)["characters"] == [
        {
            "name": "Harvey",
            "system": "cthulhu",
            "favourites": [
                {"name": "Listen", "check": "cthulhu skill=45"},
                {"name": "Luck", "roll": "d%"},
            ],
            "counters": [{"name": "Sanity", "value": 60, "limit": 60}],
        }
    ]
    assert (record["view"]["page"], record["view"].get("character")) == ("characters", None)
    assert "Luck: d% is 1 to 100" in notes[0]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('roll = "2d6!p"', "rolls #1: roll .* at position 4: no !p"),
        ('roll = "d6"\ndamage = "d"', "damage .* needs its sides"),
        ('check = "blades dice=11"', "check .* from 0 to 10"),
        ('check = "skill=40"', "check .* must begin with its system"),
        ('check = "pbta"\nroll = "d6"', "both given"),
        ('rol = "d6"', "did you mean roll"),
        ("", "roll is missing"),
    ],
)
def test_a_mistake_in_the_file_is_named(fields, cause):
    with pytest.raises(Refusal, match=cause):
        imported(f'[[rolls]]\nname = "Hit"\n{fields}')
