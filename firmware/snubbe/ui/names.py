"""Asking for a name or a few words, which need not be typed."""

from snubbe.ui.keyboard import NAME_LETTERS, keyboard
from snubbe.ui.menu import pick
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def numbered(words: str, taken: "Sequence[str]") -> str:
    """`words` with its {0} filled by the lowest number that gives a name not yet taken."""
    number = 1
    while words.format(number) in taken:
        number += 1
    return words.format(number)


def distinct(name: str, taken: "Sequence[str]", longest: int) -> str:
    """`name` if it is free, or else "Name 2", cut so that the number fits."""
    found, number = name, 1
    while found in taken:
        number += 1
        found = name[: longest - len(f" {number}")].rstrip() + f" {number}"
    return found


async def pick_name(
    ui: Ui,
    title: str,
    suggestions: "Sequence[str]" = (),
    *,
    taken: "Sequence[str]" = (),
    longest: int = NAME_LETTERS,
    text: str = "",
) -> str | None:
    """One of the suggestions, or something typed; never one that is `taken`.

    With nothing to suggest, `text` is edited at once.
    """

    def problem(typed: str) -> str:
        if not typed.strip():
            return ui.tr("Type something first.")
        return ui.tr("That name is taken.") if typed.strip() in taken else ""

    free, recalled = [name for name in suggestions if name not in taken], ui.recall("")
    at: int | None = free.index(recalled) if recalled in free else 0
    draft = recalled if recalled and recalled not in free else text
    while True:
        if free:
            at = await pick(ui, title, free + [ui.tr("Type it…")], start=at)
            if at != len(free):
                return None if at is None else free[at]
        typed = await keyboard(ui, title, draft, longest=longest, check=problem)
        if typed or not free:
            return typed


async def pick_word(
    ui: Ui, title: str, words: list[str], longest: int, taken: "Sequence[str]" = (), text: str = ""
) -> int | str | None:
    """Like `pick_name`, but one of `words` is answered by its index, the same in any language."""
    recalled: int | str = ui.recall("")
    ui.recalled = words[recalled] if isinstance(recalled, int) else recalled
    word = await pick_name(ui, title, words, taken=taken, longest=longest, text=text)
    return words.index(word) if word and word in words else word
