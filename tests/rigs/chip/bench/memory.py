"""The heap after a collection, such as the firmware itself makes after each press."""

from collections.abc import Sequence

from tests.rigs.chip import tours
from tests.rigs.chip.bench.figures import Figure
from tests.rigs.chip.bench.response import asleep_percent
from tests.rigs.chip.emulator import Emulator
from tests.rigs.chip.images import Build
from tests.rigs.chip.recording import Moment, View
from tests.rigs.chip.replay import Heap, Replay

_KB = 1000
_STACK_BYTES = 12_032  # the image's limit; a stock RP2040's is 7,936
_LAPS = 6
_ASLEEP_EVERY = 20  # presses
_END_OF_LAP = "wait 100  # a lap ends here"


class Watch:
    """Reads the heap at each new screen of a replay that has the probe."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._seen: list[tuple[Heap, View]] = []

    def look(self, moment: Moment) -> None:
        if moment.is_still and moment.key not in ("up", "down"):
            self._seen.append((self._replay.heap(moment.device), moment.after[moment.device]))

    def figures(self, label: str) -> list[Figure]:
        figures = []
        for game in dict.fromkeys(view.game for _, view in self._seen if view.game):
            screens = [(heap.free, view.text) for heap, view in self._seen if view.game == game]
            free, text = min(screens)
            name = f"{label}: least free heap, {tours.TITLES.get(game, game)}"
            figures.append(Figure(name, free / _KB, "KB", at_least=130, note=text.split("\n")[0]))
        smallest = min(heap.largest_block for heap, _ in self._seen)
        stack = max(pico.deepest_stack for pico in self._replay.picos)
        return [
            *figures,
            Figure(f"{label}: largest free block, least", smallest / _KB, "KB", at_least=24),
            Figure(f"{label}: deepest stack", stack, "B", at_most=_STACK_BYTES),
        ]


def tour(build: Build, games: Sequence[str]) -> list[Figure]:
    """Apart from the timed tour, since reading the heap stops the chip."""
    asleep, writing = [], []
    with Emulator() as emulator:
        replay = Replay(emulator, tours.record_tour(games), build, heap_probe=True)
        watch = Watch(replay)
        for count, played in enumerate(replay):
            watch.look(played.moment)
            if played.moment.is_still and count % _ASLEEP_EVERY == 0:
                title = played.moment.after[0].text.split("\n")[0]
                earlier = len(played.pico.flash_writes)
                asleep.append((asleep_percent(played.pico), title))
                writing.append(sum(ms for _, ms in played.pico.flash_writes[earlier:]))
    least, busiest = min(asleep)
    return [
        Figure("Tour: asleep on a still screen, least", least, "%", at_least=95, note=busiest),
        Figure("Tour: flash writes that a rest begins with, most", max(writing)),
        *watch.figures("Tour"),
    ]


def linked(build: Build) -> list[Figure]:
    with Emulator() as emulator:
        replay = Replay(emulator, tours.record_tour(["link"]), build, heap_probe=True)
        watch = Watch(replay)
        for played in replay:
            watch.look(played.moment)
    return watch.figures("Linked")


def laps(build: Build, games: Sequence[str]) -> list[Figure]:
    lap = "".join(f"choose {tours.TITLES[game]}\n{tours.GO_HOME}" for game in games)
    recorded = tours.record_with_largest_saves(f"{lap}{_END_OF_LAP}\n" * _LAPS)
    with Emulator() as emulator:
        replay = Replay(emulator, recorded, build, heap_probe=True)
        heaps = [replay.heap() for played in replay if played.moment.line == _END_OF_LAP]
    figures = []
    for name, sizes in (
        ("Free heap", [heap.free for heap in heaps]),
        ("Largest free block", [heap.largest_block for heap in heaps]),
    ):
        note = "bytes after each lap: " + ", ".join(map(str, sizes))
        lost = max(0, sizes[0] - min(sizes))
        figures.append(Figure(f"{name} lost after the first lap", lost, "B", at_most=0, note=note))
    return figures
