"""The questions that several pages ask."""

from snubbe.games.dice.build import notation
from snubbe.games.dice.lines import throw_in
from snubbe.games.dice.record import NAME_LETTERS, open_favourites
from snubbe.games.dice.words import fitted_row
from snubbe.runner.flow import Flow
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import pick_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snubbe.games.dice.record import Record

    Options = list[tuple[str, Row]]  # each row with what choosing it answers


async def choose(
    flow: Flow, title: str, options: "Options", start: str = "", note: str = ""
) -> str:
    choices = [choice for choice, _ in options]
    first = choices.index(start) if start and start in choices else 0
    rows = [row for _, row in options]
    return choices[await flow.ask(pick, title, rows, note=note, start=first)]


def edit_title(subject: str, options: "Options", choice: str) -> str:
    """For Undo and the log, as "Mirel: Delete"."""
    return subject + ": " + dict(options)[choice].label


def history_options(flow: Flow) -> "Options":
    return [(choice, Row(label, icon="tool_" + choice)) for choice, label in flow.history_rows()]


async def ask_name(
    flow: Flow, ready: "Sequence[str]", taken: list[str], text: str = "", title: str = ""
) -> str:
    """With nothing `ready`, it edits `text`, which may stay as it is."""
    others = [name for name in taken if name != text]
    title = title or flow.ui.tr("Name")
    return await flow.ask(pick_name, title, ready, taken=others, longest=NAME_LETTERS, text=text)


async def ask_roll(flow: Flow, title: str, but: str = "", none: str = "") -> str:
    """The builder's roll, a favourite's `but` that one's, a typed one, or "" for the row `none`."""
    ui = flow.ui
    record: Record = flow.record
    built = notation(record["view"]["build"])
    options = [(built, fitted_row(ui, built, ""))]
    for one in map(throw_in, open_favourites(record)):
        if "roll" in one and "table" not in one and one["name"] != but:
            options.append((one["roll"], fitted_row(ui, one["name"], one["roll"])))
    options += [("", Row(none))] * bool(none) + [("?", Row(ui.tr("Type a roll")))]
    text = await choose(flow, title, options)
    if text != "?":
        return text
    from snubbe.games.dice.typing_rolls import type_roll

    return await flow.ask(type_roll, "")
