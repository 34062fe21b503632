"""A quest's state, and what an action does to it.

    clutches   one for each player: "name", four "traits", five "goblins" as [name, feature], the
               "graves" of the dead as [task, stage], the living one's "injuries", and the "token"
    tasks      "name", "misfortune", and "stages" as [name, difficulty]
    task, stage, victories   where the table is, and what it has won there
    modifier   what the next goblin adds to every die
    phase      "camp", "misfortune", "play", "won" or "lost"

A name, trait or misfortune is an index into its table of words, so that it follows the
language, or else the text that was typed.
"""

from snubbe.rules.quest import FATAL_INJURIES, Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Quest = dict[str, Any]
    Clutch = dict[str, Any]
    Task = dict[str, Any]

MOST_PLAYERS = 6
GOBLINS_A_CLUTCH = 5
MOST_TASKS = MOST_STAGES = 5
MOST_DIFFICULTY = 30


def blank() -> "dict[str, Any]":
    """`quick` is the quick roll's dice and modifier, and a count that makes each roll undoable."""
    return {"quest": None, "turbo": False, "quick": [1, 0, 0], "view": ["menu", 0]}


def is_out(clutch: "Clutch") -> bool:
    return len(clutch["graves"]) == GOBLINS_A_CLUTCH


def is_over(quest: "Quest") -> bool:
    return quest["phase"] in ("won", "lost")


def living_goblin(clutch: "Clutch") -> "list[Any]":
    goblin: list[Any] = clutch["goblins"][len(clutch["graves"])]
    return goblin


def present_stage(quest: "Quest") -> "list[Any]":
    stage: list[Any] = quest["tasks"][quest["task"]]["stages"][quest["stage"]]
    return stage


def need(quest: "Quest") -> int:
    left: int = present_stage(quest)[1] - quest["victories"]
    return left


def is_done(quest: "Quest", task: int, stage: int) -> bool:
    return quest["phase"] == "won" or (task, stage) < (quest["task"], quest["stage"])


def deal_tokens(quest: "Quest") -> None:
    for clutch in quest["clutches"]:
        clutch["token"] = not is_out(clutch)


def settle(quest: "Quest") -> None:
    """Deals when nobody holds a token, and ends a quest with no goblin left.

    It also mends what a backup's schema cannot rule out, such as a stage past the last.
    """
    clutches = quest["clutches"]
    quest["task"] = min(quest["task"], len(quest["tasks"]) - 1)
    quest["stage"] = min(quest["stage"], len(quest["tasks"][quest["task"]]["stages"]) - 1)
    quest["victories"] = min(quest["victories"], present_stage(quest)[1] - 1)
    for clutch in clutches:
        clutch["token"] = clutch["token"] and not is_out(clutch)
    if not any(clutch["token"] for clutch in clutches):
        deal_tokens(quest)
    if quest["phase"] != "won" and all(is_out(clutch) for clutch in clutches):
        quest["phase"] = "lost"


def act(quest: "Quest", seat: int, outcome: Outcome) -> None:
    """Spends a player's token on a roll. Spare victories and injuries are lost."""
    clutch = quest["clutches"][seat]
    clutch["token"] = False
    clutch["injuries"] += outcome.injuries
    if clutch["injuries"] >= FATAL_INJURIES:
        clutch["injuries"] = 0
        clutch["graves"].append([quest["task"], quest["stage"]])
    quest["modifier"] = outcome.next_modifier
    quest["victories"] += outcome.victories
    if need(quest) <= 0:
        _finish_stage(quest)
    settle(quest)


def _finish_stage(quest: "Quest") -> None:
    quest["victories"] = 0
    if quest["stage"] + 1 < len(quest["tasks"][quest["task"]]["stages"]):
        quest["stage"] += 1
    elif quest["task"] + 1 < len(quest["tasks"]):
        quest["task"] += 1
        quest["stage"] = 0
        quest["phase"] = "misfortune"
    else:
        quest["phase"] = "won"


def can_remove_stage(quest: "Quest", task: int, stage: int) -> bool:
    """What is done stays, and a task keeps a stage that is not."""
    done = quest["stage"] if task == quest["task"] else 0
    return not is_done(quest, task, stage) and len(quest["tasks"][task]["stages"]) - done > 1


def remove_stage(quest: "Quest", task: int, stage: int) -> None:
    del quest["tasks"][task]["stages"][stage]
    if (task, stage) == (quest["task"], quest["stage"]):
        quest["victories"] = 0


def can_remove_task(quest: "Quest", task: int) -> bool:
    return not is_done(quest, task, 0) and len(quest["tasks"]) - quest["task"] > 1


def remove_task(quest: "Quest", task: int) -> None:
    del quest["tasks"][task]
    if task == quest["task"]:
        quest["victories"] = 0
        if quest["phase"] == "play":
            quest["phase"] = "misfortune"
