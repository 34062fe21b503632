import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snubbe.runner.journal import Journal
from snubbe.runner.room import size_of
from snubbe.store.patches import apply_patch, make_patch

documents = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=12,
)


@given(documents, documents)
def test_a_stored_patch_brings_the_old_record_back_and_changes_nothing(old, new):
    before = json.dumps(new)
    assert apply_patch(json.loads(json.dumps(make_patch(old, new))), new) == old
    assert json.dumps(new) == before


def test_a_patch_for_a_shifted_history_holds_only_the_entry_that_fell_off():
    rolls = [{"notation": "a long expression", "total": total} for total in range(31)]
    patch = make_patch({"rolls": rolls[:30]}, {"rolls": rolls[1:]})
    assert len(json.dumps(patch)) < len(json.dumps(rolls)) / 8


def test_a_long_step_is_kept_as_short_texts_and_one_that_is_kept_whole_is_read_too():
    fight = {"order": [{"name": f"Ж {n}", "marks": ['"a"' * 20] * 3} for n in range(24)]}
    summary = {"title": "", "dice": "", "notes": [], "seeds": [], "guide": "", "final": False}
    journal = Journal({"record": fight})
    journal.finish_action({"order": []}, summary)
    ((size, *texts), *rest) = journal.undo[0]
    assert size == sum(len(text.encode()) for text in texts) < 1.3 * len(json.dumps(fight))
    assert max(len(text.encode()) for text in texts) < 2200
    for stored in ([size, *texts], [size, {"order": [fight["order"]]}]):
        read = Journal({"record": {"order": []}, "build": "", "undo": [[stored, *rest]]})
        read.take_back()
        assert read.record == fight


def test_a_record_with_numbers_for_keys_is_measured_as_its_json():
    record = {"scores": {10: "a", 200: [1, 2]}}
    assert size_of(record) == pytest.approx(len(json.dumps(record, separators=",:")), abs=3)


MOVES = st.lists(
    st.tuples(st.sampled_from(["play", "look", "undo", "redo"]), documents, st.booleans()),
    max_size=14,
)


@given(MOVES)
def test_undo_and_redo_lead_to_the_very_records_however_the_view_changes_between(moves):
    """Held against plain stacks of whole records."""
    record, undo, redo = {"turn": 0, "view": [2, {"x": 3}]}, [], []
    journal = Journal({"record": record})
    summary = {"title": "", "dice": "", "notes": [], "seeds": [], "guide": "", "final": False}
    for turn, (move, view, stays) in enumerate(moves, 1):
        if move in ("play", "look"):
            undo, redo = ([*undo, record], []) if move == "play" else (undo, redo)
            record = {"turn": turn if move == "play" else record["turn"], "view": view}
            journal.finish_action(dict(record), summary)
        elif undo if move == "undo" else redo:
            source, target = (undo, redo) if move == "undo" else (redo, undo)
            target.append(record)
            record = source.pop() | ({"view": record["view"]} if stays else {})
            (journal.take_back if move == "undo" else journal.do_again)(stays)
        assert journal.record == record
