"""Plays an edited game on a simulated device, to catch fields that are each fine but disagree."""

from snubbe_sim.flash import Flash
from snubbe_sim.script import ScriptRunner, StepFailed
from snubbe_sim.world import World
from snubbe_tools.assets import open_asset
from snubbe_tools.backup.saves import Record, replace_records
from snubbe_tools.backup.target import SimulatedDisk

_SETTINGS = Record(1, {"language": "en"})
_VISITS = 12
_PRESSES = 25


def crash_in(game: str, record: Record, visits: int = _VISITS) -> str | None:
    """The traceback, if seeded random presses crash the game. Each visit starts from `record`."""
    flash = Flash()
    saves = {game: record, "settings": _SETTINGS, "place": Record(1, {"game": game})}
    replace_records(SimulatedDisk(flash.mount()), saves)
    for seed in range(visits):
        world = World(open_asset, [flash.copy()], seed)
        runner = ScriptRunner(world)
        runner.start()
        try:
            runner.run(f"mash {_PRESSES}")
        except StepFailed:
            return world.devices[0].crashes[0]
    return None
