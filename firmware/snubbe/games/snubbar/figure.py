"""Draws a snubbe: its figure from its look, age, build, gear, mood and pose; its XP and name."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.fighter import Fighter, names_of
from snubbe.ui.canvas import ERASE, INVERT, LEFT_ALIGNED, LIGHT, RIGHT_ALIGNED, WIDTH, Canvas
from snubbe.ui.loops import draw_sprite
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

SIZE = 24
EDGES = ((0, LEFT_ALIGNED), (WIDTH, RIGHT_ALIGNED))  # where each side of a fight writes
FREE_ROW = 44  # the line of text under two fighters
_LYING = ("fainted", "asleep")
_SHORTER = (3, 2, 0, 0, 0, 0)  # pixels, at each age
_CAPED, _BEARDED, _SHINING = 3, 4, 5  # ages
_HELMET, _GREAVES, _SHIELD, _GLOVES = 0x20, 0x40, 0x80, 0x100  # their bits, as in tables.ITEMS
# Four bits with each one doubled.
_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def draw_figure(
    canvas: Canvas,
    fighter: Fighter,
    x: int,
    y: int,
    mood: str = "",
    pose: str = "",
    flipped: bool = False,
) -> None:
    """Draws within a square of SIZE, facing right unless `flipped`.

    Moods are those of `record.mood`, "happy", "asleep" and "blink"; poses are "bob", "walk",
    "strike" and "cheer".
    """

    def part(name: str, left: int, top: int, ink: int = LIGHT) -> None:
        if flipped:
            name += "<"
            left = SIZE - left - canvas.bitmap(name)[0]
        canvas.sprite(name, x + left, y + top, ink)

    if fighter.monster:
        name = "bones" if mood == "fainted" else fighter.monster
        width, height = canvas.bitmap(name)[:2]
        part(name, (SIZE - width) // 2, SIZE - height - (pose in ("bob", "strike")))
        return
    look, items, build = fighter.look, fighter.items, fighter.build
    age, lying = tables.age_at(fighter.level), mood in _LYING
    short = _SHORTER[age]
    bob = int(pose == "bob")
    left, top = (0, 10) if lying else (5, short + bob)
    part(f"head{look >> 3 & 3}", left, top + 4)
    part("helmet" if items & _HELMET else f"hair{look & 7}", left, top)
    own_eyes = mood in ("", "hungry")
    if own_eyes and build == tables.SCHOLAR:
        part("glasses", left + 1, top + 6, ERASE)
    else:
        part(f"eyes{look >> 5 & 3}" if own_eyes else "eyes_" + mood, left + 3, top + 6, ERASE)
    part("mouth_" + ("" if mood == "blink" else mood), left + 5, top + 11, ERASE)
    if lying:
        part("lying", 14, 17)
        return
    legs = "greaves" if items & _GREAVES else "legs"
    part(legs + ("_walk" if pose in ("walk", "strike") else ""), 6, 20)
    part(f"shirt{look >> 7}", 8, 15 + short)
    if build is not None and build != tables.SCHOLAR:
        part(f"build{build}", 1, 10 + short)
    if age >= _CAPED:
        part("cape", 0, 14)
    if age >= _BEARDED:
        part("beard_gap", 8, 14 + bob, ERASE)
        part("beard", 9, 14 + bob)
    if age >= _SHINING:
        part("shine", 0, 0)
    hand = short + (11 if pose == "cheer" else 15 if pose == "strike" else 17 + bob)
    part("arms_up" if pose == "cheer" else "arms", 3, short + (12 if pose == "cheer" else 15 + bob))
    if items & _GLOVES:
        part("gloves", 2, hand - 1)
    if items & _SHIELD:
        part("shield_gap", 0, min(hand - 4, 15), ERASE)
        part("shield", 0, min(hand - 3, 16))
    if fighter.weapon:
        weapon = tables.count((items & -items) - 1)  # the lowest bit
        part(f"weapon{weapon}", 19, hand - 11)
    if mood == "hurt":
        part("plaster", left + 1, top + 3, INVERT)


def draw_large_figure(canvas: Canvas, fighter: Fighter, y: int, mood: str, pose: str) -> None:
    """At twice the size, by the left edge. Clears the top left corner, which it works in."""
    canvas.clear(0, 0, 2 * SIZE, y + 2 * SIZE)
    draw_figure(canvas, fighter, 0, 0, mood, pose)
    frame, width = canvas.frame, 2 * SIZE
    large = bytearray(2 + width * width // 8)
    large[0] = large[1] = width
    for page in range(SIZE // 8):
        at = 2 + 2 * page * width
        for column in frame[page * WIDTH : page * WIDTH + SIZE]:
            if column:
                large[at] = large[at + 1] = _DOUBLED[column & 15]
                large[at + width] = large[at + width + 1] = _DOUBLED[column >> 4]
            at += 2
    canvas.clear(0, 0, SIZE, SIZE)
    draw_sprite(frame, bytes(large), 0, y, LIGHT)


def draw_xp_bar(canvas: Canvas, x: int, y: int, width: int, xp: int) -> None:
    level = tables.level_at(xp)
    start = tables.LEVELS[level - 1][tables.XP_NEEDED]
    span = tables.LEVELS[level][tables.XP_NEEDED] - start if level < tables.TOP_LEVEL else 0
    canvas.bar(x, y, width, 5, xp - start if span else 1, span)


def draw_names(ui: Ui, fighters: "Sequence[Fighter]") -> None:
    canvas = ui.canvas
    canvas.clear()
    for fighter, name, (x, align) in zip(fighters, names_of(fighters), EDGES):
        canvas.text(ui.tr(name) if fighter.monster else canvas.shorten(name, 63), x, 0, align)


def draw_gold(ui: Ui, text: str, y: int) -> None:
    ui.canvas.sprite("coin", WIDTH - 7, y + 1)
    ui.canvas.text(text, WIDTH - 9, y, RIGHT_ALIGNED)
