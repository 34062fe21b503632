"""Writes the container that `snubbe.ui.packs.Pack` reads."""

import struct
from collections.abc import Mapping
from itertools import accumulate

from snubbe.ui.packs import BUCKETS, name_hash

_LARGEST_BYTES = 0xFFFF
_LISTING = struct.Struct(">IHH")


def write_pack(entries: Mapping[str, bytes]) -> bytes:
    buckets_start = 2 * BUCKETS + 2
    start = buckets_start + _LISTING.size * len(entries)
    size = start + sum(map(len, entries.values()))
    if size > _LARGEST_BYTES:
        raise ValueError(f"a pack holds {_LARGEST_BYTES} bytes, and this one needs {size}")
    buckets, contents = [b""] * BUCKETS, b""
    for name, content in sorted(entries.items()):
        number = name_hash(name)
        listing = _LISTING.pack(number, start + len(contents), len(content))
        bucket = buckets[number % BUCKETS]
        if (bucket + listing).find(listing[:4]) != len(bucket):
            raise ValueError(f"{name!r} has the same hash as another entry: reword it a little")
        buckets[number % BUCKETS] += listing
        contents += content
    offsets = accumulate(map(len, buckets), initial=buckets_start)
    return b"".join([*(offset.to_bytes(2, "big") for offset in offsets), *buckets, contents])
