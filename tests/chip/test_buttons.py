"""Real interrupts, with contacts that bounce and a flash that stops the core."""

import pytest

from tests.chip.driving import new_pico, press, simulated, started

pytestmark = pytest.mark.chip


def test_a_bouncing_press_counts_once(emulator):
    pico = started(new_pico(emulator))
    for first, second in ((pico.push, pico.release), (pico.release, pico.push)):
        for move in (first, second) * 3 + (first,):
            move("down")
            emulator.run(0.7)
        emulator.run(80)
    assert pico.settle()
    assert pico.picture() == simulated("press down")


def test_a_tap_during_a_flash_write_counts_once(emulator):
    pico = started(new_pico(emulator, slow_flash=True))
    press(pico, "up", "a", "down")
    script = "press up a down"
    # Each change of a setting is a save, and sooner or later one has to erase a block.
    for _ in range(40):
        writes = len(pico.flash_writes)
        script += " a"
        pico.push("a")
        erasing = emulator.run_until(
            lambda since=writes: any(ms > 10 for _, ms in pico.flash_writes[since:]), 100, 1
        )
        pico.release("a")
        if erasing:
            break
        assert pico.settle()
    assert erasing
    pico.tap("down", 20)
    assert pico.settle()
    assert pico.picture() == simulated(script + " down")


def test_the_screen_dims_and_goes_off_and_the_waking_press_does_nothing_else(emulator):
    pico = started(new_pico(emulator))
    bright = pico.panel.contrast
    emulator.run(100_000)
    assert pico.panel.lit
    assert pico.panel.contrast < bright
    emulator.run(25_000)
    assert not pico.panel.lit
    press(pico, "down")
    assert (pico.picture(), pico.panel.contrast) == (simulated(), bright)
