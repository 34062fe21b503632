"""Typing with six buttons."""

from snubbe.ui.canvas import BODY_TOP, CENTRED, LINE, WIDTH
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import remember
from snubbe.ui.screen import DOWN, LEFT, RIGHT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_LATIN = ("ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÆØÉÜ-'.", "abcdefghijklmnopqrstuvwxyzåäöæøéü-'.")
_CYRILLIC = ("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-'.", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя-'.")
_SIGNS = ("0123456789+-!?,:&#()/",)
_COLUMNS = 12
_KEY_WIDTH = 10
_LEFT_MARGIN = 4
_COMMAND_COLUMNS = 3
_SPACE, _DELETE, _OK = "␣", "⌫", "OK"

NAME_LETTERS = 8


async def keyboard(
    ui: Ui,
    title: str,
    text: str = "",
    *,
    longest: int = NAME_LETTERS,
    pages: "Sequence[str]" = (),
    check: "Callable[[str], str] | None" = None,
    show: "Callable[[str], str]" = str,
) -> str | None:
    """The typed text, or None for B; what was typed is still there on coming back.

    `pages` hold up to 36 keys each, and default to the alphabets. `check` returns what is wrong
    with a text, or ""; by default only an empty one is refused. `show` formats it for the top line.
    """
    alphabets = not pages
    if alphabets:
        pages = (_CYRILLIC + _LATIN if ui.language == "ru" else _LATIN + _CYRILLIC) + _SIGNS
    draft = title + "\0" + text
    text = ui.recall(str(ui.places.pop(draft, text)))
    page = 1 if alphabets and text else 0
    row = column = 0
    while True:
        keys = _keys(pages, page)
        row = min(row, len(keys) - 1)
        _draw(ui, show(text) if text else "", title, keys, row, column)
        key = await ui.key()
        span = _COMMAND_COLUMNS if row == len(keys) - 1 else 1
        at = min(column // span, len(keys[row]) - 1)
        if key == B:
            remember(ui, draft, text)
            return None
        if key in (UP, DOWN):
            row = (row + (1 if key == DOWN else -1)) % len(keys)
        elif key in (LEFT, RIGHT):
            column = (at + (1 if key == RIGHT else -1)) % len(keys[row]) * span + span // 2
        elif key == A and keys[row][at] == _OK:
            problem = (
                check(text) if check else "" if text.strip() else ui.tr("Type something first.")
            )
            if not problem:
                return text.strip()
            await notice(ui, title, problem)
        elif keys[row][at] == _DELETE:
            text = text[:-1]
        elif span > 1 and at == 0 and len(pages) > 1:
            page = (page + 1) % len(pages)
            row = len(_keys(pages, page)) - 1
        elif len(text) >= longest:
            await notice(
                ui,
                title,
                ui.trn(
                    "There is room for {0} character.", "There is room for {0} characters.", longest
                ),
            )
        else:
            text += " " if span > 1 else keys[row][at]
            if alphabets and len(text) == 1 and page in (0, 2):
                page += 1  # a name goes on in small letters


def _keys(pages: "Sequence[str]", page: int) -> list[list[str]]:
    letters = list(pages[page])
    rows = [letters[at : at + _COLUMNS] for at in range(0, len(letters), _COLUMNS)]
    next_page = [pages[(page + 1) % len(pages)][:3]] if len(pages) > 1 else []
    return rows + [next_page + [_SPACE, _DELETE, _OK]]


def _draw(ui: Ui, text: str, title: str, keys: list[list[str]], row: int, column: int) -> None:
    canvas = ui.canvas
    while canvas.width(text) > WIDTH - 7:
        text = "…" + text[2:]
    canvas.title(text + "_" if text else title)
    for line, labels in enumerate(keys):
        span = _COMMAND_COLUMNS if line == len(keys) - 1 else 1
        width, y = span * _KEY_WIDTH, BODY_TOP + line * LINE
        for at, label in enumerate(labels):
            canvas.text(label, _LEFT_MARGIN + at * width + width // 2 - 1, y, CENTRED)
        if line == row:
            at = min(column // span, len(labels) - 1)
            canvas.highlight(_LEFT_MARGIN + at * width, y, width - 1)
    canvas.foot(ui.tr("back"), ui.tr("type"))
