"""The loop: one step takes an event to the open screen and its picture to the panel."""

from binascii import hexlify, unhexlify

from snubbe.app import settings
from snubbe.app.home import run_shell
from snubbe.drivers.board import Board
from snubbe.drivers.buttons import Buttons
from snubbe.drivers.display import SH1106, SSD1306, Display
from snubbe.drivers.entropy import Entropy
from snubbe.store.records import Store
from snubbe.ui.canvas import FOOT_TOP, Canvas
from snubbe.ui.packs import N_
from snubbe.ui.saves import Saves
from snubbe.ui.screen import CABLE, DOWN, TIMEOUT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any

    from snubbe.app.linking import Linking

IDENTITY_VERSION = 1
_LONGEST_WAIT_MS = 60000  # far less than half the ticks' period, so that no wrap is missed
_DIM_CONTRAST = 1
_MOST_CRASHES_IN_A_ROW = 3


class Device:
    def __init__(self, board: Board, canvas_class: "type[Canvas]" = Canvas) -> None:
        self.board = board
        self.buttons = Buttons(board.buttons, board.time)
        self.display = Display(board)
        self.ui = Ui(board.open_asset, canvas_class)
        self.saves = Saves(self.ui, Store(board.files))
        self.settings = settings.with_defaults(
            self.saves.read("settings", settings.VERSION, N_("Settings")).data
        )
        self.game: str | None = None  # the one that is loaded
        self._crashes_in_a_row = 0
        self.asleep = False
        self._entropy: Entropy | None = None
        self._link: Linking | None = None
        self._id = b""
        self._ticks = board.time.ticks_ms()
        self._started = False
        self._shell: Coroutine[Any, Any, None] = run_shell(self, self.buttons.is_down(B))
        # Someone who cannot read a garbled screen can still say which panel they have.
        for key, panel in ((UP, SH1106), (DOWN, SSD1306)):
            if self.buttons.is_down(key):
                self.settings["panel"] = panel
                self.ui.after_paint.append(self.save_settings)

    def save_settings(self) -> None:
        if self.settings["language"] or self.settings["panel"]:
            self.saves.write("settings", settings.VERSION, self.settings)

    @property
    def entropy(self) -> Entropy:
        """Made at first use, to keep its flash write off the way to the first picture."""
        if self._entropy is None:
            identity = self.saves.read("identity", IDENTITY_VERSION, N_("The dice seed")).data or {}
            entropy = self._entropy = Entropy(self.board, unhexlify(identity.get("seed", "")))
            self._id = unhexlify(identity.get("id", "")) or entropy.draw("id", 8)
            # A new seed each boot: even a chip with no noise at all never repeats its dice.
            seed = entropy.draw("seed", 16)
            renewed = {"id": hexlify(self._id).decode(), "seed": hexlify(seed).decode()}
            self.saves.write("identity", IDENTITY_VERSION, renewed)
        return self._entropy

    @property
    def link(self) -> "Linking":
        if self._link is None:
            from snubbe.app.linking import Linking

            entropy = self.entropy
            self._link = Linking(
                self.board.uart, self._id, lambda count: entropy.draw("link", count), entropy.stir
            )
        return self._link

    def drop_link(self) -> None:
        """To a peer this is a pulled cable. The next use of `link` starts it afresh."""
        self._link = None

    def step(self) -> int:
        """Does what is due, and returns the milliseconds until the next step.

        A step is due sooner once `buttons.pending` is true or the UART has bytes.
        """
        try:
            # Events are sent from here, not from a helper: each call takes from the games' stack.
            now = self._advance_clock()
            event = self._next_event(now) if self._started else None
            if event is not None or not self._started:
                self._started = True
                self._shell.send(event)
            light_changes_at = self._show_and_save()
            now = self._advance_clock()
            if self._has_cable_news(now):
                self._shell.send(CABLE)
                wait_ms = 0
            else:
                wait_ms = self._wait_ms(now, light_changes_at)
        except Exception as error:
            from snubbe.app.crash import recover

            self._crashes_in_a_row += 1
            if self._crashes_in_a_row > _MOST_CRASHES_IN_A_ROW:
                raise  # the crash screen is broken too; stop wearing the flash, and leave a REPL
            self.drop_link()
            self._shell, self._started = recover(self, error), False
            return 0
        self._crashes_in_a_row = 0
        return wait_ms

    def _advance_clock(self) -> int:
        ticks = self.board.time.ticks_ms()
        elapsed_ms: int = self.board.time.ticks_diff(ticks, self._ticks)
        self.ui.now += elapsed_ms
        self._ticks = ticks
        return self.ui.now

    def _next_event(self, now: int) -> int | None:
        key = self.buttons.next_key(now)
        if key is not None:
            return key if self._press(key) else None
        if self._has_cable_news(now):
            return CABLE
        wake_at = self.ui.wake_at
        return TIMEOUT if not self.asleep and wake_at is not None and now >= wake_at else None

    def _show_and_save(self) -> int:
        """Returns when the screen next dims or goes off."""
        ui = self.ui
        light_changes_at = self._paint()
        while ui.after_paint:
            ui.after_paint.pop(0)()
        return light_changes_at

    def _wait_ms(self, now: int, light_changes_at: int) -> int:
        ui = self.ui
        wait_ms = min(light_changes_at, self.display.due_at) - now
        if self._link:
            wait_ms = min(wait_ms, self._link.wait_ms(now))
        elif self.board.uart.any():
            self.board.uart.read(self.board.uart.any())  # or the core would never sleep
        buttons = self.buttons
        for due_at in (buttons.due_at, buttons.doubt_ends_at, None if self.asleep else ui.wake_at):
            if due_at is not None:
                wait_ms = min(wait_ms, due_at - now)
        return max(0, wait_ms)

    def _press(self, key: int) -> bool:
        """False for the press that wakes the screen."""
        ui = self.ui
        ui.keep_awake()
        if self._entropy:
            self._entropy.stir()
        if self.asleep:
            self.buttons.due_at = None  # the waking press does nothing else, however long it is
            return False
        ui.repeats = self.buttons.repeats
        ui.presses += 0 if ui.repeats else 1
        x = ui.canvas.badges[key - A] if key in (A, B) else None
        badge = ui.canvas.arrow_badges.get(key) if x is None else (x, FOOT_TOP)
        if badge:
            # The key is seen to go down at once, however long the answer takes.
            ui.canvas.invert_badge(*badge)
            self.display.show(ui.canvas.frame, ui.now)
            ui.canvas.invert_badge(*badge)
        return True

    def _has_cable_news(self, now: int) -> bool:
        link = self._link
        if not link:
            return False
        link.asleep = self.asleep
        has_news = link.pump(now)
        if has_news and link.calling:
            self.ui.keep_awake()
        return has_news

    def _paint(self) -> int:
        """Returns when the screen next dims or goes off."""
        ui, chosen = self.ui, self.settings
        off_at = ui.active_at + chosen["sleep_s"] * 1000
        dim_at = off_at - chosen["sleep_s"] * 250
        self.asleep = ui.now >= off_at
        if self.asleep:
            contrast, changes_at = -1, ui.now + _LONGEST_WAIT_MS
        elif ui.now >= dim_at:
            contrast, changes_at = _DIM_CONTRAST, off_at
        else:
            contrast, changes_at = settings.CONTRASTS[chosen["brightness"] - 1], dim_at
        self.display.configure(
            chosen["panel"] or self.board.panel, chosen["flip"] != self.board.flip
        )
        self.display.set_contrast(contrast)
        self.display.show(ui.canvas.frame, ui.now)
        return changes_at
