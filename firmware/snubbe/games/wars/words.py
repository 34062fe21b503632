"""What the books' numbers, conditions and effects are called."""

from snubbe.games.wars.moves.table import heading, move_keys
from snubbe.games.wars.record import WOUNDS, limits
from snubbe.games.wars.standing import TODAY, find
from snubbe.rules.moves import STATS
from snubbe.ui.canvas import WIDTH
from snubbe.ui.forms import signed
from snubbe.ui.packs import N_
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.record_types import Effect, Hero, Number

NAMES = {
    "brutal": N_("Brutal"),
    "nimble": N_("Nimble"),
    "clever": N_("Clever"),
    "ardent": N_("Ardent"),
    "steadfast": N_("Steadfast"),
    "stress": N_("Stress"),
    "light": N_("Light wounds"),
    "serious": N_("Serious wounds"),
    "heavy": N_("Heavy wounds"),
    "mortal": N_("Mortal wounds"),
    "junk": N_("Junk"),
    "cash": N_("Cash"),
    "supplies": N_("Supplies"),
    "armour": N_("Armour"),
    "unused_bonds": N_("Unused Bonds"),
    "level": N_("Level"),
    "xp": N_("XP"),
    "reputation": N_("Reputation"),
    "reputation_tomorrow": N_("Reputation tomorrow"),
    "reroll": N_("Reroll"),
    "other": N_("Other modifiers"),
    "well": N_("Conscious"),
    "unconscious": N_("Unconscious"),
    "dying": N_("Dying"),
    "dead": N_("Dead"),
    "none": N_("No deal with Death"),
    "owed": N_("In Death's debt"),
    "broken": N_("Broke Death's deal"),
}
EFFECT_NAMES = {
    "training": N_("Training"),
    "inspired": N_("Inspired"),
    "bold": N_("Overbold"),
    "hangover": N_("Hangover"),
    "shaken": N_("Backlash"),
    "sharp": N_("Sharp weapon"),
    "fitted": N_("Fitted armour"),
    "interlude": N_("Interlude"),
    "advance": N_("Advance"),
    "feast": N_("Well fed"),
    "restless": N_("Bad night"),
    "sleepless": N_("No rest"),
    "own": N_("One of your own"),
}
_GRADES = (N_("light"), N_("serious"), N_("heavy"), N_("mortal"))
_MEANINGS = {
    "hangover": N_("-1 on all rolls"),
    "shaken": N_("-1 on the next roll"),
    "sharp": N_("+1 Piercing"),
    "fitted": N_("+1 Armour"),
    "interlude": N_("+1 XP when the game ends"),
    "feast": N_("sheds 1 more Stress"),
    "restless": N_("sheds no Stress"),
    "sleepless": N_("+1 Stress"),
}


def short(ui: Ui, name: str, room: int = 64) -> str:
    """A typed name, in a row that has a value too."""
    return ui.canvas.shorten(name, room)


def beside(ui: Ui, name: str, other: str) -> str:
    """A typed name, in a title that holds `other` too."""
    return ui.canvas.shorten(name, WIDTH - 4 - ui.canvas.width(other))


def wrappable(ui: Ui, typed: str, room: int = 112) -> str:
    return ui.canvas.shorten_words(typed, room)


def shown_number(hero: "Hero", name: "Number") -> str:
    if limits(name)[0] < 0:
        return signed(hero[name])
    return str(hero[name]) + ("+1" if name == "armour" and find(hero, "fitted") else "")


def wounds_in_words(ui: Ui, hero: "Hero") -> str:
    """The worst first."""
    held = [(ui.tr(grade), hero[name]) for grade, name in zip(_GRADES, WOUNDS) if hero[name]]
    named = [grade + (f"\xa0×{count}" if count > 1 else "") for grade, count in reversed(held)]
    if len(named) == len(WOUNDS):  # which can take every line of a page
        return ", ".join(named)
    return ui.tr("Wounds: {0}", ", ".join(named)) if named else ui.tr("No wounds")


def damage_words(ui: Ui, damage: list[int]) -> str:
    dice, sides, bonus = damage
    return str(dice) + ui.tr("d{0}", sides) + (signed(bonus) if bonus else "") if dice else "–"


def move_name(ui: Ui, key: str) -> str:
    """Nothing for a plain roll, or for a move that this firmware lacks."""
    return ui.tr(heading(key)["name"]) if key in move_keys() else ""


def advance_name(ui: Ui, advance: str) -> str:
    return ui.tr(NAMES[advance]) + " +1" if advance in STATS else advance


def settlement_name(ui: Ui, name: str) -> str:
    return name or ui.tr("Home town")


def campaign_name(ui: Ui, name: str, number: int) -> str:
    return name or ui.tr("Campaign {0}", number)


def effect_name(ui: Ui, effect: "Effect") -> str:
    return effect["note"] if effect["kind"] == "own" else ui.tr(EFFECT_NAMES[effect["kind"]])


def amount_of(ui: Ui, number: str, amount: int) -> str:
    if number == "supplies":
        return ui.trn("{0} Supply", "{0} Supplies", amount)
    if number == "junk":
        return ui.trn("{0} Junk", "{0} Junk", amount)
    if number == "cash":
        return ui.trn("{0} Cash", "{0} Cash", amount)
    return ui.tr("{0} XP", amount)


def describe(ui: Ui, effect: "Effect") -> str:
    """An effect in full: its name, its uses, what it does or is for, and when."""
    kind = effect["kind"]
    name = effect_name(ui, effect) + (f" ×{effect['left']}" if "left" in effect else "")
    details = [ui.tr(_MEANINGS[kind])] if kind in _MEANINGS else []
    if kind == "training":
        move = move_name(ui, effect["move"]).rstrip("!")
        details += [move] if move else []
        details.append(ui.tr(NAMES[effect["stat"]]))
    elif "stat" in effect:
        details.append(advance_name(ui, effect["stat"]))
    if effect.get("amount"):
        details.append(ui.tr("{0} on all rolls", signed(effect["amount"])))
    if effect.get("lasting"):
        details.append(ui.tr("this fight" if effect.get("used") else "a whole fight"))
    if "left" in effect or (kind in ("hangover", "own") and "nights" in effect):
        details.append(ui.tr("today" if effect["nights"] == TODAY else "tomorrow"))
    if effect.get("note") and kind != "own":
        details.append(effect["note"])
    return wrappable(ui, name + ": " + ", ".join(details) if details else name)
