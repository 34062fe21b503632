"""Makes an import cost one search of the flash, where MicroPython alone makes four to six.

It looks for a folder, a .py and an .mpy, and then opens the last; each takes littlefs
milliseconds. So imports are sent through a mount of our own, which tries the .mpy first.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT = "/mpy"  # short, since each module interns its whole path
# Built in, but looked for on the flash at every import statement, in case a file replaces them.
_BUILT_IN = ("binascii", "hashlib", "io", "json", "machine", "os", "select", "struct", "time")
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_ENOENT = 2


class QuickImports:
    """A context manager, so that the REPL gets MicroPython's own ways back."""

    def __enter__(self) -> None:
        self._search_path = sys.path[:]
        sys.path.clear()
        for name in _BUILT_IN:
            sys.modules[name] = __import__(name)
        self._os: Any = sys.modules["os"]
        self._path = ""
        self._file: Any = None
        self._os.mount(self, _MOUNT)
        sys.path.append(_MOUNT)
        self._move_packages(_MOUNT + "/")

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self._search_path
        self._move_packages("/")
        self._os.umount(_MOUNT)

    def _move_packages(self, root: str) -> None:
        packages: dict[str, Any] = sys.modules
        for name, package in packages.items():
            if hasattr(package, "__path__"):
                package.__path__ = root + name.replace(".", "/")

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "Any":
        if "." not in path:
            try:
                self._file = open(path + ".mpy", "rb")  # noqa: SIM115 - the importer closes it
                self._path = path + ".mpy"
            except OSError:
                self._file = None
        if self._file is None:
            return self._os.stat(path)
        if path != self._path:
            raise OSError(_ENOENT)
        return _FILE

    def open(self, path: str, mode: str) -> "Any":
        file, self._file = self._file, None
        return file or open(path, mode)
