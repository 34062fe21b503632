"""Questions that many parts put: who, who pays, what it is called, the game master's leave."""

from snubbe.games.wars.party import face_of
from snubbe.games.wars.record import DAMAGE_SIDES, NAME_LETTERS, NOTE_LETTERS, add, living
from snubbe.games.wars.words import NAMES, amount_of, beside, short
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import BODY_BOTTOM, BODY_TOP, WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.forms import Field, choice, form, pick_many, signed
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import pick_name
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Sequence

    from snubbe.games.wars.moves.table import Cost
    from snubbe.games.wars.record_types import Hero, Record


_MOST_DAMAGE_DICE = _MOST_DAMAGE_BONUS = 9


def bill(record: "Record", hero: "Hero | None", cost: "Cost") -> "tuple[list[Hero], int]":
    """Those who may pay, and the whole amount."""
    _, amount, who = cost
    payers = [hero] if hero and who == "roller" else living(record)
    return payers, amount if who in ("roller", "anyone") else amount * len(payers)


def can_pay(record: "Record", hero: "Hero | None", cost: "Cost | None") -> bool:
    if not cost:
        return True
    payers, amount = bill(record, hero, cost)
    number, _, _ = cost
    return sum([payer[number] for payer in payers]) >= amount


def split(amount: int, holdings: list[int]) -> list[int]:
    """Shares as even as the holdings allow. What is left over falls to the richest."""
    shares = [0] * len(holdings)
    poorest_first = sorted([(holding, -at) for at, holding in enumerate(holdings)])
    for done, (holding, at) in enumerate(poorest_first):
        shares[-at] = min(holding, amount // (len(holdings) - done))
        amount -= shares[-at]
    return shares


def pick_beside(
    ui: Ui, title: str, note: str, picture: str, rows: "Sequence[str | Row]", text: str = ""
) -> "Awaitable[int | None]":
    """A list with a picture on its left, and any `text` above it."""
    canvas = ui.canvas
    width, height = canvas.bitmap(picture)[:2]
    left = width + 3

    def draw() -> int:
        canvas.sprite(picture, 0, (BODY_TOP + BODY_BOTTOM - height) // 2)
        if not text:
            return BODY_TOP
        room = WIDTH - left - 2
        lines = canvas.wrap(text, room)
        if len(lines) > 3:  # the list needs one
            lines[2:] = [canvas.shorten(" ".join(lines[2:]), room)]
        y = canvas.paragraph("\n".join(lines), left + 2, BODY_TOP)
        canvas.box(left, y, WIDTH - left, 1)
        return y + 1

    return pick(ui, title, rows, note=note, start=0, header=draw, left=left)


def pick_for(
    ui: Ui, hero: "Hero", note: str, rows: "Sequence[str | Row]", text: str = ""
) -> "Awaitable[int | None]":
    """A list beside a hero's face."""
    return pick_beside(ui, beside(ui, hero["name"], note), note, face_of(hero), rows, text)


def ask_words(
    flow: Flow, title: str, suggestions: list[str], longest: int = NOTE_LETTERS, text: str = ""
) -> "Awaitable[str]":
    return flow.ask(pick_name, title, suggestions, longest=longest, text=text)


def ask_name(flow: Flow, names: str, taken: list[str], most: int = 9) -> "Awaitable[str]":
    """`names` holds the suggestions, with spaces between them."""
    free = [name for name in names.split() if name not in taken]
    return flow.ask(pick_name, flow.ui.tr("Name"), free[:most], taken=taken, longest=NAME_LETTERS)


def damage_fields(ui: Ui, damage: list[int]) -> list[Field]:
    """Their values go to `damage_from`."""
    dice, sides, bonus = damage
    kinds = [ui.tr("d{0}", one) for one in DAMAGE_SIDES]
    return [
        Field(ui.tr("Damage: dice"), dice, 0, _MOST_DAMAGE_DICE),
        choice(ui.tr("Which die"), DAMAGE_SIDES.index(sides), kinds),
        Field(ui.tr("Plus"), bonus, -_MOST_DAMAGE_BONUS, _MOST_DAMAGE_BONUS, signed),
    ]


def damage_from(values: list[int]) -> list[int]:
    return [values[0], DAMAGE_SIDES[values[1]], values[2]]


async def pick_hero(flow: Flow, title: str, heroes: "list[Hero]") -> "Hero":
    if len(heroes) == 1:
        return heroes[0]
    return heroes[await flow.ask(pick, title, [hero["name"] for hero in heroes], start=0)]


async def pick_heroes(
    flow: Flow, title: str, heroes: "list[Hero]", count: int | None = None
) -> "list[Hero]":
    """Exactly `count` of them, or else any number."""
    if not heroes or count == len(heroes):
        return heroes
    names = [hero["name"] for hero in heroes]
    return [
        heroes[at] for at in await flow.ask(pick_many, title, names, least=count or 0, most=count)
    ]


async def overrule(flow: Flow, title: str, objection: str) -> None:
    """Returns only if the game master allows what the rules do not."""
    ui = flow.ui
    text = objection + " " + ui.tr("The game master may allow it.")
    await flow.ask(notice, title, text, a=ui.tr("allow"))


async def mind_condition(flow: Flow, hero: "Hero") -> None:
    """Before a hero acts."""
    if hero["condition"] != "well":
        objection = flow.ui.tr("{0}, and cannot act.", flow.ui.tr(NAMES[hero["condition"]]))
        await overrule(flow, hero["name"], objection)


async def mind_deal(flow: Flow, hero: "Hero") -> None:
    """After a hero has come to harm."""
    ui = flow.ui
    if hero["deal"] == "broken" and hero["condition"] != "dead":
        fates = [ui.tr("Any harm is fatal"), ui.tr("The game master spares them")]
        if await flow.ask(pick_for, hero, "", fates, ui.tr(NAMES["broken"])) == 0:
            hero["condition"] = "dead"


async def share_out(
    flow: Flow, title: str, heroes: "list[Hero]", limits: list[int], amount: int
) -> list[int]:
    """Each hero's share of `amount`, starting from an even split."""
    ui, shares = flow.ui, split(amount, limits)
    fields = [
        Field(short(ui, hero["name"]), shares[at], 0, limits[at]) for at, hero in enumerate(heroes)
    ]
    shares = await flow.ask(form, title, fields, note=lambda now: f"{sum(now)}/{amount}", start=0)
    if sum(shares) != amount and amount <= sum(limits):  # a shortfall was allowed already
        await overrule(flow, title, ui.tr("That makes {0}, not {1}.", sum(shares), amount))
    return shares


async def pay(flow: Flow, hero: "Hero | None", cost: "Cost | None") -> None:
    """Takes a cost, and asks who pays it only where there is a choice."""
    if not cost:
        return
    ui, (number, each, who) = flow.ui, cost
    payers, amount = bill(flow.record, hero, cost)
    all_pay_their_own = who == "each" and all(payer[number] >= each for payer in payers)
    payers = [payer for payer in payers if payer[number]]
    holdings = [payer[number] for payer in payers]
    held = sum(holdings)
    if held < amount:
        objection = ui.tr("It takes {0}; you have {1}.", amount_of(ui, number, amount), held)
        await overrule(flow, ui.tr(NAMES[number]), objection)
    shares = split(amount, holdings)
    if amount == 1 and len(payers) > 1:
        rows = [Row(short(ui, payer["name"]), str(payer[number]), number) for payer in payers]
        chosen = await flow.ask(pick, ui.tr("Who pays?"), rows, start=shares.index(1))
        payers, shares = [payers[chosen]], [1]
    elif 0 < held < amount or (len(payers) > 1 and held > amount and not all_pay_their_own):
        shares = await share_out(flow, ui.tr("Who pays?"), payers, holdings, amount)
    for payer, share in zip(payers, shares):
        add(payer, number, -share)
