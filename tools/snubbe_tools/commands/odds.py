"""`snubbe odds`: the exact odds of an expression, as fractions and a chart."""

import argparse
import json
import sys
from collections.abc import Iterator
from fractions import Fraction

from snubbe.rules.chance import share
from snubbe.rules.notation import Expression, parse
from snubbe.rules.odds import explosion_depth, odds
from snubbe.rules.spread import Budget, Spread, TooLarge
from snubbe_tools.commands.notation import (
    add_expression_argument,
    explaining_mistakes,
    typed_expression,
    whole_number_from_one,
)
from snubbe_tools.errors import UserError

_STEPS = 120_000_000
_MEMORY_BYTES = 64_000_000
_STEPS_A_SLICE = 20_000
_CUT_ONE_IN = 1_000_000
_BAR_COLUMNS = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression_argument(parser)
    parser.add_argument(
        "--depth",
        type=whole_number_from_one,
        metavar="N",
        help="how many extra dice an exploding die may add "
        "(default: enough for all but one roll in a million)",
    )


def _work_out(expression: Expression, depth: int) -> Spread:
    work = odds(expression, depth, Budget(_STEPS, _MEMORY_BYTES, _STEPS_A_SLICE))
    try:
        while True:
            next(work)
    except StopIteration as done:
        spread: Spread = done.value
        return spread
    except TooLarge:
        ways_out = "fewer dice or fewer sides" + (f", or a --depth under {depth}" * (depth > 1))
        raise UserError(f"too large for exact odds: try {ways_out}") from None


def _fraction(weight: int, out_of: int) -> str:
    return "{}/{}".format(*Fraction(weight, out_of).as_integer_ratio())


def _percent(weight: int, out_of: int) -> str:
    if 0 < weight * 10_000 < out_of:
        return "<0.01%"
    if 0 < (out_of - weight) * 10_000 < out_of:
        return ">99.99%"
    return f"{share(weight, out_of, 10_000) / 100:.2f}%"


def _decimal(number: Fraction) -> str:
    hundredths = round(abs(number) * 100)
    return f"{'-' * (number < 0)}{hundredths // 100}.{hundredths % 100:02d}"


def _chart(heading: str, outcomes: dict[int, int], out_of: int) -> Iterator[str]:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    width = max(len(str(label)) for label in (heading, min(outcomes), max(outcomes)))
    # What lies past the cut is nearly always high, so "at least" takes it in.
    tallest, at_least = max(outcomes.values()), out_of
    yield f"{heading:>{width}}   chance  at least  {'':{_BAR_COLUMNS}}  exactly"
    for value, weight in outcomes.items():
        bar = block * ((2 * _BAR_COLUMNS * weight + tallest) // (2 * tallest))
        yield (
            f"{value:>{width}}  {_percent(weight, out_of):>7}  {_percent(at_least, out_of):>8}  "
            f"{bar:{_BAR_COLUMNS}}  {_fraction(weight, out_of)}"
        )
        at_least -= weight


def run(options: argparse.Namespace) -> int:
    with explaining_mistakes():
        expression = parse(typed_expression(options))
        depth = explosion_depth(expression, _CUT_ONE_IN)
        depth = depth and (options.depth or depth)
        spread = _work_out(expression, depth)
    sys.set_int_max_str_digits(0)  # a denominator can run to thousands of digits
    out_of = spread.out_of
    outcomes = {
        value: weight for value, weight in zip(spread.values, spread.weights, strict=True) if weight
    }
    counted = sum(outcomes.values())
    remainder = _fraction(out_of - counted, out_of)
    mean = Fraction(sum(value * weight for value, weight in outcomes.items()), counted)
    if options.json:
        chances = {str(value): _fraction(weight, out_of) for value, weight in outcomes.items()}
        fields = {"outcomes": chances, "remainder": remainder, "depth": depth or None}
        print(json.dumps(fields | {"mean": _fraction(*mean.as_integer_ratio())}))
        return 0
    for line in _chart("successes" if expression.counts_successes else "total", outcomes, out_of):
        print(line)
    if counted == out_of:
        print(f"Mean {_decimal(mean)} (exactly {mean})")
    else:
        print(f"Mean about {_decimal(mean)}")
        print(f"Explosions are cut at depth {depth}. The remainder, past that, is {remainder}.")
    return 0
