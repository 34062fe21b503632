"""One goblin's action, in a quest or without one."""

from snubbe.games.quest.record import act, living_goblin, need
from snubbe.games.quest.status_line import draw_modifier, draw_status
from snubbe.games.quest.words import GOBLIN_NAMES, say
from snubbe.rules.quest import Outcome
from snubbe.ui.canvas import WIDTH
from snubbe.ui.flow import Flow
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.quest.record import Quest

_QUICK_ROLLS_COUNTED = 100


async def _roll(flow: Flow, count: int, modifier: int, title: str) -> Outcome:
    faces = await flow.roll(lambda dice: [dice.roll(6) for _ in range(count)], title)
    return Outcome(faces, modifier, flow.record["turbo"])


def _progress(ui: Ui, quest: "Quest", outcome: Outcome) -> str:
    left = need(quest) - outcome.victories
    if left > 0:
        return ui.tr("Need {0}", left)
    last = quest["stage"] + 1 == len(quest["tasks"][quest["task"]]["stages"])
    return ui.tr("Task done!" if last else "Stage done!")


async def _pick_seat(ui: Ui, quest: "Quest") -> int | None:
    """Loaded here, so that reopening the game in the middle of an action does without it."""
    from snubbe.games.quest.table_screen import show_table

    return await show_table(ui, quest)


async def take_turn(flow: Flow) -> None:
    ui, record = flow.ui, flow.record
    quest = record["quest"]
    seat = await flow.offer(_pick_seat, quest)
    if seat is None:
        record["view"] = ["menu", 0]
        return
    from snubbe.games.quest.roll_screens import pick_traits, show_outcome

    clutch = quest["clutches"][seat]
    helping = await flow.ask(pick_traits, quest, seat, record["turbo"])
    name = say(ui, GOBLIN_NAMES, living_goblin(clutch)[0], WIDTH)
    outcome = await _roll(flow, len(helping) + 1, quest["modifier"], name)

    def status() -> None:
        draw_status(ui, quest, seat, outcome.injuries)

    await flow.ask(show_outcome, outcome, status, _progress(ui, quest, outcome))
    dead_before = len(clutch["graves"])
    act(quest, seat, outcome)
    if len(clutch["graves"]) > dead_before:
        from snubbe.games.quest.story_screens import show_death

        await flow.ask(show_death, quest, seat)


async def quick_roll(flow: Flow) -> None:
    """The modifier carries over to the next quick roll, as it would in a quest."""
    from snubbe.games.quest.roll_screens import pick_pool, show_outcome

    ui, record = flow.ui, flow.record
    count, modifier, rolls = record["quick"]
    pool = await flow.offer(pick_pool, count, modifier, record["turbo"])
    if pool is None:
        record["view"] = ["menu", 0]
        return
    outcome = await _roll(flow, pool[0], pool[1], ui.tr("Quick roll"))

    def heading() -> None:
        ui.canvas.title(ui.tr("Quick roll"))
        draw_modifier(ui.canvas, WIDTH - 13, 0, outcome.modifier)

    victories = ui.trn("{0} victory", "{0} victories", outcome.victories)
    await flow.ask(show_outcome, outcome, heading, victories)
    record["quick"] = [pool[0], outcome.next_modifier, (rolls + 1) % _QUICK_ROLLS_COUNTED]
