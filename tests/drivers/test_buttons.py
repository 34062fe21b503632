import pytest

from snubbe.drivers.buttons import Buttons
from snubbe.ui.menu import pick
from snubbe.ui.screen import DOWN, HOLD_B, A, B
from snubbe_sim.clock import Clock
from snubbe_sim.pins import Pin
from tests.ui.toy_game import ask_once

BOUNCY_PRESS = [(0, 0), (1, 1), (2, 0), (4, 1), (5, 0)]
BOUNCY_RELEASE = [(80, 1), (81, 0), (83, 1), (86, 0), (87, 1)]


class Bench:
    def __init__(self, start_ms=0):
        self.clock, self.pins = Clock(), [Pin(1) for _ in range(6)]
        self.start_ms = start_ms
        self.clock.us = 1000 * start_ms
        self.buttons = Buttons(self.pins, self.clock)

    def edges(self, key, edges):
        """Each is when the handler runs, in milliseconds, and the level that it reads."""
        for at_ms, level in edges:
            self.clock.us = 1000 * (self.start_ms + at_ms)
            self.pins[key].level = level
            self.pins[key].interrupt()
        return self

    def keys(self, now=0):
        return list(iter(lambda: self.buttons.next_key(now), None))


def test_a_press_is_answered_on_its_first_edge():
    bench = Bench().edges(A, [(0, 0)])
    assert bench.buttons.pending
    assert bench.keys() == [A]
    assert not bench.buttons.pending


@pytest.mark.parametrize("start_ms", [0, 59_997, 59_918])
def test_bounces_count_once_even_as_the_ticks_wrap(start_ms):
    assert Bench(start_ms).edges(A, BOUNCY_PRESS + BOUNCY_RELEASE).keys() == [A]


def test_a_button_left_alone_for_a_week_still_answers():
    week_ms = 7 * 24 * 3600 * 1000
    assert Bench().edges(A, [(week_ms, 0)]).keys() == [A]


def test_quick_taps_during_slow_work_are_all_kept():
    taps = [(start + after, level) for start in (0, 80, 160) for after, level in ((0, 0), (30, 1))]
    assert Bench().edges(A, taps).edges(B, [(300, 0), (330, 1)]).keys() == [A, A, A, B]


def test_a_whole_tap_hidden_by_a_flash_write_counts():
    assert Bench().edges(A, [(400, 1)]).keys() == [A]


@pytest.mark.parametrize(
    "edges", [[(0, 0), (1, 1), (47, 0), (120, 1)], [(0, 0), (80, 1), (126, 1)]], ids=["down", "up"]
)
def test_a_bounce_split_by_a_flash_write_counts_once(edges):
    assert Bench().edges(A, edges).keys() == [A]


def test_a_press_right_after_a_release_that_a_flash_write_delayed_counts():
    bench = Bench().edges(A, [(0, 0), (300, 1), (302, 0)])
    assert bench.keys() == [A]
    bench.clock.us += 15_000
    assert bench.keys() == [A]


def test_a_held_direction_repeats_until_it_is_released():
    bench = Bench().edges(DOWN, [(0, 0)])
    assert [bench.keys(now) for now in (0, 399, 400, 489, 490)] == [[DOWN], [], [DOWN], [], [DOWN]]
    assert bench.edges(DOWN, [(500, 1)]).keys(600) == []


def test_a_held_b_acts_once_more_and_a_held_a_never():
    held_b, held_a = Bench().edges(B, [(0, 0)]), Bench().edges(A, [(0, 0)])
    assert [held_b.keys(now) for now in (0, 700, 5000)] == [[B], [HOLD_B], []]
    assert [held_a.keys(now) for now in (0, 700, 5000)] == [[A], [], []]


@pytest.mark.parametrize("delay_ms", range(0, 120, 10))
def test_a_tap_during_a_redraw_or_a_save_moves_the_cursor_once(monkeypatch, delay_ms):
    table, _ = ask_once(monkeypatch, pick, "List", ["one", "two", "three"])
    world, device = table.world, table.device
    device.set_key("a", True, world.now_us)
    world.run_for(delay_ms)
    table.run("hold down 20\nwait 1000")
    assert device.canvas.selection() == "two"
