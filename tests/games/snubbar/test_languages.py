"""Every text fits in every language, with the widest names and the largest numbers."""

import contextlib

import pytest

from snubbe.games import SNUBBAR
from snubbe.games.snubbar import story, tables
from snubbe.games.snubbar.album import pages_of, show_album
from snubbe.games.snubbar.arena import end_run, play_round
from snubbe.games.snubbar.care import story_of
from snubbe.games.snubbar.den import den
from snubbe.games.snubbar.explore import face_the_boss, happen, meet_monster, next_chapter
from snubbe.games.snubbar.fight.habits import Habit
from snubbe.games.snubbar.fight.tactics import Picker
from snubbe.games.snubbar.fight.terms import draw_face_off
from snubbe.games.snubbar.fighter import fighter_of
from snubbe.games.snubbar.foes import boss, monster
from snubbe.games.snubbar.level_up import celebrate
from snubbe.games.snubbar.map import show_map
from snubbe.games.snubbar.sheet import show_sheet
from snubbe.games.snubbar.shops import furnish, meet_pedlar
from snubbe.games.snubbar.telling import choose, show_scene
from snubbe.games.snubbar.wander import tale
from snubbe.games.snubbar.world import all_of, boss_named, event_named, line_named, monster_named
from snubbe.rules.dice import SeededDice
from snubbe.rules.duel_live import LiveFight
from snubbe.ui.screen import DOWN, RIGHT, A, B, Ui
from snubbe_sim.screen_text import ReadableCanvas
from snubbe_tools.assets import open_asset
from snubbe_tools.backup.schema_check import check
from tests.games.snubbar.records import bits, record_of, rivals, snubbe
from tests.games.snubbar.stories import ending_in
from tests.playing import Table
from tests.rigs.chip import tours

EVENTS = [event_named(key) for key in all_of("events")]
PLACES = all_of("places")
WIDEST = "Ж" * 8
LARGEST = tours.largest_record(SNUBBAR)
pytestmark = pytest.mark.parametrize("language", ["en", "sv", "nb", "ru"])


@pytest.fixture
def ui(language):
    ui = Ui(open_asset, ReadableCanvas)
    ui.load("snubbar", language)
    return ui


def show(screen, *keys):
    with contextlib.closing(screen), contextlib.suppress(StopIteration):
        for key in (None, *keys):
            screen.send(key)


def veteran(**values):
    return snubbe(WIDEST, 9999, 20, **{"gold": 900, "life": 12, "hungry": 10, "tired": 9} | values)


def stories(dice):
    """Pairs of a snubbe and its story, which between them hold every text."""
    for event in EVENTS:
        knack = {"shelf": event.get("helps", [])}
        full = {"skills": 63, "items": 63, "marks": event.get("recalls", "")}
        for values in (knack, full, {"gold": 0}, *[{}] * 8):
            yield (hero := veteran(**values)), story.starred(happen(hero, dice, event), True)
    for at, place in list(enumerate(PLACES)) * 6:
        yield (hero := veteran()), next_chapter(hero, place, dice.roll(2) - 1)
        yield (hero := veteran(chapter=3 * at + 2, life=30)), face_the_boss(hero, place)
        yield (hero := veteran(chapter=3 * at, gold=0)), tale(hero, dice, 120, 3)
    for xp in range(99000, 99012):
        yield (hero := veteran(xp=xp, life=30)), play_round(record_of(hero, run=4))
    for key in all_of("lines"):
        yield hero, [story.Scene(line_named(key)["says"], words=["Juggling"])]
    for kind in all_of("monsters") * 3:
        yield (hero := veteran()), meet_monster(hero, dice, "woods", kind)
    for kind, order in (("skills", tables.SKILLS), ("items", tables.ITEMS)):
        for new, key in enumerate(order):
            for held in (0, bits(*[(new + at) % len(order) for at in range(1, 7)])):
                yield (hero := veteran(**{kind: held})), story.receive(hero, key)
    for count in range(len(tables.COMFORTS) + 1):
        yield (hero := veteran(shelf=list(tables.COMFORTS[:count]))), furnish(hero)
    states = [{"life": 0}, {"life": 0, "items": ["padlock"]}, {"hungry": 0, "life": 30}]
    states += [{need: 20} for need in tables.NEEDS] + [{"tired": 0, "life": 30}]
    for hobby, skill in zip(tables.USELESS_SKILLS, tables.COMBAT_SKILLS, strict=True):
        states.append({"skills": [hobby], "course": {"skill": skill, "sessions": 3}})
    for values in states * 4:
        for doing in ("practise", "train", "rest", "eat"):
            yield (hero := veteran(**values)), story_of(doing, hero, dice)
        yield (hero := veteran(**values)), meet_pedlar(hero, dice)
    for values in ({}, {"life": 0}, {"best_run": 30}):
        yield (hero := veteran(**values)), (end_run(hero, wins) for wins in [4])


def test_stories(ui):
    dice, seen = SeededDice(b"fit"), set()
    for hero, beats in stories(dice):
        before = dict(hero)
        for turn, beat in enumerate(beats):
            if isinstance(beat, story.Scene):
                if (beat.text, *beat.words) not in seen or beat.price:
                    show(show_scene(ui, beat, hero, before, False))
                seen.add((beat.text, *beat.words))
                beat.answer = dice.roll(8) > 1
            elif isinstance(beat, story.Choice):
                if (key := (beat.title, beat.options[0].key)) not in seen:
                    show(choose(ui, beat, 999), *[DOWN] * len(beat.options))
                seen.add(key)
                beat.answer = story.one_of(dice, beat.options) if turn < 5 else None
            else:
                beat.answer = ending_in(hero, *story.one_of(dice, ((0, 9), (9, 0), (9, 0))))(beat)
    endings = [event[part] for event in EVENTS for part in ("well", "ill") if part in event]
    assert {(ending["says"],) for ending in endings} <= seen
    assert ui.canvas.faults == []


def test_the_main_screen_the_sheet_and_new_levels(ui):
    moods = [{"life": 0}, {"life": 1}] + [{need: 20} for need in tables.NEEDS]
    for values in (
        moods
        + [{"xp": 99990 + at, "life": 30, "gold": 0} for at in range(7)]
        + [{"life": 30}]
        + [{"xp": 0, "life": 8, "gold": 0}]
    ):
        for habit in ("explore", "practise", "train", "tale"):
            show(den(ui, veteran(**values), habit, [], bool))
    for first in range(0, 20, 5):
        held = bits(*range(first, first + 5))
        for skill in range(first, min(first + 5, 16)):
            hero = veteran(skills=held & 0xFFFF, items=held, shelf=list(tables.COMFORTS))
            hero["course"] = {"skill": tables.SKILLS[skill], "sessions": 10}
            hero["raised"][skill % 4] = 99
            show(
                show_sheet(
                    ui,
                    record_of(
                        hero,
                        rivals=rivals([9999, 1, WIDEST, 999, 999], [9999, 9998, WIDEST, 999, 999]),
                    ),
                ),
                *[A] * 18,
            )
    for level in range(2, 21):
        show(celebrate(ui, fighter_of(veteran()), level, 1))
    assert ui.canvas.faults == []


def test_the_map_and_the_album(ui):
    for level in (4, 20):
        for chapter in range(19):
            show(show_map(ui, snubbe(level=level, chapter=chapter)), *[RIGHT] * 5)
    everything = LARGEST["roster"][0] | {"chapter": 18}
    for hero in (everything, snubbe()):
        pages = [[A, *[RIGHT] * len(page.found), B, DOWN] for page in pages_of(hero)]
        show(show_album(ui, hero), *[key for keys in pages for key in keys])
    assert ui.canvas.faults == []


def test_every_foes_name_fits_beside_the_widest_snubbe(ui):
    hero = fighter_of(veteran())
    foes = [monster(monster_named(kind), hero) for kind in all_of("monsters")]
    for foe in foes + [boss(boss_named(key), 20) for key in all_of("bosses")]:
        draw_face_off(ui, (hero, foe), [444, 556])
        picker = Picker(ui, (hero, foe), LiveFight((hero, foe)), 0, Habit("rfg"))
        show(picker.pick(ui.tr("pause")), DOWN, A)
    assert ui.canvas.faults == []


@pytest.mark.parametrize("records", [{}, {"snubbar": LARGEST}], ids=["new", "largest"])
def test_mashing_keeps_the_record_valid_and_b_leads_home(language, records):
    table = Table(language=language, seed=len(records), records=records).run("press up up a")
    for keys in (
        "down",
        "left a",
        "left up",
        "left right down down",
        "left right up up a",
        "right",
    ):
        table.run(f"press {keys}\nmash 25")
        for _ in range(20):
            if table.device.app.game and not table.record("snubbar")["match"]:
                table.run("press b")
        check("snubbar", table.record("snubbar"))
        if not table.record("snubbar")["match"]:
            assert table.device.app.game is None
        table.run("hold b 1000\npower off\npower on\nwait 500\npress up up a")
