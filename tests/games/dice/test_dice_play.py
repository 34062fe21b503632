"""Dice, by the buttons."""

import jsonschema
import pytest

from snubbe.games.dice import build
from snubbe.games.dice.help import PAGES
from snubbe.games.dice.mistakes import MISTAKES, NOTES
from snubbe.games.dice.record import blank
from snubbe.rules.notation import parse
from snubbe_sim.real_keyboard import type_into
from tests.games.dice.sitting import (
    LANGUAGES,
    LARGEST,
    SCHEMA,
    enter,
    history,
    on_page,
    opened,
    pictures,
    with_typed,
)
from tests.playing import Table


def test_one_press_rolls_and_a_rolls_again():
    table = Table().run("choose Dice\npress a\nexpect again")
    first = table.text()
    table.run("press a\nexpect again\npress b")
    [_, past] = history(table)
    assert (past["roll"], int(past["total"])) == ("2d6", sum(past["faces"]))
    assert "{} + {}".format(*past["faces"]) in first


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_help_fits(language):
    table = Table().run(f"choose Dice\nchoose Help\nlanguage {language}")
    for _ in range(2 * len(PAGES)):
        if not table.player.sees(f"{len(PAGES)}/{len(PAGES)}"):
            table.run("press a")
    assert table.player.sees("d20#")


def test_a_typed_roll_is_opened_on_roll_whatever_was_last_done_with_it():
    table = with_typed("3d6").run("choose Odds\npress b b\nchoose Type a roll")
    assert table.device.canvas.selection() == "Roll"


def test_a_still_rolls_at_once_after_a_visit_to_another_page():
    Table().run("choose Dice\nchoose Help\npress b b\nchoose Dice\npress a\nexpect again")


@pytest.mark.parametrize(
    ("presses", "text"),
    [
        ("left down right right right right down down right", "2d20kh1"),
        ("down down down left", "3d6kl2"),
        ("right right down down left down down right", "4d6kh3-1"),
        ("right down down down down left down right down left left", "3d6kl2!>=5"),
        ("down down down down down down down right down left", "2d6-1d4"),
        ("right down down down down right right up up up up right", "4d6kh1"),
        ("right right down down down down left up up up up right", "5d6kl3"),
        ("right right down down down down right right up up up up left", "3d6kh2"),
        ("down down down down down down left left down right right", "2d6>=5+1d6>=5"),
    ],
)
def test_the_builder_makes_common_rolls(presses, text):
    table = Table().run(f"choose Dice\npress {presses} a a b")
    assert history(table)[0]["roll"] == text


def test_whatever_the_builder_is_set_to_is_notation():
    for start in (build.FIRST_BUILD, (100, 100, 99, 0, 99, 1, 100, 0, -100)):
        settings = list(start)
        for turn in range(600):
            settings = build.changed(settings, turn * 7 % 9, (1, -1, 5, -5, -1)[turn // 20 % 5])
            assert parse(build.notation(settings)).terms
            assert len(settings) == 9


def test_the_total_is_the_same_whether_or_not_the_tumble_is_skipped():
    table = with_typed("2d20kh1 + 5").run("press a\nexpect again")
    watched = table.text()
    table.run("press b b\nchoose Undo\npress a\nchoose Roll\nexpect again")
    assert table.text() == watched
    table.run("press b")
    [past] = history(table)
    assert int(past["total"]) == max(past["faces"]) + 5


def test_real_dice_give_the_same_total():
    table = with_typed("2d20kh1 + 5", real=True).run("press a")
    enter(table, 3, 17).run("expect 22\nexpect 17 + 5")


def test_dropped_rerolled_exploded_and_clamped_dice_look_so():
    table = with_typed("2d6r1!min3dl1", real=True).run("press a")
    drawn = " ".join(pictures(enter(table, 1, 6, 2, 4)))
    assert (
        "hollow6 pips1 rerolled hollow6 pips2 dropped raised die6 pips6 exploded die6 pips4"
    ) in drawn


def test_successes_are_called_so_and_only_they_are_lit():
    table = with_typed("2d6>=5", real=True).run("press a")
    enter(table, 4, 5).run("expect 2d6>=5 success")
    assert pictures(table)[-4:] == ["hollow6", "pips4", "die6", "pips5"]


def test_a_large_pool_scrolls_through_every_die():
    table = with_typed("40d1000").run("press a\nexpect again")
    rows = {}
    for _ in range(25):
        faces = [(box[1], int(text)) for text, box in table.device.canvas.runs if text.isdigit()]
        total = faces.pop(0)[1]
        rows |= {tuple(face for y, face in faces if (y < 32) == top): 0 for top in (True, False)}
        table.run("press down")
    assert (sum(map(len, rows)), sum(map(sum, rows))) == (40, total)


def test_the_last_30_rolls_are_kept():
    table = Table(records={"dice": LARGEST}).run("choose Dice\nchoose Coin\nexpect again\npress b")
    assert history(table)[0]["roll"] == "coin"
    assert history(table)[1:] == opened(LARGEST)["history"][:0:-1]


def test_undo_takes_back_a_repeated_roll_and_keeps_its_dice():
    table = Table().run("choose Dice\npress right right right right right right a a a a b")
    rolls = history(table)
    table.run("choose Undo\npress a\nexpect Undo")
    assert history(table) == rolls[1:]
    table.run("choose Count\npress a b")
    assert history(table) == rolls


def test_a_full_list_of_favourites_says_so_and_loses_nothing():
    record = {**LARGEST, "view": {**LARGEST["view"], "page": "typed"}}
    table = Table(records={"dice": record})
    table.run("choose Dice\nchoose Save as a favourite\nchoose Favourites\nexpect is full\npress a")
    assert table.record("dice")["favourites"] == LARGEST["favourites"]


def test_history_names_the_favourite_that_was_rolled():
    twins = [{"name": "Attack", "roll": "2d6"}, {"name": "Check", "roll": "2d6"}]
    table = on_page("favourites", favourites=twins)
    table.run("choose Attack\nexpect again\npress b b\nchoose History\nexpect Attack\nabsent Check")


def test_a_past_roll_keeps_the_total_that_release_1_gave_it():
    table = on_page(
        "history", history=[{"name": "", "roll": "3d6<=12", "total": "3", "faces": [6, 6, 6]}]
    )
    table.run("press a\nexpect = 3 6, 6, 6")


def test_a_note_comes_once_when_the_form_is_typed():
    table = Table().run("choose Dice\nchoose Type a roll\ntype 8k6\nchoose OK\nexpect 8k6 is 8d6")
    table.run("press a\nchoose Edit\ntype +1\nchoose OK\nchoose Roll\nexpect again")


def test_a_test_of_the_total_is_judged_and_has_its_odds():
    table = with_typed("d20+5>=15 # Hide", real=True).run("choose Odds\nexpect ✓ 55%\npress a")
    enter(table, 9).run("expect Hide\nexpect 14\nexpect Failure -1")


def test_compounded_throws_share_the_fate_of_their_die():
    drawn = " ".join(pictures(enter(with_typed("2d6!!kl1", real=True).run("press a"), 6, 3, 2)))
    assert "hollow6 pips6 dropped compounded hollow6 pips2 dropped die6 pips3" in drawn


def test_tapping_through_the_tumble_leaves_the_result():
    table = Table().run("choose Dice\ntap a 8\nexpect again\npress b")
    assert len(history(table)) == 1


def test_the_cursor_gives_the_chance_of_at_least_its_total():
    table = with_typed("2d6+1").run("choose Odds\nexpect avg 8\nexpect = 16.7% 8+ 58.3%")
    table.run("press right right\nexpect 10+ 27.8%\nhold left 2000\nexpect 3+ 100%")


def test_the_cursor_skips_totals_that_cannot_be():
    table = with_typed("d6!").run("choose Odds\nexpect Cut at 5, rest <0.1%\nexpect 3+ 66.7%")
    table.run("press right right right\nexpect 7+ 16.7%")


def test_the_mean_of_exploding_dice_is_exact():
    with_typed("d4e>=2").run("choose Odds\nexpect avg 10")


def test_dice_that_were_set_up_outlast_b():
    Table().run("choose Dice\npress right b\nchoose Dice\nexpect 3d6")


def test_long_odds_show_progress_and_b_cancels():
    table = with_typed("100d6").run("choose Odds\nexpect Counting every way")
    assert "bar" in pictures(table)
    table.run("press b\nexpect Edit\nchoose Odds\nexpect avg 350")


def test_odds_that_are_too_large_say_so_and_offer_the_roll():
    with_typed("100d100").run("choose Odds\nexpect Too large\npress a\nexpect again")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1d6*1.5", "no decimals"),
        ("d6^2", "no powers"),
        ("2к6", "2к6 Roll"),
        ("1d20\u20112", "1d20-2 Roll"),
        ("2d6×10", "2d6×10 Roll"),
        ("1d20\u2002+5≥15", "1d20 +5≥15 Roll"),
        ("d6 [火]", "no letter for place 5"),
    ],
)
def test_the_parser_gets_what_a_real_keyboard_typed(typed, shown):
    table = Table().run("choose Dice\nchoose Type a roll")
    type_into(table.device, typed)
    table.run(f"wait 100\nchoose OK\nexpect {shown}")


def test_a_typing_mistake_is_shown_in_place_and_keeps_the_text():
    table = Table().run("choose Dice\nchoose Type a roll\ntype 2d6k3\nchoose OK")
    table.run("expect 2d6→k3 At 4: cannot keep or drop 3 dice out of 2\npress a\nexpect 2d6k3_")


@pytest.mark.parametrize(
    "text",
    [
        "9" * 196 + "*-d9",
        "-" + "100d1000*" * 9 + "d%",
        "99d1000min9999max99999!",
        "d6*1000000+d4>2",
        "0",
        "d1kh0",
        "d6k" + "9" * 150,
        "-2d8!",
        "{d1000!!e>1,9d6 [" + "ж" * 60 + "]}kl1>=" + "9" * 90,
        "d20+d666*99999>=-1 # " + "W" * 150,
    ],
)
def test_extreme_rolls_fit_the_screen(text):
    table = with_typed(text, "ru").run("press a\nwait 500\npress down right b b down a\nwait 3000")
    table.run("press up right b b b b")
    jsonschema.validate(table.record("dice"), SCHEMA)


@pytest.mark.parametrize("language", LANGUAGES)
def test_mashing_clips_nothing_and_b_leads_home(language):
    for seed, records in enumerate(({}, {"dice": LARGEST})):
        table = Table(seed=seed + 2 * LANGUAGES.index(language), language=language, records=records)
        table.run("press a\nmash 70\npress b b b b b b b b b")
        assert table.device.app.game is None
        jsonschema.validate(table.record("dice"), SCHEMA)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_setting_and_mistake_fits(language):
    record = blank()
    record["view"]["build"] = [99, 100, -99, -1, -1, 1, 100, 100, -100]
    table = Table(language=language, records={"dice": record}).run("press a up" + " right" * 11)
    table.run("press" + " down" * 22)
    ui = table.device.app.ui
    for mistake in [*MISTAKES.values(), *NOTES.values()]:
        ui.canvas.wrap(ui.tr(mistake, 100, 100, 100, 100), 125)
    assert table.device.text_faults == []
