"""The panel's picture as an image. CPython only."""

from collections.abc import Sequence

from PIL import Image, ImageOps

from snubbe_sim.panel import Panel

Colour = tuple[int, int, int]

LIT = (190, 228, 255)
DARK = (0, 0, 0)
SURROUND = (40, 40, 46)
_DIMMEST = 0.3  # an OLED at contrast 0 is still lit


def brightness(panel: Panel) -> float:
    """How bright the lit pixels look, up to 1."""
    return _DIMMEST + (1 - _DIMMEST) * float((panel.contrast / 255) ** 0.4)


def lit_colour(level: float) -> Colour:
    red, green, blue = (round(part * level) for part in LIT)
    return red, green, blue


def to_mask(picture: bytes, scale: int = 1) -> Image.Image:
    """255 where a pixel is lit, and 0 elsewhere."""
    image = Image.new("1", (128, 64))
    for page in range(8):
        # A byte is a column of 8 pixels, so a page is a narrow image on its side.
        strip = Image.frombytes("1", (8, 128), picture[128 * page : 128 * (page + 1)], "raw", "1;R")
        image.paste(strip.transpose(Image.Transpose.TRANSPOSE), (0, 8 * page))
    return image.convert("L").resize((128 * scale, 64 * scale), Image.Resampling.NEAREST)


def to_image(picture: bytes, scale: int = 3) -> Image.Image:
    return ImageOps.colorize(to_mask(picture, scale), DARK, LIT)


def contact_sheet(pictures: Sequence[bytes], columns: int = 3, scale: int = 3) -> Image.Image:
    """Several screens on one image."""
    gap = 6 * scale
    width, height = 128 * scale + gap, 64 * scale + gap
    columns = min(columns, len(pictures))
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * width + gap, rows * height + gap), SURROUND)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(to_image(picture, scale), (gap + column * width, gap + row * height))
    return sheet
