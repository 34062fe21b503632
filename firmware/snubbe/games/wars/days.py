"""What the passing of a night, or of days on the road, does to the books."""

from snubbe.games.wars.record import add, living
from snubbe.games.wars.standing import end_night, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.record import Hireling, Record

WEEK = 7
MOST_DAYS = 999  # that a hireling is paid ahead, or behind
LODGINGS = ("camp", "host", "tavern", "merchant", "noble", "royal")
ROOM_PRICES = (0, 0, 1, 3, 10, 30)


def relief(record: "Record", lodging: str) -> int:
    """The Stress that a fed night sheds."""
    at = LODGINGS.index(lodging)
    return at - 1 if ROOM_PRICES[at] else int(record["camp_relief"])


def sleep(record: "Record") -> None:
    """Ends the night that is under way."""
    night = record["night"]
    for hero in living(record):
        if not night["fed"] or find(hero, "sleepless"):
            add(hero, "stress", 1)
        elif not find(hero, "restless"):
            add(
                hero,
                "stress",
                -relief(record, night["lodging"]) - (1 if find(hero, "feast") else 0),
            )
    record["night"] = None
    pass_days(record, 1)


def pass_days(record: "Record", days: int) -> None:
    for hero in living(record):
        if find(hero, "advance"):
            add(hero, "level", 1)
        if hero["condition"] == "unconscious":
            hero["condition"] = "well"
    for _ in range(min(days, 2)):  # nothing lasts longer than tomorrow
        end_night(record["heroes"])
    add(record, "reputation", record["reputation_tomorrow"])
    record["reputation_tomorrow"] = 0
    add(record, "day", days)
    for hireling in record["hirelings"]:
        if hireling["wage"]:
            hireling["paid_days"] = max(hireling["paid_days"] - days, -MOST_DAYS)


def weeks_owed(hireling: "Hireling") -> int:
    """Wages are paid a week ahead."""
    return max(0, -int(hireling["paid_days"]) // WEEK + 1) if hireling["wage"] else 0
