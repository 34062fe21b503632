"""Reads the records off a flash, and replaces them all at once."""

from collections.abc import Mapping, Sequence

from snubbe.games import GAMES
from snubbe.store.books import SHELF
from snubbe.store.old_slots import SUFFIXES
from snubbe.store.records import BEFORE, FOLDER, NOW, OK, RESTORED_FOLDER, Loaded, Store
from snubbe.store.slots import BLANK
from snubbe_sim import backup_format
from snubbe_sim.backup_format import IDENTITY as IDENTITY
from snubbe_sim.backup_format import Record as Record
from snubbe_sim.memory_files import MemoryFiles
from snubbe_tools.assets.build_hash import build_hash
from snubbe_tools.backup.target import Disk
from snubbe_tools.errors import UserError

SHELF_NAME = SHELF.removeprefix(FOLDER + "/")
REPLACED_FOLDER = "/saves.old"
_UNFINISHED_FOLDER = "/saves.tmp"
_ANY_VERSION = 1_000_000


class _FolderAsSaves(MemoryFiles):
    """Lets the firmware's own store and log read the files of `folder`, and change none."""

    def __init__(self, disk: Disk, folder: str) -> None:
        self._disk, self._folder = disk, folder
        self.names = [path.removeprefix(folder + "/") for path in disk.files(folder)]

    def paths(self) -> list[str]:
        return [f"{FOLDER}/{name}" for name in self.names]

    def content(self, path: str) -> bytes | None:
        name = path.removeprefix(FOLDER + "/")
        if name not in self.names:
            return None
        return self._disk.read(f"{self._folder}/{name}") or b""


def saves_folder(disk: Disk) -> str:
    """Where the device will find its saves when it next starts."""
    return RESTORED_FOLDER if not disk.files(FOLDER) and disk.files(RESTORED_FOLDER) else FOLDER


def load_records(disk: Disk, folder: str, only: str | None = None) -> dict[str, Loaded]:
    files = _FolderAsSaves(disk, folder)
    return {
        name: Store(files).load(name, _ANY_VERSION, tidy=False)
        for name in sorted(set(filter(None, map(record_of, files.names))))
        if only in (None, name)
    }


def with_log(disk: Disk, folder: str, name: str, loaded: Loaded) -> Record:
    log = backup_format.read_log(_FolderAsSaves(disk, folder), name, loaded.data)
    return Record(loaded.version, loaded.data, log)


def read_log(disk: Disk, game: str) -> "Sequence[backup_format.LogEntry]":
    """Oldest first."""
    folder = saves_folder(disk)
    loaded = load_records(disk, folder, game).get(game)
    return with_log(disk, folder, game, loaded).log if loaded else ()


def refuse_to_take_back_a_roll(disk: Disk) -> None:
    loaded = load_records(disk, saves_folder(disk))
    for game in GAMES:
        if game.name in loaded and backup_format.is_mid_roll(loaded[game.name].data):
            raise UserError(
                f"{game.title} is in the middle of a roll, which an upgrade would take back; "
                "nothing was changed. Open it on the device, finish that action, and install again"
            )


def upgrade_notes(disk: Disk) -> list[str]:
    """What this release will do with each action that another build left open."""
    loaded, notes = load_records(disk, saves_folder(disk)), []
    for game in GAMES:
        stored = loaded[game.name].data if game.name in loaded else None
        if isinstance(stored, dict) and stored.get("build") != build_hash(game.name).decode():
            if stored.get("shown"):
                notes.append(f"{game.title}: what its open action showed stands, and it ends there")
            elif stored.get("answers"):
                notes.append(f"{game.title}: its open action starts again, with the same dice")
    return notes


def replace_records(disk: Disk, new: Mapping[str, Record], shelf: bytes | None = None) -> None:
    """Without `shelf`, the books stay as they are."""
    shelf = shelf or disk.read(f"{saves_folder(disk)}/{SHELF_NAME}")
    contents = {SHELF_NAME: shelf} if shelf and shelf != b"[]" else {}
    for name, record in new.items():
        contents |= backup_format.files_of(name, record.version, record.data, record.log)
    replace_files(disk, contents)


def replace_record(disk: Disk, name: str, record: Record) -> None:
    """The other records stay as they are, less the room that the device can make again."""
    folder = saves_folder(disk)
    sound = {one for one, loaded in load_records(disk, folder).items() if loaded.status == OK}
    names, contents = _FolderAsSaves(disk, folder).names, {}
    for file in names:
        owner = record_of(file)
        is_spare = file == f"{owner}{BEFORE}" and owner in sound and f"{owner}{NOW}" in names
        if owner != name and not is_spare:
            content = disk.read(f"{folder}/{file}") or b""
            contents[file] = content.rstrip(BLANK) if owner else content
    replace_files(disk, contents | backup_format.files_of(name, record.version, record.data, ()))


def replace_files(disk: Disk, new: Mapping[str, bytes]) -> None:
    """The folder of saves, all or nothing, wherever it stops. The device's identity stays."""
    if saves_folder(disk) == RESTORED_FOLDER:
        disk.rename(RESTORED_FOLDER, FOLDER)
    contents = dict(new)
    for name in _FolderAsSaves(disk, FOLDER).names:
        if record_of(name) == IDENTITY:
            contents[name] = disk.read(f"{FOLDER}/{name}") or b""
    disk.remove(_UNFINISHED_FOLDER)
    disk.remove(RESTORED_FOLDER)
    # An empty slot means "no record"; it is here so that the folder exists.
    _write_checked(disk, _UNFINISHED_FOLDER, contents or {f"{IDENTITY}.a": b""})
    disk.rename(_UNFINISHED_FOLDER, RESTORED_FOLDER)
    disk.remove(REPLACED_FOLDER)
    # This step is the commit: a device that starts without FOLDER takes RESTORED_FOLDER.
    if disk.files(FOLDER):
        disk.rename(FOLDER, REPLACED_FOLDER)
    disk.rename(RESTORED_FOLDER, FOLDER)


def record_of(file_name: str) -> str | None:
    """The record that a file is a slot of, in this release or an earlier one."""
    name, dot, suffix = file_name.partition(".")
    return name if dot + suffix in (NOW, BEFORE, *SUFFIXES) and "/" not in name else None


def _write_checked(disk: Disk, folder: str, contents: Mapping[str, bytes]) -> None:
    try:
        for name, content in contents.items():
            disk.write(f"{folder}/{name}", content)
            if disk.read(f"{folder}/{name}") != content:
                raise UserError(f"{folder}/{name} did not read back as it was written")
    except UserError as error:
        raise UserError(f"{error}; the device's saves are as they were") from None
