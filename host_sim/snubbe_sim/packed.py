"""Plays a script on the very files of a packed install. It runs on desktop MicroPython alone.

Each device is told that its heap is full, and so unloads all that it may after every step.
"""

import builtins
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snubbe_sim.device import SimDevice


def play(loader: "Any", root: str, seed: str, language: str) -> None:
    """`loader` is `snubbe.bundle`, and `root` the folder that stands for the board's flash.

    Prints the transcript, with `held`: the sizes of the modules, when most had to stay loaded.
    """
    loader.BUNDLE, loader.PACKS = root + loader.BUNDLE, root + loader.PACKS
    loader.ASSETS = root + loader.ASSETS
    held: dict[str, int] = {}

    class FullPages(loader.Pages):  # type: ignore[misc]
        def free_bytes(self) -> int:
            return 0

    def give_pages(device: "SimDevice") -> None:
        pages, step = FullPages(bundle), device.step

        def step_and_unload(now_us: int) -> None:
            nonlocal held
            builtins.__pages__ = pages  # type: ignore[attr-defined]
            step(now_us)
            pages.tick()
            sizes = {name: size for name, ((_, size, _), _, _) in pages.loaded.items()}
            if sum(sizes.values()) > sum(held.values()):
                held = sizes
            pages.tick()

        device.at_rest = pages.at_rest
        device.step = step_and_unload  # type: ignore[method-assign]

    with open(root + "/script", "rb") as file:
        script = file.read().decode()
    with loader.Bundle() as bundle:
        sys.path.append(root)
        from snubbe_sim.ram_flash import Flash
        from snubbe_sim.transcript import transcript

        result = transcript(bundle.open_asset, Flash, script, int(seed), language, give_pages)
    result["held"] = held
    print(json.dumps(result))
