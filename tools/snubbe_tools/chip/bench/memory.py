"""The heap after a collection. Apart from the timings, since collecting would hide its pauses."""

from collections.abc import Sequence

from snubbe_tools.chip import tours
from snubbe_tools.chip.bench.figures import Figure
from snubbe_tools.chip.emulator import Emulator
from snubbe_tools.chip.replay import Replay

_KB = 1000
_STACK_BYTES = 7936  # MicroPython's limit on the RP2040
_LAPS = 6
_END_OF_LAP = "wait 100  # a lap ends here"


def worst_screen(names: Sequence[str]) -> list[Figure]:
    """One session through all the tours, since the names that a game interns are never freed."""
    heaps = []
    with Emulator() as emulator:
        replay = Replay(emulator, tours.record_tour(names), heap_probe=True)
        for played in replay:
            moment = played.moment
            if moment.is_still and moment.key not in ("up", "down"):
                heaps.append((replay.heap(moment.device), moment.after[moment.device]))
    figures = [Figure("Free heap at Home", heaps[0][0].free / _KB, "KB")]
    for game in dict.fromkeys(view.game for _, view in heaps if view.game):
        heap, view = min((one for one in heaps if one[1].game == game), key=lambda one: one[0].free)
        name, title = f"Free heap, worst screen of {tours.TITLES[game]}", view.text.split("\n")[0]
        figures.append(Figure(name, heap.free / _KB, "KB", at_least=100, note=title))
    smallest = min(heap.largest_block for heap, _ in heaps)
    stack = max(pico.deepest_stack for pico in replay.picos)
    return [
        *figures,
        Figure("Largest free block, worst screen", smallest / _KB, "KB"),
        Figure("Deepest stack", stack, "B", at_most=_STACK_BYTES),
    ]


def laps(games: Sequence[str]) -> list[Figure]:
    lap = "".join(f"choose {tours.TITLES[game]}\n{tours.GO_HOME}" for game in games)
    recorded = tours.record_with_largest_saves(f"{lap}{_END_OF_LAP}\n" * _LAPS)
    with Emulator() as emulator:
        replay = Replay(emulator, recorded, heap_probe=True)
        heaps = [replay.heap() for played in replay if played.moment.line == _END_OF_LAP]
    figures = []
    for name, sizes in zip(
        ("Free heap", "Largest free block"), zip(*heaps, strict=True), strict=True
    ):
        note = "bytes after each lap: " + ", ".join(map(str, sizes))
        lost = max(0, sizes[0] - min(sizes))
        figures.append(Figure(f"{name} lost after the first lap", lost, "B", at_most=0, note=note))
    return figures
