"""Puts books among those that a device has. Nothing is written here: the caller is told what to."""

import json

from snubbe.store import books
from snubbe.store.books import Book, Unreadable
from snubbe_sim.exchange.books import own
from snubbe_sim.exchange.books.compiling import Compiled, id_of
from snubbe_sim.exchange.books.draft import Draft, Page
from snubbe_sim.exchange.books.reading import number_namesakes
from snubbe_sim.exchange.books.wording import name_of
from snubbe_sim.exchange.books.writing import values_of
from snubbe_sim.exchange.fields import Refusal
from snubbe_sim.memory_files import MemoryFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from snubbe.store.books import Listed
    from snubbe.store.files import ReadableFiles
    from snubbe_sim.exchange.books.writing import Values

    Deflate = Callable[[bytes], bytes]

MOST_BOOKS = 24
ROOM_KB = 180  # of a Pico's 512, the saves and logs at their largest may need the rest
_BLOCK_BYTES = 4096
_BLOCK_HOLDS = 4088  # littlefs keeps the rest for itself


def kb_of(sizes: "Iterable[int]") -> int:
    """What files of those sizes take on the flash."""
    return sum([-(-size // _BLOCK_HOLDS) for size in sizes]) * _BLOCK_BYTES // 1024


def opened(book: Compiled) -> Book:
    return Book(MemoryFiles({books.book_path(book.stamp): book.content}), book.id, book.stamp)


def _listed(book: Compiled) -> "Listed":
    return book.id, book.stamp, book.name, book.foes


class Shelving:
    """Write the `new` books, then `shelf` as books.SHELF, and then remove what is not `kept`."""

    def __init__(
        self, held: "Sequence[Listed]", sizes: "Sequence[int]", new: "Sequence[Compiled]"
    ) -> None:
        listed = list(held) + [_listed(book) for book in new]
        if len(listed) > MOST_BOOKS:
            raise Refusal(f"a device holds {MOST_BOOKS} books: remove one, in Dice > Books")
        own_kb = kb_of([len(book.content) for book in new])
        self.used_kb = kb_of(sizes) + own_kb
        if self.used_kb > ROOM_KB:
            left = f"{ROOM_KB - kb_of(sizes)} KB are left of the {ROOM_KB} KB that books may take"
            hint = ": remove one, in Dice > Books" if own_kb <= ROOM_KB else ""
            raise Refusal(f"there is no room: it needs {own_kb} KB, and {left}{hint}")
        listed.sort(key=lambda one: (one[2].lower(), one[0]))
        self.shelf = json.dumps(listed).encode()
        self.new = {books.book_path(book.stamp): book.content for book in new}
        self.kept = [books.book_path(one[1]) for one in listed]


def _said(values: "Values") -> "Values":
    """What each page says, by its label."""
    return {
        kind[:-1] + " " + "/".join(_folder(page) + [page["name"]]): page
        for kind in ("tables", "moves", "foes")
        for page in values.get(kind, ())
    }


def _summary(page: "Values") -> str:
    """Such as "2d6, 3 rows"."""
    rows = len(page.get("rows", ()))
    how = page.get("dice") or page.get("system") or "no roll"
    return f"{how}, {rows} row" + "s" * (rows != 1) if rows else how


def _folder(page: "Values") -> list[str]:
    folder = page.get("folder", [])
    return folder if isinstance(folder, list) else [folder]


class BookImport:
    """Adds a draft's pages to the book of its name, and updates those of the same name.

    Only with `replace` is any removed. `files` are the device's, and are only read.
    """

    def __init__(
        self, draft: Draft, files: "ReadableFiles", deflate: "Deflate", replace: bool
    ) -> None:
        shelf, before = books.shelf(files), {}
        others = [one for one in shelf if one[0] != id_of(draft.name)]
        for book_id, stamp, _, _ in [one for one in shelf if one not in others]:
            try:
                before = values_of(Book(files, book_id, stamp))
            except Unreadable:
                draft.note(draft.name, "the device's copy was damaged, and is replaced")
        kinds = [page.kind for page in draft.pages]
        counts = [(kinds.count(kind), kind) for kind in ("table", "move", "foe") if kind in kinds]
        self.what = ", ".join([f"{count} {kind}" + "s" * (count != 1) for count, kind in counts])
        if before and not replace:
            _merge(draft, before)
        self.book, self.notes = Compiled(draft, deflate), draft.notes
        self.shelving = Shelving(others, [_size(files, one[1]) for one in others], [self.book])
        old, new = _said(before), _said(values_of(opened(self.book)))
        self.summaries = {label: _summary(page) for label, page in new.items()}
        self.added = sorted([label for label in new if label not in old])
        self.changed = sorted([label for label in new if old.get(label, new[label]) != new[label]])
        self.removed = sorted([label for label in old if label not in new])


def _size(files: "ReadableFiles", stamp: str) -> int:
    try:
        return files.stat(books.book_path(stamp))[6]
    except OSError:
        return 0


def _merge(draft: Draft, before: "Values") -> None:
    old = Draft(draft.letters)
    own.read(before, old)
    new: dict[str, Page] = {page.identity: page for page in draft.pages}
    whole = Draft(draft.letters)
    for page in old.pages:
        whole.add(new.pop(page.identity, page))
    for page in draft.pages:
        if page.identity in new:
            whole.add(page)
    draft.pages = whole.pages
    lines = old.credit.split("\n")
    lines += [line for line in draft.credit.split("\n") if line not in lines]
    draft.credit = "\n".join(lines).strip()


def backed_up(files: "ReadableFiles") -> "tuple[list[Values], list[str]]":
    """Each book's values, and the names of those that cannot be read."""
    found, damaged = [], []
    for book_id, stamp, name, _ in books.shelf(files):
        try:
            found.append(values_of(Book(files, book_id, stamp)))
        except Unreadable:
            damaged.append(name)
    return found, damaged


def restored(backed: "Sequence[Values]", letters: str, deflate: "Deflate") -> Shelving:
    new: list[Compiled] = []
    for at, values in enumerate(backed):
        draft = Draft(letters)
        try:
            draft.name = name_of(own.read(values, draft), draft)
            if not draft.name or id_of(draft.name) in [book.id for book in new]:
                raise Refusal("name must be given, and be no other book's")
            lost = [note for note in draft.notes if ": left out: " in note]
            if lost or not draft.pages:
                raise Refusal((lost + ["it is empty"])[0].replace("left out: ", ""))
            number_namesakes(draft.pages, draft)
            new.append(Compiled(draft, deflate))
        except Refusal as refusal:
            raise Refusal(f"books[{at}]: {refusal}")
    return Shelving([], [], new)
