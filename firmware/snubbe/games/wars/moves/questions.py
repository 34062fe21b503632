"""What a move's effects may ask. Titles and labels are marked with `N_`, not yet translated."""

from snubbe.games.wars import asking
from snubbe.games.wars.record import NOTE_LETTERS, THING_LETTERS
from snubbe.games.wars.words import NAMES, beside
from snubbe.runner.flow import Flow
from snubbe.ui.forms import number, signed
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import pick_word
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snubbe.games.wars.moves.table import Cost, Heading
    from snubbe.games.wars.record_types import Hero, Hireling, Record
    from snubbe.rules.moves import Coin, Stat


class Questions:
    def __init__(self, flow: Flow, hero: "Hero", title: str) -> None:
        self.title = title
        self.flow, self.ui = flow, flow.ui
        self.record: Record = flow.record
        self.hero = hero
        self.party = [
            other
            for other in self.record["heroes"]
            if other is hero or other["condition"] != "dead"
        ]
        self.companions = [other for other in self.party if other is not hero]

    async def tell(self) -> None:
        """Shows the roll. A question that can be the first after the dice starts with this."""

    def _translated(self, labels: "Sequence[str]") -> list[str]:
        return [self.ui.tr(label) for label in labels]

    async def choose(self, *labels: str, hero: "Hero | None" = None) -> int:
        await self.tell()
        hero = hero or self.hero
        note = self.title if beside(self.ui, hero["name"], self.title) == hero["name"] else ""
        return await self.flow.ask(asking.pick_for, hero, note, self._translated(labels))

    async def ask_words(
        self, title: str, suggestions: tuple[str, ...], longest: int = NOTE_LETTERS
    ) -> str:
        """A note, which the suggestions spare the players from typing."""
        await self.tell()
        words = self._translated(suggestions)
        return await asking.ask_words(self.flow, self.ui.tr(title), words, longest)

    async def ask_number(self, title: str, value: int, low: int, high: int) -> int:
        return await self.flow.ask(number, self.ui.tr(title), value, low, high)

    async def pick_hero(self, title: str, heroes: "list[Hero]") -> "Hero":
        return await asking.pick_hero(self.flow, self.ui.tr(title), heroes)

    async def pick_heroes(
        self, title: str, heroes: "list[Hero]", count: int | None = None
    ) -> "list[Hero]":
        return await asking.pick_heroes(self.flow, self.ui.tr(title), heroes, count)

    async def pick_stat(self, stats: "Sequence[Stat]") -> "Stat":
        rows = [Row(self.ui.tr(NAMES[stat]), signed(self.hero[stat]), stat) for stat in stats]
        return stats[await self.flow.ask(pick, self.ui.tr("Which stat?"), rows, start=0)]

    async def pick_move(self, moves: "list[Heading]", others: tuple[str, ...]) -> tuple[str, str]:
        """One of the table's moves by its key, or else a name for a move that it does not hold."""
        words = self._translated(list(others) + [move["name"] for move in moves])
        at = await self.flow.ask(pick_word, self.ui.tr("For which move?"), words, NOTE_LETTERS)
        if isinstance(at, str):
            return "", at
        return ("", words[at]) if at < len(others) else (moves[at - len(others)]["key"], "")

    async def pay(self, cost: "Cost") -> None:
        await asking.pay(self.flow, self.hero, cost)

    async def share_out(self, amount: int) -> list[int]:
        """In the order of `party`."""
        if not amount or not self.companions:
            return [amount] * len(self.party)
        limits = [amount] * len(self.party)
        return await asking.share_out(self.flow, self.ui.tr("Shares"), self.party, limits, amount)

    async def mind_deal(self, hero: "Hero") -> None:
        await asking.mind_deal(self.flow, hero)

    async def gain_thing(self, suggestions: tuple[str, ...], takers: "list[Hero]") -> None:
        name = await self.ask_words(N_("What is it?"), suggestions, THING_LETTERS)
        (await self.pick_hero(N_("Who takes it?"), takers))["gear"].append(name)

    async def ask_hireling(self, terms: "tuple[Coin, int, int] | None" = None) -> "Hireling":
        """One hired on `terms` (coin, weekly wage, days to pay for), or else one who obeyed."""
        from snubbe.games.wars.hirelings import hire, pick_or_take_on

        await self.tell()
        if terms:
            return await hire(self.flow, *terms)
        return await pick_or_take_on(self.flow, self.ui.tr("Who obeyed?"))
