"""Smooth shapes and lettering, drawn large and then shrunk."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from snubbe_sim.window.layout import Box, Point

Ink = tuple[int, ...]  # red, green, blue, and perhaps opacity

_OVERSAMPLING = 3


def mixed(ink: Ink, other: Ink, share: float) -> Ink:
    return tuple(round(ours + (theirs - ours) * share) for ours, theirs in zip(ink, other))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _OVERSAMPLING)


def text_width(text: str, size: int) -> float:
    return _font(size).getlength(text) / _OVERSAMPLING


class Pen:
    """Draws on a clear sheet that covers `area`."""

    def __init__(self, area: Box) -> None:
        self._corner = round(area[0]), round(area[1])
        size = [round(area[at + 2] - area[at]) * _OVERSAMPLING for at in (0, 1)]
        self._sheet = Image.new("RGBA", (size[0], size[1]))
        self._draw = ImageDraw.Draw(self._sheet)

    def _placed(self, numbers: Sequence[float]) -> list[float]:
        return [(value - self._corner[at % 2]) * _OVERSAMPLING for at, value in enumerate(numbers)]

    def slab(self, box: Box, radius: float, ink: Ink) -> None:
        self._draw.rounded_rectangle(self._placed(box), radius * _OVERSAMPLING, ink)

    def shaded_slab(self, box: Box, radius: float, top: Ink, bottom: Ink) -> None:
        left, upper, right, lower = (round(value) for value in self._placed(box))
        size = (right - left, lower - upper)
        shade = Image.linear_gradient("L").resize(size)
        fill = Image.composite(Image.new("RGB", size, bottom), Image.new("RGB", size, top), shade)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *size), radius * _OVERSAMPLING, 255)
        self._sheet.paste(fill, (left, upper), mask)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon(self._placed([value for point in points for value in point]), ink)

    def line(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        placed = self._placed([value for point in points for value in point])
        self._draw.line(placed, ink, round(width * _OVERSAMPLING), "curve")

    def text(
        self, text: str, at: Point, size: int, ink: Ink, anchor: str = "mm", weight: int = 0
    ) -> None:
        x, y = self._placed(at)
        self._draw.text((x, y), text, ink, _font(size), anchor, stroke_width=weight)

    def finished(self) -> "Part":
        return Part(self._sheet.reduce(_OVERSAMPLING), self._corner)


class Part:
    """A finished drawing, and where it belongs."""

    def __init__(self, image: Image.Image, corner: tuple[int, int]) -> None:
        self.image = image
        self.corner = corner

    def put(self, target: Image.Image, offset: Point = (0, 0)) -> None:
        corner = (round(self.corner[0] + offset[0]), round(self.corner[1] + offset[1]))
        target.paste(self.image, corner, self.image)

    def shadow(self, blur: int, drop: int, opacity: float = 0.55) -> "Part":
        room = 3 * blur
        shape = Image.new("L", (self.image.width + 2 * room, self.image.height + 2 * room))
        shape.paste(round(255 * opacity), (room, room), self.image)
        image = Image.new("RGBA", shape.size)
        image.putalpha(shape.filter(ImageFilter.GaussianBlur(blur)))
        return Part(image, (self.corner[0] - room, self.corner[1] - room + drop))
