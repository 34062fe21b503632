"""A linked fight as this device's player is to see it."""

from binascii import unhexlify

from snubbe.games.snubbar.fighter import Fighter
from snubbe.rules.dice import GivenDice, SeededDice
from snubbe.rules.duel import Fight, fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def seen_from(side: int, fighters: list[Fighter], duel: Fight) -> tuple[list[Fighter], Fight]:
    """The same fight with `side` first, so that each player's own snubbe stands on the left."""
    if side == 0:
        return fighters, duel
    faces = duel.faces()
    for at in range(0, len(duel.initiative), 2):
        faces[at], faces[at + 1] = faces[at + 1], faces[at]
    first, second = fighters
    return [second, first], fight(second, first, GivenDice(faces), duel.opposed)


def fight_in(news: "dict[str, Any]") -> tuple[list[Fighter], Fight]:
    """The fighters and the fight of a result. ValueError if a fighter is impossible."""
    fighters = [Fighter(*fields) for fields in news["fighters"]]
    duel = fight(fighters[0], fighters[1], SeededDice(unhexlify(news["seed"])), news["opposed"])
    return seen_from(news["side"], fighters, duel)
