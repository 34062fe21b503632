"""Everything that a script makes the devices show, say and store, for comparing two runtimes."""

from binascii import crc32

from snubbe.games import GAMES
from snubbe.runner.journal import PATCH, patch_of
from snubbe_sim.device import SimDevice
from snubbe_sim.flash_chip import FlashChip
from snubbe_sim.script import ScriptRunner, devices_needed, parse
from snubbe_sim.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

_ANY_VERSION = 1 << 20


def transcript(
    open_asset: "Callable[[str], BinaryIO]",
    new_flash: "Callable[[], FlashChip]",
    script: str,
    seed: int,
    language: str,
    prepare: "Callable[[SimDevice], None]" = lambda _device: None,
) -> "dict[str, object]":
    """`frames` holds [device, checksum, text] for each new picture on a panel."""
    world = World(open_asset, [new_flash() for _ in range(devices_needed(parse(script)))], seed)
    for device in world.devices:
        prepare(device)
    frames: list[list[int | str]] = []
    checksums = [0] * len(world.devices)

    def note_frame(device: SimDevice) -> None:
        number, checksum = world.devices.index(device), crc32(device.panel.picture())
        if checksum != checksums[number]:
            checksums[number] = checksum
            frames.append([number, checksum, device.text()])

    world.after_step = note_frame
    said: list[str] = []
    runner = ScriptRunner(world, said.append)
    runner.start(language)
    runner.run(script)
    stores = [device.flash.copy().store() for device in world.devices]
    saves = [
        {game.name: store.load(game.name, _ANY_VERSION).data for game in GAMES} for store in stores
    ]
    for save in [save for device in saves for save in device.values() if save]:
        for step in save.get("undo", []) + save.get("redo", []):
            step[PATCH] = patch_of(step)  # as text it has the runtime's order of keys
    return {"frames": frames, "said": said, "saves": saves}
