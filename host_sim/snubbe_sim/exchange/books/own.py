"""Snubbe's own book file, which a backup holds too. `writing.py` is the way back."""

from snubbe.games.dice.checks import Check
from snubbe.games.dice.record import NAME_LETTERS as FOE_LETTERS
from snubbe.games.dice.record import counter_of
from snubbe.rules.tables import THEN
from snubbe.rules.written_checks import checked_numbers, given_numbers
from snubbe_sim.exchange.books.draft import (
    MOST_ENTRIES,
    MOST_FOLDERS,
    MOST_ROWS_A_TAG,
    Draft,
    Page,
    dice_tag,
    rows_tag,
    see_tag,
)
from snubbe_sim.exchange.books.ranges import dice_in, ranges_in
from snubbe_sim.exchange.books.tables import add_list, add_table, row_text
from snubbe_sim.exchange.books.wording import bounded, name_of, replaced, shown
from snubbe_sim.exchange.fields import Table, folded, whole_number
from snubbe_sim.exchange.job import Job
from snubbe_sim.exchange.rolls import new_character, put_character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snubbe_sim.exchange.books.ranges import Range

_FOE_MARKS = ("counters", "rolls", "defence")  # which no foe of a party file has
# An outcome with no row of its own has the plainer one's.
_PLAINER = {
    "success": (
        "critical",
        "raise",
        "extreme",
        "hard",
        "messy",
        "style",
        "dragon",
        "success-glitch",
    ),
    "failure": ("fumble", "bestial", "demon", "failure-glitch", "critical-glitch"),
}


def is_own(values: "dict[str, Any]") -> bool:
    keys = {folded(key): value for key, value in values.items()}
    foes = keys["foes"] if isinstance(keys.get("foes"), list) else []
    has_sheets = any(isinstance(foe, dict) and key in foe for foe in foes for key in _FOE_MARKS)
    is_named = "name" in keys and "characters" in keys
    return "tables" in keys or "moves" in keys or is_named or (has_sheets and "heroes" not in keys)


def _tag(inner: str) -> str:
    """{2d4}, {Cargo}, {2 from Cargo}, {see Cargo} or {see Cargo|the cart}."""
    inner = inner.replace("\n", " ").strip()
    count, found, target = inner.partition(" from ")
    if dice_in(inner):
        return dice_tag(dice_in(inner))
    if inner.startswith("see "):
        target, _, words = inner[4:].partition("|")
        return see_tag(target.strip(), words)
    times = whole_number(count) or 0
    if found and 0 < times <= MOST_ROWS_A_TAG:
        return rows_tag(target.strip(), times, "{" + inner + "}")
    return rows_tag(inner, 1, "{" + inner + "}") if inner else "{}"


def _tagged(text: str) -> str:
    """Braces that are meant as such are doubled."""
    parts = [replaced(part, "{", "}", _tag) for part in bounded(text).split("{{")]
    return "{".join(parts).replace("}}", "}")


def _text(table: Table, key: str, value: object) -> str:
    if value is not None and type(value) not in (str, int):
        table.refuse(key, "must be text in quotes")
    return "" if value is None else bounded(str(value))


def _row(table: Table, value: object, draft: Draft) -> str:
    if not isinstance(value, dict):
        return row_text(_tagged(_text(table, "rows", value)), draft)
    if set(value) - {"text", "then"}:
        table.refuse("rows", 'must each be text, or { text = "…", then = "…" }')
    text, then = [_tagged(_text(table, "rows", value.get(key))) for key in ("text", "then")]
    return shown(text, draft) + (THEN + shown(then, draft) if shown(then, draft) else "")


def _page(kind: str, table: Table, draft: Draft) -> Page:
    name = name_of(_text(table, "name", table.value("name")), draft) or table.name(1)
    folder = table.value("folder")
    names = folder if isinstance(folder, list) else _text(table, "folder", folder).split("/")
    if len(names) > MOST_FOLDERS:
        table.refuse("folder", f"lies {len(names)} deep, and the most is {MOST_FOLDERS}")
    names = [name_of(_text(table, "folder", one), draft) for one in names]
    page = Page(kind, name, [one for one in names if one])
    key = "when" if kind == "move" else "about"
    page.about = shown(_tagged(_text(table, key, table.value(key))), draft)
    written = _text(table, "dice", table.value("dice"))
    page.dice = dice_in(written)
    if written and not page.dice:
        table.refuse("dice", f'"{written[:40]}" cannot be rolled: write dice such as 2d6')
    return page


def _outcomes(table: Table, page: Page, written: str) -> list[str]:
    name, *pairs = written.split()
    try:
        given = given_numbers(pairs)
        page.check = Check(_checked_system(name, given)).text(given)
    except ValueError as error:
        table.refuse("system", f'"{written[:40]}" cannot be rolled: {error}')
    if page.dice:
        table.refuse("dice", "and system are both given: keep one of them")
    return list(Check(page.check).system.outcomes)


def _checked_system(name: str, given: dict[str, int]) -> str:
    """The numbers that a check needs are asked for when the move is made."""
    try:
        usual = Check(name.lower()).numbers
    except KeyError:
        usual = {}
    return checked_numbers(name, dict(usual, **given))[0].name


def _add(kind: str, table: Table, draft: Draft) -> None:
    page, rows = _page(kind, table, draft), table.value("rows")
    system = _text(table, "system", table.value("system")) if kind == "move" else ""
    outcomes = _outcomes(table, page, system) if system else []
    table.refuse_the_rest()
    if isinstance(rows, list) and not outcomes:
        draft.expect(len(rows))
        add_list(draft, page, [_row(table, row, draft) for row in rows])
        return
    if not isinstance(rows, dict) and (rows is not None or kind == "table"):
        example = f'"{outcomes[0]}" = "…"' if outcomes else '"1-3" = "Fog", "4-6" = "Sun"'
        table.refuse("rows", f"must be given, as in rows = {{ {example} }}")
    rows = rows or {}
    draft.expect(len(rows))
    for key in sorted(rows):
        word = folded(key).replace("_", " ").replace(" hit", "").strip()
        ranges: list[Range] = ranges_in(key)
        if outcomes:
            ranges = [(at, at) for at, outcome in enumerate(outcomes) if outcome == word]
        if not ranges:
            known = (
                f"one of {', '.join(outcomes)}" if outcomes else "a range such as 1-3, 6- or 10+"
            )
            table.refuse("rows", f'has "{key[:40]}", which is not {known}')
        for value in rows[key] if isinstance(rows[key], list) else [rows[key]]:
            page.rows += [(low, high, _row(table, value, draft)) for low, high in ranges]
    texts = {outcomes[at]: text for at, _, text in page.rows} if outcomes else {}
    for at, outcome in enumerate(outcomes):
        plainer = [texts[one] for one in _PLAINER if outcome in _PLAINER[one] and one in texts]
        if outcome not in texts and plainer:
            page.rows.append((at, at, plainer[0]))
        elif outcome not in texts and outcome != "rolled":
            draft.note(page.path, f"a gap: the outcome {outcome} has no row")
    add_table(draft, page)


def _add_foe(table: Table, draft: Draft) -> None:
    nothing: Any = None  # a foe has no use for the screen, or for dice that make things up
    job = Job(nothing, nothing, {}, draft.letters, "", True)
    sheet = new_character(table.name(FOE_LETTERS))
    put_character(table, sheet, job)
    draft.notes += job.notes
    page, life = Page("foe", sheet["name"]), counter_of(sheet, "life")
    page.sheet = [
        str(life.get("limit") or life["value"] if life else 0),
        str(sheet.get("defence", 0)),
        sheet["system"],
        sheet.get("initiative", ""),
        "\n".join(sheet["counters"]),
        "\n".join(sheet["favourites"]),
    ]
    draft.add(page)


def read(values: "dict[str, object]", draft: Draft) -> str:
    """Returns its name, if it has one."""
    file = Table(values, draft.letters)
    name, credit = [_text(file, key, file.value(key)) for key in ("name", "credit")]
    draft.credit = shown(draft.credit + "\n" + credit, draft)
    for kind in ("table", "move"):
        for table in file.tables(kind + "s", MOST_ENTRIES):
            _add(kind, table, draft)
    for table in file.tables("foes", MOST_ENTRIES) + file.tables("characters", MOST_ENTRIES):
        _add_foe(table, draft)
    file.refuse_the_rest()
    return name
