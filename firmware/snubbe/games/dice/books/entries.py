"""Finding a book's entries, listing them, and remembering the last used.

A book can be replaced between an action and its replay. So answers are addresses, never places in
a list, and a row is only ever shown from the history, which knows the book's stamp.
"""

from snubbe.games.dice.record import MOST_RECENT
from snubbe.runner.flow import Flow
from snubbe.store.books import ID_LETTERS, find
from snubbe.ui.canvas import WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import Row
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.record import Record, View
    from snubbe.store.books import Entry, Listed

ICONS = {
    "book": "tool_books",
    "folder": "tool_folder",
    "table": "tool_table",
    "move": "tool_checks",
    "foe": "tool_fight",
}

_SURE_TO_FIT = 36  # letters of a name, in a list's four lines
_NAME_ROOM = WIDTH - 15


def entry_row(ui: Ui, kind: str, name: str) -> Row:
    if len(name) > _SURE_TO_FIT:
        name = "\n".join(ui.canvas.wrap(name, _NAME_ROOM)[:4])
    return Row(name, icon=ICONS[kind])


def recent_tables(listed: "list[Listed]", recent: list[str]) -> list[tuple[str, str, str]]:
    """The address, kind and name of each whose book is still there. The latest first."""
    ids, found = [book_id for book_id, _, _, _ in listed], []
    for line in recent[::-1]:
        address, kind, name = line.split("|")
        if address[:ID_LETTERS] in ids:
            found.append((address, kind, name))
    return found


def _forget(view: "View", address: str) -> None:
    view["recent"] = [one for one in view.get("recent", []) if not one.startswith(address)]


def note_use(view: "View", entry: "Entry") -> None:
    _forget(view, entry.address)
    line = entry.address + "|" + entry.kind + "|" + entry.name
    view["recent"] = view["recent"][1 - MOST_RECENT :] + [line]


async def tell_damaged(flow: Flow) -> None:
    if flow.replaying:
        flow.restart()
    record: Record = flow.record
    record["view"]["folder"] = ""  # or the folder and the result would each say it again
    record["view"].pop("shown", None)
    text = flow.ui.tr("The book cannot be read. Import it again, or remove it.")
    await flow.offer(notice, flow.ui.tr("Books"), text)


async def found(flow: Flow, address: str) -> "Entry | None":
    """Says so if it is gone."""
    entry = find(flow.files, address)
    if not entry:
        if flow.replaying:
            flow.restart()
        record: Record = flow.record
        _forget(record["view"], address)
        text = flow.ui.tr("That table is no longer in a book on this device.")
        await flow.offer(notice, flow.ui.tr("Books"), text)
    return entry
