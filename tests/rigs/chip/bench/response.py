"""How soon the panel answered one action, from the bytes that crossed the wire."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from snubbe.ui.canvas import WIDTH
from tests.rigs.chip.pico import Change, Pico
from tests.rigs.chip.replay import Played

_BADGE_SIZE = 9
_MOST_WAITS = 4
_PAUSE_MS = 70  # a core that sleeps this long between two pictures holds the first on purpose
_FRAME_GAP_MS = 15  # a longer pause on the wire ends a frame


@dataclass(frozen=True)
class Response:
    """Milliseconds after the action. The flash of a key's badge counts only as `first_pixel`."""

    played: Played
    first_pixel: float
    next_screen: float  # its first pixel
    whole_screen: float  # the last pixel of its first frame
    last_pixel: float  # of its last frame
    longest_gap: float  # between two frames of an animation; 0 if there was none

    @property
    def is_cursor_step(self) -> bool:
        moment = self.played.moment
        after = moment.after[moment.device]
        moved = moment.before.selection != after.selection
        return (
            moment.key in ("up", "down")
            and moved
            and None
            not in (
                moment.before.selection,
                after.selection,
            )
        )

    @property
    def place(self) -> str:
        """Enough to find the press again."""
        moment = self.played.moment
        titles = [view.text.split("\n")[0] for view in (moment.before, moment.after[moment.device])]
        return f"{moment.before.game or 'home'}: {moment.key} on '{titles[0]}' -> '{titles[1]}'"


def frames(pico: Pico, played: Played) -> list[list[Change]]:
    """What changed on the panel meanwhile, split where the wire paused."""
    found: list[list[Change]] = []
    first = bisect_left(pico.changes, (played.start_ms,))
    for change in pico.changes[first : bisect_left(pico.changes, (played.end_ms,))]:
        if not found or change.ms - found[-1][-1].ms > _FRAME_GAP_MS:
            found.append([])
        found[-1].append(change)
    return found


def response(played: Played) -> Response | None:
    """None if the picture did not change."""
    shown, start_ms = frames(played.pico, played), played.start_ms
    if not shown:
        return None
    without_badge = ([one for one in frame if not _is_badge(played, one)] for frame in shown)
    screen = next(filter(None, without_badge), shown[-1])
    later = [frame for frame in shown if frame[-1].ms >= screen[0].ms]
    return Response(
        played,
        first_pixel=shown[0][0].ms - start_ms,
        next_screen=screen[0].ms - start_ms,
        whole_screen=screen[-1].ms - start_ms,
        last_pixel=shown[-1][-1].ms - start_ms,
        longest_gap=longest_gap(played.pico, shown[len(shown) - len(later) :]),
    )


def responses(played: list[Played]) -> list[Response]:
    return [found for found in map(response, played) if found]


def longest_gap(pico: Pico, shown: list[list[Change]]) -> float:
    """From the end of one frame to the start of the next, unless the firmware meant to pause."""

    def asleep_by(ms: float) -> float:
        return pico.asleep_by[min(bisect_left(pico.asleep_by, (ms,)), len(pico.asleep_by) - 1)][1]

    gaps = [(earlier[-1].ms, later[0].ms) for earlier, later in pairwise(shown)]
    busy = [end - start for start, end in gaps if asleep_by(end) - asleep_by(start) < _PAUSE_MS]
    return max(busy, default=0)


def asleep_percent(pico: Pico, duration_ms: int = 5000) -> float:
    """Over the first such time in which the picture stands still and nothing is saved."""
    for _ in range(_MOST_WAITS):
        asleep_ms, before = pico.asleep_ms, (len(pico.changes), len(pico.flash_writes))
        pico.emulator.run(duration_ms)
        if (len(pico.changes), len(pico.flash_writes)) == before:
            break
    return 100 * (pico.asleep_ms - asleep_ms) / duration_ms


def _is_badge(played: Played, change: Change) -> bool:
    corner = played.moment.before.badges.get(played.moment.key)
    if corner is None:
        return False
    (left, top), (page, column) = corner, divmod(change.offset, WIDTH)
    return 0 <= column - left < _BADGE_SIZE and top // 8 <= page <= (top + _BADGE_SIZE) // 8
