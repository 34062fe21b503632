"""The meeting on its own: two channels joined by hand, and a keeper that knows no game."""

import copy
import hashlib
import random

import pytest

from snubbe.link import meeting as protocol
from snubbe.link.channel import LOST, Channel
from snubbe.link.meeting import COMMIT, CONFIRM, MEET, OFFER, QUIT, REVEAL, Meeting


class Side:
    def __init__(self, device_id):
        self.id = device_id
        self.pending, self.receipts, self.results, self.voided = [], [], [], []
        self.disk_is_full = False
        self.save()

    def save(self):
        if not self.disk_is_full:
            self.saved = copy.deepcopy([self.pending, self.receipts, self.results, self.voided])
        return not self.disk_is_full

    def reboot(self):
        self.pending, self.receipts, self.results, self.voided = copy.deepcopy(self.saved)

    def settle(self, bout, peer, choices, seed):
        if b"illegal" in choices:
            raise ValueError("no such leader")
        self.results.append((bout.offers, choices, seed))
        return seed

    def void(self, bout):
        self.voided.append(bout.name)

    def said(self):
        """Takes the messages that wait to be sent."""
        reader = Channel(b"1", b"2")
        reader.take_chunk(0, self.channel.unconfirmed)
        self.channel.unconfirmed = b""
        return list(iter(reader.receive, None))

    def hear(self, *messages, now=0):
        for message in messages:
            self.channel.take_chunk(self.channel.received, len(message).to_bytes(2) + message)
        self.meeting.poll(now)

    def accept(self, choice=b"", secret=None):
        self.meeting.accept(secret or random.randbytes(16), choice)
        self.meeting.poll(0)


def talk(first, second):
    while first.channel.unconfirmed or second.channel.unconfirmed:
        second.hear(*first.said())
        first.hear(*second.said())


def meet(first, second, numbers=None):
    numbers = numbers or [b"a" + random.randbytes(3), b"b" + random.randbytes(3)]
    for side, order in ((first, 1), (second, -1)):
        side.channel = Channel(*numbers[::order])
        side.meeting = Meeting(side.channel, side.id, side)
    talk(first, second)


def meet_and_offer(first, second, numbers=None):
    meet(first, second, numbers)
    first.meeting.offer(b"Zed")
    second.meeting.offer(b"Bob")
    talk(first, second)


def leave_pending(first, second):
    """Both have saved the bout as pending; gives their reveals, which neither has heard."""
    meet_and_offer(first, second)
    first.accept()
    second.accept()
    commits = first.said(), second.said()
    first.hear(*commits[1])
    second.hear(*commits[0])
    return first.said()[0], second.said()[0]


@pytest.fixture
def zed():
    random.seed(1)
    return Side(b"zed")


@pytest.fixture
def bob():
    return Side(b"bob")


def test_both_get_the_same_choices_and_dice_from_both_secrets(zed, bob):
    meet_and_offer(zed, bob, [b"aaaa", b"bbbb"])
    zed.accept(b"\x02", b"z" * 16)
    bob.accept(b"\x01", b"b" * 16)
    talk(zed, bob)
    terms = hashlib.sha256(b"snubbe termsaaaabbbb\0\1\0\3Zed\0\1\0\3Bob").digest()
    seed = hashlib.sha256(b"snubbe dice" + terms + b"z" * 16 + b"b" * 16).digest()
    assert zed.results == bob.results == [([b"Zed", b"Bob"], [b"\x02", b"\x01"], seed)]
    assert zed.pending == zed.receipts == bob.pending == bob.receipts == []


def test_nothing_is_revealed_before_the_peer_has_committed_and_the_bout_is_saved(zed, bob):
    meet_and_offer(zed, bob)
    zed.accept(b"leader", b"s" * 16)
    assert b"leader" not in zed.channel.unconfirmed
    assert b"s" * 16 not in zed.channel.unconfirmed
    sent_at_save = []
    zed.save = lambda: sent_at_save.append((len(zed.pending), zed.said())) or True
    bob.hear(*zed.said())
    bob.accept()
    zed.hear(bob.said()[0])
    assert sent_at_save == [(1, [])]
    assert zed.said()[0].endswith(b"s" * 16 + b"leader")


def test_a_changed_offer_takes_back_an_acceptance_even_if_changed_back(zed, bob):
    meet_and_offer(zed, bob)
    zed.accept()
    bob.meeting.offer(b"Bob, opposed")
    bob.meeting.offer(b"Bob")
    bob.accept()
    talk(zed, bob)
    assert (zed.meeting.phase, zed.results, bob.pending) == (protocol.OFFERING, [], [])
    zed.accept()
    talk(zed, bob)
    assert len(zed.results) == 1
    assert zed.results == bob.results


@pytest.mark.parametrize("bob_heard_the_reveal", [False, True])
def test_a_pending_bout_is_settled_exactly_once_at_the_next_meeting(zed, bob, bob_heard_the_reveal):
    zeds_reveal, _ = leave_pending(zed, bob)
    if bob_heard_the_reveal:
        bob.hear(zeds_reveal)
    for _ in range(3):
        zed.reboot()
        bob.reboot()
        meet(zed, bob)
    assert len(zed.results) == 1
    assert zed.results == bob.results
    assert zed.pending == zed.receipts == zed.voided == bob.receipts == []


def test_a_bout_that_the_peer_never_saved_is_void(zed, bob):
    meet_and_offer(zed, bob)
    bob.accept()
    zed.hear(*bob.said())
    zed.accept()
    meet(zed, bob)
    zed.reboot()
    assert (len(zed.voided), zed.pending, zed.results, bob.results) == (1, [], [], [])


def test_meeting_someone_else_leaves_pending_bouts_and_receipts_alone(zed, bob):
    zeds_reveal, _ = leave_pending(zed, bob)
    bob.hear(zeds_reveal)
    meet(zed, Side(b"mac"))
    meet(bob, Side(b"mac"))
    assert (len(zed.pending), len(bob.receipts)) == (1, 1)


def test_the_ninth_pending_bout_voids_the_first(zed):
    peers = [Side(bytes([number])) for number in range(9)]
    names = [leave_pending(zed, peer)[0][1:9] for peer in peers]
    assert (len(zed.pending), zed.voided) == (8, names[:1])
    meet(zed, peers[0])
    assert (peers[0].voided, peers[0].results) == (names[:1], [])


def test_the_ninth_receipt_pushes_out_the_first_whose_peer_is_then_void(zed):
    peers = [Side(bytes([number])) for number in range(9)]
    for peer in peers:
        zed.hear(leave_pending(zed, peer)[1])
    assert len(zed.receipts) == 8
    for peer in peers:
        meet(zed, peer)
    assert [len(peer.voided) for peer in peers] == [1] + [0] * 8
    assert [peer.results for peer in peers[1:]] == [[result] for result in zed.results[1:]]


def test_a_full_disk_reveals_nothing_and_tells_the_peer(zed, bob):
    meet_and_offer(zed, bob)
    zed.disk_is_full = True
    zed.accept()
    bob.accept()
    talk(zed, bob)
    assert (zed.meeting.fault, bob.meeting.fault) == ("cannot save", "peer cannot save")
    bob.reboot()
    assert zed.pending == bob.pending == zed.results == bob.results == []


def test_a_result_that_missed_the_flash_is_not_confirmed_and_settles_later(zed, bob):
    reveals = leave_pending(zed, bob)
    zed.disk_is_full = True
    zed.hear(reveals[1])
    bob.hear(reveals[0])
    talk(zed, bob)
    zed.reboot()
    assert zed.results == []
    meet(zed, bob)
    assert zed.results == bob.results != []


def test_a_peer_that_echoes_is_caught(zed, bob):
    meet(zed, bob)
    zed.meeting.offer(b"Zed")
    zed.hear(*zed.said())
    zed.accept()
    zed.hear(*zed.said())
    zed.hear(*zed.said())
    assert (zed.meeting.fault, zed.results, zed.pending) == ("cheated", [], [])


def test_a_peer_that_replays_an_earlier_bout_is_caught(zed, bob):
    meet_and_offer(zed, bob)
    bob.accept()
    (old_commit,) = bob.said()
    zed.hear(old_commit)
    zed.accept()
    bob.hear(*zed.said())
    old_reveal = bob.said()[0]

    fresh = Side(b"zed")
    meet_and_offer(fresh, Side(b"bob"))
    fresh.accept()
    (own_commit,) = fresh.said()
    fresh.hear(old_commit)
    assert fresh.said() == []
    fresh.hear(own_commit[:9] + old_commit[9:])  # with the tag mended
    fresh.hear(fresh.said()[0][:9] + old_reveal[9:])
    assert (fresh.meeting.fault, fresh.results) == ("cheated", [])


@pytest.mark.parametrize("change", [lambda r: r[:-1] + b"?", lambda r: r + b"\1", lambda r: r[:-1]])
def test_a_peer_that_changes_its_reveal_is_caught(zed, bob, change):
    _, bobs_reveal = leave_pending(zed, bob)
    zed.hear(change(bobs_reveal))
    zed.reboot()
    assert (zed.meeting.fault, zed.results, zed.pending) == ("cheated", [], [])
    assert zed.said() == [bytes([QUIT, 2])]


def test_a_peer_that_commits_to_an_illegal_choice_is_caught(zed, bob):
    meet_and_offer(zed, bob)
    zed.accept()
    bob.accept(b"illegal")
    talk(zed, bob)
    assert (zed.meeting.fault, zed.results) == ("cheated", [])


def test_a_reveal_sent_twice_gives_no_second_result(zed, bob):
    _, bobs_reveal = leave_pending(zed, bob)
    zed.hear(bobs_reveal, bobs_reveal)
    assert (zed.meeting.fault, len(zed.results)) == ("garbled", 1)


def test_one_side_seeing_a_hit_and_the_other_a_miss_is_checked(zed, bob):
    meet_and_offer(zed, bob)
    bob.settle = lambda *_: b"other fight"
    zed.accept()
    bob.accept()
    talk(zed, bob)
    assert zed.meeting.fault == bob.meeting.fault == "disagreed"


def test_a_peer_that_stalls_before_revealing_leaves_the_bout_pending(zed, bob):
    leave_pending(zed, bob)
    zed.hear(now=9_999)
    assert zed.meeting.fault is None
    zed.hear(now=10_000)
    assert (zed.meeting.fault, len(zed.pending)) == ("stalled", 1)


def test_a_reveal_that_came_just_before_the_cable_was_lost_still_counts(zed, bob):
    _, bobs_reveal = leave_pending(zed, bob)
    zed.channel.ended = LOST
    zed.hear(bobs_reveal)
    assert (zed.meeting.fault, len(zed.results)) == (LOST, 1)


def test_unknown_messages_and_extra_fields_are_left_for_later_versions(zed, bob):
    meet_and_offer(zed, bob)
    zed.accept()
    bob.accept()
    zed.hear(b"\x63news", bob.said()[0] + b"more")
    talk(zed, bob)
    assert zed.results == bob.results != []


@pytest.mark.parametrize(
    "message",
    [
        b"",
        [MEET, 0, 0, 0],
        [OFFER],
        [COMMIT, *bytes(39)],
        [REVEAL, *bytes(24)],
        [CONFIRM, 1],
        [QUIT],
    ],
)
def test_a_short_or_untimely_message_ends_the_meeting(zed, bob, message):
    meet_and_offer(zed, bob)
    zed.hear(bytes(message))
    assert zed.meeting.fault == "garbled"
