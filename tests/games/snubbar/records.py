"""Snubbar and records for tests to start from."""

from snubbe.games.snubbar.game import new_record
from snubbe.games.snubbar.newcomers import blank_snubbe
from snubbe.games.snubbar.tables import LEVELS
from snubbe.rules.dice import SeededDice
from tests.playing import Table


def bits(*members):
    return sum(1 << member for member in members)


def snubbe(name="Zed", number=7, level=1, **values):
    xp, _, _, life = LEVELS[level - 1]
    return blank_snubbe(number, name, number * 37 % 512) | {"xp": xp, "life": life} | values


def record_of(*roster, **values):
    return new_record(SeededDice(b"")) | {"roster": list(roster)} | values


def table_with(*roster, seed=0, language="en", **values):
    """A device that shows the first of `roster`."""
    table = Table(seed=seed, language=language, records={"snubbar": record_of(*roster, **values)})
    return table.run("press up up a")


def saved(table, at=0):
    return table.record("snubbar")["roster"][at]
