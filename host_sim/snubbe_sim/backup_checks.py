"""What a backup must pass before it is restored, by the command and by the page alike."""

import json

from snubbe.games import game_named
from snubbe.runner.room import size_of
from snubbe_sim import backup_format
from snubbe_sim.backup_format import (
    FORMAT,
    FORMAT_VERSION,
    IDENTITY,
    LARGEST_RECORD_BYTES,
    RECORD_VERSIONS,
    SECOND_DEVICE,
    Record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    # Given a schema's name, a value, its path and the schema's version, it raises if they differ.
    CheckSchema = Callable[[str, object, Sequence[str], int | None], None]

_FIRST_WITH_BOOKS = 3
_SLIP_SHARE = 0.8  # of their letters, which a misspelt name shares with the right one


class BadBackup(Exception):
    """Its text names the field."""


class NoBackup(BadBackup):
    pass


class Newer(BadBackup):
    pass


class Backup:
    """One device's part of the file, which is under `key`."""

    def __init__(self, key: str, has_second_device: bool) -> None:
        self.key, self.has_second_device = key, has_second_device
        self.records: dict[str, Record] = {}
        self.edited_games: list[str] = []  # these lose their journals, and are to be given a trial
        self.left_out: list[str] = []  # games that this build lacks
        # None in a file from before books, which leaves them.
        self.books: list[dict[str, Any]] | None = None

    def refuse_crash(self, game: str, traceback: "str | None") -> None:
        if traceback:
            error = traceback.strip().split("\n")[-1]
            where = f"{self.key}.{game}.data has fields that do not fit together"
            raise BadBackup(f"{where}: in a trial it crashed the game with {error}")


def checked(document: "Any", check_schema: "CheckSchema", key: str = "records") -> Backup:
    _check_is_readable(document, key)
    check_schema("backup", document, (), None)
    backup = Backup(key, SECOND_DEVICE in document)
    if document["version"] >= _FIRST_WITH_BOOKS:
        backup.books = document.get("books" if key == "records" else key + "_books", [])
    for name, entry in document[key].items():
        if name not in RECORD_VERSIONS:
            _check_is_no_slip(name, [key, name])
            backup.left_out.append(name)
            continue
        data, log = entry["data"], entry.get("log", [])
        check_schema(name, data, (key, name, "data"), entry["version"])
        if name == "place" and data["game"] is not None and not game_named(data["game"]):
            _check_is_no_slip(data["game"], [key, name, "data", "game"])
            data["game"] = None
        _check_is_in_order(log, [key, name, "log"])
        if size_of(data) > LARGEST_RECORD_BYTES:
            raise BadBackup(
                f"{key}.{name} is over the {LARGEST_RECORD_BYTES} bytes that a save holds"
            )
        stored, is_edited = backup_format.from_entry(name, entry)
        backup.edited_games += [name] if is_edited else []
        backup.records[name] = Record(entry["version"], stored, log)
    return backup


def field_name(path: "Iterable[str | int]") -> str:
    """`records.wars.data.heroes[0].name`"""
    name = "".join([f"[{step}]" if isinstance(step, int) else "." + _plain(step) for step in path])
    return (name[1:] if name.startswith(".") else name) or "the file"


def _plain(key: str) -> str:
    is_printable = all(" " <= letter <= "~" or "¡" <= letter <= "ӿ" for letter in key)
    return key if is_printable and 0 < len(key) <= 40 else json.dumps(key[:40])


def _check_is_in_order(log: "Sequence[backup_format.LogEntry]", path: "list[str | int]") -> None:
    for at in range(1, len(log)):
        earlier = log[at - 1]["number"]
        if log[at]["number"] <= earlier:
            where = field_name(path + [at, "number"])
            raise BadBackup(f"{where} must be above {earlier}, the number before it")


def _check_is_readable(document: object, key: str) -> None:
    """Runs before the schema, which would only find strange fields in a file from the future."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NoBackup(f'not a Snubbe backup: its format field is not "{FORMAT}"')
    _check_version(document, FORMAT_VERSION, "version")
    entries = document.get(key)
    for name, known in RECORD_VERSIONS.items():
        if isinstance(entries, dict) and isinstance(entries.get(name), dict):
            _check_version(entries[name], known, f"{key}.{name}.version")


def _check_is_no_slip(name: str, path: list[str]) -> None:
    """Any other name is that of a game which another build has."""
    if name == IDENTITY:
        raise BadBackup(f"{field_name(path)} is not known: a device keeps its own")
    for known in RECORD_VERSIONS:
        shared = sum([min(name.lower().count(one), known.count(one)) for one in set(known)])
        if 2 * shared >= _SLIP_SHARE * (len(name) + len(known)):
            raise BadBackup(f"{field_name(path)} is not known: did you mean {known}?")


def _check_version(holder: "dict[str, object]", known: int, where: str) -> None:
    version = holder.get("version")
    if isinstance(version, int) and version > known:
        raise Newer(f"{where} is {version}, from a newer Snubbe")
