"""A visit over the cable: find the other device, settle old bouts, then fight or trade."""

from snubbe.games.snubbar.fight.booking import bout_title
from snubbe.games.snubbar.fighter import Fighter
from snubbe.games.snubbar.linked.keeper import Keeper
from snubbe.games.snubbar.linked.offers import DUEL, TEAM, TRADE
from snubbe.games.snubbar.linked.talk import (
    Talk,
    Wish,
    confirm_giving_up,
    draw_waiting_foot,
    resume,
)
from snubbe.games.snubbar.linked.waiting import draw_search, draw_wait, explain
from snubbe.link.channel import LOST
from snubbe.link.connection import GREETING, SEARCHING
from snubbe.link.meeting import DISAGREED, SETTLING
from snubbe.runner.flow import Flow
from snubbe.ui.dialogs import notice
from snubbe.ui.screen import TIMEOUT, A, B, Interrupted, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from snubbe.games.snubbar.fight.stored import News
    from snubbe.games.snubbar.record import Record

_GREETING_MS = 1000  # after which a greeting that goes unanswered means a broken wire
_OFFER_MS = 800  # the offer usually comes by then, and sooner with no picture before it
_LINGER_MS = 3000


async def play(flow: Flow, name: str) -> None:
    """Shows unseen results. Then a mere "visit" answers a call, and the other names make one."""
    record: Record = flow.record
    link, answering = flow.link, name == "visit"

    def save() -> bool:
        flow.title = _title(flow.ui, keeper.unsaved_news)
        link.show_life()
        saved = flow.commit()
        link.show_life()
        return saved

    flow.ui.watch = None
    link.listen(False)
    keeper = Keeper(record, save)
    if answering and not ("link" in record or flow.can_undo or flow.can_redo):
        flow.commit()  # the game may have begun with this call, and its snubbe is about to be seen
    visit = Visit(flow, keeper)
    visit.wish.kind = {"teams by cable": TEAM, "trade by cable": TRADE}.get(name, DUEL)
    while keeper.news:
        await visit.tell_news(None)
    if link.calling or not answering:
        await visit.run(answering)
    link.connection.hang_up()
    keeper.save_removals()


def _title(ui: Ui, news: "News | None") -> str:
    """For the log, which takes only what has one."""
    if news is None or "void" in news:
        return ""
    if "trade" in news:
        return ui.tr("Trade with {0}", news["trade"]) if news["done"] else ""
    if "won" not in news:
        return ""
    fighters = [Fighter(**news["fighters"][at ^ news["side"]]) for at in (0, 1)]
    return bout_title(ui, fighters, news["won"])


def _turn_of(kind: int) -> "Callable[[Talk], Awaitable[bool]]":
    if kind == TEAM:
        from snubbe.games.snubbar.linked.team import take_turn
    elif kind == TRADE:
        from snubbe.games.snubbar.linked.trade import take_turn
    else:
        from snubbe.games.snubbar.linked.duel import take_turn
    return take_turn


class Visit:
    def __init__(self, flow: Flow, keeper: Keeper) -> None:
        self.keeper = keeper
        self.ui = flow.ui
        self._link = flow.link
        self.record: Record = flow.record
        self.wish = Wish(self.record["view"]["snubbe"])
        self._finished = False
        self._offer_due_at = 0

    async def tell_news(self, talk: Talk | None) -> bool:
        """The oldest. True if the player asks for another bout."""
        from snubbe.games.snubbar.linked.news import tell

        again = await tell(self.ui, self.keeper.news[0], talk)
        self.keeper.news.pop(0)
        return again

    async def run(self, answering: bool) -> None:
        ui, keeper = self.ui, self.keeper
        if answering:
            self._offer_due_at = ui.now + _OFFER_MS
            ui.sound("peer")
            ui.guard_result()  # against presses that were meant for the screen before
        lost_in = None  # the phase in which the last meeting lost its cable
        while await self._find_peer(lost_in, answering):
            # A peer that hears of our receipt drops its own, so ours must really be on the flash.
            if keeper.has_trade_receipt and not keeper.save():
                await notice(ui, ui.tr("Trade"), ui.tr("It must be saved, and this device cannot."))
                return
            talk = Talk(ui, self._link, keeper, self.record, self.wish)
            await self._converse(talk)
            fault = talk.meeting.fault
            if self._finished:
                await self._linger(talk)
                fault = DISAGREED if talk.meeting.fault == DISAGREED else None
            if fault != LOST:
                if fault:
                    await explain(talk, fault)
                return
            lost_in = talk.meeting.phase

    async def _find_peer(self, lost_in: str | None, answering: bool) -> bool:
        """False if the player stops waiting."""
        ui, connection, keeper = self.ui, self._link.connection, self.keeper
        event, state = TIMEOUT, None
        while event != B:
            connection.call()
            if connection.channel:
                return True
            has_match = keeper.has_match and bool(lost_in or not answering)
            can_give_up = has_match and not keeper.is_mid_bout  # or a pulled cable would end it
            if event == A and can_give_up and state == SEARCHING:
                if await confirm_giving_up(ui):
                    keeper.drop_match()
                    return False
                event = TIMEOUT
                continue
            unanswered = state == GREETING and event == TIMEOUT
            state = connection.state
            just_heard = state == GREETING and not unanswered
            if just_heard:
                draw_wait(ui, self.record, True)
            else:
                draw_search(ui, self.record, state, lost_in, has_match, can_give_up)
            event = await ui.event(_GREETING_MS if just_heard else None)
        return False

    async def _converse(self, talk: Talk) -> None:
        """Until the visit is finished, the meeting has a fault, or the player leaves."""
        keeper, staying = self.keeper, True
        while staying:
            talk.poll()
            if keeper.news:
                staying = await self._go_by_news(talk, keeper.news[0])
            elif talk.meeting.fault:
                return
            else:
                try:
                    staying = await self._take_turn(talk)
                except Interrupted:
                    pass

    async def _go_by_news(self, talk: Talk, news: "News") -> bool:
        """Tells it. False if that finishes the visit."""
        keeper, is_fresh, is_team_bout = self.keeper, False, False
        if "trade" in news:
            is_fresh = news["done"]
        elif "seed" in news:
            if "before" in news and "won" not in news:  # an exchange; the next pick's save drops it
                self.ui.after_paint.append(talk.offer_next_exchange)
                await self.tell_news(None)
                return True
            is_fresh, is_team_bout = not news["late"], news["standing"] is not None
        is_fresh = is_fresh and not keeper.late
        again = await self.tell_news(talk if is_fresh else None)
        self.ui.after_paint.append(keeper.save_removals)
        if again:
            self.wish.go_again(talk.meeting.role, not talk.kept_match)
        elif is_fresh:
            # B pauses a best of three, but a team fight and a broken-off match go on.
            self._finished = not (talk.kept_match and (is_team_bout or talk.meeting.fault))
        return not self._finished

    async def _take_turn(self, talk: Talk) -> bool:
        """Shows what the meeting is at, and acts on one event. False if the player leaves."""
        ui, wish, mine, theirs = self.ui, self.wish, talk.mine, talk.theirs
        if talk.can_offer or talk.accepted:
            kept = talk.kept_match
            if kept:
                wish.kind = DUEL  # for when it is over
                if await resume(talk, kept):
                    return True
            elif theirs and theirs.is_fresh:
                wish.kind = max(wish.kind, theirs.kind)
            kind = mine.kind if kept and mine else wish.kind
            if kind != DUEL or not mine or (theirs and theirs.stage == mine.stage):
                return await _turn_of(kind)(talk)
        if talk.meeting.phase == SETTLING and not self.keeper.late:
            draw_waiting_foot(ui)  # a whole new picture would hold up the first blow
        elif ui.now < self._offer_due_at:
            return await ui.event(self._offer_due_at - ui.now) != B
        else:
            draw_wait(ui, self.record, self._link.connection.peer_ready)
        return await talk.event() != B

    async def _linger(self, talk: Talk) -> None:
        """Hanging up on a reveal that is still on its way would leave the peer without a result."""
        ui, meeting = self.ui, talk.meeting
        until = ui.now + _LINGER_MS
        while ui.now < until:
            talk.poll()
            settled = meeting.fault or not meeting.unconfirmed
            if talk.channel.ended or (settled and not talk.channel.unconfirmed):
                return
            draw_wait(ui, self.record, True)
            if await ui.event(until - ui.now) == B:
                return
