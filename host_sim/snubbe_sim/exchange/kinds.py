"""The kinds of file, and the way in for whoever imports one."""

from snubbe_sim.exchange import party, quest, rolls
from snubbe_sim.exchange.fields import Refusal, Table
from snubbe_sim.exchange.job import Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from snubbe.games import Game
    from snubbe.ui.screen import Ui

    class Kind(Protocol):
        """`record` is the game's, at its present version. `ui` has the game's text."""

        @property
        def GAME(self) -> Game: ...  # noqa: N802

        @property
        def MARKS(self) -> Sequence[str]:  # noqa: N802
            """A file with one of these keys at its top is of this kind."""

        def export(self, record: Any, ui: Ui, device: str) -> str:
            """Commented TOML. With nothing to export, an example to start from."""

        def put(self, file: Table, record: Any, job: Job) -> str:
            """Changes `record`, and says what came: "a party of 4"."""


KINDS: "dict[str, Kind]" = {"party": party, "quest": quest, "rolls": rolls}


def kind_of(values: "dict[str, object]") -> str:
    file, names = Table(values), sorted(KINDS)
    found = [name for name in names if any(map(file.has, KINDS[name].MARKS))]
    if len(found) > 1:
        raise Refusal(f"it mixes {' and '.join(found)}: give each a file of its own")
    if not found:
        marks = ", ".join([f"[[{mark}]]" for name in names for mark in KINDS[name].MARKS])
        raise Refusal(f"there is nothing to import: it has none of {marks}, [[tables]]")
    return found[0]


def put(values: "dict[str, object]", record: object, job: Job) -> str:
    """Changes `record`, which is to be thrown away if this raises a Refusal. Says what came."""
    file = Table(values, job.letters)
    what = KINDS[kind_of(values)].put(file, record, job)
    file.refuse_the_rest()
    return what
