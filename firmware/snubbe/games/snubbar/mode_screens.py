"""The way from the menus into every mode but the snubbe's daily life."""

from snubbe.ui.flow import Flow
from snubbe.ui.menu import pick


async def _fight(flow: Flow) -> str | None:
    ui = flow.ui
    modes = (
        ("arena", ui.tr("Arena")),
        ("cable", ui.tr("Duel by cable")),
        ("home", ui.tr("Duel here")),
        ("code", ui.tr("Duel a code")),
        ("cable team", ui.tr("Teams by cable")),
        ("home team", ui.tr("Teams here")),
        ("replay", ui.tr("Replay")),
    )
    mode = modes[await flow.ask(pick, ui.tr("Fight"), [label for _, label in modes])][0]
    if mode.startswith("cable"):
        return mode
    if mode == "arena":
        flow.turn_to("arena")
        from snubbe.games.snubbar.arena_screens import next_fight

        await next_fight(flow)
    elif mode == "home team":
        from snubbe.games.snubbar.match_setup_screens import start_match

        await start_match(flow)
    else:
        from snubbe.games.snubbar.duel_screens import duel_a_code, duel_at_home, replay

        await {"home": duel_at_home, "code": duel_a_code, "replay": replay}[mode](flow)
    return None


async def open_mode(flow: Flow, chosen: str) -> str | None:
    """Plays the mode, or else names it, if it is one by cable."""
    if chosen == "fight":
        return await _fight(flow)
    if chosen == "undo":
        flow.undo()
    elif chosen == "sheet":
        from snubbe.games.snubbar.sheet_screen import show_sheet

        await flow.ask(show_sheet, flow.record)
    elif chosen == "help":
        from snubbe.games.snubbar.help_screen import explain

        await flow.ask(explain)
    elif chosen == "code":
        from snubbe.games.snubbar.restore_screens import show_code

        await show_code(flow)
    else:
        from snubbe.games.snubbar.roster_screens import choose_snubbe, edit, erase

        await {"roster": choose_snubbe, "edit": edit, "erase": erase}[chosen](flow)
    return None
