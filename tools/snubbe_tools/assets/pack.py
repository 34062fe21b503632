"""Writes the container that `snubbe.ui.packs.Pack` reads."""

from collections.abc import Mapping
from itertools import accumulate

from snubbe.ui.packs import name_hash

_LARGEST_BYTES = 0xFFFF


def _hash_bytes(name: str) -> bytes:
    return name_hash(name).to_bytes(4, "big")


def write_pack(entries: Mapping[str, bytes]) -> bytes:
    names = sorted(entries)
    hashes = b"".join(map(_hash_bytes, names))
    for index, name in enumerate(names):
        if hashes.find(_hash_bytes(name)) != 4 * index:
            raise ValueError(f"{name!r} has the same hash as another entry: reword it a little")
    start = 2 + len(hashes) + 2 * (len(names) + 1)
    offsets = list(accumulate((len(entries[name]) for name in names), initial=start))
    if offsets[-1] > _LARGEST_BYTES:
        raise ValueError(f"a pack holds {_LARGEST_BYTES} bytes, and this one needs {offsets[-1]}")
    index_bytes = b"".join(offset.to_bytes(2, "big") for offset in offsets)
    contents = b"".join(entries[name] for name in names)
    return len(names).to_bytes(2, "big") + hashes + index_bytes + contents
