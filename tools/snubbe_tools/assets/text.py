"""The gettext catalogues: finding strings in the code, compiling translations, and checking them.

Run `python -m snubbe_tools.assets [DOMAIN]` to bring the .po files in line with the code.
"""

import ast
import gettext
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from snubbe.games import game_named
from snubbe.ui.packs import PLURAL_RULE, plural_name
from snubbe_tools.assets.font import FONT_SOURCE, read_glyphs
from snubbe_tools.assets.sources import CORE_FOLDER, python_files_of

MessageId = str | tuple[str, str]
TEXT_MARK = "N_"
_HEADER = "# Model-made translations. docs/extending.md says how to correct them."
_PLURAL_COUNTS = 200  # the device maps any larger count to 100 + count % 100


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _literals(node: ast.expr) -> Iterator[ast.Constant]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
        yield node
    elif isinstance(node, ast.IfExp):
        yield from _literals(node.body)
        yield from _literals(node.orelse)


def called_name(call: ast.Call) -> str | None:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def marked_texts(call: ast.Call) -> Iterator[tuple[MessageId, tuple[ast.Constant, ...]]]:
    """Each message that a call gives to be translated, with the literals that spell it."""
    name = called_name(call)
    if name in ("tr", TEXT_MARK) and call.args:
        yield from ((str(text.value), (text,)) for text in _literals(call.args[0]))
    elif name == "trn":
        for one, many in zip(_literals(call.args[0]), _literals(call.args[1]), strict=True):
            yield (str(one.value), str(many.value)), (one, many)


def _marked_strings(path: Path) -> Iterator[MessageId]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        yield from (string for string, _ in marked_texts(call))


@cache
def strings_of(folder: Path) -> dict[MessageId, str]:
    """What a folder's catalogues must hold, with the file that each string is first found in."""
    game = game_named(folder.name)
    found: dict[MessageId, str] = {game.title: "game.py"} if game else {}
    for path in python_files_of(folder):
        for string in _marked_strings(path):
            found.setdefault(string, path.name)
    return found


def _catalogue_path(folder: Path, language: str) -> Path:
    return folder / "text" / f"{language}.po"


def _read_catalogue(folder: Path, language: str) -> Catalog:
    path = _catalogue_path(folder, language)
    if not path.exists():
        return Catalog(locale=language)
    lines = path.read_text("utf-8-sig").encode().splitlines(keepends=True)
    return read_po(lines, locale=language, abort_invalid=True)


def pack_name(string: MessageId | tuple[str, ...] | list[str]) -> str:
    return string if isinstance(string, str) else plural_name(string[0])


@cache
def read_translations(folder: Path, language: str) -> dict[str, bytes]:
    """The pack entries of one catalogue, less what is not yet translated."""
    catalogue = _read_catalogue(folder, language)
    plural_form = gettext.c2py(catalogue.plural_expr)
    entries = {PLURAL_RULE: bytes(plural_form(count) for count in range(_PLURAL_COUNTS))}
    for message in catalogue:
        forms = _forms(message.string)
        if message.id and all(forms) and not message.fuzzy:
            entries[pack_name(message.id)] = "\0".join(forms).encode()
    return entries


def update_catalogue(folder: Path, language: str) -> None:
    """Adds new strings and drops unused ones. The core's are left out unless overridden."""
    old = _read_catalogue(folder, language)
    new = Catalog(locale=language, header_comment=_HEADER, fuzzy=False)
    for string, file_name in strings_of(folder).items():
        known = old.get(_forms(string)[0])
        if known and known.pluralizable == isinstance(string, str):
            known = None
        if known or folder == CORE_FOLDER or string not in strings_of(CORE_FOLDER):
            message = new.add(string, known.string if known else None, [(file_name, 0)])
            message.flags = {"fuzzy"} if known and known.fuzzy else set()
            message.user_comments = known.user_comments if known else []
    # Dates and contact fields would only churn.
    kept = ("Language", "Plural-Forms", "Content-Type")
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in new.mime_headers if name in kept)
    path = _catalogue_path(folder, language)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(f'{_HEADER}\nmsgid ""\nmsgstr ""\n{header}\n'.encode())
        write_po(file, new, width=0, omit_header=True, include_lineno=False)


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def problems_of(string: MessageId, forms: list[str], plural_forms: int) -> Iterator[str]:
    sources = _forms(string)
    if not isinstance(string, str) and len(forms) != plural_forms:
        yield f"needs {plural_forms} plural forms"
    for form in forms:
        try:
            if _placeholders(form) not in [_placeholders(source) for source in sources]:
                yield f"has other placeholders in {form!r}"
        except ValueError:
            yield f"has an unmatched brace in {form!r}"
    for letter in sorted(set("".join(sources + forms)) - {"\n"}):
        if ord(letter) not in read_glyphs(FONT_SOURCE):
            yield f"needs {letter!r}, which the font lacks"


def catalogue_problems(folder: Path, language: str) -> Iterator[str]:
    """Missing translations, wrong placeholders and missing glyphs, one line each."""
    own = read_translations(folder, language)
    translations = read_translations(CORE_FOLDER, language) | own
    plural_forms = _read_catalogue(folder, language).num_plurals
    where = _catalogue_path(folder, language)
    for string in strings_of(folder):
        found = translations.get(pack_name(string))
        problems = (
            problems_of(string, found.decode().split("\0"), plural_forms)
            if found
            else ["is not translated"]
        )
        yield from (f"{where}: {string!r} {problem}" for problem in problems)
    used = {pack_name(string) for string in strings_of(folder)} | {PLURAL_RULE}
    yield from (f"{where}: {name!r} is no longer used" for name in own if name not in used)
