"""What one fighter can do or have done to it, on its turn or out of it."""

from snubbe.games.dice.asking import ask_name, choose
from snubbe.games.dice.fight.attack import FULL, HEALS, change_life, strike
from snubbe.games.dice.fight.order import (
    arrange,
    conditions_of,
    defence_of,
    initiative_of,
    own_character,
    pass_turn,
    remove,
    set_conditions,
    sheet_of,
    turn_under_way,
)
from snubbe.games.dice.fight.rows import life_words
from snubbe.games.dice.lines import names_in, throw_in, throw_line
from snubbe.games.dice.record import HIGHEST_COUNT, MOST_CONDITIONS, MOST_FAVOURITES, NAME_LETTERS
from snubbe.games.dice.words import fitted_row, recipe_words, shortened
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.forms import Field, choice, form, number, signed
from snubbe.ui.menu import Row
from snubbe.ui.names import distinct
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.asking import Options
    from snubbe.games.dice.lines import Condition, Throw
    from snubbe.games.dice.record import Character, Fighter, Record

_CONDITIONS = (
    N_("Prone"),
    N_("Poisoned"),
    N_("Stunned"),
    N_("Frightened"),
    N_("Grappled"),
    N_("Blessed"),
    N_("Blinded"),
    N_("Charmed"),
    N_("Restrained"),
    N_("Hidden"),
    N_("Burning"),
    N_("Asleep"),
)
_MOST_ROUNDS = 99
_DAMAGE_SIDES = (4, 6, 8, 10, 12)


async def _conditions(flow: Flow, record: "Record", at: int) -> None:
    ui, fight = flow.ui, record["fight"]
    fighter = fight["order"][at]
    has = conditions_of(fighter)
    if has:
        options = [("add", Row(ui.tr("Add a condition")))] * (len(has) < MOST_CONDITIONS)
        for index, one in enumerate(has):
            left = max(1, one["turns"] - turn_under_way(fight, at)) if "turns" in one else 0
            options.append((str(index), fitted_row(ui, one["name"], str(left or ""), "ticked")))
        chosen = await choose(flow, fighter["name"], options)
        if chosen != "add":
            flow.title = fighter["name"] + ": " + ui.tr("{0} ends", has.pop(int(chosen))["name"])
            set_conditions(fighter, has)
            return
    ready = [ui.tr(name) for name in _CONDITIONS]
    for other in fight["order"]:  # one that was typed need not be typed again
        ready = [one for one in names_in(other.get("conditions", [])) if one not in ready] + ready
    taken = [one["name"] for one in has]
    condition: Condition = {"name": await ask_name(flow, ready, taken, title=ui.tr("Condition"))}

    def caption(rounds: int) -> str:
        return ui.trn("round", "rounds", rounds) if rounds else ui.tr("until taken away")

    rounds = await flow.ask(number, condition["name"], 0, 0, _MOST_ROUNDS, caption=caption)
    if rounds:
        condition["turns"] = rounds + turn_under_way(fight, at)
    set_conditions(fighter, has + [condition])
    flow.title = fighter["name"] + ": " + condition["name"]


async def _new_attack(flow: Flow, sheet: "Character") -> None:
    ui = flow.ui
    fields = [
        Field(ui.tr("To hit"), 4, -99, 99, lambda bonus: f"d20{bonus:+d}"),
        Field(ui.tr("Count"), 1, 1, 99),
        choice(ui.tr("Sides"), 1, [f"d{sides}" for sides in _DAMAGE_SIDES]),
        Field(ui.tr("Modifier"), 2, -99, 99, signed),
    ]

    def damage(values: list[int]) -> str:
        return f"{values[1]}d{_DAMAGE_SIDES[values[2]]}" + (f"{values[3]:+d}" if values[3] else "")

    values = await flow.ask(form, ui.tr("Attack"), fields, note=damage, start=0)
    name = distinct(ui.tr("Attack"), names_in(sheet["favourites"]), NAME_LETTERS)
    sheet["favourites"].append(
        throw_line({"name": name, "check": f"d20 bonus={values[0]}", "damage": damage(values)})
    )


def _is_attack(throw: "Throw") -> bool:
    """It has damage, is marked as an attack, or can only be damage itself."""
    if "damage" in throw or "attack=1" in throw.get("check", ""):
        return True
    return "roll" in throw and "d20" not in throw["roll"]


def _options(flow: Flow, record: "Record", at: int) -> "Options":
    """Its attacks first, by their place among its favourites. The other favourites come last."""
    ui, fighter = flow.ui, record["fight"]["order"][at]
    sheet = sheet_of(record, fighter)
    attacks: Options = []
    others: Options = []
    for index, line in enumerate(sheet["favourites"] if sheet else []):
        one = throw_in(line)
        if "table" in one:
            continue
        # Putting a check into words takes time, so only the attacks have their numbers shown.
        row = fitted_row(ui, one["name"], recipe_words(ui, one, True) if _is_attack(one) else "")
        (attacks if _is_attack(one) else others).append((str(index), row))
    options = attacks + [("next", Row(ui.tr("Next turn")))] * (at == record["fight"]["at"])
    options += [("deal", Row(ui.tr("Deal damage"))), ("heal", Row(ui.tr("Heal")))]
    if sheet and sheet["system"] == "d20" and len(sheet["favourites"]) < MOST_FAVOURITES:
        options.append(("new", Row(ui.tr("New attack"))))
    return (
        options
        + others
        + [
            ("life", Row(ui.tr("Hit points"), life_words(record, fighter, False))),
            ("conditions", Row(ui.tr("Conditions"))),
            ("temporary", Row(ui.tr("Temporary HP"))),
            ("defence", Row(ui.tr("Defence"), str(defence_of(record, fighter) or "–"))),
            ("initiative", Row(ui.tr("Initiative"), str(initiative_of(record["fight"], fighter)))),
            ("remove", Row(ui.tr("Remove"))),
        ]
    )


async def _edit(flow: Flow, record: "Record", at: int, what: str) -> None:
    ui, fight = flow.ui, record["fight"]
    fighter = fight["order"][at]
    flow.title = fighter["name"]
    if what == "conditions":
        await _conditions(flow, record, at)
    elif what == "life":
        await change_life(flow, fighter)
    elif what == "temporary":
        title, start = ui.tr("Temporary HP"), fighter.get("temporary", 5)
        flow.title += ": " + title
        fighter["temporary"] = await flow.ask(number, title, start, 0, HIGHEST_COUNT)
    elif what == "defence":
        from snubbe.games.dice.characters import ask_defence

        flow.title += ": " + ui.tr("Defence")
        await ask_defence(flow, own_character(record, fighter) or fighter)
    elif what == "initiative":
        title, start = ui.tr("Initiative"), initiative_of(fight, fighter)
        flow.title += ": " + title
        fight["initiative"][fighter["name"]] = await flow.ask(
            number, title, start, min(0, start), HIGHEST_COUNT
        )
        arrange(fight)
    else:
        flow.title += ": " + ui.tr("Remove")
        remove(fight, at)


async def _take_turn(flow: Flow, sheet: "Character | None", fighter: "Fighter", what: str) -> bool:
    """Whether it was carried through."""
    if what == "next":
        return True
    if sheet and what.isdigit():
        return await strike(flow, fighter, throw_in(sheet["favourites"][int(what)]), FULL)
    return await strike(flow, fighter, None, HEALS if what == "heal" else FULL)


async def act(flow: Flow, at: int, what: str) -> None:
    ui = flow.ui
    record: Record = flow.record
    fight = record["fight"]
    fighter = fight["order"][at]
    sheet = sheet_of(record, fighter)
    if what == "act":
        defence = defence_of(record, fighter)
        note = ui.tr("Def {0}", defence) if defence else ""
        title = shortened(ui, fighter["name"], WIDTH - 4 - ui.canvas.width(note))
        what = await choose(flow, title, _options(flow, record, at), fighter.get("did", ""), note)
    if sheet and what == "new":
        await _new_attack(flow, sheet)
        what = str(len(sheet["favourites"]) - 1)
    if not (what.isdigit() or what in ("next", "deal", "heal")):
        await _edit(flow, record, at, what)
        return
    is_done = await _take_turn(flow, sheet, fighter, what)
    fighter["did"] = what
    if is_done and at == fight["at"]:
        ended = pass_turn(record)
        flow.title = (
            flow.title
            or f"{ui.tr('Round')} {fight['round']}: {fight['order'][fight['at']]['name']}"
        )
        if ended:
            lines = [who + ": " + ui.tr("{0} ends", condition) for who, condition in ended]
            await flow.offer(notice, ui.tr("Conditions"), "\n".join(lines))
