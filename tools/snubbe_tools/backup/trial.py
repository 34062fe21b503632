"""Plays an edited game on a simulated device, to catch fields that are each fine but disagree."""

from snubbe.app.home import GAMES
from snubbe_sim.flash import Flash
from snubbe_sim.script import ScriptRunner, StepFailed
from snubbe_sim.world import World
from snubbe_tools.assets import open_asset
from snubbe_tools.backup.saves import Record, replace_records
from snubbe_tools.backup.target import SimulatedDisk

_SETTINGS = Record(1, {"language": "en"})


def crash_in(game: str, record: Record, seeds: range = range(12), presses: int = 25) -> str | None:
    """The traceback, if seeded random presses crash the game. Each seed starts from `record`."""
    flash = Flash()
    saves = {game: record, "settings": _SETTINGS, "place": Record(1, {"game": game})}
    replace_records(SimulatedDisk(flash.mount()), saves)
    for seed in seeds:
        world = World(open_asset, [flash.copy()], seed)
        runner = ScriptRunner(world)
        runner.start()
        device = world.devices[0]
        try:
            for _ in range(presses):
                if device.app and device.app.game is None and not device.crashes:
                    runner.run("choose " + dict(GAMES)[game])
                runner.run("mash 1")
        except StepFailed:
            if not device.crashes:
                raise
            return device.crashes[0]
    return None
