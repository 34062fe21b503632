"""Changes that are saved as several entries."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snubbe.store import records, slots
from snubbe.store.patches import apply_patch, make_patch
from tests.store.saving import LARGE, NOW, cuts_during, load, save_all
from tests.store.slots import read

GROWN = {**LARGE, "day": 1, "notes": {"long": [f"{n}Ж" * 300 for n in range(20)]}}


def test_a_change_too_large_for_the_blank_end_is_added_whole_or_not_at_all(flash):
    store = save_all(flash, LARGE)
    assert not store.append("game", 1, GROWN)
    before = read(store.files, NOW).rstrip(b"\xff")
    cuts = cuts_during(flash, lambda: store.extend("game", 1, GROWN))
    assert read(store.files, NOW).startswith(before)
    assert store.append("game", 1, {**GROWN, "day": 2})
    assert store.to_rewrite(True) == "game"
    assert load(flash) == (records.OK, {**GROWN, "day": 2})
    found = [load(cut) for cut in cuts]
    assert {(status, data["day"]) for status, data in found} == {(records.OK, 0), (records.OK, 1)}
    assert all(data in (LARGE, GROWN) for _, data in found)
    again = cuts[-8].store()
    assert again.load("game", 1).data == LARGE
    assert again.append("game", 1, {"day": 3}) or again.extend("game", 1, {"day": 3})
    assert load(cuts[-8]) == (records.OK, {"day": 3})


@pytest.mark.parametrize(("notes", "is_in_place"), [(4, True), (20, False)])
def test_a_change_in_pieces_is_erased_for_only_beyond_the_blank_end(flash, notes, is_in_place):
    store = save_all(flash, LARGE)
    grown = {**GROWN, "notes": {"long": GROWN["notes"]["long"][:notes]}}
    erases = flash.erases
    cuts = cuts_during(flash, lambda: store.extend("game", 1, grown))
    assert (flash.erases == erases) == is_in_place
    assert load(flash) == (records.OK, grown)
    assert all(load(cut) in ((records.OK, LARGE), (records.OK, grown)) for cut in cuts)
    for cut in cuts[:: len(cuts) // 12]:  # the pieces that it left are never read
        save_all(cut, {"day": 3}, {"day": 4})
        assert load(cut) == (records.OK, {"day": 4})


LONG_TEXTS = st.sampled_from([letter * 900 for letter in "abcd"])
ROWS = st.lists(LONG_TEXTS | st.lists(LONG_TEXTS | st.integers(2, 4), max_size=4), max_size=7)


@given(ROWS, ROWS)
def test_a_long_change_to_a_list_is_short_patches_that_lead_to_it(old, new):
    data, wanted = {"rows": old}, {"rows": new}
    for parts in slots.changing(make_patch(wanted, data), wanted):
        assert sum(map(len, parts)) < 2200
        data = apply_patch(json.loads(b"".join(parts)), data)
    assert data == wanted


def test_what_a_long_change_leaves_in_a_list_is_not_written_again():
    old, new = {"undo": ["kept" * 200]}, {"undo": ["kept" * 200, ["new" * 400] * 3]}
    written = b"".join(b"".join(parts) for parts in slots.changing(make_patch(new, old), new))
    assert (written.count(b"kept"), written.count(b"new")) == (0, 1200)


def test_a_change_that_runs_out_of_memory_half_written_does_not_count(flash, monkeypatch):
    store, entry = save_all(flash, LARGE), slots.entry
    allowed = iter([entry] * 3)
    monkeypatch.setattr(slots, "entry", lambda *given: next(allowed, out_of_memory)(*given))
    assert not store.extend("game", 1, GROWN)
    assert load(flash) == (records.OK, LARGE)


def out_of_memory(*_):
    raise MemoryError
