"""One import: what it is given, how it merges a file's lists with the device's, and what it did."""

import json

from snubbe.rules.dice import Dice
from snubbe.ui.names import distinct
from snubbe.ui.screen import Ui
from snubbe_sim.exchange.fields import Limits, Table, folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    Entry = TypeVar("Entry")


def _name_field(entry: "Any") -> str:
    name: str = entry["name"]
    return name


class Job:
    """`schema` is the record's, `letters` are the font's, and `device` is the id of its identity.

    `dice` make up what a file leaves out. Only with `replace` is anything removed.
    """

    def __init__(
        self, ui: Ui, dice: Dice, schema: "dict[str, Any]", letters: str, device: str, replace: bool
    ) -> None:
        self.ui, self.dice, self.limits = ui, dice, Limits(schema)
        self.letters, self.device, self.replace = letters, device, replace
        self.added: list[str] = []
        self.removed: list[str] = []
        self.notes: list[str] = []  # on how the file was read
        self._watched: list[tuple[str, object, Any, Sequence[str]]] = []

    def watch(self, label: str, entry: object, keys: "Sequence[str]" = ()) -> None:
        """Lists `label` as changed if `entry`, or just those `keys` of it, differs in the end."""
        self._watched.append((label, entry, json.loads(json.dumps(entry)), keys))

    def changed(self) -> list[str]:
        labels = []
        for label, now, was, keys in self._watched:
            if isinstance(now, dict):
                keys = keys or sorted(set(now) | set(was))
                fields = [key for key in keys if now.get(key) != was.get(key)]
                labels += [f"{label} ({', '.join(fields)})"] if fields else []
            elif now != was:
                labels.append(label)
        return labels

    def merge(
        self,
        what: str,
        held: "list[Entry]",
        file: Table,
        key: str,
        names: list[str],
        make: "Callable[[str], Entry]",
        most: int,
        *,
        name_of: "Callable[[Entry], str]" = _name_field,
        longest: int = 0,
        owner: str = "",
    ) -> "list[Entry]":
        """Finds each of `names` in `held`, or adds it with `make`, and returns them in that order.

        The names come from `key` of `file`. `what` they are is "hero", and their `owner` "hero Bo".
        With `longest`, a namesake is given a number, within so many letters.
        """

        def label(name: str) -> str:
            return f"{what} {name or 'with no name'}" + (f" of {owner}" if owner else "")

        is_told = not any(owner == one or owner.endswith(" of " + one) for one in self.added)
        found: list[Entry] = []
        left, new = list(range(len(held))), []

        def claim(name: str) -> "Entry | None":
            same = [at for at in left if name_of(held[at]) == name]
            for at in same or [at for at in left if folded(name_of(held[at])) == folded(name)]:
                left.remove(at)
                self.watch(label(name_of(held[at])), held[at])
                return held[at]
            return None

        for name in names:
            entry = claim(name)
            if entry is None and longest:
                taken = [name_of(one) for one in found]
                name = distinct(name, taken + (names if name in taken else []), longest)
                entry = claim(name)
            if entry is None:
                entry = make(name)
                new.append(entry)
                self.added += [label(name)] if is_told else []
            found.append(entry)
        if self.replace:
            self.removed += [label(name_of(held[at])) for at in left]
            held[:] = found
        elif len(held) + len(new) > most:
            room = f"{len(held) + len(new)} with the device's, and there is room for {most}"
            file.refuse(key, f"would be {room}: --replace removes those that the file leaves out")
        else:
            held += new
        return found

    def merge_tables(
        self,
        what: str,
        held: "list[Entry]",
        file: Table,
        key: str,
        make: "Callable[[str], Entry]",
        limits: Limits,
        *,
        owner: str = "",
    ) -> "list[tuple[Table, Entry]]":
        """`merge` for the `[[key]]` tables of `file`, each with the entry that it is to fill in.

        `limits` are the list's.
        """
        longest = limits.each["name"].high
        tables = file.tables(key, limits.high)
        names = [table.name(longest) for table in tables]
        found = self.merge(
            what,
            held,
            file,
            key,
            names,
            make,
            limits.high,
            longest=longest,
            owner=owner,
        )
        return list(zip(tables, found))
