"""Run on MicroPython: gives both sets of loops the same random work, and counts the cases."""

import sys

from snubbe.rules.dice import SeededDice
from snubbe.ui import loops, loops_viper

with open(sys.argv[1], "rb") as file:
    font = file.read()
dice = SeededDice(b"twins")
LETTERS = "AgyÅøЖщ≤♥ 0\u2009\n\u4e2d\U0001f3b2"


def between(low, high):
    return low + dice.roll(high - low + 1) - 1


def noise(count):
    return bytes(between(0, 255) for _ in range(count))


def spans(module, frame, shown):
    found = [module.changed_span(frame, shown, 0)]
    while found[-1]:
        found.append(module.changed_span(frame, shown, found[-1] & 2047))
    return found


plain = bytearray(noise(1024))
cases = 0
for _ in range(1500):
    x, y, ink = between(-30, 140), between(-20, 70), between(0, 2)
    text = "".join([LETTERS[between(0, len(LETTERS) - 1)] for _ in range(between(0, 30))])
    width, height = between(1, 20), between(1, 20)
    sprite = bytes((width, height)) + noise(width * ((height + 7) // 8))
    assert loops.text_width(font, text) == loops_viper.text_width(font, text), text
    for name, arguments in (
        ("draw_text", (font, text, x, y)),
        ("draw_sprite", (sprite, x, y, ink)),
        ("draw_box", (x, y, between(-2, 140), between(-2, 70), ink)),
    ):
        before, viper = bytearray(plain), bytearray(plain)
        getattr(loops, name)(plain, *arguments)
        getattr(loops_viper, name)(viper, *arguments)
        assert plain == viper, (name, arguments[-4:])
        assert spans(loops, plain, before) == spans(loops_viper, plain, before)
        cases += 1
print(cases)
