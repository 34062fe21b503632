"""A screen is a place in the firmware's source that awaits; a device stands at a chain of them."""

import ast
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

import snubbe
from snubbe_sim.device import SimDevice
from snubbe_tools.image.packing.program import package_sources

_FIRMWARE = Path(snubbe.__file__).parent
_OWN_GAMES = "# only in a game of one's own"


class Screen(NamedTuple):
    path: str  # within the firmware
    line: int
    column: int

    @property
    def part(self) -> str:
        """The game that it belongs to, or "core"."""
        folders = self.path.split("/")
        return folders[1] if folders[0] == "games" else "core"

    def __str__(self) -> str:
        source = (_FIRMWARE / self.path).read_text("utf-8").split("\n")[self.line - 1]
        return f"{self.path}:{self.line}: {source.strip()}"


Chain = tuple[Screen, ...]


@cache
def all_screens() -> frozenset[Screen]:
    return frozenset(
        Screen(path.removeprefix("snubbe/"), node.lineno, node.col_offset)
        for path, source in package_sources(snubbe).items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Await)
    )


def for_own_games() -> frozenset[Screen]:
    """What the runner shows for no game of ours. The toy games of tests/ui reach them."""
    return frozenset(screen for screen in all_screens() if str(screen).endswith(_OWN_GAMES))


def chain_of(device: SimDevice) -> Chain:
    """From the outermost await to the innermost; empty while the device is off."""
    return tuple(
        _screen_at(frame.f_code.co_filename, frame.f_code, frame.f_lasti)
        for frame in _waiting_frames(device)
    )


def is_in(device: SimDevice, function: str) -> bool:
    return any(frame.f_code.co_name == function for frame in _waiting_frames(device))


def _waiting_frames(device: SimDevice) -> Iterator[FrameType]:
    coroutine: Any = device.app and device.app._shell
    while getattr(coroutine, "cr_await", None) is not None:
        yield coroutine.cr_frame
        coroutine = coroutine.cr_await


@cache
def _screen_at(filename: str, code: CodeType, offset: int) -> Screen:
    line, _, column, _ = next(islice(code.co_positions(), offset // 2, None))
    path = Path(filename)
    inside = path.relative_to(_FIRMWARE) if path.is_relative_to(_FIRMWARE) else path
    return Screen(inside.as_posix(), line or 0, column or 0)
