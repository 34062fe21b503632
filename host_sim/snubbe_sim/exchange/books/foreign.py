"""Takes values out of another program's JSON, where any of them may be missing or wrong."""

from snubbe.rules.tables import OPEN_END
from snubbe_sim.exchange.books.wording import bounded
from snubbe_sim.exchange.fields import whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Object = dict[str, Any]

ORDER = "__order"  # MicroPython's dictionaries have none, so the page gives an object's keys too


def text_in(holder: object, key: str) -> str:
    value = holder.get(key) if isinstance(holder, dict) else None
    return bounded(str(value)) if type(value) in (str, int) else ""


def objects_in(holder: object, key: str) -> "list[Object]":
    """Those of a list, or of an object in its written order."""
    found = holder.get(key) if isinstance(holder, dict) else None
    if isinstance(found, dict):
        order = found.get(ORDER)
        found = [found.get(str(one)) for one in (order if isinstance(order, list) else found)]
    return [one for one in found if isinstance(one, dict)] if isinstance(found, list) else []


def range_of(*ends: object) -> "tuple[int, int] | None":
    low, high = [whole_number(end) if isinstance(end, str) else end for end in ends]
    if not (isinstance(low, int) and isinstance(high, int)):
        return None
    return (int(low), int(high)) if -OPEN_END < low <= high < OPEN_END else None
