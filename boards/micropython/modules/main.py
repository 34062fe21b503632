# Starts snubbe. MicroPython runs a frozen main.py in place of any on the filesystem.
import sys

PASSING = ("snubbe.games.", "snubbe.rules.")
KEPT = ("snubbe.rules.chance", "snubbe.rules.dice")  # the core uses these


def at_rest(game: str | None) -> None:
    """Frozen code stays in flash, but its tables and classes take heap: a game's go with it."""
    if game is None:
        sys.modules.pop("rp2", None)  # of use only at the start
        for name in [name for name in sys.modules for start in PASSING if name.startswith(start)]:
            package, _, last = name.rpartition(".")
            if name not in KEPT:
                del sys.modules[name]
                if package + "." in PASSING:
                    delattr(sys.modules[package], last)


search_path = sys.path[:]
del sys.path[1:]  # or every `import os` would search the filesystem for an os.py
try:
    from io import BytesIO

    import vfs
    from snubbe_image import ASSETS

    from snubbe.app.hardware import run

    # BytesIO reads frozen bytes where they lie.
    run(lambda name: BytesIO(ASSETS[name]), at_rest, is_mounted=bool(vfs.mount()))
finally:
    sys.path[:] = search_path
