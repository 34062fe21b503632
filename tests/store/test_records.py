import json
import zipfile
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snubbe.store import json_text, records
from snubbe.store.records import SaveError, Store
from snubbe_sim.flash import Flash
from snubbe_sim.flash_chip import TEARS, fill_disk, free_disk
from snubbe_sim.flash_files import File
from tests.store.saving import BEFORE, LARGE, NOW, cuts_during, load, save_all
from tests.store.slots import entries, names, read, slot, write


def rewrite(store):
    for _ in store.rewriting("game"):
        pass


def test_a_record_never_saved_is_missing(flash):
    assert load(flash) == (records.MISSING, None)


def test_a_slot_holds_the_documented_bytes(flash):
    files = save_all(flash, {"gold": 1}, {"gold": 2}).files
    written = entries(b"[2,1]", b"[{}]", b'{"gold":[1]}', b"{}", b'{"gold":[2]}')
    assert read(files, NOW) == written.ljust(4096, b"\xff")
    assert load(flash) == (records.OK, {"gold": 2})


DOCUMENTS = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from(["a", 'Ж"\n', "x" * 1100]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=25,
)


@pytest.mark.parametrize("is_raw", [True, False])
@settings(max_examples=60)
@given(st.lists(DOCUMENTS, min_size=1, max_size=8))
def test_whatever_is_saved_in_turn_is_loaded(is_raw, values):
    flash = Flash()
    store = flash.store() if is_raw else Store(flash.mount())
    for value in values:
        store.save("game", 1, value)
        assert load(flash.copy()) == (records.OK, value)


def test_a_change_costs_about_its_own_size_and_no_erase_in_every_block_of_a_slot(flash):
    store, programmed = save_all(flash, LARGE), []
    flash.on_operation = lambda operation: programmed.append(len(operation[2]))
    for day in range(1, 75):
        programmed.clear()
        store.save("game", 1, LARGE | {"day": day, "note": str(day) * 40})
        assert sum(programmed) <= 3 * 256
    assert store._slots["game"].end > 5 * 4096
    assert load(flash) == (records.OK, LARGE | {"day": 74, "note": "74" * 40})


def test_loading_and_saving_the_same_write_nothing(flash):
    save_all(flash, 1, 2)
    before = flash.operations
    load(flash)
    save_all(flash, 2)
    assert flash.operations == before


def test_an_older_version_is_handed_over_for_migration(flash):
    save_all(flash, "old")
    loaded = flash.store().load("game", 3)
    assert (loaded.status, loaded.version, loaded.data) == (records.OK, 1, "old")


def test_a_cut_in_a_change_leaves_the_old_or_the_new_and_saving_goes_on(flash):
    old, new = LARGE | {"day": 1}, LARGE | {"day": "x" * 5000}
    store = save_all(flash, LARGE, old)
    for cut in cuts_during(flash, lambda: store.save("game", 1, new)):
        assert load(cut) in ((records.OK, old), (records.OK, new))
        save_all(cut, LARGE | {"day": 3})
        assert load(cut) == (records.OK, LARGE | {"day": 3})


def test_a_cut_in_a_rewriting_loses_none_of_the_saves_made_meanwhile(flash):
    store = save_all(flash, {"notes": "x" * 4000, "day": 0})
    rewrite(store)
    slices, day = store.rewriting("game"), 0
    while True:
        cuts = [*cuts_during(flash, lambda: next(slices, 0)), flash.copy()]
        for cut in cuts:
            assert load(cut) == (records.OK, {"notes": "x" * 4000, "day": day})
            save_all(cut, "next")
            assert load(cut) == (records.OK, "next")
        if slices.gi_frame is None:
            break
        day += 1
        assert store.append("game", 1, {"notes": "x" * 4000, "day": day})
    assert day > 20


def test_no_slice_of_a_rewriting_has_more_than_two_erases(flash):
    store = save_all(flash, LARGE)
    erases = [flash.erases] + [flash.erases for _ in store.rewriting("game")] + [flash.erases]
    assert erases[-1] - erases[0] >= 6
    assert max(later - earlier for earlier, later in pairwise(erases)) <= 2


def test_every_flipped_bit_and_every_cut_length_falls_back(flash):
    store = save_all(flash, {"gold": 1})
    rewrite(store)
    store.save("game", 1, {"gold": 12})
    files, whole = store.files, read(store.files, NOW).rstrip(b"\xff")
    spoilt = [
        whole[:at] + bytes([whole[at] ^ 1 << bit]) + whole[at + 1 :]
        for at in range(len(whole))
        for bit in range(8)
    ]
    last = len(whole) - len(entries(b'{"gold":[12]}'))
    for content in spoilt + [whole[:length] for length in range(len(whole)) if length != last]:
        write(files, NOW, content)
        loaded = Store(files).load("game", 1, tidy=False)
        # An entry's first byte says only that it is not blank, and one bit does not change that.
        assert (loaded.status, loaded.data["gold"]) in ((records.RECOVERED, 1), (records.OK, 12))


def test_damage_is_kept_aside_and_reported_once_also_if_the_power_goes(flash):
    files = save_all(flash, "old", "new").files
    damaged = read(files, NOW).replace(b"new", b"now")
    write(files, NOW, damaged)
    for cut in cuts_during(flash, lambda: load(flash)):
        assert load(cut)[1] == "old"
    assert read(flash.mount(), BEFORE + ".damaged") == damaged
    assert load(flash) == (records.OK, "old")


def test_two_damaged_slots_are_lost_and_what_is_kept_aside_is_bounded(flash):
    for _ in range(4):
        store = save_all(flash, 1)
        rewrite(store)
        store.set_aside("game")
        write(store.files, NOW, b"one")
        write(store.files, BEFORE, b"two")
        assert load(flash) == (records.LOST, None)
    kept = [f"game.{slot}.{why}" for slot in ("before", "now") for why in ("aside", "damaged")]
    assert names(flash.mount()) == ["game.a", *kept]
    assert read(flash.mount(), NOW + ".damaged") == b"one"


def test_blank_flash_that_is_not_blank_is_not_written_on(flash):
    store = save_all(flash, "old")
    where = store.flash.blocks_of(NOW, 4096)
    store.flash.program(where, len(read(store.files, NOW).rstrip(b"\xff")) + 9, b"\0")
    save_all(flash, "new")
    assert load(flash) == (records.OK, "new")


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (NOW, entries(b"[2,7]", b'["later version"]', b"{}")),
        (NOW, entries(b'[3,1,"more"]') + b"a later format"),
        ("/saves/game.b", slot(b'1 2 7\n"later version"')),
    ],
)
def test_a_newer_record_is_left_untouched(flash, path, content):
    write(flash.store().files, path, content)
    before = flash.image()
    assert load(flash) == (records.NEWER, None)
    with pytest.raises(SaveError, match=records.NEWER):
        save_all(flash, "mine")
    assert flash.image() == before


def released_store():
    """Release 2's own reader of slots, which release 1 had too."""
    with zipfile.ZipFile(Path(__file__).with_name("release2-store.zip")) as archive:
        code = archive.read("json_text.py") + archive.read("records.py")
    module = {}
    exec(code.replace(b"from snubbe.store.json_text import json_pieces", b""), module)
    return module["Store"]


@pytest.mark.parametrize("old_saves", [1, 2, 3])
def test_an_old_save_migrates_whenever_the_power_goes_and_release_2_then_keeps_off(
    flash, old_saves
):
    old_store = released_store()
    for day in range(old_saves):
        old_store(flash.mount()).save("game", 1, {"day": day, "notes": "x" * 900})
    old, new = {"day": old_saves - 1, "notes": "x" * 900}, {"day": 9}
    for cut in [*cuts_during(flash, lambda: save_all(flash, new)), flash]:
        assert load(cut) in ((records.OK, old), (records.OK, new))
        before, seen = cut.image(), old_store(cut.mount()).load("game", 1)
        assert seen.status == "newer" or seen.data == load(cut)[1] == old
        assert cut.image() == before
    assert old_store(flash.mount()).load("game", 1).status == "newer"
    assert len(names(flash.mount())) == 2


def test_a_damaged_old_slot_falls_back_to_the_other(flash):
    files = flash.store().files
    write(files, "/saves/game.a", slot(b'1 9 1\n"old"'))
    write(files, "/saves/game.b", slot(b'1 10 1\n"new"'))
    assert load(flash) == (records.OK, "new")
    write(flash.mount(), "/saves/game.b", slot(b'1 10 1\n"new"')[:-1])
    assert load(flash) == (records.RECOVERED, "old")
    assert load(flash) == (records.OK, "old")


def test_a_full_disk_keeps_the_record_and_saving_works_again_with_room(flash):
    store = save_all(flash, "a" * 900)
    fill_disk(store.files)
    store.save("game", 1, "b" * 900)
    for _ in range(3):
        with pytest.raises(SaveError, match=records.FULL):
            store.save("game", 1, "c" * 9000)
        assert load(flash.copy()) == (records.OK, "b" * 900)
    free_disk(store.files)
    store.save("game", 1, "d" * 9000)
    assert load(flash) == (records.OK, "d" * 9000)


def test_a_disk_too_full_for_the_folder_is_reported_as_full(flash):
    files = flash.mount()
    fill_disk(files)
    store = Store(files, flash.raw())
    assert store.load("game", 1).status == records.MISSING
    with pytest.raises(SaveError, match=records.FULL):
        store.save("game", 1, 1)
    free_disk(files)
    store.save("game", 1, 1)
    assert load(flash) == (records.OK, 1)


def test_any_other_error_is_a_failed_save(flash):
    write(flash.mount(), "/saves", b"a file where the folder should be")
    with pytest.raises(SaveError, match=records.FAILED):
        save_all(flash, 1)


def test_running_out_of_memory_is_a_failed_save_and_no_crash(flash, monkeypatch):
    def no_room(*_, **__):
        raise MemoryError

    save_all(flash, "old")
    monkeypatch.setattr(json_text.json, "dumps", no_room)
    with pytest.raises(SaveError, match=records.FAILED):
        save_all(flash, "new")
    monkeypatch.undo()
    assert load(flash) == (records.OK, "old")


def test_ctrl_c_in_the_middle_of_a_rewriting_is_no_damage(flash, monkeypatch):
    def write_then_interrupt(file, piece):
        real_write(file, piece)
        file.close()
        raise KeyboardInterrupt

    store, real_write = save_all(flash, "older", "old"), File.write
    monkeypatch.setattr(File, "write", write_then_interrupt)
    with pytest.raises(KeyboardInterrupt):
        rewrite(store)
    assert load(flash) == (records.OK, "old")


FRAGMENTED_HEAP = """
import gc, json, sys, vfs
from snubbe.store.records import Store
import snubbe.store.old_slots

with open(sys.argv[1] + "/large.json") as file:
    record = json.load(file)
store = Store(vfs.VfsPosix(sys.argv[1]))
chain = None
try:
    while True:
        chain = [bytearray(4500), chain]
except MemoryError:
    link = chain
    while link:
        link[0], link = None, link[1] and link[1][1]
gc.collect()
try:
    bytearray(11000)
except MemoryError:
    print("fragmented")
store.save("game", 1, record)
loaded = store.load("game", 1)
print(loaded.status, loaded.data == record)
"""


def test_a_record_larger_than_any_gap_in_the_heap_is_saved_and_loaded(micropython, tmp_path):
    arguments = ("-c", FRAGMENTED_HEAP, str(tmp_path))
    (tmp_path / "large.json").write_text(json.dumps({"record": LARGE}))
    assert micropython("-X", "heapsize=500K", *arguments).split() == ["fragmented", "ok", "True"]
    assert (tmp_path / "saves/game.now").stat().st_size > 13_000


def test_a_record_set_aside_is_kept_and_no_cut_brings_back_an_older_save(flash):
    store = save_all(flash, "old")
    rewrite(store)
    store.save("game", 1, "crashes")
    cuts = cuts_during(flash, lambda: store.set_aside("game"))
    assert {load(cut) for cut in cuts} == {(records.OK, "crashes"), (records.MISSING, None)}
    assert b"crashes" in read(store.files, NOW + ".aside")
    store.save("game", 1, "fresh")
    assert load(flash) == (records.OK, "fresh")


def test_power_cuts_while_littlefs_compacts_and_moves_a_worn_directory(flash):
    """That takes some hundreds of rewritings, more than any script of the sweep makes."""
    store, folder_blocks, cuts = save_all(flash, 0), set(), []
    store.save("other", 1, "kept")
    flash.on_operation = lambda operation: cuts.append((flash.copy(), operation))
    for count in range(700):
        store.save("game", 1, count)
        cuts.clear()
        rewrite(store)
        commits = {block for _, (block, at, data) in cuts if data and b"game." in data}
        is_moved, folder_blocks = not commits <= folder_blocks, folder_blocks | commits
        for before, operation in cuts if is_moved else ():
            for tear in TEARS:
                cut = before.after_cut(operation, tear)
                assert load(cut) == (records.OK, count)
                save_all(cut, "next")
                assert load(cut) == (records.OK, "next")
                assert cut.store().load("other", 1).data == "kept"
    assert len(folder_blocks) > 2


_TEXT = st.sampled_from(
    [b"[2,1]", b"{}", b"[{}]", b"[" * 20_000, b'"\xff"', b"[0,[7]]", b"5", b'{"a":null}']
)
_CONTENT = st.binary() | st.lists(_TEXT | st.binary(max_size=5), max_size=5).map(
    lambda it: entries(*it)
)


@settings(max_examples=150)
@given(st.lists(_CONTENT | _TEXT.map(lambda it: slot(b"1 1 1\n" + it)), min_size=3, max_size=3))
def test_fuzzed_slots_never_crash_and_never_block_a_save(contents):
    flash = Flash()
    store = flash.store()
    for path, content in zip((NOW, BEFORE, "/saves/game.a"), contents, strict=True):
        write(store.files, path, content)
    if store.load("game", 1).status != records.NEWER:
        store.save("game", 1, "fresh")
        assert load(flash) == (records.OK, "fresh")


@pytest.mark.parametrize("order", [("dice", "place"), ("place", "dice")])
def test_of_two_records_that_are_due_the_same_is_rewritten_first_on_any_runtime(flash, order):
    store = flash.store()
    for name in order:
        store.save(name, 1, {"count": 0})
        count = 1
        while store.append(name, 1, {"count": count}):
            count += 1
    assert store.to_rewrite(False) == "dice"
