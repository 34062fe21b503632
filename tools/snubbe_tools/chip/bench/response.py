"""How soon the panel answered one action, from the bytes that crossed the wire."""

from dataclasses import dataclass
from itertools import pairwise

from snubbe.ui.canvas import FOOT_TOP, WIDTH
from snubbe_tools.chip.pico import Change, Pico
from snubbe_tools.chip.replay import Played

_BADGE_WIDTH = 9
_FRAME_GAP_MS = 15  # a longer pause on the wire ends a frame


@dataclass(frozen=True)
class Response:
    """Milliseconds after the action. The flash of a key's badge counts only as `first_pixel`."""

    played: Played
    first_pixel: float
    next_screen: float  # its first pixel
    whole_screen: float  # the last pixel of its first frame
    last_pixel: float  # of its last frame
    flash: float  # what the flash writes before `whole_screen` would typically add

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


def response(played: Played, pico: Pico | None = None) -> Response | None:
    """None if the picture did not change. `pico` is the one watched, by default the one pressed."""
    pico, start_ms = pico or played.pico, played.start_ms
    changes = [change for change in pico.changes if start_ms <= change.ms <= played.end_ms]
    if not changes:
        return None
    screen = [change for change in changes if not _is_badge(played, change)] or changes
    ends = (one.ms for one, later in pairwise(screen) if later.ms - one.ms > _FRAME_GAP_MS)
    whole_ms = next(ends, screen[-1].ms)
    return Response(
        played,
        first_pixel=changes[0].ms - start_ms,
        next_screen=screen[0].ms - start_ms,
        whole_screen=whole_ms - start_ms,
        last_pixel=changes[-1].ms - start_ms,
        flash=flash_ms(pico, start_ms, whole_ms),
    )


def responses(played: list[Played]) -> list[Response]:
    return [found for found in map(response, played) if found]


def flash_ms(pico: Pico, start_ms: float, end_ms: float) -> float:
    return sum(length for at, length in pico.flash_writes if start_ms <= at <= end_ms)


def asleep_percent(pico: Pico, duration_ms: int = 5000) -> float:
    asleep_ms = pico.asleep_ms
    pico.emulator.run(duration_ms)
    return 100 * (pico.asleep_ms - asleep_ms) / duration_ms


def _is_badge(played: Played, change: Change) -> bool:
    moment = played.moment
    left = moment.before.badges["ab".index(moment.key)] if moment.key in ("a", "b") else None
    page, column = divmod(change.offset, WIDTH)
    return left is not None and page >= FOOT_TOP // 8 and 0 <= column - left < _BADGE_WIDTH
