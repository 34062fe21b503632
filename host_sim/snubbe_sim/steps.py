"""Reads press scripts: one step a line, `#` for a comment, a leading 2 for the second device."""

from snubbe.app.home import GAMES
from snubbe.app.settings import LANGUAGES
from snubbe_sim.device import KEYS

_LONGEST_MS = 24 * 3600 * 1000
_MOST_PRESSES = 10_000_000
_MOST_BYTES = 100_000
_GAMES = tuple(name for name, _ in GAMES)
_LANGUAGES = tuple(code for code, _ in LANGUAGES)
_RECORDS = _GAMES + ("settings", "place", "books", "shelf")

_TEXT_VERBS = ("choose", "point", "expect", "absent", "type")
# The forms of every other step. A word in capitals stands for a value, and `...` for more.
_FORMS = {
    "press": ("BUTTON ...",),
    "hold": ("BUTTON MS",),
    "tap": ("BUTTON COUNT",),
    "wait": ("MS",),
    "text": ("",),
    "shot": ("FILE ...",),
    "mash": ("PRESSES",),
    "load": ("GAME FILE ...",),
    "book": ("FILE ...",),
    "upgrade": ("",),
    "language": ("LANGUAGE",),
    "battery": ("usb", "MILLIVOLTS"),
    "power": ("off", "on", "on BUTTON"),
    "fault": (
        "cut COUNT",
        "full",
        "room",
        "refuse",
        "damage RECORD",
        "unreadable",
        "crash",
        "older",
    ),
    "cable": (
        "plug",
        "unplug",
        "noise PERCENT",
        "loss PERCENT",
        "repeat PERCENT",
        "delay MS",
        "junk COUNT",
        "cut COUNT",
        "loop",
        "mend",
    ),
}
_CHOICES = {"BUTTON": KEYS, "GAME": _GAMES, "RECORD": _RECORDS, "LANGUAGE": _LANGUAGES}
_LARGEST = {"MS": _LONGEST_MS, "PRESSES": _MOST_PRESSES, "COUNT": _MOST_BYTES, "MILLIVOLTS": 6000}


class BadScript(Exception):
    """A line is not a step; nothing has run."""


class Step:
    def __init__(self, number: int, line: str, device: int, verb: str, argument: str) -> None:
        self.number = number
        self.line = line
        self.device = device
        self.verb = verb
        self.argument = argument


def fraction(percent: str) -> float:
    digits = percent.rstrip("%").replace(",", ".")
    whole = digits.replace(".", "", 1)
    if not whole or whole.strip("0123456789") or float(digits) > 100:
        raise ValueError(f"'{percent}' is not a percentage from 0 to 100")
    return float(digits) / 100


def _check_value(kind: str, word: str) -> None:
    if kind in _CHOICES and word not in _CHOICES[kind]:
        raise ValueError(f"'{word}' is not one of {', '.join(_CHOICES[kind])}")
    most = _LARGEST.get(kind)
    if most and (len(word) > 9 or word.strip("0123456789") or int(word) > most):
        raise ValueError(f"'{word}' is not a whole number from 0 to {most}")
    if kind == "PERCENT":
        fraction(word)


def _check(verb: str, words: list[str]) -> None:
    if verb in _TEXT_VERBS:
        if not words:
            raise ValueError(f"{verb} needs some text after it")
        return
    if verb not in _FORMS:
        verbs = ", ".join(sorted(list(_FORMS) + list(_TEXT_VERBS)))
        raise ValueError(f"there is no step '{verb}'; the steps are {verbs}")
    for form in _FORMS[verb]:
        parts = form.split()
        if parts[-1:] == ["..."]:
            parts = parts[:-1] + parts[-2:-1] * (len(words) - len(parts) + 1)
        pairs = list(zip(parts, words))
        if len(parts) == len(words) and all(part.isupper() or part == word for part, word in pairs):
            for part, word in pairs:
                _check_value(part, word)
            return
    forms = " or ".join([f"'{(verb + ' ' + form).strip()}'" for form in _FORMS[verb]])
    raise ValueError(f"'{' '.join([verb] + words)}' should be {forms}")


def _without_comment(words: list[str], is_text: bool) -> list[str]:
    """In text that is looked for, `#7` is no comment, since the screen numbers things that way."""
    for index, word in enumerate(words):
        at = word.find("#")
        if at >= 0 and not (is_text and word[at + 1 : at + 2].isdigit()):
            return words[:index] + ([word[:at]] if at else [])
    return words


def parse(script: str) -> list[Step]:
    steps = []
    for index, line in enumerate(script.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        line = line.replace("\ufeff", "").replace("\xa0", " ").strip()
        words = line.split()
        device = int(words.pop(0)) - 1 if len(words) > 1 and words[0] in ("1", "2") else 0
        words = _without_comment(words, bool(words) and words[0].lower() in _TEXT_VERBS)
        if not words:
            continue
        step = Step(index + 1, line, device, words[0].lower(), " ".join(words[1:]))
        try:
            _check(step.verb, step.argument.lower().split())
        except ValueError as error:
            raise BadScript(f"line {step.number}: {error}")
        steps.append(step)
    return steps


def devices_needed(steps: list[Step]) -> int:
    return 2 if any(step.device or step.verb == "cable" for step in steps) else 1
