import struct
from hashlib import sha256

import pytest

from snubbe.rules.dice import GivenDice, ImpossibleFace, OutOfDice, SeededDice


@pytest.mark.parametrize("sides", [1, 6, 20, 1000, 40000])
def test_faces_are_sha256_words_with_the_uneven_tail_rejected(sides):
    stream = b"".join(sha256(b"seed" + struct.pack(">I", block)).digest() for block in range(20))
    words = [word for (word,) in struct.iter_unpack(">H", stream)]
    expected = [word % sides + 1 for word in words if word // sides < 65536 // sides]
    dice = SeededDice(b"seed")
    assert [dice.roll(sides) for _ in expected] == expected


def test_given_faces_are_used_in_order_and_run_out():
    dice = GivenDice([4, 20])
    assert (dice.roll(6), dice.roll(20)) == (4, 20)
    with pytest.raises(OutOfDice) as missing:
        dice.roll(8)
    assert missing.value.args == (8,)


@pytest.mark.parametrize("face", [0, 7])
def test_a_face_must_be_on_its_die(face):
    with pytest.raises(ImpossibleFace):
        GivenDice([face]).roll(6)
