"""Copies of JSON data, and the differences between two versions of it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, overload

    Record = dict[str, object]
    Patch = Record | list[object]

_RUN = 3  # the length that tells a run from the other parts of a list's patch


def deep_copy(data: "Record") -> "Record":
    """It shares the strings. It does not recurse: the chip's stack is 8 KB."""
    # This runs at every action, and a local name is found several times as fast as a built-in.
    kind_of, a_dict, a_list, a_tuple, a_number, a_text = type, dict, list, tuple, int, str
    copy = data.copy()
    parents: list[Any] = [copy]
    while parents:
        parent = parents.pop()
        for key in parent if kind_of(parent) is a_dict else range(len(parent)):
            child = parent[key]
            kind = kind_of(child)
            if kind is a_number or kind is a_text:
                continue
            if kind is a_dict or kind is a_list or kind is a_tuple:
                # A tuple becomes a list, as it does in the store.
                parent[key] = child = a_list(child) if kind is a_tuple else child.copy()
                parents.append(child)
    return copy


if TYPE_CHECKING:

    @overload
    def make_patch(old: Record, new: Record) -> Record: ...
    @overload
    def make_patch(old: object, new: object) -> Patch: ...


def make_patch(old: object, new: object) -> "Patch":
    """How to get `old` from `new`.

    [value] replaces; {key: patch or null} edits a dict; [0, parts] builds a list. A part is an
    index into the new list, a run of them as [start, stop, 0], or a patch of the new item at the
    same place.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        patch: Record = {key: None for key in new if key not in old}
        for key, value in old.items():
            if key not in new or new[key] != value:
                patch[key] = make_patch(value, new.get(key))
        return patch
    if isinstance(old, list) and isinstance(new, list) and old:
        parts: list[object] = []
        start = stop = -1  # of the last run
        for at, item in enumerate(old):
            if 0 < stop < len(new) and new[stop] == item:
                stop += 1
                parts[-1] = [start, stop, 0]
            elif item in new:
                start = new.index(item)
                stop = start + 1
                parts.append(start)
            else:
                stop = -1
                parts.append(make_patch(item, new[at] if at < len(new) else None))
        return [0, parts]
    return [old]


def apply_patch(patch: "Any", new: "Any") -> "Any":
    if isinstance(patch, dict):
        old = dict.copy(new)
        for key, change in patch.items():
            if change is None:
                del old[key]
            else:
                old[key] = apply_patch(change, old.get(key))
        return old
    if len(patch) == 1:
        return patch[0]
    items: list[object] = []
    for part in patch[1]:
        if isinstance(part, int):
            items.append(new[part])
        elif isinstance(part, list) and len(part) == _RUN:
            items += new[part[0] : part[1]]
        else:
            items.append(apply_patch(part, new[len(items)] if len(items) < len(new) else None))
    return items
