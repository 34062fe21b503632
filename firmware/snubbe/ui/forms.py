"""Screens that ask for numbers, settings or several rows at once."""

from snubbe.ui.canvas import BODY_TOP, CENTRED, WIDTH
from snubbe.ui.menu import Menu, Row, remember
from snubbe.ui.screen import DOWN, LEFT, RIGHT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_REPEATS_BEFORE_TENS = 15
NO_ARROW = "\u2009"  # a space as wide as an arrow


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def stepped(ui: Ui, value: int, direction: int, low: int, high: int) -> int:
    """One step within the limits; steps of ten once the key has been held for a while."""
    size = 10 if ui.repeats > _REPEATS_BEFORE_TENS else 1
    return max(low, min(value + direction * size, high))


class Field:
    """A whole number from `low` to `high`, which `show` puts into words."""

    def __init__(
        self, label: str, value: int, low: int, high: int, show: "Callable[[int], str]" = str
    ) -> None:
        self.label = label
        self.value = value
        self.low = low
        self.high = high
        self.show = show


def choice(label: str, index: int, names: "Sequence[str]") -> Field:
    return Field(label, index, 0, len(names) - 1, lambda at: names[at])


async def form(
    ui: Ui,
    title: str,
    fields: "Sequence[Field]",
    *,
    note: "Callable[[list[int]], str] | None" = None,
    a: str = "",
    start: int | None = None,
) -> list[int] | None:
    """Left and right change a field; A returns all the values. `note` sums them up in the title."""
    values: list[int] = list(ui.recall([field.value for field in fields]))
    menu = Menu(
        ui, [field.label for field in fields], ui.places.get(title, 0) if start is None else start
    )
    while True:
        for at, field in enumerate(fields):
            # Every row keeps room for the arrows, so that nothing shifts as the cursor moves.
            before = "‹" if at == menu.index and values[at] > field.low else NO_ARROW
            after = "›" if at == menu.index and values[at] < field.high else NO_ARROW
            menu.rows[at].value = before + field.show(values[at]) + after
        ui.canvas.title(title, note(values) if note else "")
        ui.canvas.foot(ui.tr("back"), a or ui.tr("done"))
        menu.draw()
        key = await ui.key()
        if key in (A, B):
            remember(ui, title, menu.index)
            return values if key == A else None
        if not menu.move(key) and key in (LEFT, RIGHT):
            at, field = menu.index, fields[menu.index]
            values[at] = stepped(ui, values[at], 1 if key == RIGHT else -1, field.low, field.high)


async def number(
    ui: Ui,
    title: str,
    value: int,
    low: int,
    high: int,
    *,
    note: str = "",
    a: str = "",
    caption: "Callable[[int], str] | None" = None,
) -> int | None:
    """One big number, with its sign if it can be negative, and a line under it from `caption`."""
    canvas = ui.canvas
    value = max(low, min(ui.recall(value), high))
    while True:
        canvas.title(title, note)
        canvas.foot(ui.tr("back"), a or ui.tr("done"))
        top = BODY_TOP + (3 if caption else 7)
        canvas.big(signed(value) if low < 0 else str(value), WIDTH // 2, top, CENTRED)
        draw_arrows(ui, top + 9, value > low, value < high)
        if caption:
            canvas.text(caption(value), WIDTH // 2, top + 28, CENTRED)
        key = await ui.key()
        if key in (A, B):
            return value if key == A else None
        value = stepped(ui, value, -1 if key in (LEFT, DOWN) else 1, low, high)


def draw_arrows(ui: Ui, y: int, left: bool, right: bool) -> None:
    if left:
        ui.canvas.sprite("arrow_left", 4, y)
    if right:
        ui.canvas.sprite("arrow_right", WIDTH - 9, y)


async def pick_many(
    ui: Ui,
    title: str,
    labels: "Sequence[str]",
    *,
    least: int = 0,
    most: int | None = None,
    ticked: "Sequence[int]" = (),
) -> list[int] | None:
    """The ticked rows' indexes, in order. A ticks a row; the last row, Done, returns them."""
    most = len(labels) if most is None else most
    chosen: list[int] = list(ui.recall(ticked))
    done = len(labels)
    menu = Menu(ui, list(labels) + [ui.tr("Done")])
    while True:
        for at in range(done):
            menu.rows[at] = Row(labels[at], icon="ticked" if at in chosen else "unticked")
        ui.canvas.title(title, f"{len(chosen)}/{most}")
        menu.draw()
        if menu.index == done:
            action = ui.tr("done") if len(chosen) >= least else ""
        else:
            action = ui.tr("untick") if menu.index in chosen else ui.tr("tick")
        ui.canvas.foot(ui.tr("back"), action)
        key = await ui.key()
        if key == B:
            return None
        if key in (UP, DOWN):
            menu.move(key)
        elif key != A:
            continue
        elif menu.index == done:
            if len(chosen) >= least:
                return sorted(chosen)
        elif menu.index in chosen:
            chosen.remove(menu.index)
        else:
            # At the limit a new tick takes the place of the oldest.
            chosen = (chosen + [menu.index])[max(0, len(chosen) + 1 - most) :]
            if len(chosen) == most:
                menu.index = done
