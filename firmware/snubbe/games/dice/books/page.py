"""Books: the tables last used, the books, and their folders."""

from snubbe.games.dice.books.entries import ICONS, entry_row, recent_tables, tell_damaged
from snubbe.runner.flow import Flow
from snubbe.store.books import FOES, ID_LETTERS, ROOT, Unreadable, find, shelf
from snubbe.ui.canvas import WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.long_menu import LongMenu
from snubbe.ui.menu import Row, remember
from snubbe.ui.screen import LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.games.dice.record import Record
    from snubbe.store.books import Entry
    from snubbe.store.files import Files

_TOP = "dice books"  # the place of the first list's cursor


async def _pick(
    ui: Ui, title: str, count: int, row: "Callable[[int], Row]", place: str, tools: int = 0
) -> tuple[int, int]:
    """The key that ended it, and the row. The last rows are `tools`, which have no more to them."""
    canvas, drawn = ui.canvas, None
    menu = LongMenu(ui, count, row, ui.places.get(place, 0))
    note = ui.tr("more") + " →"
    while True:
        icon = menu.rows[menu.index].icon
        has_more = menu.index < count - tools and icon not in (ICONS["folder"], ICONS["foe"])
        a = "roll" if icon == ICONS["table"] else "choose"
        if drawn != (has_more, a):
            drawn, room = (has_more, a), WIDTH - (canvas.width(note) + 4 if has_more else 0)
            canvas.title(canvas.shorten(title, room), note if has_more else "")
            canvas.foot(ui.tr("back"), ui.tr("roll") if a == "roll" else ui.tr("choose"))
            menu.draw()
        key = await ui.key()
        if key in (A, B) or (not ui.repeats and (key == LEFT or (key == RIGHT and has_more))):
            remember(ui, place, menu.index)
            return key, menu.index
        menu.move(key)


async def _pick_on_top(
    ui: Ui, files: "Files", recent: list[str], tools: list[tuple[str, str]]
) -> tuple[int, str]:
    listed = shelf(files)
    rows = recent_tables(listed, recent)
    rows += [(book_id + ROOT, "book", name) for book_id, _, name, _ in listed]
    rows += [(tool, "tool", label) for tool, label in tools]

    def row(at: int) -> Row:
        choice, kind, name = rows[at]
        return Row(name, icon="tool_" + choice) if kind == "tool" else entry_row(ui, kind, name)

    key, at = await _pick(ui, ui.tr("Books"), len(rows), row, _TOP, len(tools))
    choice, _, _ = rows[at]
    return key, choice


def _name(ui: Ui, entry: "Entry") -> str:
    """The folder of foes is the importer's, and not the author's."""
    return ui.tr("Foes") if entry.address.endswith(FOES) else entry.name


async def _pick_in(ui: Ui, folder: "Entry") -> "tuple[int, Entry]":
    def row(at: int) -> Row:
        entry = folder.inside(at)
        return entry_row(ui, entry.kind, _name(ui, entry))

    key, at = await _pick(ui, _name(ui, folder), folder.count, row, folder.address)
    return key, folder.inside(at)


async def _browse(
    ui: Ui, files: "Files", start: str, recent: list[str], tools: list[tuple[str, str]]
) -> tuple[bool, str, str] | None:
    """Whether A chose it, an address or a tool, and the folder that it was chosen in."""
    _, _, start = ui.recall((True, "", start))
    if not shelf(files):
        text = ui.tr("None yet. Add your own tables with snubbe import, or on the web page.")
        await notice(ui, ui.tr("Books"), text)
        return None
    folder = find(files, start) if start else None
    while True:
        if folder:
            key, entry = await _pick_in(ui, folder)
            if key == LEFT or (key == B and not folder.item):
                folder = None
            elif key == B:
                folder = folder.book.entry(folder.parent)
            elif entry.kind == "folder":
                folder = entry
            else:
                return key == A, entry.address, folder.address
            continue
        key, chosen = await _pick_on_top(ui, files, recent, tools)
        if key == B:
            return None
        if key == A and chosen.endswith(ROOT):
            folder = find(files, chosen)
        elif key != LEFT:
            return key == A, chosen, ""


async def play(flow: Flow) -> None:
    ui, files = flow.ui, flow.files
    record: Record = flow.record
    view = record["view"]
    try:
        answer = await flow.offer(
            _browse, files, view.get("folder", ""), view.get("recent", []), flow.history_rows()
        )
        if not answer:
            view["page"], view["folder"] = "builder", ""
            return
        is_chosen, address, view["folder"] = answer
        flow.follow(address)
        if is_chosen:
            from snubbe.games.dice.books.using import use

            await use(flow, address)
            if not view["folder"]:
                remember(ui, _TOP, 0)  # where what was used now lies
            return
        from snubbe.games.dice.books.more import more_of_book, more_of_entry

        if address.endswith(ROOT):
            await more_of_book(flow, address[:ID_LETTERS])
        else:
            await more_of_entry(flow, address)
    except Unreadable:
        await tell_damaged(flow)
