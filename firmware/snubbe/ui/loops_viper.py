"""`loops.py` as machine code. The build installs this file under that one's name."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Built into viper.
    def ptr8(buffer: object) -> list[int]: ...
    def ptr32(buffer: object) -> list[int]: ...


@micropython.viper
def _run_text(frame: object, font: object, text: object, x: int, y: int) -> int:
    """Walks UTF-8 text and returns where it ends; draws it too unless `frame` is None."""
    glyphs = ptr8(font)
    letters = ptr8(text)
    drawing = bool(frame)
    pixels = ptr8(frame) if drawing else ptr8(font)
    length = int(len(text))  # type: ignore[arg-type]  # noqa: RUF046 - a cast, in viper
    shift = y & 7
    row = (y >> 3) * 128
    at = 0
    while length > 0:
        length -= 1
        code = letters[at]
        at += 1
        if code >= 0xF0:
            code = 1
            at += 3
        elif code >= 0xE0:
            code = (code & 15) << 12 | (letters[at] & 63) << 6 | letters[at + 1] & 63
            at += 2
        elif code >= 0xC0:
            code = (code & 31) << 6 | letters[at] & 63
            at += 1
        slot = 31
        if code >= 32 and code < 256:
            slot = code - 32
        elif code >= 0x400 and code < 0x460:
            slot = code - 0x400 + 224
        else:
            extra = 0
            while extra < 32:
                if glyphs[2 * extra] << 8 | glyphs[2 * extra + 1] == code:
                    slot = 320 + extra
                    break
                extra += 1
        column = glyphs[64 + 2 * slot] << 8 | glyphs[65 + 2 * slot]
        width = glyphs[column] & 15
        reaches_lower_page = glyphs[column] & 16
        end = x + width
        while drawing and x < end:
            column += 1
            if x >= 0 and x < 128:
                bits = glyphs[column] << shift
                if reaches_lower_page:
                    bits |= glyphs[column + width] << (shift + 8)
                target = row + x
                while bits:
                    if target >= 0 and target < 1024:
                        pixels[target] ^= bits
                    bits >>= 8
                    target += 128
            x += 1
        x = end + 1
    return x


def text_width(font: bytes, text: str) -> int:
    return _run_text(None, font, text, 0, 0)


def draw_text(frame: bytearray, font: bytes, text: str, x: int, y: int) -> None:
    _run_text(frame, font, text, x, y)


@micropython.viper
def draw_sprite(frame: object, sprite: object, x: int, y: int, ink: int) -> int:
    pixels = ptr8(frame)
    source = ptr8(sprite)
    right = x + source[0]
    pages = (source[1] + 7) >> 3
    shift = y & 7
    row = (y >> 3) * 128
    at = 2
    while pages:
        column = x
        while column < right:
            if column >= 0 and column < 128:
                bits = source[at] << shift
                target = row + column
                while bits:
                    if target >= 0 and target < 1024:
                        if ink == 2:
                            pixels[target] ^= bits
                        elif ink:
                            pixels[target] |= bits
                        else:
                            pixels[target] &= bits ^ 255
                    bits >>= 8
                    target += 128
            at += 1
            column += 1
        row += 128
        pages -= 1
    return 0  # viper cannot be annotated to return None


@micropython.viper
def draw_box(frame: object, x: int, y: int, width: int, height: int, ink: int) -> int:
    pixels = ptr8(frame)
    right = x + width
    bottom = y + height
    if x < 0:
        x = 0
    if y < 0:
        y = 0
    if right > 128:
        right = 128
    if bottom > 64:
        bottom = 64
    while y < bottom:
        page_top = y & 56
        rows = 255 << (y & 7) & 255
        if bottom < page_top + 8:
            rows &= 255 >> (page_top + 8 - bottom)
        keep = 255 if ink == 2 else rows ^ 255
        flip = rows if ink else 0
        at = page_top * 16 + x
        end = page_top * 16 + right
        while at < end:
            pixels[at] = pixels[at] & keep ^ flip
            at += 1
        y = page_top + 8
    return 0


@micropython.viper
def changed_span(frame: object, shown: object, start: int) -> int:
    new = ptr8(frame)
    old = ptr8(shown)
    new_words = ptr32(frame)
    old_words = ptr32(shown)
    while start < 1024 and new[start] == old[start]:
        start += 1
        if start & 3 == 0:
            word = start >> 2
            while word < 256 and new_words[word] == old_words[word]:
                word += 1
            start = word << 2
    if start >= 1024:
        return 0
    page_end = (start | 127) + 1
    last = start
    at = start
    while at < page_end and at - last <= 10:
        if new[at] != old[at]:
            last = at
        at += 1
    return start << 11 | last + 1
