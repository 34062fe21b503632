"""The saved state, and the bookkeeping that every part shares."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.tables import FULL_LIFE, LEVELS, NEEDS, level_at

ROSTER_SIZE, CLUB_SIZE = 6, 10
DEPARTED_KEPT, FRIENDS_KEPT = 24, 3
RIVALS_KEPT = 30  # enough for every pairing within a full roster
CHAPTERS_A_PLACE = 3
_RAISING_REMEMBERED = 120
_SHORTEST_TALE, _DEEPEST_UNDO = 10, 200  # in rolls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Annotated, Literal, NotRequired, TypedDict

    from snubbe.games.snubbar.fight import stored
    from snubbe.games.snubbar.tables import Kind
    from snubbe.store.limits import Also, Within

    Amount = Literal["life", "gold", "xp", "tired", "bored", "hungry"]
    Number = Annotated[int, Within(1, tables.TOP_NUMBER)]
    Name = Annotated[str, Within(1, tables.NAME_LETTERS)]
    Look = Annotated[int, Within(0, tables.LOOKS - 1)]
    Life = Annotated[int, Within(0, tables.MOST_LIFE)]
    Count = Annotated[int, Within(0, tables.MOST_COUNTED)]
    Want = Annotated[int, Within(0, tables.NEED_FULL)]
    Chapter = Annotated[int, Within(0, 99)]  # how much of the story has been told
    Skill = Annotated[str, Also({"enum": list(tables.SKILLS)})]
    Item = Annotated[str, Also({"enum": list(tables.ITEMS)})]
    Items = Annotated[list[Item], Also({"uniqueItems": True})]
    # A set of keys, with spaces between. An album is hundreds of them, and one text is compact.
    Keys = Annotated[str, Also({"pattern": "^([a-z0-9_]+( [a-z0-9_]+)*)?$", "maxLength": 2000})]

    class Course(TypedDict):
        skill: Skill
        sessions: Annotated[int, Within(0, 99)]

    class Snubbe(TypedDict):
        number: Number
        name: Name
        look: Look
        xp: Annotated[int, Within(0, tables.MOST_XP)]
        life: Life
        gold: Annotated[int, Within(0, tables.MOST_GOLD)]
        skills: Annotated[list[Skill], Also({"uniqueItems": True})]
        items: Items
        shelf: Items  # comforts that are bought for good, and take no room
        tired: Want
        bored: Want
        hungry: Want
        course: Course | None
        code_fights: Count
        best_run: Annotated[int, Within(0, 99)]
        cups: Count
        raised: Annotated[list[Count], Within(4, 4)]  # how much it has lately done for each build
        place: Annotated[str, Within(1, 32)]  # where it explores
        chapter: Chapter
        recent: Keys  # events, which do not come again at once
        seen: Annotated[dict[str, Keys], Within(0, 32)]  # events, by place
        marks: Keys  # what later events remember
        met: Keys  # foes that are not yet beaten
        beaten: Keys
        had: Keys  # skills and items

    class Departed(TypedDict):
        number: Number
        code_fights: Count
        chapter: Chapter

    class Friend(TypedDict):
        code: Annotated[str, Also({"pattern": "^[0-9A-HJKMNP-TV-Z]{20,24}$"})]
        name: Name

    class Wandered(TypedDict):
        """How far the other games' totals have been turned into tales."""

        rolls: Annotated[int, Within(0, 2**30)]
        remarkable: Annotated[int, Within(0, 2**30)]

    class View(TypedDict):
        snubbe: Annotated[int, Within(0, ROSTER_SIZE - 1)]
        habit: Literal["explore", "practise", "train"]

    class Record(TypedDict):
        roster: Annotated[list[Snubbe], Within(1, ROSTER_SIZE)]
        departed: Annotated[list[Departed], Within(0, DEPARTED_KEPT)]  # latest first
        friends: Annotated[list[Friend], Within(0, FRIENDS_KEPT)]  # latest first
        run: Annotated[int, Within(1, 4)] | None  # wins so far in the arena
        wandered: Wandered
        view: View
        rivals: Annotated[list[stored.Rival], Within(0, RIVALS_KEPT)]  # latest first
        club: Annotated[list[stored.Member], Within(0, CLUB_SIZE)]  # latest first
        parcels: Annotated[list[Item], Within(0, 16)]
        last_duel: stored.Replay | None
        match: stored.StoredMatch | None
        duel: stored.StoredDuel | None
        link: NotRequired[stored.Book]


KINDS: "tuple[Kind, ...]" = ("skills", "items")


def holds(keys: str, key: str) -> bool:
    return " " + key + " " in " " + keys + " "


def with_key(keys: str, key: str) -> str:
    return keys if holds(keys, key) else (keys + " " + key).strip()


def size_of(keys: str) -> int:
    return keys.count(" ") + 1 if keys else 0


def current(record: "Record") -> "Snubbe":
    return record["roster"][record["view"]["snubbe"]]


def find(record: "Record", number: int) -> "Snubbe | None":
    for snubbe in record["roster"]:
        if snubbe["number"] == number:
            return snubbe
    return None


def full_life(snubbe: "Snubbe") -> int:
    return LEVELS[level_at(snubbe["xp"]) - 1][FULL_LIFE]


def has(snubbe: "Snubbe", thing: str) -> bool:
    return thing in snubbe["skills"] or thing in snubbe["items"] or thing in snubbe["shelf"]


def gain(snubbe: "Snubbe", thing: str) -> None:
    """Whoever calls has seen to the room."""
    kind = tables.kind_of(thing)
    held = snubbe[kind]
    order = tables.SKILLS if kind == "skills" else tables.ITEMS
    snubbe[kind] = [key for key in order if key == thing or key in held]
    snubbe["had"] = with_key(snubbe["had"], thing)


def part_with(snubbe: "Snubbe", thing: str) -> None:
    kind = tables.kind_of(thing)
    if thing in snubbe[kind]:
        snubbe[kind] = [key for key in snubbe[kind] if key != thing]
        snubbe["had"] = with_key(snubbe["had"], thing)


def is_full(snubbe: "Snubbe", kind: "Kind") -> bool:
    return len(snubbe[kind]) >= tables.room(kind, level_at(snubbe["xp"]))


def has_met(snubbe: "Snubbe", foe: str) -> bool:
    return holds(snubbe["met"], foe) or holds(snubbe["beaten"], foe)


def meet(snubbe: "Snubbe", foe: str) -> bool:
    """True the first time."""
    is_new = not has_met(snubbe, foe)
    if is_new:
        snubbe["met"] = with_key(snubbe["met"], foe)
    return is_new


def defeat(snubbe: "Snubbe", foe: str) -> None:
    snubbe["met"] = " ".join([key for key in snubbe["met"].split() if key != foe])
    snubbe["beaten"] = with_key(snubbe["beaten"], foe)


def change(snubbe: "Snubbe", key: "Amount", amount: int) -> int:
    """Changes life, gold, XP or a need within its limits, and returns by how much."""
    before = snubbe[key]
    full_before = full_life(snubbe)
    limits = {"life": full_before, "gold": tables.MOST_GOLD, "xp": tables.MOST_XP}
    after = snubbe[key] = max(0, min(before + amount, limits.get(key, tables.NEED_FULL)))
    if key == "xp" and snubbe["life"]:
        snubbe["life"] += full_life(snubbe) - full_before
    return after - before


def raise_as(snubbe: "Snubbe", build: int, amount: int = 1) -> None:
    """Old habits fade, so that a snubbe can change."""
    raised = snubbe["raised"]
    raised[build] += amount
    if sum(raised) > _RAISING_REMEMBERED:
        snubbe["raised"] = [each * 3 // 4 for each in raised]


def mood(snubbe: "Snubbe") -> str:
    """What shows most: "fainted", "hurt", one of NEEDS, or "" if all is well."""
    if not snubbe["life"]:
        return "fainted"
    worst = max([snubbe[need] for need in NEEDS])
    if worst < tables.NEED_FULL and tables.is_hurt(snubbe["life"], full_life(snubbe)):
        return "hurt"
    if worst < tables.NEED_SHOWS:
        return ""
    return next(need for need in NEEDS if snubbe[need] == worst)


def suggestion_for(snubbe: "Snubbe", habit: str) -> str:
    """What A does: it sees to a need, or else does the same as last time."""
    feeling = mood(snubbe)
    if feeling != "fainted" and snubbe["hungry"] >= tables.NEED_SHOWS:
        return "eat"
    return "rest" if feeling else habit


def untold(record: "Record", totals: tuple[int, int]) -> tuple[int, int]:
    """Of the other games' rolls, and the remarkable among them, those that are in no tale yet.

    What Undo takes off must be made up again. After a lost save the count starts over.
    """
    told = record["wandered"]
    rolls, remarkable = totals[0] - told["rolls"], totals[1] - told["remarkable"]
    return totals if rolls < -_DEEPEST_UNDO else (rolls, max(0, remarkable))


def tale_waits(record: "Record", totals: tuple[int, int]) -> bool:
    rolls, remarkable = untold(record, totals)
    return rolls >= (1 if remarkable else _SHORTEST_TALE)


def tidy(record: "Record") -> None:
    """Mends what a backup edited by hand may hold, and its schema cannot forbid."""
    numbers: list[int] = []
    for snubbe in record["roster"]:
        while snubbe["number"] in numbers:
            snubbe["number"] = snubbe["number"] % tables.TOP_NUMBER + 1
        numbers.append(snubbe["number"])
        level = level_at(snubbe["xp"])
        snubbe["life"] = min(snubbe["life"], LEVELS[level - 1][FULL_LIFE])
        for kind in KINDS:
            del snubbe[kind][tables.room(kind, level) :]
    record["view"]["snubbe"] = min(record["view"]["snubbe"], len(numbers) - 1)


def sessions_needed(snubbe: "Snubbe", skill: str) -> int:
    if skill in tables.USELESS_SKILLS:
        return 4
    return 8 + 6 * len([known for known in snubbe["skills"] if known in tables.COMBAT_SKILLS])
