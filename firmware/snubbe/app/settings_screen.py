"""Settings, and a new device's first question."""

from snubbe import __version__
from snubbe.app.device import Device
from snubbe.app.settings import CONTRASTS, LANGUAGES
from snubbe.drivers.sound import LOUD, OFF, QUIET
from snubbe.ui.canvas import BODY_TOP
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import Menu, Row
from snubbe.ui.packs import N_
from snubbe.ui.screen import CORE, LEFT, RIGHT, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OPTIONS: "tuple[tuple[str, str, tuple[object, ...]], ...]" = (
    ("language", N_("Language"), ()),
    ("real_dice", N_("Real dice"), (False, True)),
    ("sound", N_("Sound"), (OFF, QUIET, LOUD)),
    ("brightness", N_("Brightness"), (1, 2, 3, 4, 5)),
    ("flip", N_("Flip screen"), (False, True)),
    ("sleep_s", N_("Sleep after"), (15, 30, 60, 120, 300, 600, 1800)),
    ("cells", N_("Cells"), ("alkaline", "nimh", "lithium")),
    ("version", N_("Version"), ()),
)
_PHYSICAL = ("flip", "sleep_s", "cells")
_WORDS: "dict[object, str]" = {
    None: N_("no pin"),
    True: N_("on"),
    False: N_("off"),
    OFF: N_("off"),
    QUIET: N_("quiet"),
    LOUD: N_("loud"),
    "alkaline": N_("alkaline"),
    "nimh": N_("NiMH"),
    "lithium": N_("lithium"),
}


async def choose_language(device: Device) -> None:
    """Asked in no language, since the player may not know ours."""
    ui, codes = device.ui, [code for code, _ in LANGUAGES]
    current = device.settings["language"]
    ui.canvas.title(ui.tr("Language") if current else "Language · Språk · Язык")
    ui.canvas.foot(ui.tr("back") if current else "", "OK")
    menu = Menu(ui, [name for _, name in LANGUAGES], codes.index(current or codes[0]), BODY_TOP)
    menu.draw()
    while True:
        key = await ui.key()
        if key == B and current:
            return
        if key == A:
            device.settings["language"] = codes[menu.index]
            ui.load(CORE, codes[menu.index])
            ui.after_paint.append(device.save_settings)
            return
        menu.move(key)


def _describe(ui: Ui, name: str, value: object) -> str:
    if name == "language":
        return dict(LANGUAGES)[str(value)].split(" ")[0]
    if name == "brightness":
        return f"{value}/{len(CONTRASTS)}"
    if name == "sleep_s" and isinstance(value, int):
        return ui.tr("{0} s", value) if value < 60 else ui.tr("{0} min", value // 60)
    if name == "version":
        return __version__
    return ui.tr(_WORDS[value])


def _value(device: Device, name: str) -> object:
    """None where the board lacks the part."""
    board, value = device.board, device.settings.get(name)
    if name == "cells":
        return board.cells and (value or board.cells)
    return None if name == "sound" and not board.tone else value


async def run_settings(device: Device) -> None:
    """Each change shows and is saved at once."""
    ui = device.ui
    settings: Any = device.settings  # or its keys would have to be written out
    is_physical = device.board.is_physical
    options = [option for option in _OPTIONS if is_physical or option[0] not in _PHYSICAL]
    menu = Menu(ui, [label for _, label, _ in options], ui.places.get("settings", 0))
    while True:
        await device.saves.tell()
        menu.rows = [
            Row(ui.tr(label), _describe(ui, name, _value(device, name)))
            for name, label, _ in options
        ]
        ui.canvas.title(ui.tr("Settings"))
        ui.canvas.foot(ui.tr("back"), ui.tr("choose"))
        menu.draw()
        key = await ui.key()
        while key not in (A, B, LEFT, RIGHT):
            menu.move(key)
            key = await ui.key()
        ui.places["settings"] = menu.index
        name, _, values = options[menu.index]
        if key == B:
            return
        if values and not ui.repeats and _value(device, name) is not None:
            settings[name] = _next_value(values, _value(device, name), key)
            if name == "sound":
                ui.sound("peer")
            ui.after_paint.append(device.save_settings)
        elif key == A and name == "language":
            await choose_language(device)
        elif key == A and not values and is_physical:
            await notice(
                ui,
                "Snubbe",
                ui.tr("Hold B while switching on to test every part."),
                note=__version__,
            )


def _next_value(values: "tuple[object, ...]", value: object, key: int) -> object:
    """Left and right stop at the ends of a scale; A, and either side of a switch, go round."""
    at = values.index(value) if value in values else 0
    if key == A or len(values) == 2:
        return values[(at + 1) % len(values)]
    return values[max(0, min(at + (1 if key == RIGHT else -1), len(values) - 1))]
