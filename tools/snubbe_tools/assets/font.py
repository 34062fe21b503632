"""Compiles the font's drawings into the table that `snubbe.ui.loops` reads."""

from functools import cache
from pathlib import Path

from snubbe_tools.assets.art import columns, read_drawings
from snubbe_tools.assets.sources import FIRMWARE

FONT_SOURCE = FIRMWARE / "ui" / "font.txt"
FIXED_SLOTS = (*range(32, 256), *range(0x400, 0x460))
_EXTRA_SLOTS = 32
_COLUMNS = 8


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
    for code in (*FIXED_SLOTS, *extras):
        rows = glyphs.get(code, glyphs[ord("?")])
        advance = len(rows[0]) + 1
        if advance > _COLUMNS:
            raise ValueError(f"the glyph of {chr(code)} is wider than {_COLUMNS - 1} pixels")
        table += bytes([advance])
        table += columns(rows[:8]).ljust(_COLUMNS, b"\0") + columns(rows[8:]).ljust(_COLUMNS, b"\0")
    return table
