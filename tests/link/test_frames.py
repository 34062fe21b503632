from hypothesis import given, settings
from hypothesis import strategies as st

from snubbe.link.frames import MAX_WIRE_BYTES, Unwrapper, wrap

awkward_bodies = st.lists(st.sampled_from(b"\xc0\xdb\xdc\xdd\x00a"), min_size=1).map(bytes)


def test_the_checksum_is_the_standard_crc_32():
    assert wrap(b"123456789") == b"\xc0123456789\xcb\xf4\x39\x26\xc0"


@settings(max_examples=60, deadline=None)
@given(
    st.lists(awkward_bodies.map(lambda body: body[:78]), max_size=4),
    st.binary(),
    st.integers(1, 40),
)
def test_frames_come_through_after_any_junk_and_in_any_pieces(bodies, junk, size):
    stream = junk + b"".join(map(wrap, bodies))
    unwrapper = Unwrapper()
    pieces = [stream[at : at + size] for at in range(0, len(stream), size)]
    assert [body for piece in pieces for body in unwrapper.feed(piece)] == bodies


def test_no_single_damaged_or_missing_byte_gives_another_body():
    body = b"\x01\xc0hit\xdb"
    frame = wrap(body)
    for at in range(1, len(frame) - 1):
        for instead in [b""] + [bytes([byte]) for byte in range(256) if byte != frame[at]]:
            assert Unwrapper().feed(frame[:at] + instead + frame[at + 1 :]) in ([], [body])


def test_endless_junk_takes_no_more_memory_and_hides_no_later_frame():
    unwrapper = Unwrapper()
    for _ in range(100):
        assert unwrapper.feed(b"x" * 500) == []
        assert len(unwrapper._unfinished) <= MAX_WIRE_BYTES + 1
    assert unwrapper.feed(wrap(b"hello")) == [b"hello"]
