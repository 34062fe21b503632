"""The two commands, run as a user runs them."""

import json
from pathlib import Path

from snubbe_sim.data_folder import DataFolder
from snubbe_tools.cli import main
from tests.playing import Table

SAMPLE = Path(__file__).parent / "samples" / "version-1.json"


def sample():
    return json.loads(SAMPLE.read_text("utf-8"))


def snubbe(*arguments):
    return main([str(argument) for argument in arguments])


def backup_of(folder, *options):
    """The text of a fresh backup."""
    file = folder.parent / "fresh backup.json"
    file.unlink(missing_ok=True)
    assert snubbe("backup", file, "--data", folder, *options) == 0
    return file.read_text("utf-8")


def restore(document, folder):
    """`document` is JSON data, or the bytes of the file. Returns the exit status."""
    file = folder.parent / "edited.json"
    file.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
    return snubbe("restore", file, "--data", folder)


def switch_on(folder):
    """A simulated device with a copy of the folder's flash."""
    with DataFolder(folder) as data:
        return Table(flashes=[data.flash().copy()], seed=7)
