"""New snubbar, and the record of a new game."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.tables import FULL_LIFE, LEVELS
from snubbe.rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Record, Snubbe

# Names that read well in all four languages.
_NAMES = (
    "Zed Bob Mac Dirk Moss Pim Olle Gus Nisse Rolf Bruno Tuff Igor Knut Otto Sune "
    "Loke Bosse Frans Ulf Yuri Max Sixten Egon Tor Ivar Boris Kalle Odd Rune Stig Vidar"
)


def new_snubbe(dice: Dice, roster: "list[Snubbe]") -> "Snubbe":
    numbers = [other["number"] for other in roster]
    number = dice.roll(tables.TOP_NUMBER)
    while number in numbers:
        number = number % tables.TOP_NUMBER + 1
    taken = [other["name"] for other in roster]
    names = [name for name in _NAMES.split() if name not in taken]
    return blank_snubbe(number, names[dice.roll(len(names)) - 1], dice.roll(tables.LOOKS) - 1)


def name_for(number: int) -> str:
    """For a snubbe that comes without a name."""
    names = _NAMES.split()
    return names[number % len(names)]


def blank_snubbe(number: int, name: str, look: int) -> "Snubbe":
    return {
        "number": number,
        "name": name,
        "look": look,
        "xp": 0,
        "life": LEVELS[0][FULL_LIFE],
        "gold": 5,
        "skills": [],
        "items": [],
        "shelf": [],
        "tired": 0,
        "bored": 0,
        "hungry": 0,
        "course": None,
        "code_fights": 0,
        "best_run": 0,
        "cups": 0,
        "raised": [0, 0, 0, 0],
        "place": "woods",
        "chapter": 0,
        "recent": "",
        "seen": {},
        "marks": "",
        "met": "",
        "beaten": "",
        "had": "",
    }


def first_record(dice: Dice) -> "Record":
    return {
        "roster": [new_snubbe(dice, [])],
        "departed": [],
        "friends": [],
        "run": None,
        "wandered": {"rolls": 0, "remarkable": 0},
        "view": {"snubbe": 0, "habit": "explore"},
        "rivals": [],
        "club": [],
        "parcels": [],
        "last_duel": None,
        "match": None,
        "duel": None,
    }
