"""The saved state, and the bookkeeping that every mode shares."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.tables import LEVELS, NEEDS, level_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Record = dict[str, Any]
    Snubbe = dict[str, Any]

ROSTER_SIZE = 6
MOST_COUNTED = 999


def current(record: "Record") -> "Snubbe":
    snubbe: Snubbe = record["roster"][record["view"]["snubbe"]]
    return snubbe


def find(record: "Record", number: int) -> "Snubbe | None":
    for snubbe in record["roster"]:
        if snubbe["number"] == number:
            found: Snubbe = snubbe
            return found
    return None


def full_life(snubbe: "Snubbe") -> int:
    return LEVELS[level_at(snubbe["xp"]) - 1][3]


def owns(snubbe: "Snubbe", item: int) -> bool:
    return bool(snubbe["items"] >> item & 1)


def change(snubbe: "Snubbe", key: str, amount: int) -> int:
    """Changes life, gold, XP or a need within its limits, and returns by how much."""
    before: int = snubbe[key]
    full_before = full_life(snubbe)
    limits = {"life": full_before, "gold": tables.MOST_GOLD, "xp": tables.MOST_XP}
    after = snubbe[key] = max(0, min(before + amount, limits.get(key, tables.NEED_FULL)))
    if key == "xp" and snubbe["life"]:
        snubbe["life"] += full_life(snubbe) - full_before
    return after - before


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


def tidy(record: "Record") -> None:
    """Mends what a backup edited by hand may hold, and its schema cannot forbid."""
    numbers: list[int] = []
    for snubbe in record["roster"]:
        while snubbe["number"] in numbers:
            snubbe["number"] = snubbe["number"] % tables.TOP_NUMBER + 1
        numbers.append(snubbe["number"])
        level = level_at(snubbe["xp"])
        snubbe["life"] = min(snubbe["life"], LEVELS[level - 1][3])
        for kind in ("skills", "items"):
            while tables.count(snubbe[kind]) > tables.room(kind, level):
                snubbe[kind] ^= 1 << tables.members(snubbe[kind])[-1]
    record["view"]["snubbe"] = min(record["view"]["snubbe"], len(numbers) - 1)


def forget_rivals(record: "Record", number: int) -> None:
    record["rivals"] = [rival for rival in record["rivals"] if rival[0] != number]


def sessions_needed(snubbe: "Snubbe", skill: int) -> int:
    useless = tables.USELESS_SKILLS
    return 4 if useless >> skill & 1 else 8 + 6 * tables.count(snubbe["skills"] & ~useless)
