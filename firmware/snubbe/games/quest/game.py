"""Goblin Quest: the record's view names a page, and an action is one visit to it."""

from snubbe.games.quest.record import blank, deal_tokens, is_over, settle
from snubbe.rules.dice import Dice
from snubbe.ui.canvas import BODY_TOP
from snubbe.ui.flow import Flow
from snubbe.ui.menu import Menu, Row, remember
from snubbe.ui.packs import N_
from snubbe.ui.screen import A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1

_ENTRIES = {
    "table": N_("Continue"),
    "undo": N_("Undo"),
    "clutches": N_("Clutches"),
    "tasks": N_("Tasks"),
    "graveyard": N_("Graveyard"),
    "deal": N_("Deal tokens"),
    "new": N_("New quest"),
    "quick": N_("Quick roll"),
    "turbo": N_("Hyper Turbo"),
    "help": N_("Help"),
}
_PLACE = "quest menu"
_GOBLIN_WIDTH = 29


def new_record(dice: Dice) -> "dict[str, Any]":
    return blank()


def _menu_entries(record: "dict[str, Any]", can_undo: bool) -> list[str]:
    quest, undo = record["quest"], ["undo"] if can_undo else []
    if quest is None or is_over(quest):
        return ["new", "quick"] + undo + (["graveyard"] if quest else []) + ["turbo", "help"]
    editing = ["clutches", "tasks", "graveyard", "deal"]
    return ["table"] + undo + editing + ["new", "quick", "turbo", "help"]


async def _show_menu(ui: Ui, record: "dict[str, Any]", can_undo: bool) -> str | None:
    entries = _menu_entries(record, can_undo)
    rows = [Row(ui.tr(_ENTRIES[entry])) for entry in entries]
    rows[-2].value = "✓" if record["turbo"] else "–"
    ui.canvas.title(ui.tr("Goblin Quest"))
    ui.canvas.sprite("goblin", 0, BODY_TOP + 3)
    ui.canvas.foot(ui.tr("back"), ui.tr("choose"))
    last = ui.places.get(_PLACE)
    menu = Menu(ui, rows, entries.index(last) if last in entries else 0, left=_GOBLIN_WIDTH)
    menu.draw()
    while True:
        key = await ui.key()
        if key in (A, B):
            entry = entries[menu.index]
            remember(ui, _PLACE, entry if key == A and entry not in ("new", "undo") else None)
            return entry if key == A else None
        menu.move(key)


async def _menu(flow: Flow) -> None:
    record = flow.record
    entry = await flow.ask(_show_menu, record, flow.can_undo)
    if entry == "undo":
        flow.undo()
    elif entry == "turbo":
        record["turbo"] = not record["turbo"]
    elif entry == "help":
        from snubbe.games.quest.help_pages import PAGES
        from snubbe.ui.dialogs import show_help

        await flow.ask(show_help, PAGES)
    elif entry == "new":
        from snubbe.games.quest.story import start_quest

        await start_quest(flow)
    elif entry == "deal":
        deal_tokens(record["quest"])
        record["view"] = ["table", 0]
    else:
        record["view"] = [entry, 0]


async def action(flow: Flow) -> None:
    quest, page = flow.record["quest"], flow.record["view"][0]
    if quest:
        settle(quest)
    if page == "quick":
        from snubbe.games.quest.turns import quick_roll

        await quick_roll(flow)
    elif page == "menu" or quest is None:
        await _menu(flow)
    elif page == "table" and quest["phase"] == "play":
        from snubbe.games.quest.turns import take_turn

        await take_turn(flow)
    elif page in ("table", "graveyard"):
        from snubbe.games.quest.story import tell_story

        await tell_story(flow)
    else:
        from snubbe.games.quest.editing import edit

        await edit(flow)
