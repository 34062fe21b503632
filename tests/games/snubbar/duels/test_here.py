"""Duels and team fights on one device, played by the buttons."""

import pytest

from snubbe.games.snubbar import codes
from snubbe_tools.backup.schema_check import check
from tests.games.snubbar.records import bits, saved, snubbe, table_with

FIGHT = "press left right\nchoose "
DUEL = FIGHT + "Duel here\npress a\n"


def giant():
    """Beyond a beginner's reach."""
    return snubbe(level=20, skills=bits(5, 6, 7), items=bits(0, 5, 6, 7, 8))


def column(table, key):
    return [each[key] for each in table.record("snubbar")["roster"]]


def test_a_duel_plays_by_itself_with_the_sums_spelled_out():
    table_with(snubbe(), snubbe("Bob", 8)).run(DUEL + "press a\nexpect − 5 + 5 =\nexpect wins!")


def test_a_fight_that_has_begun_ends_the_same_after_a_power_cut():
    script = DUEL + "press a\nexpect Strikes first\n{}press b\nexpect wins!\npress b"
    plain, cut = (
        table_with(snubbe(), snubbe("Bob", 8)).run(script.format(middle)).record("snubbar")
        for middle in ("", "power off\npower on\nexpect Strikes first\n")
    )
    assert plain == cut
    assert sorted(each["xp"] for each in cut["roster"]) == [5, 50]
    assert [each["gold"] for each in cut["roster"]] == [5, 5]


def test_an_upgrade_at_the_first_blow_keeps_the_result():
    table = table_with(giant(), snubbe("Bob", 8)).run(DUEL + "press a\nexpect Strikes first")
    table.run("upgrade\nexpect Zed beats Bob\npress a\nexpect ♥30/30")
    assert (column(table, "life"), column(table, "xp")) == ([30, 0], [66010, 5])


def test_tapping_through_a_duel_leaves_its_result_on_the_screen():
    table = table_with(snubbe(), snubbe("Bob", 8)).run(DUEL + "tap a 60\nwait 1000\nexpect rematch")
    assert table.player.sees("1-0") or table.player.sees("0-1")


@pytest.mark.parametrize("lives", [(0, 8), (8, 0)])
def test_a_fainted_snubbe_fights_only_a_friendly_duel_and_stays_fainted(lives):
    table = table_with(snubbe(life=lives[0]), snubbe("Bob", 8, life=lives[1]))
    table.run(DUEL + "expect must rest\npress a\nexpect 8 ♥ 8\npress a a b\nexpect wins!\npress b")
    assert (column(table, "life"), sorted(column(table, "xp"))) == (list(lives), [5, 10])


def test_both_players_accept_an_option_and_the_second_sees_nothing_of_the_first_pick():
    pictures = set()
    for pick in ("left", "up", "right"):
        table = table_with(snubbe(), snubbe("Bob", 8)).run(DUEL + "press right right a")
        table.run(f"expect accept\npress a\nexpect fight\npress a {pick}\nshot second")
        pictures.add(table.shots["second"])
    assert len(pictures) == 1


def test_real_dice_show_the_stances_and_ask_for_the_winners_blow_alone():
    table = table_with(snubbe(), snubbe("Bob", 8))
    table.run("hold b 1000\nchoose Settings\nchoose Real dice\npress b\nchoose Snubbe\n" + DUEL)
    table.run("press right right a a a left up\nchoose Real dice\nexpect Rush beats Feint")
    table.run("press a a right a\nexpect 10 − 5 + 5 = 10 ≤ 10\npress a\nexpect Zed Bob 8 2")


def test_a_best_of_three_takes_one_press_a_bout_and_waits_through_a_power_cut():
    table = table_with(giant(), snubbe("Bob", 8)).run(DUEL + "press right\npoint Best of 3")
    table.run("press right a a a b\nexpect 1-0 bouts won\npress b\npower off\npower on")
    check("snubbar", table.record("snubbar"))
    table.run("choose Bout 2\npress b\nexpect 2-0 final score\npress a b\nexpect 1-0 bouts won")
    table.run("press a b\nexpect 2-0 final score\npress b")
    assert table.record("snubbar")["duel"] is None
    assert (column(table, "life"), column(table, "xp")) == ([30, 0], [66020, 5 + 2 + 1 + 1])


def test_b_before_the_first_pick_calls_a_rematch_off():
    table = table_with(giant(), snubbe("Bob", 8)).run(DUEL + "press right right a a a")
    table.run(
        "press up up b right left b\nexpect wins!\npress a\nexpect ↓?\npress b\nexpect ♥30/30"
    )


def test_a_friends_code_pays_less_each_time():
    table = table_with(
        giant(), friends=[{"code": codes.plain(codes.encode(snubbe(number=8))), "name": "Bob"}]
    )
    for xp in (10, 5, 3):
        table.run(FIGHT + f"Duel a code\npress a\nexpect 100%\npress a b\nexpect +{xp} XP\npress b")
    assert saved(table)["xp"] == 66018


def test_a_passed_match_warns_hides_picks_resumes_and_its_bouts_stand():
    table = table_with(*[snubbe(name, at + 1, at + 1) for at, name in enumerate("PQRS")])
    table.run(FIGHT + "Teams here\npress a a down down a a a a")
    table.run("expect your levels add up to 3, theirs to 7\npress a\nexpect Player 2")
    table.run("press a a a a down a\nexpect Player 2\npress b a a")
    assert table.device.canvas.selection() == "P"
    table.run("press a a a\nexpect go on fight\npress a b\nexpect bouts won")
    while not table.player.sees("Bout 2"):
        table.run("press a")
    table.run("upgrade\nexpect Bout 2\nchoose Give up\npress a\nexpect ♥")
    assert (table.record("snubbar")["match"], column(table, "life").count(0)) == (None, 1)


def test_a_duel_with_tactics_is_replayed_exchange_by_exchange():
    table = table_with(giant(), snubbe("Bob", 8)).run(DUEL + "press right right a a a")
    table.run("press up up b right left b b\n" + FIGHT + "Replay\nexpect A tie")
    table.run("expect Guard beats Rush\nexpect Zed wins!")
