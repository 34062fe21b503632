"""A desk whose wall clock moves only when a test says so."""

from snubbe_sim.desk import Desk
from snubbe_sim.flash import Flash
from snubbe_sim.real_time import RealTimeWorld
from snubbe_sim.script import ScriptRunner
from snubbe_sim.world import World
from snubbe_tools.assets import open_asset

FRAME_MS = 10


class StillWorld(RealTimeWorld):
    run_until = World.run_until
    ahead_us = 0

    def wall_us(self):
        ahead_us, self.ahead_us = self.ahead_us, 0
        return self.now_us + ahead_us


def new_desk(devices=2):
    world = StillWorld(open_asset, [Flash() for _ in range(devices)])
    ScriptRunner(world).start("en")
    return Desk(world)


def let_pass(desk, duration_ms, frame=None):
    for _ in range(duration_ms // FRAME_MS):
        desk.world.ahead_us = 1000 * FRAME_MS
        (frame or desk.advance)()


def cursors(desk):
    return [device.canvas.selection() for device in desk.world.devices]
