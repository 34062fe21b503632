"""The first screen: the heroes' faces, and beside them what the one in the frame can do."""

from snubbe.games.wars.record import MOST_HEROES, is_wounded
from snubbe.ui.canvas import BODY_TOP, WIDTH, Canvas
from snubbe.ui.menu import Menu, remember
from snubbe.ui.packs import N_
from snubbe.ui.screen import LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snubbe.games.wars.record import Hero, Record

_SEAT_WIDTH, _SEAT_HEIGHT, _SEATS_IN_A_ROW = 24, 21, 3
_MENU_LEFT = 74
_TITLE_GAPS = 12  # two arrows, and the space before the day
_MOST_STRESS_MARKS = 5
_UNDONE = "wars undone"
_LABELS = {
    "live": N_("Live!"),
    "roll": N_("Roll"),
    "moves": N_("Moves"),
    "sheet": N_("Sheet"),
    "fight": N_("Fight"),
    "rest": N_("Rest"),
    "sleep": N_("Sleep"),
    "party": N_("Party"),
    "add": N_("Add hero"),
    "help": N_("Help"),
    "undo": N_("Undo"),
}


def say_undone(ui: Ui) -> None:
    remember(ui, _UNDONE, True)


def face_of(hero: "Hero") -> str:
    return "skull" if hero["condition"] == "dead" else f"face{hero['face']}"


async def party_screen(ui: Ui, record: "Record", seats: int, can_undo: bool) -> "list[Any] | None":
    """The seat in the frame, and the key of what was chosen."""
    start_at: list[Any] = [record["view"]["hero"], ""]
    seat, choice = ui.recall(start_at)
    undone = ui.places.pop(_UNDONE, False)
    while True:
        choices = _choices(record, seat) + ["help"] + (["undo"] if can_undo else [])
        _draw(ui, record, seat, seats, undone)
        undone = False
        start = choices.index(choice) if choice in choices else 0
        menu = Menu(ui, [ui.tr(_LABELS[key]) for key in choices], start, left=_MENU_LEFT)
        menu.draw()
        key = await ui.key()
        while key not in (A, B, LEFT, RIGHT):
            menu.move(key)
            key = await ui.key()
        if key in (A, B):
            return [seat, choices[menu.index]] if key == A else None
        choice = choices[menu.index] if menu.index else ""
        seat = (seat + (1 if key == RIGHT else -1)) % seats


def _choices(record: "Record", seat: int) -> list[str]:
    if seat == len(record["heroes"]):
        return ["sleep"] if record["night"] else ["add", "party"]
    choices = ["live"] if record["heroes"][seat]["condition"] == "dying" else []
    if record["night"]:
        return choices + ["sleep", "roll", "moves", "sheet", "fight", "party"]
    return choices + ["roll", "moves", "sheet", "rest", "fight", "party"]


def _draw(ui: Ui, record: "Record", seat: int, seats: int, undone: bool) -> None:
    canvas, heroes = ui.canvas, record["heroes"]
    name = heroes[seat]["name"] if seat < len(heroes) else ui.tr("Free seat")
    time = ui.tr("Night {0}" if record["night"] else "Day {0}", record["day"])
    note = ui.tr("Undone") if undone else time
    if seat < len(heroes):
        name = canvas.shorten(name, WIDTH - _TITLE_GAPS - canvas.width(note))
    canvas.title(f"‹{name}›" if seats > 1 else name, note)
    canvas.foot(ui.tr("back"), ui.tr("choose"))
    for at in range(MOST_HEROES):
        x = at % _SEATS_IN_A_ROW * _SEAT_WIDTH
        y = BODY_TOP + at // _SEATS_IN_A_ROW * _SEAT_HEIGHT
        if at == seat:
            canvas.sprite("seat_frame", x, y)
        if at < len(heroes):
            _draw_hero(canvas, heroes[at], x + 2, y + 2)
        else:
            canvas.sprite("free_seat" if at < seats else "no_seat", x + 7, y + 5)


def _draw_hero(canvas: Canvas, hero: "Hero", x: int, y: int) -> None:
    canvas.sprite(face_of(hero), x, y)
    if hero["condition"] == "dead":
        return
    if hero["stress"] > _MOST_STRESS_MARKS:
        canvas.box(x, y + 14, 3 * _MOST_STRESS_MARKS - 1, 2)
    else:
        for mark in range(hero["stress"]):
            canvas.box(x + 3 * mark, y + 14, 2, 2)
    marks = [] if hero["condition"] == "well" else [hero["condition"]]
    for mark_name, shows in (
        ("wound", is_wounded(hero)),
        ("effect", hero["effects"]),
        ("deal", hero["deal"] != "none"),
    ):
        if shows:
            marks.append(mark_name)
    for at, mark_name in enumerate(marks[:3]):
        canvas.sprite("mark_" + mark_name, x + 15, y + at * 11 // 2)
