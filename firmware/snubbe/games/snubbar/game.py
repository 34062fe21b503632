"""Snokande snubbar. Each mode is a module of its own, imported when it is first used."""

from snubbe.games.snubbar.den_screen import LABELS, den
from snubbe.games.snubbar.record import current, new_record, tidy
from snubbe.ui.flow import Flow
from snubbe.ui.menu import pick

__all__ = ["VERSION", "action", "new_record"]

VERSION = 1


async def action(flow: Flow) -> None:
    record, link = flow.record, flow.link
    tidy(record)
    if not flow.replaying and (link.calling or record.get("link", {}).get("news")):
        await _visit(flow)
        return
    # A call takes over any screen, until the action has shown something that must stand.
    flow.ui.watch = lambda: link.calling
    if record["match"]:
        from snubbe.games.snubbar.match_screens import play_bout

        await play_bout(flow)
    elif record["run"]:
        await _fight(flow, "arena")
    else:
        chosen = await flow.ask(den, current(record), record["view"]["habit"], flow.can_undo, link)
        if chosen in LABELS:
            await _live(flow, chosen)
        elif chosen == "fight":
            await _fight(flow, await _pick_fight(flow))
        else:
            await _manage(flow, chosen)


async def _visit(flow: Flow, call: bool = False, team: bool = False) -> None:
    from snubbe.games.snubbar.linked.visit import visit

    flow.ui.watch = None
    await visit(flow, call=call, team=team)


async def _live(flow: Flow, doing: str) -> None:
    from snubbe.games.snubbar.story_screens import tell

    if doing == "explore":
        from snubbe.games.snubbar.explore import explore as story
    else:
        from snubbe.games.snubbar.life import STORIES

        story = STORIES[doing]
    if doing not in ("rest", "eat"):
        flow.record["view"]["habit"] = doing
    snubbe = current(flow.record)
    await tell(flow, snubbe, story(snubbe, flow.dice))


async def _pick_fight(flow: Flow) -> str:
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
    return modes[await flow.ask(pick, ui.tr("Fight"), [label for _, label in modes])][0]


async def _fight(flow: Flow, mode: str) -> None:
    if mode.startswith("cable"):
        await _visit(flow, True, mode == "cable team")
    elif mode == "arena":
        from snubbe.games.snubbar.arena_screens import next_fight

        await next_fight(flow)
    elif mode == "home team":
        from snubbe.games.snubbar.match_screens import start_match

        await start_match(flow)
    else:
        from snubbe.games.snubbar.duel_screens import duel_a_code, duel_at_home, replay

        await {"home": duel_at_home, "code": duel_a_code, "replay": replay}[mode](flow)


async def _manage(flow: Flow, chosen: str) -> None:
    if chosen == "undo":
        flow.undo()
    elif chosen == "sheet":
        from snubbe.games.snubbar.sheet_screen import show_sheet

        await flow.ask(show_sheet, flow.record)
    elif chosen == "help":
        from snubbe.games.snubbar.help_screen import explain

        await flow.ask(explain)
    elif chosen == "code":
        from snubbe.games.snubbar.code_screens import show_code

        await show_code(flow)
    else:
        from snubbe.games.snubbar.roster_screens import choose_snubbe, edit, erase

        await {"roster": choose_snubbe, "edit": edit, "erase": erase}[chosen](flow)
