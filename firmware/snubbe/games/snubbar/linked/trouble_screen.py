"""Why a meeting ended early, and what became of the fight."""

from snubbe.games.snubbar.linked.talk import OTHER_RULES, Talk
from snubbe.link import meeting
from snubbe.link.channel import LEFT
from snubbe.ui.dialogs import notice
from snubbe.ui.packs import N_

_NO_DUEL = N_("No duel")
_TROUBLES = {
    LEFT: (_NO_DUEL, N_("The other player declined or left.")),
    OTHER_RULES: (N_("Other version"), N_("Give both devices the same firmware.")),
    meeting.STALLED: (N_("No answer"), N_("The other device stopped answering.")),
    meeting.GARBLED: (_NO_DUEL, N_("The other device sent something impossible.")),
    meeting.PEER_REFUSED: (_NO_DUEL, N_("The other device refused what this one sent.")),
    meeting.CHEATED: (N_("Void duel"), N_("The other device changed its sealed dice or choice.")),
    meeting.DISAGREED: (
        N_("Devices disagree"),
        N_("They worked out different fights. Give both the same firmware."),
    ),
    meeting.CANNOT_SAVE: (_NO_DUEL, N_("A linked duel must be saved, and this device cannot.")),
    meeting.PEER_CANNOT_SAVE: (_NO_DUEL, N_("The other device cannot save the duel.")),
    meeting.GAVE_UP: (N_("You gave up"), N_("The bouts that were fought still count.")),
    meeting.PEER_GAVE_UP: (N_("Your team wins!"), N_("The other player gave up.")),
}


async def explain(talk: Talk, fault: str) -> None:
    ui, keeper = talk.ui, talk.keeper
    title, text = [ui.tr(words) for words in _TROUBLES[fault]]
    has_match = keeper.match_with(talk.meeting.peer_id) is not None
    if fault == meeting.PEER_GAVE_UP and has_match:
        talk.drop_match()
    elif fault in (LEFT, meeting.STALLED) and (has_match or talk.meeting.phase == meeting.SETTLING):
        if fault == LEFT:
            title, text = ui.tr("To be continued"), ui.tr("The other player left.")
        text += " " + ui.tr("The fight is kept until you next meet.")
    await notice(ui, title, text)
