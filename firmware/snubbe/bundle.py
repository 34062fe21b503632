"""All that the packed install adds on a board: it loads code from one file, and unloads it by age.

With a file a module, each import would search the flash four times and keep its path for ever.
Text and art lie in a second bundle, since every open file takes a kilobyte.

A bundle is a count, a hash of each name, the entries' offsets and the end's, and the entries. An
entry is the length of its heading, the heading, and an .mpy file or a pack. A module's heading is
its life and the modules to load first, with spaces between. A number is four bytes, big-endian.
"""

import builtins
import gc
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, BinaryIO

BUNDLE = "/snubbe/code.bundle"
PACKS = "/snubbe/packs.bundle"
ASSETS = "/snubbe/assets/"  # those that are no packs
# A module's life: when it may be unloaded. image/packing/lives.py decides it.
ANY_TIME, AFTER_ACTION, NEVER, RESIDENT = "t", "a", "n", "r"

_CHUNK_BYTES = 256
_MOUNT = "/bundle"
_NEXT = "next"  # every module is imported under this name
_FILES = {"/next.mpy": (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)}
# These would be looked for in the mount at every import statement, in case it replaces them.
_BUILT_IN = ("binascii", "hashlib", "io", "json", "machine", "os", "select", "struct", "time")

_RESERVE_BYTES = 44_000  # with this much free, nothing is unloaded
_LEAST_FREE_BYTES = 20_000  # above this, code that was used in the last few ticks stays
_SPARE_BYTES = 4000  # held in one piece for an action or a module, and as much again for a save
_COLLECT_EVERY_BYTES = 56_000
_ALL_BYTES = 1 << 29
_TICKS_KEPT = 3
_TICK_BYTES = 8000  # the pages' clock ticks at each press and action, and after this much code
_MODULE, _HEADING, _USED_AT = 0, 1, 3


def module_hash(name: str) -> bytes:
    checksum: int = crc32(name.encode())
    return checksum.to_bytes(4, "big")


def flat_name(name: str) -> str:
    """`snubbe.games.wars.night` is `wars__night`. A library's name stays as it is."""
    if not name.startswith("snubbe."):
        return name
    return name[13 if name.startswith("snubbe.games.") else 7 :].replace(".", "__")


def _number(file: "BinaryIO | _Packs") -> int:
    return int.from_bytes(file.read(4), "big")


def _seek(file: "BinaryIO | _Packs", name: str) -> "tuple[list[str], int]":
    """Goes to an entry's content, and gives its heading and its size."""
    file.seek(0)
    size, wanted = 4 * _number(file), module_hash(name)
    for passed in range(0, size, _CHUNK_BYTES):  # the hashes stay out of the heap
        at = file.read(min(_CHUNK_BYTES, size - passed)).find(wanted)
        if at >= 0:
            break
    else:
        raise ImportError("no module named " + name)
    file.seek(4 + size + passed + at)
    start, end = _number(file), _number(file)
    file.seek(start)
    return file.read(_number(file)).decode().split(), end - file.tell()


class _Packs:
    """One open file for all the packs, since each would take a kilobyte. It is never closed."""

    def __init__(self) -> None:
        file = open(PACKS, "rb")  # noqa: SIM115
        self.read, self.seek, self.tell = file.read, file.seek, file.tell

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
        self._file: BinaryIO = open(BUNDLE, "rb")
        self._packs: _Packs | None = None
        self._last_file: BinaryIO | None = None
        modules["os"].mount(self, _MOUNT)
        sys.path.append(_MOUNT)
        gc.threshold(_COLLECT_EVERY_BYTES)
        self.pages = builtins.__pages__ = Pages(self)  # type: ignore[attr-defined]
        return self

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self._search_path
        self._modules["os"].umount(_MOUNT)
        self._file.close()

    def load(self, name: str) -> "ModuleType":
        """For good. What the module imports is loaded before it: the stack is small."""
        modules = self._modules
        if name not in modules:
            for needed in self.seek(name)[0][1:] + [name]:
                if needed not in modules:
                    self.seek(needed)
                    # By now the name is interned, and str() gives that one in place of our copy.
                    modules[str(needed)] = __import__(_NEXT)
                    modules.pop(_NEXT, None)
        return modules[name]

    def open_asset(self, name: str) -> "BinaryIO | _Packs":
        """A pack's file stands at the pack's start."""
        if name == "font" or name.endswith(".build"):
            file: BinaryIO = open(ASSETS + name, "rb")  # noqa: SIM115
            return file
        self._packs = self._packs or _Packs()
        _seek(self._packs, name)
        return self._packs

    def seek(self, name: str) -> "tuple[list[str], int]":
        """Makes `name` the module that importing "next" gives."""
        self._modules.pop(_NEXT, None)  # one that is being loaded may load another
        return _seek(self._file, name)

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """Any exception here means "no such file", Ctrl-C's too. That one comes only at a jump,
        so this must have no branch or loop."""
        return _FILES[path]

    def open(self, _path: str, _mode: str) -> "BinaryIO":
        """The import closes it. It is held until the next, which then finds a kilobyte's gap."""
        self._last_file = None
        self._last_file = open(BUNDLE, "rb")  # noqa: SIM115
        self._last_file.seek(self._file.tell())
        return self._last_file


class Pages:
    """Packed code reaches another module as `__pages__.NAME`, at each place where it is used.

    A module that was used in this tick is a plain attribute, so only its first use costs a call.
    One that is unloaded while it runs lives on until it returns.
    """

    def __init__(self, bundle: Bundle) -> None:
        self.loaded: dict[str, list[Any]] = {}  # the module, its heading, its size, its last use
        self._bundle = bundle
        self._attributes: list[str] = []
        self._spare: bytearray | None = None
        self._for_saves: bytearray | None = None
        self._is_short = self._was_short = False  # for this press; in this game
        self._now = self._action_began_at = self._bytes_to_tick = 0

    def __getattr__(self, name: str) -> object:
        module = sys.modules.get(name)
        if module is None:
            loaded = self.loaded
            if name not in loaded and self._bytes_to_tick <= 0:
                self.tick()
            heading = loaded[name][_HEADING] if name in loaded else self._bundle.seek(name)[0]
            if heading[0] == RESIDENT:
                return self._bundle.load(name)
            # In this one call, and not by recursion, since any game code may be the caller.
            for needed in heading[1:] + [name]:
                may_retry = True
                while needed not in loaded:
                    try:
                        own_heading, size = self._bundle.seek(needed)
                        loaded[str(needed)] = [__import__(_NEXT), own_heading, size, 0]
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
            self._was_short = False
            self._unload_all()

    def tick(self) -> None:
        """Unloads the oldest code if the heap is short: the shorter, the younger it may be."""
        free = self.free_bytes()
        if self._is_short:
            self._unload(self._now, _ALL_BYTES)
        elif free < _LEAST_FREE_BYTES:
            self._unload(self._now, _LEAST_FREE_BYTES - free)
        elif free < _RESERVE_BYTES:
            self._unload(self._now - _TICKS_KEPT, _RESERVE_BYTES - free)
        self._age()
        self._bytes_to_tick = _TICK_BYTES

    def tidy(self) -> None:
        """After a press. Were garbage let fill the heap, what is kept would lie all over it."""
        if sys.modules.pop("rp2", None):  # it is there from the start, and of use only then
            __import__("__main__").__dict__.pop("rp2", None)
        self._is_short = False
        self.tick()
        if not (self._for_saves and (self._spare or self._was_short)):
            self._hold_spares()
        gc.collect()
        gc.threshold(min(_COLLECT_EVERY_BYTES, gc.mem_free() // 3))

    def _hold_spares(self) -> None:
        """The last gaps that are large enough: once they are let go, small things fit sooner."""
        gc.threshold(-1)
        self._spare = self._for_saves = None
        blocks = []
        try:
            while True:
                blocks.append(bytearray(_SPARE_BYTES))
        except MemoryError:
            self._for_saves = blocks.pop() if blocks else None
            self._spare = blocks.pop() if blocks and not self._was_short else None
        blocks.clear()  # a stale pointer on the stack would keep them all

    def free_bytes(self) -> int:
        """Garbage counts as used until little else is left, since a collection takes 30 ms."""
        free = gc.mem_free()
        if free < _LEAST_FREE_BYTES:
            gc.collect()
            free = gc.mem_free()
        return free

    def make_room(self, for_a_save: bool = False) -> None:
        """Code goes on being unloaded until the next picture, or it would fill the room again."""
        self._spare, self._is_short, self._was_short = None, True, True
        if for_a_save:
            self._for_saves = None
        self._unload_all()

    def _unload_all(self) -> None:
        self._age()
        self._unload(self._now, _ALL_BYTES)

    def _age(self) -> None:
        self._now += 1
        while self._attributes:
            name = self._attributes.pop()
            setattr(self, name, None)  # or MicroPython's emptied slot would keep it alive
            delattr(self, name)

    def _unload(self, unused_since: int, wanted_bytes: int) -> None:
        """All of one age go together, since a module is never older than one that needs it."""
        ages = []
        for name, (_, heading, size, used_at) in self.loaded.items():
            is_past = heading[0] == ANY_TIME or used_at < self._action_began_at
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
