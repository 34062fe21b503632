"""The panel's picture in characters, for a terminal."""

_WIDTH, _HEIGHT = 128, 64
_HALF_BLOCKS = " ▀▄█"
_BRAILLE_BLANK = 0x2800
# The dots of a Braille cell's left and right column, for each four pixels from the top.
_LEFT_DOTS = [bits & 7 | (bits & 8) << 3 for bits in range(16)]
_RIGHT_DOTS = [(bits & 7) << 3 | (bits & 8) << 4 for bits in range(16)]


def _strip(picture: bytes, y: int, height: int) -> list[int]:
    start = y // 8 * _WIDTH
    return [column >> y % 8 & (1 << height) - 1 for column in picture[start : start + _WIDTH]]


def half_blocks(picture: bytes) -> list[str]:
    """128 columns by 32 rows, with solid pixels."""
    return [
        "".join(_HALF_BLOCKS[bits] for bits in _strip(picture, y, 2)) for y in range(0, _HEIGHT, 2)
    ]


def braille(picture: bytes) -> list[str]:
    """64 columns by 16 rows, with a dot for each pixel."""
    rows = []
    for y in range(0, _HEIGHT, 4):
        strip = _strip(picture, y, 4)
        pairs = zip(strip[::2], strip[1::2], strict=True)
        dots = [_LEFT_DOTS[left] | _RIGHT_DOTS[right] for left, right in pairs]
        rows.append("".join(chr(_BRAILLE_BLANK + cell) if cell else " " for cell in dots))
    return rows
