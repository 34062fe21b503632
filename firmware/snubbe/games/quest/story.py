"""A quest outside its turns: the War Camp, misfortunes, deaths, the end and the graveyard."""

from snubbe.games.quest.record import (
    NAME,
    PHRASE_LETTERS,
    goblins_left,
    is_out,
    is_over,
    living_goblin,
    quest_in,
    stage_number,
    turn_to,
)
from snubbe.games.quest.setup import MISFORTUNE_COUNT
from snubbe.games.quest.words import (
    CLUTCH_NAMES,
    FEATURES,
    GOBLIN_NAMES,
    MISFORTUNES,
    TASKS,
    say,
    spell,
)
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import BODY_TOP, LINE, RIGHT_ALIGNED, WIDTH
from snubbe.ui.menu import pick
from snubbe.ui.names import pick_name
from snubbe.ui.screen import LEFT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.quest.record import Quest, Record


_PICTURE_WIDTH = 31
PLAY_ON, RAISE_A_STAGE, ROLL_ANOTHER, TYPE_OUR_OWN = range(4)  # the answers to a misfortune

_NAME_ROOM = 63
_STONE_PITCH = 16
_STONES_SHOWN = WIDTH // _STONE_PITCH


async def show_scene(ui: Ui, title: str, picture: str, text: str, b: str, a: str) -> bool | None:
    canvas = ui.canvas
    canvas.title(title)
    canvas.sprite(picture, 0, BODY_TOP + (4 * LINE - canvas.bitmap(picture)[1]) // 2)
    room = WIDTH - _PICTURE_WIDTH
    spare_lines = max(0, 4 - len(canvas.wrap(text, room)))
    canvas.paragraph(text, _PICTURE_WIDTH, BODY_TOP + spare_lines * LINE // 2, room=room)
    canvas.foot(b, a)
    return await ui.a_or_b()


async def show_camp(ui: Ui) -> bool | None:
    text = ui.tr("Game master, or tallest player: tell us what it is like here.")
    return await show_scene(ui, ui.tr("The War Camp"), "camp", text, ui.tr("menu"), ui.tr("go on"))


async def show_misfortune(ui: Ui, quest: "Quest") -> int | None:
    canvas, task = ui.canvas, quest["tasks"][quest["task"]]

    def misfortune() -> int:
        x = canvas.sprite("storm", 0, BODY_TOP) + 3
        canvas.text(ui.tr("Misfortune") + ":", x, BODY_TOP)
        canvas.text(say(ui, MISFORTUNES, task["misfortune"], WIDTH), 0, BODY_TOP + LINE)
        return BODY_TOP + 2 * LINE + 1

    title = f"{quest['task'] + 1}. " + say(ui, TASKS, task["name"], WIDTH - 14)
    rows = [
        ui.tr("Play on"),
        ui.tr("Raise a difficulty"),
        ui.tr("Roll another"),
        ui.tr("Type our own"),
    ]
    return await pick(ui, title, rows, b=ui.tr("menu"), header=misfortune)


async def show_death(ui: Ui, quest: "Quest", seat: int) -> bool | None:
    clutch = quest["clutches"][seat]
    name = say(ui, GOBLIN_NAMES, clutch["goblins"][len(clutch["graves"]) - 1][NAME], _NAME_ROOM)
    text = ui.tr("Tell us how!")
    if is_out(clutch):
        text += "\n" + ui.tr("That was the last of the clutch.")
    elif not is_over(quest):
        heir = say(ui, GOBLIN_NAMES, living_goblin(clutch)[NAME], _NAME_ROOM)
        left = goblins_left(clutch)
        text += "\n" + ui.tr("{0} steps in.", heir) + "\n" + ui.tr("Goblins left: {0}", left)
    return await show_scene(
        ui, ui.tr("{0} is dead", name), "tomb", text, ui.tr("back"), ui.tr("go on")
    )


async def show_end(ui: Ui, quest: "Quest") -> bool | None:
    dead = sum([len(clutch["graves"]) for clutch in quest["clutches"]])
    ui.sound("win" if quest["phase"] == "won" else "lose")
    if quest["phase"] == "won":
        title, picture = ui.tr("The quest is won!"), "trophy"
        text = ui.trn("Glory! It cost {0} goblin.", "Glory! It cost {0} goblins.", dead)
    else:
        title, picture = ui.tr("The quest is lost"), "big_skull"
        text = ui.tr(
            "The last goblin fell in stage {0}.", stage_number(quest["task"], quest["stage"])
        )
    return await show_scene(ui, title, picture, text, ui.tr("menu"), ui.tr("graveyard"))


async def show_graveyard(ui: Ui, quest: "Quest") -> bool | None:
    """A stone for each of the dead, by the stage where it fell."""
    canvas, clutches, title = ui.canvas, quest["clutches"], ui.tr("Graveyard")
    graves = [
        (task, stage, goblin, seat)
        for seat, clutch in enumerate(clutches)
        for goblin, (task, stage) in enumerate(clutch["graves"])
    ]
    if not graves:
        text = ui.tr("Nobody lies here.")
        return await show_scene(ui, title, "goblin", text, ui.tr("back"), ui.tr("done"))
    graves.sort()
    at = 0
    while True:
        task, stage, goblin, seat = graves[at]
        canvas.title(title, f"{at + 1}/{len(graves)}")
        first = at - at % _STONES_SHOWN
        for stone in range(first, min(first + _STONES_SHOWN, len(graves))):
            x = (stone - first) * _STONE_PITCH + 1
            canvas.sprite("stone_lit" if stone == at else "stone", x, BODY_TOP + 2)
        canvas.box(0, BODY_TOP + 17, WIDTH, 1)
        name, feature = clutches[seat]["goblins"][goblin]
        room = WIDTH - canvas.text(stage_number(task, stage), WIDTH, 32, RIGHT_ALIGNED) - 4
        name = say(ui, GOBLIN_NAMES, name, _NAME_ROOM) + ", "
        name += say(ui, CLUTCH_NAMES, clutches[seat]["name"], _NAME_ROOM)
        canvas.text(canvas.shorten(name, room), 0, 32)
        canvas.text(say(ui, FEATURES, feature, WIDTH), 0, 42)
        canvas.foot(ui.tr("back"), ui.tr("done"))
        key = await ui.key()
        if key in (A, B):
            return True if key == A else None
        at = (at + (-1 if key in (LEFT, UP) else 1)) % len(graves)


async def _misfortune(flow: Flow) -> None:
    quest = quest_in(flow.record)
    task = quest["tasks"][quest["task"]]
    choice = await flow.offer(show_misfortune, quest)
    flow.title = flow.ui.tr("Misfortune")
    if choice is None:
        turn_to(flow.record, "menu")
    elif choice == ROLL_ANOTHER:
        flow.rolls_for("misfortune", flow.topic, quest["task"])
        others = [other for other in range(MISFORTUNE_COUNT) if other != task["misfortune"]]
        task["misfortune"] = others[flow.dice.roll(len(others)) - 1]
    elif choice == TYPE_OUR_OWN:
        typed = task["misfortune"] if isinstance(task["misfortune"], str) else ""
        task["misfortune"] = await flow.ask(
            pick_name, flow.title, longest=PHRASE_LETTERS, text=typed
        )
    else:
        if choice == RAISE_A_STAGE:
            from snubbe.games.quest.edit import set_difficulties

            await set_difficulties(flow, [quest["task"]])
        quest["phase"] = "play"
        name = spell(flow.ui, TASKS, task["name"])
        misfortune = spell(flow.ui, MISFORTUNES, task["misfortune"])
        flow.title = f"{quest['task'] + 1}. {name}: {misfortune}"


async def play(flow: Flow) -> None:
    record: Record = flow.record
    quest = quest_in(record)
    if record["view"]["page"] == "graveyard":
        await flow.offer(show_graveyard, quest)
        turn_to(record, "menu")
    elif is_over(quest):
        turn_to(record, "graveyard" if await flow.offer(show_end, quest) else "menu")
    elif quest["phase"] == "misfortune":
        await _misfortune(flow)
    elif await flow.offer(show_camp):
        quest["phase"], flow.title = "misfortune", flow.ui.tr("The War Camp")
    else:
        turn_to(record, "menu")
