"""The loop: one step takes an event to the open screen and its picture to the panel."""

from snubbe.app.device import Device
from snubbe.app.gauge import with_low_mark
from snubbe.app.home import run_shell
from snubbe.app.settings import CONTRASTS
from snubbe.drivers.board import Board
from snubbe.drivers.display import SH1106, SSD1306, Display
from snubbe.games import DUELLING_GAME
from snubbe.ui.canvas import FOOT_TOP, Canvas
from snubbe.ui.screen import CABLE, DOWN, HOLD_B, TIMEOUT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine

    from snubbe.ui.screen import NewCanvas

    Screens = Coroutine[object, int | None, object]

_LONGEST_WAIT_MS = 60000  # far less than half the ticks' period, so that no wrap is missed
_STAY_UP_MS = 700  # after an edge or a byte in the dark: time for a press, or a peer's next beacon
_DIM_CONTRAST = 1
_REST_MS = 1500  # without a press, before the flash is erased
_SLICE_MS = 60  # about the longest that a slice of that work takes
_MOST_CRASHES_IN_A_ROW = 3


class Loop(Device):
    def __init__(self, board: Board, canvas_class: "NewCanvas" = Canvas) -> None:
        self.display = Display(board)
        super().__init__(board, canvas_class)
        self.asleep = False  # the screen is dark
        self.may_sleep = False  # and until the next step, only an edge on a pin can matter
        self.cable_news = 0  # how often there has been any
        self._canvas_class = canvas_class
        self._crashes_in_a_row = 0
        self._ticks = board.time.ticks_ms()
        self._started = False
        self._event_due: int | None = None
        self._up_until = 0
        self._shell: Screens = run_shell(self, self.buttons.is_down(B))
        self._covered: tuple[Ui, Screens] | None = None  # by an interruption
        self.ui.after_paint.append(self.buttons.debouncer.start)
        # Someone who cannot read a garbled screen can still say which panel they have.
        for key, panel in ((UP, SH1106), (DOWN, SSD1306)):
            if self.buttons.is_down(key):
                self.settings["panel"] = panel
                self.ui.after_paint.append(self.save_settings)
        self._set_light(0)

    def end_interruption(self, leaves: bool = False) -> None:
        """With `leaves`, the screen that comes back is left as by holding B."""
        if self._covered:
            ui, self._shell = self._covered
            ui.now, ui.active_at = self.ui.now, self.ui.active_at
            self.ui, self._covered = ui, None
            if leaves:
                self._event_due = HOLD_B
            elif self._link and not self._link.in_background:
                self._event_due = CABLE  # in case it missed some news

    def wake(self, by_an_edge: bool) -> None:
        """For a board that has slept, as `may_sleep` allowed."""
        before = self.ui.now
        self.slept_ms += self._advance_clock() - before
        if by_an_edge:
            self._up_until = self.ui.now + _STAY_UP_MS

    def step(self) -> int:
        """Does what is due, and returns the milliseconds until the next step.

        A step is due sooner once `buttons.pending` is true or the UART has bytes.
        """
        self.may_sleep = False
        try:
            # Events are sent from here, not from a helper: each call takes from the games' stack.
            now = self._advance_clock()
            event = self._next_event(now) if self._started else None
            is_due = event is not None or not self._started
            if is_due:
                self._started = True
                self._shell.send(event)
            light_changes_at = self._show_and_save()
            now = self._advance_clock()
            self._play_sound(now)
            if is_due and self._has_cable_news(now):
                self._shell.send(CABLE)
                wait_ms = 0
            else:
                wait_ms = 0 if self._cuts_in(now) else self._wait_ms(now, light_changes_at)
                if wait_ms >= _SLICE_MS and self.saves.has_chore(False):
                    wait_ms = self._do_chore(now, wait_ms)
        except Exception as error:
            if self._covered and isinstance(error, StopIteration):
                self.end_interruption(error.value)
                return 0
            self._crashes_in_a_row += 1
            if self._crashes_in_a_row > _MOST_CRASHES_IN_A_ROW:
                raise  # the crash screen is broken too; stop wearing the flash, and leave a REPL
            self.drop_link()
            self.end_interruption()
            self.route, self._event_due = [], None
            self._shell, self._started = run_shell(self, crash=error), False
            return 0
        self._crashes_in_a_row = 0
        return wait_ms

    def _advance_clock(self) -> int:
        ticks = self.board.time.ticks_ms()
        elapsed_ms = self.board.time.ticks_diff(ticks, self._ticks)
        self.ui.now += elapsed_ms
        self._ticks = ticks
        return self.ui.now

    def _next_event(self, now: int) -> int | None:
        if self._event_due:
            event, self._event_due = self._event_due, None
            return event
        key = self.buttons.next_key(now)
        if key is not None:
            return key if self._press(key) else None
        if self._has_cable_news(now):
            return CABLE
        wake_at = self.ui.wake_at
        return TIMEOUT if not self.asleep and wake_at is not None and now >= wake_at else None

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
        if key == HOLD_B:
            self.route = []
        x = ui.canvas.badges[key - A] if key in (A, B) else None
        badge = ui.canvas.arrow_badges.get(key) if x is None else (x, FOOT_TOP)
        if badge and not ui.ignores_press():
            # The key is seen to go down at once, however long the answer takes.
            ui.canvas.invert_badge(*badge)
            self._show()
            ui.canvas.invert_badge(*badge)
        return True

    def _has_cable_news(self, now: int) -> bool:
        """For the open screen, which a game that does not use the cable never has."""
        link = self._link
        if not link:
            return False
        link.asleep = self.asleep
        has_news = link.pump(now)
        self.cable_news += has_news
        if has_news and link.calling:
            self.ui.keep_awake()
        return has_news and (not link.in_background or self._covered is not None)

    def _show(self) -> None:
        canvas = self.ui.canvas
        frame = canvas.with_keys_waiting() if self.ui.ignores_press() else canvas.frame
        is_marked = self.battery.is_low and self.game
        self.display.show(with_low_mark(frame) if is_marked else frame, self.ui.now)

    def _show_and_save(self) -> int:
        """Returns when the screen next dims or goes dark."""
        ui = self.ui
        self._show()
        lit_for_ms = self._set_light(ui.now - ui.active_at)
        self.asleep = lit_for_ms is None
        if ui.now >= self.display.due_at:
            self._show()
        while ui.after_paint:
            ui.after_paint.pop(0)()
        return ui.now + (lit_for_ms or _LONGEST_WAIT_MS)

    def _set_light(self, idle_ms: int) -> int | None:
        """Returns the milliseconds until it next dims or goes dark; None when it is dark."""
        display, board, settings = self.display, self.board, self.settings
        is_flipped = board.is_physical and settings["flip"] != board.flip
        display.configure(settings["panel"] or board.panel, is_flipped)
        idle_ms = idle_ms if board.is_physical else 0
        dark_in_ms = settings["sleep_s"] * 1000 - idle_ms
        dim_in_ms = settings["sleep_s"] * 750 - idle_ms
        if dim_in_ms > 0:
            display.set_contrast(CONTRASTS[settings["brightness"] - 1])
            return dim_in_ms
        display.set_contrast(_DIM_CONTRAST if dark_in_ms > 0 else -1)
        return dark_in_ms if dark_in_ms > 0 else None

    def _play_sound(self, now: int) -> None:
        """After the saves, since a flash write would stretch a note."""
        ui, sound = self.ui, self.sound
        if ui.sound_due:
            sound.play(ui.sound_due, self.settings["sound"], now)
            ui.sound_due = None
        if sound.due_at is not None and now >= sound.due_at:
            sound.go_on(now)

    def _cuts_in(self, now: int) -> bool:
        """Looks after the battery and a peer. True if the picture is to change for their sake."""
        link, battery = self._link, self.battery
        if now >= self._battery_due_at and not self.asleep:
            was_low = battery.is_low
            self.measure_battery()
            if battery.is_low != was_low:
                return True
        if self._event_due or self._covered or not link:
            return bool(self._event_due)
        if link.calling:
            is_call = link.in_background and link.connection.channel is not None
            return is_call and self._interrupt(True)
        if self.route and self.game == DUELLING_GAME and link.connection.listening:
            self._event_due = HOLD_B  # the duel on the side is over
        elif battery.is_nearly_empty and not self._was_warned and self.settings["language"]:
            self._was_warned = self._interrupt(False)
        return bool(self._event_due or self._covered)

    def _interrupt(self, is_call: bool) -> bool:
        from snubbe.app.interruptions import interrupt

        ui = Ui(self.board.open_asset, self._canvas_class)
        ui.now = ui.active_at = self.ui.now
        self._covered, self.ui = (self.ui, self._shell), ui
        self._shell, self._started = interrupt(self, ui, is_call), False
        return True

    def _do_chore(self, now: int, wait_ms: int) -> int:
        """A call on the cable is no rest, since an erase costs it bytes."""
        rests_in_ms = self.ui.active_at + _REST_MS - now
        is_busy = rests_in_ms > 0 or self.is_in_call
        if is_busy and not self.saves.has_chore(True):
            return min(wait_ms, rests_in_ms) if rests_in_ms > 0 else wait_ms
        if not self.buttons.pending:
            self.saves.work()
        self.may_sleep = False
        return 0

    def _wait_ms(self, now: int, light_changes_at: int) -> int:
        link, uart = self._link, self.board.uart
        if link:
            link.asleep = self.asleep
            self._up_until = max(self._up_until, link.heard_at + _STAY_UP_MS)
        elif uart.any():
            uart.read(uart.any())  # or the core would never rest
        if self.asleep:
            self.may_sleep = now >= self._up_until
            own: tuple[int | None, ...] = () if self.may_sleep else (self._up_until,)
        else:
            own = (self.ui.wake_at, self._battery_due_at)
        wait_ms = link.wait_ms(now) if link else _LONGEST_WAIT_MS
        parts = (light_changes_at, self.display.due_at, self.buttons.due_at, self.sound.due_at)
        for due_at in parts + own:
            if due_at is not None and due_at - now < wait_ms:
                wait_ms = due_at - now
        return max(0, wait_ms)
