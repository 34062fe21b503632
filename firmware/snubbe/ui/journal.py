"""What is stored of a game: its record at the start of the open action, and the way there and back.

An answer is stored as [value]; null stands for a roll that the device made. `seeds[0]` fixes the
open action's dice, and later seeds those of actions that were undone. An undo entry is
[patch, answers, seed], where the patch turns the record back into the one before that action.
"""

from snubbe import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

UNDO_DEPTH = 5
VIEW = "view"  # the record's key for where the player is looking; changing it is nothing to undo
_CONTAINERS = (dict, list, tuple)  # a tuple becomes a list, as it does in the store


def make_patch(old: "Any", new: "Any") -> "Any":
    """How to get `old` from `new`.

    [value] replaces; {key: patch or null} edits a dict; [0, parts] builds a list, where a part is
    an index into the new list or a patch of the new item at the same place.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        patch: dict[str, Any] = {key: None for key in new if key not in old}
        for key, value in old.items():
            if key not in new or new[key] != value:
                patch[key] = make_patch(value, new.get(key))
        return patch
    if isinstance(old, list) and isinstance(new, list) and old:
        parts = []
        for at, item in enumerate(old):
            beside = new[at] if at < len(new) else None
            if at < len(new) and beside == item:
                parts.append(at)
            else:
                parts.append(new.index(item) if item in new else make_patch(item, beside))
        return [0, parts]
    return [old]


def apply_patch(patch: "Any", new: "Any") -> "Any":
    if isinstance(patch, dict):
        old = dict(new)
        for key, change in patch.items():
            if change is None:
                del old[key]
            else:
                old[key] = apply_patch(change, new.get(key))
        return old
    if len(patch) == 1:
        return patch[0]
    items = []
    for at, part in enumerate(patch[1]):
        beside = new[at] if at < len(new) else None
        items.append(new[part] if isinstance(part, int) else apply_patch(part, beside))
    return items


class Journal:
    """Its lists are replaced and never changed in place, so `stored()` is a snapshot too."""

    def __init__(self, stored: "dict[str, Any]") -> None:
        self.record: dict[str, Any] = stored["record"]
        self.seeds: list[str | None] = stored.get("seeds") or [None]
        # Another version's flows may ask other questions; only the answers are dropped.
        same_flows = stored.get("firmware") == __version__
        self.answers: list[Any] = stored["answers"] if same_flows else []
        self.undo: list[Any] = [
            [patch, answers if same_flows else [], seed]
            for patch, answers, seed in stored.get("undo", ())
        ]

    def stored(self) -> "dict[str, Any]":
        return {
            "record": self.record,
            "firmware": __version__,
            "answers": self.answers,
            "seeds": self.seeds,
            "undo": self.undo,
        }

    def working_copy(self) -> "dict[str, Any]":
        """A deep copy that shares the strings. It does not recurse: the chip's stack is 8 KB."""
        copy = self.record.copy()
        parents: list[Any] = [copy]
        while parents:
            parent = parents.pop()
            for key, child in parent.items() if type(parent) is dict else enumerate(parent):
                if type(child) in _CONTAINERS:
                    parent[key] = child.copy() if type(child) is dict else list(child)
                    parents.append(parent[key])
        return copy

    def finish_action(self, record: "dict[str, Any]", used_dice: bool, final: bool) -> None:
        """Makes `record`, which must not be changed afterwards, the start of the next action."""
        if final:
            self.undo = []
        else:
            patch = make_patch(self.record, record)
            patch.pop(VIEW, None)
            if patch:
                if VIEW in self.record:
                    patch[VIEW] = [self.record[VIEW]]
                entry = [patch, self.answers, self.seeds[0] if used_dice else None]
                self.undo = (self.undo + [entry])[-UNDO_DEPTH:]
        # Dice that were seen and taken back wait for an action that rolls: a detour is no reroll.
        if used_dice:
            self.seeds = self.seeds[1:] or [None]
        self.record, self.answers = record, []

    def reopen_last_action(self) -> None:
        patch, self.answers, seed = self.undo[-1]
        self.record = apply_patch(patch, self.record)
        self.undo = self.undo[:-1]
        if seed:
            self.seeds = ([seed] + [later for later in self.seeds if later])[: UNDO_DEPTH + 1]

    def drop_answer(self) -> "list[Any] | None":
        """Drops the player's last answer and the rolls after it; None if there is none."""
        for at in range(len(self.answers) - 1, -1, -1):
            answer: list[Any] | None = self.answers[at]
            if answer is not None:
                self.answers = self.answers[:at]
                return answer
        return None
