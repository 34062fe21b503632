"""`snubbe quest`: rolls one Goblin Quest action."""

import argparse

from snubbe.games.quest.words import MEANINGS
from snubbe.rules.quest import MOST_DICE, Outcome
from snubbe_tools.commands.common import add_dice_options, report, roll_with
from snubbe_tools.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "count",
        nargs="?",
        type=int,
        metavar="COUNT",
        help=f"1 to {MOST_DICE} dice (default: as many as --dice gives, or else 1)",
    )
    add_dice_options(parser)
    parser.add_argument(
        "--modifier",
        type=lambda text: text.replace("−", "-"),
        default="0",
        metavar="N",
        help="-1, 0 or +1, added to every die",
    )
    parser.add_argument("--turbo", action="store_true", help="use the Hyper Turbo table")


def _counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def _describe(outcome: Outcome) -> str:
    modifier = f"{outcome.modifier:+d}" if outcome.modifier else ""
    lines = [
        f"{face}{modifier}  {MEANINGS[meaning]}"
        for face, meaning in zip(outcome.faces, outcome.meanings, strict=True)
    ]
    lines.append(
        f"{_counted(outcome.victories, 'victory', 'victories')}, "
        f"{_counted(outcome.injuries, 'injury', 'injuries')}. The next goblin rolls "
        + (f"at {outcome.next_modifier:+d}." if outcome.next_modifier else "with no modifier.")
    )
    return "\n".join(lines)


def run(options: argparse.Namespace) -> int:
    count = len(options.dice or [1]) if options.count is None else options.count
    if not 1 <= count <= MOST_DICE:
        raise UserError(f"an action rolls 1 to {MOST_DICE} dice, not {count}")
    if options.modifier not in ("-1", "0", "+0", "-0", "1", "+1"):
        raise UserError(f"--modifier is -1, 0 or +1, not {options.modifier!r}")
    faces = roll_with(options, lambda dice: [dice.roll(6) for _ in range(count)])
    outcome = Outcome(faces, int(options.modifier), options.turbo)
    fields = {
        "victories": outcome.victories,
        "injuries": outcome.injuries,
        "next_modifier": outcome.next_modifier,
        "dice": faces,
    }
    report(options, _describe(outcome), fields)
    return 0
