"""Brings the records of releases 1 and 2 up to date. They are untyped, as all that comes in."""

from snubbe.games.snubbar import codes
from snubbe.games.snubbar.fight.match import edges_of_plans
from snubbe.games.snubbar.newcomers import blank_snubbe
from snubbe.games.snubbar.record import change, current, tidy
from snubbe.games.snubbar.tables import ITEMS, SKILLS, keys_of, level_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snubbe.games.snubbar.record import Record, Snubbe

    Old = dict[str, Any]

# Version 2 named these by their positions.
_PLACES = ("woods", "swamp", "harbour", "mine", "peak", "moon")
_EVENTS = (
    (
        "coin berry nap sign spring magpie hill granny crow cloud hero rain stone tracks nettle "
        "lunch bore thief log spear nuts bank echo tent baby ducks wizard chest cave well wish "
        "hum river hive sword fair elves pea master hermit inn beggar frog tour egg seed race"
    ),
    ("boot wisp choir bush leech hatch witch steps letter firm knight fog mud heron"),
    ("catch hand parrot tin shell purse stall map answer tower ferry net maid pirate castle tide"),
    (
        "fool cart canary vein seven drip loan sneeze glow judge stick root days work mural "
        "smith shaft blind bottom"
    ),
    (
        "top skis words cabin yodel lady pole repaid snow wings sage lights ice trail eagle "
        "bear giant dog slide parcel bus flakes sauna flag"
    ),
    (
        "cheese step button walk diner towel house star mum cow leader forty proud full saturn "
        "wolves dark rover wane berit crater mayor shadow finish socks"
    ),
)
_FOES = (
    "rat slime bat goose ghost goblin troll dragon mosquito gull crab shark mole spider "
    "goat snowman alien robot old_goose nix kraken king yeti moon_man bruno sune loke nisse "
    "otto igor frans egon tuff odd vidar knut"
)
_MARKS = (
    "egg chick fed fiery flown seed root giant snail ferry trail letter answer parcel purse "
    "honest loan repaid"
)
_EVENTS_A_PLACE = 64
_EVENTS_OF_VERSION_1 = 44
_FIGHTER = ("number", "name", "look", "level", "life", "skills", "items")
_LEAST_EDGE = 2


def upgraded(version: int, old: "Old") -> "Record":
    """Changes `old`. In release 1 an arena run had no end, so an open one is paid off."""
    endless_run = old["run"] if version == 1 else None
    if version == 1:
        _from_version_1(old)
    record = _from_version_2(old)
    if endless_run:
        tidy(record)
        _pay_off(current(record), endless_run)
    return record


def _from_version_1(old: "Old") -> None:
    """Every snubbe starts the story in the woods."""
    old.update({"departed": [], "friends": [], "run": None})
    for one in old["roster"]:
        one["name"] = "".join(["?" if "~" < sign < "\xa0" else sign for sign in one["name"]])
        one["recent"] = [event for event in one["recent"] if event < _EVENTS_OF_VERSION_1]
        one["events"] = [sum({1 << event for event in one["recent"]})]
        one["had"] = {"skills": one["skills"], "items": one["items"]}
        one.update({"place": 0, "marks": 0, "met": 0, "beaten": 0})


def _pay_off(snubbe: "Snubbe", wins: int) -> None:
    level, beyond = level_at(snubbe["xp"]), max(0, wins - snubbe["best_run"])
    snubbe["best_run"] += beyond
    change(snubbe, "gold", wins * (wins + 1) // 4 + 1)
    change(snubbe, "xp", (5 * max(0, wins - level // 3) + 8 * beyond) * (7 + level) // 8)


def _from_version_2(old: "Old") -> "Record":
    """The last plan of each snubbe goes, with the plans. A rival's becomes its habit."""
    for lineup in [old["last_duel"], old.get("duel")] + old.get("link", {}).get("news", []):
        if lineup:
            _upgrade_in_place(lineup)
    for member in old.get("club", ()):
        member["fighter"], member["habit"] = _fighter(member["fighter"]), member.pop("plan")
    if old["match"]:
        old["match"]["teams"] = [
            [{"fighter": _fighter(fields), "life": life, "out": out} for fields, life, out in team]
            for team in old["match"]["teams"]
        ]
    record: Record = {
        "roster": [_snubbe(one) for one in old["roster"]],
        "departed": [
            {"number": number, "code_fights": fights, "chapter": chapter}
            for number, fights, chapter in old["departed"]
        ],
        "friends": [],
        "run": old["run"],
        "wandered": {"rolls": 0, "remarkable": 0},
        "view": old["view"],
        "rivals": [
            {"own": own, "number": number, "name": name, "wins": wins, "losses": losses}
            for own, number, name, wins, losses in old["rivals"]
        ],
        "club": old.get("club", []),
        "parcels": [ITEMS[item] for item in old.get("parcels", ())],
        "last_duel": old["last_duel"],
        "match": old["match"],
        "duel": old.get("duel"),
    }
    for code in old["codes"]:
        if codes.is_sound(code):  # a backup may have been edited by hand
            friend = codes.decode(code)
            name = dict(old["friends"]).get(friend["number"], friend["name"])
            record["friends"].append({"code": code, "name": name})
    if "link" in old:
        record["link"] = old["link"]
    return record


def _snubbe(old: "Old") -> "Snubbe":
    events, foes, course = [keys.split() for keys in _EVENTS], _FOES.split(), old["course"]
    seen = [" ".join(keys_of(bits, keys)) for bits, keys in zip(old.pop("events"), events)]
    recent = [divmod(number, _EVENTS_A_PLACE) for number in old["recent"]]
    had = keys_of(old["had"]["skills"], SKILLS) + keys_of(old["had"]["items"], ITEMS)
    one: Any = blank_snubbe(0, "", 0)
    one.update(old)
    snubbe: Snubbe = one
    snubbe["skills"] = keys_of(old["skills"], SKILLS)
    snubbe["items"] = keys_of(old["items"], ITEMS)
    snubbe["course"] = {"skill": SKILLS[course[0]], "sessions": course[1]} if course else None
    snubbe["place"] = _PLACES[old["place"]]
    snubbe["recent"] = " ".join([events[at][it] for at, it in recent if it < len(events[at])])
    snubbe["seen"] = {place: keys for place, keys in zip(_PLACES, seen) if keys}
    snubbe["marks"] = " ".join(keys_of(old["marks"], _MARKS.split()))
    snubbe["met"] = " ".join(keys_of(old["met"] & ~old["beaten"], foes))
    snubbe["beaten"] = " ".join(keys_of(old["beaten"], foes))
    snubbe["had"] = " ".join(had)
    return snubbe


def _fighter(fields: "list[object]") -> "Old":
    return dict(zip(_FIGHTER, fields))


def _upgrade_in_place(kept: "Old") -> None:
    """A replay, a paused duel or a piece of news."""
    if "fighters" in kept:
        kept["fighters"] = [_fighter(fields) for fields in kept["fighters"]]
    edges = kept.pop("edges", None)
    if "plans" in kept:
        knacks = [[edge - _LEAST_EDGE for edge in side] for side in edges]
        kept["edges"] = edges_of_plans(kept.pop("plans"), knacks)
    for key in ("gave", "got"):
        if kept.get(key) is not None:
            kept[key] = ITEMS[kept[key]]
