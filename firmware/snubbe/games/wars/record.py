"""The party's books, as JSON data."""

from snubbe.rules.moves import STATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.record_types import (
        Condition,
        Counter,
        Deal,
        Hero,
        Number,
        Record,
        Settlement,
        Wound,
    )

MOST_HEROES = MOST_HIRELINGS = 6
MOST_FOES = MOST_SETTLEMENTS = 12
MOST_CAMPAIGNS = 4
MOST_DAYS = 999  # that a hireling is paid ahead, or behind
USUAL_LIFE = 6  # of a foe
FACES = 12
NAME_LETTERS = 12
NOTE_LETTERS = 14
THING_LETTERS = 20
TERMS_LETTERS = 30
_PLAIN_FACES = (0, 4, 2, 9, 5, 8)  # offered first, since they suit any hero

WOUNDS: "tuple[Wound, ...]" = ("light", "serious", "heavy", "mortal")
_COUNTS: "tuple[Number, ...]" = ("stress", "junk", "cash", "supplies", "armour", "unused_bonds")
NUMBERS: "tuple[Number, ...]" = STATS + _COUNTS + WOUNDS + ("level", "xp")
CONDITIONS: "tuple[Condition, ...]" = ("well", "unconscious", "dying", "dead")
DEALS: "tuple[Deal, ...]" = ("none", "owed", "broken")  # with Death
DAMAGE_DICE, DAMAGE_BONUS = 0, 2  # places in a "damage", whose sides lie between
DAMAGE_SIDES = (4, 6, 8, 10, 12, 20)

# The tops of the counters are the screen's, not the rules'.
_TOPS = {
    "stress": 999,
    "junk": 9999,
    "cash": 999,
    "armour": 9,
    "unused_bonds": 9,
    "xp": 999,
    "day": 9999,
    "wage": 999,
    "demands": 9,
    "camp_relief": 9,
}
_SIGNED = STATS + ("reputation", "reputation_tomorrow")


def empty_record(origin: str = "") -> "Record":
    return {
        "view": {"hero": 0, "screen": "", "page": 0},
        "id": 1,
        "origin": origin,
        "name": "",
        "day": 1,
        "settlement": "",
        "reputation": 0,
        "reputation_tomorrow": 0,
        "settlements": [],
        "level_cost": 7,
        "camp_relief": 1,
        "heroes": [],
        "hirelings": [],
        "in_fight": False,
        "foes": [],
        "prepared": [],
        "journal": [],
        "night": None,
        "shelf": [],
        "last_id": 1,
    }


def limits(number: "Counter") -> tuple[int, int]:
    if number in _SIGNED:
        return -3, 3
    return 1 if number in ("level", "day") else 0, _TOPS.get(number, 99)


def within(number: "Counter", value: int) -> int:
    low, high = limits(number)
    return max(low, min(value, high))


def add(hero: "Hero", number: "Number", amount: int) -> None:
    hero[number] = within(number, hero[number] + amount)


def new_hero(name: str, party: "list[Hero]") -> "Hero":
    taken = [hero["face"] for hero in party]
    return {
        "name": name,
        "face": ([face for face in _PLAIN_FACES if face not in taken] + [0])[0],
        "brutal": 0,
        "nimble": 0,
        "clever": 0,
        "ardent": 0,
        "steadfast": 0,
        "stress": 0,
        "light": 0,
        "serious": 0,
        "heavy": 0,
        "mortal": 0,
        "junk": 0,
        "cash": 0,
        "supplies": 0,
        "armour": 0,
        "unused_bonds": 0,
        "level": 1,
        "xp": 0,
        "condition": "well",
        "deal": "none",
        "terms": "",
        "damage": [0, 6, 0],
        "bonds": [],
        "gear": [],
        "advances": [],
        "effects": [],
    }


def known_settlements(record: "Record") -> "list[Settlement]":
    """The one that the party is in comes first."""
    here: Settlement = {
        "settlement": record["settlement"],
        "reputation": record["reputation"],
        "reputation_tomorrow": record["reputation_tomorrow"],
    }
    return [here] + record["settlements"]


def travel_to(record: "Record", known: "list[Settlement]", at: int) -> None:
    here = known[at]
    record["settlement"], record["settlements"] = here["settlement"], known[:at] + known[at + 1 :]
    record["reputation"] = here["reputation"]
    record["reputation_tomorrow"] = here["reputation_tomorrow"]


def remove_hero(record: "Record", seat: int) -> None:
    del record["heroes"][seat]
    for hero in record["heroes"]:
        hero["bonds"] = [at - 1 if at > seat else at for at in hero["bonds"] if at != seat]


def hero_in_view(record: "Record") -> "Hero":
    return record["heroes"][record["view"]["hero"]]


def seat_of(record: "Record", hero: "Hero") -> int:
    return [other is hero for other in record["heroes"]].index(True)


def living(record: "Record") -> "list[Hero]":
    return [hero for hero in record["heroes"] if hero["condition"] != "dead"]


def wounds_of(hero: "Hero", most: int = 1 << 29) -> list[int]:
    """The grade of each wound, lightest first; 0 is light. `most` counts for each grade."""
    return [grade for grade, name in enumerate(WOUNDS) for _ in range(min(most, hero[name]))]


def worst_wound(hero: "Hero") -> "Wound | None":
    for name in reversed(WOUNDS):
        if hero[name]:
            return name
    return None


def is_wounded(hero: "Hero") -> bool:
    return worst_wound(hero) is not None


def shift_wound(hero: "Hero", grade: int, step: int) -> None:
    """Makes one wound a grade worse (1) or better (-1). A light one that gets better is gone."""
    add(hero, WOUNDS[grade], -1)
    if grade + step >= 0:
        add(hero, WOUNDS[grade + step], 1)


def gain_xp(hero: "Hero", amount: int) -> None:
    if hero["condition"] != "dead":
        add(hero, "xp", amount)


def level_cost(record: "Record", hero: "Hero") -> int:
    return hero["level"] + record["level_cost"]
