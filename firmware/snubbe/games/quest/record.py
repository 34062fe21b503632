"""What is stored of Goblin Quest, and what an action does to it."""

from snubbe.rules.quest import FATAL_INJURIES, MOST_DICE, Outcome

NAME, FEATURE = 0, 1  # of a goblin
MODIFIER = 1  # of the quick roll, after its dice

MOST_PLAYERS = 6
GOBLINS_A_CLUTCH = 5
MOST_TASKS = MOST_STAGES = 5
MOST_DIFFICULTY = 30
NAME_LETTERS = 12
PHRASE_LETTERS = 20

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Annotated, Literal, NotRequired, TypedDict

    from snubbe.store.limits import StoredAs, Within

    # An index into a table of words, so that it follows the language, or else what was typed.
    Word = int | str
    TypedName = Annotated[str, Within(1, NAME_LETTERS)]
    Phrase = Annotated[str, Within(1, PHRASE_LETTERS)]
    GoblinName = Annotated[int, Within(0, 39)] | TypedName
    Feature = Annotated[int, Within(0, 14)] | Phrase
    Goblin = Annotated[list[Word], StoredAs(tuple[GoblinName, Feature])]
    TaskAt = Annotated[int, Within(0, MOST_TASKS - 1)]
    StageAt = Annotated[int, Within(0, MOST_STAGES - 1)]
    Grave = Annotated[list[int], StoredAs(tuple[TaskAt, StageAt])]
    Modifier = Annotated[int, Within(-1, 1)]
    Page = Literal["menu", "table", "quick", "graveyard", "clutches", "clutch", "tasks", "task"]

    class Clutch(TypedDict):
        name: Annotated[int, Within(0, 11)] | TypedName
        traits: Annotated[list[Annotated[int, Within(0, 9)] | Phrase], Within(4, 4)]
        goblins: Annotated[list[Goblin], Within(GOBLINS_A_CLUTCH, GOBLINS_A_CLUTCH)]  # as they die
        graves: Annotated[list[Grave], Within(0, GOBLINS_A_CLUTCH)]  # where each of the dead fell
        injuries: Annotated[int, Within(0, FATAL_INJURIES - 1)]  # of the living goblin
        token: bool

    class Stage(TypedDict):
        name: Annotated[int, Within(0, 35)] | Phrase
        difficulty: Annotated[int, Within(1, MOST_DIFFICULTY)]

    class Task(TypedDict):
        name: Annotated[int, Within(0, 11)] | Phrase
        misfortune: Annotated[int, Within(0, 11)] | Phrase
        stages: Annotated[list[Stage], Within(1, MOST_STAGES)]

    class Quest(TypedDict):
        clutches: Annotated[list[Clutch], Within(1, MOST_PLAYERS)]  # one for each player
        tasks: Annotated[list[Task], Within(1, MOST_TASKS)]
        task: TaskAt
        stage: StageAt
        victories: Annotated[int, Within(0, MOST_DIFFICULTY - 1)]  # in the present stage
        modifier: Modifier  # what the next goblin adds to every die
        phase: Literal["camp", "misfortune", "play", "won", "lost"]
        origin: NotRequired[Annotated[str, Within(1, 24)]]  # by which its exported file finds it

    class View(TypedDict):
        page: Page
        at: Annotated[int, Within(0, MOST_PLAYERS - 1)]  # the clutch or task that it shows

    class Record(TypedDict):
        quest: Quest | None
        number: Annotated[int, Within(0, 999_999)]  # counts the quests; each has a log of its own
        bench: Annotated[list[Clutch], Within(0, MOST_PLAYERS - 1)]  # they sit this quest out
        turbo: bool
        # The quick roll's dice and modifier.
        quick: Annotated[list[int], StoredAs(tuple[Annotated[int, Within(1, MOST_DICE)], Modifier])]
        view: View


def blank() -> "Record":
    return {
        "quest": None,
        "number": 0,
        "bench": [],
        "turbo": False,
        "quick": [1, 0],
        "view": {"page": "menu", "at": 0},
    }


def turn_to(record: "Record", page: "Page", at: int = 0) -> None:
    record["view"] = {"page": page, "at": at}


def quest_in(record: "Record") -> "Quest":
    """For the pages that only open while there is a quest."""
    quest = record["quest"]
    assert quest
    return quest


def topic(record: "Record") -> str:
    """Whose log an action goes in."""
    return str(record["number"])


def stage_number(task: int, stage: int) -> str:
    return f"{task + 1}.{stage + 1}"


def goblins_left(clutch: "Clutch") -> int:
    return GOBLINS_A_CLUTCH - len(clutch["graves"])


def hearts(clutch: "Clutch") -> int:
    """Those of all its goblins."""
    return goblins_left(clutch) * FATAL_INJURIES - clutch["injuries"]


def is_out(clutch: "Clutch") -> bool:
    return not goblins_left(clutch)


def is_over(quest: "Quest") -> bool:
    return quest["phase"] in ("won", "lost")


def living_goblin(clutch: "Clutch") -> "Goblin":
    return clutch["goblins"][len(clutch["graves"])]


def present_stage(quest: "Quest") -> "Stage":
    return quest["tasks"][quest["task"]]["stages"][quest["stage"]]


def need(quest: "Quest") -> int:
    return present_stage(quest)["difficulty"] - quest["victories"]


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
    quest["victories"] = min(quest["victories"], present_stage(quest)["difficulty"] - 1)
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


def correct(quest: "Quest", new_need: int, modifier: int, new_hearts: list[int]) -> None:
    """What the table sets by hand. A need of 0 finishes the stage, and a great one raises it."""
    here = [quest["task"], quest["stage"]]
    for clutch, count in zip(quest["clutches"], new_hearts):
        dead, clutch["injuries"] = divmod(GOBLINS_A_CLUTCH * FATAL_INJURIES - count, FATAL_INJURIES)
        clutch["graves"] = (clutch["graves"] + [list(here) for _ in range(dead)])[:dead]
    stage = present_stage(quest)
    stage["difficulty"] = max(stage["difficulty"], new_need)
    quest["victories"], quest["modifier"] = stage["difficulty"] - new_need, modifier
    if not new_need:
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
