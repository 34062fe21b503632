"""The one check of room: a record may grow only as far as the smallest heap can hold two of it."""

from snubbe.store.json_text import json_bytes

MOST_RECORD_BYTES = 26_000  # as JSON


def size_of(value: object) -> int:
    """As JSON, near enough. A list is taken an item at a time, which needs no large gap."""
    if isinstance(value, dict):
        return 2 + sum([len(str(key)) + 4 + size_of(value[key]) for key in value])
    if not isinstance(value, list):
        return len(json_bytes(value))
    size = 2
    for item in value:
        try:
            size += len(json_bytes(item)) + 1
        except MemoryError:
            size += size_of(item) + 1
    return size


def added_to(old: object, new: object) -> int:
    """About how many bytes of new things `new` has in its lists. A changed number adds none."""
    if isinstance(new, dict):
        was = old if isinstance(old, dict) else {}
        return sum([added_to(was.get(key), new[key]) for key in new if new[key] != was.get(key)])
    if not isinstance(new, list):
        return 0
    had = old if isinstance(old, list) else []
    if len(new) > len(had):
        return (len(new) - len(had)) * max(size_of(new[0]), size_of(new[-1]))
    is_shifted = len(new) > 2 and (new[1:] == had[:-1] or new[:-1] == had[1:])  # as a history is
    if len(new) < len(had) or is_shifted:
        return 0
    return sum([added_to(one, two) for one, two in zip(had, new) if one != two])


class Room:
    """Measuring a large record takes time, so only the first addition and the last few do."""

    def __init__(self) -> None:
        self._spare = 0

    def takes(self, added_bytes: int, record: object) -> bool:
        if not added_bytes:
            return True
        self._spare -= 2 * added_bytes  # things also grow after they are added
        if self._spare < 0:
            self._spare = MOST_RECORD_BYTES - size_of(record)
        return self._spare >= 0
