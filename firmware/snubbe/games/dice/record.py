"""What Dice remembers.

history     [text, total, faces] for each roll, the newest first. The total is a string, since
            it can have 200 digits; the faces are in the order thrown, or [] for a large pool
favourites  [name, text]
changed     the name of the favourite that the last action changed; "" if that was a roll
view        the open page, the builder's settings, and the text last typed
"""

from snubbe.games.dice.build import FIRST_BUILD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Record = dict[str, Any]

COIN = "coin"  # stands where a roll's text does; 1 is heads and 2 is tails
HISTORY_LENGTH = 30
MOST_FAVOURITES = 12
NAME_LETTERS = 10
_MOST_FACES_KEPT = 12


def blank() -> "Record":
    view = {"page": "builder", "build": list(FIRST_BUILD), "typed": ""}
    return {"history": [], "favourites": [], "changed": "", "view": view}


def note_roll(record: "Record", text: str, total: int, faces: list[int]) -> None:
    entry = [text, str(total), faces if len(faces) <= _MOST_FACES_KEPT else []]
    record["history"] = [entry] + record["history"][: HISTORY_LENGTH - 1]
    record["changed"] = ""


def set_favourite(record: "Record", index: int, name: str, text: str) -> None:
    """An index past the last adds one."""
    record["favourites"][index : index + 1] = [[name, text]]
    record["changed"] = name


def remove_favourite(record: "Record", index: int) -> None:
    record["changed"] = record["favourites"].pop(index)[0]
