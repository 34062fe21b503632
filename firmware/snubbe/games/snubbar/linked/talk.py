"""One meeting as the screens see it: two offers, ours first, and what this player asks of it."""

from snubbe.games.snubbar.fight.match import FRIENDLY
from snubbe.games.snubbar.figure import FREE_ROW
from snubbe.games.snubbar.linked.keeper import Keeper
from snubbe.games.snubbar.linked.offers import DUEL, GREETING, Offer, OtherRules, unpack_offer
from snubbe.link.bout import SECRET_BYTES
from snubbe.link.meeting import ACCEPTED, GARBLED, GAVE_UP, OFFERING, SETTLING, Meeting
from snubbe.ui.canvas import CENTRED, FOOT_TOP, RIGHT_ALIGNED, WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import pick
from snubbe.ui.screen import Interrupted, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import TypeVar

    from snubbe.games.snubbar.record import Record
    from snubbe.link.connection import Link

    Answer = TypeVar("Answer")

OTHER_RULES = "other rules"  # a fault, beside those of the meeting
_POLL_MS = 1000  # for the meeting's own timer


class Wish:
    """What this device's player asks of a visit, which outlasts each offer."""

    def __init__(self, at: int) -> None:
        self.kind = DUEL
        self.at = at  # the place in the roster of the one who is sent
        self.switches = 0
        self.seen: list[bytes] = []  # the two offers that were last shown
        self.odds: list[int] | None = None  # of those
        self.page = ""  # where a press on them has led: "rules", "accept" or "pick"
        self.accepted = (0, 0)  # the rules and the rival's number, when last accepted
        self.agreed: tuple[int, int] | None = None  # what A on a result has accepted ahead

    def go_again(self, role: int, is_rematch: bool) -> None:
        """Accepts the next bout of a best of three, or else a rematch, which is friendly."""
        rules, rival = self.accepted
        if is_rematch:
            rules |= FRIENDLY
            self.switches = 0 if role else rules
        self.agreed = (rules, rival)


class Talk:
    def __init__(self, ui: Ui, link: "Link", keeper: Keeper, record: "Record", wish: Wish) -> None:
        self.ui = ui
        self.link = link
        self.keeper = keeper
        self.record, self.wish = record, wish
        assert link.connection.channel
        self.channel = link.connection.channel
        self.meeting = Meeting(self.channel, link.device_id, keeper, GREETING)
        self.mine: Offer | None = None
        self.theirs: Offer | None = None
        self.their_bytes = b""
        self._save_results = self.meeting.save_results
        keeper.late = True

    @property
    def can_offer(self) -> bool:
        return self.meeting.phase == OFFERING and not self.meeting.fault

    @property
    def accepted(self) -> bool:
        return self.meeting.phase == ACCEPTED

    @property
    def peer_knows(self) -> int:
        """KNOWS_OPTIONS, KNOWS_TACTICS or more; or 0 for only the printed duel and teams."""
        return (self.meeting.peer_greeting or b"\0")[0]

    @property
    def kept_match(self) -> "list[bytes] | None":
        return self.keeper.match_with(self.meeting.peer_id)

    def poll(self) -> None:
        meeting, link = self.meeting, self.link
        meeting.poll(self.ui.now)
        # After a save, answering before the next picture is drawn spares the peer a wait.
        if link.pump(self.ui.now):
            self.ui.keep_awake()
            meeting.poll(self.ui.now)
            link.flush()
        if meeting.unsaved and self._save_results not in self.ui.after_paint:
            self.ui.after_paint.append(self._save_results)
        self.keeper.end_dropped_trades()  # a meeting that cannot save drops one without saving
        if not meeting.offers[meeting.role]:
            self.mine = None
        their_bytes = meeting.offers[1 - meeting.role]
        if their_bytes != self.their_bytes:
            self.their_bytes, self.theirs = their_bytes, None
            try:
                self.theirs = unpack_offer(their_bytes) if their_bytes else None
            except ValueError as error:
                meeting.quit(OTHER_RULES if isinstance(error, OtherRules) else GARBLED)

    def drop_match(self) -> None:
        self.keeper.drop_match()
        self.ui.after_paint.append(self.keeper.save_removals)

    def offer(self, offer: Offer) -> None:
        self.poll()
        if self.can_offer:
            self.mine = offer
            self.meeting.offer(offer.pack())
            self.link.flush()

    def offer_next_exchange(self) -> None:
        """While the last is still being watched, so that neither player waits for the other."""
        kept = self.kept_match
        if kept and self.keeper.is_mid_bout:
            self.offer(unpack_offer(kept[0]))

    def accept(self, leader: int, stance: str = "") -> None:
        """Commits to the offers of the last `poll`, which are those that the player saw."""
        self.keeper.late = False
        # An exchange is safe as pending, so its picture need not wait for a second save.
        self.meeting.saves_later = bool(stance)
        self.meeting.accept(self.link.random_bytes(SECRET_BYTES), bytes([leader]) + stance.encode())

    async def event(self) -> int:
        return await self.ui.event(_POLL_MS if self.meeting.phase == SETTLING else None)

    async def unless_over(self, screen: "Awaitable[Answer]", same_offer: bool) -> "Answer":
        """Runs a screen that knows nothing of the cable.

        Raises Interrupted if the meeting ends or, with `same_offer`, the peer's offer changes.
        """
        seen = self.their_bytes

        def moved_on() -> bool:
            self.poll()
            return bool(self.meeting.fault) or (same_offer and self.their_bytes != seen)

        self.ui.watch = moved_on
        try:
            answer = await screen
        finally:
            self.ui.watch = None
        if moved_on():
            raise Interrupted
        return answer


def draw_waiting_foot(ui: Ui) -> None:
    ui.canvas.foot(ui.tr("hang up"))
    ui.canvas.text(ui.tr("waiting…"), WIDTH, FOOT_TOP, RIGHT_ALIGNED)


def draw_terms(ui: Ui, talk: Talk, rules: str, changeable: bool, b: str, a: str) -> None:
    """The rules between a tick for each side that has accepted them, and the foot."""
    canvas = ui.canvas
    if changeable and not talk.accepted:
        rules = f"← {rules} →"
    canvas.text(rules, WIDTH // 2, FREE_ROW, CENTRED)
    if talk.meeting.peer_commit:
        canvas.sprite("accepted", WIDTH - 7, FREE_ROW + 1)
    if talk.accepted:
        canvas.sprite("accepted", 0, FREE_ROW + 1)
        draw_waiting_foot(ui)
    else:
        canvas.foot(b, a)


async def resume(talk: Talk, kept: list[bytes]) -> bool:
    """Offers the next bout, or ends a match that only we remember. False if neither is due."""
    try:
        if not talk.mine:
            talk.offer(unpack_offer(kept[0]))
            return True
        if not talk.theirs or talk.their_bytes == kept[1]:
            return False
    except ValueError:  # a backup that was edited by hand
        pass
    talk.drop_match()
    talk.mine = None
    text = talk.ui.tr("The other player has given it up. The bouts that were fought still count.")
    await notice(talk.ui, talk.ui.tr("The match is over"), text)
    return True


async def may_start_match(talk: Talk, title: str) -> bool:
    """A device keeps one unfinished match."""
    if not talk.keeper.has_match:
        return True
    text = talk.ui.tr("A new one gives up your unfinished fight with another player.")
    return bool(await talk.unless_over(notice(talk.ui, title, text), False))


async def confirm_giving_up(ui: Ui) -> bool:
    """The cursor starts on the harmless row, for a player who is still pressing A to roll."""
    rows = [ui.tr("Keep fighting"), ui.tr("Give up")]
    return await pick(ui, ui.tr("Give up the fight?"), rows, start=0) == 1


async def give_up(talk: Talk) -> None:
    if await talk.unless_over(confirm_giving_up(talk.ui), True):
        talk.meeting.quit(GAVE_UP)
        talk.drop_match()
