"""Codes in Crockford's base 32: a save code of 24 characters, and a duel code of 20.

The first character is the format, the next ones hold its fields, high bits first, and the last
three are a CRC-15 of all before them. It catches any change within three neighbours.
A duel code has no XP and no gold, and the device restores nothing from it.
"""

from snubbe.games.snubbar.fighter import Fighter
from snubbe.games.snubbar.newcomers import blank_snubbe, name_for
from snubbe.games.snubbar.tables import (
    ITEMS,
    LEVELS,
    MOST_GOLD,
    MOST_XP,
    SKILLS,
    XP_NEEDED,
    bits_of,
    keys_of,
    level_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Snubbe

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH, DUEL_LENGTH = 24, 20
_SAVE, _DUEL = 1, 2
_FIELDS = {
    _SAVE: (
        ("number", 14),
        ("look", 9),
        ("level", 5),
        ("xp", 17),
        ("life", 5),
        ("gold", 10),
        ("skills", 16),
        ("items", 24),
    ),
    _DUEL: (("number", 14), ("look", 9), ("level", 5), ("life", 5), ("skills", 16), ("items", 31)),
}
_CHECK_LENGTH = 3
_POLYNOMIAL = 0xC599  # CAN's
_MEANT = {"O": "0", "I": "1", "L": "1"}
_IGNORED = " \t\r\n\xa0-\u2010\u2011–—−"

# What is wrong with a code.
BAD_CHARACTER, BAD_LENGTH, MISTYPED, NEWER, IMPOSSIBLE = range(5)


class BadCode(ValueError):
    """`args` is the fault and its detail: the character, the length or the impossible field."""


def _checksum(digits: list[int]) -> list[int]:
    crc = 0x7FFF
    for digit in digits:
        crc ^= digit << 10
        for _ in range(5):
            crc <<= 1
            if crc & 0x8000:
                crc ^= _POLYNOMIAL
    return [crc >> 10, crc >> 5 & 31, crc & 31]


def plain(text: str) -> str:
    """Without spaces and dashes, in capitals, and with 0 and 1 for their look-alikes."""
    capitals = [letter.upper() if letter <= "z" else letter for letter in text]
    return "".join([_MEANT.get(letter, letter) for letter in capitals if letter not in _IGNORED])


def grouped(text: str) -> str:
    code = plain(text)
    return "-".join([code[at : at + 4] for at in range(0, len(code), 4)])


def is_for_duels(text: str) -> bool:
    code = plain(text)
    return code[:1] == ALPHABET[_DUEL] and len(code) != LENGTH


def length_due(text: str) -> int:
    return DUEL_LENGTH if is_for_duels(text) else LENGTH


def encode(snubbe: "Snubbe", for_duels: bool = False) -> str:
    values = {
        "number": snubbe["number"],
        "look": snubbe["look"],
        "level": level_at(snubbe["xp"]),
        "xp": snubbe["xp"],
        "life": snubbe["life"],
        "gold": snubbe["gold"],
        "skills": bits_of(snubbe["skills"], SKILLS),
        "items": bits_of(snubbe["items"], ITEMS),
    }
    packed = _DUEL if for_duels else _SAVE
    for field, bits in _FIELDS[packed]:
        packed = packed << bits | values[field]
    length = (DUEL_LENGTH if for_duels else LENGTH) - _CHECK_LENGTH
    digits = [packed >> 5 * at & 31 for at in range(length - 1, -1, -1)]
    return grouped("".join([ALPHABET[digit] for digit in digits + _checksum(digits)]))


def _unpack(text: str) -> dict[str, int]:
    code = plain(text)
    for letter in code:
        if letter not in ALPHABET:
            raise BadCode(BAD_CHARACTER, letter)
    if len(code) != length_due(code):
        raise BadCode(BAD_LENGTH, len(code))
    digits = [ALPHABET.index(letter) for letter in code]
    if _checksum(digits[:-_CHECK_LENGTH]) != digits[-_CHECK_LENGTH:]:
        raise BadCode(MISTYPED, "")
    if digits[0] != (_DUEL if is_for_duels(code) else _SAVE):
        raise BadCode(NEWER, digits[0])
    packed = 0
    for digit in digits[1:-_CHECK_LENGTH]:
        packed = packed << 5 | digit
    values = {}
    for field, bits in reversed(_FIELDS[digits[0]]):
        values[field] = packed & (1 << bits) - 1
        packed >>= bits
    return values


def decode(text: str) -> "Snubbe":
    """The snubbe, with a made-up name and no moods or records. BadCode says what is wrong."""
    values = _unpack(text)
    number, look, level = values["number"], values["look"], values.pop("level")
    name = name_for(number)
    try:
        Fighter(number, name, look, level, values["life"], values["skills"], values["items"])
    except ValueError as error:
        raise BadCode(IMPOSSIBLE, error.args[0])
    snubbe = blank_snubbe(number, name, look)
    snubbe["xp"] = values.get("xp", LEVELS[level - 1][XP_NEEDED])
    snubbe["gold"] = values.get("gold", 0)
    snubbe["life"], snubbe["skills"] = values["life"], keys_of(values["skills"], SKILLS)
    snubbe["items"] = keys_of(values["items"], ITEMS)
    if snubbe["xp"] > MOST_XP or level_at(snubbe["xp"]) != level:
        raise BadCode(IMPOSSIBLE, "XP")
    if snubbe["gold"] > MOST_GOLD:
        raise BadCode(IMPOSSIBLE, "gold")
    return snubbe


def is_sound(text: str) -> bool:
    try:
        decode(text)
    except BadCode:
        return False
    return True
