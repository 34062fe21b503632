"""What the device has to say in the middle of a game: a challenger, or cells that are nearly out.

Each has a Ui of its own, so the screen under it comes back exactly as it was.
"""

from snubbe.app.device import Device
from snubbe.games import DUELLING_GAME
from snubbe.ui.canvas import BODY_TOP
from snubbe.ui.screen import A, B, GoHome, Ui


async def interrupt(device: Device, ui: Ui, is_call: bool) -> bool:
    """True if the screen under it is to be left."""
    device.load_text(ui)
    ui.guard_result()  # from presses that were meant for the game
    try:
        return await (_offer_duel(device, ui) if is_call else _warn_of_battery(ui))
    except GoHome:
        return True


async def _offer_duel(device: Device, ui: Ui) -> bool:
    link, event = device.link, -1
    ui.sound("peer")
    _draw(ui, ui.tr("A challenger!"), ui.tr("Another snubbe is on the cable. This game waits."))
    ui.canvas.foot(ui.tr("later"), ui.tr("meet it"))
    link.listen(False)
    try:
        while link.calling and event not in (A, B):
            event = await ui.event()
    finally:
        is_taken = link.calling and event == A
        link.listen(not is_taken)
    if is_taken and device.game:
        device.route = [DUELLING_GAME, device.game]
    return is_taken


async def _warn_of_battery(ui: Ui) -> bool:
    ui.sound("warning")
    _draw(ui, ui.tr("Battery nearly out"), ui.tr("Change or charge it soon. Everything is saved."))
    ui.canvas.foot_for_both(ui.tr("go on"))
    await ui.a_or_b()
    return False


def _draw(ui: Ui, title: str, text: str) -> None:
    ui.canvas.title(title)
    ui.canvas.paragraph(text, 0, BODY_TOP)
