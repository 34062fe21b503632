"""The duels that need no cable, and the replay."""

from snubbe.games.snubbar.bout_screens import roll_fight
from snubbe.games.snubbar.fight_screens import FREE_ROW, draw_face_off, show_result, watch
from snubbe.games.snubbar.fighter import Fighter, fighter_of
from snubbe.games.snubbar.record import current
from snubbe.games.snubbar.results import apply_result, keep_for_replay, last_duel
from snubbe.rules.duel import Fight, win_permilles
from snubbe.ui.canvas import CENTRED, WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.flow import Flow
from snubbe.ui.screen import TIMEOUT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


async def face_off(
    ui: Ui, fighters: "Sequence[Fighter]", opposed: bool, line: str = "", b: str = ""
) -> bool | None:
    """Whether the roll is opposed, or None for B. Arrows switch it, unless `line` fills its row."""
    chances: dict[bool, list[int]] = {}
    while True:
        draw_face_off(ui, fighters, chances.get(opposed), opposed)
        rule = ui.tr("Opposed roll") if opposed else ui.tr("Normal roll")
        ui.canvas.text(line or f"‹ {rule} ›", WIDTH // 2, FREE_ROW, CENTRED)
        ui.canvas.foot(b or ui.tr("back"), ui.tr("fight"))
        # The picture goes out before the odds are worked out.
        key = await ui.key(None if opposed in chances else 0)
        if key in (A, B):
            return opposed if key == A else None
        if key == TIMEOUT:
            chances[opposed] = win_permilles(fighters[0], fighters[1], opposed)
        elif not line:
            opposed = not opposed


async def refuse(flow: Flow, title: str, text: str) -> None:
    """Says why not, and goes back to the question before."""
    await flow.ask(_refusal, title, text)


async def _refusal(ui: Ui, title: str, text: str) -> None:
    await notice(ui, title, text)


async def require_awake(flow: Flow, fighter: Fighter) -> None:
    if not fighter.life:
        await refuse(flow, fighter.name, flow.ui.tr("A fainted snubbe cannot fight. It must rest."))


async def settle_both(
    flow: Flow, fighters: "Sequence[Fighter]", duel: Fight, life_changes: "Sequence[int]"
) -> None:
    """Books and shows a bout between two snubbar of this roster."""
    keep_for_replay(flow.record, fighters, duel, 0)
    gains = []
    for side in (0, 1):
        won = None if duel.winner is None else duel.winner == side
        mine, theirs = fighters[side], fighters[1 - side]
        gains.append(apply_result(flow.record, mine, theirs, won, life_changes[side]))
    note = "   ".join([flow.ui.tr("+{0} XP", gain["xp"] if gain else 0) for gain in gains])
    await flow.offer(show_result, fighters, duel, 0, gains[0], note)
    if gains[1] and gains[1]["level"]:
        from snubbe.games.snubbar.level_screen import celebrate

        await flow.offer(celebrate, fighters[1], gains[1]["level"])


async def duel_at_home(flow: Flow) -> None:
    from snubbe.games.snubbar.team_screens import pick_fighter

    ui, snubbe = flow.ui, current(flow.record)
    mine = fighter_of(snubbe)
    await require_awake(flow, mine)
    others = [fighter_of(other) for other in flow.record["roster"] if other is not snubbe]
    if not others:
        await refuse(flow, ui.tr("Duel"), ui.tr("It takes two. Get a new snubbe in the Roster."))
    theirs = others[await flow.ask(pick_fighter, ui.tr("Against whom?"), others)]
    await require_awake(flow, theirs)
    fighters = (mine, theirs)
    duel = await roll_fight(flow, fighters, await flow.ask(face_off, fighters, False), 0)
    await settle_both(
        flow, fighters, duel, (duel.lives[0] - mine.life, duel.lives[1] - theirs.life)
    )


async def duel_a_code(flow: Flow) -> None:
    from snubbe.games.snubbar.code_screens import friend_from_code

    record = flow.record
    mine = fighter_of(current(record))
    await require_awake(flow, mine)
    theirs = await friend_from_code(flow)
    if not theirs.life:
        text = flow.ui.tr("The snubbe in this code has fainted. Ask for a new code.")
        await refuse(flow, flow.ui.tr("Save code"), text)
    fighters = (mine, theirs)
    duel = await roll_fight(flow, fighters, await flow.ask(face_off, fighters, False), 0)
    keep_for_replay(record, fighters, duel, 0)
    won = None if duel.winner is None else duel.winner == 0
    gains = apply_result(record, mine, theirs, won, duel.lives[0] - mine.life, by_code=True)
    await flow.offer(show_result, fighters, duel, 0, gains)


async def replay(flow: Flow) -> None:
    ui, kept = flow.ui, last_duel(flow.record)
    if not kept:
        await refuse(flow, ui.tr("Replay"), ui.tr("There has been no duel yet."))
        return
    fighters, duel, side = kept
    await flow.offer(watch, fighters, duel, None)
    await flow.offer(show_result, fighters, duel, side, None, ui.tr("Replay"))
