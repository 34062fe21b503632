"""The panel's picture as an image. CPython only."""

from collections.abc import Sequence

from PIL import Image, ImageOps

LIT = (190, 228, 255)
DARK = (0, 0, 0)
SURROUND = (40, 40, 46)


def to_image(picture: bytes, scale: int = 3) -> Image.Image:
    image = Image.new("1", (128, 64))
    for page in range(8):
        # A byte is a column of 8 pixels, so a page is a narrow image on its side.
        strip = Image.frombytes("1", (8, 128), picture[128 * page : 128 * (page + 1)], "raw", "1;R")
        image.paste(strip.transpose(Image.Transpose.TRANSPOSE), (0, 8 * page))
    scaled = image.resize((128 * scale, 64 * scale), Image.Resampling.NEAREST)
    return ImageOps.colorize(scaled.convert("L"), DARK, LIT)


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
