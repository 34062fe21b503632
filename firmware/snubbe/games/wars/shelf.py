"""The campaigns that are not open. Each is packed into one short string, with a checksum.

The record is copied at every action and written at every answer, and a string costs little in both.
"""

import json
from binascii import crc32

from snubbe.games.wars.record import MOST_CAMPAIGNS, NUMBERS, empty_record
from snubbe.store.json_text import json_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from snubbe.games.wars.record_types import Record, Shelved

# A packed campaign holds values alone, in these orders. Saves rely on them: add at the ends only.
_SETTLEMENT = ("settlement", "reputation", "reputation_tomorrow")
_CAMPAIGN = _SETTLEMENT + (
    "day",
    "level_cost",
    "camp_relief",
    "heroes",
    "hirelings",
    "settlements",
    "foes",
    "journal",
    "night",
    "origin",
    "in_fight",
    "prepared",
)
_FOE = ("name", "life", "armour", "damage")
_NIGHT = ("step", "turn", "lodging", "watch", "cook", "fed")
_OF_A_HERO = ("name", "face", "condition", "deal", "terms", "damage", "bonds", "gear", "advances")
_LISTS: dict[str, tuple[str, ...]] = {
    "heroes": NUMBERS + _OF_A_HERO + ("effects",),
    "effects": ("kind", "nights", "left", "note", "stat", "move", "amount", "lasting", "used"),
    "hirelings": ("name", "wage", "coin", "paid_days", "demands", "short"),
    "settlements": _SETTLEMENT,
    "foes": _FOE,
    "prepared": _FOE,
}


def _row(owner: "Mapping[str, object]", keys: tuple[str, ...]) -> "list[object]":
    row: list[Any] = [owner.get(key) for key in keys]
    for at, key in enumerate(keys):
        if key in _LISTS:
            row[at] = [_row(one, _LISTS[key]) for one in row[at]]
        elif key == "night" and row[at]:
            row[at] = _row(row[at], _NIGHT)
    while row[-1] is None:
        row.pop()
    return row


def _owner(row: "list[Any]", keys: tuple[str, ...]) -> "Any":
    owner = {key: value for key, value in zip(keys, row) if value is not None or key == "cook"}
    for key in list(owner):
        if key in _LISTS:
            owner[key] = [_owner(one, _LISTS[key]) for one in owner[key]]
        elif key == "night":
            owner[key] = _owner(owner[key], _NIGHT)
    return owner


def _checksum(books: str) -> int:
    checksum: int = crc32(books.encode())
    return checksum >> 8


def packed(record: "Record") -> "Shelved":
    books = json_bytes(_row(record, _CAMPAIGN)).decode()
    return {"id": record["id"], "name": record["name"], "books": books, "check": _checksum(books)}


def unpacked(shelved: "Shelved") -> "Record | None":
    """None if it has been edited in a backup, for no schema checks what is inside."""
    if _checksum(shelved["books"]) != shelved["check"]:
        return None
    record = empty_record()
    record.update(_owner(json.loads(shelved["books"]), _CAMPAIGN))
    record["id"], record["name"] = shelved["id"], shelved["name"]
    return record


def is_blank(record: "Record") -> bool:
    blank = empty_record(record["origin"])
    return not record["name"] and _row(record, _CAMPAIGN) == _row(blank, _CAMPAIGN)


def has_free_place(record: "Record") -> bool:
    return is_blank(record) or len(record["shelf"]) + 1 < MOST_CAMPAIGNS


def open_campaign(record: "Record", campaign: "Record", shelves_old: bool = True) -> None:
    shelf = [one for one in record["shelf"] if one["id"] != campaign["id"]]
    if shelves_old and not is_blank(record):
        shelf.append(packed(record))
    campaign["shelf"], campaign["last_id"] = shelf, max(record["last_id"], campaign["id"])
    record.update(campaign)


def next_id(record: "Record") -> int:
    """One that no campaign has had, so that the new one inherits nobody's log."""
    return max([record["last_id"], record["id"]] + [one["id"] for one in record["shelf"]]) + 1
