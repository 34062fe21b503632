"""Pixel art in text files: a line `= NAME`, then rows of `#` and `.`; `;` starts a comment line.

`= NAME mirror` also makes `NAME<`, the same sprite facing the other way.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path


def read_drawings(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each drawing's heading and rows."""
    heading: str | None = None
    rows: list[str] = []
    for number, line in enumerate([*path.read_text("utf-8-sig").splitlines(), "= "], 1):
        row = line.strip()
        if line.startswith("= "):
            if heading is not None:
                yield heading, rows
            heading, rows = row[2:].strip(), []
        elif row and not row.startswith(";"):
            if heading is None or set(row) - set("#.") or (rows and len(row) != len(rows[0])):
                raise ValueError(f"{path}:{number}: expected '= NAME', or even rows of # and .")
            rows.append(row)


def columns(rows: Sequence[str]) -> bytes:
    """Up to 8 rows as one byte a column, with bit 0 on top."""
    return bytes(
        sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
        for column in zip(*rows, strict=True)
    )


def compile_sprite(rows: Sequence[str]) -> bytes:
    pages = b"".join(columns(rows[top : top + 8]) for top in range(0, len(rows), 8))
    return bytes((len(rows[0]), len(rows))) + pages


def read_art(folder: Path) -> dict[str, bytes]:
    sprites = {}
    for path in sorted(folder.glob("art/*.txt")):
        for heading, rows in read_drawings(path):
            name, *options = heading.split()
            if name in sprites or not rows:
                raise ValueError(f"{path}: {name} is empty, or drawn twice")
            sprites[name] = compile_sprite(rows)
            if "mirror" in options:
                sprites[name + "<"] = compile_sprite([row[::-1] for row in rows])
    return sprites
