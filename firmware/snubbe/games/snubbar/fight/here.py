"""One fight on this device, with its own dice or with the players'."""

from snubbe.games.snubbar.fight.habits import Habit
from snubbe.games.snubbar.fight.stage import draw_blow, draw_initiative, watch
from snubbe.games.snubbar.fight.tactics import Picker, draw_clash, watch_exchange
from snubbe.games.snubbar.fighter import Fighter
from snubbe.rules.duel import Fight, roll_initiative
from snubbe.rules.duel_live import LiveFight
from snubbe.runner.flow import Flow
from snubbe.ui.menu import pick
from snubbe.ui.screen import GoHome, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


async def roll_fight(
    flow: Flow,
    fighters: "Sequence[Fighter]",
    opposed: bool,
    side: int | None,
    settle: "Callable[[Fight], object]",
    first_picks: str = "",
    habit: Habit | None = None,
) -> Fight:
    """Fights it out in view. From here on the action cannot be undone.

    `settle` books the fight, and is called before its end can be seen. With `first_picks`, from
    `pick_here`, it is fought with tactics. The blows of `side` wait for A.
    """
    flow.final = True
    flow.ui.watch = None
    by_hand = await flow.offer(_wants_real_dice, flow.real_dice)
    if not by_hand:
        flow.rolls_for("fight", fighters[0].number, fighters[1].number)
    live = LiveFight(fighters, opposed) if first_picks else None
    duel, picks = live or Fight(fighters, opposed), first_picks
    while not duel.over:
        if live:
            live.clash(picks + (habit.pick(live, flow.dice) if habit else ""))
        if by_hand:
            await _roll_by_hand(flow, fighters, duel)
        else:
            duel.roll_out(flow.dice)
        if live and not duel.over:
            if by_hand:
                await flow.ask(_show_state, fighters, duel)
            picks = await flow.ask(_next_picks, fighters, live, habit, not by_hand)
    settle(duel)
    if by_hand:
        await flow.ask(_show_state, fighters, duel)
    elif live and live.picks[0]:
        await flow.offer(watch_exchange, fighters, live)
    else:
        await flow.offer(watch, fighters, duel, side)
    return duel


async def pick_here(
    ui: Ui, fighters: "Sequence[Fighter]", duel: LiveFight, habit: Habit | None
) -> str | None:
    """The player's stance, and with no `habit` the second player's too.

    The screen never shows a pick, so two need only hide their thumbs. It is one screen for both,
    so that going back gives none away.
    """
    b = ui.tr("pause") if duel.picks[0] else ui.tr("back")
    while True:
        first = await Picker(ui, fighters, duel, 0, habit, not habit).pick(b)
        if habit or not first:
            return first
        ui.guard_result()  # or a double press would pick for both
        second = await Picker(ui, fighters, duel, 1, None, True).pick(ui.tr("back"), (True, False))
        if second:
            return first + second


async def _next_picks(
    ui: Ui, fighters: "Sequence[Fighter]", duel: LiveFight, habit: Habit | None, shows_last: bool
) -> str:
    """An exchange that has been seen stands, so B leaves the game, and the bout waits."""
    if shows_last:
        await watch_exchange(ui, fighters, duel)
    picks = await pick_here(ui, fighters, duel, habit)
    if picks is None:
        raise GoHome
    return picks


async def _wants_real_dice(ui: Ui, real_dice: bool) -> bool:
    """Asked even with the setting off, so that changing it cannot upset a fight under way."""
    if not real_dice:
        return False
    ui.recalled = None
    rows = [ui.tr("Real dice"), ui.tr("The device's dice")]
    return await pick(ui, ui.tr("Which dice?"), rows, b=ui.tr("skip")) == 0


async def _roll_by_hand(flow: Flow, fighters: "Sequence[Fighter]", duel: Fight) -> None:
    """B takes back a face, since it may have been mistyped."""
    if duel.wants_initiative():
        if isinstance(duel, LiveFight):
            await flow.ask(_show_state, fighters, duel)
        duel.initiative = await flow.roll(roll_initiative)
    while duel.wants_blow():
        await flow.ask(_show_state, fighters, duel)
        duel.land(await flow.roll(duel.roll_blow))


async def _show_state(ui: Ui, fighters: "Sequence[Fighter]", duel: Fight) -> bool | None:
    if duel.blows:
        draw_blow(ui, fighters, duel, duel.blows[-1], duel.lives)
    elif isinstance(duel, LiveFight) and duel.picks[0] and not duel.initiative:
        draw_clash(ui, fighters, duel)
    else:
        draw_initiative(ui, fighters, duel, duel.lives)
    ui.canvas.foot(ui.tr("back"), ui.tr("roll") if duel.wants_blow() else ui.tr("go on"))
    return await ui.a_or_b()
