"""What a script can make go wrong: with the flash, with the firmware and with the cable."""

from snubbe.app.crash import append_to_log
from snubbe.games.snubbar.linked.offers import KNOWS_OPTIONS
from snubbe.link.meeting import MEET
from snubbe.store import books
from snubbe.store.records import BEFORE, FOLDER, NOW, remove
from snubbe.store.slots import HEAD_BYTES, Slot, read_slot
from snubbe_sim.cable import Cable
from snubbe_sim.device import SimDevice
from snubbe_sim.flash_chip import ALL, PAGE_BYTES, TEARS, PowerCut, fill_disk, free_disk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from snubbe.store.files import File, Files
    from snubbe_sim.flash_chip import Mounting

PROVOKED = "provoked by a script"  # the message of the exception that `fault crash` raises
_EIO = 5
_ANY_VERSION = 1 << 20


def change_files(device: SimDevice, change: "Callable[[Mounting], object]") -> None:
    """Works on the device's flash behind its back, in no simulated time."""
    flash = device.flash
    on_busy, flash.on_busy = flash.on_busy, None
    try:
        change(device.files or flash.mount())  # two live mounts would corrupt it
    except PowerCut:
        device.power_off()
    finally:
        flash.on_busy = on_busy


def break_device(device: SimDevice, words: list[str]) -> None:
    kind = words[0]
    if kind == "cut":
        after = int(words[1])
        device.flash.cut_power(after, TEARS[(device.flash.operations + after) % len(TEARS)])
    elif kind == "crash":
        _crash_at_next_press(device)
    elif kind == "refuse":
        if device.app and device.files:
            store = device.app.saves.store
            store.files, store.flash = _ReadOnly(device.files), None
    elif kind == "unreadable":
        device.power_off()
        for block in (0, 1):  # where littlefs begins
            device.flash._apply((block, 0, bytes(PAGE_BYTES)), ALL)
    elif kind == "older":
        _greet_as_release_2(device)
    elif kind == "damage" and words[1] in ("books", "shelf"):
        change_files(device, lambda files: _damage_books(files, words[1] == "shelf"))
    elif kind == "damage":
        change_files(device, lambda files: _damage(device, files, words[1]))
    else:
        change_files(device, lambda files: _set_full(device, files, kind == "full"))


class _ReadOnly:
    def __init__(self, files: "Files") -> None:
        self._files = files
        self.stat, self.statvfs, self.ilistdir = files.stat, files.statvfs, files.ilistdir
        self.mkdir = self.rename = self.remove = self._refuse

    def _refuse(self, *_: object) -> "NoReturn":
        raise OSError(_EIO)

    def open(self, path: str, mode: str) -> "File":
        return self._files.open(path, mode) if mode[0] == "r" else self._refuse()


def _set_full(device: SimDevice, files: "Mounting", is_wanted: bool) -> None:
    if "filler" in [entry[0] for entry in files.ilistdir("/")]:
        free_disk(files)
    if is_wanted:
        if device.app:
            device.app.saves.finish_chore()
        # The blank ends of the slots are room too, and so is a slot that a rewrite would replace.
        for path in [FOLDER + "/" + entry[0] for entry in files.ilistdir(FOLDER)]:
            if path.endswith(NOW):
                slot = _slot_at(files, path)
                remove(files, path[: -len(NOW)] + BEFORE)
                if slot.end + 1 < slot.limit:
                    _spoil(device, files, slot, slot.end + 1)
        fill_disk(files)


def _crash_at_next_press(device: SimDevice) -> None:
    def crash(_key: int) -> None:
        delattr(app, "_press")
        # Tracebacks differ between machines, and the time to log one would shift the dice.
        change_files(device, lambda files: append_to_log(files, f"--- crash: {PROVOKED}\n"))
        app.board.files = _ReadOnly(app.board.files)
        raise RuntimeError(PROVOKED)

    app: Any = device.app
    if app:
        app._press = crash


def _greet_as_release_2(device: SimDevice) -> None:
    connection: Any = device.app and device.app.link.connection
    if not connection:
        return
    happen = connection._happen

    def happen_as_older(event: str) -> None:
        before = connection.channel
        happen(event)
        if connection.channel and connection.channel is not before:
            send, greeting = connection.channel.send, bytes([KNOWS_OPTIONS])
            connection.channel.send = lambda it: send(it[:-1] + greeting if it[0] == MEET else it)

    connection._happen = happen_as_older


def _damage_books(files: "Any", is_their_list: bool) -> None:
    paths = [books.book_path(stamp) for _, stamp, _, _ in books.shelf(files)]
    for path in [books.SHELF] if paths and is_their_list else paths:
        with files.open(path, "wb") as file:
            file.write(b"?")


def _slot_at(files: "Mounting", path: str) -> Slot:
    with files.open(path, "rb") as file:
        return read_slot(file, path, _ANY_VERSION)


def _spoil(device: SimDevice, files: "Mounting", slot: Slot, at: int) -> None:
    """In place, as rot would: the device knows where its slots lie."""
    raw = device.flash.raw()
    raw.program(raw.blocks_of(slot.path, files.stat(slot.path)[6]), at, b"\0")


def _damage(device: SimDevice, files: "Mounting", name: str) -> None:
    """Spoils the record's newest save, or all of it if that one is spoilt already."""
    listed = [entry[0] for entry in files.ilistdir(FOLDER)]
    slots = [
        _slot_at(files, f"{FOLDER}/{name}{end}") for end in (NOW, BEFORE) if name + end in listed
    ]
    if slots and not slots[0].is_damaged:
        _spoil(device, files, slots[0], slots[0].end - 1)
    else:
        for slot in slots:
            _spoil(device, files, slot, HEAD_BYTES)


def mend(cable: Cable) -> None:
    cable.noise = cable.loss = cable.duplicates = 0.0
    cable.delay_us = cable.junk_bytes = 0
    cable.looped_back, cable.cut_after_bytes = False, None


def change_cable(cable: Cable, change: str, amount: float) -> None:
    if change == "plug":
        cable.plug()
    elif change == "unplug":
        cable.unplug()
    elif change == "mend":
        mend(cable)
    elif change == "loop":
        cable.looped_back = True
    elif change == "noise":
        cable.noise = amount
    elif change == "loss":
        cable.loss = amount
    elif change == "repeat":
        cable.duplicates = amount
    elif change == "delay":
        cable.delay_us = 1000 * int(amount)
    elif change == "junk":
        cable.junk_bytes = int(amount)
    else:
        cable.cut_after_bytes = cable.carried_bytes + int(amount)
