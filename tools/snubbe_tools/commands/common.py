"""What the commands share: output for people or programs, and the `--dice` and `--seed` options."""

import argparse
import json
import os
from collections.abc import Callable, Mapping
from typing import TypeVar

from snubbe.rules.dice import FUDGE, Dice, GivenDice, ImpossibleFace, OutOfDice, SeededDice
from snubbe_tools.errors import UserError

Result = TypeVar("Result")


def report(options: argparse.Namespace, text: str, fields: Mapping[str, object]) -> None:
    print(json.dumps(fields, ensure_ascii=False) if options.json else text)


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")


def add_dice_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dice", type=_faces, metavar="4,2,2", help="use these faces instead of rolling"
    )
    add_seed_option(parser)


def _faces(text: str) -> list[int]:
    try:
        return [int(face) for face in text.replace("−", "-").split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a list of faces, such as 4,2,2"
        ) from None


def seeded_dice(seed: int | None) -> Dice:
    return SeededDice(os.urandom(32) if seed is None else str(seed).encode())


def _die(sides: int) -> str:
    return "dF" if sides == FUDGE else f"d{sides}"


def roll_with(options: argparse.Namespace, rule: Callable[[Dice], Result]) -> Result:
    """Runs `rule` on the `--dice` faces, all of which it must use, or else on rolled dice."""
    if options.dice is None:
        return rule(seeded_dice(options.seed))
    dice = GivenDice(options.dice)
    given = len(dice.faces)
    try:
        result = rule(dice)
    except OutOfDice as missing:
        raise UserError(
            f"too few faces in --dice: {given} given, and another {_die(missing.args[0])} is needed"
        ) from None
    except ImpossibleFace as error:
        face, sides = error.args
        raise UserError(f"impossible face in --dice: a {_die(sides)} cannot show {face}") from None
    if dice.used < given:
        raise UserError(f"too many faces in --dice: {given} given, {dice.used} used")
    return result
