"""The guided night: a chain of short actions, one for each question."""

from snubbe.games.wars import days
from snubbe.games.wars.asking import can_pay, pay, pick_beside, pick_for, pick_heroes
from snubbe.games.wars.days import STEPS, advance, night_name, night_of
from snubbe.games.wars.moves.choose import make_move, pick_move, tend_dying
from snubbe.games.wars.moves.table import LONG, heading, move_keys
from snubbe.games.wars.record import level_cost, living, seat_of
from snubbe.games.wars.standing import TODAY, end_fight, give
from snubbe.games.wars.words import amount_of, short, wounds_in_words
from snubbe.runner.flow import Flow
from snubbe.ui.forms import signed
from snubbe.ui.menu import Row, pick
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from snubbe.games.wars.moves.table import Cost, Heading
    from snubbe.games.wars.record_types import Hero, Record


_MOVE_OF_STEP = {"supper": "cook", "bandage": "bandage", "level": "level"}
_NO_JOB = 4  # sorts after the worst of stats
_REFUSAL, _ASIDE, _CALL_OFF = 0, 1, 2  # the rows that follow a turn's moves
_LODGING_NAMES = (
    N_("Camp"),
    N_("With a host"),
    N_("Inn room"),
    N_("Merchant's"),
    N_("Noble's"),
    N_("Royal"),
)


def play(flow: Flow, choice: str) -> "Awaitable[bool | None]":
    return _turn_in(flow) if choice == "sleep" else _go_on(flow)


async def _go_on(flow: Flow) -> bool:
    """Takes the night's next step. False if the party steps aside to act instead."""
    record: Record = flow.record
    night = night_of(record)
    step, turn = night["step"], night["turn"]
    if step in ("watch", "cook"):
        await (_set_watch(flow) if step == "watch" else _name_cook(flow))
    elif step == "dying":
        await tend_dying(flow, record["heroes"][turn], True)
    else:
        hero = record["heroes"][turn]
        moves = _long_moves(record, hero) if step == "long" else [heading(_MOVE_OF_STEP[step])]
        note, rows = _offer(flow, hero, step, moves)
        if step == "long":
            at = await flow.ask(pick_move, hero, note, rows, [move["when"] for move in moves])
        else:
            wounds = wounds_in_words(flow.ui, hero) if step == "bandage" else ""
            at = await flow.ask(pick_for, hero, note, rows, wounds)
        other = at - len(moves)
        if other == _ASIDE:
            return False
        if other == _CALL_OFF:
            flow.call_off()
        if step == "supper":
            night["fed"] = other != _REFUSAL
        if other == _REFUSAL:
            declined = note + "." if step == "long" else rows[0].label
            flow.title = f"{hero['name']}: {declined} {rows[at].label}"
        else:
            end_fight(record)  # an ambush is over before anyone tends a weapon
            await make_move(flow, hero, moves[at]["key"], True)
    night["turn"] = turn  # a move has passed it on already
    advance(record)
    return True


def _knack(hero: "Hero", move: "Heading") -> int:
    return max([hero[stat] for stat in move["stats"] if stat])


def _long_moves(record: "Record", hero: "Hero") -> "list[Heading]":
    """First come the jobs that `hero` is best at, of those who have a long move tonight."""
    cook = night_of(record)["cook"]
    hands = [
        other
        for seat, other in enumerate(record["heroes"])
        if other["condition"] == "well" and seat != cook
    ]
    moves = [heading(key) for key in move_keys(LONG) if key != _MOVE_OF_STEP["supper"]]
    ranks = []
    for at, move in enumerate(moves):
        rank = _NO_JOB
        if move.get("for_the_party") and can_pay(record, hero, move.get("cost")):
            able = [other for other in hands if can_pay(record, other, move.get("cost"))]
            knacks = [_knack(other, move) for other in able]
            if able[knacks.index(max(knacks))] is hero and max(knacks) > min(knacks + [0]):
                rank = -max(knacks)
        ranks.append((rank, at))
    return [moves[at] for _, at in sorted(ranks)]


def _offer(flow: Flow, hero: "Hero", step: str, moves: "list[Heading]") -> tuple[str, list[Row]]:
    """A note for the title, and the rows."""
    ui = flow.ui
    note, refusal = ui.tr("Long move"), ui.tr("Nothing" if step == "long" else "Not tonight")
    if step == "supper":
        note, refusal = ui.tr("Supper"), ui.tr("No supper: +1 Stress")
    elif step == "bandage":
        note = ""
    elif step == "level":
        note = amount_of(ui, "xp", hero["xp"])
    rows = []
    for move in moves:
        icon = move["icon"] if can_pay(flow.record, hero, move.get("cost")) else "barred"
        price = str(-level_cost(flow.record, hero)) if step == "level" else ""
        rows.append(Row(ui.tr(move["name"]), price, icon))
    return note, rows + [Row(refusal), Row(ui.tr("Party screen")), Row(ui.tr("Call off"))]


async def begin_night(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    costs: list[Cost | None] = [
        ("junk", price, "anyone") if price else None for price in days.ROOM_PRICES
    ]
    rows = []
    for lodging, name, price, cost in zip(days.LODGINGS, _LODGING_NAMES, days.ROOM_PRICES, costs):
        label = ui.tr(name) + (", " + amount_of(ui, "junk", price) if cost else "")
        icon = ("bed" if cost else lodging) if can_pay(record, None, cost) else "barred"
        rows.append(Row(label, str(-days.relief(record, lodging)), icon))
    at = await flow.ask(pick, ui.tr("Where?"), rows, note=ui.tr("Stress"))
    flow.continues = night_name(record)
    flow.title = ui.tr("Night {0}", record["day"]) + ": " + ui.tr(_LODGING_NAMES[at])
    await pay(flow, None, costs[at])
    end_fight(record)
    lodging = days.LODGINGS[at]
    record["night"] = {
        "step": STEPS[0],
        "turn": 0,
        "lodging": lodging,
        "watch": False,
        "cook": None,
        "fed": lodging != "camp",
    }


async def _set_watch(flow: Flow) -> None:
    ui = flow.ui
    rows = [ui.tr("Keep watch: 2 hours more"), ui.tr("No watch")]
    unguarded = await flow.ask(pick_beside, ui.tr("The watch"), "", "moon", rows)
    flow.title = rows[unguarded]
    night_of(flow.record)["watch"] = not unguarded


async def _name_cook(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    heroes = record["heroes"]
    cleverest_first = sorted([(-hero["clever"], seat) for seat, hero in enumerate(heroes)])
    able = [heroes[seat] for _, seat in cleverest_first if heroes[seat]["condition"] == "well"]
    rows = [Row(short(ui, hero["name"]), signed(hero["clever"])) for hero in able]
    rows.append(Row(ui.tr("Nobody: +1 Stress")))
    at = await flow.ask(pick_beside, ui.tr("Who cooks?"), ui.tr("Clever"), "pot", rows)
    flow.title = (
        ui.tr("Who cooks?") + " " + (able[at]["name"] if at < len(able) else rows[at].label)
    )
    night_of(record)["cook"] = seat_of(record, able[at]) if at < len(able) else None


async def _turn_in(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    rows = [ui.tr("All sleep"), ui.tr("Some get no sleep or supper"), ui.tr("Call off")]
    at = await flow.ask(pick_beside, ui.tr("Night {0}", record["day"]), "", "moon", rows)
    if at == 2:
        flow.call_off()
    flow.title = rows[at]
    if at:
        for hero in await pick_heroes(flow, ui.tr("Who gets no rest?"), living(record)):
            give(hero, {"kind": "sleepless", "nights": TODAY})
    advance(record)
