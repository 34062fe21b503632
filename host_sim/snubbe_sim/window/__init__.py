"""The simulator in a window. Pillow draws it; pygame shows it and brings the keys and clicks."""

import os
import sys
import warnings

from snubbe_sim.desk import Desk

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_DRIVERS_WITHOUT_A_SCREEN = ("offscreen", "dummy", "evdev")


def has_display() -> bool:
    """Where there is none, SDL does not fail, but falls back to a driver that shows nothing."""
    if sys.platform in ("win32", "darwin"):
        is_there = not os.environ.get("SSH_CONNECTION")
    else:
        is_there = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if not (is_there or os.environ.get("SDL_VIDEODRIVER")):
        return False
    import pygame

    try:
        with warnings.catch_warnings(action="ignore"):
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _DRIVERS_WITHOUT_A_SCREEN


def play(desk: Desk) -> None:
    from snubbe_sim.window.loop import Window

    Window(desk).run()
