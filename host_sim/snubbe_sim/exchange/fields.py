"""Takes checked values out of a parsed file, and refuses a mistake by the name of its field."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, NoReturn, TypeVar

    Default = TypeVar("Default")

_MOST_DIGITS = 9
_MOST_SLIPS = 2  # letters wrong in a key that is taken to be misspelt
_UNBOUNDED = 999


class Refusal(Exception):
    """`args[0]` names the field and the cause."""


class Limits:
    """What a record's JSON Schema says of one field. `limits["heroes"].each["xp"].high` is 999."""

    def __init__(self, schema: "dict[str, Any]", root: "dict[str, Any] | None" = None) -> None:
        self._root = root or schema
        while "$ref" in schema or "anyOf" in schema:
            if "anyOf" in schema:  # the last that is not null, so text rather than an index
                schema = [one for one in schema["anyOf"] if one.get("type") != "null"][-1]
            else:
                schema = self._root["$defs"][schema["$ref"].split("/")[-1]]
        self._schema = schema
        self.kind: str = schema.get("type", "")
        self.options: list[str] = schema.get("enum", [])
        self.low: int = schema.get("minimum", schema.get("minLength", schema.get("minItems", 0)))
        self.high: int = schema.get(
            "maximum", schema.get("maxLength", schema.get("maxItems", _UNBOUNDED))
        )

    def __getitem__(self, field: str | int) -> "Limits":
        """A number stands for that place of a list."""
        parts = self._schema["prefixItems" if isinstance(field, int) else "properties"]
        return Limits(parts[field], self._root)

    @property
    def each(self) -> "Limits":
        return Limits(self._schema["items"], self._root)


def folded(text: str) -> str:
    """In small letters, for all that the font has. MicroPython's `lower` knows only ASCII."""
    small = []
    for letter in text:
        code = ord(letter)
        is_capital = "A" <= letter <= "Z" or 0xC0 <= code <= 0xDE or 0x410 <= code <= 0x42F
        shift = 80 if 0x400 <= code <= 0x40F else 32 if is_capital and letter != "×" else 0
        small.append(chr(code + shift))
    return "".join(small)


def whole_number(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    digits = text[1:] if text[:1] in ("+", "-") else text
    is_whole = 0 < len(digits) <= _MOST_DIGITS and all("0" <= one <= "9" for one in digits)
    return int(text) if is_whole else None


def _plain_key(key: str) -> str:
    return "_".join(folded(key).replace("_", " ").replace("-", " ").split())


def _shown(value: object) -> str:
    if isinstance(value, (dict, list)):
        return "a table" if isinstance(value, dict) else "a list"
    text = f'"{value}"' if isinstance(value, str) else str(value).lower()
    return text if len(text) <= 40 else text[:37] + "..."


def _slips(one: str, other: str) -> int:
    """How many letters must be added, dropped or changed to make one of the other."""
    row = list(range(len(other) + 1))
    for letter in one:
        above, row = row, [row[0] + 1]
        for at, against in enumerate(other):
            row.append(min(above[at + 1] + 1, row[at] + 1, above[at] + int(letter != against)))
    return row[-1]


def _nearest(key: str, keys: "Iterable[str]") -> str:
    near = sorted([(_slips(key[:40], other[:40]), other) for other in keys])
    return near[0][1] if near and near[0][0] <= _MOST_SLIPS else ""


class Table:
    """Keys are asked for in small letters, and found in any case. Blank text is as if left out.

    `letters` are those that the device can show.
    """

    def __init__(self, values: "dict[str, object]", letters: str = "", where: str = "") -> None:
        self._letters, self._where = letters, where
        self._values: dict[str, object] = {}
        self._asked: set[str] = set()
        self._inner: list[Table] = []
        for written in sorted(values):
            key = _plain_key(written)
            if key in self._values:
                self.refuse(key, "is given twice, spelt in two ways: keep to one spelling")
            self._values[key] = values[written]

    def has(self, key: str) -> bool:
        """Even if it is blank. The key is still refused unless something else asks for it."""
        return key in self._values

    def value(self, key: str) -> object:
        """Unchecked; None if it is left out."""
        return self._take(key)

    def holds(self, key: str, text: str) -> bool:
        return self._take(key) == text

    def refuse(self, key: str, why: str) -> "NoReturn":
        """For a kind's own checks too. `why` goes on from the field's name: "must be ..."."""
        raise Refusal(f"{self._where}{key} {why}")

    def _take(self, key: str) -> object:
        self._asked.add(key)
        value = self._values.get(key)
        return None if isinstance(value, str) and not value.strip() else value

    def update(self, owner: "Any", limits: Limits, keys: "Iterable[str]") -> None:
        """Sets each of `keys` that is given, as what `limits` say that field of `owner` is."""
        for key in keys:
            field, now = limits[key], owner[key]
            if field.options:
                owner[key] = self.choice(key, field.options, now)
            elif field.kind == "integer":
                owner[key] = self.number(key, field.low, field.high, now)
            elif field.kind == "boolean":
                owner[key] = self.flag(key, now)
            else:
                owner[key] = self.text(
                    key, field.high, "" if self.has(key) and not field.low else now
                )

    def name(self, longest: int, key: str = "name") -> str:
        """Text that must be there."""
        name = self.text(key, longest, None)
        if name is None:
            near = _nearest(key, set(self._values) - self._asked)
            self.refuse(key, "is missing" + (f"; is {near} misspelt?" if near else ""))
        return name

    def text(self, key: str, longest: int, default: "Default") -> "str | Default":
        """Text that the device can show."""
        value = self._take(key)
        return default if value is None else self._text(key, value, longest)

    def _text(self, key: str, value: object, longest: int) -> str:
        if type(value) not in (str, int):
            self.refuse(key, f"must be text in quotes, but is {_shown(value)}")
        words = str(value).replace("’", "'").replace("\t", " ").replace("\n", " ").split(" ")
        text = " ".join([word for word in words if word])
        if not text:
            self.refuse(key, "must not be empty")
        for letter in text:
            code = f"U+{ord(letter):04X}"
            if letter < " " or "\x7f" <= letter <= "\x9f":
                self.refuse(key, f"must hold only printable characters, but has {code}")
            if letter not in self._letters:
                lacking = f"{letter} ({code})"
                self.refuse(key, f"{_shown(text)} has {lacking}, which the device's font lacks")
        if len(text) > longest:
            self.refuse(key, f"{_shown(text)} is too long: {len(text)} letters, at most {longest}")
        return text

    def number(self, key: str, low: int, high: int, default: "Default") -> "int | Default":
        value = self._take(key)
        if value is None:
            return default
        whole, _, decimals = str(value).strip().partition(".")
        number = None if decimals.strip("0") else whole_number(whole)
        if number is None or not low <= number <= high:
            self.refuse(key, f"must be a whole number from {low} to {high}, but is {_shown(value)}")
        return number

    def choice(self, key: str, options: "Sequence[str]", default: "Default") -> "str | Default":
        """One of `options`, which the file may give in any case."""
        value = self._take(key)
        if value is None:
            return default
        found = [option for option in options if _plain_key(option) == _plain_key(str(value))]
        if not found:
            self.refuse(key, f"must be one of {', '.join(options)}, but is {_shown(value)}")
        return found[0]

    def flag(self, key: str, default: bool) -> bool:
        answer = self.choice(key, ("true", "false", "yes", "no"), None)
        return default if answer is None else answer in ("true", "yes")

    def _entries(self, key: str, most: int) -> "list[tuple[str, object]]":
        """A list's entries, each with its name. One value stands for a list of one."""
        value = self._take(key)
        values = [] if value is None else value if isinstance(value, list) else [value]
        if len(values) > most:
            self.refuse(key, f"has {len(values)} entries, and there is room for {most}")
        return [(f"{key} #{at + 1}", entry) for at, entry in enumerate(values)]

    def texts(self, key: str, longest: int, most: int) -> list[str]:
        return [self._text(name, entry, longest) for name, entry in self._entries(key, most)]

    def tables(self, key: str, most: int) -> "list[Table]":
        """`[[key]]` entries. Plain text in their place stands for a table with just that name."""
        return [self._table(name, entry) for name, entry in self._entries(key, most)]

    def table(self, key: str) -> "Table":
        """An empty one if it is left out."""
        value = self._take(key)
        return self._table(key, {} if value is None else value)

    def _table(self, name: str, value: object) -> "Table":
        inner = value if isinstance(value, dict) else {"name": value}
        self._inner.append(Table(inner, self._letters, f"{self._where}{name}: "))
        return self._inner[-1]

    def refuse_the_rest(self) -> None:
        """Refuses any key, here or further in, that nothing has asked for."""
        for key in sorted(set(self._values) - self._asked):
            near, known = _nearest(key, self._asked), ", ".join(sorted(self._asked))
            hint = f"did you mean {near}?" if near else f"there are {known}"
            self.refuse(key[:40], f"is not a known field; {hint}")
        for inner in self._inner:
            inner.refuse_the_rest()
