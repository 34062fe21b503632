"""Measures the parts side by side, and prints each figure beside its target."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from snubbe_sim.script import StepFailed
from snubbe_tools.chip import tours
from snubbe_tools.chip.bench import linking, memory, playing, starting
from snubbe_tools.chip.bench.figures import Figure, table
from snubbe_tools.chip.replay import ScreensDiffer
from snubbe_tools.errors import UserError

Job = Callable[[], list[Figure]]

_PARTS = ("home", "open", "odds", "link", "tour", "heap", "laps")


def _jobs(options: argparse.Namespace, menu_target_ms: float) -> list[Job]:
    games = options.games
    jobs: dict[str, list[Job]] = {
        "home": [partial(starting.home, menu_target_ms)],
        "open": [partial(starting.opening, game) for game in games],
        "odds": [playing.dice_odds],
        "link": [linking.duel],
        "tour": [partial(playing.tour, games, options.slowest, menu_target_ms)],
        "heap": [partial(memory.worst_screen, [*games, *(["link"] if "snubbar" in games else [])])],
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
    except UserError as error:
        print("make bench:", error, file=sys.stderr)
        return 2
    print(table(figures), flush=True)
    status = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        jobs = _jobs(options, starting.MENU_STEP_SHARE * figures[0].value)
        for future in [pool.submit(job) for job in jobs]:
            try:
                figures += future.result()
                print(table(future.result()), flush=True)
            except (StepFailed, ScreensDiffer) as error:
                print("make bench: not measured:", error, file=sys.stderr)
                status = 1
    print(f"\nTargets missed: {sum(figure.is_missed for figure in figures)}")
    return status


if __name__ == "__main__":
    sys.exit(main())
