"""A character's counters: numbers, clocks and progress tracks."""

from snubbe.games.dice.asking import ask_name, choose, edit_title
from snubbe.games.dice.lines import counter_in, names_in
from snubbe.games.dice.record import (
    HIGHEST_COUNT,
    NAME_LETTERS,
    TICKS_A_BOX,
    counted,
    counter_of,
    keep_counter,
)
from snubbe.games.dice.words import COUNTER_KINDS, counter_words, fitted_row, kind_words, shortened
from snubbe.runner.flow import Flow
from snubbe.ui.canvas import ERASE, LIGHT, RIGHT_ALIGNED, WIDTH, Canvas
from snubbe.ui.forms import number, stepped
from snubbe.ui.menu import Row, late_rows, pick
from snubbe.ui.names import distinct
from snubbe.ui.packs import N_
from snubbe.ui.screen import DOWN, LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.games.dice.lines import Counter, CounterKind
    from snubbe.games.dice.record import Character, Record

MOST_SEGMENTS = 12
TRACK_TICKS = 10 * TICKS_A_BOX
ONE_OF_A_KIND = ("life", "stress", "momentum")
_NUMBER_NAMES = (N_("Ammo"), N_("Luck"), N_("Mana"))
_CLOCK_NAMES = (N_("Alarm"), N_("Progress"), N_("Danger"))
_TRACK_NAMES = (N_("Vow"), N_("Journey"), N_("Fight"))
# Ironsworn's ranks, by the ticks of one mark.
RANKS = (
    (12, N_("Troublesome")),
    (8, N_("Dangerous")),
    (4, N_("Formidable")),
    (2, N_("Extreme")),
    (1, N_("Epic")),
)
_RADIUS = 18
_CLOCK_X, _CLOCK_Y = 22, 32


def _direction(degrees: int) -> tuple[int, int]:
    """How far right and how far up, in thousandths, by Bhaskara's formula for the sine."""
    sines = []
    for angle in (degrees, degrees + 90):
        product = angle % 180 * (180 - angle % 180)
        sines.append(4000 * product // (40500 - product) * (-1 if angle % 360 > 180 else 1))
    return sines[0], sines[1]


def _draw_clock(canvas: Canvas, filled: int, segments: int) -> None:
    """Row by row: the right half, and then the left as if it were turned over."""
    angle = 360 * filled // segments
    turns = [(side, turn, _direction(turn)) for side, turn in ((1, angle), (-1, angle - 180))]
    for up in range(-_RADIUS, _RADIUS + 1):
        half = _RADIUS
        while half * half + up * up > _RADIUS * (_RADIUS + 1):
            half -= 1
        for side, turn, (across, along) in turns:
            low, high = 0, half
            if turn <= 0 or (turn < 180 and not along and side * up < 0):
                continue
            if turn < 180 and along > 0:
                high = min(high, side * up * across // along)
            elif turn < 180 and along < 0:
                low = max(low, side * up * across // along)
            if low <= high:
                canvas.box(
                    _CLOCK_X + (low if side > 0 else -high), _CLOCK_Y - up, high - low + 1, 1
                )
    canvas.sprite("clock_rim", _CLOCK_X - _RADIUS, _CLOCK_Y - _RADIUS)
    for spoke in range(segments):
        across, along = _direction(360 * spoke // segments)
        is_inside = 0 < spoke < filled or filled == segments
        for step in range(1, _RADIUS):
            x, y = (step * across + 500) // 1000, (step * along + 500) // 1000
            canvas.box(_CLOCK_X + x, _CLOCK_Y - y, 1, 1, ERASE if is_inside else LIGHT)


def _draw_track(canvas: Canvas, ticks: int) -> None:
    for box in range(10):
        x, marks = 4 + 12 * box, max(0, min(ticks - box * TICKS_A_BOX, TICKS_A_BOX))
        canvas.outline(x, 41, 11, 11)
        if marks == TICKS_A_BOX:
            canvas.box(x + 1, 42, 9, 9)
        for mark in range(marks):
            canvas.sprite(f"tick{mark}", x + 2, 43, ERASE if marks == TICKS_A_BOX else LIGHT)


async def _show_counter(ui: Ui, owner: str, counter: "Counter", value: int) -> int | None:
    """Left and right change it; on a track by a mark, and up and down by a tick."""
    canvas, kind, value = ui.canvas, counter.get("kind"), ui.recall(value)
    low, limit, before = counter.get("lowest", 0), counter.get("limit", 0), counter["value"]
    scale = TICKS_A_BOX if kind == "track" else 1
    is_clock = kind == "clock" and 0 < limit <= MOST_SEGMENTS
    while True:
        note = f"/{limit // scale}" if limit else ""
        canvas.title(canvas.shorten(owner + ": " + counter["name"], WIDTH - 28), note)
        canvas.foot(ui.tr("back"), ui.tr("done"))
        width = canvas.big(str(value // scale), WIDTH - 12, 13, RIGHT_ALIGNED)
        if value > low:
            canvas.sprite("arrow_left", WIDTH - 21 - width, 22)
        if value < (limit or HIGHEST_COUNT):
            canvas.sprite("arrow_right", WIDTH - 8, 22)
        if value != before:
            canvas.text(f"{before // scale} →", 48 if is_clock else 0, 22)
        if is_clock:
            _draw_clock(canvas, max(0, value), limit)
        elif kind == "track":
            _draw_track(canvas, value)
        elif limit:
            canvas.bar(4, 44, WIDTH - 8, 7, value - low, limit - low)
        key = await ui.key()
        if key in (A, B):
            return value if key == A else None
        size = counter.get("step", scale) if kind == "track" and key in (LEFT, RIGHT) else 1
        value = stepped(
            ui, value, -size if key in (LEFT, DOWN) else size, low, limit or HIGHEST_COUNT
        )


async def set_counter(flow: Flow, character: "Character", counter: "Counter", change: int) -> None:
    owner, before = character["name"], counter["value"]
    counter["value"] = await flow.ask(_show_counter, owner, counter, counted(counter, change))
    keep_counter(character, counter)
    flow.title = f"{owner}: {counter['name']} {counter['value'] - before:+d}"
    if change and counter["value"] < before:
        flow.ui.sound("hit")


async def change_a_counter(flow: Flow, change: int) -> None:
    """By a result: anyone's, with the open character's first."""
    ui = flow.ui
    record: Record = flow.record
    places: list[tuple[Character, str]] = []
    start = None
    for character in record["characters"]:
        if character["name"] == record["view"].get("character") and character["counters"]:
            start = len(places)
        places += [(character, line) for line in character["counters"]]

    def by(counter: "Counter") -> int:
        return change * (counter.get("step", TICKS_A_BOX) if counter.get("kind") == "track" else 1)

    def row(at: int) -> Row:
        character, line = places[at]
        counter = counter_in(line)
        scale = TICKS_A_BOX if counter.get("kind") == "track" else 1
        value = f"{counter['value'] // scale}→{counted(counter, by(counter)) // scale}"
        # The owner's name gives way first.
        room = max(24, WIDTH - 16 - ui.canvas.width(counter["name"] + value))
        return fitted_row(
            ui, shortened(ui, character["name"], room) + ": " + counter["name"], value
        )

    rows = late_rows(len(places), row)
    title = ui.tr("Add {0} to…" if change > 0 else "Take {0} from…", abs(change))
    at = await flow.ask(pick, title, rows, start=start, place="dice counters")
    character, line = places[at]
    counter = counter_in(line)
    await set_counter(flow, character, counter, by(counter))
    del record["view"]["shown"]


def set_kind(counter: "Counter", kind: "CounterKind") -> None:
    """Also gives it the bounds that its kind must have."""
    counter["kind"] = kind
    if kind == "momentum":
        counter["lowest"], counter["limit"] = -6, min(counter.get("limit") or 10, 10)
    elif kind in ("clock", "track"):
        counter.pop("lowest", None)
        segments = min(counter.get("limit") or 4, MOST_SEGMENTS)
        counter["limit"] = segments if kind == "clock" else TRACK_TICKS
    counter["value"] = counted(counter, 0)


async def _ask_kind(flow: Flow, character: "Character", counter: "Counter", is_new: bool) -> None:
    ui = flow.ui
    kinds = [
        (kind, label)
        for kind, label in COUNTER_KINDS
        if not (is_new and kind in ONE_OF_A_KIND and counter_of(character, kind or ""))
    ]
    start = 0 if is_new else [kind for kind, _ in kinds].index(counter.get("kind"))
    labels = [ui.tr(label) for _, label in kinds]
    kind = kinds[await flow.ask(pick, ui.tr("Kind"), labels, start=start)][0]
    holder = counter_of(character, kind) if kind and kind in ONE_OF_A_KIND else None
    if holder:
        del holder["kind"]
        keep_counter(character, holder)
    counter.pop("kind", None)
    if kind:
        set_kind(counter, kind)


async def _ask_size(flow: Flow, counter: "Counter") -> None:
    """A track's rank, a clock's segments, or any other's limit."""
    ui, kind, name = flow.ui, counter.get("kind"), counter["name"]
    if kind == "track":
        ranks = [(str(ticks), Row(ui.tr(label))) for ticks, label in RANKS]
        counter["step"] = int(await choose(flow, ui.tr("Rank"), ranks, str(counter.get("step", 4))))
        return
    low, high = (2, MOST_SEGMENTS) if kind == "clock" else (0, HIGHEST_COUNT)
    none, most = ui.tr("no limit"), ui.tr("segments" if kind == "clock" else "at most")
    counter["limit"] = await flow.ask(
        number, name, counter.get("limit", 0), low, high, caption=lambda top: most if top else none
    )
    if not counter["limit"]:
        del counter["limit"]
    counter["value"] = counted(counter, 0)


async def add_counter(flow: Flow, character: "Character") -> None:
    ui, taken = flow.ui, names_in(character["counters"])
    counter: Counter = {"name": "", "value": 0}
    await _ask_kind(flow, character, counter, True)
    kind = counter.get("kind")
    if kind in ONE_OF_A_KIND:
        counter["name"] = distinct(kind_words(ui, kind), taken, NAME_LETTERS)
    else:
        names = _CLOCK_NAMES if kind == "clock" else _TRACK_NAMES if kind else _NUMBER_NAMES
        ready = [distinct(ui.tr(name), taken, NAME_LETTERS) for name in names]
        counter["name"] = await ask_name(flow, ready, taken)
    if kind == "momentum":
        counter["value"] = 2
    else:
        counter["limit"] = counter.get("limit", 10)
        await _ask_size(flow, counter)
    if kind in ("life", None):
        counter["value"] = counter.get("limit", 0)
    keep_counter(character, counter)
    flow.title = character["name"] + ": " + ui.tr("New: {0}", counter["name"])


async def edit_counter(flow: Flow, character: "Character", counter: "Counter") -> None:
    ui, name, kind = flow.ui, counter["name"], counter.get("kind")
    if kind == "track":
        options = [("roll", Row(ui.tr("Progress roll"))), ("size", Row(ui.tr("Rank")))]
    else:
        options = [("size", Row(ui.tr("Limit"), str(counter.get("limit", "–"))))]
    options.append(("rename", Row(ui.tr("Rename"))))
    if kind not in ("track", "clock"):
        options.append(("lowest", Row(ui.tr("Lowest"), str(counter.get("lowest", 0)))))
    options.append(("kind", fitted_row(ui, ui.tr("Kind"), kind_words(ui, kind))))
    options.append(("delete", Row(ui.tr("Delete"))))
    choice = await choose(flow, name, options, note=counter_words(counter))
    flow.title = edit_title(character["name"] + ", " + name, options, choice)
    if choice == "roll":
        from snubbe.games.dice.throw import throw_it

        score = max(0, min(counter["value"] // TICKS_A_BOX, 10))
        await throw_it(flow, {"name": name, "check": f"ironsworn progress={score}"})
    elif choice == "size":
        await _ask_size(flow, counter)
    elif choice == "lowest":
        lowest = counter.get("lowest", 0)
        counter["lowest"] = await flow.ask(number, ui.tr("Lowest"), lowest, -HIGHEST_COUNT, 0)
        counter["value"] = counted(counter, 0)
    elif choice == "kind":
        await _ask_kind(flow, character, counter, False)
    elif choice == "rename":
        taken = names_in(character["counters"])
        counter["name"] = await ask_name(flow, (), taken, name)
    else:
        character["counters"].pop(names_in(character["counters"]).index(name))
        return
    keep_counter(character, counter, name)
