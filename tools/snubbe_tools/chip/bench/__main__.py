"""Measures the parts side by side, and prints each figure beside its target."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from snubbe_sim.script import StepFailed
from snubbe_tools.chip import tours
from snubbe_tools.chip.bench import memory, playing, starting
from snubbe_tools.chip.bench.figures import Figure, table
from snubbe_tools.chip.replay import ScreensDiffer
from snubbe_tools.errors import UserError

Job = Callable[[], list[Figure]]

_PARTS = ("home", "open", "tour", "heap", "laps")


def _jobs(options: argparse.Namespace, menu_target_ms: float) -> list[Job]:
    games = options.games
    jobs: dict[str, list[Job]] = {
        "home": [partial(starting.home, menu_target_ms)],
        "open": [partial(starting.opening, game) for game in games],
        "tour": [partial(playing.tour, games, menu_target_ms, options.slowest)],
        "heap": [partial(memory.worst_screen, games)],
        "laps": [partial(memory.laps, games)],
    }
    return [job for part in options.parts for job in jobs[part]]


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench BENCH=", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--games", nargs="+", choices=tours.TITLES, default=list(tours.TITLES))
    parser.add_argument("--slowest", type=int, default=3, metavar="N", help="slow presses to list")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    options = parser.parse_args()
    print("On an emulated RP2040 with no flash cache or write delays: times are lower bounds.\n")
    try:
        figures = starting.baseline()
        jobs = _jobs(options, starting.MENU_STEP_SHARE * figures[0].value)
        with ProcessPoolExecutor(options.jobs) as pool:
            for count, future in enumerate([pool.submit(job) for job in jobs], 1):
                figures += future.result()
                print(f"{count} of {len(jobs)} measured", file=sys.stderr)
    except (UserError, StepFailed, ScreensDiffer) as error:
        print("make bench:", error, file=sys.stderr)
        return 1
    print(table(figures))
    print(f"\nTargets missed: {sum(figure.is_missed for figure in figures)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
