"""Runs press scripts: one step a line, `#` for a comment, a leading 2 for the second device."""

from snubbe.app.settings import LANGUAGES
from snubbe.rules.dice import SeededDice
from snubbe_sim.cable import Cable
from snubbe_sim.device import KEYS
from snubbe_sim.player import Player, PlayError
from snubbe_sim.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LONGEST_MS = 24 * 3600 * 1000
_MOST_PRESSES = 10_000_000
_MASH_KEYS = ("a",) * 6 + ("down",) * 4 + ("up", "left", "right", "right", "b", "b")
_MASH_HOLD_ONE_IN = 60


class BadScript(Exception):
    """A line is not a step; nothing has run."""


class StepFailed(Exception):
    """The message holds the line, the cause and the screen's text."""


class Step:
    def __init__(self, number: int, line: str, device: int, verb: str, argument: str) -> None:
        self.number = number
        self.line = line
        self.device = device
        self.verb = verb
        self.argument = argument


def _whole_number(text: str, most: int) -> int:
    if not text or len(text) > 9 or text.strip("0123456789") or int(text) > most:
        raise ValueError(f"'{text}' is not a whole number from 0 to {most}")
    return int(text)


def _one_of(word: str, allowed: tuple[str, ...]) -> None:
    if word not in allowed:
        raise ValueError(f"'{word}' is not one of {', '.join(allowed)}")


def _noise_fraction(text: str) -> float:
    percent = text.rstrip("%").replace(",", ".")
    if not percent.strip(".") or percent.strip("0123456789.") or float(percent) > 100:
        raise ValueError(f"'{text}' is not a percentage from 0 to 100")
    return float(percent) / 100


def _check(verb: str, argument: str) -> None:
    words = argument.lower().split()
    if verb in ("choose", "point", "expect", "absent", "type", "shot", "press") and not words:
        raise ValueError(f"{verb} needs something after it")
    if verb == "press":
        for key in words:
            _one_of(key, KEYS)
    elif verb == "hold":
        if len(words) != 2:
            raise ValueError("hold needs a button and milliseconds, as in: hold b 1000")
        _one_of(words[0], KEYS)
        _whole_number(words[1], _LONGEST_MS)
    elif verb in ("wait", "mash"):
        _whole_number(argument, _LONGEST_MS if verb == "wait" else _MOST_PRESSES)
    elif verb == "power":
        if words[:1] == ["on"] and len(words) == 2:
            _one_of(words[1], KEYS)
        else:
            _one_of(" ".join(words), ("off", "on"))
    elif verb == "cable":
        if words[:1] == ["noise"] and len(words) == 2:
            _noise_fraction(words[1])
        else:
            _one_of(" ".join(words), ("plug", "unplug", "noise PERCENT"))
    elif verb == "text":
        if words:
            raise ValueError("text takes nothing after it")
    elif verb not in ("choose", "point", "expect", "absent", "type", "shot"):
        raise ValueError(f"there is no step '{verb}'")


def _without_comment(line: str) -> str:
    """`#7` in the middle of a line is text, since the screen numbers things that way."""
    at = line.find("#")
    while at > 0 and line[at + 1 : at + 2].isdigit():
        at = line.find("#", at + 1)
    return line if at < 0 else line[:at]


def parse(script: str) -> list[Step]:
    steps = []
    for index, line in enumerate(script.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        words = _without_comment(line.replace("\ufeff", "").replace("\xa0", " ").strip()).split()
        if not words:
            continue
        device = int(words.pop(0)) - 1 if words[0] in ("1", "2") and len(words) > 1 else 0
        step = Step(index + 1, line.strip(), device, words[0].lower(), " ".join(words[1:]))
        try:
            _check(step.verb, step.argument)
        except ValueError as error:
            raise BadScript(f"line {step.number}: {error}")
        steps.append(step)
    return steps


def devices_needed(steps: list[Step]) -> int:
    return 2 if any(step.device or step.verb == "cable" for step in steps) else 1


class ScriptRunner:
    def __init__(
        self,
        world: World,
        say: "Callable[[str], None]" = print,
        save_shot: "Callable[[str, bytes], None] | None" = None,
    ) -> None:
        self.world = world
        self.players = [Player(world, device) for device in world.devices]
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
                player.choose(dict(LANGUAGES)[language])

    def run(self, script: str) -> None:
        steps = parse(script)
        for step in steps:
            if devices_needed([step]) > len(self.players):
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
            if device.crashes:
                raise PlayError("the firmware crashed:\n" + device.crashes[-1])

    def _perform(self, player: Player, verb: str, argument: str) -> None:
        words = argument.lower().split()
        if verb == "press":
            player.press(*words)
        elif verb == "hold":
            player.hold(words[0], int(words[1]))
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
            if self._save_shot:
                self._save_shot(argument, player.device.panel.picture())
        elif verb == "power":
            self._switch(player, words)
        elif verb == "mash":
            self._mash(player, int(argument))
        elif self.world.cable:
            _handle_cable(self.world.cable, words)

    def _switch(self, player: Player, words: list[str]) -> None:
        world, device = self.world, player.device
        if words[0] == "off":
            device.power_off()
            return
        for key in words[1:]:
            device.set_key(key, True, world.now_us)
        device.power_on(world.now_us)
        player.wait_while_busy()
        player.wait_while_busy()
        for key in words[1:]:
            device.set_key(key, False, world.now_us)
            world.run_for(200)

    def _mash(self, player: Player, count: int) -> None:
        dice = self._mash_dice
        for _ in range(count):
            key = _MASH_KEYS[dice.roll(len(_MASH_KEYS)) - 1]
            if dice.roll(_MASH_HOLD_ONE_IN) == 1:
                player.hold(key, 1000)
            else:
                player.press(key)
            self._check_no_crash()


def _handle_cable(cable: Cable, words: list[str]) -> None:
    if words[0] == "plug":
        cable.plug()
    elif words[0] == "unplug":
        cable.unplug()
    else:
        cable.noise = _noise_fraction(words[1])
