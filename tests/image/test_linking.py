"""The image's linking leaves a program's meaning as it was."""

import pytest

from snubbe_tools.errors import UserError
from tests.image.test_meaning import SAME, game
from tests.image.toy_firmware import linked, output_as_written, output_when_linked

SCOPES = """
TABLE = {"n": 1}

def double(number=2, word="", rest=()):
    return number * 2, word, rest

def shadowed_inside():
    return [double for double in (1, 2)], double(3), (lambda TABLE: TABLE)(4), TABLE

def shadowed_here(double):
    TABLE = 5
    return double, TABLE

def listed(items=[7], *, by=1):
    return items, by, double()

class Base:

    def twice(self):
        return double(TABLE["n"])

    def same(self):
        return "same"

    also = same

    def double(self):
        return double(9)

class Heir(Base):

    def twice(self):
        return super().twice(), self.double(), self.also()

ROWS = {"double": double}
"""
CASES = SAME | {
    "scopes": game(
        "print(scopes.shadowed_inside(), scopes.shadowed_here(8), scopes.listed())",
        "print(scopes.Heir().twice(), scopes.ROWS['double'] is scopes.double is double)",
        top="from snubbe.games.toy import scopes\nfrom snubbe.games.toy.scopes import double\n",
        scopes=SCOPES,
    ),
    "what only the packed install refuses": game(
        "print(snubbe.games.toy.scopes.double(), near.double(), getattr(scopes, 'elbuod'[::-1])())",
        "scopes.listed = lambda: 'replaced'",
        "print(scopes.listed(), seeing.look())",
        top="import snubbe.games.toy.scopes\nfrom . import scopes as near\n"
        "from snubbe.games.toy import scopes, seeing\n",
        scopes=SCOPES,
        seeing="\ndef one(): return 1\n\ndef look(): return globals()['one']()",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_linked_it_prints_what_it_prints_as_written(case, tmp_path):
    expected = output_as_written(tmp_path / "source", CASES[case])
    assert expected
    assert output_when_linked(tmp_path / "linked", CASES[case]) == expected


def test_a_plain_function_is_neither_defined_nor_imported_as_its_module_loads():
    sources = linked(CASES["scopes"])
    assert b"import" not in sources["snubbe/games/toy/game.py"]
    assert b"if 0 > 1:\n    def double(" in sources["snubbe/games/toy/scopes.py"]


def test_importing_everything_is_refused():
    with pytest.raises(UserError, match=r"toy\.game cannot be built.*import \*"):
        linked(game("deal()", top="from snubbe.games.toy.cards import *"))
