"""Explore: an event, a monster or the pedlar."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.events import EVENT_COUNT, Event, event_number
from snubbe.games.snubbar.foes import MONSTERS, monster
from snubbe.games.snubbar.record import change, owns
from snubbe.games.snubbar.story import Brawl, Choice, Scene, earn, one_of, receive, refusal, strain
from snubbe.games.snubbar.tables import N_, level_at, members
from snubbe.rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Snubbe
    from snubbe.games.snubbar.story import Story

_WALK_XP = 3
_MONSTER_FACES, _PEDLAR_FACES = 3, 1  # of a d20
_ESCAPE_FACES = 4  # of a d6
_EVENTS_REMEMBERED = 8
_MOST_DEALS = 10  # then the pedlar moves on, which bounds the saved answers
_TRINKETS = (1 << tables.GEM) - (1 << tables.PILLOW)
_POOLS = {
    "weapon": ("items", tables.WEAPONS),
    "armour": ("items", tables.ARMOUR),
    "trinket": ("items", _TRINKETS),
    "combat": ("skills", tables.ATTACK_SKILLS | tables.DEFENCE_SKILLS),
    "useless": ("skills", tables.USELESS_SKILLS),
}
# In the order of the items. The pedlar buys at half.
PRICES = (36, 28, 20, 28, 24, 30, 30, 30, 30, 24, 16, 12, 16, 24, 10, 20, 16, 60, 4, 2)
_SALE = ("sale", 0, 0)


def explore(snubbe: "Snubbe", dice: Dice) -> "Story":
    no = refusal(snubbe)
    if no:
        yield no
        return
    earn(snubbe, _WALK_XP)
    strain(snubbe, 2, -2, 0 if owns(snubbe, tables.LUNCHBOX) else 1)
    face = dice.roll(20)
    if face <= _MONSTER_FACES:
        # The table runs from weak to strong, and a beginner meets only its start.
        kinds = min(len(MONSTERS), 3 + level_at(snubbe["xp"]))
        yield from meet_monster(snubbe, dice, dice.roll(kinds) - 1)
    elif face <= _MONSTER_FACES + _PEDLAR_FACES:
        yield from meet_pedlar(snubbe, dice)
    else:
        recent = snubbe["recent"]
        at = one_of(dice, [at for at in range(EVENT_COUNT) if at not in recent])
        snubbe["recent"] = ([at] + recent)[:_EVENTS_REMEMBERED]
        yield from happen(snubbe, dice, event_number(at))


def _knows(snubbe: "Snubbe", skill: int) -> bool:
    return skill >= 0 and bool(snubbe["skills"] >> skill & 1)


def _lucky(snubbe: "Snubbe", dice: Dice, faces: int) -> bool:
    return faces > 0 and dice.roll(6) <= faces + owns(snubbe, tables.CLOVER)


def happen(snubbe: "Snubbe", dice: Dice, event: Event) -> "Story":
    if event.ask:
        text, label = event.ask
        question = Scene(text, event.prop, ask=(label, N_("leave")), price=event.price)
        yield question
        if not question.answer:
            return
        if snubbe["gold"] < event.price:
            yield Scene(N_("I turn out my pockets. A moth flies off."), event.prop, "bored")
            return
        change(snubbe, "gold", -event.price)
    equipped = _knows(snubbe, event.skill) or (event.item >= 0 and owns(snubbe, event.item))
    ending = event.well
    if event.ill and not (equipped or _lucky(snubbe, dice, event.odds)):
        ending = event.ill
    yield from _end(snubbe, dice, event.prop, *ending)


def _end(snubbe: "Snubbe", dice: Dice, prop: str, text: str, effects: str) -> "Story":
    finds = []
    for effect in effects.split():
        key = effect.rstrip("+-0123456789")
        amount = int(effect[len(key) :] or "0")
        if key in _POOLS:
            finds.append(_POOLS[key])
        elif key == "item" and amount < 0:
            snubbe["items"] &= ~(1 << -amount)
        elif key in ("item", "skill"):
            finds.append((key + "s", 1 << amount))
        elif key == "xp":
            earn(snubbe, amount)
        else:
            change(snubbe, key, amount)
    act = "hurt" if "life-" in effects else "cheer" if finds or "gold+" in effects else "walk"
    yield Scene(text, prop, act)
    for kind, pool in finds:
        missing = members(pool & ~snubbe[kind])
        if missing:
            yield from receive(snubbe, kind, one_of(dice, missing))
        else:
            change(snubbe, "gold", 10)
            yield Scene(N_("I have that already, so I sell it."), "coins", "cheer")


def meet_monster(snubbe: "Snubbe", dice: Dice, kind: int) -> "Story":
    foe = monster(kind, level_at(snubbe["xp"]))
    question = Scene(MONSTERS[kind][-1], "", "", ask=(N_("fight"), N_("run")), foe=foe)
    yield question
    if not question.answer:
        if _knows(snubbe, tables.ACROBATICS) or _lucky(snubbe, dice, _ESCAPE_FACES):
            yield Scene(N_("I advance bravely in the other direction."))
            return
        yield Scene(N_("I trip over my own feet. So we fight."), "", "hurt", foe=foe)
    brawl = Brawl(foe)
    yield brawl
    snubbe["life"] = brawl.answer.lives[0]
    if brawl.answer.winner != 0:
        earn(snubbe, 4)
        yield Scene(N_("Everything goes dark. I had better rest."), foe=foe)
        return
    loot = f"xp+{6 + 4 * kind} gold+{dice.roll(6) + 2 * kind}"
    if dice.roll(12) <= kind:
        loot += one_of(dice, (" weapon", " armour", " armour", " trinket"))
    yield from _end(snubbe, dice, "coins", N_("Victory! I go through its pockets."), loot)


def meet_pedlar(snubbe: "Snubbe", dice: Dice) -> "Story":
    question = Scene(
        N_("A pedlar opens his coat. It clanks."), "person", ask=(N_("look"), N_("leave"))
    )
    yield question
    pools = [
        members(pool & ~snubbe["items"]) for pool in (tables.WEAPONS, tables.ARMOUR, _TRINKETS)
    ]
    wares = [one_of(dice, pool) for pool in pools if pool]
    for _ in range(_MOST_DEALS if question.answer else 0):
        if not (wares or snubbe["items"]):
            return
        quarters = 3 if _knows(snubbe, tables.HAGGLING) else 4
        options = [("items", ware, -(PRICES[ware] * quarters // 4)) for ware in wares]
        goods = members(snubbe["items"])
        choice = Choice(N_("Pedlar"), options + [_SALE] * bool(goods))
        yield choice
        if choice.answer is None:
            return
        if choice.answer < len(options):
            _, ware, price = options[choice.answer]
            yield from _buy(snubbe, ware, price)
            wares = [ware for ware in wares if not owns(snubbe, ware)]
            continue
        sale = Choice(N_("Sell"), [("items", item, PRICES[item] // 2) for item in goods])
        yield sale
        if sale.answer is not None:
            _, item, price = sale.options[sale.answer]
            snubbe["items"] ^= 1 << item
            change(snubbe, "gold", price)


def _buy(snubbe: "Snubbe", ware: int, price: int) -> "Story":
    yield from receive(snubbe, "items", ware)
    if owns(snubbe, ware):
        change(snubbe, "gold", price)
