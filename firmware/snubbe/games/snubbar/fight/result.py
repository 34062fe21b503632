"""Who won a duel, and what it brought."""

from snubbe.games.snubbar.fighter import Fighter, names_of
from snubbe.games.snubbar.figure import SIZE, draw_figure
from snubbe.games.snubbar.level_up import celebrate
from snubbe.rules.duel import Fight
from snubbe.ui.canvas import CENTRED, WIDTH
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence

    from snubbe.games.snubbar.fight.stored import Gains

    Prompt = Callable[[Ui], Awaitable[bool | None]]


async def go_on(ui: Ui) -> bool | None:
    ui.canvas.foot_for_both(ui.tr("go on"))
    await ui.a_or_b()
    return True


def again_labels(ui: Ui, score: "Sequence[int] | None", over: bool) -> tuple[str, str]:
    """What B and A do after a bout of a duel."""
    if score and not over:
        return ui.tr("pause"), ui.tr("bout {0}", sum(score) + 1)
    return ui.tr("done"), ui.tr("rematch")


async def show_result(
    ui: Ui,
    fighters: "Sequence[Fighter]",
    duel: Fight,
    side: int,
    gains: "Gains | None",
    note: str = "",
    score: "Sequence[int] | None" = None,
    over: bool = False,
    prompt: "Prompt" = go_on,
) -> bool | None:
    """Who won, and the `gains` of `side` from `apply_result`, with its new level if it rose.

    `score` is that of a match, which may be `over`; without one, the pair's whole record shows.
    `prompt` draws the foot and gives the answer.
    """
    canvas, winner, names = ui.canvas, duel.winner, names_of(fighters)
    title = ui.tr("A draw")
    if winner is not None:
        title = ui.tr("{0} wins!", canvas.shorten(names[winner], 63))
        ui.sound("win" if winner == side else "lose")
    canvas.title(title)
    for at, fighter in enumerate(fighters):
        mood = "" if winner is None else "happy" if at == winner else "fainted"
        pose = "cheer" if at == winner else ""
        draw_figure(canvas, fighter, at * (WIDTH - SIZE), 15, mood, pose, at == 1)
    caption = ui.tr("final score") if over else ui.tr("bouts won")
    if gains:
        name = canvas.shorten(names[side], 63)
        note = note or ui.tr("{0}: +{1} XP", name, gains["xp"])
        if not score:
            score = (gains["losses"], gains["wins"]) if side else (gains["wins"], gains["losses"])
            caption = ui.tr("all told")
    if score:
        canvas.big(f"{score[0]}-{score[1]}", WIDTH // 2, 14, CENTRED, "medium")
        canvas.text(caption, WIDTH // 2, 28, CENTRED)
    canvas.text(note, WIDTH // 2, 42, CENTRED)
    answer = await prompt(ui)
    if gains and gains["level"]:
        await celebrate(ui, fighters[side], gains["level"], gains["level"] - 1)
    return answer
