"""An attack: its targets, the roll against each one's defence, and the damage that is offered."""

from snubbe.games.dice.acts import damage_acts, is_critical, with_edge
from snubbe.games.dice.fight.order import (
    after_harm,
    defence_of,
    harm,
    is_down,
    life_of,
    own_character,
)
from snubbe.games.dice.fight.rows import fighter_row, life_words
from snubbe.games.dice.record import HIGHEST_COUNT
from snubbe.games.dice.throwing import (
    Fallen,
    HeldDice,
    as_past,
    natural,
    note_roll,
    pool_names,
    prepared,
    roller,
    throw_of,
)
from snubbe.games.dice.words import recipe_words, shortened
from snubbe.rules.dice import Dice
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import BODY_TOP, LINE, RIGHT_ALIGNED, WIDTH
from snubbe.ui.forms import stepped
from snubbe.ui.menu import Menu, Row, late_rows
from snubbe.ui.screen import DOWN, LEFT, RIGHT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.lines import ActName, Throw
    from snubbe.games.dice.record import Fighter, Record

HEALS, HALF, FULL, DOUBLE = range(4)  # what is done with an amount; up and down go through them
_SCALE_SIGNS = ("♥", "½", "×1", "×2")
_MISSES = "failure failure-glitch critical-glitch fumble miss bestial demon tie"
_USUAL_AMOUNT = 5


def _damage(amount: int, scale: int) -> int:
    return min(HIGHEST_COUNT, (-amount, amount // 2, amount, 2 * amount)[scale])


def _against(throw: "Throw", defence: int) -> "Throw":
    """A check that has a target takes the defence as that."""
    if "check" not in throw:
        return throw
    from snubbe.games.dice.checks import Check

    throw = throw_of(throw)
    numbers = {"attack": 1, "target": defence} if defence else {"attack": 1}
    throw["check"] = Check(throw["check"]).text(numbers)
    return throw


def _hits(fallen: Fallen, defence: int) -> bool:
    if fallen.verdict:
        return fallen.verdict.outcome not in _MISSES.split()
    if natural(fallen.roll):
        return natural(fallen.roll) == 20
    if fallen.roll and fallen.roll.success is not None:
        return fallen.roll.success
    return fallen.total >= defence or not defence


class _Blow:
    """One throw, read against each defence. Its damage is rolled once, if any is hit."""

    def __init__(
        self, throw: "Throw", defences: list[int], dice: Dice, pools: dict[str, str]
    ) -> None:
        first = Fallen(_against(throw, defences[0]), HeldDice([], dice, pools))
        self.attacks = [first] + [
            Fallen(_against(throw, one), HeldDice(first.faces, dice, {})) for one in defences[1:]
        ]
        self.hits = [_hits(*pair) for pair in zip(self.attacks, defences)]
        self.damage: Fallen | None = None
        self.is_plain_damage = (
            "roll" in throw and "damage" not in throw and "d20" not in throw["roll"]
        )
        if self.is_plain_damage:
            self.hits, self.damage = [True] * len(defences), first
        elif "damage" in throw and any(self.hits):
            act = damage_acts(first, throw["damage"])[0]
            self.damage = Fallen(act.throw, HeldDice([], dice, {}))

    def lines(self, ui: Ui, at: int, defence: int) -> list[str]:
        """How the attack went, and what the damage came from."""
        fallen, lines = self.attacks[at], []
        if not self.is_plain_damage:
            verdict = ui.tr("Hit") if self.hits[at] else ui.tr("Missed")
            if is_critical(fallen):
                verdict = ui.tr("Critical")
            elif fallen.verdict and fallen.verdict.outcome not in ("success", "failure", "rolled"):
                from snubbe.games.dice.checks import OUTCOMES

                verdict = ui.tr(OUTCOMES[fallen.verdict.outcome])
            is_held = defence and (fallen.roll or "target=" in fallen.throw.get("check", ""))
            lines.append(f"{verdict} {fallen.total}" + (f"/{defence}" if is_held else ""))
        if self.damage and self.hits[at]:
            lines.append(self.damage.throw["roll"])
        return lines

    def amount(self, at: int) -> int:
        """A hit with no damage of its own starts at 1."""
        if not self.hits[at]:
            return 0
        return max(0, min(self.damage.total, HIGHEST_COUNT)) if self.damage else 1


async def _pick_targets(
    ui: Ui, record: "Record", title: str, ranked: list[int], start: int, has_edge: bool
) -> tuple[list[int], int] | None:
    """The targets' places in the order, and the edge. Right ticks several; left sets the edge."""
    canvas, order = ui.canvas, record["fight"]["order"]
    ticked, edge = ui.recall(([start], 0))
    first, ticked = ranked.index(ticked[0]), list(ticked) if len(ticked) > 1 else []

    def row(index: int) -> Row:
        at = ranked[index]
        return fighter_row(ui, record, order[at], "turn_ticked" if at in ticked else "turn_later")

    menu = Menu(ui, late_rows(len(ranked), row), first)
    while True:
        side = f"{edge:+d}" if edge else ui.tr("Edge")
        note = ("←" + side + " " if has_edge else "") + "✓→"
        canvas.title(canvas.shorten(title, WIDTH - 4 - canvas.width(note)), note)
        canvas.foot(ui.tr("back"), ui.tr("go on"))
        menu.draw()
        key = await ui.key()
        while key in (UP, DOWN):
            menu.move(key)
            key = await ui.key()
        at = ranked[menu.index]
        if key in (A, B):
            return (ticked or [at], edge) if key == A else None
        if key == RIGHT:
            ticked = [one for one in ticked if one != at] if at in ticked else ticked + [at]
            menu.rows[menu.index] = row(menu.index)
            menu.index = min(menu.index + 1, len(ranked) - 1)
        elif has_edge:
            edge = (edge + 2) % 3 - 1


async def _offer(
    ui: Ui, record: "Record", target: "Fighter", lines: list[str], amount: int, scale: int, b: str
) -> tuple[int, int] | None:
    """The amount, which left and right change, and its scale."""
    canvas, life = ui.canvas, life_of(record, target)
    amount, scale = ui.recall((amount, scale))
    before = life_words(record, target, False) or "0"
    while True:
        damage = _damage(amount, scale)
        life_after, temporary = after_harm(record, target, damage)
        note = (
            f"♥{before}→{life_after}" + (f"+{temporary}" if temporary else "")
            if damage
            else "♥" + before
        )
        canvas.title(shortened(ui, target["name"], WIDTH - 4 - canvas.width(note)), note)
        figures = f"+{-damage}" if scale == HEALS else str(damage)
        size = "big" if len(figures) < 3 else "medium"
        width = canvas.big(figures, WIDTH - 8, 14 if size == "big" else 20, RIGHT_ALIGNED, size)
        canvas.sprite("arrow_left", WIDTH - 16 - width, 22)
        canvas.sprite("arrow_right", WIDTH - 5, 22)
        told = lines or [ui.tr("Heal" if scale == HEALS else "Damage")]
        room = WIDTH - 19 - width
        if amount and scale in (HALF, DOUBLE):
            told = told + [f"{amount} {_SCALE_SIGNS[scale]}"]
        for at, line in enumerate(told):
            canvas.text(canvas.shorten(line, room), 0, BODY_TOP + at * LINE)
        hints = ["↑" + _SCALE_SIGNS[scale + 1]] if scale < DOUBLE else []
        hints += ["↓" + _SCALE_SIGNS[scale - 1]] if scale > HEALS else []
        canvas.text(" ".join(hints) if amount else "", WIDTH, 43, RIGHT_ALIGNED)
        falls = life.copy()
        falls["value"] = life_after
        if damage > 0 and is_down(falls):
            canvas.highlight(0, 43, canvas.text(ui.tr("Goes down"), 2, 43) + 4)
        canvas.foot(b, ui.tr("done" if damage else "go on"))
        key = await ui.key()
        if key in (A, B):
            if key == A and damage > 0:
                ui.sound("hit")
            return (amount, scale) if key == A else None
        if key in (UP, DOWN):
            scale = max(HEALS, min(scale + (1 if key == UP else -1), DOUBLE))
        else:
            amount = stepped(ui, amount, -1 if key == LEFT else 1, 0, HIGHEST_COUNT)


async def change_life(flow: Flow, fighter: "Fighter") -> None:
    back = flow.ui.tr("back")
    damage = _damage(*await flow.ask(_offer, flow.record, fighter, [], _USUAL_AMOUNT, FULL, back))
    harm(flow.record, fighter, damage)
    flow.title = f"{fighter['name']}: {flow.ui.tr('HP')} {-damage:+d}"


def _likely_targets(record: "Record", fighter: "Fighter", heals: bool) -> tuple[list[int], int]:
    """Everyone, those who stand on the other side first; and who is likeliest."""
    order, keys = record["fight"]["order"], []
    for at, other in enumerate(order):
        is_ally = ("copy_of" in other) == ("copy_of" in fighter)
        is_out = is_down(life_of(record, other))
        keys.append((is_ally != heals, is_out != heals, at))
    keys.sort()
    last = [
        at for _, is_out, at in keys if order[at]["name"] == fighter.get("target") and not is_out
    ]
    targets = [at for _, _, at in keys]
    return targets, last[0] if last and not heals else targets[0]


async def _roll(flow: Flow, who: str, throw: "Throw", defences: list[int]) -> _Blow | None:
    pools = pool_names(flow, throw)
    flow.rolls_for(who, throw["name"], roller(throw))
    blow = await flow.roll(lambda dice: _Blow(throw, defences, dice, pools), throw["name"])
    first, damage = blow.attacks[0], blow.damage
    for fallen in (first, damage):
        if fallen and fallen.mistake:
            from snubbe.games.dice.typing_rolls import show_mistake

            await flow.offer(show_mistake, fallen.throw.get("roll", ""), fallen.mistake)
            return None
    note_roll(flow.record, as_past(first.throw), first)
    if damage and damage is not first:
        act: ActName = "damage" if damage.throw["roll"] == throw["damage"] else "critical"
        note_roll(flow.record, as_past(damage.throw, act, first.throw), damage)
    flow.notes.append(recipe_words(flow.ui, throw))
    return blow


async def strike(flow: Flow, fighter: "Fighter", throw: "Throw | None", scale: int) -> bool:
    """With no `throw`, the amount is entered. False if B passed over every target."""
    ui = flow.ui
    record: Record = flow.record
    name = throw["name"] if throw else ui.tr("Heal" if scale == HEALS else "Damage")
    ranked, start = _likely_targets(record, fighter, scale == HEALS)
    has_edge = bool(throw and with_edge(throw, 1))
    places, edge = await flow.ask(_pick_targets, record, name, ranked, start, has_edge)
    targets, blow = [record["fight"]["order"][at] for at in places], None
    defences = [defence_of(record, target) for target in targets]
    if scale != HEALS:
        fighter["target"] = targets[0]["name"]
    if throw:
        throw = prepared(throw, own_character(record, fighter))
        blow = await _roll(
            flow, fighter["name"], (edge and with_edge(throw, edge)) or throw, defences
        )
        if not blow:
            return False
    flow.title, dealt, amount = fighter["name"] + ": " + name, [], _USUAL_AMOUNT
    for at, target in enumerate(targets):
        if blow:
            lines = blow.lines(ui, at, defences[at])
            flow.notes.append(target["name"] + ": " + ", ".join(lines))
            # The roll stands whatever comes of it, so B passes over the target.
            asked = (record, target, lines, blow.amount(at), scale, ui.tr("skip"))
            answer = await flow.offer(_offer, *asked)
        else:
            answer = await flow.ask(_offer, record, target, [], amount, scale, ui.tr("back"))
        if answer:
            amount, chosen_scale = answer
            dealt.append(_damage(amount, chosen_scale))
            scale = HEALS if chosen_scale == HEALS else FULL
            harm(record, target, dealt[-1])
    if dealt:
        is_miss = blow and not any(blow.hits) and not any(dealt)
        flow.title += ", " + (ui.tr("Missed") if is_miss else str(abs(sum(dealt))))
    return bool(dealt)
