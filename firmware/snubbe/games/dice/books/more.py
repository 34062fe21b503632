"""What else can be done with a table, a move or a whole book."""

from snubbe.games.dice.books.entries import found
from snubbe.games.dice.books.rows import read_rows, words_of
from snubbe.games.dice.books.text_screen import pick_option, read
from snubbe.rules.tables import OPEN_END, text_at
from snubbe.runner.flow import Flow
from snubbe.store.books import ROOT, remove_book, shelf
from snubbe.ui.canvas import WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import Row
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.lines import Throw
    from snubbe.store.books import Entry
    from snubbe.store.files import Files

_PAST_AN_OPEN_END = 20
_LETTERS_A_LINE = 40


async def _read_about(ui: Ui, entry: "Entry") -> None:
    text = words_of(entry, entry.about()[0])
    await read(ui, entry.name, "", text or entry.name, ui.tr("done"))


async def _look_up(ui: Ui, entry: "Entry") -> None:
    """For dice that were thrown on the table. It is no roll, so nothing is kept."""
    from snubbe.ui.forms import number

    low, first_high, _ = entry.row(0)
    last_low, high, _ = entry.row(entry.count - 1)
    if low == -OPEN_END:
        low = 0 if first_high > 0 else first_high - _PAST_AN_OPEN_END
    if high == OPEN_END:
        high = last_low + _PAST_AN_OPEN_END

    def text(value: int) -> str:
        return words_of(entry, text_at(entry, value)) or ui.tr("The table has no row for this.")

    def caption(value: int) -> str:
        return ui.canvas.shorten(text(value)[:_LETTERS_A_LINE].replace("\n", " "), WIDTH)

    title, a = ui.canvas.shorten(entry.name, WIDTH), ui.tr("read")
    value: int | None = (first_high + last_low) // 2
    while value is not None:
        value = await number(ui, title, value, max(low, -9999), high, a=a, caption=caption)
        if value is not None:
            await read(ui, entry.name, str(value), text(value), ui.tr("done"))


async def more_of_entry(flow: Flow, address: str) -> None:
    ui, entry = flow.ui, await found(flow, address)
    if not entry:
        return
    options = []
    if entry.dice:
        options.append(("rows", Row(ui.tr("Rows and chances"))))
        options.append(("look", Row(ui.tr("Look up a number"))))
    if entry.count:
        options.append(("save", Row(ui.tr("Save as a favourite"))))
    options.append(("about", Row(ui.tr("About"))))
    choice = await flow.ask(pick_option, entry.name, options)
    if choice == "save":
        from snubbe.games.dice.favourites import save_favourite

        throw: Throw = {"name": entry.name, "table": address}
        throw["check" if entry.check else "roll"] = entry.check or entry.dice
        await save_favourite(flow, throw, True)
    else:
        await flow.ask({"rows": read_rows, "look": _look_up}.get(choice, _read_about), entry)


async def more_of_book(flow: Flow, book_id: str) -> None:
    """A damaged book can be removed too, so it is opened only to read about it."""
    ui = flow.ui
    name = "".join([name for its_id, _, name, _ in shelf(flow.files) if its_id == book_id])
    options = [("about", Row(ui.tr("About"))), ("remove", Row(ui.tr("Remove")))]
    if await flow.ask(pick_option, name, options) == "about":
        entry = await found(flow, book_id + ROOT)
        if entry:
            await flow.ask(_read_about, entry)
        return
    title = ui.canvas.shorten(name, WIDTH)
    warning = ui.tr("Remove this book? Undo cannot bring it back, but a new import can.")
    await flow.ask(notice, title, warning, a=ui.tr("remove"))
    await flow.offer(_remove, flow.files, book_id)


async def _remove(ui: Ui, files: "Files", book_id: str) -> None:
    """A screen of its own, so that the answer is saved first, and a power cut finishes the job."""
    ui.canvas.title(ui.tr("Books"))
    while ui.after_paint:
        await ui.key(0)
    try:
        remove_book(files, book_id)
        text = ui.tr("The book is removed.")
    except OSError:
        text = ui.tr("It could not be removed.")
    await notice(ui, ui.tr("Books"), text)
