"""What is stored of a game: its record at the start of the open action, and the way there and back.

docs/saves.md describes each field.
"""

from snubbe.runner.room import size_of
from snubbe.store.json_text import json_bytes, json_value
from snubbe.store.patches import apply_patch, deep_copy, make_patch
from snubbe.store.slots import building

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from snubbe.store.log import Entry
    from snubbe.store.patches import Record

    # Rows of the save's JSON. No type describes a list whose places differ.
    Step = list[Any]
    Seed = list[Any]
    Shown = list[Any]  # the open action's patch and summary, as at its last screen
    Answer = list[Any] | None  # [value], or None for a roll that the device made

    class Summary(TypedDict):
        """What the runner knows of an action, besides its changes."""

        title: str
        topic: str
        dice: str  # those that were rolled in sight
        notes: list[str]
        seeds: list[Seed]
        guide: str  # the guided flow that it is a part of, or ""
        rolls: NotRequired[list[int]]  # how many were in sight, and how many of those remarkable
        final: bool

    class Stored(TypedDict, total=False):
        record: Record
        build: str
        answers: list[Answer]
        shown: Shown | None
        seeds: list[Seed]  # drawn, and not spent on a finished action
        undo: list[Step]
        redo: list[Step]
        logged: int
        standing: int
        unlogged: list[Entry]  # that the log's files lack
        rolls: list[int]  # that stand, and the remarkable among them
        elsewhere: list[int]  # the other games', for this action


UNDO_DEPTH = 20
VIEW = "view"  # the record's key for where the player is looking; changing it is nothing to undo

# A step. Its patch leads to the record on the other side of it, where STANDING is the last log
# entry that stands and ROLLS the tally. Only a guided step keeps its answers, for B to walk back.
PATCH, TITLE, SEEDS, STANDING, GUIDE, ANSWERS, ROLLS = 0, 1, 2, 3, 4, 5, 6
ROLLER, SEED = 0, 1  # a seed; None as the roller is whoever rolls next

_MOST_STEPS = 48  # beyond that, the first steps of a long guided flow become one
_MOST_SEEDS = 32
_MOST_UNLOGGED = 48
_MOST_STEP_BYTES = 24_000  # of all patches together, which the heap has to hold
_LONGEST_PATCH_TEXT = 2000  # a longer one might find no gap in the heap when it is read
_PIECE_BYTES = 600  # of a longer one, which comes when the heap is fullest


def has_changes(patch: "Record") -> bool:
    return len(patch) > (VIEW in patch)


def patch_of(step: "Step") -> "Record":
    stored = step[PATCH]
    if isinstance(stored, str):
        stored = json_value(stored.encode())
    elif isinstance(stored, list):
        pieces, stored = stored[1:], None
        for piece in pieces:
            is_text = isinstance(piece, str)  # else the patch itself
            stored = apply_patch(json_value(piece.encode()), stored) if is_text else piece
    patch: Record = stored
    return patch


def _stored_patch(patch: "Record") -> "str | list[object]":
    """As text it takes far less heap. A long one is its size, and texts that build it."""
    try:
        text = json_bytes(patch)
        if len(text) <= _LONGEST_PATCH_TEXT:
            return text.decode()
        if len(text) <= 2 * _LONGEST_PATCH_TEXT:  # not worth the time that building takes
            return [len(text), patch]
        text = b""
    except MemoryError:
        pass
    try:
        pieces = [b"".join(parts).decode() for parts in building(patch, most=_PIECE_BYTES)]
    except MemoryError:
        return [size_of(patch), patch]
    size: list[object] = [sum([len(piece.encode()) for piece in pieces])]
    return size + list(pieces)


def new_step(
    patch: "Record", like: "Step", standing: int, rolls: list[int], answers: "list[Answer]"
) -> "Step":
    """With the title, the seeds and the guide of `like`."""
    return [_stored_patch(patch), like[TITLE], like[SEEDS], standing, like[GUIDE], answers, rolls]


def _with_whole_view(steps: "list[Step]", record: "Record") -> "list[Step]":
    """Before the view changes by itself: the next step can then no longer lead on from it."""
    if not steps or VIEW not in record:
        return steps
    step, patch = steps[-1], dict(patch_of(steps[-1]))
    patch[VIEW] = [apply_patch(patch[VIEW], record[VIEW]) if VIEW in patch else record[VIEW]]
    if patch == patch_of(step):
        return steps
    return steps[:-1] + [new_step(patch, step, step[STANDING], step[ROLLS], step[ANSWERS])]


class Journal:
    """Its lists are replaced and never changed in place, so `stored()` is a snapshot too."""

    def __init__(self, stored: "Stored") -> None:
        self.record = stored["record"]
        self.build = stored.get("build", "")
        # Release 1 had other shapes under the same keys; upgrading.py carries them over.
        own: Stored = stored if "build" in stored else {}
        self.answers = own.get("answers", [])
        self.shown = own.get("shown")
        self.seeds = own.get("seeds", [])
        self.undo = own.get("undo", [])
        self.redo = own.get("redo", [])
        self.logged = own.get("logged", 0)
        self.standing = own.get("standing", 0)
        self.unlogged = own.get("unlogged", [])
        self.rolls = own.get("rolls", [0, 0])
        self.elsewhere = own.get("elsewhere", [0, 0])

    def stored(self) -> "Stored":
        return {
            "record": self.record,
            "build": self.build,
            "answers": self.answers,
            "shown": self.shown,
            "seeds": self.seeds,
            "undo": self.undo,
            "redo": self.redo,
            "logged": self.logged,
            "standing": self.standing,
            "unlogged": self.unlogged,
            "rolls": self.rolls,
            "elsewhere": self.elsewhere,
        }

    def working_copy(self) -> "Record":
        return deep_copy(self.record)

    def seed_for(self, roller: str) -> "Seed | None":
        for seed in self.seeds:
            if seed[ROLLER] in (roller, None):
                return seed
        return None

    def keep_seeds(self, seeds: "list[Seed]") -> None:
        self.seeds = (seeds + self.seeds)[:_MOST_SEEDS]

    def _spend_seeds(self, spent: "list[Seed]") -> None:
        self.seeds = [seed for seed in self.seeds if seed not in spent]

    def finish_action(
        self, record: "Record", summary: "Summary", patch: "Record | None" = None
    ) -> "Record | None":
        """Makes `record`, which must not be changed afterwards, the start of the next action.

        If the action rolled or changed something, gives the patch that leads back.
        """
        patch = make_patch(self.record, record) if patch is None else patch
        is_step = has_changes(patch) or bool(summary["dice"] or summary["notes"])
        if summary["final"]:
            self.undo = self.redo = []
        elif is_step:
            like = [None, summary["title"], summary["seeds"], None, summary["guide"] or ""]
            answers = self.answers if summary["guide"] else []
            self._push(new_step(patch, like, self.standing, self.rolls, answers), record)
            self.redo = []
        elif patch:
            self.undo = _with_whole_view(self.undo, self.record)
            self.redo = _with_whole_view(self.redo, self.record)
        self._spend_seeds(summary["seeds"])
        self.rolls = [sum(pair) for pair in zip(self.rolls, summary.get("rolls", [0, 0]))]
        for key in record:
            if key not in patch:  # so that a snapshot of the old record costs only what changed
                record[key] = self.record[key]
        self.record = record
        self.forget_answers()
        return patch if is_step else None

    def _push(self, step: "Step", record: "Record") -> None:
        steps = self.undo + [step]
        first = max(0, len(steps) - UNDO_DEPTH)
        # A guided flow stays whole for as long as any of it is within reach.
        guides = [kept[GUIDE] for kept in steps[first:] if kept[GUIDE]]
        for at in range(first - 1, -1, -1):
            if steps[at][GUIDE] in guides:
                first = at
        sizes = [len(kept[PATCH]) if type(kept[PATCH]) is str else kept[PATCH][0] for kept in steps]
        while first < len(steps) - 1 and sum(sizes[first:]) > _MOST_STEP_BYTES:
            first += 1
        self.undo = steps = steps[first:]
        if len(steps) > _MOST_STEPS:
            later, oldest = self.record_before(len(steps) - 2, record), steps[0]
            earlier = apply_patch(patch_of(oldest), apply_patch(patch_of(steps[1]), later))
            joined = new_step(
                make_patch(earlier, later), oldest, oldest[STANDING], oldest[ROLLS], []
            )
            joined[SEEDS] = (oldest[SEEDS] + steps[1][SEEDS])[:_MOST_SEEDS]
            self.undo = [joined] + steps[2:]

    def record_before(self, count: int, record: "Record") -> "Record":
        """`record` as it was `count` steps ago."""
        for back in range(1, count + 1):
            record = apply_patch(patch_of(self.undo[-back]), record)
        return record

    def log(self, summary: "Summary") -> list[str]:
        """Adds an entry, and returns its list of changes, for the caller to add to."""
        changes = list(summary["notes"])
        self.logged += 1
        entry = [self.logged, self.standing, summary["topic"], summary["title"], summary["dice"]]
        self.unlogged = (self.unlogged + [entry + [changes]])[-_MOST_UNLOGGED:]
        self.standing = self.logged
        return changes

    def _cross(self, steps: "list[Step]", keeps_view: bool) -> "tuple[list[Step], Step]":
        """Goes over the last of `steps`. Returns the rest, and the step that leads back."""
        step, rest = steps[-1], steps[:-1]
        record = apply_patch(patch_of(step), self.record)
        if keeps_view and record.get(VIEW) != self.record.get(VIEW):
            rest = _with_whole_view(rest, record)
            record[VIEW] = self.record[VIEW]
        patch = make_patch(self.record, record)
        back = new_step(patch, step, self.standing, self.rolls, step[ANSWERS])
        self.record, self.standing, self.rolls = record, step[STANDING], step[ROLLS]
        self.forget_answers()
        return rest, back

    def take_back(self, keeps_view: bool = False) -> None:
        self.undo, back = self._cross(self.undo, keeps_view)
        self.redo = self.redo + [back]
        self.keep_seeds(back[SEEDS])

    def do_again(self, keeps_view: bool = False) -> None:
        self.redo, back = self._cross(self.redo, keeps_view)
        self.undo = self.undo + [back]
        self._spend_seeds(back[SEEDS])

    def reopen_last_action(self) -> None:
        answers = self.undo[-1][ANSWERS]
        self.take_back()
        self.answers = answers

    def can_walk_back(self, guide: str) -> bool:
        """Whether the last step is a part of this guided flow, with a question to reopen."""
        if not (guide and self.undo):
            return False
        return guide == self.undo[-1][GUIDE] and any(self.undo[-1][ANSWERS])

    def steps_since_start_of(self, guide: str) -> int:
        guides = [step[GUIDE] for step in self.undo]
        return len(guides) - guides.index(guide) if guide and guide in guides else 0

    def forget_answers(self) -> None:
        self.answers, self.shown = [], None

    def drop_answer(self) -> "Answer":
        """Drops the player's last answer and the rolls after it; None if there is none."""
        for at in range(len(self.answers) - 1, -1, -1):
            answer = self.answers[at]
            if answer is not None:
                self.answers, self.shown = self.answers[:at], None
                return answer
        return None
