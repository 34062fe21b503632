"""Reads dice notation. Nothing here recurses, since the chip's stack is only 8 KB."""

from snubbe.rules.dice import FUDGE, face_range

MOST_CHARACTERS = 200
MOST_BRACKETS = 8
MOST_DICE_A_TERM = 100
MOST_SIDES = 1000

NEGATE = "~"  # the operator that a minus sign becomes
KEEPS = ("kh", "kl", "dh", "dl")

_DIGITS = "0123456789"
_SPACES = " \t\r\n\xa0\u2009\u202f"
# "K" stands for the Cyrillic letter, which names a die and never means keep.
_TWINS = {"−": "-", "×": "*", "÷": "/", "К": "K", "к": "K", "Д": "t", "д": "t"}
_END = "\0"
_STRANGER = "?"
_COMPARISONS = (">=", "<=", ">", "<", "=")
_SPELLINGS = KEEPS + ("k", "!", "ro", "rr", "r", "min", "max", "mi", "ma")  # longest first
_SHORT_FORMS = {"k": "kh", "rr": "r", "mi": "min", "ma": "max"}
_BINDING = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2, NEGATE: 3}


class NotationError(ValueError):
    """`args` is the cause, the position in the text counted from 1, and the cause's details."""


class Modifier:
    def __init__(self, name: str, comparison: str, number: int, position: int) -> None:
        self.name = name  # one of KEEPS, "!", "r", "ro", "min", "max" or "count"
        self.comparison = comparison
        self.number = number
        self.position = position

    def matches(self, value: int) -> bool:
        if value == self.number:
            return "=" in self.comparison
        return (">" if value > self.number else "<") in self.comparison

    def clamp(self, value: int) -> int:
        return max(value, self.number) if self.name == "min" else min(value, self.number)

    def drops(self, kept: int) -> tuple[int, int]:
        """How many of the lowest and of the highest a keep or a drop takes from `kept` dice."""
        if self.number > kept:
            raise NotationError("too few dice", self.position, self.number, kept)
        count = kept - self.number if self.name[0] == "k" else self.number
        return (count, 0) if self.name in ("kh", "dl") else (0, count)


class Term:
    """Dice of one kind, with their modifiers in the order typed."""

    def __init__(self, count: int, sides: int, position: int) -> None:
        self.count = count
        self.sides = sides
        self.position = position
        self.low, self.top = face_range(sides)
        self.modifiers: list[Modifier] = []
        self.success: Modifier | None = None

    def worth(self, value: int) -> int:
        """What a kept die adds to the term."""
        return int(self.success.matches(value)) if self.success else value


class Operator:
    def __init__(self, sign: str, position: int) -> None:
        self.sign = sign
        self.position = position

    def apply(self, left: int, right: int) -> int:
        if self.sign == "/":
            if right == 0:
                raise NotationError("zero divisor", self.position)
            return left // right
        if self.sign == "*":
            return left * right
        return left + right if self.sign == "+" else left - right


class Expression:
    def __init__(self) -> None:
        self.postfix: list[int | Term | Operator] = []
        self.as_typed: list[int | Term | str] = []  # a sign is NEGATE here too
        self.terms: list[Term] = []

    @property
    def counts_successes(self) -> bool:
        return any(term.success for term in self.terms)


class _Reader:
    """The text in small ASCII letters without its spaces, and where each letter came from."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.at = 0
        self._positions: list[int] = []
        letters: list[str] = []
        for index, letter in enumerate(typed):
            if letter in _SPACES:
                continue
            after_digit = letters and letters[-1] in _DIGITS
            if letter in _DIGITS and after_digit and self._positions[-1] < index:
                raise NotationError("split number", index + 1)
            letters.append(letter.lower() if " " < letter <= "}" else _TWINS.get(letter, _STRANGER))
            self._positions.append(index + 1)
        self._text = "".join(letters) + _END
        self._positions.append(len(typed) + 1)

    @property
    def position(self) -> int:
        return self._positions[self.at]

    @property
    def letter(self) -> str:
        return self._text[self.at]

    def take(self, *words: str) -> str:
        """Moves past the first of `words` that comes next, and returns it; "" if none does."""
        for word in words:
            if self._text.startswith(word, self.at):
                self.at += len(word)
                return word
        return ""

    def number(self) -> int | None:
        start = self.at
        while self._text[self.at] in _DIGITS:
            self.at += 1
        return int(self._text[start : self.at]) if self.at > start else None

    def signed_number(self) -> int:
        sign = self.take("-", "+")
        number = self.number()
        if number is None:
            raise NotationError("no number", self.position)
        return -number if sign == "-" else number

    def unexpected(self) -> NotationError:
        if self.letter in "<>=":
            return NotationError("misplaced count", self.position)
        return NotationError("unexpected", self.position, self.typed[self.position - 1])


def _read_operand(reader: _Reader) -> int | Term:
    position = reader.position
    count = reader.number()
    letter = reader.take("d", "t", "k", "K")
    if not letter:
        if count is not None:
            return count
        if reader.letter in "*/)" + _END:
            raise NotationError("no operand", position)
        raise reader.unexpected()
    if count == 0:
        raise NotationError("no dice", position)
    if count and count > MOST_DICE_A_TERM:
        raise NotationError("dice limit", position, MOST_DICE_A_TERM)
    term = Term(count or 1, _read_sides(reader, bool(count) and letter in "kK"), position)
    _read_modifiers(reader, term)
    return term


def _read_sides(reader: _Reader, optional: bool) -> int:
    position = reader.position
    special = reader.take("%", "f")
    if special:
        return 100 if special == "%" else FUDGE
    sides = reader.number()
    if sides is None and optional:
        return 6
    if not sides:
        raise NotationError("no sides", position)
    if sides > MOST_SIDES:
        raise NotationError("sides limit", position, MOST_SIDES)
    return sides


def _read_modifiers(reader: _Reader, term: Term) -> None:
    kept: int | None = term.count  # None where explosions have left it open
    while reader.letter in "kd!rm":
        position = reader.position
        spelling = reader.take(*_SPELLINGS)
        if not spelling:
            raise reader.unexpected()
        modifier = Modifier(_SHORT_FORMS.get(spelling, spelling), "=", 1, position)
        term.modifiers.append(modifier)
        if modifier.name in KEEPS:
            number = reader.number()
            modifier.number = 1 if number is None else number
            if kept is not None:
                kept -= sum(modifier.drops(kept))
            elif modifier.name[0] == "k":
                kept = modifier.number
        elif modifier.name == "!":
            if term.low == term.top:
                raise NotationError("endless explosion", position)
            kept = None
        else:
            if modifier.name[0] == "r":
                modifier.comparison = reader.take(*_COMPARISONS) or "="
            modifier.number = reader.signed_number()
            if modifier.name == "r" and modifier.matches(term.low) and modifier.matches(term.top):
                raise NotationError("endless reroll", position)
    position = reader.position
    comparison = reader.take(*_COMPARISONS)
    if comparison:
        term.success = Modifier("count", comparison, reader.signed_number(), position)
        if reader.letter in "kd!rm<>=":
            raise NotationError("misplaced count", position)


class _Parser:
    """Shunting-yard: operators wait on a list until one that binds no tighter arrives."""

    def __init__(self, typed: str) -> None:
        self.expression = Expression()
        self._reader = _Reader(typed)
        self._waiting: list[Operator] = []
        self._depth = 0
        self._constants: list[int | None] = []  # the operands so far; None where dice decide

    def run(self) -> None:
        reader = self._reader
        if reader.letter == _END:
            raise NotationError("empty", 1)
        while True:
            self._open_brackets()
            operand = _read_operand(reader)
            self.expression.postfix.append(operand)
            self.expression.as_typed.append(operand)
            self._constants.append(None if isinstance(operand, Term) else operand)
            if isinstance(operand, Term):
                self.expression.terms.append(operand)
            self._close_brackets()
            position, sign = reader.position, reader.take("+", "-", "*", "/", _END)
            if not sign:
                raise reader.unexpected()
            self._release(_BINDING.get(sign, 1))
            if sign == _END:
                break
            self._hold(sign, position)
        if self._waiting:
            raise NotationError("open bracket", self._waiting[-1].position)

    def _open_brackets(self) -> None:
        """Reads the signs and brackets before an operand. A chain of signs becomes one or none."""
        reader, negative = self._reader, False
        while True:
            position, sign = reader.position, reader.take("+", "-", "(")
            if sign in ("+", "-"):
                negative = negative != (sign == "-")
                continue
            if negative:
                self._hold(NEGATE, position)
            if not sign:
                return
            negative = False
            self._depth += 1
            if self._depth > MOST_BRACKETS:
                raise NotationError("bracket limit", position, MOST_BRACKETS)
            self._hold("(", position)

    def _close_brackets(self) -> None:
        reader = self._reader
        while reader.letter == ")":
            if not self._depth:
                raise NotationError("stray bracket", reader.position)
            self._release(1)
            self._waiting.pop()
            self._depth -= 1
            self.expression.as_typed.append(reader.take(")"))
            if reader.letter in "dtkK":
                raise NotationError("rolled count", reader.position)

    def _hold(self, sign: str, position: int) -> None:
        self._waiting.append(Operator(sign, position))
        self.expression.as_typed.append(sign)

    def _release(self, binding: int) -> None:
        constants = self._constants
        while self._waiting and _BINDING[self._waiting[-1].sign] >= binding:
            operator = self._waiting.pop()
            self.expression.postfix.append(operator)
            right = constants.pop()
            left = 0 if operator.sign == NEGATE else constants.pop()
            # Tried even where the left is dice, so that /0 is refused before any is thrown.
            value = None if right is None else operator.apply(left or 0, right)
            constants.append(None if left is None else value)


def parse(typed: str) -> Expression:
    """Raises NotationError for a mistake, and for what is past a limit or could never end."""
    if len(typed) > MOST_CHARACTERS:
        raise NotationError("length limit", MOST_CHARACTERS + 1, MOST_CHARACTERS)
    parser = _Parser(typed)
    parser.run()
    return parser.expression
