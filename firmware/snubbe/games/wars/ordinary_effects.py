"""The effects that the ordinary moves name."""

from snubbe.games.wars.asking import pick_beside, share_out
from snubbe.games.wars.party_screen import face_of
from snubbe.games.wars.record import add, limits
from snubbe.games.wars.standing import TOMORROW, give
from snubbe.rules.move_table import PAY_FACTORS, WAGES, WEEKS_AHEAD
from snubbe.rules.moves import STRONG, WEAK
from snubbe.ui.forms import Field, form, number
from snubbe.ui.packs import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.wars.engine import Play

_MOST_JUNK = limits("junk")[1]
_USUAL_LOOT = 10


async def pass_out(play: "Play") -> None:
    play.hero["condition"] = "unconscious"


async def cling_to_life(play: "Play") -> None:
    unaided = await play.choose(N_("Help has come"), N_("No help yet"))
    play.hero["condition"] = "dying" if unaided else "unconscious"


async def meet_death(play: "Play") -> None:
    if await play.choose(N_("Take the deal"), N_("Refuse, and die")):
        play.hero["condition"] = "dead"
    else:
        play.hero.update(condition="unconscious", deal="owed")
        play.write_journal("deal")


async def gain_fame(play: "Play") -> None:
    add(play.record, "reputation_tomorrow", 1)


async def lose_face(play: "Play") -> None:
    add(play.record, "reputation", -1)


async def hang_over(play: "Play") -> None:
    for hero in play.party:
        give(hero, "hangover", nights=TOMORROW)


async def hire_well(play: "Play") -> None:
    if await play.choose(N_("Hire one"), N_("Hire nobody")) == 0:
        await _hire(play, STRONG)


async def hire_with_a_catch(play: "Play") -> None:
    catch = await play.choose(N_("Hire, at a risk"), N_("Hire, for more pay"), N_("Hire nobody"))
    if catch < 2:
        await _hire(play, WEAK, dearer=catch == 1)


async def _hire(play: "Play", band: str, dearer: bool = False) -> None:
    from snubbe.games.wars.hirelings import pay_wages, take_on

    coin, wage = WAGES[play.position("skill")]
    wage *= PAY_FACTORS[play.position("pay")]
    if dearer:
        title = play.ui.tr("Junk a week" if coin == "junk" else "Cash a week")
        wage = await play.flow.ask(number, title, wage + 1, *limits("wage"))
    hireling = await take_on(play.flow, coin, wage)
    await pay_wages(play.flow, hireling, WEEKS_AHEAD[play.position("term")])
    play.write_journal(band, hireling["name"])
    play.news.append(play.ui.tr("Hired: {0}", hireling["name"]))


async def wear_out(play: "Play") -> None:
    ui = play.ui
    rows = [ui.tr("2 Stress"), ui.tr("1 Stress and a light wound"), ui.tr("2 light wounds")]
    for hero in play.party:
        wounds = await play.flow.ask(
            pick_beside, hero["name"], ui.tr("Worn out"), face_of(hero), rows
        )
        add(hero, "light", wounds)
        add(hero, "stress", 2 - wounds)


async def expect_demand(play: "Play") -> None:
    from snubbe.games.wars.hirelings import pick_or_take_on

    hireling = await pick_or_take_on(play.flow, play.ui.tr("Who obeyed?"))
    add(hireling, "demands", 1)
    play.news.append(play.ui.tr("Demand pending: {0}", hireling["name"]))


async def count_loot(play: "Play") -> None:
    junk = await play.flow.ask(number, play.ui.tr("The loot, in Junk"), _USUAL_LOOT, 0, _MOST_JUNK)
    play.tally.update(base=junk, junk=junk)


async def add_a_third(play: "Play") -> None:
    tally = play.tally
    tally["junk"] = min(tally["junk"] + (tally["base"] + 2) // 3, _MOST_JUNK)


async def swap_loot(play: "Play") -> None:
    ui, junk = play.ui, play.tally["junk"]
    fields = [
        Field(ui.tr("Worth, in Junk"), min(1, junk), 0, junk),
        Field(ui.tr("It is a Supply"), 0, 0, 1, lambda yes: ui.tr("yes" if yes else "no")),
    ]
    worth, supplies = await play.flow.ask(form, ui.tr("Just the thing"), fields, start=0)
    play.tally["junk"] -= worth
    add(play.hero, "supplies", supplies)
    if not supplies:
        play.write_journal("just_the_thing")
        play.news.append(ui.tr("Just the thing"))


async def share_loot(play: "Play") -> None:
    junk, party = play.tally["junk"], play.party
    shares = [junk]
    if junk and len(party) > 1:
        title = play.ui.tr("Shares")
        shares = await share_out(play.flow, title, party, [junk] * len(party), junk)
    for hero, share in zip(party, shares):
        add(hero, "junk", share)
