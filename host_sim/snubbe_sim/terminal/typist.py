"""Turns keystrokes into presses. A terminal never says that a key was let go."""

from snubbe_sim.desk import COMMAND_KEYS, LATIN_TWINS, Desk

# A held key repeats at 25 to 33 Hz. Fingers are slower, and pasted text is quicker.
_REPEAT_GAP_S = (0.02, 0.048)
_REPEATS_OF_A_HELD_KEY = 2
_RELEASE_AFTER_S = 0.15


class Typist:
    def __init__(self, desk: Desk) -> None:
        self.wants_text = False
        self._desk = desk
        self._last_name = ""
        self._last_at = 0.0
        self._repeats = 0
        self._held: tuple[int, str] | None = None

    def type(self, name: str, at: float) -> None:
        """`name` is a character or a key's name, after "s-" if shifted; `at` is in seconds."""
        name = LATIN_TWINS.get(name, name)
        is_same, gap = name == self._last_name, at - self._last_at
        self._last_name, self._last_at = name, at
        if self._held and is_same:
            return
        self._release()
        is_repeat = is_same and _REPEAT_GAP_S[0] <= gap <= _REPEAT_GAP_S[1]
        self._repeats = self._repeats + 1 if is_repeat else 0
        self._act(name)

    def _act(self, name: str) -> None:
        desk = self._desk
        plain = "b" if name.lower() == "h" else name.removeprefix("s-").lower()
        button = desk.button_for(plain)
        if button is None:
            if plain == "t":
                self.wants_text = not self.wants_text
            elif plain in COMMAND_KEYS:
                desk.command(plain)
        elif plain != name and button[1] != "a":
            if not self._repeats:
                desk.hold(*button)
        elif self._repeats >= _REPEATS_OF_A_HELD_KEY:
            self._held = button
            desk.set_button(*button, True)
        elif not self._repeats or button[1] not in "ab":
            desk.tap(*button)

    def notice_release(self, now: float) -> None:
        if now - self._last_at > _RELEASE_AFTER_S:
            self._release()

    def _release(self) -> None:
        if self._held:
            self._desk.set_button(*self._held, False)
            self._held = None
