"""Hirelings and followers: taking them on, their wages and their demands."""

from snubbe.games.wars.asking import ask_name, can_pay, pay, pick_beside
from snubbe.games.wars.days import WEEK, weeks_owed, weeks_worked_unpaid
from snubbe.games.wars.record import MOST_DAYS, MOST_HIRELINGS, limits
from snubbe.games.wars.report import show_changes, snapshot
from snubbe.games.wars.words import NAMES, amount_of, beside, short
from snubbe.runner.flow import Flow
from snubbe.ui.forms import Field, choice, form
from snubbe.ui.menu import Row, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from snubbe.games.wars.moves.table import Cost
    from snubbe.games.wars.record_types import Hireling, Record
    from snubbe.rules.moves import Coin


_COINS: "tuple[Coin, ...]" = ("junk", "cash")


def _hirelings(flow: Flow) -> "list[Hireling]":
    record: Record = flow.record
    return record["hirelings"]


def _ask_name(flow: Flow) -> "Awaitable[str]":
    trades = flow.ui.tr("Porter Guide Guard Servant Healer Scout Mage")
    return ask_name(flow, trades, [hireling["name"] for hireling in _hirelings(flow)])


def _ask_about(flow: Flow, hireling: "Hireling", note: str, rows: list[Row]) -> "Awaitable[int]":
    return flow.ask(pick_beside, beside(flow.ui, hireling["name"], note), note, "porter", rows)


async def take_on(flow: Flow, coin: "Coin" = "junk", wage: int = 0) -> "Hireling":
    ui, hirelings = flow.ui, _hirelings(flow)
    if len(hirelings) >= MOST_HIRELINGS:
        names = [hireling["name"] for hireling in hirelings]
        at = await flow.ask(pick, ui.tr("Full. Who leaves?"), names, start=0)
        await _dismiss(flow, hirelings[at])
    hireling: Hireling = {
        "name": await _ask_name(flow),
        "wage": wage,
        "coin": coin,
        "paid_days": 0,
        "demands": 0,
        "short": False,
    }
    _hirelings(flow).append(hireling)
    return hireling


async def hire(flow: Flow, coin: "Coin", wage: int, days: int) -> "Hireling":
    """Less than a week costs a week's wage, and is all there is to the job."""
    hireling = await take_on(flow, coin, wage)
    await pay_wages(flow, hireling, max(1, days // WEEK))
    hireling["paid_days"], hireling["short"] = days, days < WEEK
    return hireling


async def pick_or_take_on(flow: Flow, title: str) -> "Hireling":
    ui, hirelings = flow.ui, _hirelings(flow)
    rows = [
        Row(
            short(ui, one["name"], 96),
            "!" * min(one["demands"], 3),
            "junk" if weeks_owed(one) else "hire",
        )
        for one in hirelings
    ]
    at = await flow.ask(pick, title, rows + [Row(ui.tr("Someone new"))])
    return hirelings[at] if at < len(hirelings) else await take_on(flow)


async def _dismiss(flow: Flow, hireling: "Hireling") -> None:
    record: Record = flow.record
    ui, weeks = flow.ui, weeks_worked_unpaid(hireling)
    if weeks:
        rows = [_pay_row(flow, hireling, weeks), Row(ui.tr("Leave the debt unpaid"))]
        if await _ask_about(flow, hireling, ui.tr("Unpaid"), rows):
            coin, amount, _ = _wages(hireling, weeks)
            debt = amount_of(ui, coin, amount)
            flow.notes.append(ui.tr("{0} was never paid {1}.", hireling["name"], debt))
        else:
            await pay_wages(flow, hireling, weeks)
    record["hirelings"] = [other for other in _hirelings(flow) if other is not hireling]


def _wages(hireling: "Hireling", weeks: int) -> "Cost":
    return hireling["coin"], min(hireling["wage"] * weeks, limits("junk")[1]), "anyone"


def _pay_row(flow: Flow, hireling: "Hireling", weeks: int) -> Row:
    coin, amount, _ = cost = _wages(hireling, weeks)
    label = flow.ui.tr("Pay {0}", amount_of(flow.ui, coin, amount))
    return Row(label, icon="" if can_pay(flow.record, None, cost) else "barred")


async def pay_wages(flow: Flow, hireling: "Hireling", weeks: int) -> None:
    if hireling["wage"]:
        await pay(flow, None, _wages(hireling, weeks))
        hireling["paid_days"] = min(hireling["paid_days"] + weeks * WEEK, MOST_DAYS)


async def settle_wages(flow: Flow, hireling: "Hireling") -> None:
    ui, weeks = flow.ui, weeks_owed(hireling)
    before = snapshot(flow.record)
    rows = [_pay_row(flow, hireling, weeks), Row(ui.tr("Later")), Row(ui.tr("Dismiss"))]
    chosen = await _ask_about(flow, hireling, ui.tr("Wages"), rows)
    if chosen == 0:
        await pay_wages(flow, hireling, weeks)
    elif chosen == 2:
        await _dismiss(flow, hireling)
    await show_changes(flow, before)


async def manage_hirelings(flow: Flow) -> None:
    ui, known = flow.ui, list(_hirelings(flow))
    flow.title = ui.tr("Hirelings")
    hireling = await pick_or_take_on(flow, flow.title)
    if not any(hireling is one for one in known):
        await _correct(flow, hireling)
        return
    weeks = weeks_owed(hireling)
    entries = [("pay", _pay_row(flow, hireling, weeks or 1))] if hireling["wage"] else []
    if hireling["demands"]:
        entries += [("meet", Row(ui.tr("Meet a demand"))), ("go", Row(ui.tr("Refuse a demand")))]
    entries += [("terms", Row(ui.tr("Terms"))), ("name", Row(ui.tr("Rename")))]
    entries.append(("go", Row(ui.tr("Dismiss"))))
    paid = ui.trn("{0} day", "{0} days", hireling["paid_days"]) if hireling["wage"] else ""
    note = ui.tr("Unpaid") if weeks else paid
    chosen, row = entries[await _ask_about(flow, hireling, note, [row for _, row in entries])]
    flow.title = hireling["name"] + ": " + row.label
    before = snapshot(flow.record)
    if chosen == "pay":
        await pay_wages(flow, hireling, weeks or 1)
    elif chosen == "meet":
        hireling["demands"] -= 1
    elif chosen == "terms":
        await _correct(flow, hireling)
    elif chosen == "name":
        hireling["name"] = await _ask_name(flow)
        return
    else:
        await _dismiss(flow, hireling)
    news = [ui.tr("{0} stays.", hireling["name"])] if chosen == "meet" else []
    await show_changes(flow, before, news)


async def _correct(flow: Flow, hireling: "Hireling") -> None:
    ui = flow.ui
    fields = [
        Field(ui.tr("Weekly wage"), hireling["wage"], *limits("wage")),
        choice(ui.tr("Paid in"), _COINS.index(hireling["coin"]), [ui.tr(NAMES[c]) for c in _COINS]),
        Field(ui.tr("Days paid for"), hireling["paid_days"], -MOST_DAYS, MOST_DAYS),
        choice(ui.tr("Leaves after them"), int(hireling["short"]), [ui.tr("no"), ui.tr("yes")]),
        Field(ui.tr("Demands"), hireling["demands"], *limits("demands")),
    ]
    wage, coin, days, is_short, demands = await flow.ask(form, hireling["name"], fields, start=0)
    hireling["wage"], hireling["coin"], hireling["paid_days"] = wage, _COINS[coin], days
    # One who is owed for days past does not just go.
    hireling["short"], hireling["demands"] = bool(is_short) and days >= 0, demands
