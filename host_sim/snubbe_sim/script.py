"""Runs press scripts on a world's devices. docs/simulator.md lists the steps."""

import json
import struct

from snubbe.app import settings
from snubbe.games import GAMES
from snubbe.rules.dice import SeededDice
from snubbe.store import books
from snubbe.store.records import NEWER, SaveError, Store
from snubbe_sim.faults import PROVOKED, break_device, change_cable, change_files
from snubbe_sim.player import Player, PlayError
from snubbe_sim.steps import BadScript, Step, devices_needed, fraction, parse
from snubbe_sim.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

__all__ = ["BadScript", "ScriptRunner", "Step", "StepFailed", "devices_needed", "parse"]

_MASH_KEYS = ("a",) * 6 + ("down",) * 4 + ("up", "left", "right", "right", "b", "b")
_MASH_HOLD_ONE_IN = 60


class StepFailed(Exception):
    """The message holds the line, the cause and the screen's text."""


class ScriptRunner:
    def __init__(
        self,
        world: World,
        say: "Callable[[str], None]" = print,
        save_shot: "Callable[[str, bytes], None] | None" = None,
        player_class: "type[Player]" = Player,
    ) -> None:
        self.world = world
        self.players = [player_class(world, device) for device in world.devices]
        self._say = say
        self._save_shot = save_shot
        self._mash_dice = SeededDice(f"mash {world.seed}".encode())

    def start(self, language: str | None = None) -> None:
        """Switches the devices on, and answers a new one's first question with `language`."""
        self.world.power_on()
        for player in self.players:
            self.world.run_for(0)
            player.wait_while_busy()
            app = player.device.app
            if language and app and not app.settings["language"]:
                player.choose(dict(settings.LANGUAGES)[language])

    def run(self, script: str) -> None:
        steps = parse(script)
        for step in steps:
            if step.device >= len(self.players) or (step.verb == "cable" and not self.world.cable):
                raise BadScript(f"line {step.number}: '{step.line}' needs two devices")
        for step in steps:
            self.run_step(step)

    def run_step(self, step: Step) -> None:
        player = self.players[step.device]
        try:
            self._perform(player, step.verb, step.argument)
            self._check_no_crash()
        except PlayError as error:
            screen = player.device.text() or "(the screen is dark)"
            raise StepFailed(f"line {step.number}: {step.line}\n{error}\n{screen}")

    def _check_no_crash(self) -> None:
        for device in self.world.devices:
            if device.crashes and PROVOKED in device.crashes[0]:
                device.crashes.pop(0)
            if device.crashes:
                raise PlayError("the firmware crashed:\n" + device.crashes[0])

    def _perform(self, player: Player, verb: str, argument: str) -> None:
        words = argument.lower().split()
        if verb == "press":
            player.press(*words)
        elif verb == "hold":
            player.hold(words[0], int(words[1]))
        elif verb == "tap":
            player.tap(words[0], int(words[1]))
        elif verb == "wait":
            self.world.run_for(int(argument))
        elif verb == "choose":
            player.choose(argument)
        elif verb == "point":
            player.point(argument)
        elif verb == "type":
            player.type_text(argument)
        elif verb == "expect":
            player.expect(argument)
        elif verb == "absent":
            if player.sees(argument):
                raise PlayError(f"'{argument}' is on the screen")
        elif verb == "text":
            self._say(player.device.text())
        elif verb == "shot":
            player.wait_until_ready()
            if self._save_shot:
                self._save_shot(argument, player.device.panel.picture())
        elif verb == "mash":
            self._mash(player, int(argument))
        else:
            self._handle_hardware(player, verb, argument)

    def _handle_hardware(self, player: Player, verb: str, argument: str) -> None:
        words = argument.lower().split()
        if verb == "cable":
            assert self.world.cable
            is_rate = words[0] in ("noise", "loss", "repeat")
            amount = fraction(words[1]) if is_rate else int(words[1]) if words[1:] else 0
            change_cable(self.world.cable, words[0], amount)
        elif verb == "battery":
            player.device.battery_mv = None if words[0] == "usb" else int(words[0])
        elif verb == "power" and words[0] == "off":
            player.device.power_off()
        elif verb == "power":
            player.switch_on(*words[1:])
        else:
            try:
                if verb == "load":
                    _load(player, words[0], argument.split(" ", 1)[1])
                elif verb == "book":
                    _add_book(player, argument)
                elif verb == "upgrade":
                    _restart_after(player, _mark_as_from_another_build)
                elif verb == "language":
                    _set_language(player, words[0])
                else:
                    break_device(player.device, words)
            except (OSError, SaveError) as error:
                raise PlayError(f"that cannot be done to the flash as it is (error {error})")

    def _mash(self, player: Player, count: int) -> None:
        dice = self._mash_dice
        for _ in range(count):
            key = _MASH_KEYS[dice.roll(len(_MASH_KEYS)) - 1]
            if dice.roll(_MASH_HOLD_ONE_IN) == 1:
                player.hold(key, 1000)
            else:
                player.press(key)
            self._check_no_crash()


def read_record(path: str) -> "tuple[int, object]":
    """A file holds {"version": N, "data": RECORD}, or else just a record of version 1."""
    with open(path, "rb") as file:
        content = json.loads(file.read())
    if isinstance(content, dict) and "version" in content and "data" in content:
        return content["version"], content["data"]
    return 1, content


def _load(player: Player, game: str, path: str) -> None:
    version, record = read_record(path)

    def replace(store: Store) -> None:
        if store.load(game, version).status == NEWER:
            store.set_aside(game)
        store.save(game, version, {"record": record})

    _restart_after(player, replace)


def _add_book(player: Player, path: str) -> None:
    """The file is a book as the flash holds it, so that no importer has to run here."""
    with open(path, "rb") as file:
        content = file.read()

    def add(store: Store) -> None:
        files = store.files
        book_id, stamp = [one.decode() for one in struct.unpack_from(books.START, content)[1:3]]
        if "books" not in [found[0] for found in files.ilistdir("/")]:
            files.mkdir(books.BOOKS_FOLDER)
        with files.open(books.book_path(stamp), "wb") as file:
            file.write(content)
        book = books.Book(files, book_id, stamp)
        foes, listed = book.keyed(books.FOES), books.shelf(files)
        listed = [one for one in listed if one[0] != book_id]
        listed.append((book_id, stamp, book.entry(0).name, foes.count if foes else 0))
        with files.open(books.SHELF, "wb") as file:
            file.write(json.dumps(listed).encode())

    try:
        if not content.startswith(books.MAGIC) or len(content) < books.START_BYTES:
            raise books.Unreadable
        _restart_after(player, add)
    except (books.Unreadable, UnicodeError):
        raise PlayError("that is no book from a device's flash: snubbe import takes other files")


def _mark_as_from_another_build(store: Store) -> None:
    for game in GAMES:
        loaded = store.load(game.name, game.version)
        if loaded.data and "build" in loaded.data:
            store.save(game.name, loaded.version, dict(loaded.data, build="another"))


def _set_language(player: Player, language: str) -> None:
    def change(store: Store) -> None:
        chosen = settings.with_defaults(store.load("settings", settings.VERSION).data)
        chosen["language"] = language
        store.save("settings", settings.VERSION, chosen)

    _restart_after(player, change)


def _restart_after(player: Player, change: "Callable[[Store], None]") -> None:
    player.device.power_off()
    change_files(player.device, lambda files: change(Store(files, player.device.flash.raw())))
    player.switch_on()
