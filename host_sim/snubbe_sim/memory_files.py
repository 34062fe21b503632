"""Files with no flash under them, in the shape of MicroPython's filesystem."""

from io import BytesIO

from snubbe.store.records import FOLDER
from snubbe_sim.backup_format import Record, files_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

_ENOENT = 2
_A_FOLDER, _A_FILE = 0x4000, 0x8000


def paths_of(records: "Mapping[str, Record]") -> dict[str, bytes]:
    """The files of those records, by their whole paths."""
    return {
        FOLDER + "/" + file: content
        for name, record in records.items()
        for file, content in files_of(name, record.version, record.data, record.log).items()
    }


class MemoryFiles:
    """A subclass keeps them elsewhere by replacing the first four methods."""

    def __init__(self, contents: "Mapping[str, bytes]") -> None:
        self._contents = dict(contents)

    def paths(self) -> list[str]:
        return list(self._contents)

    def content(self, path: str) -> "bytes | None":
        return self._contents.get(path)

    def change(self, contents: "Mapping[str, bytes | None]") -> None:
        """All of it or nothing. None removes a file."""
        for path, content in contents.items():
            if content is None:
                self._contents.pop(path, None)
            else:
                self._contents[path] = content

    def append(self, path: str, data: bytes) -> None:
        self._contents[path] = self._contents.get(path, b"") + data

    def ilistdir(self, folder: str) -> list[tuple[str]]:
        return [
            (path[len(folder) + 1 :],) for path in self.paths() if path.startswith(folder + "/")
        ]

    def _existing(self, path: str) -> bytes:
        content = self.content(path)
        if content is None:
            raise OSError(_ENOENT)
        return content

    def open(self, path: str, mode: str) -> "Any":
        if mode[0] == "r":
            return BytesIO(self._existing(path))
        return _Writing(self, path, mode[0] == "a")

    def stat(self, path: str) -> tuple[int, ...]:
        """A path is only a name here, so every folder is there."""
        if "." not in path:
            return (_A_FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        return (_A_FILE, 0, 0, 0, 0, 0, len(self._existing(path)), 0, 0, 0)

    mkdir = stat

    def statvfs(self, _folder: str) -> tuple[int, ...]:
        """There is far more room than saves can take."""
        return (4096, 4096, 1 << 16, 1 << 16)

    def remove(self, path: str) -> None:
        self._existing(path)
        self.change({path: None})

    def rename(self, old: str, new: str) -> None:
        self.change({old: None, new: self._existing(old)})


class _Writing:
    """Commits at close, as littlefs does."""

    def __init__(self, files: MemoryFiles, path: str, is_appending: bool) -> None:
        self._files, self._path, self._is_appending = files, path, is_appending
        self._content = b""

    def __enter__(self) -> "_Writing":
        return self

    def write(self, data: bytes) -> None:
        self._content += data

    def close(self) -> None:
        if self._is_appending:
            self._files.append(self._path, self._content)
        else:
            self._files.change({self._path: self._content})

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            self.close()
