"""JSON as compact UTF-8."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# MicroPython writes letters as they are, and has no option for what CPython does by default.
_IS_CPYTHON = hasattr(json, "JSONEncoder")


def json_bytes(value: object) -> bytes:
    options: dict[str, bool] = {"ensure_ascii": False} if _IS_CPYTHON else {}
    text: str = json.dumps(value, separators=(",", ":"), **options)
    return text.encode()


def json_value(text: bytes) -> "Any":
    return json.loads(text)
