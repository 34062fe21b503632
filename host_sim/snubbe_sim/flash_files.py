"""littlefs-python in the shape of MicroPython's `vfs.VfsLfs2`."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, Self, TypeVar

from littlefs import lfs

from snubbe_sim.flash_chip import BLOCK_BYTES

Result = TypeVar("Result")

FILE = 0x8000
FOLDER = 0x4000

# littlefs's own open flags: read 1, write 2, create 0x100, exclusive 0x200, truncate 0x400,
# append 0x800.
_OPEN_FLAGS = {"r": 0x001, "w": 0x502, "x": 0x302, "a": 0x902}
_READ_AND_WRITE = 0x003
_EBADF = 9


class Mounted(Protocol):
    def call(self, function: Callable[..., Result], *arguments: object) -> Result: ...


class Files:
    def __init__(self, volume: Mounted) -> None:
        self._volume = volume
        # littlefs points at every open file, so one that is never closed must not be freed.
        self._open_handles: set[lfs.LFSFile] = set()

    def open(self, path: str, mode: str) -> "File":
        flags = _OPEN_FLAGS[mode[0]] | (_READ_AND_WRITE if "+" in mode else 0)
        handle = self._volume.call(lfs.file_open, path, lfs.LFSFileFlag(flags))
        self._open_handles.add(handle)
        return File(self, handle, mode)

    def stat(self, path: str) -> tuple[int, ...]:
        kind, size = _kind_and_size(self._volume.call(lfs.stat, path))
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def ilistdir(self, path: str = "/") -> Iterator[tuple[str, int, int, int]]:
        handle = self._volume.call(lfs.dir_open, path or "/")
        entries = []
        try:
            while entry := self._volume.call(lfs.dir_read, handle):
                if entry.name not in (".", ".."):
                    kind, size = _kind_and_size(entry)
                    entries.append((entry.name, kind, 0, size))
        finally:
            self._volume.call(lfs.dir_close, handle)
        return iter(entries)

    def mkdir(self, path: str) -> None:
        self._volume.call(lfs.mkdir, path)

    def remove(self, path: str) -> None:
        self._volume.call(lfs.remove, path)

    rmdir = remove

    def rename(self, old: str, new: str) -> None:
        self._volume.call(lfs.rename, old, new)

    def statvfs(self, _path: str) -> tuple[int, ...]:
        blocks = self._volume.call(lfs.fs_stat).block_count
        free = blocks - self._volume.call(lfs.fs_size)
        return (BLOCK_BYTES, BLOCK_BYTES, blocks, free, free, 0, 0, 0, 0, 255)


def _kind_and_size(entry: lfs.LFSStat) -> tuple[int, int]:
    return (FOLDER, 0) if entry.type == lfs.LFSStat.TYPE_DIR else (FILE, entry.size)


class File:
    """Unbuffered, so that the flash sees each write when the chip's would."""

    def __init__(self, files: Files, handle: lfs.LFSFile, mode: str) -> None:
        self._files = files
        self._handle = handle
        self._is_text = "b" not in mode
        self._can_read = mode[0] == "r" or "+" in mode
        self._can_write = mode[0] != "r" or "+" in mode

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[bytes | str]:
        while line := self.readline():
            yield line

    def read(self, size: int = -1) -> Any:
        return self._decoded(self._read(size))

    def readinto(self, buffer: bytearray | memoryview) -> int:
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def readline(self) -> bytes | str:
        start = self.tell()
        line, newline, _ = self._read(-1).partition(b"\n")
        self.seek(start + len(line + newline))
        return self._decoded(line + newline)

    def write(self, data: str | bytes | bytearray | memoryview) -> int:
        if not self._can_write:
            raise OSError(_EBADF)
        return self._call(lfs.file_write, data.encode() if isinstance(data, str) else bytes(data))

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._call(lfs.file_seek, offset, whence)

    def tell(self) -> int:
        return self._call(lfs.file_tell)

    def flush(self) -> None:
        self._call(lfs.file_sync)

    def close(self) -> None:
        if self._handle in self._files._open_handles:
            try:
                self._call(lfs.file_close)
            finally:
                self._files._open_handles.discard(self._handle)

    def _read(self, size: int) -> bytes:
        if not self._can_read:
            raise OSError(_EBADF)
        left = max(0, self._call(lfs.file_size) - self.tell())
        wanted = left if size < 0 else min(size, left)
        return self._files._volume.call(lfs.file_read, self._handle, wanted)

    def _decoded(self, data: bytes) -> bytes | str:
        return data.decode() if self._is_text else data

    def _call(self, function: Callable[..., int], *arguments: object) -> int:
        if self._handle not in self._files._open_handles:
            raise ValueError("the file is closed")
        return self._files._volume.call(function, self._handle, *arguments)
