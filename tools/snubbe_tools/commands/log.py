"""`snubbe log`: prints the crash log of a board or of a simulated device."""

import argparse

from snubbe.app.crash import LOG_PATH
from snubbe_tools.backup.target import add_target_options, open_target
from snubbe_tools.commands.common import report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_target_options(parser)


def run(options: argparse.Namespace) -> int:
    with open_target(options) as disk:
        log = (disk.read(LOG_PATH) or b"").decode(errors="replace")
    report(options, log.rstrip() or "No crashes have been logged.", {"log": log})
    return 0
