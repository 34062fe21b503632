"""The terms of a duel, on one device or two: the fighters, their odds, and the rules."""

from snubbe.games.snubbar.fight.match import EVENED, FRIENDLY, OPPOSED, SERIES, TACTICS, Duel
from snubbe.games.snubbar.fighter import Fighter, names_of
from snubbe.games.snubbar.figure import EDGES, FREE_ROW, SIZE, draw_figure, draw_names
from snubbe.games.snubbar.tables import is_hurt
from snubbe.rules.duel import PAIRS, hit_chance
from snubbe.ui.canvas import BODY_TOP, CENTRED, LEFT_ALIGNED, LINE, RIGHT_ALIGNED, WIDTH
from snubbe.ui.menu import Menu, Row
from snubbe.ui.packs import N_
from snubbe.ui.screen import LEFT, RIGHT, TIMEOUT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Choice = tuple[int, str, str]  # like a row of RULES

# A bit, which also names its icon; a name; what it does.
RULES = (
    (TACTICS, N_("Tactics"), N_("A stance each exchange")),
    (FRIENDLY, N_("Friendly"), N_("Full life, no wounds")),
    (EVENED, N_("Evened"), N_("Same level, no gear")),
    (SERIES, N_("Best of 3"), N_("First to win two bouts")),
    (OPPOSED, N_("Opposed roll"), N_("Both roll every blow")),
)
_MIDDLE = WIDTH // 2
_LOPSIDED = 300  # thousandths for the underdog
_NAME_ROOM = 50
_MARGIN = 9  # for a tick
_ICON = 10


def draw_face_off(
    ui: Ui,
    fighters: "Sequence[Fighter]",
    permilles: "Sequence[int] | None",
    opposed: bool = False,
    with_tactics: bool = False,
) -> None:
    """Levels, lives and the chances to hit and to win; `permilles` is None until they are known."""
    canvas = ui.canvas
    draw_names(ui, fighters)
    canvas.text("★", _MIDDLE, 9, CENTRED)
    canvas.text("♥", _MIDDLE, 17, CENTRED)
    canvas.sprite("swords", _MIDDLE - 3, 26)
    for side, fighter in enumerate(fighters):
        mood = "hurt" if is_hurt(fighter.life, fighter.full_life) else ""
        x = side * (WIDTH - SIZE)
        draw_figure(canvas, fighter, x, 10, mood if fighter.life else "fainted", flipped=side == 1)
        hits = ui.chance(hit_chance(fighter, fighters[1 - side], opposed), PAIRS, 0)
        x, align = (_MIDDLE + 9, LEFT_ALIGNED) if side else (_MIDDLE - 8, RIGHT_ALIGNED)
        for row, value in enumerate((fighter.level, fighter.life, hits)):
            canvas.text(str(value), x, 9 + 8 * row, align)
        if permilles and not with_tactics:
            canvas.text(ui.chance(permilles[side], 1000), EDGES[side][0], 35, EDGES[side][1])
    if fighters[0].life and fighters[1].life:
        line = ui.tr("to win") if permilles else "…"
        canvas.text(ui.tr("outwit to win") if with_tactics else line, _MIDDLE, 35, CENTRED)


class Terms:
    """`barred` are the rules that cannot be changed, and `odds` any that are already known."""

    def __init__(self, duel: Duel, barred: int = 0, odds: list[int] | None = None) -> None:
        self.duel = duel
        self.barred = barred
        self.fainted = [names_of(duel.fighters)[side] for side in (0, 1) if not duel.standing(side)]
        self.odds = odds

    def _suggests(self, rule: int) -> bool:
        return not ((self.duel.rules | self.barred) & rule or self.duel.bouts)

    def _is_lopsided(self) -> bool:
        return self.odds is not None and min(self.odds) < _LOPSIDED and self._suggests(EVENED)

    def draw(self, ui: Ui, accepted: "Sequence[bool]", b: str, a: str) -> None:
        """With a tick for each side that has accepted."""
        canvas, duel = ui.canvas, self.duel
        fighters = duel.fighters if self.fainted else [duel.leader(0), duel.leader(1)]
        draw_face_off(ui, fighters, self.odds, duel.opposed, bool(duel.rules & TACTICS))
        hint = ""
        if self.fainted:
            hint = ui.tr("{0} must rest", canvas.shorten(self.fainted[0], _NAME_ROOM))
            a = ui.tr("friendly") if self._suggests(FRIENDLY) else ""
        elif duel.bouts:
            hint = ui.tr("Score {0}-{1}", *duel.wins)
            a = ui.tr("bout {0}", duel.bouts + 1)
        elif self._is_lopsided() and not accepted[0]:
            hint = "← " + ui.tr("even it?")
        room = WIDTH - 2 * _MARGIN - canvas.text(hint, _MARGIN, FREE_ROW)
        if not (self.fainted or duel.bouts):
            _draw_rules(ui, duel.rules, room - 2, not accepted[0])
        for side in (0, 1):
            if accepted[side]:
                canvas.sprite("accepted", side * (WIDTH - 7), FREE_ROW + 1)
        canvas.foot(b, a)

    async def event(self, ui: Ui) -> int:
        """The odds are slow to work out, so the picture goes first, and TIMEOUT brings them."""
        event = await ui.event(None if self.odds or self.fainted else 0)
        if event == TIMEOUT:
            self.odds = self.duel.chances()
        return event

    def suggested_by(self, event: int) -> int:
        """The rule that this press switches on, if the screen suggested one."""
        if event == A and self.fainted and self._suggests(FRIENDLY):
            return FRIENDLY
        return EVENED if event == LEFT and self._is_lopsided() else 0


def _draw_rules(ui: Ui, rules: int, room: int, changeable: bool) -> None:
    """By name where there is room, and else by the icons of the list of rules."""
    canvas, right = ui.canvas, WIDTH - _MARGIN
    if changeable:
        right -= canvas.text("→", right, FREE_ROW, RIGHT_ALIGNED) + 2
    chosen = [(rule, ui.tr(name)) for rule, name, _ in RULES if rules & rule]
    names = ", ".join([name for _, name in chosen]) or (ui.tr("rules") if changeable else "")
    if canvas.width(names) <= room - (WIDTH - _MARGIN - right):
        canvas.text(names, right, FREE_ROW, RIGHT_ALIGNED)
        return
    for at, (rule, _) in enumerate(chosen):
        canvas.sprite(f"rule{rule}", right - _ICON * (len(chosen) - at) + 2, FREE_ROW + 1)


async def pick_rules(
    ui: Ui, rules: int, barred: int = 0, why: str = "", others: "Sequence[Choice]" = ()
) -> int | None:
    """← and → switch a rule, unless it is `barred`, and `why` says why.

    A on one of the `others`, which are no rules, gives its bit alone.
    """
    canvas, choices = ui.canvas, list(RULES) + list(others)
    rows = [Row(ui.tr(name), icon=f"rule{bit}") for bit, name, _ in choices]
    menu = Menu(ui, rows, bottom=BODY_TOP + 3 * LINE)
    while True:
        bit, _, effect = choices[menu.index]
        is_rule = menu.index < len(RULES)
        for at, (rule, _, _) in enumerate(choices):
            state = ui.tr("on") if rules & rule else ui.tr("off")
            if rule & barred & ~rules:
                state = "–"
            elif at >= len(RULES):
                state = ""
            elif rule == bit and not bit & barred:
                state = f"‹{state}›"
            rows[at].value = state
        canvas.title(ui.tr("Rules"))
        menu.draw()
        canvas.text(why if bit & barred else ui.tr(effect), WIDTH // 2, FREE_ROW - 1, CENTRED)
        canvas.foot(ui.tr("back"), ui.tr("done") if is_rule or bit & barred else ui.tr("choose"))
        key = await ui.key()
        if key == B:
            return None
        if key == A:
            return rules if is_rule or bit & barred else bit
        if key in (LEFT, RIGHT) and is_rule and not (bit & barred or ui.repeats):
            rules ^= bit
        menu.move(key)
