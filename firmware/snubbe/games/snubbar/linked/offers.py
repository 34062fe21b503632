"""An offer: the rules, and one side's fighters as the next bout finds them.

A duel is a match of one bout, so two offers are enough to fight any bout, however late.
"""

from struct import pack, unpack

from snubbe.games.snubbar.fighter import Fighter

RULES_VERSION = 1  # raise it if the same fighters and dice could ever give another fight
DUEL, TEAM = 0, 1
OPPOSED, ARENA = 1, 2
MOST_FIGHTERS = 6

_HEAD_BYTES = 5
_MEMBER = ">HHBBHIBBB"  # number, look, level, life, skills, items, life left, out, bytes of name
_MEMBER_BYTES = 15


class OtherRules(ValueError):
    """The offer is of a version, a kind or a switch that this firmware does not know."""


class Offer:
    """A rule is on if just one side's `switches` has it, so either player can flip it."""

    def __init__(self, kind: int, switches: int, team: list[Fighter], bouts: int = 0) -> None:
        self.kind = kind
        self.switches = switches
        self.team = team  # empty while a player is still picking one
        self.bouts = bouts  # fought so far
        self.lives = [fighter.life for fighter in team]
        self.out = [not fighter.life for fighter in team]

    @property
    def stage(self) -> tuple[int, int]:
        """Two offers belong together if this is the same."""
        return self.kind, self.bouts

    def pack(self) -> bytes:
        data = bytes([RULES_VERSION, self.kind, self.switches, self.bouts, len(self.team)])
        for one, left, out in zip(self.team, self.lives, self.out):
            name = one.name.encode()
            fields = (one.number, one.look, one.level, one.life, one.skills, one.items)
            data += pack(_MEMBER, *(fields + (left, int(out), len(name)))) + name
        return data


def unpack_offer(data: bytes) -> Offer:
    """Raises ValueError for anything that no honest device would offer."""
    if data and data[0] != RULES_VERSION:
        raise OtherRules
    _require(len(data) >= _HEAD_BYTES)
    kind, switches, bouts, count = data[1], data[2], data[3], data[4]
    if kind > TEAM or switches > (OPPOSED | ARENA if kind == TEAM else OPPOSED):
        raise OtherRules
    _require(count <= MOST_FIGHTERS if kind == TEAM else count == 1 and not bouts)
    _require(bouts < 2 * MOST_FIGHTERS)
    offer, at = Offer(kind, switches, [], bouts), _HEAD_BYTES
    for _ in range(count):
        _require(at + _MEMBER_BYTES <= len(data))
        fields = unpack(_MEMBER, data[at : at + _MEMBER_BYTES])
        number, look, level, life, skills, items, left, out, name_bytes = fields
        at += _MEMBER_BYTES + name_bytes
        _require(at <= len(data) and number not in [other.number for other in offer.team])
        _require(left <= life and (out == 1 or (out == 0 and left > 0)))
        _require(bouts > 0 or (left == life and out == (life == 0)))
        name = _decode(data[at - name_bytes : at])
        offer.team.append(Fighter(number, name, look, level, life, skills, items))
        offer.lives.append(left)
        offer.out.append(bool(out))
    return offer


def _decode(name: bytes) -> str:
    # MicroPython lets through over-long forms and surrogates, which JSON could not carry back.
    text = name.decode()
    letters = [ord(letter) for letter in text]
    _require(all(code < 0xD800 or 0xE000 <= code <= 0x10FFFF for code in letters))
    _require("".join([chr(code) for code in letters]).encode() == name)
    return text


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("an impossible offer")
