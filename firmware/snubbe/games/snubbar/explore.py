"""One walk: the story goes on, or there is a monster, the pedlar or an event."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.fighter import fighter_of
from snubbe.games.snubbar.foes import boss, monster, plain_fighter
from snubbe.games.snubbar.record import (
    change,
    current,
    defeat,
    has,
    has_met,
    holds,
    meet,
    raise_as,
    with_key,
)
from snubbe.games.snubbar.story import (
    Brawl,
    Scene,
    earn,
    end,
    lucky,
    no_room_warning,
    one_of,
    refusal,
    starred,
    strain,
)
from snubbe.games.snubbar.telling import name_action, tell
from snubbe.games.snubbar.world import (
    ARRIVAL,
    BOSS,
    all_of,
    boss_named,
    chapter_due,
    event_named,
    monster_named,
    open_places,
    opened,
    place_named,
    whereabouts,
)
from snubbe.rules.dice import Dice
from snubbe.runner.flow import Flow
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Record, Snubbe
    from snubbe.games.snubbar.story import Story
    from snubbe.games.snubbar.world import Ending, Event

_WALK_XP, _CHAPTER_XP, _BOSS_XP = 3, 5, 40
_MONSTER_FACES, _PEDLAR_FACES = 3, 1  # of a d20
_ON_THE_WAY_FACES = 2  # of a d6: the walk gets no further than an earlier place
_ESCAPE_FACES = 4  # of a d6
_BOSS_RETURNS = 12  # once in so many walks
_BOSS_GOLD_A_LEVEL = 6
_EVENTS_AT_FIRST = 5
_EVENTS_REMEMBERED = 8


async def play(flow: Flow, name: str) -> None:
    record: Record = flow.record
    snubbe = current(record)
    if name == "map":
        from snubbe.games.snubbar.map import show_map

        snubbe["place"] = await flow.ask(show_map, snubbe)
    record["view"]["habit"] = "explore"
    name_action(flow, snubbe, "explore", flow.ui.tr(place_named(whereabouts(snubbe))["name"]))
    await tell(flow, snubbe, explore(snubbe, flow.dice, name == "map"))


def explore(snubbe: "Snubbe", dice: Dice, seeks_boss: bool = False) -> "Story":
    no = refusal(snubbe)
    if no:
        yield no
        return
    place = whereabouts(snubbe)
    due = chapter_due(snubbe, place)
    earn(snubbe, _WALK_XP)
    raise_as(snubbe, tables.RAMBLER)
    strain(snubbe, 2, -2, 0 if has(snubbe, "lunchbox") else 1)
    if due == BOSS and not seeks_boss and has_met(snubbe, place_named(place)["boss"]):
        due = due if dice.roll(_BOSS_RETURNS) == 1 else None
    if due == BOSS:
        story = face_the_boss(snubbe, place)
    elif due is not None:
        story = next_chapter(snubbe, place, due)
    else:
        place, story = _chance_meeting(snubbe, dice, place)
    for beat in story:
        beat.land = place
        yield beat


def _chance_meeting(snubbe: "Snubbe", dice: Dice, place: str) -> "tuple[str, Story]":
    """With the place that the walk got to."""
    places = all_of("places")
    if place != places[0] and dice.roll(6) <= _ON_THE_WAY_FACES:
        place = one_of(dice, places[: places.index(place)])
    face = dice.roll(20)
    if face <= _MONSTER_FACES:
        kind = one_of(dice, opened(snubbe, place, place_named(place)["monsters"], 1))
        return place, meet_monster(snubbe, dice, place, kind)
    if face <= _MONSTER_FACES + _PEDLAR_FACES:
        from snubbe.games.snubbar.shops import meet_pedlar

        return place, meet_pedlar(snubbe, dice)
    event = _an_event(snubbe, dice, place)
    while event is None:  # the first place stands in for one that is exhausted
        place = places[0]
        event = _an_event(snubbe, dice, place)
    return place, starred(happen(snubbe, dice, event), witness(snubbe, place, event["key"]))


def events_open(snubbe: "Snubbe", place: str) -> list[str]:
    return opened(snubbe, place, all_of("events", place), _EVENTS_AT_FIRST)


def _an_event(snubbe: "Snubbe", dice: Dice, place: str) -> "Event | None":
    """Every third is an unseen one, if there is one."""
    seen, recent = snubbe["seen"].get(place, "").split(), snubbe["recent"].split()
    possible = [key for key in events_open(snubbe, place) if key not in recent]
    unseen = [key for key in possible if key not in seen] if dice.roll(3) == 1 else []
    while possible:
        event = event_named(one_of(dice, [key for key in unseen if key in possible] or possible))
        if can_happen(event, snubbe["marks"], event["key"] in seen):
            return event
        possible.remove(event["key"])
    return None


def can_happen(event: "Event", marks: str, is_seen: bool) -> bool:
    if "after" in event:
        return holds(marks, event["after"]) and not is_seen
    return not ("until" in event and holds(marks, event["until"]))


def witness(snubbe: "Snubbe", place: str, event: str) -> bool:
    """True if it is new to the album."""
    before = snubbe["seen"].get(place, "")
    snubbe["seen"][place] = with_key(before, event)
    snubbe["recent"] = " ".join(([event] + snubbe["recent"].split())[:_EVENTS_REMEMBERED])
    return snubbe["seen"][place] != before


def sure_to_end_well(snubbe: "Snubbe", event: "Event") -> bool:
    is_recalled = "recalls" in event and holds(snubbe["marks"], event["recalls"])
    return (
        "ill" not in event or is_recalled or any(has(snubbe, it) for it in event.get("helps", ()))
    )


def happen(snubbe: "Snubbe", dice: Dice, event: "Event") -> "Story":
    prop, price = event["prop"], event.get("price", 0)
    if "asks" in event:
        if snubbe["gold"] < price:
            yield Scene(event["asks"], prop, price=price)
            if not snubbe["gold"]:
                yield Scene(N_("I turn out my pockets. A moth flies off."), prop, "bored")
            return
        labels = (event.get("yes", N_("go on")), event.get("no", N_("leave")))
        question = Scene(event["asks"], prop, ask=labels, price=price)
        yield question
        if not question.answer:
            if "declined" in event:
                yield from end(snubbe, dice, prop, event["declined"])
            return
        finds = event["well"].get("find")
        warning = no_room_warning(snubbe, tables.kind_of(finds[0])) if price and finds else None
        if warning:
            yield warning
            if not warning.answer:
                return
        change(snubbe, "gold", -price)
    well = sure_to_end_well(snubbe, event) or lucky(snubbe, dice, event.get("odds", 0))
    yield from end(snubbe, dice, prop, event["well"] if well else event["ill"])


def meet_monster(snubbe: "Snubbe", dice: Dice, place: str, kind: str) -> "Story":
    """Those of the newest place keep up with the snubbe. The others stay as they were."""
    row, match = monster_named(kind), fighter_of(snubbe)
    if place != open_places(snubbe)[-1]:
        match = plain_fighter(min(match.level, place_named(place)["level"]))
    foe, rank = monster(row, match), row["rank"]
    question = Scene(row["says"], "", "", ask=(N_("fight"), N_("run")), foe=foe)
    question.is_new = meet(snubbe, kind)
    yield question
    if not question.answer:
        if has(snubbe, "acrobatics") or lucky(snubbe, dice, _ESCAPE_FACES):
            yield Scene(N_("I advance bravely in the other direction."))
            return
        yield Scene(N_("I trip over my own feet. So we fight."), "", "hurt", foe=foe)
    brawl = Brawl(foe)
    yield brawl
    snubbe["life"] = brawl.answer.lives[0]
    if brawl.answer.winner != 0:
        earn(snubbe, 4)
        yield Scene(N_("Everything goes dark. I had better rest."), foe=foe)
        return
    defeat(snubbe, kind)
    loot: Ending = {
        "says": N_("Victory! I go through its pockets."),
        "xp": 6 + 4 * rank,
        "gold": dice.roll(6) + 2 * rank,
    }
    if dice.roll(12) <= rank:
        loot["find"] = list(
            one_of(dice, (tables.WEAPONS, tables.ARMOUR, tables.ARMOUR, tables.COMFORTS))
        )
    yield from end(snubbe, dice, "coins", loot)


def next_chapter(snubbe: "Snubbe", place: str, due: int) -> "Story":
    snubbe["chapter"] += 1
    earn(snubbe, _CHAPTER_XP)
    row = place_named(place)
    return starred(iter([Scene(row["arrival"] if due == ARRIVAL else row["clue"], "thread")]), True)


def face_the_boss(snubbe: "Snubbe", place: str) -> "Story":
    """Its habit is told in words, and spelled out once it has been met before."""
    from snubbe.games.snubbar.fight.habits import Habit

    land = place_named(place)
    row = boss_named(land["boss"])
    foe, is_new = boss(row, land["level"]), meet(snubbe, row["key"])
    if is_new:
        yield from starred(iter([Scene(row["challenge"], "", "", foe=foe)]), True)
    labels = (N_("fight"), N_("later"))
    question = Scene(row["hint"], "", "", ask=labels, foe=foe, with_tactics=True)
    yield question
    if not question.answer:
        return
    brawl = Brawl(foe, Habit(row["habit"], row["hint"], not is_new, row.get("wary", True)))
    yield brawl
    snubbe["life"] = brawl.answer.lives[0]
    if brawl.answer.winner != 0:
        earn(snubbe, _CHAPTER_XP)
        yield Scene(N_("I will be back. The map knows the way."), foe=foe)
        return
    defeat(snubbe, row["key"])
    snubbe["chapter"] += 1
    snubbe["place"] = open_places(snubbe)[-1]
    earn(snubbe, _BOSS_XP)
    change(snubbe, "gold", _BOSS_GOLD_A_LEVEL * foe.level)
    yield from starred(iter([Scene(row["victory"], "thread", "cheer")]), True)
    if place == snubbe["place"]:
        yield Scene(N_("The end. When the Moon looks thin, it has its cap on."), "capped", "cheer")
