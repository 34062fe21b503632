"""The drawing loops against a pixel-by-pixel model, and against their viper twins."""

from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from snubbe.ui import loops
from snubbe_tools.assets import compile_asset
from snubbe_tools.assets.art import compile_sprite
from snubbe_tools.assets.font import FONT_SOURCE, read_glyphs

frames = st.randoms(use_true_random=True).map(lambda source: source.randbytes(1024))
xs, ys, inks = st.integers(-30, 140), st.integers(-20, 70), st.integers(0, 2)


def painted(frame, points, ink):
    result = bytearray(frame)
    for x, y in points:
        if 0 <= x < 128 and 0 <= y < 64:
            at, bit = y // 8 * 128 + x, 1 << y % 8
            result[at] = (result[at] & ~bit, result[at] | bit, result[at] ^ bit)[ink]
    return result


def lit_points(rows, left, top):
    return [
        (left + x, top + y) for y, row in enumerate(rows) for x, at in enumerate(row) if at == "#"
    ]


@given(frames, xs, ys, st.integers(-2, 140), st.integers(-2, 70), inks)
def test_box(before, x, y, width, height, ink):
    frame = bytearray(before)
    loops.draw_box(frame, x, y, width, height, ink)
    assert frame == painted(before, lit_points(["#" * width] * height, x, y), ink)


@given(
    frames, st.lists(st.text("#.", min_size=9, max_size=9), min_size=1, max_size=20), xs, ys, inks
)
def test_sprite(before, rows, x, y, ink):
    frame = bytearray(before)
    loops.draw_sprite(frame, compile_sprite(rows), x, y, ink)
    assert frame == painted(before, lit_points(rows, x, y), ink)


@given(frames, st.text("AgyÅøЖщ≤♥ 0中"), xs, ys)
def test_text_is_the_fonts_drawings_one_pixel_apart(before, text, x, y):
    glyphs, points, end = read_glyphs(FONT_SOURCE), [], x
    for letter in text.replace("中", "?"):
        points += lit_points(glyphs[ord(letter)], end, y)
        end += len(glyphs[ord(letter)][0]) + 1
    frame = bytearray(before)
    loops.draw_text(frame, compile_asset("font"), text, x, y)
    assert frame == painted(before, points, 2)
    assert loops.text_width(compile_asset("font"), text) == end - x


@given(st.sets(st.integers(0, 1023)))
def test_spans_cover_every_change_and_stay_in_a_page(changes):
    frame, shown = bytearray(at in changes for at in range(1024)), bytearray(1024)
    covered, end = set(), 0
    while span := loops.changed_span(frame, shown, end):
        start, end = span >> 11, span & 2047
        assert {start, end - 1} <= changes
        assert start // 128 == (end - 1) // 128
        covered |= set(range(start, end))
    assert covered >= changes


def test_the_viper_twins_draw_the_same(micropython, tmp_path):
    (tmp_path / "font").write_bytes(compile_asset("font"))
    program = Path(__file__).with_name("loops_twins.py")
    assert micropython(str(program), str(tmp_path / "font")).strip() == "4500"
