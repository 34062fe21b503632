"""Between saves and the entries of a backup. It also runs on MicroPython, in the page."""

import json
from binascii import hexlify
from hashlib import sha256

from snubbe.app import settings
from snubbe.app.device import PLACE_VERSION
from snubbe.games import GAMES, game_named
from snubbe.runner.journal import Journal
from snubbe.store import log, old_slots, slots
from snubbe.store.records import NOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, TypedDict

    from snubbe.runner.journal import Stored
    from snubbe.store.files import Files

    class LogEntry(TypedDict):
        number: int
        follows: int
        topic: str
        title: str
        dice: str
        changes: list[str]
        undone: bool


FORMAT = "snubbe-backup"
FORMAT_VERSION = 3
IDENTITY = "identity"  # the record that a backup leaves out
SECOND_DEVICE = "second_device"  # the key beside "records", in a backup of a page that has two
LARGEST_RECORD_BYTES = 36_000  # a little more than any release lets a game grow to
RECORD_VERSIONS = {"settings": settings.VERSION, "place": PLACE_VERSION}
RECORD_VERSIONS.update({game.name: game.version for game in GAMES})

_LOG_FIELDS = ("number", "follows", "topic", "title", "dice", "changes")  # as in a line of the log


class Record:
    def __init__(self, version: int, data: "Any", log: "Sequence[LogEntry]" = ()) -> None:
        self.version, self.data, self.log = version, data, log

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.__dict__ == other.__dict__


def read_log(files: "Files", name: str, stored: "Stored") -> "list[LogEntry]":
    """Oldest first. `stored` is the game's save, which says where the log ends."""
    if not _is_game(name, stored):
        return []
    journal, entries = Journal(stored), []
    reader = log.Reader(files, name, journal.logged, journal.standing, journal.unlogged)
    for line, undone in reversed(reader.read(journal.logged)):
        entry: Any = dict(zip(_LOG_FIELDS, line))
        entry["undone"] = undone
        entries.append(entry)
    return entries


def files_of(name: str, version: int, data: object, entries: "Iterable[Any]") -> dict[str, bytes]:
    """A record's slot and log, by their names in the folder of saves. The device adds the room."""
    slot = b"".join([part for entry in slots.entries_of(version, data) for part in entry])
    files = {name + NOW: slot, name + old_slots.SUFFIXES[0]: old_slots.sign_file()}
    for entry in entries:
        file = log.log_path(name, entry["number"]).split("/")[-1]
        files[file] = files.get(file, b"") + log.log_line([entry[key] for key in _LOG_FIELDS])
    return files


def document_of(entries: "dict[str, Any]", books: "Sequence[object]" = ()) -> "dict[str, object]":
    """Its version is that of the release whose saves it holds, which its journals show."""
    keys = {key for entry in entries.values() for key in entry.get("journal", ())}
    version = FORMAT_VERSION if "rolls" in keys else 2 if "build" in keys else 1
    if books:
        return {"format": FORMAT, "version": FORMAT_VERSION, "records": entries, "books": books}
    return {"format": FORMAT, "version": version, "records": entries}


def to_entry(name: str, version: int, stored: "Any", entries: "Sequence[LogEntry]") -> "Any":
    if not _is_game(name, stored):
        return {"version": version, "data": stored}
    journal = dict(stored)
    record = journal.pop("record")
    entry = {"version": version, "data": record, "journal": journal}
    if entries:
        entry["log"], journal["unlogged"] = list(entries), []
    journal["check"] = _fingerprint(record, journal)
    return entry


def from_entry(name: str, entry: "dict[str, Any]") -> "tuple[object, bool]":
    """What to store, and whether it is a game that was edited, and so has lost its journal."""
    if not game_named(name):
        return entry["data"], False
    stored, entries = dict(entry.get("journal", {})), entry.get("log")
    is_edited = stored.pop("check", None) != _fingerprint(entry["data"], stored)
    if is_edited:
        stored = {}
        if entries:
            standing = [0] + [it["number"] for it in entries if not it["undone"]]
            stored = {"build": "", "logged": entries[-1]["number"], "standing": standing[-1]}
    stored["record"] = entry["data"]
    return stored, is_edited


def _is_game(name: str, stored: object) -> bool:
    return bool(game_named(name)) and isinstance(stored, dict) and "record" in stored


def _fingerprint(record: object, journal: object) -> str:
    """A journal can only be replayed on the very record that it was made for."""
    digest: bytes = sha256(_canonical([record, journal]).encode()).digest()
    return hexlify(digest[:8]).decode()


def _canonical(value: object) -> str:
    """JSON with sorted keys and ASCII escapes, for which MicroPython has no options."""
    if isinstance(value, dict):
        pairs = [_canonical(key) + ":" + _canonical(value[key]) for key in sorted(value)]
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ",".join([_canonical(item) for item in value]) + "]"
    text = json.dumps(value)
    if len(text) == len(text.encode()):
        return text
    return "".join([it if it < "\x80" else "\\u%04x" % ord(it) for it in text])


def is_mid_roll(stored: object) -> bool:
    """Release 1 kept an open action's dice but not what they showed, so it cannot end there."""
    if not isinstance(stored, dict) or "build" in stored:
        return False
    return bool(stored.get("answers")) and any(stored.get("seeds", ())[:1])
