"""The words for what a die means, in the order of `rules.quest`. `snubbe quest` uses them too."""

from snubbe.ui.packs import N_

MEANINGS = (
    N_("Injury×2"),
    N_("Death"),
    N_("Injury"),
    N_("Bad"),
    N_("Good"),
    N_("Victory"),
    N_("Victory×2"),
)
