from types import SimpleNamespace

import pytest

from snubbe_sim.cable import Cable, Uart

HUNDRED = bytes(range(100))
LATER_US = 10_000_000


@pytest.fixture
def rig():
    clock = SimpleNamespace(us=0)
    near, far = Uart(clock), Uart(clock)
    cable = Cable(near, far, seed=1)
    cable.plug()
    return SimpleNamespace(clock=clock, near=near, far=far, cable=cable)


def heard(rig):
    rig.clock.us += LATER_US
    return rig.far.read()


def test_bytes_take_their_time_at_115200_baud(rig):
    rig.near.write(HUNDRED)
    assert rig.far.next_arrival_us() == pytest.approx(100 * 10 / 115200 * 1e6, rel=0.01)
    assert rig.far.read() is None
    rig.clock.us = rig.far.next_arrival_us()
    buffer = bytearray(60)
    assert (rig.far.any(), rig.far.readinto(buffer), rig.far.any()) == (100, 60, 40)
    assert buffer == HUNDRED[:60]


def test_both_buffers_are_bounded(rig):
    assert [rig.near.write(bytes(400)) for _ in range(3)] == [400, 112, None]
    rig.clock.us += LATER_US
    rig.near.write(HUNDRED)
    assert heard(rig) == bytes(512)


def test_only_the_fifo_receives_during_a_flash_write(rig):
    rig.far.stall(0, 45_000)
    rig.near.write(HUNDRED[:20])
    rig.near.write(HUNDRED[20:])
    rig.clock.us = 45_000
    rig.near.write(b"after")
    assert heard(rig) == HUNDRED[:32] + b"after"


@pytest.mark.parametrize("cut", ["cable", "power"])
def test_a_cut_loses_what_is_still_on_its_way(rig, cut):
    rig.near.write(HUNDRED)
    rig.clock.us = 900
    if cut == "cable":
        rig.cable.unplug()
    else:
        rig.near.powered = False
    rig.near.write(b"more")
    assert heard(rig) == HUNDRED[:10]


def test_a_device_that_is_off_hears_nothing(rig):
    rig.far.powered = False
    rig.near.write(HUNDRED)
    rig.far.reset()
    assert heard(rig) is None


def test_noise_damages_its_fraction_of_the_bytes(rig):
    rig.cable.noise = 0.1
    damaged = 0
    for _ in range(20):
        rig.near.write(bytes(500))
        damaged += 500 - heard(rig).count(0)
    assert 900 < damaged < 1100


@pytest.mark.parametrize(
    ("fault", "value", "expected"),
    [("loss", 1.0, None), ("duplicates", 1.0, b"abcabc"), ("cut_after_bytes", 2, b"ab")],
)
def test_a_fault_does_what_it_says(rig, fault, value, expected):
    setattr(rig.cable, fault, value)
    rig.near.write(b"abc")
    assert heard(rig) == expected


def test_delay_keeps_the_order(rig):
    rig.cable.delay_us = 200_000
    for byte in HUNDRED:
        rig.near.write(bytes([byte]))
    assert rig.far.next_arrival_us() > 1000
    assert heard(rig) == HUNDRED


def test_a_looped_cable_leads_back(rig):
    rig.cable.looped_back = True
    rig.near.write(b"abc")
    assert (heard(rig), rig.near.read()) == (None, b"abc")


def test_plugging_in_makes_junk(rig):
    rig.cable.unplug()
    rig.cable.junk_bytes = 8
    rig.cable.plug()
    assert 1 <= len(heard(rig)) <= 8
