"""Asks for room in the heap. Only a packed install has any to give: code, and a spare block."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Result = TypeVar("Result")

_givers: "list[Callable[[], None]]" = []


def take_room_from(giver: "Callable[[], None]") -> None:
    _givers.append(giver)


def make_room() -> None:
    for give in _givers:
        give()


def with_room(work: "Callable[[], Result]") -> "Result":
    """`work` may be run twice, so it must change nothing."""
    try:
        return work()
    except MemoryError:
        make_room()
        return work()
