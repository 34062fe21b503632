"""The effects that the night's moves name."""

from snubbe.games.wars.asking import pay, pick_hero, pick_heroes, pick_words
from snubbe.games.wars.modifiers import second_try, stat_of
from snubbe.games.wars.record import WOUNDS, add, level_cost, seat_of, shift_wound, wounds_of
from snubbe.games.wars.standing import TODAY, TOMORROW, end, find, give
from snubbe.games.wars.words import MOVE_NAMES
from snubbe.rules.move_table import MOVES
from snubbe.rules.moves import PLAIN, ROLLER
from snubbe.ui.menu import pick
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.engine import Play
    from snubbe.games.wars.record import Hero

_WORSENINGS = (N_("A light one worsens"), N_("A serious one worsens"), N_("A heavy one worsens"))
# Suggestions, so that nothing has to be typed.
_ADVANCES = (N_("A new move"), N_("A better stat"), N_("A new spell"))
_OTHER_MOVES = (N_("Attack"), N_("Defence"), N_("Dodging"), N_("Searching"), N_("Talking"))
_SITUATIONS = (N_("In a fight"), N_("On the road"), N_("Sneaking"), N_("Talking"))


async def _ask_words(play: "Play", title: str, suggestions: tuple[str, ...]) -> str:
    ui = play.ui
    return await play.flow.ask(pick_words, ui.tr(title), [ui.tr(words) for words in suggestions])


def _ease_lightest(hero: "Hero", count: int) -> None:
    for grade in wounds_of(hero)[:count]:
        shift_wound(hero, grade, -1)


async def ease_two(play: "Play") -> None:
    _ease_lightest(play.hero, 2)


async def ease_one(play: "Play") -> None:
    _ease_lightest(play.hero, 1)


async def ease_one_and_ache(play: "Play") -> None:
    _ease_lightest(play.hero, 1)
    add(play.hero, "stress", 1)
    give(play.hero, "restless", nights=TODAY)


async def ease_worst(play: "Play") -> None:
    hero = play.hero
    others = wounds_of(hero)
    if others:
        shift_wound(hero, others.pop(), -1)
    grades = [grade for grade in range(len(WOUNDS) - 1) if grade in others]
    labels = [N_("A new light wound")] + [_WORSENINGS[grade] for grade in grades]
    choice = await play.choose(*labels) if grades else 0
    if choice:
        shift_wound(hero, grades[choice - 1], 1)
    else:
        add(hero, "light", 1)


async def choose_advance(play: "Play") -> None:
    hero = play.hero
    if find(hero, "advance"):
        add(hero, "level", 1)  # a second in one night, by the game master's leave
        end([hero], lambda effect: effect["kind"] == "advance")
    await pay(play.flow, hero, ("xp", level_cost(play.record, hero), ROLLER))
    note = await _ask_words(play, N_("Which advance?"), _ADVANCES)
    give(hero, "advance", nights=TODAY, note=note)
    play.write_journal("", note)


async def serve_supper(play: "Play") -> None:
    if play.record["night"]:
        play.record["night"]["fed"] = True


async def feast(play: "Play") -> None:
    for hero in play.party:
        give(hero, "feast", nights=TODAY)


async def roll_again(play: "Play") -> None:
    play.rolls_due.append(second_try(play.terms))


def can_upset_half(play: "Play") -> bool:
    return bool(play.companions)


async def upset_half(play: "Play") -> None:
    party = play.party
    sick = await pick_heroes(play.flow, play.ui.tr("Who is sick?"), party, len(party) // 2)
    for hero in party:
        give(hero, "restless" if any(hero is one for one in sick) else "feast", nights=TODAY)


async def three_tokens(play: "Play") -> None:
    await _train(play, 3)


async def one_token(play: "Play") -> None:
    await _train(play, 1)


async def _train(play: "Play", tokens: int) -> None:
    ui, stat = play.ui, stat_of(play.move, play.setting)
    keys = [move.key for move in MOVES if stat in move.stats]
    rows = [ui.tr("A plain roll")] + [ui.tr(MOVE_NAMES[key]) for key in keys]
    at = await play.flow.ask(pick, ui.tr("For which move?"), rows, start=0)
    note = "" if at else await _ask_words(play, N_("For which move?"), _OTHER_MOVES)
    move = keys[at - 1] if at else PLAIN.key
    give(play.hero, "training", nights=TOMORROW, left=tokens, stat=stat, move=move, note=note)


async def find_supply(play: "Play") -> None:
    add(play.hero, "supplies", 1)


async def find_supply_wearily(play: "Play") -> None:
    add(play.hero, "supplies", 1)
    add(play.hero, "stress", 1)


async def find_something_else(play: "Play") -> None:
    found = await play.choose(N_("1 Junk"), N_("A poor Supply"), N_("Neither"))
    if found < 2:
        add(play.hero, "supplies" if found else "junk", 1)
    else:
        play.write_journal("something_else")


async def _inspire(play: "Play", heroes: "list[Hero]", kind: str, uses: int) -> None:
    note = await _ask_words(play, N_("In what situation?"), _SITUATIONS)
    for hero in heroes:
        give(hero, kind, nights=TOMORROW, left=uses, note=note)


async def inspire_all(play: "Play") -> None:
    await _inspire(play, play.party, "inspired", 2)


async def embolden_all(play: "Play") -> None:
    await _inspire(play, play.party, "bold", 1)


async def inspire_half(play: "Play") -> None:
    flow, ui, party = play.flow, play.ui, play.party
    half = await pick_heroes(flow, ui.tr("Who is inspired?"), party, (len(party) + 1) // 2)
    if play.companions:
        add(await pick_hero(flow, ui.tr("Who takes 1 Stress?"), play.companions), "stress", 1)
    await _inspire(play, half, "inspired", 1)


def _treatment(play: "Play") -> str:
    return "sharp" if play.move.key == "sharpen" else "fitted"


def _untreated(play: "Play", heroes: "list[Hero]") -> "list[Hero]":
    return [hero for hero in heroes if not find(hero, _treatment(play))]


def _briefly_treated(play: "Play") -> "list[Hero]":
    return [hero for hero in play.party if {"kind": _treatment(play)} in hero["effects"]]


def can_treat_own(play: "Play") -> bool:
    return bool(_untreated(play, [play.hero]))


async def treat_own(play: "Play") -> None:
    give(play.hero, _treatment(play))


def can_treat_companions(play: "Play") -> bool:
    return bool(_untreated(play, play.companions))


async def treat_companions(play: "Play") -> None:
    owner = await pick_hero(play.flow, play.ui.tr("Whose?"), _untreated(play, play.companions))
    give(owner, _treatment(play))


def can_make_lasting(play: "Play") -> bool:
    return bool(_briefly_treated(play))


async def make_lasting(play: "Play") -> None:
    owner = await pick_hero(play.flow, play.ui.tr("Whose?"), _briefly_treated(play))
    for effect in owner["effects"]:
        if effect["kind"] == _treatment(play):
            effect["lasting"] = True


async def tell_story(play: "Play") -> None:
    ui, seat = play.ui, seat_of(play.record, play.hero)
    free = [hero for hero in play.companions if hero["unused_bonds"] and seat not in hero["bonds"]]
    for hero in await pick_heroes(play.flow, ui.tr("Who takes a Bond?"), free):
        add(hero, "unused_bonds", -1)
        hero["bonds"].append(seat)
        play.news.append(ui.tr("Bond: {0} with {1}", hero["name"], play.hero["name"]))
    give(play.hero, "interlude")
    play.write_journal("story")
