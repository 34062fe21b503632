"""The table, the case and its controls. Each is drawn once for each state that it has."""

from functools import cache

from PIL import Image, ImageChops, ImageFilter, ImageOps

from snubbe_sim.picture import lit_colour, to_mask
from snubbe_sim.window import layout
from snubbe_sim.window.layout import BUTTON_RADIUS, BUTTONS, Box, Point, around, moved
from snubbe_sim.window.pen import Ink, Part, Pen, mixed, text_width

TABLE_EDGE = (20, 23, 28)
_TABLE = (50, 56, 66)
_CASES = ((104, 142, 92), (196, 108, 74))  # moss and brick
_BLACK, _WHITE, _CREAM = (0, 0, 0), (255, 255, 255), (244, 236, 216)
_GLASS = (7, 8, 11)
_RUBBER = (46, 48, 54)
_ROUND_BUTTONS = {"a": (240, 196, 84), "b": _CREAM}
_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_ON, _LED_ON = (120, 226, 130), (255, 84, 64)


def table(size: tuple[int, int]) -> Image.Image:
    return ImageOps.colorize(Image.radial_gradient("L").resize(size), _TABLE, TABLE_EDGE)


def _engraved(number: int, depth: float = 0.5) -> Ink:
    return mixed(_CASES[number], _BLACK, depth)


@cache
def case(number: int) -> Part:
    plastic, (width, height) = _CASES[number], layout.CASE_SIZE
    pen = Pen((0, 0, width, height + 7))
    pen.slab((0, 7, width, height + 7), 40, _engraved(number))
    pen.shaded_slab((0, 0, width, height), 40, mixed(plastic, _WHITE, 0.4), _engraved(number, 0.2))
    face = (2, 2, width - 2, height - 2)
    pen.shaded_slab(face, 38, mixed(plastic, _WHITE, 0.08), _engraved(number, 0.12))
    left, top, right, bottom = layout.GLASS
    rim = (left - 3, top - 3, right + 3, bottom + 3)
    pen.shaded_slab(rim, 21, _engraved(number), mixed(plastic, _WHITE, 0.3))
    pen.slab(layout.GLASS, 18, _GLASS)
    pen.text("S N U B B E", (width / 2 - 40, layout.LED[1]), 21, _CREAM, weight=2)
    _well(pen, number, around(layout.PAD, 80), 80)
    for button in _ROUND_BUTTONS:
        _well(pen, number, around(BUTTONS[button], BUTTON_RADIUS + 6), BUTTON_RADIUS + 6)
    _well(pen, number, around(layout.LED, 9), 9)
    pen.text("POWER", (layout.SWITCH[0] - 8, layout.LED[1]), 11, _CREAM, "rm")
    _key_cap(pen, str(number + 1), (layout.SWITCH[2] + 9, layout.LED[1]), _engraved(number))
    reach, half = layout.PAD_STEP * 1.5, layout.PAD_STEP / 2
    for drop, ink in ((4, mixed(_RUBBER, _BLACK, 0.6)), (0, _RUBBER)):
        for arms in ((-reach, -half, reach, half), (-half, -reach, half, reach)):
            pen.slab(moved(arms, (layout.PAD[0], layout.PAD[1] + drop - 2)), 8, ink)
    hollow = around((layout.PAD[0], layout.PAD[1] - 2), 13)
    pen.shaded_slab(hollow, 13, mixed(_RUBBER, _BLACK, 0.4), mixed(_RUBBER, _WHITE, 0.08))
    return pen.finished()


def _well(pen: Pen, number: int, box: Box, radius: float) -> None:
    pen.shaded_slab(box, radius, _engraved(number, 0.34), _engraved(number, 0.08))


def _key_cap(pen: Pen, label: str, left: Point, ink: Ink) -> float:
    """A keyboard's key, drawn rightwards from `left`. Returns where it ends."""
    width = max(22, text_width(label, 12) + 14)
    pen.slab(moved((0, -11, width, 11), left), 5, ink)
    pen.text(label, (left[0] + width / 2, left[1]), 12, _CREAM, weight=1)
    return left[0] + width


@cache
def button(number: int, name: str, is_down: bool, key: str) -> Part:
    """`key` names the keyboard's key for it; an arrow key needs no name."""
    x, y = BUTTONS[name]
    pen = Pen((x - 60, y - 40, x + 60, y + 70))
    if name in _DIRECTIONS:
        _pad_arm(pen, name, is_down, key)
        return pen.finished()
    plastic, radius = _ROUND_BUTTONS[name], BUTTON_RADIUS - 1
    pen.slab(around((x, y + 2), radius), radius, mixed(plastic, _BLACK, 0.5))
    top = y + 1 if is_down else y - 3
    light, dark = mixed(plastic, _WHITE, 0.25), mixed(plastic, _BLACK, 0.25 if is_down else 0.12)
    pen.shaded_slab(
        around((x, top), radius), radius, *((dark, plastic) if is_down else (light, dark))
    )
    pen.text(name.upper(), (x, top), 28, mixed(plastic, _BLACK, 0.7), weight=2)
    width = max(22, text_width(key, 12) + 14)
    _key_cap(pen, key, (x - width / 2, y + 56), _engraved(number))
    return pen.finished()


def _pad_arm(pen: Pen, name: str, is_down: bool, key: str) -> None:
    (x, y), (along_x, along_y) = BUTTONS[name], _DIRECTIONS[name]
    y -= 0 if is_down else 2
    ink = _ROUND_BUTTONS["a"] if is_down else mixed(_RUBBER, _WHITE, 0.7)
    if is_down:
        pen.slab(around((x, y - 1), layout.PAD_STEP / 2), 8, mixed(_RUBBER, _BLACK, 0.45))
    size, out = (4, 12) if key else (9, -3)
    if key:
        pen.text(key, (x - 3 * along_x, y - 3 * along_y), 17, ink, weight=1)
    x, y = x + out * along_x, y + out * along_y
    tip = (x + 1.3 * size * along_x, y + 1.3 * size * along_y)
    base = [(x + side * along_y, y + side * along_x) for side in (-size, size)]
    pen.polygon([tip, *base], ink)


@cache
def switch(number: int, is_on: bool) -> Part:
    left, top, right, bottom = layout.SWITCH
    pen = Pen(layout.SWITCH)
    pen.slab(layout.SWITCH, 12, _engraved(number, 0.65))
    if is_on:
        pen.slab((left + 2, top + 2, right - 2, bottom - 2), 10, _ON)
    knob = around((right - 12 if is_on else left + 12, (top + bottom) / 2), 10)
    pen.shaded_slab(knob, 10, _WHITE, mixed(_CREAM, _BLACK, 0.2))
    return pen.finished()


@cache
def led(is_lit: bool) -> Part:
    pen = Pen(around(layout.LED, 12))
    if is_lit:
        pen.slab(around(layout.LED, 11), 11, (*_LED_ON, 90))
    ink = _LED_ON if is_lit else mixed(_LED_ON, _BLACK, 0.72)
    pen.shaded_slab(around(layout.LED, 6), 6, mixed(ink, _WHITE, 0.45 if is_lit else 0.12), ink)
    return pen.finished()


@cache
def hint(box: Box, key: str, text: str) -> Part:
    pen = Pen(box)
    pen.slab(box, 10, (255, 255, 255, 18))
    middle = (box[1] + box[3]) / 2
    end = _key_cap(pen, key, (box[0] + 8, middle), (84, 92, 106))
    pen.text(text, (end + 9, middle), 14, (206, 212, 222), "lm")
    return pen.finished()


@cache
def caption(text: str, at: Point) -> Part:
    pen = Pen((at[0], at[1] - 10, at[0] + text_width(text, 13) + 2, at[1] + 10))
    pen.text(text, at, 13, (206, 212, 222), "lm")
    return pen.finished()


@cache
def _pixel_grid() -> Image.Image:
    """The dark lines between an OLED's pixels."""
    shades = [255] * (layout.SCALE - 1) + [230]
    rows = [bytes(min(across, down) for across in shades) * 128 for down in shades]
    return Image.frombytes("L", (128 * layout.SCALE, 64 * layout.SCALE), b"".join(rows) * 64)


def panel(picture: bytes, brightness: float) -> Image.Image:
    mask = to_mask(picture, layout.SCALE)
    glow = mask.filter(ImageFilter.BoxBlur(3)).point(lambda level: level // 9)
    light = ImageChops.screen(ImageChops.multiply(mask, _pixel_grid()), glow)
    return ImageOps.colorize(light, _GLASS, lit_colour(brightness))
