"""Home, and the way from it into each game and back."""

from snubbe import games
from snubbe.app.device import BATTERY_CHECK_MS, Device
from snubbe.app.gauge import draw_gauge
from snubbe.ui.menu import Menu, Row
from snubbe.ui.packs import N_
from snubbe.ui.screen import CORE, TIMEOUT, A, GoHome

SETTINGS = "settings"
GAMES = tuple([(game.name, game.title) for game in games.GAMES])
_ENTRIES = GAMES + ((SETTINGS, N_("Settings")),)


async def run_shell(
    device: Device, self_test: bool = False, crash: Exception | None = None
) -> None:
    ui = device.ui
    if crash:
        from snubbe.app.crash import recover

        await recover(device, crash)
    device.load_text(ui)
    entry = device.place if not self_test and device.place in dict(GAMES) else None
    while True:
        try:
            if self_test:
                self_test = False
                from snubbe.app.self_test import run_self_test

                await run_self_test(device)
            if not device.settings["language"]:
                from snubbe.app.settings_screen import choose_language

                await choose_language(device)
            if device.board.erase_files:
                from snubbe.app.crash import offer_to_erase

                await offer_to_erase(ui, device.board.erase_files)
            if entry is None:
                device.note_place(None)
                await device.saves.tell()
                entry = await _home(device)
            device.game = None if entry == SETTINGS else entry
            device.note_place(device.game)
            ui.after_paint.append(device.listen_in_background)
            from snubbe.app.launcher import launch

            await launch(device, entry)
        except GoHome:
            pass
        device.game = None
        device.listen_in_background()
        entry = device.route.pop(0) if device.route else None


async def _home(device: Device) -> str:
    ui, canvas = device.ui, device.ui.canvas
    canvas.clear()
    canvas.foot("", ui.tr("open"))
    canvas.sprite("logo", 0, 54)
    rows = [Row(ui.tr(label), icon="icon_" + name) for name, label in _ENTRIES]
    menu = Menu(ui, rows, ui.places.get(CORE, 0), top=1)
    menu.draw()
    draw_gauge(canvas, device.measure_battery())
    # What Home can do without is loaded once it shows, before the player has chosen.
    ui.after_paint.append(lambda: device.link.listen(True))
    ui.after_paint.append(_load_the_runner)
    while True:
        event = await ui.event(BATTERY_CHECK_MS)
        calling = device.link.calling
        if calling or event == A:
            device.link.listen(False)
            return games.DUELLING_GAME if calling else _ENTRIES[menu.index][0]
        if event == TIMEOUT:
            draw_gauge(canvas, device.measure_battery())
        elif menu.move(event):
            ui.places[CORE] = menu.index


def _load_the_runner() -> None:
    from snubbe.app import launcher  # noqa: F401
    from snubbe.runner import action_dice, flow, journal, keeping, room  # noqa: F401
