"""For builders: shows that each button, the whole panel and the cable work."""

from snubbe.ui.canvas import CENTRED, HEIGHT, INVERT, WIDTH
from snubbe.ui.packs import N_
from snubbe.ui.screen import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.app.device import Device

_KEYS = "↑↓←→AB"
_KEY_SIZE = 15
_REFRESH_MS = 100
_CABLE_STATES = {
    "searching": N_("Cable: nobody there"),
    "greeting": N_("Cable: one way only"),
    "linked": N_("Cable: linked"),
    "looped": N_("Cable: looped back"),
    "foreign": N_("Cable: other version"),
}


async def run_self_test(device: "Device") -> None:
    """B leaves once it has been seen to work."""
    ui, canvas = device.ui, device.ui.canvas
    pressed: set[int] = set()
    all_lit = False
    device.link.listen(True)
    while True:
        canvas.clear()
        # A frame on the outermost pixels shows a panel that is shifted by two columns.
        canvas.outline(0, 0, WIDTH, HEIGHT)
        canvas.text(ui.tr("Self-test: {0} of 6", len(pressed)), WIDTH // 2, 3, CENTRED)
        for key, label in enumerate(_KEYS):
            x, y = 9 + key * (_KEY_SIZE + 4), 15 + (2 if device.buttons.is_down(key) else 0)
            (canvas.box if key in pressed else canvas.outline)(x, y, _KEY_SIZE, _KEY_SIZE - 2)
            canvas.text(label, x + _KEY_SIZE // 2, y + 2, CENTRED)
        canvas.text(ui.tr(_CABLE_STATES[device.link.connection.state]), WIDTH // 2, 32, CENTRED)
        canvas.text(ui.tr("A inverts the screen"), WIDTH // 2, 42, CENTRED)
        canvas.text(ui.tr("B twice leaves"), WIDTH // 2, 52, CENTRED)
        if all_lit:
            canvas.box(0, 0, WIDTH, HEIGHT, INVERT)
        event = await ui.event(_REFRESH_MS)
        if event == B and B in pressed:
            return
        if event < len(_KEYS):
            pressed.add(event)
            all_lit = all_lit != (event == A)
