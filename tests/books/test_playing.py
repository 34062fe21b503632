"""Books by the buttons."""

import pytest

from snubbe.store import books, heap
from snubbe.store.books import BOOKS_FOLDER
from snubbe_tools.backup.schema_check import check
from tests.books.shelves import MOSSWOOD, book, switched_on_with, with_books
from tests.games.dice.sitting import LANGUAGES, REAL_DICE, enter, history, presses
from tests.playing import SCRIPTS, Table

SIX = book(*({"name": f"T{at}", "rows": [f"Row of {at}"] * 2} for at in range(6)))
OTHER = book({"name": "T0", "rows": ["Changed"]}, {"name": "New", "rows": ["x"]})


def test_the_same_table_is_one_press_and_any_of_the_last_five_at_most_four():
    table = with_books(SIX).run("choose Mine")
    for at in range(6):
        table.run(f"choose T{at}\nexpect Row of {at}\n" + "press b" * (at < 5))
    assert presses(table, "press a\nexpect Row of 5") == 1
    for way, at in (("up up", 1), ("down down", 3), ("down", 5), ("", 3)):
        assert presses(table, f"press left {way} a\nexpect Row of {at}") <= 4
    assert len(history(table)) == 11
    check("dice", table.record("dice"))


@pytest.mark.parametrize("needy", ["_part_of", "_inflated"])
def test_a_book_that_finds_no_gap_asks_for_room_and_loses_no_press(monkeypatch, needy):
    table, real, gaps = with_books(MOSSWOOD), getattr(books, needy), []

    def needs_a_gap(*given):
        if not gaps:
            raise MemoryError
        gaps.pop()
        return real(*given)

    monkeypatch.setattr(books, needy, needs_a_gap)
    monkeypatch.setattr(heap, "_givers", [lambda: gaps.append("one")])
    table.run("choose Mosswood\nchoose Travel\nchoose On the road\nexpect again")
    assert len(history(table)) == 1


def test_real_dice_are_asked_for_the_table_and_its_text_and_undo_takes_it_back():
    table = with_books(MOSSWOOD, before=REAL_DICE)
    enter(table.run("choose Mosswood\nchoose Travel\nchoose On the road"), 4, 4, 3, 2)
    table.run("expect 5 goblins\npress right\nchoose Log\nexpect On the road, 8\npress b")
    table.run("choose Undo\npress a b")
    assert history(table) == []


def test_a_move_has_its_bonus_in_its_chances_and_its_total():
    table = with_books(MOSSWOOD, before=REAL_DICE)
    table.run("choose Mosswood\nchoose Sneak past\npress a right right")
    assert [line.split()[-1] for line in table.text().split("\n")[1:4]] == [
        "16.7%",
        "41.7%",
        "41.7%",
    ]
    enter(table.run("press a"), 4, 4).run("expect Not a sound")
    assert history(table)[0]["total"] == "10"


def test_burned_momentum_changes_the_text_and_a_link_leads_on():
    table = with_books(MOSSWOOD, before=REAL_DICE).run("choose Mosswood\nchoose Cross the bog")
    enter(table.run("press a down" + " right" * 9 + " a"), 1, 7, 8)
    table.run("press a\nexpect back where\npress right\nexpect On the road\npress b b down")
    table.run("expect Strong\npress a\nexpect come out dry")
    check("dice", table.record("dice"))


def test_a_result_is_never_shown_from_another_book():
    table = with_books(SIX).run("choose Mine\nchoose T0\nexpect again")
    after = switched_on_with(table, OTHER).run("expect Row of 0\nexpect Only its start")
    after.run("press a\nexpect Changed")


@pytest.mark.parametrize(
    "way",
    [
        "choose T1\nexpect again\npress right",
        "choose T1\nexpect again\npress left",
        "point T1\npress right\nchoose Rows and chances",
        "point T1\npress right\nchoose Save as a favourite",
        "point T1\npress right\nchoose Save as a favourite\npress a\nexpect Favourites",
    ],
)
def test_a_table_may_vanish_under_an_open_action(way):
    table = with_books(SIX).run("choose Mine\n" + way + "\nwait 100")
    switched_on_with(table, OTHER).run("absent Changed\npress a\nwait 2000\nmash 30")


def test_real_dice_that_a_new_table_cannot_take_are_dropped():
    first, second = (book({"name": "T", "dice": f"2d{n}", "rows": {"2+": "x"}}) for n in (8, 4))
    table = enter(with_books(first, before=REAL_DICE).run("choose Mine\nchoose T"), 7)
    assert history(switched_on_with(table.run("wait 100"), second).run("expect Books")) == []


def test_a_damaged_book_says_so_and_can_be_removed():
    flash = with_books(SIX).device.flash.copy()
    files = flash.mount()
    ((name, *_),) = files.ilistdir(BOOKS_FOLDER)
    with files.open(f"{BOOKS_FOLDER}/{name}", "wb") as file:
        file.write(b"Snb1" + bytes(9))
    table = Table(flashes=[flash]).run("choose Mine\nexpect cannot be read\npress a right")
    table.run("choose Remove\npress a a\nexpect None yet")
    assert list(table.device.flash.copy().mount().ilistdir(BOOKS_FOLDER)) == []


def test_a_long_row_is_read_to_its_end_a_page_at_a_time():
    words = [f"w{at}" for at in range(600)]
    table = with_books(book({"name": "T", "rows": [" ".join(words)]})).run("choose Mine\nchoose T")
    seen = []
    while "w599" not in seen:
        seen += [word for word in table.text().split() if word[0] == "w" and word not in seen]
        table.run("press down")
    assert seen == words


@pytest.mark.parametrize(
    ("language", "foes"), [("en", "Foes"), ("sv", "Fiender"), ("nb", "Fiender"), ("ru", "Враги")]
)
def test_the_folder_of_foes_is_named_in_the_devices_language(language, foes):
    table = with_books(MOSSWOOD).run(f"language {language}\nchoose Mosswood\nchoose {foes}")
    assert table.text().split("\n")[:2] == [foes, "Bog troll"]


def test_damage_is_told_once_and_leaves_the_player_where_the_book_can_be_removed():
    table = with_books(MOSSWOOD).run("choose Mosswood\nchoose Weather\nexpect again")
    table.run("fault damage books\npress a\nexpect cannot be read\npress a\nabsent cannot be read")
    table.run("point Mosswood\npress right\nchoose Remove\npress a\nexpect is removed")


def test_a_books_foe_joins_goblin_wars():

    script = (SCRIPTS / "wars-fight.txt").read_text("utf-8").split("choose New foe")[0]
    table = with_books(MOSSWOOD).run("hold b 1000\n" + script)
    table.run("choose From a book\nchoose Bog troll\npress a")
    assert table.record("wars")["foes"] == [{"name": "Bog troll", "life": 22}]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_in_every_language(language):
    long = book({"name": "ШШШШШШШШШ " * 6, "rows": ["Жжжжжж " * 30, "2d4"]})
    table = with_books(long).run("language " + language)
    table.run("press right b right down a b b a right a a b b down a a b b down down a b b a")
    table.run("wait 2000\npress right b left b down b left")
    assert len(history(table)) == 1
    check("dice", table.record("dice"))
