"""The guided night: a chain of short actions, whose step and turn are kept in the record."""

from snubbe.games.wars import days
from snubbe.games.wars.asking import pay, pick_beside, pick_heroes
from snubbe.games.wars.changes import Before
from snubbe.games.wars.party_screen import face_of
from snubbe.games.wars.purse import can_pay
from snubbe.games.wars.record import WOUNDS, is_wounded, level_cost, living, seat_of
from snubbe.games.wars.report import show_changes
from snubbe.games.wars.standing import TODAY, end_used_gear, find, give
from snubbe.games.wars.words import MOVE_NAMES, amount_of
from snubbe.rules.move_table import MOVE_BY_KEY, MOVES
from snubbe.rules.moves import ANYONE, LONG
from snubbe.ui.flow import Flow
from snubbe.ui.forms import signed
from snubbe.ui.menu import Row, pick
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.record import Hero, Record

# The cook goes last of the long moves, so that what was foraged can go in the pot.
_STEPS = ("dying", "watch", "cook", "long", "supper", "bandage", "free", "level", "morning")
_OF_THE_PARTY = ("watch", "cook", "free", "morning")  # the others give each hero a turn
_LODGING_NAMES = (
    N_("Camp"),
    N_("With a host"),
    N_("Inn room"),
    N_("Merchant's"),
    N_("Noble's"),
    N_("Royal"),
)


async def begin_night(flow: Flow) -> None:
    ui, record = flow.ui, flow.record
    costs = [("junk", price, ANYONE) if price else None for price in days.ROOM_PRICES]
    rows = []
    for lodging, name, cost in zip(days.LODGINGS, _LODGING_NAMES, costs):
        label = ui.tr(name) + (", " + amount_of(ui, *cost[:2]) if cost else "")
        icon = ("bed" if cost else lodging) if can_pay(record, None, cost) else "barred"
        rows.append(Row(label, str(-days.relief(record, lodging)), icon))
    at = await flow.ask(pick, ui.tr("Where?"), rows, note=ui.tr("Stress"))
    before = Before(record)
    await pay(flow, None, costs[at])
    end_used_gear(record["heroes"])
    lodging = days.LODGINGS[at]
    record["night"] = {
        "step": _STEPS[0],
        "turn": 0,
        "lodging": lodging,
        "watch": False,
        "cook": None,
        "fed": lodging != "camp",
        "dusk": before.heroes,
    }
    await show_changes(flow, before)


async def go_on(flow: Flow) -> bool:
    """Takes the night's next step. False while the party is free to act, until it turns in."""
    record = flow.record
    night = record["night"]
    while not _is_due(record):
        _advance(record)
    step = night["step"]
    if step == "free":
        return False
    if step == "morning":
        await _morning(flow)
        return True
    if step == "watch":
        await _set_watch(flow)
    elif step == "cook":
        await _name_cook(flow)
    elif step == "dying":
        from snubbe.games.wars.engine import tend_dying

        await tend_dying(flow, record["heroes"][night["turn"]])
    else:
        hero = record["heroes"][night["turn"]]
        key = await _choose_move(flow, hero, step)
        if key:
            from snubbe.games.wars.engine import Play

            await Play(flow, hero, key).run()
    _advance(record)
    return True


async def turn_in(flow: Flow) -> None:
    ui, record = flow.ui, flow.record
    rows = [ui.tr("All sleep"), ui.tr("Some get no sleep or supper")]
    if await flow.ask(pick_beside, ui.tr("Night {0}", record["day"]), "", "moon", rows):
        for hero in await pick_heroes(flow, ui.tr("Who gets no rest?"), living(record)):
            give(hero, "sleepless", nights=TODAY)
    _advance(record)


def _advance(record: "Record") -> None:
    """Passes over turns with nothing to ask, so that the record names the next question."""
    night = record["night"]
    while True:
        night["turn"] += 1
        if night["step"] in _OF_THE_PARTY or night["turn"] >= len(record["heroes"]):
            night.update(step=_STEPS[_STEPS.index(night["step"]) + 1], turn=0)
        if _is_due(record):
            return


def _is_due(record: "Record") -> bool:
    night, heroes = record["night"], record["heroes"]
    step, turn = night["step"], night["turn"]
    if step in _OF_THE_PARTY:
        return step in ("free", "morning") or night["lodging"] == "camp"
    if turn >= len(heroes) or heroes[turn]["condition"] == "dead":
        return False
    hero = heroes[turn]
    if step == "dying":
        return bool(hero["condition"] == "dying")
    if step == "long":
        return bool(hero["condition"] == "well" and turn != night["cook"])
    if step == "supper":
        return bool(turn == night["cook"])
    if step == "bandage":
        return is_wounded(hero)
    return hero["xp"] >= level_cost(record, hero) and not find(hero, "advance")


async def _set_watch(flow: Flow) -> None:
    ui = flow.ui
    rows = [ui.tr("Keep watch: 2 hours more"), ui.tr("No watch")]
    unguarded = await flow.ask(pick_beside, ui.tr("The watch"), "", "moon", rows)
    flow.record["night"]["watch"] = not unguarded


async def _name_cook(flow: Flow) -> None:
    ui, record = flow.ui, flow.record
    able = [hero for hero in living(record) if hero["condition"] == "well"]
    rows = [Row(hero["name"], signed(hero["clever"])) for hero in able]
    rows.append(Row(ui.tr("Nobody: +1 Stress")))
    at = await flow.ask(pick_beside, ui.tr("Who cooks?"), ui.tr("Clever"), "pot", rows)
    record["night"]["cook"] = seat_of(record, able[at]) if at < len(able) else None


async def _choose_move(flow: Flow, hero: "Hero", step: str) -> str | None:
    keys, note, refusal = _offer(flow, hero, step)
    rows = []
    for key in keys:
        icon = key if can_pay(flow.record, hero, MOVE_BY_KEY[key].cost) else "barred"
        rows.append(Row(flow.ui.tr(MOVE_NAMES[key]), icon=icon))
    at = await flow.ask(pick_beside, hero["name"], note, face_of(hero), rows + [Row(refusal)])
    return keys[at] if at < len(keys) else None


def _offer(flow: Flow, hero: "Hero", step: str) -> tuple[list[str], str, str]:
    """The moves of a turn, a note for the title, and the words for making none."""
    ui = flow.ui
    if step == "long":
        keys = [move.key for move in MOVES if move.when == LONG and move.key != "cook"]
        return keys, ui.tr("Long move"), ui.tr("Nothing")
    if step == "supper":
        return ["cook"], ui.tr("Supper"), ui.tr("No supper: +1 Stress")
    if step == "bandage":
        wounds = sum([hero[name] for name in WOUNDS])
        return ["bandage"], ui.trn("{0} wound", "{0} wounds", wounds), ui.tr("Not tonight")
    return ["level"], amount_of(ui, "xp", hero["xp"]), ui.tr("Not tonight")


async def _morning(flow: Flow) -> None:
    from snubbe.games.wars.resting import greet_day

    ui, record = flow.ui, flow.record
    night = record["night"]
    before = Before(record)
    before.heroes = night["dusk"]
    days.sleep(record)
    rows = [Row(ui.tr("Casters have their powers back."), icon="sunrise")]
    hours = ui.tr("Guarded: 12-14 hours" if night["watch"] else "10-12 hours passed")
    closing = [] if night["fed"] else [Row(ui.tr("Nobody had supper."), icon="cook")]
    await greet_day(flow, ui.tr("Morning"), before, rows, closing + [Row(hours, icon="night")])
