"""Two fighters face to face: the odds, the duel blow by blow, and the result."""

from snubbe.games.snubbar.fighter import Fighter
from snubbe.games.snubbar.figure import SIZE, draw_figure
from snubbe.games.snubbar.tables import is_hurt
from snubbe.rules.duel import Fight, adjusted_roll, hit_chance
from snubbe.ui.canvas import CENTRED, LEFT_ALIGNED, LINE, RIGHT_ALIGNED, WIDTH, Canvas
from snubbe.ui.faces import DIE_SIZE, draw_die
from snubbe.ui.screen import TIMEOUT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snubbe.rules.duel import Blow

FREE_ROW = 44  # where the face-off leaves a line for its caller
_MIDDLE = WIDTH // 2
_EDGES = ((0, LEFT_ALIGNED), (WIDTH, RIGHT_ALIGNED))
_STAGE_TOP = 19
_BAR_WIDTH = 44
_TUMBLE_MS = 60
_TUMBLE_HOPS = (3, 0, 2)
_READING_MS = 1100
_PATIENCE_MS = 4000  # for the player's own roll, before the duel plays on by itself


def _draw_names(ui: Ui, fighters: "Sequence[Fighter]") -> None:
    canvas = ui.canvas
    canvas.clear()
    for fighter, (x, align) in zip(fighters, _EDGES):
        name = ui.tr(fighter.name) if fighter.monster else canvas.shorten(fighter.name, 63)
        canvas.text(name, x, 0, align)


def _percent(ui: Ui, permille: int) -> str:
    return ui.tr("{0}.{1}%", *divmod(permille, 10)) if permille % 1000 else f"{permille // 10}%"


def draw_face_off(
    ui: Ui, fighters: "Sequence[Fighter]", permilles: "Sequence[int] | None", opposed: bool = False
) -> None:
    """Levels, lives and the chances to hit and to win; `permilles` is None until they are known."""
    canvas = ui.canvas
    _draw_names(ui, fighters)
    canvas.text("★", _MIDDLE, 9, CENTRED)
    canvas.text("♥", _MIDDLE, 17, CENTRED)
    canvas.sprite("swords", _MIDDLE - 3, 26)
    for side, fighter in enumerate(fighters):
        mood = "hurt" if is_hurt(fighter.life, fighter.full_life) else ""
        x = side * (WIDTH - SIZE)
        draw_figure(canvas, fighter, x, 10, mood if fighter.life else "fainted", flipped=side == 1)
        hits = (hit_chance(fighter, fighters[1 - side], opposed) + 2) // 4
        x, align = (_MIDDLE + 9, LEFT_ALIGNED) if side else (_MIDDLE - 8, RIGHT_ALIGNED)
        for row, value in enumerate((fighter.level, fighter.life, f"{hits}%")):
            canvas.text(str(value), x, 9 + 8 * row, align)
        if permilles:
            canvas.text(_percent(ui, permilles[side]), _EDGES[side][0], 35, _EDGES[side][1])
    if fighters[0].life and fighters[1].life:
        canvas.text(ui.tr("to win") if permilles else "…", _MIDDLE, 35, CENTRED)


def _draw_lives(canvas: Canvas, fighters: "Sequence[Fighter]", lives: "Sequence[int]") -> None:
    canvas.clear(0, LINE, WIDTH, _STAGE_TOP - LINE)
    for side, life in enumerate(lives):
        canvas.bar(side * (WIDTH - _BAR_WIDTH), 11, _BAR_WIDTH, 6, life, fighters[side].full_life)
        x = WIDTH - _BAR_WIDTH - 2 if side else _BAR_WIDTH + 2
        canvas.text(str(life), x, 9, _EDGES[side][1])


def _draw_stage(
    canvas: Canvas,
    fighters: "Sequence[Fighter]",
    lives: "Sequence[int]",
    striker: int | None = None,
    hit: bool = False,
) -> None:
    _draw_lives(canvas, fighters, lives)
    canvas.clear(0, _STAGE_TOP, WIDTH, FREE_ROW + LINE - _STAGE_TOP)
    for side, fighter in enumerate(fighters):
        striking = side == striker
        mood = "fainted" if not lives[side] else "hurt" if hit and not striking else ""
        step = 12 if striking else 2
        x = WIDTH - SIZE - step if side else step
        draw_figure(canvas, fighter, x, _STAGE_TOP, mood, "strike" if striking else "", side == 1)


def _draw_d20s(canvas: Canvas, faces: "Sequence[int]", hollow: int = -1, hop: int = 0) -> None:
    left = _MIDDLE - len(faces) * (DIE_SIZE + 1) // 2
    for at, face in enumerate(faces):
        draw_die(canvas, left + at * (DIE_SIZE + 1), _STAGE_TOP + 4 - hop, 20, face, at == hollow)


def draw_initiative(ui: Ui, fighters: "Sequence[Fighter]", duel: Fight) -> None:
    canvas = ui.canvas
    _draw_names(ui, fighters)
    _draw_stage(canvas, fighters, [fighter.life for fighter in fighters])
    line = ui.tr("Neither can hit")
    if duel.initiative:
        rolls = duel.initiative[-2:]
        starter = int(rolls[1] > rolls[0])
        _draw_d20s(canvas, rolls, 1 - starter)
        line = ui.tr("Strikes first →") if starter else ui.tr("← Strikes first")
    canvas.text(line, _MIDDLE, FREE_ROW, CENTRED)


def draw_blow(
    ui: Ui, fighters: "Sequence[Fighter]", duel: Fight, blow: "Blow", lives: "Sequence[int]"
) -> None:
    """The blow with its sum spelled out, and the `lives` that it leaves."""
    canvas = ui.canvas
    side, roll, parry, _ = blow
    attacker, defender = fighters[side], fighters[1 - side]
    damage = duel.damage(blow)
    _draw_names(ui, fighters)
    _draw_stage(canvas, fighters, lives, side, damage > 0)
    attack, defence = attacker.attack_bonus, defender.defence_bonus
    if parry:
        _draw_d20s(canvas, (parry, roll) if side else (roll, parry), 1 - side)
        line = f"{roll} + {attack} {'>' if damage else '≤'} {parry} + {defence}"
    else:
        _draw_d20s(canvas, (roll,))
        total = str(adjusted_roll(attacker, defender, roll)).replace("-", "−")
        line = f"{roll} − {attack} + {defence} = {total} {'≤' if damage else '>'} {attacker.attack}"
    verdict = ui.tr("hit") if damage else ui.tr("miss")
    room = WIDTH - 4 - canvas.text(verdict, WIDTH, FREE_ROW, RIGHT_ALIGNED)
    if canvas.width(line) > room:
        for sign in "−+=":
            line = line.replace(f" {sign} ", sign)
    canvas.text(line, 0, FREE_ROW)
    if damage:
        x = SIZE + 4 if side else WIDTH - SIZE - 15
        canvas.text(f"−{damage}", x, _STAGE_TOP + 1)
        canvas.sprite("burst", x + 1, _STAGE_TOP + 12)


async def _tumble(ui: Ui, fighters: "Sequence[Fighter]", lives: list[int], count: int) -> int:
    canvas = ui.canvas
    _draw_stage(canvas, fighters, lives)
    for hop in _TUMBLE_HOPS:
        canvas.clear(_MIDDLE - 20, _STAGE_TOP, 40, SIZE)
        _draw_d20s(
            canvas, [(7 * hop + 3 * sum(lives) + at) % 20 + 1 for at in range(count)], 0, hop
        )
        key = await ui.key(_TUMBLE_MS)
        if key != TIMEOUT:
            return key
    return TIMEOUT


async def watch(ui: Ui, fighters: "Sequence[Fighter]", duel: Fight, my_side: int | None) -> bool:
    """Plays a finished fight back; B skips the rest. `my_side` rolls with A, or lets it play."""
    canvas = ui.canvas
    lives = [fighter.life for fighter in fighters]
    rolling = True
    draw_initiative(ui, fighters, duel)
    for blow in duel.blows:
        mine = blow[0] == my_side
        canvas.foot(ui.tr("skip"), ui.tr("roll") if mine else ui.tr("go on"))
        ui.keep_awake()
        key = await ui.key(_PATIENCE_MS if mine and rolling else _READING_MS)
        if mine:
            rolling = key != TIMEOUT
        # A second press cuts the tumble short, and is no roll of the next blow.
        if key == B or await _tumble(ui, fighters, lives, 2 if duel.opposed else 1) == B:
            return True
        lives[1 - blow[0]] = max(0, lives[1 - blow[0]] - duel.damage(blow))
        draw_blow(ui, fighters, duel, blow, lives)
    canvas.foot("", ui.tr("go on"))
    await ui.key(2 * _READING_MS)
    return True


async def wait_for_press(ui: Ui) -> bool | None:
    """True for A, None for B."""
    while True:
        key = await ui.key()
        if key in (A, B):
            return key == A or None


async def show_result(
    ui: Ui,
    fighters: "Sequence[Fighter]",
    duel: Fight,
    side: int,
    gains: "dict[str, int] | None",
    note: str = "",
) -> bool:
    """Who won, and the `gains` of `side` from `apply_result`, with its new level if it rose."""
    canvas, winner = ui.canvas, duel.winner
    title = ui.tr("A draw")
    if winner is not None:
        title = ui.tr("{0} wins!", canvas.shorten(fighters[winner].name, 63))
    canvas.title(title)
    for at, fighter in enumerate(fighters):
        mood = "" if winner is None else "happy" if at == winner else "fainted"
        pose = "cheer" if at == winner else ""
        draw_figure(canvas, fighter, at * (WIDTH - SIZE), 13, mood, pose, at == 1)
    if gains:
        score = (gains["losses"], gains["wins"]) if side else (gains["wins"], gains["losses"])
        canvas.big("{}-{}".format(*score), _MIDDLE, 19, CENTRED, "medium")
        name = canvas.shorten(fighters[side].name, 63)
        note = note or ui.tr("{0}: +{1} XP", name, gains["xp"])
    canvas.text(note, _MIDDLE, 41, CENTRED)
    canvas.foot("", ui.tr("go on"))
    await wait_for_press(ui)
    if gains and gains["level"]:
        from snubbe.games.snubbar.level_screen import celebrate

        await celebrate(ui, fighters[side], gains["level"])
    return True
