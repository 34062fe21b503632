"""Compiles the font's drawings into the table that `snubbe.ui.loops` reads."""

from functools import cache
from pathlib import Path

from snubbe_tools.assets.art import columns, read_drawings
from snubbe_tools.assets.sources import FIRMWARE

FONT_SOURCE = FIRMWARE / "ui" / "font.txt"
FIXED_SLOTS = (*range(32, 256), *range(0x400, 0x460))
_EXTRA_SLOTS = 32
_WIDEST = 7
_REACHES_LOWER_PAGE = 16


@cache
def read_glyphs(source: Path) -> dict[int, list[str]]:
    """Rows by code point; a glyph's heading starts with its code point in hexadecimal."""
    return {int(heading.split()[0], 16): rows for heading, rows in read_drawings(source)}


def compile_font(source: Path) -> bytes:
    glyphs = read_glyphs(source)
    extras = sorted(set(glyphs) - set(FIXED_SLOTS))
    if len(extras) > _EXTRA_SLOTS:
        raise ValueError(
            f"the font has room for {_EXTRA_SLOTS} letters beyond Latin-1 and Cyrillic"
        )
    table = b"".join(code.to_bytes(2, "big") for code in extras).ljust(2 * _EXTRA_SLOTS, b"\xff")
    codes = (*FIXED_SLOTS, *extras)
    start = len(table) + 2 * len(codes)
    shapes = b""
    for code in codes:
        shape = _shape(code, glyphs.get(code, glyphs[ord("?")]))
        if shape not in shapes:  # many Cyrillic letters are Latin ones
            shapes += shape
        table += (start + shapes.index(shape)).to_bytes(2, "big")
    return table + shapes


def _shape(code: int, rows: list[str]) -> bytes:
    width, lower = len(rows[0]), columns(rows[8:])
    if width > _WIDEST:
        raise ValueError(f"the glyph of {chr(code)} is wider than {_WIDEST} pixels")
    if any(lower):
        return bytes([width + _REACHES_LOWER_PAGE]) + columns(rows[:8]) + lower
    return bytes([width]) + columns(rows[:8])
