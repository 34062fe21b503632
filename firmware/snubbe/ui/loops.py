"""The hot loops of drawing. `loops_viper.py` is their twin for the chip; tests hold them equal.

A frame is 8 pages of 128 bytes; a byte is a column of 8 pixels with bit 0 on top. These plain
versions treat a run of columns as one big integer, which keeps the simulator quick.
`ink` is 0 to erase, 1 to light and 2 to invert.

A font is the code points of slots 320 to 351 and then each slot's offset, in two bytes each. There
stand the glyph's width, with 16 added if it reaches the lower page, and its columns in each page.
"""

_OFFSETS_START = 64
_REACHES_LOWER_PAGE = 16
_SPAN_GAP = 10  # addressing a new span costs about as much as sending this many bytes


def _glyph_offset(font: bytes, code: int) -> int:
    if 32 <= code < 256:
        slot = code - 32
    elif 0x400 <= code < 0x460:
        slot = code - 0x400 + 224
    else:
        slot = 31  # the question mark
        for extra in range(32):
            if font[2 * extra] << 8 | font[2 * extra + 1] == code:
                slot = 320 + extra
                break
    at = _OFFSETS_START + 2 * slot
    return font[at] << 8 | font[at + 1]


def _ink_page(frame: bytearray, page: int, x: int, count: int, bits: int, ink: int) -> None:
    if bits and 0 <= page < 8:
        start = page * 128 + x
        old = int.from_bytes(frame[start : start + count], "little")
        new = old ^ bits if ink == 2 else old | bits if ink else old ^ (old & bits)
        frame[start : start + count] = new.to_bytes(count, "little")


def _ink_columns(frame: bytearray, columns: bytes, x: int, y: int, ink: int) -> None:
    if x >= 128:
        return
    columns = columns[max(0, -x) : 128 - x]
    x, count, shift = max(0, x), len(columns), y & 7
    bits = int.from_bytes(columns, "little")
    upper = bits & int.from_bytes(bytes((255 >> shift,)) * count, "little")
    _ink_page(frame, y >> 3, x, count, upper << shift, ink)
    _ink_page(frame, (y >> 3) + 1, x, count, (bits ^ upper) >> (8 - shift), ink)


def text_width(font: bytes, text: str) -> int:
    """In pixels, with the gap after the last letter."""
    return sum([(font[_glyph_offset(font, ord(letter))] & 15) + 1 for letter in text])


def draw_text(frame: bytearray, font: bytes, text: str, x: int, y: int) -> None:
    """Inverts the letters' pixels, so text is dark on a lit ground."""
    upper = lower = b""
    for letter in text:
        at = _glyph_offset(font, ord(letter)) + 1
        width = font[at - 1] & 15
        end = at + width
        if font[at - 1] & _REACHES_LOWER_PAGE:
            lower += bytes(len(upper) - len(lower)) + font[end : end + width]
        upper += font[at:end] + b"\0"
    _ink_columns(frame, upper, x, y, 2)
    _ink_columns(frame, lower, x, y + 8, 2)


def draw_sprite(frame: bytearray, sprite: bytes, x: int, y: int, ink: int) -> None:
    """A sprite is its width, its height, and then its pages."""
    width = sprite[0]
    for page in range((sprite[1] + 7) >> 3):
        start = 2 + page * width
        _ink_columns(frame, sprite[start : start + width], x, y + 8 * page, ink)


def draw_box(frame: bytearray, x: int, y: int, width: int, height: int, ink: int) -> None:
    left, top, bottom = max(0, x), max(0, y), min(64, y + height)
    count = min(128, x + width) - left
    if count > 0 and top < bottom:
        rows = (1 << bottom) - (1 << top)
        for page in range(top >> 3, (bottom + 7) >> 3):
            bits = int.from_bytes(bytes((rows >> 8 * page & 255,)) * count, "little")
            _ink_page(frame, page, left, count, bits, ink)


def changed_span(frame: bytearray, shown: bytearray, start: int) -> int:
    """The next run of differing bytes within one page, as first << 11 | end; 0 if there is none."""
    while start < 1024:
        page_end = (start | 127) + 1
        if frame[start:page_end] != shown[start:page_end]:
            while frame[start] == shown[start]:
                start += 1
            last = start
            for at in range(start, page_end):
                if frame[at] != shown[at]:
                    last = at
                elif at - last >= _SPAN_GAP:
                    break
            return start << 11 | last + 1
        start = page_end
    return 0
