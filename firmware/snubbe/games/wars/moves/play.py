"""Plays any move by its entry in `content/moves`."""

from snubbe.games.wars.asking import can_pay, mind_condition, pay
from snubbe.games.wars.modifiers import Term, position_of
from snubbe.games.wars.moves.effects import EFFECTS, can_do, easing
from snubbe.games.wars.moves.questions import Questions
from snubbe.games.wars.moves.table import move_named, outcome_of, words_of, xp_of
from snubbe.games.wars.record import add, within
from snubbe.games.wars.report import show_changes, snapshot
from snubbe.games.wars.roll import (
    OWN_COST,
    claim_dice,
    draw_roll,
    ready_screen,
    spend_effects,
    throw,
    title_of,
)
from snubbe.games.wars.standing import give
from snubbe.games.wars.words import beside
from snubbe.rules.moves import Roll
from snubbe.runner.flow import Flow
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import Row, pick
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.modifiers import Setting
    from snubbe.games.wars.moves.table import Deed, ListName, Option
    from snubbe.games.wars.record_types import Hero


_LEAST_NAME_LETTERS = 4
_LIST_NAMES = {
    "options": N_("Pick {0} of {1}"),
    "boons": N_("Boons: {0} of {1}"),
    "troubles": N_("Troubles: {0} of {1}"),
}


class Play(Questions):
    """One hero's move, from its cost to its last pick."""

    def __init__(self, flow: Flow, hero: "Hero", key: str, takes_turn: bool = False) -> None:
        self.move = move_named(key)
        super().__init__(flow, hero, title_of(flow.ui, hero, self.move))
        self.setting: Setting = {}
        self.terms: list[Term] = []
        self.rolls_due: list[list[Term]] = []
        self.tally: dict[str, int] = {}  # for what one effect leaves to another
        self.news: list[str] = []  # for the next page, where the books alone would say too little
        self._takes_turn = takes_turn
        self._picked: list[str] = []
        self._untold: Roll | None = None
        self._has_backfired = False
        self._before = self.record  # until there is something to tell

    async def run(self) -> None:
        # The steps stand side by side here, not inside each other: the chip's stack is small.
        flow, hero, move = self.flow, self.hero, self.move
        flow.title = hero["name"] + ": " + self.title
        # Live! is for the dying, and a level asks nothing of one who is asleep.
        if hero["condition"] == "dead" or move["key"] not in ("live", "level"):
            await mind_condition(flow, hero)
        if "before" in move:
            await EFFECTS[move["before"]](self)
        if "no_roll" in move:
            self.forget_changes()
            await flow.ask(notice, self.title, self.ui.tr(move["no_roll"]), note=self._name())
            self._take_turn()
        else:
            await self._get_ready()
            claim_dice(flow, hero, move["key"])
        while self.rolls_due:
            self.forget_changes()
            roll, self._has_backfired = await throw(flow, hero, move, self.rolls_due.pop())
            self._untold, outcome = roll, outcome_of(move, roll.band)
            self._take_turn()
            for name, count in outcome.get("picks", []):
                await self._pick_from(name, count, roll)
            if not any(field != "says" for field in outcome):  # the books will not tell of it
                flow.notes.append(self.ui.tr(words_of(outcome)))
            await self._do(outcome)
            await self.tell()
        if "after" in move:
            await EFFECTS[move["after"]](self)
        await show_changes(flow, self._before, self.news)

    def position(self, dial_name: str) -> int:
        dials = {dial["name"]: dial for dial in self.move["dials"]}
        return position_of(dials[dial_name], self.setting)

    def forget_changes(self) -> None:
        """Those so far have been seen, and need no page at the end."""
        self._before = snapshot(self.record)

    async def tell(self) -> None:
        """Shows the roll, once. It waits for the first question, so that its effect stands."""
        ui, roll, self._untold = self.ui, self._untold, None
        if roll is None:
            return
        outcome, xp = outcome_of(self.move, roll.band), xp_of(self.move, roll.band)[0]
        lines = [self._list_title(name, count) for name, count in outcome.get("picks", [])]
        text = "\n".join(lines or self.news) or ui.tr(words_of(outcome))
        if xp and self.hero["condition"] != "dead":
            text = ui.tr("+{0} XP.", xp) + " " + text
        self.news = []
        if not self._has_backfired:
            self.forget_changes()

        def draw() -> int:
            return draw_roll(ui.canvas, roll)

        await self.flow.ask(notice, self.title, text, note=self._name(), header=draw)

    def _take_turn(self) -> None:
        """At once, so that no upgrade in mid-move gives the hero a second turn of the night."""
        night = self.record["night"]
        if night and self._takes_turn:
            night["turn"] += 1
            self._takes_turn = False

    def _words(self, option: "Option") -> str:
        wound = easing(self, option) if "with_wound" in option else ""
        return self.ui.tr(option["with_wound"], wound) if wound else self.ui.tr(words_of(option))

    async def _do(self, deed: "Deed") -> None:
        for name, amount in deed.get("gain", {}).items():
            if name == "reputation" or name == "reputation_tomorrow":
                self.record[name] = within(name, self.record[name] + amount)
            else:
                add(self.hero, name, amount)
        if "all_get" in deed:
            for hero in self.party:
                give(hero, deed["all_get"].copy())
        if "effect" in deed:
            await EFFECTS[deed["effect"]](self)

    async def _get_ready(self) -> None:
        flow, hero, move = self.flow, self.hero, self.move
        start, unpaid = {}, [] if can_pay(self.record, hero, move.get("cost")) else [OWN_COST]
        for dial in move.get("dials", []):
            if dial["name"] == "reputation":
                from snubbe.games.wars.settlements import ask_where

                await ask_where(flow)
                start[dial["name"]] = dial["modifiers"].index(self.record["reputation"])
            for at, cost in enumerate(dial.get("costs", [])):
                if not can_pay(self.record, hero, cost):
                    unpaid.append((dial["name"], at))
                    if at == position_of(dial, {}):
                        start[dial["name"]] = 0  # the cheapest
        self.setting = await flow.ask(ready_screen, hero, move, start, unpaid)
        await pay(flow, hero, move.get("cost"))
        for dial in move.get("dials", []):
            if "costs" in dial:
                await pay(flow, hero, dial["costs"][self.position(dial["name"])])
        self.terms = spend_effects(hero, move, self.setting)
        self.rolls_due.append(self.terms)

    def _name(self) -> str:
        """The hero's, if enough of it fits beside the title."""
        name = beside(self.ui, self.hero["name"], self.title + " ")
        return name if name == self.hero["name"] or len(name) > _LEAST_NAME_LETTERS else ""

    def _offered(self, name: "ListName") -> "list[Option]":
        return [
            option
            for option in self.move["lists"][name]
            if (option.get("repeats") or option["key"] not in self._picked)
            and can_do(self, option.get("effect", ""))
        ]

    def _list_title(self, name: "ListName", left: int) -> str:
        if self.move.get("picks_optional"):
            return self.ui.tr("Picks: up to {0}", left)
        return self.ui.tr(_LIST_NAMES[name], left, len(self._offered(name)))

    async def _pick_from(self, name: "ListName", count: int, roll: Roll) -> None:
        await self.tell()
        for left in range(count, 0, -1):
            offered = self._offered(name)
            if not offered:
                return
            rows = [
                Row(
                    self._words(option),
                    icon="bullet"
                    if can_pay(self.record, self.hero, option.get("cost"))
                    else "barred",
                )
                for option in offered
            ]
            rows += [Row(self.ui.tr("Done"))] if self.move.get("picks_optional") else []
            title = self._list_title(name, left)
            at = await self.flow.ask(pick, title, rows, note=roll.band, start=0)
            if at == len(offered):
                return
            option = offered[at]
            self._picked.append(option["key"])
            self.flow.notes.append(rows[at].label)
            await pay(self.flow, self.hero, option.get("cost"))
            await self._do(option)
