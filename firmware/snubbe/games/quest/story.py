"""A quest outside its turns: the start, the War Camp, the misfortunes and the end."""

from snubbe.games.quest.record import GOBLINS_A_CLUTCH, MOST_PLAYERS, is_over
from snubbe.games.quest.setup import MISFORTUNE_COUNT, new_quest
from snubbe.games.quest.story_screens import (
    RAISE_A_STAGE,
    ROLL_ANOTHER,
    TYPE_OUR_OWN,
    show_camp,
    show_end,
    show_graveyard,
    show_misfortune,
)
from snubbe.ui.dialogs import notice
from snubbe.ui.flow import Flow
from snubbe.ui.forms import number

_USUAL_PLAYERS = 3


async def start_quest(flow: Flow) -> None:
    ui, record = flow.ui, flow.record
    old, title = record["quest"], ui.tr("New quest")
    if old and not is_over(old):
        await flow.ask(notice, title, ui.tr("A quest is under way. A new one takes its place."))
    players = await flow.ask(
        number,
        ui.tr("How many players?"),
        len(old["clutches"]) if old else _USUAL_PLAYERS,
        1,
        MOST_PLAYERS,
        a=ui.tr("start"),
        caption=lambda count: ui.trn("{0} goblin", "{0} goblins", count * GOBLINS_A_CLUTCH),
    )
    record["quest"], record["view"] = new_quest(flow.dice, players), ["table", 0]


async def _misfortune(flow: Flow) -> None:
    quest = flow.record["quest"]
    task = quest["tasks"][quest["task"]]
    choice = await flow.offer(show_misfortune, quest)
    if choice is None:
        flow.record["view"] = ["menu", 0]
    elif choice == ROLL_ANOTHER:
        others = [other for other in range(MISFORTUNE_COUNT) if other != task["misfortune"]]
        task["misfortune"] = others[flow.dice.roll(len(others)) - 1]
    elif choice == TYPE_OUR_OWN:
        from snubbe.games.quest.editing import PHRASE_LETTERS, type_word

        title = flow.ui.tr("Misfortune")
        task["misfortune"] = await type_word(flow, title, task["misfortune"], PHRASE_LETTERS)
    else:
        if choice == RAISE_A_STAGE:
            from snubbe.games.quest.editing import set_difficulties

            await set_difficulties(flow, [quest["task"]])
        quest["phase"] = "play"


async def tell_story(flow: Flow) -> None:
    record = flow.record
    quest = record["quest"]
    if record["view"][0] == "graveyard":
        await flow.offer(show_graveyard, quest)
        record["view"] = ["menu", 0]
    elif is_over(quest):
        record["view"] = ["graveyard" if await flow.offer(show_end, quest) else "menu", 0]
    elif quest["phase"] == "misfortune":
        await _misfortune(flow)
    elif await flow.offer(show_camp):
        quest["phase"] = "misfortune"
    else:
        record["view"] = ["menu", 0]
