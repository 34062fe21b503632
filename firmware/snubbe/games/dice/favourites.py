"""The page of a set of favourites. A character's also has its counters and its game."""

from snubbe.games.dice.asking import ask_name, ask_roll, choose, edit_title, history_options
from snubbe.games.dice.build import notation
from snubbe.games.dice.lines import counter_in, names_in, throw_in, throw_line
from snubbe.games.dice.record import (
    MOST_COUNTERS,
    MOST_FAVOURITES,
    NAME_LETTERS,
    open_character,
    open_favourites,
)
from snubbe.games.dice.throw import throw_it
from snubbe.games.dice.throwing import throw_of
from snubbe.games.dice.words import ROW_ROOM, counter_words, fitted_row, recipe_words, system_title
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import Menu, Row, late_rows, remember
from snubbe.ui.names import distinct
from snubbe.ui.packs import N_
from snubbe.ui.screen import RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.asking import Options
    from snubbe.games.dice.lines import Throw
    from snubbe.games.dice.record import Record

_NAMES = (
    N_("Attack"),
    N_("Damage"),
    N_("Check"),
    N_("Defence"),
    N_("Healing"),
    N_("Spell"),
    N_("Initiative"),
)


def point_at(ui: Ui, record: "Record", row: int) -> None:
    remember(ui, _place(record), row)


def _place(record: "Record") -> str:
    return "dice set " + record["view"].get("character", "")


def _tools(flow: Flow, record: "Record") -> "Options":
    """The rows after the favourites."""
    ui, character, tools = flow.ui, open_character(record), []
    if character:
        tools.append(("game", Row(system_title(character["system"]), icon="tool_checks")))
    if len(open_favourites(record)) < MOST_FAVOURITES:
        adding = ui.tr("Add {0}", notation(record["view"]["build"]))
        tools.append(("add", Row(ui.canvas.shorten(adding, ROW_ROOM - 5), icon="tool_favourites")))
        tools.append(("type", Row(ui.tr("Type a roll"), icon="tool_type")))
    if character:
        if len(character["counters"]) < MOST_COUNTERS:
            tools.append(("new counter", Row(ui.tr("Add a counter"), icon="tool_counter")))
        tools.append(("character", Row(ui.tr("Edit"), icon="tool_characters")))
    return tools + history_options(flow)


async def _show_page(ui: Ui, record: "Record", tools: "Options") -> tuple[str, int] | None:
    """What to do, and with which counter or favourite."""
    canvas, character, favourites = ui.canvas, open_character(record), open_favourites(record)
    counters = character["counters"] if character else []

    def row(at: int) -> Row:
        if at >= len(counters):
            one = throw_in(favourites[at - len(counters)])
            return fitted_row(ui, one["name"], recipe_words(ui, one, True))
        counter = counter_in(counters[at])
        kind = counter.get("kind", "")
        icon = "tool_" + (kind if kind in ("clock", "track") else "counter")
        return fitted_row(ui, counter["name"], counter_words(counter), icon)

    own = len(counters) + len(favourites)
    rows = late_rows(own, row)
    menu = Menu(
        ui, rows + [tool for _, tool in tools], ui.places.get(_place(record), len(counters))
    )
    drawn = None
    while True:
        at = menu.index - len(counters)
        kind = (at >= 0, menu.index < own)
        if drawn != kind:
            drawn, note = kind, ui.tr("more") + " →" if menu.index < own else ""
            canvas.title(character["name"] if character else ui.tr("Favourites"), note)
            canvas.foot(ui.tr("back"), ui.tr("roll" if 0 <= at < len(favourites) else "choose"))
            menu.draw()
        key = await ui.key()
        if key in (A, B) or (key == RIGHT and menu.index < own):
            break
        menu.move(key)
    point_at(ui, record, menu.index)
    if key == B:
        return None
    if menu.index >= own:
        return tools[menu.index - own][0], 0
    if at < 0:
        return "count" if key == A else "edit counter", menu.index
    return "roll" if key == A else "edit", at


async def save_favourite(flow: Flow, throw: "Throw", asks_whose: bool) -> None:
    from snubbe.games.dice.migration import link_damage, link_initiative

    ui = flow.ui
    record: Record = flow.record
    view = record["view"]
    if asks_whose and record["characters"]:
        sets = [(one["name"], Row(one["name"])) for one in record["characters"]]
        sets.insert(0, ("", Row(ui.tr("Favourites"))))
        view["character"] = await choose(flow, ui.tr("Save for"), sets, view.get("character", ""))
        if not view["character"]:
            del view["character"]
    favourites, character = open_favourites(record), open_character(record)
    if len(favourites) < MOST_FAVOURITES:
        throw, taken = throw_of(throw), names_in(favourites)
        ready = [ui.tr(one) for one in _NAMES]
        if "table" in throw:
            ready = [distinct(throw["name"][:NAME_LETTERS].strip(), taken, NAME_LETTERS)]
        throw["name"] = await ask_name(flow, ready, taken)
        flow.title = ui.tr("New: {0}", throw["name"])
        point_at(ui, record, len(favourites) + (len(character["counters"]) if character else 0))
        last_two = [throw_in(line) for line in favourites[-1:]] + [throw]
        link_damage(last_two)
        favourites[-1:] = [throw_line(one) for one in last_two]
        if character:
            link_initiative(character)
    else:
        await flow.ask(notice, ui.tr("Favourites"), ui.tr("The list is full. Delete one first."))
    view["page"] = "favourites"
    view.pop("shown", None)


async def _edit_roll(flow: Flow, record: "Record", at: int, favourite: "Throw") -> None:
    """What was linked to it by its name follows the change."""
    from snubbe.games.dice.migration import DAMAGE_NAMES, INITIATIVE_NAMES
    from snubbe.games.dice.typing_rolls import type_roll

    favourites, character = open_favourites(record), open_character(record)
    name, old = favourite["name"], favourite.get("roll", "")
    new = favourite["roll"] = await flow.ask(type_roll, old)
    attack = throw_in(favourites[at - 1])
    if at and name in DAMAGE_NAMES and attack.get("damage") == old:
        attack["damage"] = new
        favourites[at - 1] = throw_line(attack)
    if character and name in INITIATIVE_NAMES and character.get("initiative") == old:
        character["initiative"] = new


async def _edit(flow: Flow, record: "Record", at: int) -> None:
    ui, favourites = flow.ui, open_favourites(record)
    favourite = throw_in(favourites[at])
    name = favourite["name"]
    options = [
        ("odds", Row(ui.tr("Odds"))),
        ("edit", Row(ui.tr("Edit"))),
        ("damage", fitted_row(ui, ui.tr("Damage"), favourite.get("damage", ""))),
        ("rename", Row(ui.tr("Rename"))),
        ("delete", Row(ui.tr("Delete"))),
    ]
    if "table" in favourite:  # its dice are the book's; only a check's numbers are its own
        options = options[:2] * ("check" in favourite) + options[3:]
    note = ui.canvas.shorten(recipe_words(ui, favourite, True), WIDTH - 6 - ui.canvas.width(name))
    choice = await choose(flow, name, options, note=note)
    flow.title = edit_title(name, options, choice)
    if choice == "delete":
        favourites.pop(at)
        return
    if choice == "rename":
        favourite["name"] = await ask_name(flow, (), names_in(favourites), name)
    elif choice == "damage":
        favourite["damage"] = await ask_roll(flow, ui.tr("Damage"), name, ui.tr("None"))
    elif "check" in favourite:
        from snubbe.games.dice.check_page import adjust, ask_numbers

        if choice == "odds":
            await adjust(flow, throw_of(favourite), 0)
        else:
            favourite["check"] = await flow.ask(ask_numbers, favourite, ui.tr("done"), 0)
    elif choice == "odds":
        from snubbe.games.dice.odds import odds_then_throw

        await odds_then_throw(flow, favourite)
    else:
        await _edit_roll(flow, record, at, favourite)
    favourites[at] = throw_line(favourite)


async def play(flow: Flow) -> None:
    record: Record = flow.record
    view, character = record["view"], open_character(record)
    choice, at = await flow.offer(_show_page, record, _tools(flow, record)) or ("", 0)
    flow.follow(choice)
    if not choice:
        view["page"] = "characters" if view.pop("character", "") else "builder"
    elif choice == "roll":
        await throw_it(flow, throw_in(open_favourites(record)[at]))
    elif choice == "edit":
        await _edit(flow, record, at)
    elif choice == "game":
        view["page"] = "checks"
    elif choice == "add":
        await save_favourite(flow, {"name": "", "roll": notation(view["build"])}, False)
    elif choice == "type":
        from snubbe.games.dice.typing_rolls import type_roll

        await save_favourite(flow, {"name": "", "roll": await flow.ask(type_roll, "")}, False)
    elif character and choice == "character":
        from snubbe.games.dice.characters import edit_character

        await edit_character(flow, character)
    elif character:
        from snubbe.games.dice.counters import add_counter, edit_counter, set_counter

        if choice == "new counter":
            await add_counter(flow, character)
            point_at(flow.ui, record, len(character["counters"]) - 1)
        elif choice == "count":
            await set_counter(flow, character, counter_in(character["counters"][at]), 0)
        else:
            await edit_counter(flow, character, counter_in(character["counters"][at]))
