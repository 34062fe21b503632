"""Changing what was made up: clutches, goblins, tasks and stages."""

from snubbe.games.quest import record as rules
from snubbe.games.quest.record import (
    FEATURE,
    NAME,
    NAME_LETTERS,
    PHRASE_LETTERS,
    quest_in,
    stage_number,
    turn_to,
)
from snubbe.games.quest.setup import MISFORTUNE_COUNT, STAGES_A_TASK, kept_clutches, new_task
from snubbe.games.quest.words import (
    CLUTCH_NAMES,
    FEATURES,
    GOBLIN_NAMES,
    STAGES,
    TASKS,
    TRAIT_KINDS,
    TRAITS,
    entries,
    say,
    spell,
)
from snubbe.runner.flow import Flow
from snubbe.ui.forms import Field, form, number
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import pick_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snubbe.games.quest.record import Clutch, Quest, Record, Task, Word
    from snubbe.games.quest.words import Table


ROW_ROOM = 80  # for typed text in a row that has a number and a value too
WIDE_ROW_ROOM = 108


async def other_word(
    flow: Flow, title: str, table: "Table", word: "Word", others: "Sequence[Word]" = ()
) -> "Word":
    """A word of the table, or a typed one, but none of `others`."""
    longest = PHRASE_LETTERS if isinstance(table, tuple) else NAME_LETTERS
    taken = [spell(flow.ui, table, other) for other in others if other != word]
    text = word if isinstance(word, str) else ""
    return await flow.ask(pick_word, title, entries(flow.ui, table), longest, taken, text)


async def edit_clutch(flow: Flow, clutch: "Clutch", seat: int) -> bool:
    ui = flow.ui
    name = say(ui, CLUTCH_NAMES, clutch["name"], ROW_ROOM)
    rows = [Row(ui.tr("Rename"))]
    for kind, trait in enumerate(clutch["traits"]):
        rows.append(Row(say(ui, TRAITS[kind], trait, WIDE_ROW_ROOM), icon=f"trait{kind}"))
    for at, goblin in enumerate(clutch["goblins"]):
        icon = "skull" if at < len(clutch["graves"]) else "head"
        rows.append(Row(say(ui, GOBLIN_NAMES, goblin[NAME], ROW_ROOM), icon=icon))
    index = await flow.offer(pick, f"{seat + 1}. {name}", rows, place="clutch")
    if index is None:
        return False
    traits, kind = clutch["traits"], index - 1
    if index == 0:
        names = [other["name"] for other in kept_clutches(flow.record)]
        clutch["name"] = await other_word(flow, ui.tr("Name"), CLUTCH_NAMES, clutch["name"], names)
    elif kind < len(traits):
        traits[kind] = await other_word(flow, ui.tr(TRAIT_KINDS[kind]), TRAITS[kind], traits[kind])
    else:
        goblin = clutch["goblins"][kind - len(traits)]
        feature = Row(say(ui, FEATURES, goblin[FEATURE], WIDE_ROW_ROOM), icon="trait4")
        part = await flow.ask(pick, rows[index].label, [rows[0], feature], start=0)
        title, table = (TRAIT_KINDS[-1], FEATURES) if part else ("Name", GOBLIN_NAMES)
        names = [] if part else [other[NAME] for other in clutch["goblins"]]
        goblin[part] = await other_word(flow, ui.tr(title), table, goblin[part], names)
    return True


def _least_difficulty(quest: "Quest", task: int, stage: int) -> int:
    """A stage is finished by a roll, and never by an edit."""
    return quest["victories"] + 1 if (task, stage) == (quest["task"], quest["stage"]) else 1


def _stage_label(flow: Flow, task: int, stage: int) -> str:
    name = quest_in(flow.record)["tasks"][task]["stages"][stage]["name"]
    return stage_number(task, stage) + " " + say(flow.ui, STAGES, name, ROW_ROOM)


async def set_difficulties(flow: Flow, tasks: list[int]) -> None:
    """One form for every stage of `tasks` that is not done."""
    quest, stages, fields = quest_in(flow.record), [], []
    for task in tasks:
        for at, stage in enumerate(quest["tasks"][task]["stages"]):
            if not rules.is_done(quest, task, at):
                least = _least_difficulty(quest, task, at)
                stages.append(stage)
                fields.append(
                    Field(
                        _stage_label(flow, task, at),
                        stage["difficulty"],
                        least,
                        rules.MOST_DIFFICULTY,
                    )
                )
    title = flow.ui.tr("Difficulties")
    levels = await flow.ask(form, title, fields, note=lambda levels: str(sum(levels)), start=0)
    for stage, level in zip(stages, levels):
        stage["difficulty"] = level


async def _edit_stage(flow: Flow, task: int, at: int) -> None:
    ui, quest = flow.ui, quest_in(flow.record)
    stage, title = quest["tasks"][task]["stages"][at], ui.tr("Stage {0}", stage_number(task, at))
    rows = [Row(ui.tr("Rename"))]
    if not rules.is_done(quest, task, at):
        rows.append(Row(ui.tr("Difficulty"), str(stage["difficulty"])))
    if rules.can_remove_stage(quest, task, at):
        rows.append(Row(ui.tr("Remove")))
    choice = await flow.ask(pick, title, rows, start=0)
    if choice == 0:
        stage["name"] = await other_word(flow, title, STAGES, stage["name"])
    elif choice == 1:
        least = _least_difficulty(quest, task, at)
        stage["difficulty"] = await flow.ask(
            number, title, stage["difficulty"], least, rules.MOST_DIFFICULTY
        )
    else:
        rules.remove_stage(quest, task, at)


def _rename_task(task: "Task", name: int | str) -> None:
    """A task from the table brings its own stages' names, except where one was typed."""
    task["name"] = name
    for at, stage in enumerate(task["stages"][:STAGES_A_TASK]):
        if isinstance(name, int) and isinstance(stage["name"], int):
            stage["name"] = name * STAGES_A_TASK + at


async def edit_task(flow: Flow, at: int) -> bool:
    ui, quest = flow.ui, quest_in(flow.record)
    task = quest["tasks"][at]
    stages = task["stages"]
    choices: list[tuple[int | str, Row]] = []
    for stage in range(len(stages)):
        value = "✓" if rules.is_done(quest, at, stage) else str(stages[stage]["difficulty"])
        choices.append((stage, Row(_stage_label(flow, at, stage), value)))
    choices.append(("rename", Row(ui.tr("Rename"))))
    if len(stages) < rules.MOST_STAGES and at >= quest["task"]:
        choices.append(("add", Row(ui.tr("Add a stage"))))
    if rules.can_remove_task(quest, at):
        choices.append(("remove", Row(ui.tr("Remove"))))
    title = f"{at + 1}. " + say(ui, TASKS, task["name"], WIDE_ROW_ROOM)
    index = await flow.offer(pick, title, [row for _, row in choices], place="task")
    choice = None if index is None else choices[index][0]
    if choice == "rename":
        _rename_task(task, await other_word(flow, ui.tr("Task {0}", at + 1), TASKS, task["name"]))
    elif choice == "add":
        title = ui.tr("Stage {0}", stage_number(at, len(stages)))
        name = await other_word(flow, title, STAGES, "")
        stages.append({"name": name, "difficulty": stages[-1]["difficulty"]})
    elif choice == "remove":
        rules.remove_task(quest, at)
    elif isinstance(choice, int):
        await _edit_stage(flow, at, choice)
    return choice not in (None, "remove")


async def edit_tasks(flow: Flow) -> None:
    ui, tasks = flow.ui, quest_in(flow.record)["tasks"]
    rows = [ui.tr("Difficulties")]
    rows += [
        f"{at + 1}. " + say(ui, TASKS, task["name"], WIDE_ROW_ROOM) for at, task in enumerate(tasks)
    ]
    if len(tasks) < rules.MOST_TASKS:
        rows.append(ui.tr("Add a task"))
    index = await flow.offer(pick, ui.tr("Tasks"), rows)
    if index is None:
        turn_to(flow.record, "menu")
        return
    if index == 0:
        await set_difficulties(flow, list(range(len(tasks))))
        return
    if index > len(tasks):
        name = await other_word(flow, ui.tr("Task {0}", index), TASKS, "")
        flow.rolls_for("task", flow.topic, len(tasks))
        stock = name if isinstance(name, int) else flow.dice.roll(len(TASKS)) - 1
        levels = [tasks[-1]["stages"][0]["difficulty"]] * STAGES_A_TASK
        tasks.append(new_task(stock, flow.dice.roll(MISFORTUNE_COUNT) - 1, levels))
        tasks[-1]["name"] = name
    turn_to(flow.record, "task", index - 1)


async def play(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    quest, page, at = quest_in(record), record["view"]["page"], record["view"]["at"]
    clutches = quest["clutches"]
    flow.title = ui.tr("Clutches" if page == "clutch" else "Tasks")
    if rules.is_over(quest):
        turn_to(record, "menu")
    elif page == "clutch" and at < len(clutches):
        if not await edit_clutch(flow, clutches[at], at):
            turn_to(record, "clutches")
    elif page == "task" and at < len(quest["tasks"]):
        if not await edit_task(flow, at):
            turn_to(record, "tasks")
    elif page in ("task", "tasks"):
        turn_to(record, "tasks")
        await edit_tasks(flow)
    else:
        rows = [
            Row(
                f"{seat + 1}. " + say(ui, CLUTCH_NAMES, clutch["name"], ROW_ROOM),
                f"{rules.goblins_left(clutch)}/{rules.GOBLINS_A_CLUTCH}",
            )
            for seat, clutch in enumerate(clutches)
        ]
        seat = await flow.offer(pick, ui.tr("Clutches"), rows)
        turn_to(record, "menu" if seat is None else "clutch", seat or 0)
