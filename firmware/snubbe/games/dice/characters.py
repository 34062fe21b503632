"""The page of the characters, and making and editing one."""

from snubbe.games.dice.asking import ask_name, ask_roll, choose, edit_title
from snubbe.games.dice.record import HIGHEST_COUNT, MOST_CHARACTERS, USUAL_INITIATIVE
from snubbe.games.dice.words import SYSTEM_NAMES, fitted_row, system_title
from snubbe.runner.flow import Flow
from snubbe.ui.dialogs import notice
from snubbe.ui.forms import number
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.record import Character, Fighter, Record

_USUAL_DEFENCE = 12


def names_in_use(record: "Record") -> list[str]:
    """A fight tells characters, known foes and fighters apart by name."""
    fight = record["fight"]
    sheets = record["characters"] + fight["foes"]
    copies = [one["name"] for one in fight["order"] if "copy_of" in one]
    return [one["name"] for one in sheets] + copies


async def ask_defence(flow: Flow, owner: "Character | Fighter") -> None:
    ui, start = flow.ui, owner.get("defence", _USUAL_DEFENCE)
    none = ui.tr("None")
    owner["defence"] = await flow.ask(
        number,
        ui.tr("Defence"),
        start,
        0,
        HIGHEST_COUNT,
        caption=lambda value: "" if value else none,
    )
    if not owner["defence"]:
        del owner["defence"]


async def _ask_system(flow: Flow, system: str) -> str:
    options = [(name, Row(system_title(name))) for name in SYSTEM_NAMES]
    return await choose(flow, flow.ui.tr("Game"), options, system)


def _rename(record: "Record", character: "Character", name: str) -> None:
    old, fight = character["name"], record["fight"]
    character["name"] = record["view"]["character"] = name
    fight["party"] = [name if one == old else one for one in fight["party"]]
    for fighter in fight["order"]:
        if fighter.get("copy_of") == old:
            fighter["copy_of"] = name
        elif fighter["name"] == old:
            fighter["name"], fight["initiative"][name] = name, fight["initiative"].pop(old, 0)


async def edit_character(flow: Flow, character: "Character") -> None:
    ui = flow.ui
    record: Record = flow.record
    name = character["name"]
    initiative = character.get("initiative", USUAL_INITIATIVE)
    options = [
        ("rename", Row(ui.tr("Rename"))),
        ("game", Row(ui.tr("Game"), system_title(character["system"]))),
        ("defence", Row(ui.tr("Defence"), str(character.get("defence", "–")))),
        ("initiative", fitted_row(ui, ui.tr("Initiative"), initiative)),
        ("delete", Row(ui.tr("Delete"))),
    ]
    choice = await choose(flow, name, options)
    flow.title = edit_title(name, options, choice)
    if choice == "rename":
        taken = names_in_use(record) + [one["name"] for one in record["fight"]["order"]]
        _rename(record, character, await ask_name(flow, (), taken, name))
    elif choice == "game":
        character["system"] = await _ask_system(flow, character["system"])
    elif choice == "defence":
        await ask_defence(flow, character)
    elif choice == "initiative":
        title = ui.tr("Initiative")
        ways = [("d20", Row(ui.tr("d20 and a bonus"))), ("other", Row(ui.tr("Another roll")))]
        if await choose(flow, title, ways) == "d20":
            character["initiative"] = (
                f"1d20{await flow.ask(number, title, 0, -99, 99, note='d20'):+d}"
            )
        else:
            character["initiative"] = await ask_roll(flow, title)
    else:
        warning = ui.tr("Its favourites and counters go too.")
        await flow.ask(notice, name, warning, a=ui.tr("delete"))
        record["characters"].remove(character)
        record["view"]["page"] = "characters"
        del record["view"]["character"]


async def play(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    characters, view = record["characters"], record["view"]
    rows = [fitted_row(ui, one["name"], system_title(one["system"])) for one in characters]
    if len(rows) < MOST_CHARACTERS:
        rows.append(Row(ui.tr("Add a character"), icon="tool_characters"))
    at = await flow.offer(pick, ui.tr("Characters"), rows, place="dice characters")
    if at is None:
        view["page"] = "builder"
        return
    if at == len(characters):
        taken = names_in_use(record)
        ready = [numbered(ui.tr("Hero {0}"), taken), ui.tr("Game master")]
        name = await ask_name(flow, ready, taken)
        flow.title = ui.tr("New: {0}", name)
        system = await _ask_system(flow, view["system"])
        characters.append({"name": name, "system": system, "favourites": [], "counters": []})
    view["page"], view["character"] = "favourites", characters[at]["name"]
