"""A visit over the cable: find the other device, settle old bouts, then duel or fight as teams."""

from snubbe.games.snubbar.linked.duel_screen import DuelOffer, draw_waiting_foot
from snubbe.games.snubbar.linked.keeper import Keeper
from snubbe.games.snubbar.linked.offers import TEAM
from snubbe.games.snubbar.linked.talk import Talk
from snubbe.link.channel import LOST
from snubbe.link.connection import GREETING, SEARCHING
from snubbe.link.meeting import DISAGREED, SETTLING
from snubbe.ui.flow import Flow
from snubbe.ui.screen import TIMEOUT, A, B, Interrupted

_GREETING_MS = 1000  # after which a greeting that goes unanswered means a broken wire
_OFFER_MS = 800  # the offer usually comes by then, and sooner with no picture before it
_LINGER_MS = 3000


async def visit(flow: Flow, call: bool = False, team: bool = False) -> None:
    """Shows unseen results, then answers a call, or with `call` makes one."""
    link = flow.link

    def save() -> bool:
        link.flush()
        return flow.commit()

    link.listen(False)
    this_visit = _Visit(flow, Keeper(flow.record, save), team)
    await this_visit.tell_news()
    if call or link.calling:
        await this_visit.run(answering=not call)
    link.connection.hang_up()
    this_visit.keeper.save_removals()


class _Visit:
    def __init__(self, flow: Flow, keeper: Keeper, wants_team: bool) -> None:
        self.keeper = keeper
        self._ui, self._link, self._record = flow.ui, flow.link, flow.record
        self._turn_to = flow.turn_to
        self._wants_team = wants_team
        self._duel = DuelOffer(flow.record)
        self._finished = False
        self._offer_due_at = 0

    async def run(self, answering: bool) -> None:
        self._offer_due_at = self._ui.now + _OFFER_MS if answering else 0
        lost_in = None  # the phase in which the last meeting lost its cable
        while await self._find_peer(lost_in):
            talk = Talk(self._ui, self._link, self.keeper)
            await self._converse(talk)
            fault = talk.meeting.fault
            if self._finished:
                await self._linger(talk)
                fault = DISAGREED if talk.meeting.fault == DISAGREED else None
            if fault != LOST:
                if fault:
                    from snubbe.games.snubbar.linked.trouble_screen import explain

                    await explain(talk, fault)
                return
            lost_in = talk.meeting.phase

    async def _find_peer(self, lost_in: str | None) -> bool:
        """False if the player stops waiting."""
        ui, connection, keeper = self._ui, self._link.connection, self.keeper
        event, state = TIMEOUT, None
        while event != B:
            connection.call()
            if connection.channel:
                return True
            can_give_up = keeper.has_match and bool(lost_in or self._wants_team)
            if event == A and can_give_up and state == SEARCHING:
                from snubbe.games.snubbar.linked.team_screen import confirm_giving_up

                if await confirm_giving_up(ui):
                    keeper.drop_match()
                    return False
                event = TIMEOUT
                continue
            unanswered = state == GREETING and event == TIMEOUT
            state = connection.state
            just_heard = state == GREETING and not unanswered
            if just_heard:
                self._draw_wait(True)
            else:
                from snubbe.games.snubbar.linked.waiting_screen import draw_search

                draw_search(ui, self._record, state, lost_in, can_give_up)
            event = await ui.event(_GREETING_MS if just_heard else None)
        return False

    async def _converse(self, talk: Talk) -> None:
        """Until the fighting is finished, the meeting has a fault, or the player leaves."""
        staying = True
        while staying:
            talk.poll()
            if self.keeper.news:
                await self.tell_news()
                staying = not self._finished
                self._ui.after_paint.append(self.keeper.save_removals)
            elif talk.meeting.fault:
                return
            else:
                try:
                    staying = await self._take_turn(talk)
                except Interrupted:
                    pass

    async def _take_turn(self, talk: Talk) -> bool:
        """Shows what the meeting is at, and acts on one event. False if the player leaves."""
        theirs = talk.theirs
        if talk.can_offer or talk.accepted:
            resumes = self.keeper.match_with(talk.meeting.peer_id) is not None
            if theirs and theirs.stage == (TEAM, 0) and not resumes:
                self._wants_team = True
            if self._wants_team or resumes:
                from snubbe.games.snubbar.linked.team_screen import take_team_turn

                self._wants_team = self._wants_team and not resumes
                return await take_team_turn(talk, self._record)
            if not talk.mine:
                self._duel.make(talk)
                return True
            if theirs and theirs.kind != TEAM:
                return await self._duel.take_turn(talk)
        if talk.meeting.phase == SETTLING and not self.keeper.late:
            draw_waiting_foot(self._ui)  # a whole new picture would hold up the first blow
        elif self._ui.now < self._offer_due_at:
            return await self._ui.event(self._offer_due_at - self._ui.now) != B
        else:
            self._draw_wait(self._link.connection.peer_ready)
        return await talk.event() != B

    def _draw_wait(self, peer_ready: bool) -> None:
        from snubbe.games.snubbar.linked.waiting_screen import draw_wait

        draw_wait(self._ui, self._record, peer_ready)

    async def tell_news(self) -> None:
        news = self.keeper.news
        while news:
            self._turn_to("cable", "news")
            from snubbe.games.snubbar.linked.news_screen import tell

            item = news[0]
            await tell(self._ui, item)
            news.pop(0)
            if "void" not in item and not self.keeper.late and not item["late"]:
                self._finished = not (item["standing"] and all(item["standing"]))
        self._turn_to("cable", "terms")

    async def _linger(self, talk: Talk) -> None:
        """Hanging up on a reveal that is still on its way would leave the peer without a result."""
        ui, meeting = self._ui, talk.meeting
        until = ui.now + _LINGER_MS
        while ui.now < until:
            talk.poll()
            settled = meeting.fault or not meeting.unconfirmed
            if talk.channel.ended or (settled and not talk.channel.unconfirmed):
                return
            self._draw_wait(True)
            if await ui.event(until - ui.now) == B:
                return
