"""Carries a game's save over from another build, whose questions may have been others."""

from snubbe.runner.journal import ROLLS, STANDING, Journal, new_step, patch_of
from snubbe.store.patches import apply_patch, deep_copy, make_patch
from snubbe.ui.dialogs import notice
from snubbe.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.runner.journal import Step, Stored
    from snubbe.store.patches import Record

    Migrate = Callable[[Record], Record]


def carry_over(stored: "Stored", migrate: "Migrate") -> Journal:
    """The journal with no answers, and with `migrate` applied to every record that it leads to."""
    journal = Journal(stored)
    if "build" not in stored:
        _read_release_1(journal, stored)
    old = journal.record
    new = journal.record = migrate(deep_copy(old))
    journal.undo = _migrated_steps(journal.undo, old, new, migrate)
    journal.redo = _migrated_steps(journal.redo, old, new, migrate)
    journal.answers, journal.build = [], ""
    if journal.shown:
        patch, summary = journal.shown
        journal.shown = [make_patch(migrate(deep_copy(apply_patch(patch, old))), new), summary]
    return journal


def _read_release_1(journal: Journal, stored: "Stored") -> None:
    """It did not know whose dice were whose, so its seeds go to whoever rolls next."""
    journal.seeds = [[None, seed] for seed in stored.get("seeds", ())[:1] if seed]
    journal.undo = [
        [patch, "", [[None, seed]] if seed else [], 0, "", []]
        for patch, _, seed in stored.get("undo", ())
    ]


def _migrated_steps(
    steps: "list[Step]", old: "Record", new: "Record", migrate: "Migrate"
) -> "list[Step]":
    migrated: list[Step] = []
    for step in reversed(steps):
        old = apply_patch(patch_of(step), old)
        further = migrate(deep_copy(old))
        rolls = step[ROLLS] if len(step) > ROLLS else [0, 0]  # release 2 kept no tally
        migrated.insert(0, new_step(make_patch(further, new), step, step[STANDING], rolls, []))
        new = further
    return migrated


async def tell_of_upgrade(ui: Ui, stored: "Stored") -> None:
    """Says what became of the open action, if there was one."""
    shown = stored.get("shown")
    if shown and shown[1]["title"]:
        text = ui.tr("{0}: what you saw stands, and it ends there.", shown[1]["title"])
    elif shown:
        text = ui.tr("What you saw stands, and the open action ends there.")
    elif stored.get("answers"):
        text = ui.tr("The open action starts again, with the same dice.")
    else:
        return
    await notice(ui, ui.tr("Upgraded"), text)
