"""Several files, of any kind, as one book."""

from snubbe_sim.exchange.books import datasworn, foundry, markdown, own, pasted, spreadsheet
from snubbe_sim.exchange.books.draft import MOST_FOLDERS, MOST_ROWS, NAME_LETTERS, Draft, Page
from snubbe_sim.exchange.books.wording import name_of
from snubbe_sim.exchange.fields import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from snubbe_sim.exchange.books.wording import Libraries

    # A file's name, and its parsed JSON or TOML, or else its text in NFC with plain line ends.
    Source = tuple[str, Any]

MOST_KB = {"json": 4000, "toml": 1000, "markdown": 500, "csv": 500, "text": 500}
_SUFFIXES = {"json": "json", "toml": "toml", "md": "markdown", "markdown": "markdown"}
_SUFFIXES.update({"csv": "csv", "tsv": "csv"})
_UNNAMED = "Pasted"


def syntax_of(file_name: str, start: str) -> str:
    """A key of MOST_KB, by the name or else by how the text starts."""
    suffix = file_name.lower().split(".")[-1] if "." in file_name else ""
    if suffix in ("yaml", "yml"):
        raise Refusal("YAML is not read: export the table as JSON")
    lines = [line.strip() for line in start.split("\n") if line.strip()]
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    if "".join("".join(lines[:3]).split()).lstrip("[").startswith('{"'):
        return "json"
    keys = [line.split("=")[0].strip().lower() for line in lines if "=" in line]
    headings = [line for line in lines if line.startswith("[[") and line.endswith("s]]")]
    if headings or any(key in ("name", "heroes", "tasks", "tables", "clutches") for key in keys):
        return "toml"
    if any("|" in line and "--" in line and not line.strip("|-: ") for line in lines):
        return "markdown"
    starts = [
        line.replace("–", "-").lstrip("0123456789-")[:2] for line in lines if line[0].isdigit()
    ]
    parted = [one for one in starts if one[:1] in (",", ";", "|") and not one[1:].isdigit()]
    return "csv" if 2 * len(parted) > len(lines) else "text"


def is_book(content: object) -> bool:
    """Or else it may be a party, a quest or rolls."""
    if not isinstance(content, dict):
        return True
    return datasworn.is_datasworn(content) or foundry.is_foundry(content) or own.is_own(content)


def _unfenced(text: str) -> str:
    """Copied from a chat or a forum, all of it can stand in a block of code."""
    lines = text.strip().split("\n")
    is_fenced = lines[0].startswith("```") and lines[-1] == "```" and text.count("```") == 2
    return "\n".join(lines[1:-1]) if is_fenced else text


def _read_one(source: "Source", stem: str, draft: Draft, libraries: "Libraries") -> str:
    """Returns the name that the file gives itself, if any."""
    file_name, content = source
    if isinstance(content, str):
        syntax = syntax_of(file_name, content[:4000])
        content = _unfenced(content)
        lines = len([line for line in content.split("\n") if line.strip()])
        draft.expect(lines - MOST_ROWS // 10)  # besides rows it has headings and prose
        if syntax == "markdown":
            markdown.read(content, stem, draft, libraries)
        elif syntax == "csv":
            spreadsheet.read(content, stem, draft, libraries)
        else:
            pasted.read(content, stem, draft)
        return ""
    tables = content if isinstance(content, list) else [content]
    if tables and all(isinstance(one, dict) and foundry.is_foundry(one) for one in tables):
        names = [foundry.read(one, stem, draft, libraries) for one in tables]
        return names[0] if len(names) == 1 else ""
    if isinstance(content, dict) and datasworn.is_datasworn(content):
        return datasworn.read(content, draft, libraries)
    if isinstance(content, dict) and own.is_own(content):
        return own.read(content, draft)
    raise Refusal("it is no book: not Datasworn, no Foundry RollTable, and it has no [[tables]]")


def number_namesakes(pages: "Sequence[Page]", draft: Draft) -> None:
    taken: set[str] = set()
    counts: dict[str, int] = {}
    for page in pages:
        name, first, longest = page.name, page.identity, 12 if page.kind == "foe" else NAME_LETTERS
        while page.identity in taken:
            counts[first] = counts.get(first, 1) + 1
            number = f" {counts[first]}"
            page.name = name[: longest - len(number)].rstrip() + number
        if page.name != name:
            draft.note(page.path, f"it is numbered, since another is called {name}")
        taken.add(page.identity)


def read_book(
    sources: "Sequence[Source]", letters: str, libraries: "Libraries", name: str = ""
) -> Draft:
    """It is called `name`, or else as its first file is. A Refusal names the file."""
    draft = Draft(letters)
    draft.name = name_of(name, draft)
    for source in sources:
        file_name = source[0].replace("\\", "/").split("/")[-1]
        stem = name_of(file_name.rsplit(".", 1)[0], draft) or _UNNAMED
        first, noted = len(draft.pages), len(draft.notes)
        try:
            title = name_of(_read_one(source, stem, draft, libraries), draft)
            pages = draft.pages[first:]
            if not pages and (len(sources) == 1 or not draft.notes[noted:]):
                raise Refusal("; ".join(draft.notes[noted:][:3]) or "it has no table to roll")
        except Refusal as refusal:
            raise Refusal(f"{source[0]}: {refusal}" if source[0] else str(refusal))
        if not file_name and len(pages) == 1:
            title = title or pages[0].name
        draft.name = draft.name or title or stem
        for page in pages if len(sources) > 1 and len(pages) > 1 else ():
            page.ids += [page.path, "/" + page.path, f"{page.kind}:/{page.path}"]
            if page.kind != "foe":
                page.folder = ([title or stem] + page.folder)[:MOST_FOLDERS]
    if not draft.pages:
        raise Refusal("; ".join(draft.notes[:3]))
    number_namesakes(draft.pages, draft)
    if draft.lacking:
        lacking = " ".join([f"U+{ord(one):04X}" for one in sorted(draft.lacking)[:8]])
        draft.note(draft.name, f"letters that the device's font lacks are shown as ?: {lacking}")
    return draft
