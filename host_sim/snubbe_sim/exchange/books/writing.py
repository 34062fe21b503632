"""From a book on the flash back to the values of Snubbe's own file, and to that file's text."""

from snubbe.games.dice.checks import Check
from snubbe.games.dice.lines import counter_in, throw_in
from snubbe.rules.tables import DICE, ROWS, TAG, THEN, range_words
from snubbe.store.books import Book, Entry
from snubbe_sim.exchange.books.ranges import dice_in
from snubbe_sim.exchange.books.tables import says_twice
from snubbe_sim.exchange.fields import folded
from snubbe_sim.exchange.rolls import counter_values
from snubbe_sim.exchange.toml_lines import line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from snubbe_sim.exchange.toml_lines import Value

    Values = dict[str, Any]

_FIELDS = "name folder about when dice system defence initiative"


def entries_of(folder: Entry, path: list[str]) -> "Iterator[tuple[Entry, list[str]]]":
    """Every table, move and foe, with the folders that it lies in."""
    for entry in [folder.inside(at) for at in range(folder.count)]:
        if entry.kind == "folder":
            yield from entries_of(entry, path + [entry.name])
        else:
            yield entry, path


class Wording:
    """Writes tags as the own file has them."""

    def __init__(self, book: Book) -> None:
        self.entries = list(entries_of(book.entry(0), []))
        self._named: dict[int, tuple[str, str]] = {}
        names = [folded(entry.name) for entry, _ in self.entries]
        paths = [folded("/".join(path + [entry.name])) for entry, path in self.entries]
        counts: dict[str, int] = {}
        for name in names + ["/" + path for path in paths] + [one for one in paths if "/" in one]:
            counts[name] = counts.get(name, 0) + 1
        for (entry, path), name, whole in zip(self.entries, names, paths):
            is_plain = not (dice_in(name) or name.startswith("see ") or " from " in name)
            target = "/" + "/".join(path + [entry.name])
            if counts[name] == 1 and is_plain:
                target = entry.name
            elif counts["/" + whole] > 1:
                target = entry.kind + ":" + target
            self._named[entry.item] = target, entry.name

    def written(self, text: str, for_people: bool = False) -> str:
        parts = text.split(TAG)
        for at, part in enumerate(parts):
            first, _, rest = part[1:].partition(" ")
            if not at & 1:
                parts[at] = part if for_people else part.replace("{", "{{").replace("}", "}}")
            elif part[0] == DICE:
                parts[at] = "{" + part[1:] + "}"
            elif part[0] == ROWS:
                target = self._named[int(rest)][for_people]
                parts[at] = "{" + (target if first == "1" else f"{first} from {target}") + "}"
            else:
                target, name = self._named[int(first)]
                words = "" if rest == name else "|" + rest
                parts[at] = rest if for_people else "{see " + target + words + "}"
        return "".join(parts)


def _rows(entry: Entry, wording: Wording) -> "list[tuple[str, Value]]":
    """In order. Rows of one range are a list."""
    outcomes = Check(entry.check).system.outcomes if entry.check else ()
    rows: dict[str, list[Value]] = {}
    order = []
    for at in range(entry.count):
        low, high, tagged = entry.row(at)
        text, _, then = tagged.partition(THEN)
        value: Value = wording.written(text)
        if then or says_twice(text):
            value = {"text": value, "then": wording.written(then)}
        key = outcomes[low] if outcomes else range_words(low, high)
        order += [] if key in rows else [key]
        rows.setdefault(key, []).append(value)
    return [(key, rows[key] if len(rows[key]) > 1 else rows[key][0]) for key in order]


def _foe(entry: Entry) -> "Values":
    _, defence, system, initiative, counters, rolls = entry.about()
    foe: Values = {"name": entry.name, "system": system, "defence": int(defence)}
    foe["initiative"] = initiative
    foe["counters"] = [counter_values(counter_in(one)) for one in counters.split("\n") if one]
    foe["rolls"] = [dict(throw_in(one)) for one in rolls.split("\n") if one]
    return foe


def _pages(book: Book) -> "Iterator[tuple[str, Values, list[tuple[str, Value]]]]":
    wording = Wording(book)
    for entry, path in wording.entries:
        if entry.kind == "foe":
            values = _foe(entry)
        else:
            about = "when" if entry.kind == "move" else "about"
            values = {"name": entry.name, "dice": entry.dice, "system": entry.check}
            values[about] = wording.written(entry.about()[0])
            values["folder"] = path if any("/" in name for name in path) else "/".join(path)
        kept = {key: value for key, value in values.items() if value}
        yield entry.kind + "s", kept, _rows(entry, wording)


def values_of(book: Book) -> "Values":
    """What `own.read` makes the same book of."""
    root = book.entry(0)
    values: Values = {"name": root.name, "credit": root.about()[0], "tables": []}
    for kind, page, rows in _pages(book):
        if rows:
            page["rows"] = dict(rows)
        values.setdefault(kind, []).append(page)
    return values


def toml_of(book: Book) -> str:
    root, pages = book.entry(0), list(_pages(book))
    lines = [line("name", root.name)] + [line("credit", one) for one in root.about() if one]
    if all(kind == "foes" for kind, _, _ in pages):
        lines.append(line("tables", [], "it tells a book from a party"))
    for kind, page, rows in pages:
        lines.append(f"\n[[{kind}]]")
        lines += [
            line(key, page[key]) for key in (_FIELDS + " counters rolls").split() if key in page
        ]
        if rows:
            lines += [f"[{kind}.rows]"] + [line(f'"{key}"', value) for key, value in rows]
    return "\n".join(lines) + "\n"
