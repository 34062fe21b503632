"""One goblin's action: the traits that help, the roll, and each die with its meaning."""

from snubbe.games.quest.record import (
    FEATURE,
    NAME,
    act,
    goblins_left,
    living_goblin,
    need,
    quest_in,
    turn_to,
)
from snubbe.games.quest.table import CORRECT, draw_status, show_table
from snubbe.games.quest.words import (
    GOBLIN_NAMES,
    MEANINGS,
    TRAIT_KINDS,
    TRAITS,
    modifier_text,
    say,
    spell,
)
from snubbe.rules.quest import Outcome, chances
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import BODY_TOP, CENTRED, INVERT, LINE, RIGHT_ALIGNED, WIDTH
from snubbe.ui.faces import DIE_SIZE, draw_die
from snubbe.ui.screen import LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.games.quest.record import Quest, Record


_LAST_LINE = 44
_SLOT_WIDTH, _SLOT_PITCH = 9, 11
_SMALL_ROWS = 3


def draw_chances(ui: Ui, count: int, modifier: int, turbo: bool, injuries: int) -> None:
    wins, deaths, throws = chances(count, modifier, turbo, injuries)
    ui.canvas.text(ui.tr("Victory {0}", ui.chance(wins, throws, 0)), 0, _LAST_LINE)
    ui.canvas.text(
        ui.tr("Death {0}", ui.chance(deaths, throws, 0)), WIDTH, _LAST_LINE, RIGHT_ALIGNED
    )


def _draw_slots(ui: Ui, helping: list[int], cursor: int) -> None:
    """The goblin's own die, and a place for each trait that turns into a die when it helps."""
    canvas = ui.canvas
    canvas.sprite("small1", 0, BODY_TOP)
    for trait in range(len(TRAITS)):
        x = (trait + 1) * _SLOT_PITCH
        if trait in helping:
            canvas.sprite("small_blank", x, BODY_TOP)
        canvas.sprite(f"trait{trait}", x + 1, BODY_TOP + 1, INVERT)
    canvas.box((cursor + 1) * _SLOT_PITCH, BODY_TOP + _SLOT_WIDTH + 1, _SLOT_WIDTH, 2)
    canvas.text(ui.trn("{0} die", "{0} dice", len(helping) + 1), WIDTH, BODY_TOP, RIGHT_ALIGNED)


async def pick_traits(ui: Ui, quest: "Quest", seat: int, turbo: bool) -> list[int] | None:
    """The traits that help. Left and right look through them, and up or down adds one's die."""
    canvas, clutch = ui.canvas, quest["clutches"][seat]
    traits = clutch["traits"] + [living_goblin(clutch)[FEATURE]]
    helping: list[int] = list(ui.recall([]))
    cursor = 0
    draw_status(ui, quest, seat)
    canvas.foot(ui.tr("back"), ui.tr("roll"))
    while True:
        canvas.clear(0, BODY_TOP, WIDTH, _LAST_LINE + LINE - BODY_TOP)
        _draw_slots(ui, helping, cursor)
        taken = canvas.text(ui.tr(TRAIT_KINDS[cursor]) + ":", 0, 24)
        hint = ui.tr("✓ helps" if cursor in helping else "↑ helps?")
        canvas.text(
            hint if taken + canvas.width(hint) < WIDTH else hint[0], WIDTH, 24, RIGHT_ALIGNED
        )
        canvas.text(say(ui, TRAITS[cursor], traits[cursor], WIDTH), 0, 34)
        draw_chances(ui, len(helping) + 1, quest["modifier"], turbo, clutch["injuries"])
        key = await ui.key()
        if key in (A, B):
            return sorted(helping) if key == A else None
        if key in (LEFT, RIGHT):
            cursor = (cursor + (1 if key == RIGHT else -1)) % len(traits)
        elif not ui.repeats:
            helping = [at for at in range(len(traits)) if (at in helping) != (at == cursor)]


def _draw_meanings(ui: Ui, outcome: Outcome) -> None:
    """Large dice side by side where their words fit under them; else small ones in two columns."""
    canvas, faces = ui.canvas, outcome.faces
    words = [ui.tr(MEANINGS[meaning]) for meaning in outcome.meanings]
    column = WIDTH // len(faces)
    large = len(faces) <= _SMALL_ROWS and max([canvas.width(word) for word in words]) < column - 1
    for at, face in enumerate(faces):
        if large:
            middle = column * at + column // 2
            draw_die(canvas, middle - DIE_SIZE // 2, BODY_TOP + 1, 6, face)
            if outcome.modifier:
                canvas.text(f"{outcome.modifier:+d}", middle + DIE_SIZE // 2 + 1, BODY_TOP + 6)
            canvas.text(words[at], middle, BODY_TOP + 21, CENTRED)
        else:
            x, y = at % 2 * (WIDTH // 2 + 1), BODY_TOP + at // 2 * LINE
            canvas.sprite(f"small{face}", x, y)
            canvas.text(words[at], x + _SLOT_WIDTH + 2, y)


async def show_outcome(
    ui: Ui, outcome: Outcome, start_screen: "Callable[[], None]", progress: str
) -> bool | None:
    """Stays until A, so that the player can tell what happened."""
    canvas = ui.canvas
    start_screen()
    _draw_meanings(ui, outcome)
    following = modifier_text(outcome.next_modifier)
    canvas.text(progress, 0, _LAST_LINE)
    canvas.text(ui.tr("Next {0}", following), WIDTH, _LAST_LINE, RIGHT_ALIGNED)
    canvas.foot(ui.tr("back"), ui.tr("go on"))
    return await ui.a_or_b()


async def roll_pool(flow: Flow, count: int, modifier: int, roller: str) -> Outcome:
    """Also names the action after what came of it."""
    ui = flow.ui
    faces = await flow.roll(lambda dice: [dice.roll(6) for _ in range(count)], roller)
    record: Record = flow.record
    outcome = Outcome(faces, modifier, record["turbo"])
    each = modifier_text(modifier) if modifier else ""
    meant = zip(faces, outcome.meanings)
    flow.notes.append(", ".join([f"{face}{each} {ui.tr(MEANINGS[at])}" for face, at in meant]))
    told = []
    if outcome.victories:
        told.append(ui.trn("{0} victory", "{0} victories", outcome.victories))
    if outcome.injuries:
        told.append(ui.trn("{0} injury", "{0} injuries", outcome.injuries))
    luck = ui.tr("something good" if outcome.next_modifier > 0 else "something bad")
    flow.title = roller + ": " + (", ".join(told) or luck)
    return outcome


def _progress(ui: Ui, quest: "Quest", outcome: Outcome) -> str:
    left = need(quest) - outcome.victories
    if left > 0:
        return ui.tr("Need {0}", left)
    last = quest["stage"] + 1 == len(quest["tasks"][quest["task"]]["stages"])
    return ui.tr("Task done!" if last else "Stage done!")


def _as_it_is(quest: "Quest", seat: int) -> "Quest":
    """A copy that an action of `seat` leaves alone."""
    copy, clutch = quest.copy(), quest["clutches"][seat].copy()
    clutch["graves"] = list(clutch["graves"])
    copy["clutches"] = list(quest["clutches"])
    copy["clutches"][seat] = clutch
    return copy


async def play(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    quest = quest_in(record)
    seat = await flow.offer(show_table, quest)
    if seat is None:
        turn_to(record, "menu")
        return
    if seat == CORRECT:
        from snubbe.games.quest.correct import play as correct

        await correct(flow)
        return
    clutch = quest["clutches"][seat]
    helping = await flow.ask(pick_traits, quest, seat, record["turbo"])
    flow.rolls_for("act", record["number"], seat)
    name = spell(ui, GOBLIN_NAMES, living_goblin(clutch)[NAME])
    outcome = await roll_pool(flow, len(helping) + 1, quest["modifier"], name)
    before = _as_it_is(quest, seat)
    act(quest, seat, outcome)

    def status() -> None:
        draw_status(ui, before, seat, outcome.injuries)
        if outcome.injuries:
            ui.sound("hit")

    await flow.ask(show_outcome, outcome, status, _progress(ui, before, outcome))
    if goblins_left(clutch) < goblins_left(before["clutches"][seat]):
        from snubbe.games.quest.story import show_death

        await flow.ask(show_death, quest, seat)
