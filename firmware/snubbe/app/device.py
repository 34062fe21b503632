"""The device as its screens see it: its parts, its own records, and the game that is open."""

from binascii import hexlify, unhexlify

from snubbe.app import settings
from snubbe.drivers.battery import Battery
from snubbe.drivers.board import Board
from snubbe.drivers.buttons import Buttons
from snubbe.drivers.sound import Sound
from snubbe.games import DUELLING_GAME
from snubbe.runner.saves import Saves
from snubbe.store.records import Store
from snubbe.ui.packs import N_, SOURCE_LANGUAGE
from snubbe.ui.screen import CORE, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.app.linking import Linking
    from snubbe.drivers.entropy import Entropy
    from snubbe.ui.screen import NewCanvas

IDENTITY_VERSION = 1
PLACE_VERSION = 2
BATTERY_CHECK_MS = 30000


class Device:
    def __init__(self, board: Board, canvas_class: "NewCanvas") -> None:
        self.board = board
        self.buttons = Buttons(board.buttons, board.time, board.debouncer)
        self.battery = Battery(board)
        self.sound = Sound(board.tone)
        self.ui = Ui(board.open_asset, canvas_class)
        self.saves = Saves(self.ui, Store(board.files, board.flash))
        self.settings = settings.with_defaults(
            self.saves.read("settings", settings.VERSION, N_("Settings")).data
        )
        place = self.saves.read("place", PLACE_VERSION, N_("The open game")).data or {}
        self.place: str | None = place.get("game")  # the game that opens at power-on
        self.game: str | None = None  # the one that is loaded
        self.route: list[str] = []  # the games to open next, in place of Home
        self.slept_ms = 0
        self._rolls: dict[str, list[int]] = dict(place.get("rolls", {}))  # as each was last left
        self._entropy: Entropy | None = None
        self._link: Linking | None = None
        self._id = b""
        self._was_warned = False
        self._battery_due_at = 0

    def load_text(self, ui: Ui, domain: str = CORE) -> None:
        ui.load(domain, self.settings["language"] or SOURCE_LANGUAGE)

    def note_place(self, game: str | None) -> None:
        if game != self.place:
            self.place = game
            self.ui.after_paint.append(self._save_place)

    def note_rolls(self, game: str, rolls: list[int]) -> None:
        """The place is saved next, since the game is being left."""
        self._rolls[game] = rolls

    def rolls_outside(self, game: str) -> tuple[int, int]:
        others = [self._rolls[name] for name in self._rolls if name != game]
        return sum([one[0] for one in others]), sum([one[1] for one in others])

    def _save_place(self) -> None:
        self.saves.write("place", PLACE_VERSION, {"game": self.place, "rolls": dict(self._rolls)})

    def save_settings(self) -> None:
        if self.settings["language"] or self.settings["panel"]:
            self.saves.write("settings", settings.VERSION, dict(self.settings))

    @property
    def entropy(self) -> "Entropy":
        """Made at first use, to keep its flash write off the way to the first picture."""
        if self._entropy is None:
            from snubbe.drivers.entropy import Entropy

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

    @property
    def is_in_call(self) -> bool:
        return bool(self._link and self._link.calling)

    def drop_link(self) -> None:
        """To a peer this is a pulled cable. The next use of `link` starts it afresh."""
        self._link = None

    def listen_in_background(self) -> None:
        """Just while a game that does not use the cable is open. A peer is announced over it."""
        on = self.game not in (None, DUELLING_GAME)
        link = self.link if on else self._link
        if link and link.in_background != on:
            link.in_background = on
            link.listen(on)

    def measure_battery(self) -> int | None:
        """The percentage that is left; None on USB power."""
        self._battery_due_at = self.ui.now + BATTERY_CHECK_MS
        self.battery.measure(self.settings["cells"])
        self._was_warned = self._was_warned and self.battery.is_nearly_empty
        return self.battery.percent
