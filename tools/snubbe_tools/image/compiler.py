"""Compiles Python source to .mpy with mpy-cross."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from snubbe_tools.errors import UserError

# The pinned mpy-cross writes .mpy 6.3, which MicroPython has loaded since 1.23.
MPY_VERSION = (6, 3)
OLDEST_MICROPYTHON = (1, 23)
_INTERNED_BYTES = 10


def is_interned(literal: str) -> bool:
    """mpy-cross puts a short string among the names, and makes an object of a longer one."""
    return len(literal.encode()) <= _INTERNED_BYTES


def compile_module(source: bytes, name: str, architecture: str | None = None) -> bytes:
    """`name` is what tracebacks show. Only viper code needs an `architecture`."""
    options = [f"-march={architecture}"] if architecture else []
    # Files, because mpy-cross on Windows would translate the line ends in a pipe.
    with tempfile.TemporaryDirectory() as folder:
        plain, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        plain.write_bytes(source)
        process = mpy_cross.run(
            *options, "-s", name, "-o", str(compiled), str(plain), stderr=subprocess.PIPE
        )
        complaint = process.communicate()[1].decode(errors="replace")
        if process.returncode:
            cause = " ".join(complaint.replace(str(plain), name).split())
            raise UserError(f"mpy-cross cannot compile {name}: {cause}")
        return compiled.read_bytes()
