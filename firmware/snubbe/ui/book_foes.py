"""The list of the foes in all books, for any game that has fights."""

from snubbe.store.books import FOES, Book, Unreadable, shelf
from snubbe.ui.long_menu import LongMenu
from snubbe.ui.menu import Row, remember
from snubbe.ui.screen import A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.store.books import Entry
    from snubbe.store.files import Files

_PLACE = "book foes"


def has_foes(files: "Files") -> bool:
    return any(foes for _, _, _, foes in shelf(files))


async def pick_foe(ui: Ui, files: "Files") -> list[str] | None:
    """Its name, hit points, defence, system, initiative, counters and rolls.

    The answer is all of the foe, so an action's replay does not need the book.
    """
    listed = shelf(files)
    held: dict[str, Entry | None] = {}  # one book's folder of foes, by the book's stamp

    def foe_at(at: int) -> "Entry":
        for book_id, stamp, _, count in listed:
            if at < count:
                if stamp not in held:
                    held.clear()
                    held[stamp] = Book(files, book_id, stamp).keyed(FOES)
                folder = held[stamp]
                if folder:
                    return folder.inside(at)
            at -= count
        raise Unreadable

    def row(at: int) -> Row:
        try:
            return Row(foe_at(at).name)
        except Unreadable:
            return Row("?")

    menu = LongMenu(ui, sum([foes for _, _, _, foes in listed]), row, ui.places.get(_PLACE, 0))
    ui.canvas.title(ui.tr("From a book"))
    ui.canvas.foot(ui.tr("back"), ui.tr("choose"))
    menu.draw()
    while True:
        key = await ui.key()
        if key == B:
            return None
        menu.move(key)
        if key == A:
            remember(ui, _PLACE, menu.index)
            try:
                foe = foe_at(menu.index)
                return [foe.name] + foe.about()
            except Unreadable:
                return None
