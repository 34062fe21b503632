"""Snokande snubbar. Each mode is a module of its own, imported when it is first used."""

from snubbe.games.snubbar.den_screen import LABELS, den
from snubbe.games.snubbar.record import current, new_record, tidy
from snubbe.ui.flow import Flow

__all__ = ["VERSION", "action", "new_record"]

VERSION = 1


async def action(flow: Flow) -> None:
    record, link = flow.record, flow.link
    tidy(record)
    if not flow.replaying and (link.calling or record.get("link", {}).get("news")):
        from snubbe.games.snubbar.linked.visit import visit

        await visit(flow)
        return
    # A call takes over any screen, until the action has shown something that must stand.
    flow.ui.watch = lambda: link.calling
    if record["match"]:
        from snubbe.games.snubbar.match_screens import play_bout

        await play_bout(flow)
    elif record["run"]:
        from snubbe.games.snubbar.arena_screens import next_fight

        await next_fight(flow)
    else:
        chosen = await flow.ask(den, current(record), record["view"]["habit"], flow.can_undo, link)
        if chosen in LABELS:
            await _live(flow, chosen)
        else:
            from snubbe.games.snubbar.mode_screens import open_mode

            await open_mode(flow, chosen)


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
