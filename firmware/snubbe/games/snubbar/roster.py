"""The roster, its codes, Edit and Erase all. These can be undone."""

from snubbe.games.snubbar import codes
from snubbe.games.snubbar.fighter import fighter_of
from snubbe.games.snubbar.figure import draw_figure
from snubbe.games.snubbar.newcomers import new_snubbe
from snubbe.games.snubbar.pickers import pick_fighter, type_code
from snubbe.games.snubbar.record import DEPARTED_KEPT, ROSTER_SIZE, current, find, mood, part_with
from snubbe.games.snubbar.story import Choice, least_use_first
from snubbe.games.snubbar.tables import NAME_LETTERS, level_at, room
from snubbe.games.snubbar.telling import choose
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import CENTRED, WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import pick_name
from snubbe.ui.packs import N_
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Record, Snubbe
    from snubbe.games.snubbar.tables import Kind


async def play(flow: Flow, name: str) -> None:
    if name == "roster":
        await _choose_snubbe(flow)
    elif name == "edit":
        await _edit(flow)
    elif name == "erase":
        await _erase(flow)
    else:
        await flow.ask(_show_code, current(flow.record), name == "duel code")
        if name == "save code":
            await _restore(flow)


async def _ask_name(flow: Flow, snubbe: "Snubbe", replaced: "Snubbe | None") -> None:
    record: Record = flow.record
    taken = [other["name"] for other in record["roster"] if other is not replaced]
    snubbe["name"] = await flow.ask(
        pick_name, flow.ui.tr("Name"), taken=taken, longest=NAME_LETTERS, text=snubbe["name"]
    )


def _newborn(flow: Flow) -> "Snubbe":
    record: Record = flow.record
    flow.rolls_for("newborn")
    snubbe = new_snubbe(flow.dice, record["roster"])
    # One that had this number before may have left rivals behind.
    record["rivals"] = [rival for rival in record["rivals"] if rival["own"] != snubbe["number"]]
    return snubbe


async def _choose_snubbe(flow: Flow) -> None:
    record: Record = flow.record
    ui, view, roster = flow.ui, record["view"], record["roster"]
    extra = [ui.tr("New snubbe")] * (len(roster) < ROSTER_SIZE) + [ui.tr("Enter a code")]
    fighters = [fighter_of(snubbe) for snubbe in roster]
    at = await flow.ask(pick_fighter, ui.tr("Roster"), fighters, view["snubbe"], extra)
    if at == len(roster) + len(extra) - 1:
        await _restore(flow)
        return
    if at == len(roster):
        roster.append(_newborn(flow))
        flow.title = ui.tr("New snubbe")
    view["snubbe"] = at


def _fullness(snubbe: "Snubbe", kind: "Kind") -> str:
    return f"{len(snubbe[kind])}/{room(kind, level_at(snubbe['xp']))}"


async def _edit(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    snubbe = current(record)
    entries = [
        ("items", Row(ui.tr("Drop an item"), _fullness(snubbe, "items"))),
        ("skills", Row(ui.tr("Forget a skill"), _fullness(snubbe, "skills"))),
        ("name", Row(ui.tr("Rename"))),
    ]
    if snubbe["course"]:
        entries.append(("course", Row(ui.tr("Stop training"))))
    if len(record["roster"]) > 1:
        entries.append(("leave", Row(ui.tr("Send away"))))
    kind, row = entries[await flow.ask(pick, ui.tr("Edit"), [row for _, row in entries])]
    flow.title = snubbe["name"] + ": " + row.label
    if kind == "name":
        await _ask_name(flow, snubbe, snubbe)
    elif kind == "course":
        snubbe["course"] = None
    elif kind == "leave":
        text = ui.tr("It leaves the roster. Only its save code can bring it back.")
        await flow.ask(notice, snubbe["name"], text, a=ui.tr("send away"))
        _see_off(record, snubbe)
        record["roster"].remove(snubbe)
        record["view"]["snubbe"] = 0
    else:
        await _drop(flow, snubbe, "skills" if kind == "skills" else "items")


async def _drop(flow: Flow, snubbe: "Snubbe", kind: "Kind") -> None:
    ui, held = flow.ui, snubbe[kind]
    title = N_("Forget a skill") if kind == "skills" else N_("Drop an item")
    if not held:
        await flow.ask(notice, ui.tr(title), ui.tr("Nothing here yet."))
        return
    choice = Choice(title, least_use_first(snubbe, held), N_("drop"))
    part_with(snubbe, choice.options[await flow.ask(choose, choice, 0)].key)


async def _erase(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    snubbe = current(record)

    def warn() -> int:
        return (
            ui.canvas.paragraph(ui.tr("{0} loses all and starts anew.", snubbe["name"]), 0, 12) + 1
        )

    # Keeping comes first, so that a press too many erases nothing.
    rows = [ui.tr("Keep it"), ui.tr("Erase it")]
    if await flow.ask(pick, ui.tr("Erase all"), rows, start=0, header=warn):
        flow.title = snubbe["name"] + ": " + ui.tr("Erase all")
        _see_off(record, snubbe)
        record["roster"][record["view"]["snubbe"]] = _newborn(flow)


async def _show_code(ui: Ui, snubbe: "Snubbe", for_duels: bool) -> bool | None:
    canvas = ui.canvas
    canvas.title(snubbe["name"], f"#{snubbe['number']}")
    draw_figure(canvas, fighter_of(snubbe), 4, 15, mood(snubbe))
    for at, group in enumerate(codes.encode(snubbe, for_duels).split("-")):
        canvas.text(group, 44 + at % 2 * 38, 13 + at // 2 * 10)
    note = ui.tr("Give it to a friend") if for_duels else ui.tr("Keep it to yourself")
    canvas.text(note, WIDTH // 2, 43, CENTRED)
    canvas.foot(ui.tr("back"), ui.tr("go on") if for_duels else ui.tr("enter one"))
    return await ui.a_or_b()


async def _restore(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    roster = record["roster"]
    snubbe = codes.decode(await flow.ask(type_code, True))
    old = find(record, snubbe["number"])
    if old is None and len(roster) >= ROSTER_SIZE:
        fighters = [fighter_of(other) for other in roster]
        old = roster[await flow.ask(pick_fighter, ui.tr("Full. Who leaves?"), fighters)]
    if old:
        levels = level_at(old["xp"]), level_at(snubbe["xp"])
        text = ui.tr("Replace this level {0} snubbe with the code's, of level {1}?", *levels)
        await flow.ask(notice, old["name"], text, note=f"#{old['number']}", a=ui.tr("replace"))
        if old["number"] != snubbe["number"]:
            _see_off(record, old)
    snubbe = _welcome(record, snubbe)
    await _ask_name(flow, snubbe, old)
    flow.title = snubbe["name"] + ": " + ui.tr("Save code")
    at = record["view"]["snubbe"] = roster.index(old) if old else len(roster)
    roster[at : at + 1] = [snubbe]


def _see_off(record: "Record", snubbe: "Snubbe") -> None:
    """What has dwindled or been paid once is remembered, so that coming back renews nothing."""
    fights, chapter = snubbe["code_fights"], snubbe["chapter"]
    if fights or chapter:
        departed = record["departed"]
        departed.insert(0, {"number": snubbe["number"], "code_fights": fights, "chapter": chapter})
        del departed[DEPARTED_KEPT:]


def _welcome(record: "Record", coded: "Snubbe") -> "Snubbe":
    """The snubbe of a code, with all that this device knows of it."""
    known = find(record, coded["number"])
    if known:
        snubbe = known.copy()
        for key in ("look", "xp", "life", "gold", "skills", "items", "tired", "bored", "hungry"):
            snubbe[key] = coded[key]
        snubbe["course"] = None
        return snubbe
    for row in record["departed"]:
        if row["number"] == coded["number"]:
            coded["code_fights"], coded["chapter"] = row["code_fights"], row["chapter"]
    record["departed"] = [row for row in record["departed"] if row["number"] != coded["number"]]
    return coded
