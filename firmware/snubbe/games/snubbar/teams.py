"""A team fight on one device, which two players pass between them. Each bout is an action."""

from snubbe.games.snubbar.duel import fight_here
from snubbe.games.snubbar.fight.match import Match, is_even, level_sum, match_from_json
from snubbe.games.snubbar.fight.terms import draw_face_off
from snubbe.games.snubbar.fighter import Fighter, fighter_of
from snubbe.games.snubbar.figure import FREE_ROW, SIZE, draw_figure
from snubbe.games.snubbar.pickers import pick_fighter, pick_team, refuse
from snubbe.rules.duel import win_permilles
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import CENTRED, WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.forms import choice, form
from snubbe.ui.menu import Row, pick
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Record

_LIST_TOP = 33
_PITCH = 20  # six figures stand shoulder to shoulder


async def play(flow: Flow, name: str) -> None:
    await (_set_up(flow) if name == "teams here" else _play_bout(flow))


async def _set_up(flow: Flow) -> None:
    record: Record = flow.record
    ui = flow.ui
    free = [fighter_of(snubbe) for snubbe in record["roster"] if snubbe["life"]]
    if len(free) < 2:
        text = ui.tr("It takes two snubbar that are awake. See the Roster.")
        await refuse(flow, ui.tr("Team fight"), text)
    picked = await flow.ask(pick_team, _player(ui, 0), free, len(free) - 1)
    first = [free[at] for at in picked]
    free = [fighter for fighter in free if fighter not in first]
    picked = await flow.ask(pick_team, _player(ui, 1), free, len(free), level_sum(first))
    teams = [first, [free[at] for at in picked]]
    if not is_even(teams[0], teams[1]):
        for side in (0, 1):
            sums = level_sum(teams[side]), level_sum(teams[1 - side])
            text = ui.tr("Uneven teams: your levels add up to {0}, theirs to {1}.", *sums)
            await flow.ask(notice, _player(ui, side), text, a=ui.tr("accept"))
    switch = (ui.tr("off"), ui.tr("on"))
    fields = [choice(ui.tr("Arena"), 0, switch), choice(ui.tr("Opposed roll"), 0, switch)]
    arena, opposed = await flow.ask(form, ui.tr("Team fight"), fields, a=ui.tr("fight"))
    record["match"] = Match(teams, bool(arena), bool(opposed)).to_json()
    flow.title, flow.final = ui.tr("Team fight"), True


def _player(ui: Ui, side: int) -> str:
    return ui.tr("Player {0}", side + 1)


def _score(match: Match) -> str:
    return "{}-{}".format(*match.score)


async def _play_bout(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    assert record["match"]
    flow.final = True
    try:
        match = match_from_json(record["match"])
    except ValueError:  # only a backup edited by hand holds an impossible fighter
        record["match"] = None
        return

    def store() -> None:
        record["match"] = None if match.over else match.to_json()

    store()
    if not match.over:
        if await flow.ask(_between_bouts, match):
            text = ui.tr("The bouts that have been fought still count.")
            await flow.ask(notice, ui.tr("Give up"), text, a=ui.tr("give up"))
            record["match"], flow.title = None, ui.tr("Team fight given up")
            return
        picks = await flow.ask(_pick_leaders, match)
        # Both leaders are about to be shown, so neither can be picked again.
        ui.watch = None
        fighters = [match.leader(side, picks[side]) for side in (0, 1)]
        title = ui.tr("Bout {0}", match.bouts + 1)
        await flow.offer(_face_off, fighters, match.opposed, title)
        await fight_here(flow, match, picks, store)
    if match.over:
        await flow.offer(_show_winner, match)


def _draw_teams(ui: Ui, match: Match, top: int) -> None:
    divide = (WIDTH + (len(match.teams[0]) - len(match.teams[1])) * _PITCH) // 2
    for y in range(top, top + SIZE + 8, 3):
        ui.canvas.box(divide, y, 1, 1)
    for side, team in enumerate(match.teams):
        for at in range(len(team)):
            x = WIDTH - SIZE + 1 - at * _PITCH if side else at * _PITCH - 1
            out, won = match.out[side][at], match.over and match.winner == side
            mood = "fainted" if out else "happy" if won else ""
            pose = "cheer" if won else ""
            draw_figure(ui.canvas, team[at], x, top, mood, pose, side == 1)
            if not out:
                ui.canvas.text(str(match.leader(side, at).life), x + SIZE // 2, top + SIZE, CENTRED)


async def _between_bouts(ui: Ui, match: Match) -> int | None:
    """0 for the next bout and 1 to give up. B leaves the game, and the match waits."""

    def teams() -> int:
        ui.canvas.clear(0, 0, WIDTH, _LIST_TOP)
        _draw_teams(ui, match, 0)
        return _LIST_TOP

    rows = [Row(ui.tr("Bout {0}", match.bouts + 1), _score(match)), Row(ui.tr("Give up"))]
    return await pick(ui, "", rows, b=ui.tr("pause"), start=0, header=teams)


async def _pick_leaders(ui: Ui, match: Match) -> list[int] | None:
    """One screen for both picks, so that going back shows nobody the other's cursor."""
    picks = []
    for side in (0, 1):
        place: int | None = match.standing(side)[0]
        if len(match.standing(side)) > 1:
            text = ui.tr("Take the device, and pick your leader in secret.")
            if not await notice(ui, _player(ui, side), text):
                return None
            place = await _pick_leader(ui, _player(ui, side), match, side)
        if place is None:
            return None
        picks.append(place)
    return picks


async def _show_winner(ui: Ui, match: Match) -> bool | None:
    winner = match.winner
    title = ui.tr("A draw") if winner is None else ui.tr("{0} wins!", _player(ui, winner))
    ui.canvas.title(title, _score(match))
    _draw_teams(ui, match, 15)
    ui.canvas.foot_for_both(ui.tr("go on"))
    return await ui.a_or_b()


async def _pick_leader(ui: Ui, title: str, match: Match, side: int) -> int | None:
    """The place in its team of one who is standing. The cursor gives no earlier pick away."""
    ui.recalled = None
    places = match.standing(side)
    at = await pick_fighter(ui, title, [match.leader(side, place) for place in places])
    return None if at is None else places[at]


async def _face_off(ui: Ui, fighters: list[Fighter], opposed: bool, line: str) -> bool:
    draw_face_off(ui, fighters, win_permilles(fighters[0], fighters[1], opposed), opposed)
    ui.canvas.text(line, WIDTH // 2, FREE_ROW, CENTRED)
    ui.canvas.foot(ui.tr("go on"), ui.tr("fight"))
    await ui.a_or_b()
    return True
