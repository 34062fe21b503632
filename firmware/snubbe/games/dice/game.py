"""Dice: so far, one d6."""

from snubbe.rules.dice import Dice
from snubbe.ui.dialogs import notice
from snubbe.ui.flow import Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1


def new_record(dice: Dice) -> "dict[str, Any]":
    return {}


async def action(flow: Flow) -> None:
    title = flow.ui.tr("Dice")
    await flow.ask(notice, title, "1d6")
    face = await flow.roll(lambda dice: dice.roll(6), title)
    await flow.ask(notice, title, str(face))
