"""A duel, blow by blow."""

from snubbe.games.snubbar.fighter import Fighter
from snubbe.games.snubbar.figure import EDGES, FREE_ROW, SIZE, draw_figure, draw_names
from snubbe.rules.duel import ATTACKER, Fight, adjusted_roll
from snubbe.ui.canvas import CENTRED, LINE, RIGHT_ALIGNED, WIDTH, Canvas
from snubbe.ui.faces import DIE_SIZE, draw_die
from snubbe.ui.screen import TIMEOUT, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from snubbe.rules.duel import Blow

    class Partner(Protocol):
        """Another screen that shows the same fight."""

        together: bool

        async def pace(self, blow: int, mine: bool, timeout_ms: int) -> int:
            """Like `Ui.key`, but a blow that is not `mine` waits for the other screen."""


_MIDDLE = WIDTH // 2
STAGE_TOP = 19
_BAR_WIDTH = 44
_TUMBLE_MS = 60
_TUMBLE_HOPS = (3, 0, 2)
READING_MS = 1100
_PATIENCE_MS = 4000  # for the player's own roll, before the duel plays on by itself


def draw_lives(canvas: Canvas, fighters: "Sequence[Fighter]", lives: "Sequence[int]") -> None:
    canvas.clear(0, LINE, WIDTH, STAGE_TOP - LINE)
    for side, life in enumerate(lives):
        canvas.bar(side * (WIDTH - _BAR_WIDTH), 11, _BAR_WIDTH, 6, life, fighters[side].full_life)
        x = WIDTH - _BAR_WIDTH - 2 if side else _BAR_WIDTH + 2
        canvas.text(str(life), x, 9, EDGES[side][1])


def draw_stage(
    canvas: Canvas,
    fighters: "Sequence[Fighter]",
    lives: "Sequence[int]",
    striker: int | None = None,
    hit: bool = False,
) -> None:
    draw_lives(canvas, fighters, lives)
    canvas.clear(0, STAGE_TOP, WIDTH, FREE_ROW + LINE - STAGE_TOP)
    for side, fighter in enumerate(fighters):
        striking = side == striker
        mood = "fainted" if not lives[side] else "hurt" if hit and not striking else ""
        step = 12 if striking else 2
        x = WIDTH - SIZE - step if side else step
        draw_figure(canvas, fighter, x, STAGE_TOP, mood, "strike" if striking else "", side == 1)


def _draw_d20s(canvas: Canvas, faces: "Sequence[int]", hollow: int = -1, hop: int = 0) -> None:
    left = _MIDDLE - len(faces) * (DIE_SIZE + 1) // 2
    for at, face in enumerate(faces):
        draw_die(canvas, left + at * (DIE_SIZE + 1), STAGE_TOP + 4 - hop, 20, face, at == hollow)


def draw_initiative(
    ui: Ui, fighters: "Sequence[Fighter]", duel: Fight, lives: "Sequence[int]"
) -> None:
    canvas = ui.canvas
    draw_names(ui, fighters)
    draw_stage(canvas, fighters, lives)
    line = ui.tr("Neither can hit")
    if duel.initiative:
        rolls = duel.initiative[-2:]
        starter = int(rolls[1] > rolls[0])
        _draw_d20s(canvas, rolls, 1 - starter)
        line = ui.tr("Strikes first →") if starter else ui.tr("← Strikes first")
    canvas.text(line, _MIDDLE, FREE_ROW, CENTRED)


def draw_blow(
    ui: Ui,
    fighters: "Sequence[Fighter]",
    duel: Fight,
    blow: "Blow",
    lives: "Sequence[int]",
    at: int = 0,
) -> None:
    """Blow number `at` with its sum spelled out, and the `lives` that it leaves."""
    canvas = ui.canvas
    side, roll, parry, _ = blow
    attacker, defender = fighters[side], fighters[1 - side]
    damage = duel.damage(blow)
    draw_names(ui, fighters)
    draw_stage(canvas, fighters, lives, side, damage > 0)
    edge, their_edge = duel.edge(side, at), duel.edge(1 - side, at)
    attack, defence = attacker.attack_bonus + edge, defender.defence_bonus + their_edge
    if parry:
        _draw_d20s(canvas, (parry, roll) if side else (roll, parry), 1 - side)
        line = f"{roll} + {attack} {'>' if damage else '≤'} {parry} + {defence}"
    else:
        _draw_d20s(canvas, (roll,))
        total = str(adjusted_roll(attacker, defender, roll, edge - their_edge)).replace("-", "−")
        line = f"{roll} − {attack} + {defence} = {total} {'≤' if damage else '>'} {attacker.attack}"
    verdict = ui.tr("hit") if damage else ui.tr("miss")
    room = WIDTH - 4 - canvas.text(verdict, WIDTH, FREE_ROW, RIGHT_ALIGNED)
    if canvas.width(line) > room:
        for sign in "−+=":
            line = line.replace(f" {sign} ", sign)
    canvas.text(line, 0, FREE_ROW)
    if damage:
        x = SIZE + 4 if side else WIDTH - SIZE - 15
        canvas.text(f"−{damage}", x, STAGE_TOP + 1)
        canvas.sprite("burst", x + 1, STAGE_TOP + 12)


def show_blow(
    ui: Ui, fighters: "Sequence[Fighter]", duel: Fight, at: int, lives: list[int]
) -> None:
    """Takes its damage from `lives`."""
    blow = duel.blows[at]
    lives[1 - blow[ATTACKER]] = max(0, lives[1 - blow[ATTACKER]] - duel.damage(blow))
    draw_blow(ui, fighters, duel, blow, lives, at)
    if duel.damage(blow):
        ui.sound("hit")


async def _tumble(ui: Ui, fighters: "Sequence[Fighter]", lives: list[int], count: int) -> int:
    canvas = ui.canvas
    draw_stage(canvas, fighters, lives)
    for hop in _TUMBLE_HOPS:
        canvas.clear(_MIDDLE - 20, STAGE_TOP, 40, SIZE)
        _draw_d20s(
            canvas, [(7 * hop + 3 * sum(lives) + at) % 20 + 1 for at in range(count)], 0, hop
        )
        key = await ui.key(_TUMBLE_MS)
        if key != TIMEOUT:
            return key
    return TIMEOUT


async def watch(
    ui: Ui,
    fighters: "Sequence[Fighter]",
    duel: Fight,
    my_side: int | None,
    partner: "Partner | None" = None,
) -> bool:
    """Plays a finished fight back; B skips the rest. `my_side` rolls with A, or lets it play."""
    canvas = ui.canvas
    lives = [fighter.life for fighter in fighters]
    rolling, key = True, TIMEOUT
    draw_initiative(ui, fighters, duel, lives)
    for at, blow in enumerate(duel.blows):
        mine = blow[ATTACKER] == my_side
        a = ui.tr("roll") if mine else ui.tr("go on")
        canvas.foot(ui.tr("skip"), "" if partner and partner.together and not mine else a)
        ui.keep_awake()
        wait_ms = _PATIENCE_MS if mine and rolling else READING_MS
        key = await (partner.pace(at, mine, wait_ms) if partner else ui.key(wait_ms))
        if key != B:
            rolling = key != TIMEOUT if mine else rolling
            # A second press cuts the tumble short, and is no roll of the next blow.
            key = await _tumble(ui, fighters, lives, 2 if duel.opposed else 1)
        if key == B:
            break
        show_blow(ui, fighters, duel, at, lives)
    if key != B:
        canvas.foot_for_both(ui.tr("go on"))
        await ui.key(2 * READING_MS)
    ui.guard_result()
    return True
