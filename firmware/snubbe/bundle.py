"""All that the packed install adds on a board: it loads code from one file, and unloads it by age.

With a file a module, each import would search the flash four times and keep its path for ever.
Text and art lie in a second bundle, since every open file takes a kilobyte.

A bundle is a count, a hash of each name, the entries' offsets and the end's, and the entries. An
entry is the length of its heading, the heading, and an .mpy file or a pack. A module's heading is
its life and the modules to load first, with spaces between. A number is four bytes, big-endian.
"""

import builtins
import gc
import io
import struct
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

BUNDLE = "/snubbe/code.bundle"
PACKS = "/snubbe/packs.bundle"
ASSETS = "/snubbe/assets/"  # those that are no packs
# A module's life: when it may be unloaded. image/packing/lives.py decides it.
ANY_TIME, WHEN_SHORT, AFTER_ACTION, NEVER, RESIDENT = "t", "s", "a", "n", "r"

_CHUNK_BYTES = 255  # the most that an import reads at a time
_MOUNT = "/bundle"
_NEXT = "next"  # every module is imported under this name
_FILES = {"/next.mpy": (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)}
# These would be looked for in the mount at every import statement, in case it replaces them.
_BUILT_IN = ("binascii", "hashlib", "io", "json", "machine", "os", "select", "struct", "time")

_RESERVE_BYTES = 44_000  # with this much free, nothing is unloaded
_LEAST_FREE_BYTES = 20_000  # above this, code that was used in the last few ticks stays
_LAST_BYTES = 12_000  # below this all code goes, since much of it is running and frees nothing
_SPARE_BLOCKS, _SPARE_BYTES = 4, 2000  # held back for when the rest of the heap is all crumbs
_FREE_AT_START_BYTES = 125_000  # about, once all that stays is loaded
_ALL_BYTES = 1 << 29
_TICKS_KEPT = 3
_TICK_BYTES = 8000  # the pages' clock ticks at each action, and after this much code
_ENTRY, _MODULE, _USED_AT = 0, 1, 2  # of a page


def module_hash(name: str) -> bytes:
    checksum: int = crc32(name.encode())
    return checksum.to_bytes(4, "big")


def flat_name(name: str) -> str:
    """`snubbe.games.wars.night` is `wars__night`. A library's name stays as it is."""
    if not name.startswith("snubbe."):
        return name
    return name[13 if name.startswith("snubbe.games.") else 7 :].replace(".", "__")


class _Entries(io.IOBase):
    """A bundle's file. It is opened once, since that takes time and a kilobyte in one piece."""

    def __init__(self, path: str) -> None:
        file = self.file = open(path, "rb")  # noqa: SIM115
        self.read, self.readinto, self.seek = file.read, file.readinto, file.seek
        self.tell = file.tell
        (count,) = struct.unpack(">I", file.read(4))
        self._hashes, self._offsets = file.read(4 * count), file.read(4 * count + 4)

    def find(self, name: str) -> "tuple[list[str], int, int]":
        """Goes to an entry's content, and gives its heading, its size and its start."""
        at = self._hashes.find(module_hash(name))
        if at < 0:
            raise ImportError("no module named " + name)
        start, end = struct.unpack_from(">II", self._offsets, at)
        self.file.seek(start)
        (size,) = struct.unpack(">I", self.file.read(4))
        start += 4 + size
        return self.file.read(size).decode().split(), end - start, start

    def ioctl(self, _request: int, _argument: int) -> int:
        """An import asks how much to read at a time, and at its end to close the file."""
        return _CHUNK_BYTES

    def close(self) -> None:
        pass


class Bundle:
    """A filesystem with one file in it. Leaving it gives the REPL MicroPython's own ways back."""

    def __enter__(self) -> "Bundle":
        self._search_path = sys.path[:]
        sys.path.clear()
        modules = self._modules = sys.modules
        for name in _BUILT_IN:
            modules[name] = __import__(name)
        self.code = _Entries(BUNDLE)
        self._packs: _Entries | None = None
        modules["os"].mount(self, _MOUNT)
        sys.path.append(_MOUNT)
        gc.threshold(_FREE_AT_START_BYTES - _RESERVE_BYTES)
        self.pages = builtins.__pages__ = Pages(self)  # type: ignore[attr-defined]
        return self

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self._search_path
        self._modules["os"].umount(_MOUNT)
        self.code.file.close()

    def load(self, name: str) -> "ModuleType":
        """For good. What the module imports is loaded before it: the stack is small."""
        modules = self._modules
        if name not in modules:
            for needed in self.code.find(name)[0][1:] + [name]:
                if needed not in modules:
                    _, _, start = self.code.find(needed)
                    self.aim(start)
                    # By now the name is interned, and str() gives that one in place of our copy.
                    modules[str(needed)] = __import__(_NEXT)
                    modules.pop(_NEXT, None)
        return modules[name]

    def open_asset(self, name: str) -> "Any":
        """A pack's file stands at the pack's start."""
        if name == "font" or name.endswith(".build"):
            return open(ASSETS + name, "rb")
        self._packs = self._packs or _Entries(PACKS)
        self._packs.find(name)
        return self._packs

    def aim(self, start: int) -> None:
        """Makes the module at `start` the one that importing "next" gives."""
        self._modules.pop(_NEXT, None)  # one that is being loaded may load another
        self.code.file.seek(start)

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """Any exception here means "no such file", Ctrl-C's too. That one comes only at a jump,
        so this must have no branch or loop."""
        return _FILES[path]

    def open(self, _path: str, _mode: str) -> _Entries:
        return self.code


def _last_gaps() -> "list[bytearray]":
    """The highest that are large enough: once they are let go, small things fit elsewhere first."""
    gc.threshold(-1)
    blocks = []
    try:
        while True:
            blocks.append(bytearray(_SPARE_BYTES))
    except MemoryError:
        del blocks[:-_SPARE_BLOCKS]
    return blocks


class Pages:
    """Packed code reaches another module as `__pages__.NAME`, at each place where it is used.

    A module that was used in this tick is a plain attribute, so only its first use costs a call.
    One that is unloaded while it runs lives on until it returns.
    """

    def __init__(self, bundle: Bundle) -> None:
        self.loaded: dict[str, list[Any]] = {}
        self._bundle = bundle
        self._attributes: list[str] = []
        self._spare: list[bytearray] | None = None
        self._is_short = False  # for this press
        self._free = _FREE_AT_START_BYTES  # as it was after the last press
        self._now = self._action_began_at = self._bytes_to_tick = 0

    def __getattr__(self, name: str) -> object:
        module = sys.modules.get(name)
        if module is None:
            loaded, bundle = self.loaded, self._bundle
            if name not in loaded:
                if self._bytes_to_tick <= 0:
                    self.tick()
                # Code and names stay long, so they must not come to lie above much garbage.
                gc.threshold(max(self._free // 2, self._free - _RESERVE_BYTES))
            asked = loaded[name][_ENTRY] if name in loaded else bundle.code.find(name)
            heading, _, _ = asked
            if heading[0] == RESIDENT:
                return bundle.load(name)
            # In this one call, and not by recursion, since any game code may be the caller.
            for needed in heading[1:] + [name]:
                may_retry = True
                while needed not in loaded:
                    try:
                        entry = asked if needed is name else bundle.code.find(needed)
                        _, size, start = entry
                        bundle.aim(start)
                        loaded[str(needed)] = [entry, __import__(_NEXT), 0]
                        self._bytes_to_tick -= size
                    except MemoryError:
                        if not may_retry:
                            raise
                        may_retry = False
                        self.make_room()
                loaded[needed][_USED_AT] = self._now
            sys.modules.pop(_NEXT, None)
            module = loaded[name][_MODULE]
            self._attributes.append(name)
        setattr(self, name, module)
        return module

    def named(self, name: str) -> object:
        """`__import__`, for a name that is put together as the program runs."""
        if name.startswith("snubbe."):
            return getattr(self, flat_name(name))
        return __import__(name, None, None, [""])

    def at_rest(self, game: "str | None") -> None:
        """No action is running. A game's game.py is in use until the game is left."""
        self._age()
        self._action_began_at, self._bytes_to_tick = self._now, 0
        if game:
            getattr(self, game + "__game")
        else:
            self._unload_all()

    def tick(self) -> None:
        """Unloads the oldest code if the heap is short: the shorter, the younger it may be."""
        free = self.free_bytes()
        if self._is_short or free < _LAST_BYTES:
            self._unload(self._now, _ALL_BYTES, ANY_TIME + WHEN_SHORT)
        elif free < _LEAST_FREE_BYTES:
            self._unload(self._now, _LEAST_FREE_BYTES - free, ANY_TIME + WHEN_SHORT)
        elif free < _RESERVE_BYTES:
            self._unload(self._now - _TICKS_KEPT, _RESERVE_BYTES - free, ANY_TIME)
        self._age()
        self._bytes_to_tick = _TICK_BYTES if free >= _LEAST_FREE_BYTES else free // 6

    def tidy(self, is_in_call: bool) -> None:
        """When nobody is waiting. A call on the cable cannot ask for room and begin again."""
        if sys.modules.pop("rp2", None):  # it is there from the start, and of use only then
            __import__("__main__").__dict__.pop("rp2", None)
        self._is_short = False
        if self._bytes_to_tick < _TICK_BYTES:  # or moving a cursor would age the code
            self.tick()
        if is_in_call:
            self._spare = None
        elif self._spare is None:
            self._spare = _last_gaps()
        gc.collect()
        self._free = gc.mem_free()
        if self._free < _LEAST_FREE_BYTES:
            self._free, self._bytes_to_tick = _LEAST_FREE_BYTES, 0
        gc.threshold(self._free // 2 if is_in_call else self._free)

    def free_bytes(self) -> int:
        """Garbage counts as used until little else is left, since a collection takes 30 ms."""
        free = gc.mem_free()
        if free < _LEAST_FREE_BYTES:
            gc.collect()
            free = gc.mem_free()
        return free

    def make_room(self) -> None:
        """Code goes on being unloaded until the next picture, or it would fill the room again."""
        self._spare, self._is_short = None, True
        self._unload_all()

    def _unload_all(self) -> None:
        self._age()
        self._unload(self._now, _ALL_BYTES, ANY_TIME + WHEN_SHORT)

    def _age(self) -> None:
        self._now += 1
        while self._attributes:
            name = self._attributes.pop()
            setattr(self, name, None)  # or MicroPython's emptied slot would keep it alive
            delattr(self, name)

    def _unload(self, unused_since: int, wanted_bytes: int, lives: str) -> None:
        """All of one age go together, since a module is never older than one that needs it.

        `lives` are those that may go within their action.
        """
        ages = []
        for name, ((heading, size, _), _, used_at) in self.loaded.items():
            is_past = heading[0] in lives or used_at < self._action_began_at
            if is_past and heading[0] != NEVER and used_at < unused_since:
                ages.append((used_at, size, name))
        ages.sort()
        last_used_at = -1
        for used_at, size, name in ages:
            if wanted_bytes <= 0 and used_at > last_used_at:
                break
            del self.loaded[name]
            wanted_bytes -= size
            last_used_at = used_at
