"""`snubbe roll`: rolls an expression, and shows where its total came from."""

import argparse
from collections.abc import Iterable

from snubbe.rules.notation import parse
from snubbe.rules.rolling import DROPPED, EXPLODED, REROLLED, Pool, Roll
from snubbe_tools.commands.common import add_dice_options, report, roll_with, seeded_dice
from snubbe_tools.commands.notation import (
    add_expression_argument,
    explaining_mistakes,
    typed_expression,
    whole_number_from_one,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression_argument(parser)
    add_dice_options(parser)
    parser.add_argument(
        "--times", type=whole_number_from_one, default=1, metavar="N", help="roll N times"
    )


def _describe_die(pool: Pool, at: int) -> str:
    face, value, marks = pool.faces[at], pool.values[at], pool.marks[at]
    text = f"{face}!" if marks & EXPLODED else str(face)
    if value != face:
        text += f" as {value}"
    if marks & DROPPED:
        return text + " dropped"
    return text + " rerolled" if marks & REROLLED else text


def _describe_pool(pool: Pool) -> str:
    dice = ", ".join(_describe_die(pool, at) for at in range(len(pool.faces)))
    success = pool.term.success
    return f"[{dice}]{success.comparison}{success.number}" if success else f"[{dice}]"


def _describe(roll: Roll) -> str:
    text = f"{roll.spelled_out([_describe_pool(pool) for pool in roll.pools])} = {roll.total}"
    if roll.expression.counts_successes:
        text += " success" if roll.total == 1 else " successes"
    return text


def run(options: argparse.Namespace) -> int:
    with explaining_mistakes():
        expression = parse(typed_expression(options))
        times = range(options.times)
        rolls: Iterable[Roll]
        if options.dice is None:
            dice = seeded_dice(options.seed)
            rolls = (Roll(expression, dice) for _ in times)
        else:
            rolls = roll_with(options, lambda given: [Roll(expression, given) for _ in times])
        for roll in rolls:
            fields = {"total": roll.total, "successes": expression.counts_successes}
            report(options, _describe(roll), fields)
    return 0
