"""One device in the page: the firmware on a board that speaks to JavaScript in strings."""

import json
from binascii import hexlify, unhexlify

from snubbe.app import settings
from snubbe.app.loop import Loop
from snubbe.drivers.board import Board
from snubbe_sim.browser.files import Files
from snubbe_sim.browser.hands import Hands, Presses
from snubbe_sim.browser.trail import Trail
from snubbe_sim.clock import Clock
from snubbe_sim.panel import I2c, Panel
from snubbe_sim.pins import Speaker
from snubbe_sim.screen_text import ReadableCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

_MOST_HEARD_BYTES = 4096
_LOOK_AGAIN_MS = 10  # while a gesture waits for the screen to be ready


def _open_asset(name: str) -> "BinaryIO":
    return open("/assets/" + name, "rb")


class _Clock(Clock):
    """Told the time at each step. The browser's noise is good, so timing need add none."""

    ms = 0

    def ticks_ms(self) -> int:
        return self.ms % (1 << 30)

    def ticks_us(self) -> int:
        return 0


class _Uart:
    def __init__(self) -> None:
        self.heard = self.said = b""

    def any(self) -> int:
        return len(self.heard)

    def read(self, count: int) -> bytes:
        data, self.heard = self.heard[:count], self.heard[count:]
        return data

    def write(self, data: bytes) -> None:
        self.said += data


class Pocket:
    def __init__(
        self,
        read: "Callable[[str], str | int]",
        commit: "Callable[[str], int]",
        paths: "Callable[[], str]",
        noise: "Callable[[int], str]",
    ) -> None:
        self._files, self._noise = Files(read, commit, paths), noise
        self._clock, self._uart, self._speaker = _Clock(), _Uart(), Speaker()
        self._told: dict[str, object] = {}
        self._errand: Iterator[object] = iter(())
        self._is_on = False

    def switch_on(self, language: str, trail: str) -> None:
        """A device that has no language yet takes `language`. `trail` is an earlier view's."""
        self._panel, self._panel_changes, presses = Panel(), -1, Presses()
        self._speaker.tone(0, 0)
        board = Board(
            i2c=I2c(self._clock, self._panel),
            buttons=presses.pins,
            debouncer=presses,
            uart=self._uart,
            led=None,
            tone=self._speaker.tone,
            battery_mv=lambda: None,
            files=self._files,
            time=self._clock,
            urandom=lambda count: unhexlify(self._noise(count)),
            unique_id=unhexlify(self._noise(8)),
            open_asset=_open_asset,
            console=print,
            is_physical=False,
        )
        device = self._device = Loop(board, ReadableCanvas)
        self._trail, self._is_on = Trail(trail), True
        device.buttons = self._hands = Hands(device, self._trail)
        device.ui.places.update(self._trail.places)
        if not device.settings["language"] and language in dict(settings.LANGUAGES):
            device.settings["language"] = language
            device.ui.after_paint.append(device.save_settings)

    def set_language(self, language: str) -> None:
        """The device starts again, at the same question."""
        self._device.settings["language"] = language
        self._device.save_settings()
        self.switch_on(language, "")

    def give(self, gesture: str) -> None:
        self._hands.give(*json.loads(gesture))

    def hear(self, data: str) -> None:
        self._uart.heard = (self._uart.heard + unhexlify(data))[:_MOST_HEARD_BYTES]

    def start_errand(
        self, errand: str, wrong_field: "Callable[[str], str]", library: "Callable[[str], str]"
    ) -> None:
        from snubbe_sim.browser.clerk import Clerk  # most visits never need it

        name, *parts = json.loads(errand)
        self._errand = Clerk(self._files, _open_asset, wrong_field, library).do(name, parts)

    def work(self) -> str:
        """A slice of the errand. JSON: its outcome, or null."""
        commits = self._files.commits
        outcome = next(self._errand)
        if self._files.commits != commits and self._is_on:  # its records are out of date
            self.switch_on(self._device.ui.language, "")
        return json.dumps(outcome)

    def step(self, now_ms: int) -> str:
        """JSON: when the next step is due, what went down the cable, and whatever has changed."""
        device, hands, trail = self._device, self._hands, self._trail
        self._clock.ms = now_ms
        writes, places = self._files.writes, dict(device.ui.places)
        wait_ms = device.step()
        if self._files.writes != writes and not trail.is_told:
            trail.start_anew(places, device.ui.places)
        if hands.pending:
            wait_ms = 0 if hands.is_ready else min(wait_ms, _LOOK_AGAIN_MS)
        said, self._uart.said = self._uart.said, b""
        changed = {key: it for key, it in self._view().items() if self._told.get(key, ()) != it}
        self._told.update(changed)
        wait_ms = 0 if self._uart.heard else wait_ms
        return json.dumps([wait_ms, hexlify(said).decode(), changed, hands.pending])

    def _view(self) -> "dict[str, object]":
        ui, panel, speaker = self._device.ui, self._panel, self._speaker
        view: dict[str, object] = {
            "tone": [speaker.hertz, speaker.duty],
            "draft": self._hands.draft,
            "isReady": self._hands.is_ready,
        }
        if not self._trail.is_told:
            view["trail"] = self._trail.tell()
        if panel.changes != self._panel_changes:
            self._panel_changes = panel.changes
            canvas = self._hands.canvas
            view["picture"] = [hexlify(panel.picture()).decode(), panel.contrast]
            view["text"] = "\n".join(canvas.lines())
            view["selection"] = canvas.selection() or ""
            view["language"] = ui.language
        return view
