"""The sheet: every value, and where each bonus comes from."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.fighter import Fighter, fighter_of, told_apart
from snubbe.games.snubbar.figure import draw_gold, draw_xp_bar
from snubbe.games.snubbar.record import KINDS, current, sessions_needed
from snubbe.games.snubbar.story import option_for
from snubbe.games.snubbar.tables import (
    AGE_NAMES,
    BUILD_NAMES,
    ITEMS,
    LEVELS,
    NEED_FULL,
    SKILLS,
    XP_NEEDED,
    keys_of,
    room,
)
from snubbe.games.snubbar.world import thing_named
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import BODY_TOP, CENTRED, FOOT_TOP, LINE, RIGHT_ALIGNED, WIDTH
from snubbe.ui.menu import draw_scroll_bar
from snubbe.ui.screen import DOWN, LEFT, RIGHT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.snubbar.record import Record, Snubbe

    Lines = list[tuple[str, str]]

_PAGES = 7
_SHOWN = 4


def _draw_front(ui: Ui, snubbe: "Snubbe", fighter: Fighter) -> None:
    canvas = ui.canvas
    canvas.title(snubbe["name"], f"#{snubbe['number']}")
    lines = (
        (ui.tr("Base attack"), f"{fighter.attack} / +{fighter.attack // 2}"),
        (ui.tr("Base defence"), f"{fighter.defence} / +{fighter.defence // 2}"),
        (ui.tr("Life points"), f"{fighter.life}/{fighter.full_life}"),
    )
    x = canvas.text(ui.tr("Level") + f" {fighter.level}", 0, BODY_TOP) + 4
    draw_xp_bar(canvas, x, BODY_TOP + 2, WIDTH - x - 32, snubbe["xp"])
    draw_gold(ui, str(snubbe["gold"]), BODY_TOP)
    for row, (label, value) in enumerate(lines, 1):
        canvas.text(label, 0, BODY_TOP + row * LINE)
        canvas.text(value, WIDTH, BODY_TOP + row * LINE, RIGHT_ALIGNED)


def _names(ui: Ui, things: list[str]) -> list[str]:
    return [ui.tr(thing_named(key)["name"]) for key in things]


def _bonus_lines(ui: Ui, base: int, sources: list[str]) -> "Lines":
    return [(ui.tr("Half of {0}", base), f"+{base // 2}")] + [(name, "+1") for name in sources]


def _holdings(ui: Ui, snubbe: "Snubbe", things: list[str], sign: str) -> "Lines":
    lines = []
    for key in things:
        thing = option_for(snubbe["items"], key)
        lines += [(sign + ui.tr(thing.name), ""), ("", ui.tr(thing.effect))]
    return lines


def _progress(ui: Ui, snubbe: "Snubbe", level: int) -> "Lines":
    build = tables.build_of(snubbe["raised"])
    lines = [
        (
            ui.tr(AGE_NAMES[tables.age_at(level)]),
            "" if build is None else ui.tr(BUILD_NAMES[build]),
        ),
        (ui.tr("XP"), str(snubbe["xp"])),
    ]
    if level < tables.TOP_LEVEL:
        lines.append((ui.tr("Next level"), str(LEVELS[level][XP_NEEDED])))
    if snubbe["course"]:
        skill, done = snubbe["course"]["skill"], snubbe["course"]["sessions"]
        needed = sessions_needed(snubbe, skill)
        lines.append((_names(ui, [skill])[0], f"{min(done, needed)}/{needed}"))
    lines.append((ui.tr("Best in arena"), str(snubbe["best_run"])))
    lines.append((ui.tr("Cups"), str(snubbe["cups"])))
    for need, label in zip(tables.NEEDS, (ui.tr("Rested"), ui.tr("Amused"), ui.tr("Fed"))):
        lines.append((label, f"{NEED_FULL - snubbe[need]}/{NEED_FULL}"))
    return lines


def _page(ui: Ui, record: "Record", page: int, fighter: Fighter) -> "tuple[str, str, Lines]":
    """The title, its note and the lines of a page after the first."""
    snubbe, skills, items = current(record), fighter.skills, fighter.items
    if page == 1:
        sources = _names(ui, keys_of(skills & tables.ATTACK_BITS, SKILLS))
        weapon = _names(ui, keys_of(items & tables.WEAPON_BITS, ITEMS))[:1]
        lines = _bonus_lines(ui, fighter.attack, sources + weapon)
        lines.append((ui.tr("Damage"), ui.tr("d{0}", 4) + "+1" * fighter.weapon))
        return ui.tr("Attack bonus"), f"+{fighter.attack_bonus}", lines
    if page == 2:
        sources = _names(ui, keys_of(skills & tables.DEFENCE_BITS, SKILLS))
        sources += _names(ui, keys_of(items & tables.ARMOUR_BITS, ITEMS))
        lines = _bonus_lines(ui, fighter.defence, sources)
        return ui.tr("Defence bonus"), f"+{fighter.defence_bonus}", lines
    if page in (3, 4):
        kind, title = KINDS[page - 3], ui.tr("Skills") if page == 3 else ui.tr("Bag")
        fullness = f"{len(snubbe[kind])}/{room(kind, fighter.level)}"
        shelf = _holdings(ui, snubbe, snubbe["shelf"] if kind == "items" else [], "★ ")
        return title, fullness, _holdings(ui, snubbe, snubbe[kind], "• ") + shelf
    if page == 5:
        return ui.tr("Progress"), f"★{fighter.level}", _progress(ui, snubbe, fighter.level)
    rivals = [rival for rival in record["rivals"] if rival["own"] == fighter.number]
    names = told_apart([(rival["name"], rival["number"]) for rival in rivals])
    lines = [
        (ui.canvas.shorten(name, 63), f"{rival['wins']}–{rival['losses']}")
        for name, rival in zip(names, rivals)
    ]
    return ui.tr("Rivals"), ui.tr("won–lost"), lines


def _draw_lines(ui: Ui, lines: "Lines", first: int) -> None:
    for row, (label, value) in enumerate(lines[first : first + _SHOWN]):
        ui.canvas.text(label, 0, BODY_TOP + row * LINE)
        ui.canvas.text(value, WIDTH - 3, BODY_TOP + row * LINE, RIGHT_ALIGNED)
    if len(lines) > _SHOWN:
        draw_scroll_bar(ui, WIDTH, BODY_TOP, _SHOWN, first, _SHOWN, len(lines))


async def show_sheet(ui: Ui, record: "Record") -> bool:
    """A reads on through every line and page; the arrows scroll and turn pages."""
    snubbe = current(record)
    fighter = fighter_of(snubbe)
    page = first = 0
    while page < _PAGES:
        last_first = 0
        if page:
            title, note, lines = _page(ui, record, page, fighter)
            ui.canvas.title(title, note)
            _draw_lines(ui, lines or [(ui.tr("Nothing here yet."), "")], first)
            last_first = max(0, len(lines) - _SHOWN)
        else:
            _draw_front(ui, snubbe, fighter)
        ui.canvas.foot(ui.tr("back"), ui.tr("more"))
        ui.canvas.text(f"‹{page + 1}/{_PAGES}›", WIDTH // 2, FOOT_TOP, CENTRED)
        key = await ui.key()
        if key == B:
            break
        if key in (UP, DOWN) or (key == A and first < last_first):
            first = max(0, min(first + {UP: -1, DOWN: 1, A: _SHOWN}[key], last_first))
        elif key in (LEFT, RIGHT):
            page, first = (page + (1 if key == RIGHT else -1)) % _PAGES, 0
        else:
            page, first = page + 1, 0
    return True


async def play(flow: Flow, name: str) -> None:
    await flow.ask(show_sheet, flow.record)
