"""Shows a bundle, one file that holds a whole package, as that package's folder.

Every file costs littlefs a 4 KiB block or more, and a Pico W has too few for a file a module.
The build bundles the packages for such a board, and has `snubbe/__init__` mount them.

A bundle is the length of its index (two bytes, big-endian), the index, and the .mpy files.
The index has " PATH=OFFSET" for each file, with the offset in six digits from the index's end.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILE, _FOLDER = 0x8000, 0x4000
_OFFSET_DIGITS = 6
_ENOENT = 2


class _Bundle:
    """As much of a filesystem as an import needs. It keeps nothing in memory."""

    def __init__(self, path: str) -> None:
        self._path = path

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "Any":
        if "." in path:
            self.open(path, "rb").close()
        elif path != "/":
            self._find(f" {path}/")[0].close()
        return (_FILE if "." in path else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, _mode: str) -> "Any":
        """The importer stops at the module's end by itself."""
        file, rest = self._find(f" {path}=")
        file.seek(int(rest), 1)
        return file

    def _find(self, entry: str) -> "tuple[Any, bytes]":
        """The bundle, open at the index's end, and what follows `entry` in the index."""
        file = open(self._path, "rb")  # noqa: SIM115 - the caller closes it
        index = file.read(int.from_bytes(file.read(2), "big"))
        start = index.find(entry.encode())
        if start < 0:
            file.close()
            raise OSError(_ENOENT)
        start += len(entry)
        return file, index[start : start + _OFFSET_DIGITS]


def mount_bundles(folders: "list[str]") -> None:
    system: Any = os  # the stubs have moved `mount` to `vfs`, but every release has it here too
    for folder in folders:
        system.mount(_Bundle(folder + ".bundle"), folder)
