"""`snubbe build`: the firmware as a folder of files, or as one UF2."""

import argparse
from pathlib import Path

from snubbe import __version__
from snubbe_tools.boards.loader import board_names, load_board
from snubbe_tools.commands.common import report
from snubbe_tools.errors import UserError
from snubbe_tools.image.drop_in import build_uf2
from snubbe_tools.image.output import write_folder, write_uf2_file
from snubbe_tools.image.tree import build_tree

_WARNING = (
    "Flashing this UF2 replaces all saves on the board. "
    "To upgrade and keep them, use snubbe install."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        required=True,
        metavar="NAME|FILE",
        help=f"{', '.join(board_names())}, or your own TOML file",
    )
    parser.add_argument(
        "--micropython",
        type=Path,
        metavar="FILE.uf2",
        help="stock MicroPython for the board, to make one UF2 (which replaces the saves)",
    )
    parser.add_argument(
        "--out", required=True, type=Path, metavar="PATH", help="the folder, or the UF2, to write"
    )


def run(options: argparse.Namespace) -> int:
    board = load_board(options.board)
    out: Path = options.out
    built = f"Built Snubbe {__version__} for {board.name}: {out}"
    fields = {"board": board.name, "version": __version__, "out": str(out)}
    if options.micropython:
        image = build_uf2(board, options.micropython)
        write_uf2_file(image, out)
        report(
            options,
            f"{built}\nHold BOOTSEL while you plug the board in, then copy it to the drive."
            f"\nWarning: {_WARNING}",
            {**fields, "bytes": len(image), "warning": _WARNING},
        )
    elif out.suffix.lower() == ".uf2":
        raise UserError(f"to build {out}, give stock MicroPython too: --micropython FILE.uf2")
    else:
        tree = build_tree(board)
        write_folder(tree, out)
        size = sum(map(len, tree.values()))
        report(
            options,
            f"{built} ({len(tree)} files, {size // 1024} KiB)\n"
            "Copy what is in it to the root of a board that runs MicroPython.",
            {**fields, "bytes": size, "files": len(tree)},
        )
    return 0
