import statistics

import pytest

from snubbe_sim import flash_chip
from snubbe_sim.flash import Flash
from snubbe_sim.flash_chip import PowerCut
from tests.store.slots import read, write

# Runs on both runtimes, and prints whatever the firmware could notice.
EXERCISE = """
import binascii, gc, hashlib, sys
from snubbe.store.records import Store
from snubbe_sim.flash_chip import PowerCut, TEARS, fill_disk
if sys.implementation.name == "cpython":
    from snubbe_sim.flash import Flash
else:
    from snubbe_sim.ram_flash import Flash

def say(*words):
    print(">", *words)

def attempt(work, *arguments):
    try:
        say(work(*arguments))
    except OSError as error:
        say("errno", error.args[0])

def put(path, mode, data):
    with files.open(path, mode) as file:
        return file.write(data)

def lines(path):
    with files.open(path, "r") as file:
        return [file.readline(), file.tell(), file.read(), file.seek(0, 2), file.read()]

flash = Flash()
files = flash.mount()
delays = []
flash.on_busy = delays.append
for size in range(0, 9000, 90):
    Store(files).save("game", 1, "x" * size)
Store(files).save("name", 1, ["Жёлудь på ö", None, True, -1])
for tear, size in zip(TEARS, (700, 700, 5000, 5000)):  # cut in close, and in write
    flash.cut_power(1, tear)
    try:
        Store(files).save("game", 1, "y" * size)
    except PowerCut:
        files = flash.mount()
    gc.collect()
    say(len(Store(files).load("game", 1).data))
attempt(put, "/log", "a", "one\\n")
attempt(put, "/log", "a", "two")
attempt(put, "/log", "x", "again")
attempt(put, "/no/such", "wb", b"")
attempt(lines, "/log")
attempt(files.open, "/missing", "rb")
attempt(files.open, "/saves", "rb")
attempt(files.mkdir, "/saves")
attempt(files.rmdir, "/saves")
attempt(files.rename, "/missing", "/other")
say(files.stat("/log")[:7], sorted(entry[:2] for entry in files.ilistdir("/")))
fill_disk(files)
attempt(put, "/more", "wb", bytes(5000))
say(flash.operations, int(sum(delays)), binascii.hexlify(hashlib.sha256(flash.image()).digest()))
"""


def test_it_behaves_like_micropythons_own_littlefs_down_to_the_bytes(micropython, capsys):
    exec(EXERCISE, {})
    # The other lines are the collector's, failing to close a file that a power cut left open.
    real = [line for line in micropython("-c", EXERCISE).splitlines() if line.startswith(">")]
    assert real == capsys.readouterr().out.splitlines()


def test_the_image_has_the_picos_geometry_and_keeps_the_files():
    flash = Flash()
    write(flash.mount(), "/note", b"kept")
    assert len(flash.image()) == 1_441_792
    files = Flash(flash.image()).mount()
    assert read(files, "/note") == b"kept"
    assert files.statvfs("/")[:3] == (4096, 4096, 352)


def _delays(seed):
    flash = Flash(seed=seed)
    files = flash.mount()
    delays, operations = [], []
    flash.on_busy, flash.on_operation = delays.append, operations.append
    for _ in range(500):
        write(files, "/note", bytes(600))
    return [ms for ms, (_, _, data) in zip(delays, operations, strict=True) if data is None]


def test_an_erase_takes_45_to_400_ms_typically_45_and_follows_the_seed():
    erases = _delays(b"1")
    assert 45 <= min(erases) <= statistics.median(erases) < 46
    assert 300 < max(erases) <= 400
    assert erases == _delays(b"1") != _delays(b"2")


def test_a_write_is_committed_at_close_and_not_before():
    flash = Flash()
    files = flash.mount()
    write(files, "/note", b"old")
    file = files.open("/note", "wb")
    file.write(b"new")
    assert read(flash.copy().mount(), "/note") == b"old"
    file.close()
    assert read(flash.copy().mount(), "/note") == b"new"


def test_after_a_power_cut_nothing_reaches_the_flash_until_it_is_mounted_again():
    flash = Flash()
    files = flash.mount()
    flash.cut_power(after=2)
    with pytest.raises(PowerCut):
        write(files, "/note", bytes(5000))
    with pytest.raises(PowerCut):
        files.mkdir("/late")
    assert flash.operations == 3
    write(flash.mount(), "/note", b"again")


def test_each_tear_leaves_its_part_of_a_write():
    def torn(tear):
        return Flash().after_cut((0, 0, bytes(256)), tear).image()[:256]

    assert torn(flash_chip.NOTHING) == b"\xff" * 256
    assert torn(flash_chip.FIRST_HALF) == bytes(128) + b"\xff" * 128
    assert 0.3 < int.from_bytes(torn(flash_chip.SOME_BITS)).bit_count() / 2048 < 0.7
    assert torn(flash_chip.ALL) == bytes(256)


def test_programming_only_clears_bits_and_a_torn_erase_sets_some():
    flash = Flash(b"\x0f" * 8192)
    assert flash.after_cut((0, 0, b"\x3c" * 256), flash_chip.ALL).image()[0] == 0x0C
    erased = flash.after_cut((0, 0, None), flash_chip.FIRST_HALF).image()
    assert erased == b"\xff" * 2048 + b"\x0f" * 6144


def test_ctrl_c_during_a_write_is_not_swallowed():
    def interrupt(_):
        raise KeyboardInterrupt

    flash = Flash()
    files = flash.mount()
    flash.on_busy = interrupt
    with pytest.raises(KeyboardInterrupt):
        write(files, "/note", bytes(5000))
