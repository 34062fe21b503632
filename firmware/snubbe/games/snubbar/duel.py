"""Duels on one device, and their replay. Each bout is an action, and the record holds the next."""

from snubbe.games.snubbar import codes
from snubbe.games.snubbar.fight.booking import (
    apply_result,
    book_sparring,
    bout_title,
    dice_of,
    keep_for_replay,
    letters_of,
    line_up,
    lineup_of,
    member_numbered,
)
from snubbe.games.snubbar.fight.habits import Habit, habit_of
from snubbe.games.snubbar.fight.here import pick_here, roll_fight
from snubbe.games.snubbar.fight.match import FRIENDLY, OPPOSED, TACTICS, Duel, Match
from snubbe.games.snubbar.fight.result import again_labels, go_on, show_result
from snubbe.games.snubbar.fight.stage import watch
from snubbe.games.snubbar.fight.tactics import watch_exchange
from snubbe.games.snubbar.fight.terms import Terms, pick_rules
from snubbe.games.snubbar.fighter import Fighter, fighter_of
from snubbe.games.snubbar.level_up import celebrate
from snubbe.games.snubbar.pickers import pick_fighter, refuse, type_code
from snubbe.games.snubbar.record import FRIENDS_KEPT, current, find
from snubbe.games.snubbar.tables import NAME_LETTERS
from snubbe.rules.dice import OutOfDice
from snubbe.rules.duel import Fight
from snubbe.rules.duel_live import LiveFight
from snubbe.runner.flow import Flow
from snubbe.ui.menu import pick
from snubbe.ui.names import pick_name
from snubbe.ui.screen import LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from snubbe.games.snubbar.fight.result import Prompt
    from snubbe.games.snubbar.fight.stored import Against, Gains, Replay
    from snubbe.games.snubbar.record import Friend, Record


async def play(flow: Flow, name: str) -> None:
    if name == "duel here":
        await challenge(flow, await _housemate(flow), "roster")
    elif name == "duel a code":
        await challenge(flow, await _friend(flow), "code")
    elif name == "next bout":
        await _next_bout(flow)
    else:
        await _replay(flow)


async def _housemate(flow: Flow) -> Fighter:
    record: Record = flow.record
    ui, snubbe = flow.ui, current(record)
    others = [fighter_of(other) for other in record["roster"] if other is not snubbe]
    if not others:
        await refuse(flow, ui.tr("Duel"), ui.tr("It takes two. Get a new snubbe in the Roster."))
    return others[await flow.ask(pick_fighter, ui.tr("Against whom?"), others)]


async def _friend(flow: Flow) -> Fighter:
    """By one of the last few codes, or a new one."""
    record: Record = flow.record
    ui = flow.ui
    known = [
        (friend, _coded(friend)) for friend in record["friends"] if codes.is_sound(friend["code"])
    ]
    at = len(known)
    if known:
        fighters, extra = [fighter for _, fighter in known], [ui.tr("Enter a code")]
        at = await flow.ask(pick_fighter, ui.tr("Against whom?"), fighters, 0, extra)
    if at < len(known):
        friend = known[at][0]
    else:
        code = codes.plain(await flow.ask(type_code))
        snubbe = codes.decode(code)
        names = [one.name for _, one in known if one.number == snubbe["number"]] or [snubbe["name"]]
        name = await flow.ask(pick_name, ui.tr("Its name"), names, longest=NAME_LETTERS)
        friend = {"code": code, "name": name}
    theirs = _coded(friend)
    others = [other for other, fighter in known if fighter.number != theirs.number]
    record["friends"] = ([friend] + others)[:FRIENDS_KEPT]
    return theirs


def _coded(friend: "Friend") -> Fighter:
    snubbe = codes.decode(friend["code"])
    snubbe["name"] = friend["name"]
    return fighter_of(snubbe)


async def challenge(flow: Flow, theirs: Fighter, against: "Against") -> None:
    fighters = (fighter_of(current(flow.record)), theirs)
    duel = Duel(fighters, await flow.ask(_agree, fighters, against))
    await _fight(flow, duel, await flow.ask(_first_picks, flow.record, duel, against), against)


async def _next_bout(flow: Flow) -> None:
    """The next bout of a best of three, or a rematch."""
    ui = flow.ui
    record: Record = flow.record
    stored = record["duel"]
    assert stored
    try:
        duel = Duel([Fighter(**fields) for fields in stored["fighters"]], stored["rules"])
    except ValueError:  # a backup that was edited by hand
        record["duel"] = None
        return
    duel.lives = [[life] for life in stored["lives"]]
    duel.wins, duel.bouts = list(stored["wins"]), stored["bouts"]
    flow.final = True
    if not stored["agreed"]:
        rows = [ui.tr("Bout {0}", duel.bouts + 1), ui.tr("Give up")]
        title, score = ui.tr("Best of 3"), "{}-{}".format(*duel.wins)
        if await flow.ask(pick, title, rows, note=score, b=ui.tr("pause"), start=0):
            record["duel"] = None
            return
    picks = None
    if duel.standing(0) and duel.standing(1):
        picks = await flow.offer(_first_picks, record, duel, stored["against"])
    if picks is None:
        _store(record, duel, stored["against"], False)
    else:
        await _fight(flow, duel, picks, stored["against"])


async def _agree(ui: Ui, fighters: "Sequence[Fighter]", against: "Against") -> int | None:
    """The rules. Two players who leave the printed ones accept in turn."""
    barred = FRIENDLY if against == "club" else 0
    terms, first_accepted = Terms(Duel(fighters, ui.recall(barred)), barred), False
    while True:
        rules = terms.duel.rules
        waits_for_both = against == "roster" and rules & ~OPPOSED and not first_accepted
        a = ui.tr("accept") if waits_for_both else ui.tr("fight")
        terms.draw(ui, (first_accepted, False), ui.tr("back"), a)
        event = await terms.event(ui)
        changed: int | None = rules | terms.suggested_by(event)
        if event == B and not first_accepted:
            return None
        if event == A and not terms.fainted and not waits_for_both:
            return rules
        if changed == rules and event in (A, B):
            first_accepted = event == A and not terms.fainted
        elif changed == rules and event in (LEFT, RIGHT) and not first_accepted:
            changed = await pick_rules(ui, rules, barred, ui.tr("Always on in sparring"))
        if changed is not None and changed != rules:
            terms, first_accepted = Terms(Duel(fighters, changed), barred), False


def _habit(record: "Record", theirs: Fighter, against: "Against") -> Habit | None:
    """None for one that a second player plays."""
    member = member_numbered(record, theirs.number) if against == "club" else None
    return (
        None if against == "roster" else habit_of(theirs.number, member["habit"] if member else "")
    )


async def _first_picks(ui: Ui, record: "Record", duel: Duel, against: "Against") -> str | None:
    """Empty without tactics."""
    if not duel.rules & TACTICS:
        return ""
    fighters = [duel.leader(0), duel.leader(1)]
    return await pick_here(ui, fighters, LiveFight(fighters), _habit(record, fighters[1], against))


async def _fight(flow: Flow, duel: Duel, first_picks: str, against: "Against") -> None:
    record: Record = flow.record

    async def ask_again(ui: Ui) -> bool | None:
        ui.canvas.foot(*again_labels(ui, duel.wins, duel.over))
        return await ui.a_or_b()

    def store() -> None:
        _store(record, duel, against, False)

    if await fight_here(flow, duel, (0, 0), store, first_picks, against, ask_again, 0):
        _store(record, _rematch(record, duel, against) if duel.over else duel, against, True)


def _rematch(record: "Record", duel: Duel, against: "Against") -> Duel:
    """Friendly, since the loser may have fainted; with any new level."""
    fighters = list(duel.fighters)
    for side in (0, 1) if against == "roster" else (0,):
        snubbe = find(record, fighters[side].number)
        fighters[side] = fighter_of(snubbe) if snubbe else fighters[side]
    return Duel(fighters, duel.rules | FRIENDLY)


def _store(record: "Record", duel: Duel, against: "Against", agreed: bool) -> None:
    """A duel is kept if its next bout is agreed on, or it is half fought."""
    record["duel"] = None
    if agreed or (duel.bouts and not duel.over and duel.standing(0) and duel.standing(1)):
        record["duel"] = {
            "fighters": [fighter.fields() for fighter in duel.fighters],
            "rules": duel.rules,
            "lives": [lives[0] for lives in duel.lives],
            "wins": list(duel.wins),
            "bouts": duel.bouts,
            "against": against,
            "agreed": agreed,
        }


async def fight_here(
    flow: Flow,
    match: Match,
    leaders: "Sequence[int]",
    store_match: "Callable[[], None]",
    first_picks: str = "",
    against: "Against" = "roster",
    prompt: "Prompt" = go_on,
    roller: int | None = None,
) -> bool | None:
    """Gives the answer to `prompt`. `store_match` is called as the bout is booked.

    `roller` is the side whose blows wait for A.
    """
    ui = flow.ui
    record: Record = flow.record
    fighters = mine, theirs = [match.leader(side, leaders[side]) for side in (0, 1)]
    gains: list[Gains | None] = [None, None]

    def settle(duel: Fight) -> None:
        changes, friendly = match.finish_bout(leaders, duel.lives), bool(match.rules & FRIENDLY)
        won = None if duel.winner is None else duel.winner == 0
        if against == "club":
            gains[0] = book_sparring(record, mine, theirs, won)
        else:
            by_code = against == "code"
            gains[0] = apply_result(record, mine, theirs, won, changes[0], by_code, friendly)
        if against == "roster":
            lost = None if won is None else not won
            gains[1] = apply_result(record, theirs, mine, lost, changes[1], False, friendly)
        keep_for_replay(record, lineup_of(fighters, duel, 0), letters_of(duel.faces()))
        flow.title = bout_title(ui, fighters, won)
        store_match()

    habit = _habit(record, theirs, against)
    duel = await roll_fight(flow, fighters, match.opposed, roller, settle, first_picks, habit)
    note = "   ".join([ui.tr("+{0} XP", gain["xp"]) for gain in gains if gain]) if gains[1] else ""
    score = match.score if match.has_bouts else None
    answer = await flow.offer(
        show_result, fighters, duel, 0, gains[0], note, score, match.over, prompt
    )
    if gains[1] and gains[1]["level"]:
        await flow.offer(celebrate, theirs, gains[1]["level"], gains[1]["level"] - 1)
    return answer


async def _replay(flow: Flow) -> None:
    record: Record = flow.record
    ui, kept = flow.ui, record["last_duel"]
    try:
        whole = list(fight_again(kept))[-1] if kept else None
    except (ValueError, IndexError, OutOfDice):  # a backup that was edited by hand
        whole = None
    if not (kept and whole):
        await refuse(flow, ui.tr("Replay"), ui.tr("There has been no duel yet."))
        return
    await flow.offer(_watch_again, kept)
    await flow.offer(show_result, whole[0], whole[1], kept["side"], None, ui.tr("Replay"))


def fight_again(kept: "Replay") -> "Iterator[tuple[list[Fighter], Fight]]":
    """The fight after each exchange; or without tactics, once, after all of it."""
    fighters, duel = line_up(kept)
    dice = dice_of(kept)
    if isinstance(duel, LiveFight):
        for stances in zip(kept["picks"][0], kept["picks"][1]):
            duel.clash(stances)
            duel.roll_out(dice)
            yield fighters, duel
    else:
        duel.roll_out(dice)
        yield fighters, duel


async def _watch_again(ui: Ui, kept: "Replay") -> bool:
    for fighters, duel in fight_again(kept):
        if not isinstance(duel, LiveFight):
            await watch(ui, fighters, duel, None)
        elif not await watch_exchange(ui, fighters, duel):
            break
    return True
