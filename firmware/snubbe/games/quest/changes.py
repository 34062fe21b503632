"""How two records differ, for Undo and the log. Either may be the earlier one."""

from snubbe.games.quest.record import (
    FEATURE,
    MODIFIER,
    NAME,
    is_out,
    is_over,
    living_goblin,
    need,
    present_stage,
    stage_number,
)
from snubbe.games.quest.words import (
    CLUTCH_NAMES,
    FEATURES,
    GOBLIN_NAMES,
    MISFORTUNES,
    STAGES,
    TASKS,
    TRAITS,
    modifier_text,
    spell,
)
from snubbe.rules.quest import FATAL_INJURIES
from snubbe.ui.changes import Changes
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from snubbe.games.quest.record import Clutch, Quest, Record, Stage, Task, Word
    from snubbe.games.quest.words import Table

    Named = TypeVar("Named", Clutch, Task, Stage)


def describe(ui: Ui, before: "Record", after: "Record") -> list[str]:
    changes, old, new = Changes(ui), before["quest"], after["quest"]
    if old and new and before["number"] == after["number"]:
        _quest(changes, old, new)
    elif new:
        names = [spell(ui, CLUTCH_NAMES, clutch["name"]) for clutch in new["clutches"]]
        changes.say(ui.tr("Quest {0}", after["number"]), ", ".join(names))
    elif old:
        changes.say("", ui.tr("No quest"))
    was, now = before["quick"][MODIFIER], after["quick"][MODIFIER]
    changes.value("", ui.tr("Modifier"), was, now, modifier_text)
    changes.value("", ui.tr("Turbo"), before["turbo"], after["turbo"], lambda on: "–✓"[on])
    return changes.lines()


def _word(changes: Changes, table: "Table", old: "Word", new: "Word") -> None:
    changes.value("", "", old, new, lambda word: spell(changes.ui, table, word))


def _members(
    changes: Changes, table: "Table", old: "list[Named]", new: "list[Named]"
) -> "list[tuple[Named, Named]]":
    pairs = changes.members(
        "", old, new, lambda one: one["name"], lambda one: spell(changes.ui, table, one["name"])
    )
    for was, now in pairs:
        _word(changes, table, was["name"], now["name"])
    return pairs


def _quest(changes: Changes, old: "Quest", new: "Quest") -> None:
    ui = changes.ui
    for was, now in _members(changes, CLUTCH_NAMES, old["clutches"], new["clutches"]):
        _clutch(changes, was, now)
    for old_task, task in _members(changes, TASKS, old["tasks"], new["tasks"]):
        _word(changes, MISFORTUNES, old_task["misfortune"], task["misfortune"])
        for old_stage, stage in _members(changes, STAGES, old_task["stages"], task["stages"]):
            label = stage_number(new["tasks"].index(task), task["stages"].index(stage))
            label += " " + ui.tr("Difficulty")
            changes.value("", label, old_stage["difficulty"], stage["difficulty"])
    _progress(changes, old, new)
    changes.value("", ui.tr("Modifier"), old["modifier"], new["modifier"], modifier_text)
    if not changes.lines():  # every roll spends a token, which is seldom worth a line
        changes.value("", ui.tr("Tokens"), _tokens(old), _tokens(new))


def _hearts(injuries: int) -> str:
    return "♥" * (FATAL_INJURIES - injuries)


def _clutch(changes: Changes, old: "Clutch", new: "Clutch") -> None:
    ui = changes.ui
    for table, was, now in zip(TRAITS, old["traits"], new["traits"]):
        _word(changes, table, was, now)
    for at, goblin in enumerate(new["goblins"]):
        if goblin != old["goblins"][at]:
            _word(changes, GOBLIN_NAMES, old["goblins"][at][NAME], goblin[NAME])
            _word(changes, FEATURES, old["goblins"][at][FEATURE], goblin[FEATURE])
        is_dead = at < len(new["graves"])
        if is_dead != (at < len(old["graves"])):
            name = spell(ui, GOBLIN_NAMES, goblin[NAME])
            changes.say("", ui.tr("{0} is dead" if is_dead else "{0} is alive", name))
    if not is_out(new):
        name = spell(ui, GOBLIN_NAMES, living_goblin(new)[NAME])
        if len(old["graves"]) == len(new["graves"]):
            changes.value("", name, old["injuries"], new["injuries"], _hearts)
        elif new["injuries"]:
            changes.say("", name + " " + _hearts(new["injuries"]))


def _place(quest: "Quest") -> str:
    return stage_number(quest["task"], quest["stage"])


def _progress(changes: Changes, old: "Quest", new: "Quest") -> None:
    ui, has_moved = changes.ui, _place(old) != _place(new)
    if is_over(new) and not is_over(old):
        changes.say(
            "", ui.tr("The quest is won!" if new["phase"] == "won" else "The quest is lost")
        )
    elif is_over(old) and not is_over(new):
        changes.say("", ui.tr("The quest goes on"))
    else:
        changes.value("", ui.tr("Stage"), _place(old), _place(new))
        if new["phase"] == "play" and (has_moved or old["phase"] != "play"):
            changes.say("", _place(new) + " " + spell(ui, STAGES, present_stage(new)["name"]))
        elif not has_moved:
            changes.value("", ui.tr("Need"), need(old), need(new))


def _tokens(quest: "Quest") -> int:
    return sum([clutch["token"] for clutch in quest["clutches"]])
