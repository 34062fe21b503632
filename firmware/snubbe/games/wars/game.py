"""Goblin Wars: a plain 2d6 roll."""

from snubbe.rules.dice import Dice
from snubbe.ui.dialogs import notice
from snubbe.ui.flow import Flow
from snubbe.ui.forms import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1


def new_record(dice: Dice) -> "dict[str, Any]":
    return {"view": 0}


async def action(flow: Flow) -> None:
    title = flow.ui.tr("Goblin Wars")
    modifier = await flow.ask(number, title, 0, -3, 3)
    total = await flow.roll(lambda dice: dice.roll(6) + dice.roll(6))
    await flow.ask(notice, title, str(total + modifier))
