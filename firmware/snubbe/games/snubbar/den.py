"""The main screen: the snubbe at home, and the menus that its arrows open."""

from snubbe.games.snubbar import tables
from snubbe.games.snubbar.fighter import fighter_of
from snubbe.games.snubbar.figure import SIZE, draw_figure, draw_large_figure, draw_xp_bar
from snubbe.games.snubbar.record import mood, suggestion_for
from snubbe.games.snubbar.tables import FULL_LIFE, LEVELS, NEED_FULL, NEEDS
from snubbe.ui.canvas import CENTRED, FOOT_TOP, RIGHT_ALIGNED, WIDTH
from snubbe.ui.menu import Row, pick
from snubbe.ui.packs import N_
from snubbe.ui.screen import DOWN, LEFT, RIGHT, TIMEOUT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.games.snubbar.record import Snubbe

LABELS = {
    "explore": N_("Explore"),
    "practise": N_("Practise"),
    "train": N_("Train"),
    "rest": N_("Rest"),
    "eat": N_("Eat"),
    "tale": N_("Listen"),
}
# With the presses that lead there from the snubbe.
_ENTRIES = (
    ("explore", LABELS["explore"], "→A"),
    ("rest", LABELS["rest"], "→→"),
    ("eat", LABELS["eat"], "→←"),
    ("practise", LABELS["practise"], "→↑"),
    ("train", LABELS["train"], "→↓"),
    ("fight", N_("Fight"), "←→"),
    ("arena", N_("Arena"), ""),
    ("map", N_("Map"), "↑"),
    ("shelf", N_("Shelf"), ""),
    ("album", N_("Album"), ""),
    ("sheet", N_("Sheet"), "←←"),
    ("roster", N_("Roster"), "←A"),
    ("save code", N_("Save code"), ""),
    ("duel code", N_("Duel code"), ""),
    ("edit", N_("Edit"), "←↑"),
    ("erase", N_("Erase all"), "←↓"),
    ("help", N_("Help"), ""),
)
_FIGHTS = (
    ("arena", N_("Arena")),
    ("duel by cable", N_("Duel by cable")),
    ("duel here", N_("Duel here")),
    ("duel a code", N_("Duel a code")),
    ("club", N_("The club")),
    ("teams by cable", N_("Teams by cable")),
    ("teams here", N_("Teams here")),
    ("trade by cable", N_("Trade by cable")),
    ("replay", N_("Replay")),
    ("duel help", N_("Help")),
)
_KEY_SIGNS = "↑↓←→A"
_ARROWS = (
    ("arrow_up", 64, 11),
    ("arrow_down", 64, 42),
    ("arrow_left", 47, 27),
    ("arrow_right", 80, 27),
)
_REMARKS = {
    "fainted": N_("Out cold."),
    "hurt": N_("Ow, ow, ow."),
    "tired": N_("So tired…"),
    "bored": N_("I'm bored."),
    "hungry": N_("I'm hungry!"),
}
_SMALL_TALK = (
    N_("Let's go!"),
    N_("What now?"),
    N_("I smell gold."),
    N_("Nice day!"),
    N_("Who's next?"),
    N_("Hum-de-dum."),
    N_("I feel great!"),
)
_READING = ("album", "sheet", "help")  # a call may take these over, since nothing is lost
_LEFT = 52
# Pose, face and milliseconds. It plays a few times and then rests, so that the core can sleep.
_IDLING = (("", "", 700), ("bob", "", 500), ("", "", 700), ("bob", "", 500), ("", "blink", 150))
_IDLE_FRAMES = 3 * len(_IDLING)


def _remark(snubbe: "Snubbe", feeling: str, suggestion: str) -> str:
    if feeling or suggestion == "tale":
        return _REMARKS.get(feeling, N_("I was out!"))
    if snubbe["gold"] >= (tables.shelf_price(len(snubbe["shelf"])) or tables.MOST_GOLD + 1):
        return N_("↓ To the shelf!")
    return _SMALL_TALK[snubbe["xp"] % len(_SMALL_TALK)] if snubbe["xp"] else N_("Try ← ↑ ↓ →")


def _draw_status(ui: Ui, snubbe: "Snubbe", feeling: str, suggestion: str) -> None:
    canvas, level = ui.canvas, tables.level_at(snubbe["xp"])
    canvas.clear()
    canvas.text(snubbe["name"], _LEFT, 0)
    canvas.text(f"★{level}", _LEFT, 10)
    draw_xp_bar(canvas, _LEFT + 23, 12, WIDTH - _LEFT - 23, snubbe["xp"])
    canvas.text(f"♥{snubbe['life']}/{LEVELS[level - 1][FULL_LIFE]}", _LEFT, 20)
    canvas.sprite(
        "coin", WIDTH - 9 - canvas.text(str(snubbe["gold"]), WIDTH, 20, RIGHT_ALIGNED), 21
    )
    for at, need in enumerate(NEEDS):
        canvas.sprite("need_" + need, _LEFT + 26 * at, 32)
        canvas.bar(_LEFT + 26 * at + 9, 33, 15, 5, NEED_FULL - snubbe[need], NEED_FULL)
    canvas.text(ui.tr(_remark(snubbe, feeling, suggestion)), _LEFT, 42)
    back = ui.tr("back")
    canvas.foot(back)
    width = canvas.text(ui.tr(LABELS[suggestion]), WIDTH - 2, FOOT_TOP, RIGHT_ALIGNED) + 4
    canvas.highlight(WIDTH - width, FOOT_TOP, width)
    canvas.badges[0] = WIDTH - width - 10
    canvas.sprite("key_a", WIDTH - width - 10, FOOT_TOP)
    pad = (canvas.width(back) + WIDTH - width - 8) // 2
    canvas.sprite("pad", pad, FOOT_TOP)
    canvas.arrow_badges = dict.fromkeys((UP, DOWN, LEFT, RIGHT), (pad, FOOT_TOP))


async def _idle(ui: Ui, snubbe: "Snubbe", suggestion: str) -> int:
    canvas, fighter, feeling = ui.canvas, fighter_of(snubbe), mood(snubbe)
    _draw_status(ui, snubbe, feeling, suggestion)
    frame = 0
    while True:
        pose, face, wait_ms = _IDLING[frame % len(_IDLING)]
        draw_large_figure(canvas, fighter, 4, feeling or face, pose)
        if feeling:
            top = 14 if feeling == "fainted" else 1
            canvas.sprite("sign_" + feeling, 39, top - (pose == "bob"))
        key = await ui.key(wait_ms if frame < _IDLE_FRAMES else None)
        if key != TIMEOUT:
            return key
        frame += 1


async def den(
    ui: Ui,
    snubbe: "Snubbe",
    habit: str,
    history: list[tuple[str, str]],
    listen: "Callable[[bool], None]",
) -> str | None:
    """The name of what to do. While it is open, a duel can be offered over the cable."""
    suggestion = suggestion_for(snubbe, habit)
    ui.recalled = None  # or a menu would take it for its cursor
    listen(True)
    choice = None
    while choice is None:
        key = await _idle(ui, snubbe, suggestion)
        if key == B:
            return None
        if key == A:
            choice = suggestion
        elif key == UP:
            choice = "map"
        elif key == DOWN:
            choice = await _list_everything(ui, snubbe, history)
        else:
            choice = await _cross(ui, _KEY_SIGNS[key], snubbe)
    if choice not in _READING:
        listen(False)
    return choice


async def _list_everything(ui: Ui, snubbe: "Snubbe", history: list[tuple[str, str]]) -> str | None:
    """Undo comes last, where ↑ reaches it in one press."""
    entries = [(name, Row(ui.tr(label), keys)) for name, label, keys in _ENTRIES]
    entries += [(name, Row(label)) for name, label in reversed(history)]
    rows = [row for _, row in entries]
    at = await pick(ui, snubbe["name"], rows, note=f"#{snubbe['number']}", place="snubbar")
    return None if at is None else entries[at][0]


async def _cross(ui: Ui, opened_by: str, snubbe: "Snubbe") -> str | None:
    canvas, middle = ui.canvas, WIDTH // 2
    by_key = {keys[1]: (name, label) for name, label, keys in _ENTRIES if keys[:1] == opened_by}
    up, down, left, right, a = [ui.tr(by_key[sign][1]) for sign in _KEY_SIGNS]
    canvas.clear()
    draw_figure(canvas, fighter_of(snubbe), middle - SIZE // 2, 15, mood(snubbe))
    canvas.text(up, middle, 0, CENTRED)
    canvas.text(down, middle, 45, CENTRED)
    canvas.text(left, middle - 22, 23, RIGHT_ALIGNED)
    canvas.text(right, middle + 23, 23)
    canvas.foot(ui.tr("back"), a)
    for key, (sprite, x, y) in enumerate(_ARROWS):
        width, height = canvas.bitmap(sprite)[:2]
        canvas.sprite(sprite, x - width // 2, y - height // 2)
        canvas.arrow_badges[key] = (x - 4, y - 4)
    while True:
        key = await ui.key()
        if key == B:
            return None
        # The arrow that opened the cross may still be held.
        if key == A or not ui.repeats:
            return by_key[_KEY_SIGNS[key]][0]


async def pick_fight(ui: Ui) -> str | None:
    title = ui.tr("Fight")
    ui.recalled = None  # it is a name, and the list remembers its own cursor
    at = await pick(ui, title, [ui.tr(label) for _, label in _FIGHTS])
    return None if at is None else _FIGHTS[at][0]
