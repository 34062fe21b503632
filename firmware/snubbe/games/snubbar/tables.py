"""Levels, and the skills and items that codes and the cable know."""

from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Literal

    Need = Literal["tired", "bored", "hungry"]
    Kind = Literal["skills", "items"]

# XP needed, base attack, base defence, full life. Each step is worth about the same in a duel.
LEVELS = (
    (0, 10, 10, 8),
    (120, 11, 10, 9),
    (340, 11, 11, 11),
    (700, 12, 11, 11),
    (1250, 12, 12, 12),
    (2000, 13, 12, 13),
    (3000, 13, 13, 15),
    (4300, 14, 13, 15),
    (6000, 14, 14, 16),
    (8000, 15, 14, 17),
    (10500, 15, 15, 19),
    (13500, 16, 15, 19),
    (17000, 16, 16, 20),
    (21000, 17, 16, 21),
    (26000, 17, 17, 23),
    (32000, 18, 17, 23),
    (39000, 18, 17, 25),
    (47000, 18, 17, 27),
    (56000, 18, 17, 29),
    (66000, 18, 18, 30),
)
XP_NEEDED, FULL_LIFE = 0, 3  # places in those rows
TOP_LEVEL = 20
MOST_LIFE = 30
MOST_XP = 99999
MOST_GOLD = 999
TOP_NUMBER = 9999
LOOKS = 512
NAME_LETTERS = 8
MOST_COUNTED = 999

# Saves name these by key. In codes, on the cable and in a `Fighter`, a set of them is a number with
# a bit for each, in this order. So a new one goes last.
SKILLS = (
    "martial_arts",
    "swordplay",
    "high_kick",
    "hard_throw",
    "wrestling",
    "knee_lock",
    "stranglehold",
    "acrobatics",
    "whistling",
    "juggling",
    "yodelling",
    "knitting",
    "moonwalk",
    "ear_wiggling",
    "haggling",
    "swimming",
)
ITEMS = (
    "sword",
    "axe",
    "club",
    "spear",
    "pan",
    "helmet",
    "greaves",
    "shield",
    "gloves",
    "pillow",
    "lantern",
    "rope",
    "padlock",
    "clover",
    "yoyo",
    "book",
    "lunchbox",
    "gem",
    "duck",
    "sock",
)
COMBAT_SKILLS, USELESS_SKILLS = SKILLS[:8], SKILLS[8:]
WEAPONS, ARMOUR, COMFORTS = ITEMS[:5], ITEMS[5:9], ITEMS[9:17]
ATTACK_BITS, DEFENCE_BITS, WEAPON_BITS, ARMOUR_BITS = 0x1F, 0xE0, 0x1F, 0x1E0
STANCE_BITS = (0x0E, 0x81, 0x70)  # the skills of Rush, Feint and Guard
_SHELF_PRICES = (150, 400, 650, 850, 950, 999, 999, 999)  # one for each comfort

NEEDS: "tuple[Need, ...]" = ("tired", "bored", "hungry")
NEED_SHOWS = 15  # from here on it is a mood
NEED_FULL = 20

# The level from which a snubbe looks each age.
AGES = (1, 4, 8, 12, 16, 20)
AGE_NAMES = (N_("Tot"), N_("Youngster"), N_("Grown-up"), N_("Hero"), N_("Veteran"), N_("Legend"))
# What it has done most of lately shows in its build.
RAMBLER, SCHOLAR, ATHLETE, GOURMAND = range(4)
BUILD_NAMES = (N_("Rambler"), N_("Scholar"), N_("Athlete"), N_("Gourmand"))
_BUILD_SHOWS = 30


def bits_of(keys: "Iterable[str]", order: "Sequence[str]") -> int:
    return sum([1 << order.index(key) for key in keys])


def keys_of(bits: int, order: "Sequence[str]") -> list[str]:
    return [key for at, key in enumerate(order) if bits >> at & 1]


def kind_of(thing: str) -> "Kind":
    return "skills" if thing in SKILLS else "items"


def count(bits: int) -> int:
    return bin(bits).count("1")


def level_at(xp: int) -> int:
    level = 1
    while level < TOP_LEVEL and xp >= LEVELS[level][XP_NEEDED]:
        level += 1
    return level


def age_at(level: int) -> int:
    return len([start for start in AGES if start <= level]) - 1


def build_of(raised: "Sequence[int]") -> int | None:
    """None until one way of life stands out."""
    most = max(raised) if raised else 0
    return raised.index(most) if most >= _BUILD_SHOWS else None


def is_hurt(life: int, full_life: int) -> bool:
    return 3 * life < 2 * full_life


def shelf_price(bought: int) -> int | None:
    """Of the next comfort, if there is one."""
    return _SHELF_PRICES[bought] if bought < len(_SHELF_PRICES) else None


def room(kind: str, level: int) -> int:
    """How many "skills" or "items" fit: never all eight combat skills, nor gear and comforts."""
    return min(6, 2 + level // 4 if kind == "skills" else 3 + level // 5)
