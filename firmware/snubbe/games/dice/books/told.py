"""The text that a table or a move gave, shown from the history, and what it leads to."""

from snubbe.games.dice.books.entries import entry_row, recent_tables, tell_damaged
from snubbe.games.dice.books.rolling import NO_TOTAL, telling_of
from snubbe.games.dice.books.text_screen import draw_frame, link_options, pick_option, read
from snubbe.games.dice.books.using import use
from snubbe.games.dice.large_text import draw_large
from snubbe.games.dice.throw import throw_it
from snubbe.games.dice.throwing import past_result, throw_of
from snubbe.runner.flow import Flow
from snubbe.store.books import Unreadable, find, shelf
from snubbe.ui.canvas import CENTRED, WIDTH
from snubbe.ui.menu import Row
from snubbe.ui.screen import LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.lines import PastRoll
    from snubbe.games.dice.record import Record
    from snubbe.store.books import Entry

_MOST_DICE_OFFERED = 4
_LONGEST_LARGE_NUMBER = 8


class Told:
    """`entry` is None where the book is not what it was, or the roll's dice were not all kept."""

    def __init__(self, flow: Flow, past: "PastRoll") -> None:
        ui, totals = flow.ui, past.get("totals", "").split()
        self.title = past["name"]
        self.links: list[int] = []
        self.entry: Entry | None = find(flow.files, past["table"])
        if self.entry and self.entry.book.stamp == past.get("stamp"):

            def roll(_dice: str) -> int | None:
                total = totals.pop(0) if totals else NO_TOTAL
                return None if total == NO_TOTAL else int(total)

            telling = telling_of(self.entry, past, roll)
            self.title, self.links = self.entry.name, telling.links
            self.text = telling.text or ui.tr("The table has no row for this.")
        else:
            self.entry = None
            self.text = past.get("gist", "") + "\n" + ui.tr("(Only its start is kept.)")


async def _show_text(ui: Ui, told: Told, past: "PastRoll") -> int | None:
    canvas, text, total = ui.canvas, told.text, past["total"]
    if "check" in past:
        note, keys = past_result(ui, past), (LEFT, RIGHT)
        key = await read(ui, told.title, note, text, ui.tr("done"), keys)
    elif (
        len(text) > 30
        or "\n" in text
        or canvas.width(text) > WIDTH
        or len(total) > _LONGEST_LARGE_NUMBER
    ):
        key = await read(ui, told.title, total, text, ui.tr("again"), (LEFT, RIGHT), False)
    else:
        draw_frame(ui, told.title, "", ui.tr("again"), True)
        if canvas.width(text) <= WIDTH // 2:
            draw_large(canvas, text, WIDTH // 2 - canvas.width(text), 31)
        else:
            canvas.text(text, WIDTH // 2, 36, CENTRED)
        canvas.big(total, WIDTH // 2, 15, CENTRED, "medium")
        key = await ui.key()
        while key not in (A, B) and (ui.repeats or key not in (LEFT, RIGHT)):
            key = await ui.key()
    return None if key == B else key


def _dice_in(text: str) -> list[str]:
    """Plain ones such as 2d4, which a file did not mark for rolling."""
    found: list[str] = []
    for word in text.replace("\n", " ").split(" "):
        word = (
            word.strip(".,;:()").lower() if "d" in word and len(word) == len(word.encode()) else ""
        )
        count, _, rest = word.partition("d")
        sides, _, bonus = rest.replace("-", "+").partition("+")
        is_dice = sides.isdigit() and (count + bonus + "0").isdigit() and word[-1].isdigit()
        if is_dice and len(word) < 12 and word not in found:
            found.append(word)
    return found[:_MOST_DICE_OFFERED]


async def _pick_more(ui: Ui, told: Told, tools: list[tuple[str, str]]) -> str | None:
    entry = told.entry
    options = link_options(ui, entry.book, told.links) if entry else []
    options += [("=" + dice, Row(ui.tr("Roll") + " " + dice)) for dice in _dice_in(told.text)]
    options.append(("recent", Row("← " + ui.tr("Last used"))))
    if entry and entry.dice:
        options.append(("rows", Row(ui.tr("Rows and chances"))))
    options.append(("save", Row(ui.tr("Save as a favourite"))))
    options += [(choice, Row(label, icon="tool_" + choice)) for choice, label in tools]
    return await pick_option(ui, ui.tr("The result"), options)


async def _pick_recent(ui: Ui, tables: list[tuple[str, str, str]]) -> str | None:
    """From the second, no other of the five is more than two steps away."""
    options = [(address, entry_row(ui, kind, name)) for address, kind, name in tables]
    return await pick_option(ui, ui.tr("Last used"), options, 1)


async def _ask(flow: Flow, past: "PastRoll", follows_dice: bool) -> None:
    record: Record = flow.record
    view, told, first = record["view"], Told(flow, past), throw_of(past.get("first", past))
    key = await (flow.ask if follows_dice else flow.offer)(_show_text, told, past)
    choice = "recent" if key == LEFT else ""
    if key == RIGHT:
        choice = await flow.ask(_pick_more, told, flow.history_rows())
        flow.follow(choice)
    if choice == "recent":
        tables = recent_tables(shelf(flow.files), view.get("recent", []))
        choice = await flow.ask(_pick_recent, tables)
    if key == A and "check" not in past:
        await throw_it(flow, first)
    elif not choice:
        del view["shown"]
    elif choice == "save":
        from snubbe.games.dice.favourites import save_favourite

        await save_favourite(flow, first, True)
    elif choice == "rows":
        from snubbe.games.dice.books.rows import read_rows

        if told.entry:
            await flow.offer(read_rows, told.entry, int(past["total"]))
    elif choice.startswith("="):
        await throw_it(flow, {"name": "", "roll": choice[1:]})
    else:
        await use(flow, choice)


async def show_told(flow: Flow, past: "PastRoll", follows_dice: bool) -> None:
    """Where it `follows_dice`, a check's own screen, B goes back to them."""
    try:
        await _ask(flow, past, follows_dice)
    except Unreadable:
        await tell_damaged(flow)
