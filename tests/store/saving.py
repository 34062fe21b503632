"""What the tests of the store's records share."""

from snubbe_sim.flash_chip import TEARS

NOW, BEFORE = "/saves/game.now", "/saves/game.before"
LARGE = {"heroes": [{"name": f"Ж{n}", "notes": [f"{n} " * 45] * 8} for n in range(16)], "day": 0}


def load(flash, version=1):
    loaded = flash.store().load("game", version)
    return loaded.status, loaded.data


def save_all(flash, *values):
    store = flash.store()
    for value in values:
        store.save("game", 1, value)
    return store


def cuts_during(flash, work):
    cuts = []
    flash.on_operation = lambda operation: cuts.extend(flash.after_cut(operation, t) for t in TEARS)
    work()
    flash.on_operation = None
    return cuts
