"""The settings record."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Settings(TypedDict):
        language: str | None
        brightness: int
        flip: bool
        sleep_s: int
        real_dice: bool
        panel: str | None
        sound: str
        cells: str | None


VERSION = 2
LANGUAGES = (("en", "English"), ("sv", "Svenska"), ("nb", "Norsk bokmål"), ("ru", "Русский"))
CONTRASTS = (8, 40, 90, 160, 255)  # for brightness 1 to 5


def with_defaults(stored: "Settings | None") -> "Settings":
    """`language` is None until the player has picked one that this firmware has."""
    settings: Settings = {
        "language": None,
        "brightness": 4,
        "flip": False,
        "sleep_s": 120,
        "real_dice": False,
        "panel": None,  # None is what the board file says
        "sound": "quiet",
        "cells": None,  # likewise
    }
    settings.update(stored or {})
    if settings["language"] not in [code for code, _ in LANGUAGES]:
        settings["language"] = None
    return settings
