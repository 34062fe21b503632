"""Any 2d6 roll: its modifiers and odds, its dice, and what every roll does to the books."""

from snubbe.games.wars import standing
from snubbe.games.wars.asking import mind_condition
from snubbe.games.wars.modifiers import STAT, Term, stat_of, terms_of, total
from snubbe.games.wars.moves.table import PLAIN, xp_of
from snubbe.games.wars.record import gain_xp, hero_in_view, living, seat_of
from snubbe.games.wars.standing import find
from snubbe.games.wars.words import NAMES, amount_of, beside, effect_name, short
from snubbe.rules.moves import MISS, STATS, STRONG, WEAK, Roll, band_odds
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import BODY_TOP, CENTRED, LINE, WIDTH, Canvas
from snubbe.ui.faces import DIE_SIZE, draw_die
from snubbe.ui.forms import NO_ARROW, signed
from snubbe.ui.menu import Menu, Row, remember
from snubbe.ui.packs import N_
from snubbe.ui.screen import LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from snubbe.games.wars.modifiers import Setting
    from snubbe.games.wars.moves.table import Move
    from snubbe.games.wars.record_types import Hero, Record


_VERDICTS = {STRONG: N_("Success"), WEAK: N_("Success, at a cost"), MISS: N_("Miss")}
OWN_COST = ("", 0)
BANDS_TOP = 43
_BANDS_WIDTH = 59  # of the three badges, and the space after each
_NOTE_ROOM = 88  # of a modifier's row


def play(flow: Flow, choice: str) -> "Awaitable[None]":
    return plain_roll(flow, hero_in_view(flow.record))


async def plain_roll(flow: Flow, hero: "Hero") -> None:
    await mind_condition(flow, hero)
    setting = await flow.ask(ready_screen, hero, PLAIN, {}, [])
    terms = spend_effects(hero, PLAIN, setting)
    before = None
    if find(hero, "bold"):
        from snubbe.games.wars.report import show_changes, snapshot

        before = snapshot(flow.record)
    claim_dice(flow, hero, PLAIN["key"])
    roll, has_backfired = await throw(flow, hero, PLAIN, terms)
    await flow.ask(_result, hero, stat_of(PLAIN, setting), roll)
    if before and has_backfired:
        await show_changes(flow, before)


async def _result(ui: Ui, hero: "Hero", stat: str, roll: Roll) -> bool | None:
    canvas = ui.canvas
    canvas.title(beside(ui, hero["name"], ui.tr(NAMES[stat])), ui.tr(NAMES[stat]))
    draw_faces(canvas, roll, BODY_TOP + 4)
    sum_text = signed(roll.modifier) + " =" if roll.modifier else "="
    canvas.text(sum_text, 2 * DIE_SIZE + 6, BODY_TOP + 9)
    canvas.big(str(roll.total), 100, BODY_TOP + 1, CENTRED)
    x = draw_band(canvas, roll.band, 0, BANDS_TOP) + 4
    gains = xp_of(PLAIN, roll.band)[0] if hero["condition"] != "dead" else 0
    xp = ". " + ui.tr("+{0} XP.", gains) if gains else ""
    canvas.text(ui.tr(_VERDICTS[roll.band]) + xp, x, BANDS_TOP)
    canvas.foot(ui.tr("back"), ui.tr("go on"))
    return await ui.a_or_b()


def spend_effects(hero: "Hero", move: "Move", setting: "Setting") -> "list[Term]":
    terms = terms_of(hero, move, setting)
    if terms:
        standing.spend(hero, [(t.effect, t.position) for t in terms if t.effect and t.position])
    return terms


def claim_dice(flow: Flow, hero: "Hero", deed: str) -> None:
    """Neither the stat nor a modifier is part of the claim, or changing one would be a reroll."""
    record: Record = flow.record
    flow.rolls_for(seat_of(record, hero), f"{deed} {record['id']} {record['day']}")


async def throw(flow: Flow, hero: "Hero", move: "Move", terms: list[Term]) -> tuple[Roll, bool]:
    """The roll, and whether it brought a backlash, which its result does not show."""
    record: Record = flow.record
    ui, modifier = flow.ui, total(terms)
    roll = await flow.roll(lambda dice: Roll(dice, modifier), title_of(ui, hero, move))
    flow.title = f"{hero['name']}: {ui.tr(move['name'])} {roll.total} ({roll.band})"
    added = [f"{_label(ui, move, term)} {term.amount:+d}" for term in terms if term.amount]
    flow.notes.append(", ".join(["{}+{}".format(*roll.faces)] + added) + f" = {roll.total}")
    if roll.band != MISS:
        return roll, False
    own, each = xp_of(move, roll.band)
    for other in living(record):
        gain_xp(other, own if other is hero else each)
    return roll, standing.backlash(record["heroes"], hero)


def title_of(ui: Ui, hero: "Hero", move: "Move") -> str:
    return hero["name"] if move["key"] == PLAIN["key"] else ui.tr(move["name"])


def _label(ui: Ui, move: "Move", term: Term) -> str:
    if term.key == STAT:
        return ui.tr(NAMES[move["stats"][term.position]])
    if term.effect:
        return effect_name(ui, term.effect)
    for dial in move.get("dials", []):
        if dial["name"] == term.key and "labels" in dial:
            return ui.tr(dial["labels"][term.position])
    return ui.tr(NAMES[term.key])


async def ready_screen(
    ui: Ui, hero: "Hero", move: "Move", start: "Setting", unpaid: list[tuple[str, int]]
) -> "Setting | None":
    """Left and right set each modifier. `unpaid` are the dials' positions that cost too much,
    with `OWN_COST` for the move's own.
    """
    place = move["key"] + " " + hero["name"]
    setting = dict(start)
    if len(move.get("stats", [])) > 1:
        setting[STAT] = ui.places.get(place, 0)
    setting = dict(ui.recall(setting))
    menu = Menu(ui, [], bottom=BANDS_TOP)
    while True:
        terms = terms_of(hero, move, setting)
        menu.rows = [
            _row(ui, move, term, at == menu.index, unpaid) for at, term in enumerate(terms)
        ]
        if "cost" in move:
            number, amount, _ = move["cost"]
            icon = "barred" if OWN_COST in unpaid else number
            menu.rows.append(Row(ui.tr("Costs {0}", amount_of(ui, number, amount)), "", icon))
        _draw_ready(ui, title_of(ui, hero, move), menu, total(terms))
        if move["key"] == PLAIN["key"] and len(terms) == 2:  # which leaves a line free
            _draw_stats(ui.canvas, hero, setting[STAT])
        key = await ui.key()
        if key in (A, B):
            remember(ui, place, setting.get(STAT, 0))
            return setting if key == A else None
        if not menu.move(key) and key in (LEFT, RIGHT) and menu.index < len(terms):
            term = terms[menu.index]
            position = term.position + (1 if key == RIGHT else -1)
            if term.key == STAT:
                position %= term.last + 1
            setting[term.key] = max(0, min(position, term.last))


def _row(ui: Ui, move: "Move", term: Term, current: bool, unpaid: list[tuple[str, int]]) -> Row:
    effect, label = term.effect, _label(ui, move, term)
    icon = "barred" if (term.key, term.position) in unpaid else ""
    if term.key == STAT:
        icon = move["stats"][term.position]
    elif effect:
        icon = "barred" if "left" in effect and not term.last else "effect"
        label = short(ui, label, _NOTE_ROOM)
        if "left" in effect:
            label += f" ×{effect['left']}"
        if effect.get("note") and effect["kind"] != "own":
            label += ": " + short(ui, effect["note"], _NOTE_ROOM)
    wraps = term.key == STAT and term.last
    before = "‹" if current and (wraps or term.position) else NO_ARROW
    after = "›" if current and (wraps or term.position < term.last) else NO_ARROW
    return Row(label, before + signed(term.amount) + after, icon)


def _draw_ready(ui: Ui, title: str, menu: Menu, modifier: int) -> None:
    canvas = ui.canvas
    note = ui.tr("2d6") + (signed(modifier) if modifier else "")
    fits = canvas.width(title) + canvas.width(note) + 4 <= WIDTH
    canvas.title(title, note if fits else signed(modifier))
    canvas.foot(ui.tr("back"), ui.tr("roll"))
    menu.draw()
    if not menu.rows:
        canvas.text(ui.tr("No modifiers apply."), WIDTH // 2, BODY_TOP + LINE, CENTRED)
    odds = [ui.chance(throws, 36, 0) for throws in band_odds(modifier)]
    x = 0
    gap = (WIDTH - _BANDS_WIDTH - sum([canvas.width(text) for text in odds])) // 2
    for band, text in zip((MISS, WEAK, STRONG), odds):
        x += draw_band(canvas, band, x, BANDS_TOP) + 2
        x += canvas.text(text, x, BANDS_TOP) + gap


def _draw_stats(canvas: Canvas, hero: "Hero", chosen: int) -> None:
    for at, stat in enumerate(STATS):
        x, y = 26 * at, BODY_TOP + 2 * LINE
        canvas.sprite(stat, x + 1, y + 1)
        width = canvas.text(signed(hero[stat]), x + 10, y) + 11
        if at == chosen:
            canvas.box(x, y + LINE - 1, width, 1)


def draw_faces(canvas: Canvas, roll: Roll, y: int) -> None:
    for at, face in enumerate(roll.faces):
        draw_die(canvas, at * (DIE_SIZE + 2), y, 6, face)


def draw_band(canvas: Canvas, band: str, x: int, y: int) -> int:
    width = canvas.width(band) + 4
    canvas.box(x + 1, y, width - 2, LINE - 1)
    canvas.box(x, y + 1, width, LINE - 3)
    canvas.text(band, x + 2, y)
    return width


def draw_roll(canvas: Canvas, roll: Roll) -> int:
    """The dice and their sum as a header, and the y below it."""
    draw_faces(canvas, roll, BODY_TOP)
    x = 2 * DIE_SIZE + 6
    x += canvas.text(signed(roll.modifier) + " =" if roll.modifier else "=", x, BODY_TOP + 5)
    canvas.big(str(roll.total), x + 4, BODY_TOP + 3, size="medium")
    draw_band(canvas, roll.band, WIDTH - canvas.width(roll.band) - 4, BODY_TOP + 5)
    return BODY_TOP + DIE_SIZE + 2
