import random

import pytest

from snubbe.link.channel import BUFFER_BYTES, LEFT, LOST
from snubbe.link.connection import FOREIGN, GREETING, LINKED, LOOPED, SEARCHING
from snubbe.link.frames import Unwrapper, wrap
from tests.link.rig import Pair, Station, linked_pair, plain_pair


def calling(pair):
    return [station.link.calling for station in pair.stations]


def drain(channel):
    return list(iter(channel.receive, None))


@pytest.mark.parametrize("plug_at_ms", range(1000, 1100, 13))
def test_both_are_offered_a_duel_within_one_beacon_of_plugging_in(plug_at_ms):
    pair = plain_pair()
    pair.run(plug_at_ms)
    assert calling(pair) == [False, False]
    pair.cable.plug()
    assert pair.run(110, lambda: calling(pair) == [True, True])


@pytest.mark.parametrize("late", [0, 1])
def test_either_end_may_be_switched_on_last(late):
    pair = plain_pair()
    pair.stations[late].power_off()
    pair.cable.plug()
    pair.run(5000)
    pair.stations[late].power_on()
    assert pair.run(50, pair.linked)
    assert {station.connection.channel.role for station in pair.stations} == {0, 1}


@pytest.mark.parametrize("seed", range(10))
def test_a_stray_byte_or_junk_when_the_uart_starts_is_ignored(seed):
    pair = plain_pair(seed)
    pair.cable.junk_bytes = 1 if seed < 5 else 300
    pair.cable.plug()
    assert pair.run(60, pair.linked)


def test_twins_with_the_same_id_and_numbers_tell_each_other_apart():
    pair = Pair(Station("twin", b"id"), Station("twin", b"id"))
    assert pair.first.connection._number == pair.second.connection._number
    pair.second.us += 7
    pair.cable.plug()
    assert pair.run(300, pair.linked)


def test_twins_in_perfect_step_look_like_a_loop_until_a_press_parts_them():
    pair = Pair(Station("twin", b"id"), Station("twin", b"id"))
    pair.cable.plug()
    pair.run(2000)
    assert pair.first.connection.state == LOOPED
    pair.first.stir()
    assert pair.run(300, pair.linked)


@pytest.mark.parametrize("delay_us", [0, 300_000])
def test_a_cable_looped_back_is_reported_once_and_never_links(delay_us):
    pair = plain_pair()
    pair.cable.looped_back, pair.cable.delay_us = True, delay_us
    pair.cable.plug()
    station = pair.first
    assert not pair.run(5000, lambda: station.connection.channel)
    assert (station.connection.state, station.link.calling) == (LOOPED, True)
    station.link.listen(False)
    station.link.listen(True)
    assert not pair.run(5000, lambda: station.link.calling)
    pair.cable.looped_back = False
    assert pair.run(2000, pair.linked)


def test_another_version_is_reported_and_answered():
    pair = plain_pair()
    pair.second.power_off()
    pair.first.link.asleep = True
    for _ in range(5):
        pair.first.uart.deliver(pair.us, wrap(b"\x02anything at all"))
        pair.run(100)
    connection = pair.first.connection
    assert connection.state == FOREIGN
    assert pair.first.link.calling
    assert connection.wait_ms(pair.us // 1000, beacons=False) <= 100
    pair.first.link.asleep, pair.first.due_us = False, pair.us
    pair.run(3000)
    assert connection.state == SEARCHING


def test_a_later_version_that_also_speaks_ours_is_linked():
    pair = linked_pair()
    channel = pair.first.connection.channel
    pair.first.uart.deliver(pair.us, wrap(b"\x02newer") * 10)
    pair.run(100)
    assert pair.first.connection.channel is channel


def test_a_cable_that_carries_one_way_only_stays_at_greeting():
    pair = plain_pair()
    pair.cable.plug()
    pair.second.uart.deliver = lambda start_us, data: None
    pair.run(5000)
    assert [station.connection.state for station in pair.stations] == [GREETING, SEARCHING]


@pytest.mark.parametrize("seed", range(5))
def test_messages_arrive_once_whole_and_in_order_through_every_fault(seed):
    pair, rng = linked_pair(seed), random.Random(seed)
    cable = pair.cable
    cable.noise, cable.loss, cable.duplicates, cable.delay_us = 0.01, 0.1, 0.2, 30_000
    channels = [station.connection.channel for station in pair.stations]
    for channel in channels:
        channel.sent = channel.received = 65_000  # so that the positions wrap
    sent = [[rng.randbytes(rng.randint(1, 300)) for _ in range(6)] for _ in channels]
    for channel, messages in zip(channels, sent, strict=True):
        for message in messages:
            channel.send(message)
    assert pair.run(60_000, lambda: not any(channel.unconfirmed for channel in channels))
    assert [drain(channel) for channel in channels] == sent[::-1]


def test_bytes_lost_while_flash_is_written_are_sent_again():
    pair = linked_pair()
    channel = pair.second.connection.channel
    pair.second.stall(400)
    pair.first.connection.channel.send(b"m" * 60)
    pair.run(400)
    assert drain(channel) == []
    pair.run(70)
    assert drain(channel) == [b"m" * 60]


def test_a_peer_that_takes_no_messages_fills_no_memory():
    pair = linked_pair()
    sender, receiver = (station.connection.channel for station in pair.stations)
    for _ in range(7):
        sender.send(bytes(500))
        pair.run(300)
    with pytest.raises(ValueError, match="no room"):
        sender.send(bytes(640))
    assert len(receiver._inbox) <= BUFFER_BYTES
    first_ones = drain(receiver)
    pair.run(1000)
    assert first_ones + drain(receiver) == [bytes(500)] * 7


def test_a_short_pull_loses_nothing_and_a_long_one_ends_the_channel():
    pair = linked_pair()
    channel = pair.first.connection.channel
    pair.cable.unplug()
    channel.send(b"late")
    pair.run(1500)
    pair.cable.plug()
    pair.run(100)
    assert drain(pair.second.connection.channel) == [b"late"]
    pair.cable.unplug()
    pair.run(3000)
    assert (channel.ended, pair.first.connection.state) == (LOST, SEARCHING)


def test_a_peer_that_reboots_ends_the_channel_and_gets_a_new_one():
    pair = linked_pair()
    channel = pair.first.connection.channel
    pair.second.power_on()
    pair.run(50)
    assert channel.ended == LOST
    assert calling(pair) == [True, True]


def test_a_declined_offer_comes_again_only_with_a_call_or_a_new_plugging_in():
    pair = linked_pair()
    channel = pair.second.connection.channel
    pair.first.link.listen(False)
    pair.first.link.listen(True)
    pair.run(20)
    assert channel.ended == LEFT
    assert not pair.run(10_000, lambda: any(calling(pair)))
    assert pair.first.connection.state == LINKED

    pair.second.connection.call()
    assert pair.run(20, lambda: pair.first.link.calling)
    pair.second.connection.hang_up()
    pair.run(20)
    assert calling(pair) == [False, False]

    pair.cable.unplug()
    pair.run(3000)
    pair.cable.plug()
    assert pair.run(110, lambda: all(calling(pair)))


def test_a_player_in_another_game_is_left_alone_until_home():
    pair = plain_pair()
    pair.second.link.listen(False)
    pair.cable.plug()
    assert not pair.run(5000, lambda: any(calling(pair)))
    pair.second.link.listen(True)
    assert pair.second.link.pump(pair.us // 1000)
    assert pair.run(20, lambda: all(calling(pair)))


def test_a_sleeping_device_is_silent_but_answers_a_peer():
    pair = plain_pair()
    pair.first.link.asleep = True
    pair.run(10_000)
    assert pair.first.steps == 1
    pair.cable.plug()
    assert pair.run(110, lambda: pair.first.link.calling)


@pytest.mark.parametrize("plugged", [False, True])
def test_an_idle_link_asks_for_about_ten_steps_a_second_at_most(plugged):
    pair = linked_pair() if plugged else plain_pair()
    pair.first.steps = 0
    pair.run(10_000)
    assert pair.first.steps <= 101


def test_fuzzed_frames_with_sound_checksums_never_crash_and_the_link_recovers():
    pair, rng = linked_pair(), random.Random(1)
    for _ in range(1500):
        peer = pair.second.connection
        peer.owes_frame = True
        body = bytearray(Unwrapper().feed(peer.transmit(pair.us // 1000, True))[0])
        body += rng.randbytes(rng.choice([0, 3, 200]))
        body[rng.randrange(len(body))] = rng.randrange(256)
        pair.first.connection.receive(wrap(bytes(body[: rng.choice([1, 13, 14, 250, 250])])))
        pair.run(rng.choice([0, 5]))
    pair.run(500)
    assert pair.linked()
