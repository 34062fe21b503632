"""Changing what was made up: clutches, goblins, tasks, stages and difficulties."""

from snubbe.games.quest import record as rules
from snubbe.games.quest.setup import MISFORTUNE_COUNT, STAGES_A_TASK, new_task
from snubbe.games.quest.status_line import stage_number
from snubbe.games.quest.task_words import STAGES, TASKS
from snubbe.games.quest.words import (
    CLUTCH_NAMES,
    FEATURES,
    GOBLIN_NAMES,
    TRAIT_KINDS,
    TRAITS,
    entries,
    say,
)
from snubbe.ui.flow import Flow
from snubbe.ui.forms import Field, form, number
from snubbe.ui.menu import Row, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snubbe.games.quest.record import Clutch, Quest, Task
    from snubbe.games.quest.words import Table

NAME_LETTERS = 8
PHRASE_LETTERS = 20
_ROW_ROOM = 80  # for typed text in a row that has a number and a value too
_WIDE_ROW_ROOM = 108


async def type_word(flow: Flow, title: str, word: int | str, longest: int) -> str:
    from snubbe.ui.keyboard import keyboard

    return await flow.ask(keyboard, title, word if isinstance(word, str) else "", longest=longest)


async def _other_word(flow: Flow, title: str, table: "Table", word: int | str) -> int | str:
    rows = [flow.ui.tr("Type our own")] + entries(flow.ui, table)
    index = await flow.ask(pick, title, rows, start=0)
    if index:
        return index - 1
    return await type_word(
        flow, title, word, PHRASE_LETTERS if isinstance(table, tuple) else NAME_LETTERS
    )


async def _edit_clutch(flow: Flow, clutch: "Clutch", seat: int) -> bool:
    ui = flow.ui
    name = say(ui, CLUTCH_NAMES, clutch["name"], _ROW_ROOM)
    rows = [Row(ui.tr("Rename"))]
    for kind, trait in enumerate(clutch["traits"]):
        rows.append(Row(say(ui, TRAITS[kind], trait, _WIDE_ROW_ROOM), icon=f"trait{kind}"))
    for at, goblin in enumerate(clutch["goblins"]):
        icon = "skull" if at < len(clutch["graves"]) else "head"
        rows.append(Row(say(ui, GOBLIN_NAMES, goblin[0], _ROW_ROOM), icon=icon))
    index = await flow.offer(pick, f"{seat + 1}. {name}", rows, place="clutch")
    if index is None:
        return False
    traits, kind = clutch["traits"], index - 1
    if index == 0:
        clutch["name"] = await _other_word(flow, ui.tr("Name"), CLUTCH_NAMES, clutch["name"])
    elif kind < len(traits):
        traits[kind] = await _other_word(flow, ui.tr(TRAIT_KINDS[kind]), TRAITS[kind], traits[kind])
    else:
        goblin = clutch["goblins"][kind - len(traits)]
        feature = Row(say(ui, FEATURES, goblin[1], _WIDE_ROW_ROOM), icon="trait4")
        part = await flow.ask(pick, rows[index].label, [rows[0], feature], start=0)
        title, table = (TRAIT_KINDS[-1], FEATURES) if part else ("Name", GOBLIN_NAMES)
        goblin[part] = await _other_word(flow, ui.tr(title), table, goblin[part])
    return True


def _least_difficulty(quest: "Quest", task: int, stage: int) -> int:
    """A stage is finished by a roll, and never by an edit."""
    return quest["victories"] + 1 if (task, stage) == (quest["task"], quest["stage"]) else 1


def _stage_label(flow: Flow, task: int, stage: int) -> str:
    name = flow.record["quest"]["tasks"][task]["stages"][stage][0]
    return stage_number(task, stage) + " " + say(flow.ui, STAGES, name, _ROW_ROOM)


async def set_difficulties(flow: Flow, tasks: list[int]) -> None:
    """One form for every stage of `tasks` that is not done."""
    quest, stages, fields = flow.record["quest"], [], []
    for task in tasks:
        for at, stage in enumerate(quest["tasks"][task]["stages"]):
            if not rules.is_done(quest, task, at):
                least = _least_difficulty(quest, task, at)
                stages.append(stage)
                fields.append(
                    Field(_stage_label(flow, task, at), stage[1], least, rules.MOST_DIFFICULTY)
                )
    title = flow.ui.tr("Difficulties")
    levels = await flow.ask(form, title, fields, note=lambda levels: str(sum(levels)), start=0)
    for stage, level in zip(stages, levels):
        stage[1] = level


async def _edit_stage(flow: Flow, task: int, at: int) -> None:
    ui, quest = flow.ui, flow.record["quest"]
    stage, title = quest["tasks"][task]["stages"][at], ui.tr("Stage {0}", stage_number(task, at))
    rows = [Row(ui.tr("Rename"))]
    if not rules.is_done(quest, task, at):
        rows.append(Row(ui.tr("Difficulty"), str(stage[1])))
    if rules.can_remove_stage(quest, task, at):
        rows.append(Row(ui.tr("Remove")))
    choice = await flow.ask(pick, title, rows, start=0)
    if choice == 0:
        stage[0] = await _other_word(flow, title, STAGES, stage[0])
    elif choice == 1:
        least = _least_difficulty(quest, task, at)
        stage[1] = await flow.ask(number, title, stage[1], least, rules.MOST_DIFFICULTY)
    else:
        rules.remove_stage(quest, task, at)


def _rename_task(task: "Task", name: int | str) -> None:
    """A task from the table brings its own stages' names, except where one was typed."""
    task["name"] = name
    for at, stage in enumerate(task["stages"][:STAGES_A_TASK]):
        if isinstance(name, int) and isinstance(stage[0], int):
            stage[0] = name * STAGES_A_TASK + at


async def _edit_task(flow: Flow, at: int) -> bool:
    ui, quest = flow.ui, flow.record["quest"]
    task = quest["tasks"][at]
    stages = task["stages"]
    choices: list[tuple[Any, Row]] = []
    for stage in range(len(stages)):
        value = "✓" if rules.is_done(quest, at, stage) else str(stages[stage][1])
        choices.append((stage, Row(_stage_label(flow, at, stage), value)))
    choices.append(("rename", Row(ui.tr("Rename"))))
    if len(stages) < rules.MOST_STAGES and at >= quest["task"]:
        choices.append(("add", Row(ui.tr("Add a stage"))))
    if rules.can_remove_task(quest, at):
        choices.append(("remove", Row(ui.tr("Remove"))))
    title = f"{at + 1}. " + say(ui, TASKS, task["name"], _WIDE_ROW_ROOM)
    index = await flow.offer(pick, title, [row for _, row in choices], place="task")
    choice = None if index is None else choices[index][0]
    if choice == "rename":
        _rename_task(task, await _other_word(flow, ui.tr("Task {0}", at + 1), TASKS, task["name"]))
    elif choice == "add":
        title = ui.tr("Stage {0}", stage_number(at, len(stages)))
        stages.append([await _other_word(flow, title, STAGES, ""), stages[-1][1]])
    elif choice == "remove":
        rules.remove_task(quest, at)
    elif choice is not None:
        await _edit_stage(flow, at, choice)
    return choice not in (None, "remove")


async def _edit_tasks(flow: Flow) -> "list[Any]":
    """Returns the next view."""
    ui, tasks = flow.ui, flow.record["quest"]["tasks"]
    rows = [ui.tr("Difficulties")]
    rows += [
        f"{at + 1}. " + say(ui, TASKS, task["name"], _WIDE_ROW_ROOM)
        for at, task in enumerate(tasks)
    ]
    if len(tasks) < rules.MOST_TASKS:
        rows.append(ui.tr("Add a task"))
    index = await flow.offer(pick, ui.tr("Tasks"), rows)
    if index is None:
        return ["menu", 0]
    if index == 0:
        await set_difficulties(flow, list(range(len(tasks))))
        return ["tasks", 0]
    if index > len(tasks):
        name = await _other_word(flow, ui.tr("Task {0}", index), TASKS, "")
        stock = name if isinstance(name, int) else flow.dice.roll(len(TASKS)) - 1
        levels = [tasks[-1]["stages"][0][1]] * STAGES_A_TASK
        tasks.append(new_task(stock, flow.dice.roll(MISFORTUNE_COUNT) - 1, levels))
        tasks[-1]["name"] = name
    return ["task", index - 1]


async def edit(flow: Flow) -> None:
    ui, record = flow.ui, flow.record
    quest, (page, at) = record["quest"], record["view"]
    clutches = quest["clutches"]
    if rules.is_over(quest):
        record["view"] = ["menu", 0]
    elif page == "clutch" and at < len(clutches):
        if not await _edit_clutch(flow, clutches[at], at):
            record["view"] = ["clutches", 0]
    elif page == "task" and at < len(quest["tasks"]):
        if not await _edit_task(flow, at):
            record["view"] = ["tasks", 0]
    elif page in ("task", "tasks"):
        record["view"] = await _edit_tasks(flow)
    else:
        rows = [
            Row(
                f"{seat + 1}. " + say(ui, CLUTCH_NAMES, clutch["name"], _ROW_ROOM),
                f"{len(clutch['goblins']) - len(clutch['graves'])}/{len(clutch['goblins'])}",
            )
            for seat, clutch in enumerate(clutches)
        ]
        seat = await flow.offer(pick, ui.tr("Clutches"), rows)
        record["view"] = ["menu", 0] if seat is None else ["clutch", seat]
