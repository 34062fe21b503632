"""Backups and imports in the page. JavaScript reads a file's syntax, and checks by schemas."""

import json
import struct
from binascii import hexlify, unhexlify

from snubbe.games import GAMES
from snubbe.rules.dice import SeededDice
from snubbe.store import books, records
from snubbe_sim import backup_checks, backup_format
from snubbe_sim.backup_checks import BadBackup, Newer, NoBackup
from snubbe_sim.backup_format import IDENTITY, SECOND_DEVICE
from snubbe_sim.backup_trial import trial
from snubbe_sim.browser.files import Files
from snubbe_sim.exchange import kinds
from snubbe_sim.exchange.books import reading
from snubbe_sim.exchange.books.shelving import BookImport, Shelving, backed_up, restored
from snubbe_sim.exchange.fields import Refusal
from snubbe_sim.exchange.job import Job
from snubbe_sim.exchange.open_game import OpenGame
from snubbe_sim.memory_files import paths_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Any, BinaryIO

_ANY_VERSION = 1_000_000
_REPLACED = "/replaced.json"  # the backup of what the last restore replaced
_CAUSES = (
    (NoBackup, "not a backup"),
    (Newer, "newer"),
    (BadBackup, "field"),
    (Refusal, "not imported"),
    (OSError, "storage"),
)


def _syntax(name: str, start: str) -> tuple[str, int]:
    syntax = reading.syntax_of(name, start)
    return syntax, reading.MOST_KB[syntax]


class _Libraries:
    """Those of web/src/worker/libraries.ts."""

    def __init__(self, library: "Callable[[str], str]") -> None:
        self._library = library

    def _ask(self, *question: str) -> "Any":
        return json.loads(self._library(json.dumps(question)))

    def markdown(self, text: str) -> "Any":
        return self._ask("markdown", text)

    def html(self, text: str) -> "Any":
        return self._ask("html", text)

    def csv(self, text: str, delimiter: str) -> "Any":
        return self._ask("csv", text, delimiter)

    def deflate(self, data: bytes) -> bytes:
        """It has no setting for the window, so only a chunk within one is packed."""
        if len(data) > 1 << books.WINDOW_BITS:
            return b"\x01" + struct.pack("<HH", len(data), len(data) ^ 0xFFFF) + data
        return unhexlify(self._ask("deflate", hexlify(data).decode()))


class Clerk:
    """`wrong_field(JSON of [schema, version, path, value])` names what is wrong, or gives ""."""

    def __init__(
        self,
        files: Files,
        open_asset: "Callable[[str], BinaryIO]",
        wrong_field: "Callable[[str], str]",
        library: "Callable[[str], str]",
    ) -> None:
        self._libraries = _Libraries(library)
        self._files, self._open_asset, self._wrong_field = files, open_asset, wrong_field

    def do(self, errand: str, parts: "list[object]") -> "Iterator[object]":
        """Gives None while it works, and then {"answer": …} or {"refusal": …}."""
        try:
            if errand == "check":
                answer = yield from self._check(*parts)
            else:
                errands: dict[str, Callable[..., object]] = {
                    "back up": self._back_up,
                    "replaced": self._replaced,
                    "restore": self._restore,
                    "syntax": _syntax,
                    "hold": self._hold,
                    "held": self._held,
                    "rolling": self._rolling,
                    "import": self._import,
                }
                answer = errands[errand](*parts)
            yield {"answer": answer}
        except (BadBackup, Refusal, OSError) as error:
            cause = next(cause for kind, cause in _CAUSES if isinstance(error, kind))
            is_explained = cause not in ("not a backup", "storage")
            yield {"refusal": {"cause": cause, "detail": str(error) if is_explained else ""}}

    def _load(self, name: str) -> records.Loaded:
        return records.Store(self._files).load(name, _ANY_VERSION, False)

    def _check_schema(
        self, name: str, value: object, path: "Sequence[str]", version: "int | None"
    ) -> None:
        wrong = self._wrong_field(json.dumps([name, version, path, value]))
        if wrong:
            raise BadBackup(wrong)

    def _back_up(self) -> "dict[str, object]":
        entries = {}
        for name in backup_format.RECORD_VERSIONS:
            loaded = self._load(name)
            if loaded.data is not None:
                log = backup_format.read_log(self._files, name, loaded.data)
                entries[name] = backup_format.to_entry(name, loaded.version, loaded.data, log)
        return backup_format.document_of(entries, backed_up(self._files)[0])

    def _hold(self, files: dict[str, str]) -> None:
        self._files.change({path: unhexlify(content) for path, content in files.items()})

    def _held(self) -> dict[str, str]:
        return {it: hexlify(self._files.content(it) or b"").decode() for it in self._files.paths()}

    def _rolling(self) -> list[str]:
        return [it.title for it in GAMES if backup_format.is_mid_roll(self._load(it.name).data)]

    def _replaced(self) -> object:
        return json.loads(self._files.content(_REPLACED) or b"null")

    def _check(self, document: object) -> "Generator[None, None, object]":
        """Both devices' parts. Returns the names of the games that were edited, and are unknown."""
        backups = [backup_checks.checked(document, self._check_schema)]
        if backups[0].has_second_device:
            backups.append(backup_checks.checked(document, self._check_schema, SECOND_DEVICE))
        for backup in backups:
            self._books_of(backup)
            for game in backup.edited_games:
                for traceback in trial(self._open_asset, game, backup.records[game]):
                    backup.refuse_crash(game, traceback)
                    yield None
        return {"edited": backups[0].edited_games, "leftOut": backups[0].left_out}

    def _restore(self, document: object, key: str, replaced: object) -> None:
        """Replaces the saves with those under `key` of a document that has been checked."""
        backup = backup_checks.checked(document, self._check_schema, key)
        new = backup.records
        if "settings" in new:
            # Another device's panel setting could make a board's screen unreadable.
            new["settings"].data["panel"] = (self._load("settings").data or {}).get("panel")
        kept = records.FOLDER + "/" + IDENTITY + "."
        contents: dict[str, bytes | None] = {
            path: None
            for path in self._files.paths()
            if path.startswith(records.FOLDER) and not path.startswith(kept)
        }
        contents.update(paths_of(new))
        if backup.books is None:
            contents.pop(books.SHELF, None)
        else:
            contents.update(self._shelved(self._books_of(backup)))
        if replaced:
            contents[_REPLACED] = json.dumps(replaced).encode()
        self._files.change(contents)

    def _letters(self) -> str:
        with self._open_asset("letters") as file:
            return file.read().decode()

    def _books_of(self, backup: backup_checks.Backup) -> Shelving:
        try:
            return restored(backup.books or [], self._letters(), self._libraries.deflate)
        except Refusal as refusal:
            raise BadBackup(str(refusal))

    def _shelved(self, shelving: Shelving) -> "dict[str, bytes | None]":
        paths = [path for path in self._files.paths() if path.startswith(books.BOOKS_FOLDER)]
        contents: dict[str, bytes | None] = {one: None for one in paths if one not in shelving.kept}
        contents.update(shelving.new)
        contents[books.SHELF] = shelving.shelf
        return contents

    def _import(
        self, sources: "list[reading.Source]", seed: str, replace: bool, stores: bool
    ) -> object:
        """What the files would do, or with `stores` have done. Several make one book."""
        if len(sources) == 1 and not reading.is_book(sources[0][1]):
            return self._import_to_game(sources[0][1], seed, replace, stores)
        draft = reading.read_book(sources, self._letters(), self._libraries)
        job = BookImport(draft, self._files, self._libraries.deflate, replace)
        if stores:
            self._files.change(self._shelved(job.shelving))
        report = {"game": draft.name, "notes": job.notes, "removed": job.removed}
        for verb, labels in (("added", job.added), ("changed", job.changed)):
            report[verb] = [f"{label} ({job.summaries[label]})" for label in labels]
        return report

    def _import_to_game(self, values: "Any", seed: str, replace: bool, stores: bool) -> object:
        """The same `seed` makes up the same again."""
        game, dice = kinds.KINDS[kinds.kind_of(values)].GAME, SeededDice(seed.encode())
        opened = OpenGame(game, self._load, self._open_asset, dice)
        with self._open_asset(f"schemas/{game.name}.{game.version}") as file:
            schema = json.loads(file.read())
        job = Job(opened.ui, dice, schema, self._letters(), opened.device, replace)
        kinds.put(values, opened.record, job)
        self._check_schema(game.name, opened.record, [game.name], game.version)
        report: dict[str, Any] = {"game": opened.ui.tr(game.title), "notes": job.notes}
        report.update({"added": job.added, "changed": job.changed(), "removed": job.removed})
        if opened.has_changed:
            record, notes = opened.finish("snubbe import")
            report["notes"] += notes
            if stores:
                store = records.Store(self._files)
                try:
                    store.save(game.name, record.version, record.data)
                except records.SaveError:
                    raise OSError
        return report
