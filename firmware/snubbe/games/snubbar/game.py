"""Snokande snubbar. Each mode is a module of its own, imported when it is first used."""

from snubbe.games.snubbar.den_screen import den
from snubbe.games.snubbar.record import current, new_record, tidy
from snubbe.ui.flow import Flow

__all__ = ["USES_LINK", "VERSION", "action", "new_record"]

VERSION = 1
USES_LINK = True


async def action(flow: Flow) -> None:
    record, link = flow.record, flow.link
    tidy(record)
    if not flow.replaying and (link.calling or record.get("link", {}).get("news")):
        from snubbe.games.snubbar.linked.visit import visit

        await visit(flow)
        return
    flow.ui.watch = lambda: link.calling
    await flow.ask(den, current(record), record["view"]["habit"], flow.can_undo, link)
