"""Monsters, bosses and champions as fighters."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.fighter import Fighter
from snubbe.games.snubbar.tables import FULL_LIFE, LEVELS
from snubbe.rules.duel import Duellist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.world import Boss, Champion, Monster

ROUNDS = 5
# Nobody heals between rounds. This is what a champion has left, in sixteenths of its life.
_LIFE_LEFT = (16, 14, 12, 10, 8)
_WEAKNESS = (9, 9, 8, 7, 6, 5, 4, 4)  # by rank; it sets how much less life a monster has
_GEAR_A_POINT, _LEVELS_A_KNACK = 7, 5


class Foe(Fighter):
    """Its values need not be those of any level."""

    def __init__(self, name: str, level: int, values: Duellist) -> None:
        self.attack, self.attack_bonus = values.attack, values.attack_bonus
        self.defence, self.defence_bonus = values.defence, values.defence_bonus
        self.life = self.full_life = values.life
        self.weapon = values.weapon
        self.name, self.level = name, level
        self.number = self.look = self.skills = self.items = 0


def plain_fighter(level: int) -> Fighter:
    return Fighter(1, "-", 0, level, LEVELS[level - 1][FULL_LIFE], 0, 0)


def monster(row: "Monster", against: Fighter) -> Foe:
    """It has less life than the one that it is `against`, and most of its skills and gear."""
    foe, full = Foe(row["name"], against.level, against), against.full_life
    gear = against.attack_bonus + against.defence_bonus - against.attack // 2 - against.defence // 2
    foe.attack_bonus -= gear // _GEAR_A_POINT
    foe.life = foe.full_life = full - (_WEAKNESS[row["rank"]] * (full + 16) + 40) // 80
    foe.monster = row["key"]
    return foe


def boss(row: "Boss", level: int) -> Foe:
    """The same for every snubbe, so that one who loses can grow and come back."""
    _, attack, defence, _ = LEVELS[level - 1]
    tricks = row["tricks"]
    values = Duellist(
        attack, defence, row["life"], attack_skills=tricks - 1, defence_skills=tricks, weapon=1
    )
    foe = Foe(row["name"], level, values)
    foe.monster, foe.knacks = row["sprite"], [row["knack"]] * 3
    return foe


def champion(row: "Champion", wins: int, against: Fighter) -> Foe:
    """It has the values of the one that it is `against`, and a little more skill each round."""
    foe = Foe(row["name"], against.level, against)
    foe.attack_bonus += wins
    foe.knacks = [knack + against.level // _LEVELS_A_KNACK for knack in against.knacks]
    foe.full_life = against.full_life
    foe.life = (foe.full_life * _LIFE_LEFT[wins] + 8) // 16
    foe.look = row["look"]
    foe.items = tables.bits_of([row["weapon"]] * foe.weapon, tables.ITEMS)
    return foe
