"""What the books' numbers, conditions and effects are called."""

from snubbe.ui.packs import N_
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.record import Effect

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
    "other": N_("Other modifiers"),
    "well": N_("Conscious"),
    "unconscious": N_("Unconscious"),
    "dying": N_("Dying"),
    "dead": N_("Dead"),
    "none": N_("No deal with Death"),
    "owed": N_("In Death's debt"),
    "broken": N_("Broke Death's deal"),
}
MOVE_NAMES = {
    "live": N_("Live!"),
    "carouse": N_("Carouse!"),
    "hire": N_("Hire!"),
    "lead": N_("Lead!"),
    "order": N_("Do it!"),
    "loot": N_("Loot!"),
    "bandage": N_("Bandage!"),
    "level": N_("Level up!"),
    "cook": N_("Cook!"),
    "train": N_("Train!"),
    "forage": N_("Forage!"),
    "inspire": N_("Inspire!"),
    "sharpen": N_("Sharpen!"),
    "fit": N_("Fit armour!"),
    "interlude": N_("Interlude"),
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
}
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
    name = ui.tr(EFFECT_NAMES[kind]) + (f" ×{effect['left']}" if "left" in effect else "")
    details = [ui.tr(_MEANINGS[kind])] if kind in _MEANINGS else []
    if kind == "training":
        if effect["move"] in MOVE_NAMES:
            details.append(ui.tr(MOVE_NAMES[effect["move"]]).rstrip("!"))
        details.append(ui.tr(NAMES[effect["stat"]]))
    if effect.get("lasting"):
        details.append(ui.tr("this fight" if effect.get("used") else "a whole fight"))
    if "left" in effect or kind == "hangover":
        details.append(ui.tr("today" if effect["nights"] == 1 else "tomorrow"))
    if effect.get("note"):
        details.append(effect["note"])
    return name + ": " + ", ".join(details) if details else name
