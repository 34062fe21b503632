"""The words of the moves' dials, outcomes and options."""

from snubbe.ui.packs import N_

LISTS = {"options": N_("pick"), "boons": N_("boon"), "troubles": N_("trouble")}

# A label for each position.
DIALS = {
    "feast": (
        N_("2 Junk a hero"),
        N_("6 Junk a hero"),
        N_("12 Junk a hero"),
        N_("20 Junk a hero"),
    ),
    "skill": (
        N_("Master, 3 Cash"),
        N_("Professional, 1 Cash"),
        N_("Skilled, 3 Junk"),
        N_("Servant, 1 Junk"),
        N_("3 hands, 1 Junk"),
    ),
    "term": (N_("Under a week"), N_("By the week"), N_("A month ahead")),
    "pay": (N_("Usual pay"), N_("Double pay"), N_("Fourfold pay"), N_("Tenfold pay")),
    "place": (
        N_("On a farm"),
        N_("In a hamlet"),
        N_("In a village"),
        N_("In a big village"),
        N_("In a small town"),
        N_("In a town"),
        N_("In a big town"),
        N_("In a city"),
        N_("In a metropolis"),
    ),
    "dressing": (N_("Without a Supply"), N_("Spend a Supply")),
    "bed_rest": (N_("Up all day"), N_("Mostly in bed"), N_("Rested all day")),
}

# By move and band, or by move alone where there is no roll. An outcome with options needs none.
_OUTCOMES = {
    "live 10+": N_("Alive, but out cold."),
    "live 7-9": N_("Fading: get help, or roll again later."),
    "live 6-": N_("Death names a price for this life."),
    "carouse 6-": N_("Trouble. Everyone else gains 1 XP."),
    "hire 10+": N_("Several good people want the job."),
    "hire 7-9": N_("One will do, but there is a catch."),
    "lead 10+": N_("The journey goes well."),
    "order 10+": N_("The order is obeyed."),
    "order 7-9": N_("Obeyed, but a demand will follow."),
    "loot 6-": N_("Just the plain loot, and trouble. No XP."),
    "bandage 10+": N_("The two lightest wounds ease a grade."),
    "level": N_("Pay the XP now. The level and its advance come in the morning."),
    "cook 10+": N_("A feast: everyone sheds 1 more Stress."),
    "cook 6-": N_("All are fed, and that is all."),
    "train 10+": N_("3 tokens of +1 for one move tomorrow."),
    "train 7-9": N_("1 token of +1 for one move tomorrow."),
    "forage 10+": N_("A good haul: 1 Supply."),
    "inspire 10+": N_("Everyone may take +1 twice tomorrow."),
    "interlude": N_("Tell of your past. The others may take a Bond. +1 XP when the game ends."),
}
_UNPRINTED = N_("The game master says what happens.")

OPTIONS = {
    "contact": N_("A useful contact"),
    "rumours": N_("Promising rumours"),
    "information": N_("Useful information"),
    "fame": N_("Reputation +1 tomorrow"),
    "hangover": N_("Hangover: -1 tomorrow"),
    "splurge": N_("20 more Junk a hero"),
    "jail": N_("Wake up in jail"),
    "disgrace": N_("Reputation -1"),
    "valuable": N_("A valuable is lost"),
    "astray": N_("Astray: a Supply a hero"),
    "worn_out": N_("Worn out: Stress or light wounds"),
    "more_junk": N_("A third more Junk"),
    "just_the_thing": N_("Just the thing"),
    "light_load": N_("Easy to carry"),
    "curiosity": N_("Something curious"),
    "balm": N_("Lightest eases, for 1 more Supply"),
    "new_trouble": N_("Worst eases, but a new harm comes"),
    "ache": N_("Lightest eases; no relief, +1 Stress"),
    "edible": N_("Edible, just"),
    "second_try": N_("Reroll +2 (1 Supply)"),
    "bellyache": N_("Half get no relief, the rest feast"),
    "weary": N_("1 Supply, +1 Stress"),
    "something_else": N_("Something else"),
    "discovery": N_("A discovery"),
    "only_half": N_("Half get +1 once; a listener +1 Stress"),
    "too_bold": N_("All get +1 once, but a 6- backfires"),
    "own_weapon": N_("Your own weapon"),
    "companions_weapon": N_("A companion's weapon"),
    "lasting_weapon": N_("One edge lasts a fight"),
    "own_armour": N_("Your own armour"),
    "companions_armour": N_("A companion's armour"),
    "lasting_armour": N_("One fit lasts a fight"),
}


def outcome_words(move: str, band: str = "") -> str:
    """Not yet translated."""
    return _OUTCOMES.get(move + " " + band if band else move, _UNPRINTED)
