"""Named JSON records on the flash. A save adds what has changed to the record's slot.

When a slot is nearly full, the record is written whole to a new one, a slice at a time, and the
old one stays as the save before it. docs/saves.md says why a power cut harms none of this.
"""

from snubbe.store import slots
from snubbe.store.in_place import BLANK_PAGE, RawFlash, rounded_up
from snubbe.store.json_text import json_bytes
from snubbe.store.patches import make_patch
from snubbe.store.slots import HEAD_BYTES, WHOLE, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator
    from typing import Any

    from snubbe.store.files import Files

    Chore = Generator[None, None, None]  # slow work, in slices with one erase at most

OK = "ok"
MISSING = "missing"
RECOVERED = "recovered"  # there was damage, and the last sound save is used
LOST = "lost"  # damaged, with no sound save left
NEWER = "newer"  # written by a newer firmware, and left untouched
FULL = "full"
FAILED = "failed"

FOLDER = "/saves"
RESTORED_FOLDER = "/saves.new"
NOW, BEFORE, NEXT = ".now", ".before", ".next"

_SLICE_BYTES = 2048  # so that a slice has one erase at most
_LOW_ROOM_BYTES = 2000  # for the presses that come while the record is rewritten
# Reading a change takes about as long as reading that much of the record.
_QUICK_CHANGES, _BYTES_A_CHANGE = 8, 900
_ENOENT = 2
_ENOSPC = 28


class SaveError(Exception):
    """Nothing was saved. `reason` is FULL, NEWER or FAILED."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Loaded:
    def __init__(self, status: str, version: int = 0, data: "Any" = None) -> None:
        self.status = status
        self.version = version
        self.data = data


def write_in_slices(
    files: "Files", path: str, mode: str, pieces: "Iterable[list[bytes]]"
) -> "Chore":
    """No `with`: were a simulated device switched off between two slices, that would close it."""
    file = files.open(path, mode)
    try:
        for piece in pieces:
            yield
            for part in piece:
                file.write(part)
            yield
    except (OSError, MemoryError):
        file.close()
        raise
    file.close()


def remove(files: "Files", path: str, new_path: str = "") -> bool:
    """Or moves it to `new_path`. False if there is no such file."""
    try:
        if new_path:
            files.rename(path, new_path)
        else:
            files.remove(path)
    except OSError as error:
        if error.args[0] != _ENOENT:
            raise
        return False
    return True


def _program(flash: RawFlash, slot: Slot, at: int, limit: int, entry: bytes) -> bool:
    wanted = len(entry) + HEAD_BYTES  # the next entry's head must be blank too
    if at + wanted > limit:
        return False
    slot.blocks = slot.blocks or flash.blocks_of(slot.path, limit)
    is_blank = flash.is_blank(slot.blocks, at, wanted)
    return is_blank and flash.program(slot.blocks, at, memoryview(entry))


def _save_error(error: Exception) -> SaveError:
    return SaveError(FULL if error.args[:1] == (_ENOSPC,) else FAILED)


class Store:
    """What is loaded or saved must not be changed afterwards: the next save is compared with it.

    Without `flash`, slots have no blank end, and changes are appended through `files`.
    """

    def __init__(self, files: "Files", flash: RawFlash | None = None) -> None:
        self.files, self.flash = files, flash
        self._slots: dict[str, Slot] = {}
        self._has_folder = False
        try:
            self._make_folder()
        except OSError:
            pass  # the first save tries again, and reports it

    def load(self, name: str, version: int, tidy: bool = True) -> Loaded:
        """The newest sound save. `version` is the highest that the caller understands.

        Without `tidy` damage stays where it is, so load again before saving over it.
        """
        self.forget(name)
        found = self._read_slots(FOLDER + "/" + name, version)
        newer = [slot for slot in found if slot.is_newer]
        if newer:
            self._slots[name] = newer[0]
            return Loaded(NEWER, newer[0].version)
        whole = [slot for slot in found if slot.is_whole]
        damaged = [slot for slot in found if slot.is_damaged]
        slot = self._slots[name] = whole[0] if whole else Slot("")
        if not self.flash and slot.limit:
            slot.limit = slot.built + slots.room_for_changes(slot.built) * (slot.limit == slot.end)
        if tidy and damaged:
            self._put_damage_aside(name, damaged)
        statuses = (RECOVERED, LOST) if damaged else (OK, MISSING)
        return Loaded(statuses[not whole], slot.version, slot.data)

    def forget(self, name: str) -> None:
        """Frees the copy of a record that is no longer in use."""
        self._slots.pop(name, None)

    def save(self, name: str, version: int, data: object) -> None:
        """When this returns, the record survives a power cut."""
        if not self.append(name, version, data):
            for _ in self.rewriting(name, version, data):
                pass

    def append(self, name: str, version: int, data: object) -> bool:
        """Saves with no erase. False, with nothing saved, if the record has to be written whole."""
        if name not in self._slots:
            self.load(name, version)
        slot = self._slots[name]
        if slot.is_newer:
            raise SaveError(NEWER)
        try:
            return slot.is_whole and slot.version == version and self._append(slot, data)
        except (OSError, MemoryError):
            return False

    def _append(self, slot: Slot, data: object) -> bool:
        if data == slot.data:
            return True
        try:
            entry = b"".join(slots.entry([json_bytes(make_patch(data, slot.data))], not self.flash))
        except MemoryError:
            return False
        at, flash = slot.end, self.flash
        limit, slot.limit = slot.limit, 0  # whatever goes wrong here, the slot takes no more
        if flash:
            is_written = _program(flash, slot, at, limit, entry)
            if not (is_written and flash.program(slot.blocks, at, WHOLE)):
                return False
        elif at + len(entry) + HEAD_BYTES > limit:
            return False
        else:
            with self.files.open(slot.path, "ab") as file:
                file.write(entry)
        slot.data, slot.end, slot.limit = data, at + len(entry), limit
        slot.changes += 1
        return True

    def extend(self, name: str, version: int, data: object) -> bool:
        """Where `append` has failed: saves in pieces, and a rewriting can then wait."""
        slot = self._slots[name]
        is_usable = slot.is_whole and not slot.is_damaged and slot.path.endswith(NOW)
        return is_usable and slot.version == version and self._extend(slot, data)

    def _extend(self, slot: Slot, data: object) -> bool:
        """In the blank end as far as that goes, and the rest through littlefs, in a few erases."""
        end, limit, flash = slot.end, slot.limit, self.flash
        if not flash or end > slot.built + 2 * slots.room_for_changes(slot.built):
            return False
        slot.limit = 0
        try:
            texts = slots.changing(make_patch(data, slot.data), data)
            for parts in texts:
                entry = b"".join(slots.entry(parts, end > slot.end))
                if not _program(flash, slot, end, limit, entry):
                    slot.blocks = []  # littlefs moves those that it writes
                    with self.files.open(slot.path, "r+b") as file:
                        end = file.seek(end) + file.write(entry)
                        for rest in texts:
                            end += sum(map(file.write, slots.entry(rest)))
                        for _ in range(_LOW_ROOM_BYTES // len(BLANK_PAGE)):
                            file.write(BLANK_PAGE)
                        limit = file.seek(0, 2)
                    slot.blocks = flash.blocks_of(slot.path, limit)
                    break
                end += len(entry)
            # The entries count together, once the first one's first byte is set.
            if end == slot.end or not flash.program(slot.blocks, slot.end, WHOLE):
                return False
        except (OSError, MemoryError):
            return False
        slot.data, slot.end, slot.limit = data, end, limit
        return True

    def get_ready(self, name: str) -> None:
        """Finds the record's slot in the flash, which its first save would otherwise wait for."""
        slot = self._slots.get(name)
        if self.flash and slot and slot.limit > slot.end + HEAD_BYTES and not slot.blocks:
            try:
                slot.blocks = self.flash.blocks_of(slot.path, slot.limit)
            except (OSError, MemoryError):
                pass  # the save tries again

    def to_rewrite(self, pressing: bool) -> "str | None":
        """A record whose slot is nearly full or, unless `pressing`, has grown slow to read."""
        due = None  # the first by name, since the runtimes order a dictionary differently
        for name, slot in self._slots.items():
            if slot.is_whole and not slot.is_damaged and (due is None or name < due):
                low = min(_LOW_ROOM_BYTES, max(0, slot.limit - slot.built) // 4)
                if slot.limit - slot.end <= (low if pressing else 2 * low) or (
                    not pressing and slot.changes > _QUICK_CHANGES + slot.built // _BYTES_A_CHANGE
                ):
                    due = name
        return due

    def rewriting(self, name: str, version: int = 0, data: object = None) -> "Chore":
        """Writes a new slot, of `data` or else of what is saved. Appending may go on meanwhile."""
        old, stem, files = self._slots[name], FOLDER + "/" + name, self.files
        is_copy, new = not version, Slot(stem + NEXT, version or old.version)
        try:
            if not self._has_folder:
                self._make_folder()
            if old.path != stem + NOW:
                self._warn_off_old_releases(stem, old)
            if old.path != stem + BEFORE:
                remove(files, stem + BEFORE)
            new.data = old.data if is_copy else data
            try:
                yield from write_in_slices(files, new.path, "wb", self._contents(new, True))
            except OSError:
                remove(files, new.path)
                if is_copy and not old.is_damaged:  # it was only for the sake of the room
                    raise
                yield from write_in_slices(files, new.path, "wb", self._contents(new, False))
            yield
            if old.path == stem + NOW and remove(files, old.path, stem + BEFORE):
                old.path = stem + BEFORE
                yield
            if is_copy and not (self._append(new, old.data) or self._extend(new, old.data)):
                raise MemoryError
            files.rename(new.path, stem + NOW)
        except (OSError, MemoryError) as error:
            raise _save_error(error)
        new.path, new.is_whole = stem + NOW, True
        if self._slots.get(name) is old:
            self._slots[name] = new
            if is_copy:
                yield
                self.get_ready(name)
        if old.path and old.path != stem + BEFORE:
            yield
            try:
                remove(files, old.path)  # of an old release
            except OSError:
                pass  # it is never read again

    def _contents(self, slot: Slot, with_room: bool) -> "Iterator[list[bytes]]":
        slot.end = 0
        for entry in slots.entries_of(slot.version, slot.data):
            slot.end += sum(map(len, entry))
            yield entry
        slot.built = slot.limit = slot.end
        if with_room:
            slot.limit += slots.room_for_changes(slot.built)
        if with_room and self.flash:
            slot.limit = rounded_up(slot.limit)
            for at in range(slot.end, slot.limit, _SLICE_BYTES):
                whole, rest = divmod(min(_SLICE_BYTES, slot.limit - at), len(BLANK_PAGE))
                yield [BLANK_PAGE] * whole + [BLANK_PAGE[:rest]]

    def _warn_off_old_releases(self, stem: str, kept: Slot) -> None:
        """They then say that the save is newer, and do not play on beside it."""
        from snubbe.store.old_slots import SUFFIXES, sign_file

        with self.files.open(stem + SUFFIXES[kept.path == stem + SUFFIXES[0]], "wb") as file:
            file.write(sign_file())

    def set_aside(self, name: str) -> None:
        """Keeps the record's files under names that end in .aside, so that it loads as MISSING."""
        from snubbe.store.old_slots import read_old_slots

        self.forget(name)
        stem = FOLDER + "/" + name
        old = [slot.path for slot in read_old_slots(self.files, stem, 1 << 29)]
        try:
            # The newest goes last, or a power cut in between would bring back an older one.
            for path in list(reversed(old)) + [stem + BEFORE, stem + NOW]:
                remove(self.files, path, path + ".aside")
        except OSError as error:
            raise _save_error(error)

    def _put_damage_aside(self, name: str, damaged: list[Slot]) -> None:
        try:
            for slot in damaged:
                if slot.is_whole:  # it is given up only once its sound part is saved anew
                    for _ in self.rewriting(name):
                        pass
                remove(self.files, slot.path, slot.path + ".damaged")
        except (OSError, SaveError):
            pass  # it stays where it is, and is reported again

    def _make_folder(self) -> None:
        try:
            self.files.stat(FOLDER)
        except OSError:
            # A restore moves the old folder away only once the new one is complete.
            if not remove(self.files, RESTORED_FOLDER, FOLDER):
                self.files.mkdir(FOLDER)
        self._has_folder = True

    def _read_slots(self, stem: str, version: int) -> list[Slot]:
        """From the newest, as far as one that can be used."""
        found = []
        for path in (stem + NOW, stem + BEFORE):
            try:
                with self.files.open(path, "rb") as file:
                    slot = slots.read_slot(file, path, version)
            except OSError as error:
                if error.args[0] == _ENOENT:
                    continue
                slot = Slot(path)
                slot.is_damaged = True
            found.append(slot)
            if slot.is_whole or slot.is_newer:
                return found
        from snubbe.store.old_slots import read_old_slots

        return found + read_old_slots(self.files, stem, version)
