"""The runner's own screens: Undo, Redo and the log."""

from snubbe.runner.journal import TITLE, patch_of
from snubbe.runner.keeping import Keeping
from snubbe.store import log
from snubbe.store.patches import apply_patch
from snubbe.ui.canvas import BODY_TOP, LINE, WIDTH
from snubbe.ui.dialogs import notice, read_text
from snubbe.ui.menu import Row, pick
from snubbe.ui.screen import RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.store.patches import Record

_ENTRIES_A_PAGE = 12
_ROW_ROOM = WIDTH - 8
_ICON_ROOM = 10


async def cross_steps(ui: Ui, keeping: Keeping, is_redo: bool, keeps_view: bool) -> bool:
    """Undo or Redo, of as many steps as the player turns to. True if any were crossed."""
    journal = keeping.journal
    if is_redo:
        steps, cross, title, verb = journal.redo, journal.do_again, ui.tr("Redo"), ui.tr("redo")
    else:
        steps, cross, title, verb = journal.undo, journal.take_back, ui.tr("Undo"), ui.tr("undo")
    if not steps:
        text = ui.tr("Nothing to redo." if is_redo else "Nothing to undo.")
        await notice(ui, title, text)  # only in a game of one's own
        return False
    records = [journal.record, apply_patch(patch_of(steps[-1]), journal.record)]
    while True:
        count = len(records) - 1
        note = "‹" * (count > 1) + f"{count}/{len(steps)}" + "›" * (count < len(steps))
        what = steps[-count][TITLE] or ui.tr("A change")
        if count > 1:
            what = ui.trn("{0} step: from {1}", "{0} steps: from {1}", count, what)
        key = await _offer(ui, title, note, what, keeping.changes(records[0], records[-1]), verb)
        if key in (A, B):
            break
        if key == RIGHT and count < len(steps):
            records.append(apply_patch(patch_of(steps[-count - 1]), records[-1]))
        elif key != RIGHT and count > 1:
            records.pop()
    for _ in range(count if key == A else 0):
        cross(keeps_view)
    return key == A


async def call_off(ui: Ui, keeping: Keeping, guide: str) -> bool:
    journal = keeping.journal
    count = journal.steps_since_start_of(guide)
    what = ui.trn("All of it: {0} step", "All of it: {0} steps", count)
    changes = keeping.changes(journal.record, journal.record_before(count, journal.record))
    if count and await _decide(ui, ui.tr("Call off"), what, changes, ui.tr("undo")) == B:
        return False
    for _ in range(count):
        journal.take_back()
    journal.forget_answers()
    return True


async def tell_taken_back(
    ui: Ui, keeping: Keeping, shown: "Record", now: "Record", title: str
) -> None:
    lines = keeping.changes(shown, now) + [ui.tr("Its dice are kept for it.")]
    recalled, ui.recalled = ui.recalled, None
    await _decide(ui, ui.tr("Undone"), title or ui.tr("The roll"), lines, ui.tr("go on"))
    ui.recalled = recalled


async def _decide(ui: Ui, title: str, what: str, changes: list[str], verb: str) -> int:
    key = RIGHT
    while key not in (A, B):
        key = await _offer(ui, title, "", what, changes, verb)
    return key


def _fitted(ui: Ui, lines: list[str]) -> str:
    """A word that a player typed may be wider than the screen."""
    return "\n".join([ui.canvas.shorten_words(line, WIDTH - 4) for line in lines])


def _two_lines(ui: Ui, text: str, room: int) -> list[str]:
    """A title ends with its result, so it is the first line that gives way."""
    canvas = ui.canvas
    lines = canvas.wrap(canvas.shorten_words(text, room), room)
    return lines if len(lines) <= 2 else [canvas.shorten(" ".join(lines[:-1]), room), lines[-1]]


async def _offer(ui: Ui, title: str, note: str, what: str, changes: list[str], verb: str) -> int:
    canvas, lines = ui.canvas, _two_lines(ui, what, WIDTH - 4)
    canvas.title(title, note)
    canvas.box(0, BODY_TOP, WIDTH, len(lines) * LINE)
    for at, line in enumerate(lines):
        canvas.text(line, 2, BODY_TOP + at * LINE)
    text = _fitted(ui, changes) or ui.tr("Nothing else changes.")
    return await read_text(ui, text, BODY_TOP + len(lines) * LINE + 1, verb, turns=True)


async def read_log(ui: Ui, reader: log.Reader, topic: str) -> bool:
    """A page at a time, newest first. False, since the player stays at the same step."""
    page = reader.read(_ENTRIES_A_PAGE + 1, topic)
    if not page:
        await notice(
            ui, ui.tr("Log"), ui.tr("Every finished action is listed here. There is none yet.")
        )
    passed = 0
    while page:
        entries, older = page[:_ENTRIES_A_PAGE], page[_ENTRIES_A_PAGE:]
        rows = [_row(ui, *entry) for entry in entries] + [Row(ui.tr("Older…"))] * len(older)
        note = f"{passed + 1}-{passed + len(entries)}"
        at: int | None = 0
        while at != len(entries):
            at = await pick(ui, ui.tr("Log"), rows, note=note, a=ui.tr("open"), start=at)
            if at is None:
                return False
            if at < len(entries):
                await _read_entry(ui, *entries[at])
        passed += len(entries)
        page = older + reader.read(_ENTRIES_A_PAGE, topic)
    return False


def _name(ui: Ui, entry: "log.Entry") -> str:
    if entry[log.TITLE] == log.CUT:
        return ui.tr("The beginning is no longer kept")
    name: str = entry[log.TITLE] or (entry[log.CHANGES] or [ui.tr("A change")])[0]
    return name


def _row(ui: Ui, entry: "log.Entry", undone: bool) -> Row:
    room = _ROW_ROOM - _ICON_ROOM * undone
    return Row("\n".join(_two_lines(ui, _name(ui, entry), room)), icon="undone" if undone else "")


async def _read_entry(ui: Ui, entry: "log.Entry", undone: bool) -> None:
    lines = [entry[log.TITLE], entry[log.DICE]] + entry[log.CHANGES]
    text = _fitted(ui, [line for line in lines if line]) or _name(ui, entry)
    await notice(ui, ui.tr("Undone" if undone else "Log"), text, note=f"#{entry[log.NUMBER]}")
