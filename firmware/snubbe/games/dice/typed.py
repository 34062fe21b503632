"""The page of the roll that was typed last."""

from snubbe.games.dice.throw import throw_it
from snubbe.games.dice.typing_rolls import type_roll
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import WIDTH
from snubbe.ui.menu import pick
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.lines import Throw
    from snubbe.games.dice.record import Record

_PLACE = "dice typed"
_ROWS = (N_("Roll"), N_("Odds"), N_("Edit"), N_("Type a roll"), N_("Save as a favourite"))
_ROLL, _ODDS, _EDIT, _NEW, _SAVE = range(5)


async def type_anew(flow: Flow, text: str = "") -> None:
    record: Record = flow.record
    record["view"]["typed"] = await flow.ask(type_roll, text)
    flow.ui.places.pop(_PLACE, None)


async def play(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    typed, labels = record["view"]["typed"], [ui.tr(label) for label in _ROWS]
    throw: Throw = {"name": "", "roll": typed}
    row = (
        await flow.offer(pick, ui.canvas.shorten(typed, WIDTH), labels, place=_PLACE)
        if typed
        else None
    )
    if row is None:
        record["view"]["page"] = "builder"
        ui.places.pop(_PLACE, None)  # so that A rolls when the page is next opened
    elif row == _ROLL:
        await throw_it(flow, throw)
    elif row == _ODDS:
        from snubbe.games.dice.odds import odds_then_throw

        await odds_then_throw(flow, throw)
    elif row == _SAVE:
        from snubbe.games.dice.favourites import save_favourite

        await save_favourite(flow, throw, True)
    else:
        await type_anew(flow, typed if row == _EDIT else "")
