"""The cable between the cases: plugged in or lying loose, and with sparks when it is noisy."""

from functools import cache

from snubbe_sim.window.layout import Point
from snubbe_sim.window.pen import Part, Pen, mixed

_SLEEVE = (226, 220, 204)
_METAL = (214, 178, 96)
_SPARK = (255, 200, 70)
_PLUG_LENGTH = 34
_STEPS = 48


def _curve(*handles: Point) -> list[Point]:
    """A cubic Bézier curve."""
    points = []
    for step in range(_STEPS + 1):
        far = step / _STEPS
        near = 1 - far
        weights = (near**3, 3 * near**2 * far, 3 * near * far**2, far**3)
        x, y = (sum(w * handle[at] for w, handle in zip(weights, handles)) for at in (0, 1))
        points.append((x, y))
    return points


def _plug(pen: Pen, tip: Point, direction: int, shows_pin: bool) -> None:
    """`direction` is 1 where the cord leaves to the right, and -1 where it leaves to the left."""
    x, y = tip

    def piece(start: float, end: float, half: float, radius: float, ink: tuple[int, ...]) -> None:
        left, right = sorted((x + direction * start, x + direction * end))
        top, bottom = mixed(ink, (255, 255, 255), 0.4), mixed(ink, (0, 0, 0), 0.35)
        pen.shaded_slab((left, y - half, right, y + half), radius, top, bottom)

    if shows_pin:
        piece(-22, 2, 4, 3, _METAL)
    piece(20, _PLUG_LENGTH + 2, 7, 3, _SLEEVE)
    piece(0, 26, 12, 4, _SLEEVE)


@cache
def cord(sockets: tuple[Point, Point], is_plugged: bool, sparks: int, leaves: bool) -> Part:
    """`leaves` is for a cable whose far end is outside the window."""
    (left, y), (right, _) = sockets
    pen = Pen((left, y - 40, right, y + 190))
    near = (left, y) if is_plugged else (left + 34, y - 14)
    start, middle = (near[0] + _PLUG_LENGTH, near[1]), (left + right) / 2
    end = (right + 8 if leaves else right - _PLUG_LENGTH, y)
    bottom = (middle + (0 if is_plugged else 8), y + 150)
    points = _curve(start, (start[0] + 52, start[1]), (bottom[0] - 84, bottom[1]), bottom)
    points += _curve(bottom, (bottom[0] + 84, bottom[1]), (end[0] - 52, y), end)[1:]
    pen.line(points, 9, mixed(_SLEEVE, (0, 0, 0), 0.35))
    pen.line([(x, y - 1) for x, y in points], 6, _SLEEVE)
    _plug(pen, near, 1, not is_plugged)
    if not leaves:
        _plug(pen, (right, y), -1, False)
    for index in range(sparks):
        x, y = points[len(points) * (index + 1) // (sparks + 1)]
        bolt = ((5, -15), (-8, 3), (-1, 3), (-5, 15), (8, -4), (1, -4))
        for size, ink in ((1.35, (40, 30, 10)), (1, _SPARK)):
            pen.polygon([(x + size * across, y + size * down) for across, down in bolt], ink)
    return pen.finished()
