"""The game's content, which is in content/, and how far a snubbe has come through it."""

from snubbe.games.snubbar.record import CHAPTERS_A_PLACE, size_of
from snubbe.games.snubbar.tables import LEVELS, XP_NEEDED, level_at
from snubbe.ui.content import entry, keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Annotated, NotRequired, TypedDict

    from snubbe.games.snubbar.record import Snubbe
    from snubbe.store.limits import Also, Within

    Faces = Annotated[int, Within(1, 6)]  # of a d6
    Mark = Annotated[str, Also({"pattern": "^[a-z0-9_]+$"})]
    Habit = Annotated[str, Also({"pattern": "^[rfgcb?]{1,3}$"})]  # see `fight.habits`

    class Ending(TypedDict):
        says: str
        xp: NotRequired[int]
        life: NotRequired[int]
        gold: NotRequired[int]
        tired: NotRequired[int]
        bored: NotRequired[int]
        hungry: NotRequired[int]
        find: NotRequired[list[str]]  # one of these skills or items
        lose: NotRequired[str]  # an item
        marks: NotRequired[list[Mark]]  # which later events remember

    class Event(TypedDict):
        key: str
        prop: str
        well: Ending
        ill: NotRequired[Ending]  # unless the odds come up, or something helps or is recalled
        odds: NotRequired[Faces]
        helps: NotRequired[list[str]]  # skills and items
        recalls: NotRequired[Mark]
        asks: NotRequired[str]  # then the player may walk on instead
        yes: NotRequired[str]  # the label of A
        no: NotRequired[str]  # and of B
        declined: NotRequired[Ending]
        price: NotRequired[int]
        until: NotRequired[Mark]  # it begins a tale, and comes until this is left
        after: NotRequired[Mark]  # it goes on with one, and comes once

    class Place(TypedDict):
        key: str
        name: str
        level: Annotated[int, Within(2, 20)]  # at which its boss comes
        monsters: list[str]
        boss: str
        arrival: str
        clue: str

    class Monster(TypedDict):
        key: str
        name: str
        rank: Annotated[int, Within(0, 7)]
        says: str

    class Boss(TypedDict):
        key: str
        name: str
        sprite: str
        habit: Habit
        wary: NotRequired[bool]  # false if it never sees through a repeated stance
        life: Annotated[int, Within(1, 99)]
        tricks: int  # added to both its bonuses
        knack: Annotated[int, Within(0, 9)]  # added to what each of its stances takes
        challenge: str
        hint: str  # its habit, in words
        victory: str

    class Champion(TypedDict):
        key: str
        name: Annotated[str, Within(1, 8)]
        look: Annotated[int, Within(0, 511)]
        weapon: str
        habit: Habit
        says: str

    class Thing(TypedDict):
        """A skill or an item."""

        key: str
        name: str
        effect: str
        price: NotRequired[int]

    class Meal(TypedDict):
        key: str
        name: str
        effect: str
        price: int
        fills: int
        heals: Faces
        says: str

    class Line(TypedDict):
        key: str
        says: str


ARRIVAL, CLUE, BOSS = range(CHAPTERS_A_PLACE)
_GAME = "snubbar"


def all_of(kind: str, file: str = "") -> list[str]:
    return keys(_GAME, kind, file)


def event_named(key: str) -> "Event":
    found: Event = entry(_GAME, "events", key)
    return found


def place_named(key: str) -> "Place":
    found: Place = entry(_GAME, "places", key)
    return found


def monster_named(key: str) -> "Monster":
    found: Monster = entry(_GAME, "monsters", key)
    return found


def boss_named(key: str) -> "Boss":
    found: Boss = entry(_GAME, "bosses", key)
    return found


def champion_named(key: str) -> "Champion":
    found: Champion = entry(_GAME, "champions", key)
    return found


def thing_named(key: str) -> "Thing":
    found: Thing = entry(_GAME, "things", key)
    return found


def meal_named(key: str) -> "Meal":
    found: Meal = entry(_GAME, "meals", key)
    return found


def line_named(key: str) -> "Line":
    found: Line = entry(_GAME, "lines", key)
    return found


def open_places(snubbe: "Snubbe") -> list[str]:
    """The newest comes last."""
    return all_of("places")[: snubbe["chapter"] // CHAPTERS_A_PLACE + 1]


def whereabouts(snubbe: "Snubbe") -> str:
    """Its place, unless a backup that was edited by hand names one that is not open."""
    places = open_places(snubbe)
    return snubbe["place"] if snubbe["place"] in places else places[-1]


def chapters_told(snubbe: "Snubbe", place: str) -> int:
    """Of that place; negative if it is not open yet."""
    before = CHAPTERS_A_PLACE * all_of("places").index(place)
    return min(snubbe["chapter"] - before, CHAPTERS_A_PLACE)


def chapter_due(snubbe: "Snubbe", place: str) -> int | None:
    """ARRIVAL, CLUE or BOSS, if the story is ready to go on there."""
    told = chapters_told(snubbe, place)
    if told == CLUE:
        seen = size_of(snubbe["seen"].get(place, ""))
        return told if 2 * seen >= len(all_of("events", place)) else None
    if told == BOSS:
        return told if level_at(snubbe["xp"]) >= place_named(place)["level"] else None
    return told if told == ARRIVAL else None


def opened(snubbe: "Snubbe", place: str, things: list[str], first: int) -> list[str]:
    """Those of a place's things that can be met: the `first` few, then more as the snubbe grows."""
    places = all_of("places")
    at = places.index(place)
    if not at:
        return things
    start, end = [
        LEVELS[place_named(key)["level"] - 1][XP_NEEDED] for key in places[at - 1 : at + 1]
    ]
    more = (len(things) - first + 1) * max(0, snubbe["xp"] - start) // (end - start)
    return things[: first + more]
