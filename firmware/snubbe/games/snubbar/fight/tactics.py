"""The screens of live tactics: picking a stance, the rule, and how an exchange went."""

from snubbe.games.snubbar.fight.habits import Habit
from snubbe.games.snubbar.fight.stage import (
    READING_MS,
    STAGE_TOP,
    draw_lives,
    draw_stage,
    show_blow,
)
from snubbe.games.snubbar.fighter import Fighter, names_of
from snubbe.games.snubbar.figure import EDGES, FREE_ROW, draw_names
from snubbe.rules.duel import STANCES
from snubbe.rules.duel_live import GUARD, MOST_BREATH, LiveFight, within_breath
from snubbe.ui.canvas import (
    CENTRED,
    ERASE,
    FOOT_TOP,
    INVERT,
    LIGHT,
    LINE,
    RIGHT_ALIGNED,
    WIDTH,
    Canvas,
)
from snubbe.ui.dialogs import notice
from snubbe.ui.packs import N_
from snubbe.ui.screen import DOWN, LEFT, RIGHT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# In the order of STANCES.
_KEYS, _ARROWS = (LEFT, UP, RIGHT), "←↑→"
_NAMES = (N_("Rush"), N_("Feint"), N_("Guard"))
_VICTORIES = (N_("Rush beats Feint"), N_("Feint beats Guard"), N_("Guard beats Rush"))
_PRIZES = (N_("1/3 of ♥, costs •"), N_("1♥, steals a •"), N_("2♥"))

_MIDDLE = WIDTH // 2
_BREATH_TOP, _TABLE_TOP = 19, 24
_STRIP_LEFT, _ICON = 50, 10
_BADGE = 19  # the square of a stance
_PICKS_SHOWN = 3


class Picker:
    """The screen on which `side` picks. If two players have `shared` it, that name is lit."""

    def __init__(
        self,
        ui: Ui,
        fighters: "Sequence[Fighter]",
        duel: LiveFight,
        side: int = 0,
        habit: Habit | None = None,
        shared: bool = False,
    ) -> None:
        self._ui, self._fighters, self._duel = ui, fighters, duel
        self._side, self._habit = side, habit
        self._names_picker = shared
        self._repeat = within_breath(duel.picks[side][-1:] or GUARD, duel.breath[side])

    def draw(self, b: str, ready: "Sequence[bool]" = (False, False)) -> None:
        """What each stance would take, on each one's side. A tick shows who is `ready`."""
        ui, canvas, duel = self._ui, self._ui.canvas, self._duel
        draw_names(ui, self._fighters)
        draw_lives(canvas, self._fighters, duel.lives)
        _draw_breath(canvas, duel, _BREATH_TOP)
        for at, stance in enumerate(STANCES):
            y = _TABLE_TOP + at * LINE
            canvas.text(_ARROWS[at], 27, y, CENTRED)
            canvas.sprite("stance_" + stance, 33, y)
            canvas.text(ui.tr(_NAMES[at]), 45, y)
            canvas.text(">", 86, y)
            canvas.sprite("stance_" + STANCES[(at + 1) % 3], 93, y)
            for side, (x, align) in enumerate(EDGES):
                if duel.may_pick(side, stance):
                    canvas.text(f"−{duel.prize(side, stance)}", x, y, align)
        for x in (20, WIDTH - 21):  # each side's numbers are a column of their own
            canvas.box(x, _TABLE_TOP + 1, 1, 3 * LINE - 2)
        canvas.foot(b)
        self._draw_strip()
        for side in (0, 1):
            if ready[side]:
                canvas.sprite("accepted", WIDTH - 30 if side else 23, _BREATH_TOP - 1)
        if self._names_picker:
            width = canvas.width(canvas.shorten(names_of(self._fighters)[self._side], 63)) + 1
            canvas.box(WIDTH - width if self._side else 0, 0, width, LINE - 1, INVERT)
        if ready[self._side]:
            canvas.text(ui.tr("waiting…"), WIDTH, FOOT_TOP, RIGHT_ALIGNED)
        else:
            canvas.text("↓?", 89, FOOT_TOP)
            canvas.badges[0] = WIDTH - 2 * _ICON
            canvas.sprite("key_a", WIDTH - 2 * _ICON, FOOT_TOP)
            canvas.sprite("stance_" + self._repeat, WIDTH - 9, FOOT_TOP)

    def _draw_strip(self) -> None:
        """The other's habit with a line under its next step, or else its last picks."""
        canvas, habit, picks = self._ui.canvas, self._habit, self._duel.picks
        icons = picks[1 - self._side][-_PICKS_SHOWN:]
        if habit and habit.sees_through(picks[0]):
            icons = "b"
        elif habit and habit.shown:
            icons = habit.cycle
        for at, icon in enumerate(icons):
            canvas.sprite("stance_" + icon, _STRIP_LEFT + at * _ICON, FOOT_TOP)
        if habit and (habit.shown or icons == "b"):
            canvas.box(_STRIP_LEFT + len(picks[0]) % len(icons) * _ICON, FOOT_TOP + 9, 9, 1)

    def stance_for(self, key: int) -> str:
        """Empty if that key picks none."""
        stance = self._repeat if key == A else STANCES[_KEYS.index(key)] if key in _KEYS else ""
        return stance if self._duel.may_pick(self._side, stance) and not self._ui.repeats else ""

    async def pick(self, b: str, ready: "Sequence[bool]" = (False, False)) -> str | None:
        while True:
            self.draw(b, ready)
            key = await self._ui.key()
            if key == B:
                return None
            if key == DOWN:
                await explain(self._ui, self._habit)
            elif self.stance_for(key):
                return self.stance_for(key)


def _draw_breath(canvas: Canvas, duel: LiveFight, y: int) -> None:
    for side, breath in enumerate(duel.breath):
        for at in range(MOST_BREATH):
            x = WIDTH - 5 - 7 * at if side else 7 * at
            canvas.sprite("breath" if at < breath else "no_breath", x, y)


async def explain(ui: Ui, habit: Habit | None = None) -> None:
    """The whole rule on one screen, and then the foe's habit in words."""
    canvas = ui.canvas
    canvas.clear()
    for at, stance in enumerate(STANCES):
        canvas.sprite("stance_" + stance, 0, at * LINE)
        canvas.text(">", 11, at * LINE)
        canvas.sprite("stance_" + STANCES[(at + 1) % 3], 17, at * LINE)
        canvas.text(ui.tr(_PRIZES[at]), 31, at * LINE)
    canvas.box(0, 3 * LINE + 1, WIDTH, 1)
    canvas.text(ui.tr("The loser gets no blow."), 0, 3 * LINE + 3)
    canvas.text(ui.tr("Both out of •: one each."), 0, 4 * LINE + 3)
    canvas.foot_for_both(ui.tr("go on"))
    canvas.text(ui.tr("A skill: +1♥"), 0, FOOT_TOP - 1)
    await ui.a_or_b()
    if habit and habit.hint:
        await notice(ui, ui.tr("Its habit"), ui.tr(habit.hint))


def draw_clash(ui: Ui, fighters: "Sequence[Fighter]", duel: LiveFight) -> None:
    """The two stances that met, and what the winning one took."""
    canvas, line = ui.canvas, ui.tr("A tie: both strike")
    draw_names(ui, fighters)
    draw_stage(canvas, fighters, duel.lives_at_clash)
    for side, picks in enumerate(duel.picks):
        x = _MIDDLE + 1 if side else _MIDDLE - 1 - _BADGE
        y, won = STAGE_TOP + 3, side == duel.victor
        if won:
            canvas.box(x, y, _BADGE, _BADGE)
            line = ui.tr(_VICTORIES[STANCES.index(picks[-1])])
        elif duel.victor is not None:
            canvas.text(f"−{duel.taken}", x + _BADGE + 9 if side else x - 9, y + 4, CENTRED)
        canvas.sprite("large_" + picks[-1] + "<" * side, x + 2, y + 2, ERASE if won else LIGHT)
    canvas.text(line, _MIDDLE, FREE_ROW, CENTRED)


async def watch_exchange(ui: Ui, fighters: "Sequence[Fighter]", duel: LiveFight) -> bool:
    """It plays by itself, and any key hurries it. False if B skips the rest."""
    lives, key = list(duel.lives_at_clash), A
    for at in range(-1, len(duel.blows)):
        if at < 0:
            draw_clash(ui, fighters, duel)
        else:
            show_blow(ui, fighters, duel, at, lives)
        ui.canvas.foot(ui.tr("skip"), ui.tr("go on"))
        ui.keep_awake()
        key = await ui.key(READING_MS)
        if key == B:
            break
    ui.guard_result()  # or a press that hurried it would pick a stance
    return key != B
