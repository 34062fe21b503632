"""A game's log: one line of JSON an action, in files of a hundred.

An entry names the entry that it `follows`, and the game's save names the last one that stands;
whatever that chain passes over was undone. Where thinning has broken the chain, an undone entry
follows itself.
"""

from snubbe.store.json_text import json_bytes, json_value
from snubbe.store.records import FOLDER, remove, write_in_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from snubbe.store.files import File, Files
    from snubbe.store.records import Chore

    Entry = list[Any]

NUMBER, FOLLOWS, TOPIC, TITLE, DICE, CHANGES = 0, 1, 2, 3, 4, 5
ENTRIES_A_FILE = 100
CUT = "…"  # the title of what stands in place of a topic's first entries

_KEPT, _KEPT_WHEN_SHORT = 500, 100  # of each topic, at least
_TOPICS_WHEN_SHORT = 8
_SPARE_BYTES = 96_000  # for the largest save to be rewritten


def log_path(name: str, number: int) -> str:
    return f"{FOLDER}/{name}.log{number // ENTRIES_A_FILE}"


def log_line(entry: "Entry") -> bytes:
    return json_bytes(entry) + b"\n"


def appending(files: "Files", name: str, entries: "list[Entry]") -> "Chore":
    """In slices. littlefs commits at close, so a power cut leaves whole lines. Raises OSError."""
    while entries:
        first = entries[0]
        count = ENTRIES_A_FILE - first[NUMBER] % ENTRIES_A_FILE
        if count == ENTRIES_A_FILE:
            yield from _thinning(files, name, first)
        path = log_path(name, first[NUMBER])
        yield from write_in_slices(files, path, "ab", ([log_line(one)] for one in entries[:count]))
        entries = entries[count:]


def _thinning(files: "Files", name: str, newest: "Entry") -> "Chore":
    """Only a topic's own later entries push out its first, so campaigns leave each other's alone.

    Where the flash is filling up, the one in play keeps fewer, and those long left go.
    """
    block_bytes, _, _, free_blocks = files.statvfs("/")[:4]
    is_short = block_bytes * free_blocks < _SPARE_BYTES
    reader = Reader(files, name, newest[NUMBER] - 1, newest[FOLLOWS], [])
    room = {newest[TOPIC]: _KEPT_WHEN_SHORT if is_short else _KEPT}
    is_cut: set[str] = set()
    for first in reader.file_starts():
        full = {topic for topic in room if room[topic] <= 0}
        lines, has_changed = [], False
        for entry, undone in reader.entries_in(first):
            yield
            topic = entry[TOPIC]
            if topic not in room and is_short and len(room) >= _TOPICS_WHEN_SHORT:
                full.add(topic)
            room[topic] = room.get(topic, _KEPT) - 1
            if topic in full:
                has_changed = has_changed or entry[TITLE] != CUT or topic in is_cut
                if topic in is_cut:
                    continue
                is_cut.add(topic)
                entry, undone = [entry[NUMBER], entry[NUMBER] - 1, topic, CUT, "", []], False
            # The entries that told this one's fate may be among those that go.
            if undone and is_cut and entry[FOLLOWS] != entry[NUMBER]:
                entry[FOLLOWS], has_changed = entry[NUMBER], True
            lines.append([log_line(entry)])
        if not lines:
            remove(files, log_path(name, first))
        elif has_changed:
            thinned = f"{FOLDER}/{name}.thinned"
            yield from write_in_slices(files, thinned, "wb", reversed(lines))
            files.rename(thinned, log_path(name, first))


class Reader:
    """Reads from the newest entry to the oldest. `unwritten` are those still in the save."""

    def __init__(
        self, files: "Files", name: str, last: int, standing: int, unwritten: "list[Entry]"
    ) -> None:
        self._files, self._name = files, name
        self._next, self._standing = last, standing
        self._unwritten = list(unwritten)

    def read(self, most: int, topic: "str | None" = None) -> "list[tuple[Entry, bool]]":
        """The next entries of `topic`, or of any, each with whether it was undone."""
        found: list[tuple[Entry, bool]] = []
        while self._unwritten and len(found) < most:
            entry = self._unwritten.pop()
            found += [(entry, self._passes(entry))] * (topic in (None, entry[TOPIC]))
        for first in self.file_starts() if len(found) < most else ():
            found += self.entries_in(first, most - len(found), topic)
            if len(found) >= most:
                break
        return found

    def file_starts(self) -> list[int]:
        """The first number of each file that is still to be read."""
        prefix, starts = self._name + ".log", []
        try:
            for listed in self._files.ilistdir(FOLDER):
                digits = listed[0][len(prefix) :]
                if listed[0].startswith(prefix) and digits.isdigit():
                    starts.append(int(digits) * ENTRIES_A_FILE)
        except OSError:
            pass  # nothing was ever saved
        return sorted([start for start in starts if start <= self._next], reverse=True)

    def entries_in(
        self, first: int, most: int = ENTRIES_A_FILE, topic: "str | None" = None
    ) -> "Iterator[tuple[Entry, bool]]":
        try:
            with self._files.open(log_path(self._name, first), "rb") as file:
                lines = _by_number(file)
        except OSError:
            return  # a file that cannot be read costs only itself
        for number in sorted(lines, reverse=True):
            entry = _entry_in(lines.pop(number)) if most and number <= self._next else None
            if entry:
                undone = self._passes(entry)
                if topic in (None, entry[TOPIC]):
                    most -= 1
                    yield entry, undone

    def _passes(self, entry: "Entry") -> bool:
        """Goes past an entry, and says whether it was undone."""
        self._next = entry[NUMBER] - 1
        undone: bool = entry[NUMBER] > self._standing or entry[FOLLOWS] == entry[NUMBER]
        if not undone:
            self._standing = entry[FOLLOWS]
        return undone


def _by_number(file: "File") -> dict[int, bytes]:
    """A power cut can leave a line twice: the last counts."""
    lines: dict[int, bytes] = {}
    rest = b""
    while True:
        more = file.read(1024)
        if not more:
            return lines
        whole = (rest + more).split(b"\n")
        rest = whole.pop()
        for line in whole:
            number = line[1 : line.find(b",")]
            if number.isdigit():
                lines[int(number)] = line


def _entry_in(line: bytes) -> "Entry | None":
    """None if it is damaged."""
    try:
        line.decode()  # MicroPython would parse what is not UTF-8
        entry: Entry = json_value(line)
    except ValueError:
        return None
    return entry if [type(field) for field in entry] == [int, int, str, str, str, list] else None
