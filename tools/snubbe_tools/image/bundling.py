"""Joins the compiled modules into one file. `snubbe/start.py` reads it, and gives the format."""

from collections.abc import Mapping
from itertools import accumulate
from pathlib import PurePosixPath

from snubbe.start import path_hash


def bundle(modules: Mapping[str, bytes]) -> bytes:
    """`modules` are by the paths at which an import looks for them."""
    folders = {str(folder): b"" for path in modules for folder in PurePosixPath(path).parents[:-1]}
    entries = dict(sorted({**folders, **modules}.items()))
    hashes = b"".join(path_hash("/" + path) for path in entries)
    for index, path in enumerate(entries):
        # An import asks for the folder and the source too, and must not find them.
        misses = {path.removesuffix(".mpy"), path.replace(".mpy", ".py")} - {path}
        if hashes.find(path_hash("/" + path)) != 4 * index or any(
            path_hash("/" + miss) in hashes for miss in misses
        ):
            raise ValueError(f"{path} has the same hash as another module: rename it")
    start = 2 + len(hashes) + 4 * (len(entries) + 1)
    offsets = accumulate(map(len, entries.values()), initial=start)
    index_bytes = hashes + b"".join(offset.to_bytes(4, "big") for offset in offsets)
    return len(entries).to_bytes(2, "big") + index_bytes + b"".join(entries.values())
