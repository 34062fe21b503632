"""`python -m tests.rigs.soak [PRESSES]`, from the root of a checkout."""

import argparse
import multiprocessing
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from snubbe_tools.assets import compile_assets
from tests.rigs.desktop_micropython import WHY_MISSING, find_interpreter
from tests.rigs.soak.campaign import Campaign, script_route
from tests.rigs.soak.screens import Screen, all_screens, for_own_games
from tests.rigs.soak.trips import shrink
from tests.rigs.soak.twin import compare, longest_routes
from tests.rigs.soak.walk import Finding

_SCRIPT_FOLDERS = (Path("tests/scripts"), Path(__file__).parent / "scripts")
_PROGRESS_PRESSES = 50_000
_LINES_PRINTED = 60


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.rigs.soak", description=__doc__)
    parser.add_argument("presses", type=int, nargs="?", default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to use")
    parser.add_argument("--out", type=Path, default=Path("build/soak"), help="for what it writes")
    parser.add_argument("--cpython-only", action="store_true", help="leave out MicroPython")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    options, started = _options(arguments), time.monotonic()
    if not options.cpython_only and find_interpreter() is None:
        sys.exit(f"{WHY_MISSING}; or give --cpython-only")
    options.out.mkdir(parents=True, exist_ok=True)
    for old in options.out.glob("failure-*.txt"):
        old.unlink()
    compile_assets()  # once, for all the processes
    screens = all_screens() - for_own_games()
    with multiprocessing.get_context("fork").Pool(options.jobs) as pool:
        campaign = Campaign(options.seed, pool.imap)
        paths = [path for folder in _SCRIPT_FOLDERS for path in sorted(folder.glob("*.txt"))]
        campaign.follow([script_route(path.read_text("utf-8")) for path in paths])
        _explore(campaign, options.presses, len(screens), options.out)
        findings = pool.map(shrink, campaign.findings.values(), chunksize=1)
        _report(campaign, screens, options.out)
        if not options.cpython_only:
            results = pool.map(compare, longest_routes(campaign.routes.values()), chunksize=1)
            differences = [finding for _, finding in results if finding]
            findings += {finding.identity: finding for finding in differences}.values()
            print(
                f"MicroPython: {len(results)} scripts to those screens, "
                f"{sum(frames for frames, _ in results):,} equal frames, {len(differences)} differ"
            )
    for number, finding in enumerate(findings, 1):
        _print_finding(finding, _write_script(finding, options.out, number))
    missed = len(screens - campaign.routes.keys())
    print(
        f"Soak: {len(findings)} faults, {missed} screens missed, {time.monotonic() - started:.0f} s"
    )
    return 1 if findings or missed else 0


def _explore(campaign: Campaign, presses: int, screens: int, out: Path) -> None:
    counts, told, written = campaign.counts, 0, 0
    while (done := counts["presses"]) < presses:
        campaign.explore(presses - done)
        for finding in list(campaign.findings.values())[written:]:
            written += 1
            path = _write_script(finding, out, written)
            print(f"{path}: {finding.kind}: {finding.identity[1]}", flush=True)
        if counts["presses"] == done:
            return  # every trip fails before its first press
        if counts["presses"] >= told + _PROGRESS_PRESSES:
            told += _PROGRESS_PRESSES
            reached, faults = len(campaign.routes), len(campaign.findings)
            print(f"{told:,} presses, {reached} of {screens} screens, {faults} faults", flush=True)


def _report(campaign: Campaign, screens: frozenset[Screen], out: Path) -> None:
    print(", ".join(f"{count:,} {name}" for name, count in sorted(campaign.counts.items())))
    columns = {
        "screens": screens,
        "reached": screens & campaign.routes.keys(),
        "at random": screens & campaign.explored,
        "left by B": screens & campaign.left_by_b,
    }
    print(" " * 8, *(f"{name:>10}" for name in columns))
    for part in [*sorted({screen.part for screen in screens}), "all"]:
        counts = [sum(part in (at.part, "all") for at in some) for some in columns.values()]
        print(f"{part:8}", *(f"{count:10}" for count in counts))
    lines = [f"{_verdict(campaign, screen):9} {screen}" for screen in sorted(screens)]
    (out / "screens.txt").write_text("\n".join(lines) + "\n", "utf-8")
    sys.stdout.writelines(f"{line}\n" for line in lines if line.startswith("MISSED"))
    print(f"Every screen is listed in {out / 'screens.txt'}", flush=True)


def _verdict(campaign: Campaign, screen: Screen) -> str:
    if screen not in campaign.routes:
        return "MISSED"
    return "left by B" if screen in campaign.left_by_b else "passed"


def _write_script(finding: Finding, out: Path, number: int) -> Path:
    path = out / f"failure-{number}.txt"
    path.write_text(finding.route.script().replace("FILE", str(path), 1) + "text\n", "utf-8")
    return path


def _print_finding(finding: Finding, path: Path) -> None:
    lines = path.read_text("utf-8").splitlines()
    if len(lines) > _LINES_PRINTED:
        lines = [lines[0], f"# ({len(lines)} lines)"]
    print(f"\nFAILED, {finding.kind}: {finding.cause}", *lines, sep="\n")


if __name__ == "__main__":
    sys.exit(main())
