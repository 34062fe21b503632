"""Starts the app on the chip, from the bundle: one file that holds every other module.

With a file a module, each import would search the flash four times, and a Pico W would run out of
blocks. A bundle is a count (two bytes), a hash of each path, the entries' offsets and the end's
(four bytes each, big-endian), and then the .mpy files.
"""

import io
import os
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BUNDLE = "/snubbe/code.bundle"
_MOUNT = "/m"  # short, since each module interns its whole path
# These would be looked for in the bundle at every import statement, in case it replaces them.
_BUILT_IN = ("binascii", "hashlib", "io", "json", "machine", "os", "select", "struct", "time")
_FOLDER_AND_FILE = ((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0), (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))


def path_hash(path: str) -> bytes:
    checksum: int = crc32(path.encode())
    return checksum.to_bytes(4, "big")


class Bundle:
    """As much of a filesystem as an import needs. Leaving it gives the REPL its own ways back."""

    def __enter__(self) -> None:
        self._search_path = sys.path[:]
        sys.path.clear()
        for name in _BUILT_IN:
            sys.modules[name] = __import__(name)
        self._file = open(BUNDLE, "rb")
        self._hashes = self._file.read(4 * int.from_bytes(self._file.read(2), "big"))
        # The stubs have moved `mount` to `vfs`, but every release has it here too.
        self._os: Any = os
        self._os.mount(self, _MOUNT)
        sys.path.append(_MOUNT)

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self._search_path
        self._os.umount(_MOUNT)
        self._file.close()

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "Any":
        """Any exception here means "no such file", Ctrl-C's too. That one comes only at a jump,
        so this must have no branch or loop."""
        self._hashes.index(path_hash(path))
        return _FOLDER_AND_FILE[path.endswith(".mpy")]

    def open(self, path: str, _mode: str) -> "Any":
        file = self._file
        file.seek(2 + len(self._hashes) + self._hashes.index(path_hash(path)))
        start = int.from_bytes(file.read(4), "big")
        size = int.from_bytes(file.read(4), "big") - start
        file.seek(start)
        return io.BytesIO(file.read(size))


def start() -> None:
    __import__("board_config")  # a file of its own, by which the installer knows the pin-out
    sys.modules.pop("rp2", None)  # MicroPython has mounted the flash with it
    with Bundle():
        from snubbe.app.hardware import run

        run()
