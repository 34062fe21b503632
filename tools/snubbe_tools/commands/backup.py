"""`snubbe backup FILE`: every record but the identity, as one readable file."""

import argparse
import os
import sys
from pathlib import Path

from snubbe.store import records
from snubbe_tools.backup import saves
from snubbe_tools.backup.document import format_backup, parse_backup
from snubbe_tools.backup.target import add_target_options, open_target
from snubbe_tools.commands.common import report
from snubbe_tools.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to write")
    add_target_options(parser)
    parser.add_argument(
        "--replaced", action="store_true", help="copy the saves that the last restore replaced"
    )


def run(options: argparse.Namespace) -> int:
    if options.file.match("device[12].flash"):
        raise UserError(f"{options.file} is the simulator's own file: give the backup another name")
    with open_target(options) as disk:
        folder = saves.REPLACED_FOLDER if options.replaced else saves.saves_folder(disk)
        loaded = saves.load_records(disk, folder)
    loaded.pop(saves.IDENTITY, None)
    found, warnings = _usable(loaded)
    if not found and options.replaced:
        raise UserError("no restore has replaced any saves on this device")
    if not found and _has_content(options.file):
        raise UserError(f"the device has no saves, so {options.file} is left as it is")
    content = format_backup(found).encode(errors="replace")
    try:
        parse_backup(content)
    except UserError as error:
        warnings.append(f"restore will refuse this backup as it is: {error}")
    _write(options.file, content)
    for warning in warnings:
        print("snubbe: warning:", warning, file=sys.stderr)
    report(
        options,
        f"Backed up {', '.join(found) or 'a device with no saves'} to {options.file}",
        {"file": str(options.file), "records": list(found), "warnings": warnings},
    )
    return 0


def _usable(loaded: dict[str, records.Loaded]) -> tuple[dict[str, saves.Record], list[str]]:
    found = {}
    warnings = []
    for name, record in loaded.items():
        if record.status == records.NEWER:
            raise UserError(f"{name} was saved by a newer firmware: upgrade the snubbe command")
        if record.status == records.LOST:
            warnings.append(f"{name} is damaged, and is left out")
        elif record.status == records.RECOVERED:
            warnings.append(f"{name} is damaged, so this is its last good save")
        if record.status in (records.OK, records.RECOVERED):
            found[name] = saves.Record(record.version, record.data)
    return found, warnings


def _has_content(path: Path) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _write(path: Path, content: bytes) -> None:
    """An earlier backup of that name is replaced only by a complete one."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a terminal
            return
        real = Path(os.path.realpath(path))
        unfinished = real.with_name(f".snubbe-{os.getpid()}.tmp")
        try:
            with unfinished.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(real)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
