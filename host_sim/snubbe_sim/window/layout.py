"""Where everything lies in the window, in pixels, and what a click there does."""

from dataclasses import dataclass

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

SCALE = 3  # of the panel's pixels
CASE_SIZE = (464, 492)
# These are measured from the corner of a case.
GLASS: Box = (22, 26, 442, 262)
PANEL = (40, 48)
LED: Point = (46, 292)
SWITCH: Box = (354, 280, 404, 304)
PAD: Point = (118, 392)
PAD_STEP = 46
BUTTONS: dict[str, Point] = {
    "up": (PAD[0], PAD[1] - PAD_STEP),
    "down": (PAD[0], PAD[1] + PAD_STEP),
    "left": (PAD[0] - PAD_STEP, PAD[1]),
    "right": (PAD[0] + PAD_STEP, PAD[1]),
    "a": (388, 366),
    "b": (306, 406),
}
BUTTON_RADIUS = 33
SOCKET_Y = 330

_MARGIN = 36
_GAP = 176  # between the cases, for the cable
_BAR_HEIGHT = 70
_HINT_SIZE = (176, 36)


@dataclass(frozen=True)
class Control:
    """A button of a device, a command of the desk, or with neither, the device itself."""

    box: Box
    device: int = 0
    button: str = ""
    command: str = ""


def around(centre: Point, radius: float) -> Box:
    return centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius


def moved(box: Box, by: Point) -> Box:
    return box[0] + by[0], box[1] + by[1], box[2] + by[0], box[3] + by[1]


class Layout:
    def __init__(self, devices: int, has_cable: bool) -> None:
        width, height = CASE_SIZE
        self.corners = [(_MARGIN + number * (width + _GAP), _MARGIN) for number in range(devices)]
        right = self.corners[-1][0] + width + (_GAP if has_cable and devices == 1 else _MARGIN)
        self.size = (right, 2 * _MARGIN + height + _BAR_HEIGHT - 14)
        socket = (_MARGIN + width, _MARGIN + SOCKET_Y)
        self.sockets = (socket, (socket[0] + _GAP, socket[1])) if has_cable else None
        commands = ["c", "n"] * has_cable + ["tab"] * (devices == 2) + ["q"]
        left = (right - len(commands) * (_HINT_SIZE[0] + 12) + 12) // 2
        top = self.size[1] - _BAR_HEIGHT + 14
        self.hints = {
            command: moved((0, 0, *_HINT_SIZE), (left + at * (_HINT_SIZE[0] + 12), top))
            for at, command in enumerate(commands)
        }
        self.controls = [Control(box, command=command) for command, box in self.hints.items()]
        if has_cable:
            self.controls.append(Control(moved((0, -30, _GAP, 170), socket), command="c"))
        for number, corner in enumerate(self.corners):
            self.controls += _device_controls(number, corner)

    def control_at(self, x: float, y: float) -> Control | None:
        for control in self.controls:
            left, top, right, bottom = control.box
            if left <= x < right and top <= y < bottom:
                return control
        return None


def _device_controls(number: int, corner: Point) -> list[Control]:
    controls = [
        Control(
            moved(around(centre, BUTTON_RADIUS if len(button) == 1 else PAD_STEP / 2), corner),
            number,
            button,
        )
        for button, centre in BUTTONS.items()
    ]
    switch = (SWITCH[0] - 56, SWITCH[1] - 8, SWITCH[2] + 36, SWITCH[3] + 8)  # with its labels
    controls.append(Control(moved(switch, corner), number, command=str(number + 1)))
    return [*controls, Control(moved((0, 0, *CASE_SIZE), corner), number)]
