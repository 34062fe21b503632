"""`snubbe install`: puts the firmware on a board that runs MicroPython, and keeps its saves."""

import argparse
import sys
from dataclasses import asdict

from snubbe import __version__
from snubbe_tools.boards.loader import board_names, load_board
from snubbe_tools.commands.common import report
from snubbe_tools.device.connection import add_port_option, connect
from snubbe_tools.device.identify import check_runtime, choose_board
from snubbe_tools.device.installer import install
from snubbe_tools.image.tree import build_tree

_BAR_STEPS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)
    parser.add_argument(
        "--board",
        metavar="NAME|FILE",
        help=f"{', '.join(board_names())}, or your own TOML file "
        "(default: the one last installed, or else the one that suits the board)",
    )


def run(options: argparse.Namespace) -> int:
    try:
        _install(options)
    except KeyboardInterrupt:
        print("snubbe: interrupted; run snubbe install again to finish", file=sys.stderr)
        raise
    return 0


def _install(options: argparse.Namespace) -> None:
    given = None if options.board is None else load_board(options.board)
    with connect(options.port) as connection:
        runtime = check_runtime(connection)
        board = choose_board(connection, runtime, given)
        report(
            options,
            f"Found MicroPython {runtime.version} at {connection.port}; using {board.name}'s pins.",
            {"port": connection.port, "micropython": runtime.version, "board": board.name},
        )
        outcome = install(
            connection,
            board,
            build_tree(board),
            note=lambda text: report(options, text, {"note": text}),
            progress=_ProgressBar(options).show,
        )
    summary = (
        f"Installed Snubbe {__version__}: {outcome.written} files written, "
        f"{outcome.removed} removed, {outcome.unchanged} unchanged. The saves are kept."
        if outcome.written or outcome.removed
        else f"Snubbe {__version__} is installed and up to date."
    )
    report(options, summary, {"board": board.name, "version": __version__, **asdict(outcome)})


class _ProgressBar:
    """One line that is redrawn on a terminal; elsewhere, a line for every tenth."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._steps = -1

    def show(self, done: int, due: int) -> None:
        percent = 100 * done // due if due else 100
        steps = percent * _BAR_STEPS // 100
        text = f"Copying [{'#' * steps:.<{_BAR_STEPS}}] {percent:3}% of {-(-due // 1024)} KiB"
        if sys.stdout.isatty() and not self._options.json:
            print(text, end="\n" if done == due else "\r")
        elif steps != self._steps:
            report(self._options, text, {"copied_bytes": done, "total_bytes": due})
        self._steps = steps
        sys.stdout.flush()
