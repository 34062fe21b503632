"""The picture, and everything that draws on it."""

from snubbe.ui.loops import draw_box, draw_sprite, draw_text, text_width
from snubbe.ui.packs import Pack

WIDTH = 128
HEIGHT = 64
LINE = 10  # the height of a line of text
BODY_TOP = 12  # four lines fit between the title and the foot
BODY_BOTTOM = 53
FOOT_TOP = 54

ERASE, LIGHT, INVERT = 0, 1, 2  # inks
LEFT_ALIGNED, CENTRED, RIGHT_ALIGNED = 0, 1, 2  # which part of the text lies at x

_BADGE_WIDTH = 9
_SPRITES_KEPT = 48  # more than any one screen draws


class Canvas:
    def __init__(self, font: bytes, art: Pack) -> None:
        self.frame = bytearray(WIDTH * HEIGHT // 8)
        self._spare_frame = bytearray(self.frame)  # a full heap may have no block this large later
        self.badges: list[int | None] = [None, None]  # where the foot shows A and B
        self.arrow_badges: dict[int, tuple[int, int]] = {}  # where directions that act are shown
        self._font = font
        self._art = art
        self._sprites: dict[str, bytes] = {}

    def use_art(self, art: Pack) -> None:
        self._art.close()
        self._art = art
        self._sprites = {}

    def clear(self, x: int = 0, y: int = 0, width: int = WIDTH, height: int = HEIGHT) -> None:
        draw_box(self.frame, x, y, width, height, ERASE)
        if y + height >= HEIGHT:
            self.badges = [None, None]
            self.arrow_badges = {}

    def box(self, x: int, y: int, width: int, height: int, ink: int = LIGHT) -> None:
        draw_box(self.frame, x, y, width, height, ink)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.box(x, y, width, height)
        self.box(x + 1, y + 1, width - 2, height - 2, ERASE)

    def highlight(self, x: int, y: int, width: int, height: int = LINE) -> None:
        """The cursor: a rounded bar that inverts what it covers. A second call removes it."""
        draw_box(self.frame, x + 1, y, width - 2, height, INVERT)
        draw_box(self.frame, x, y + 1, 1, height - 2, INVERT)
        draw_box(self.frame, x + width - 1, y + 1, 1, height - 2, INVERT)

    def bar(self, x: int, y: int, width: int, height: int, value: int, full: int) -> None:
        """A gauge. It looks empty only at 0 and full only at `full`."""
        self.outline(x, y, width, height)
        if value > 0:
            room = width - 2
            self.box(x + 1, y, room if value >= full else max(1, room * value // full), height)

    def width(self, text: str) -> int:
        return text_width(self._font, text) - 1 if text else 0

    def has_letter(self, letter: str) -> bool:
        """Any that the font lacks is drawn as its question mark."""
        if " " <= letter <= "~":
            return True
        drawn = bytearray(len(self.frame))
        draw_text(drawn, self._font, letter, 0, 0)
        draw_text(drawn, self._font, "?", 0, 0)  # text inverts, so twins leave nothing
        return drawn != bytearray(len(drawn))

    def text(self, text: str, x: int, y: int, align: int = LEFT_ALIGNED, room: int = WIDTH) -> int:
        """Draws one line, dark where the ground is lit, and returns its width."""
        width = self.width(text)
        if width > room:
            text = self._cut(text, room)
            width = self.width(text)
        self._put_text(text, x - width * align // 2, y, width)
        return width

    def _put_text(self, text: str, x: int, y: int, width: int) -> None:
        draw_text(self.frame, self._font, text, x, y)

    def _cut(self, text: str, room: int) -> str:
        return self.shorten(text, room)

    def shorten(self, text: str, room: int) -> str:
        """For what players typed and can read whole elsewhere; our own text has to fit."""
        if self.width(text) <= room:
            return text
        return text[: self._letters_within(text, room - self.width("…") - 1)] + "…"

    def shorten_words(self, text: str, room: int) -> str:
        """So that `wrap` breaks no word that a player typed."""
        return " ".join([self.shorten(word, room) for word in text.split(" ")])

    def _letters_within(self, text: str, room: int) -> int:
        count = 0
        for letter in text:
            room -= text_width(self._font, letter)
            if room < -1:
                break
            count += 1
        return count

    def wrap(self, text: str, room: int = WIDTH) -> list[str]:
        """Breaks at newlines and spaces, and inside a word only if it is longer than a line."""
        lines = []
        for paragraph in text.split("\n"):
            if self.width(paragraph) <= room:
                lines.append(paragraph)
                continue
            line = ""
            for word in paragraph.split(" "):
                longer = line + " " + word if line else word
                if self.width(longer) <= room:
                    line = longer
                    continue
                if line:
                    lines.append(line)
                line = word
                while len(line) > 1 and self.width(line) > room:
                    count = self._break_word(line, room)
                    lines.append(line[:count])
                    line = line[count:]
            lines.append(line)
        return lines

    def _break_word(self, word: str, room: int) -> int:
        return max(1, self._letters_within(word, room))

    def paragraph(self, text: str, x: int, y: int, align: int = 0, room: int = WIDTH) -> int:
        """Draws wrapped text and returns the y below it."""
        for line in self.wrap(text, room):
            self.text(line, x, y, align)
            y += LINE
        return y

    def bitmap(self, name: str) -> bytes:
        """A named sprite; its first two bytes are its width and height."""
        sprite = self._sprites.get(name)
        if sprite is None:
            sprite = self._art.get(name)
            if sprite is None:
                raise KeyError(name)
            if len(self._sprites) >= _SPRITES_KEPT:
                self._sprites = {}
            self._sprites[name] = sprite
        return sprite

    def sprite(self, name: str, x: int, y: int, ink: int = LIGHT) -> int:
        """Draws a sprite's lit pixels in `ink`, and returns its width."""
        sprite = self.bitmap(name)
        draw_sprite(self.frame, sprite, x, y, ink)
        return sprite[0]

    def big_width(self, number: str, size: str = "big") -> int:
        return sum([self.bitmap(size + digit)[0] + 2 for digit in number]) - 2

    def big(self, number: str, x: int, y: int, align: int = 0, size: str = "big") -> int:
        """Digits, + - and %: 26 pixels high, or 13 at size "medium". Returns their width."""
        width = self.big_width(number, size)
        x -= width * align // 2
        for digit in number:
            sprite = self.bitmap(size + digit)
            draw_sprite(self.frame, sprite, x, y, LIGHT)
            x += sprite[0] + 2
        return width

    def title(self, title: str, note: str = "") -> None:
        """Starts a new screen: `title` on the left, `note` on the right, a rule under them."""
        self.clear()
        taken = self.text(note, WIDTH, 0, RIGHT_ALIGNED) + 4 if note else 0
        self.text(title, 0, 0, room=WIDTH - taken)
        self.box(0, LINE, WIDTH, 1)

    def foot(self, b: str = "", a: str = "") -> None:
        """Says what B and A do."""
        self.clear(0, FOOT_TOP, WIDTH, LINE)
        if b:
            self.badges[1] = 0
            self.sprite("key_b", 0, FOOT_TOP)
            self.text(b, _BADGE_WIDTH + 2, FOOT_TOP)
        if a:
            x = WIDTH - self.text(a, WIDTH, FOOT_TOP, RIGHT_ALIGNED) - _BADGE_WIDTH - 2
            self.badges[0] = x
            self.sprite("key_a", x, FOOT_TOP)

    def foot_for_both(self, a: str) -> None:
        """Where B does what A does, A's badge answers either."""
        self.foot("", a)
        self.badges[1] = self.badges[0]

    def with_keys_waiting(self) -> bytearray:
        """A copy of the picture, with dots for the badges of keys that do not act yet."""
        frame = self._spare_frame
        frame[:] = self.frame
        corners = [(x, FOOT_TOP) for x in self.badges if x is not None]
        for x, y in corners + list(self.arrow_badges.values()):
            draw_box(frame, x, y, _BADGE_WIDTH, _BADGE_WIDTH, ERASE)
            for dot in (1, 4, 7):
                draw_box(frame, x + dot, y + 4, 1, 1, LIGHT)
        return frame

    def invert_badge(self, x: int, y: int) -> None:
        draw_box(self.frame, x + 1, y + 1, _BADGE_WIDTH - 2, _BADGE_WIDTH - 2, INVERT)
