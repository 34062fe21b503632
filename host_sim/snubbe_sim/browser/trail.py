"""What was done since the last save, such as half a name, to be done again after a reload."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe_sim.screen_text import ReadableCanvas

    Step = tuple[list[str | None], int | str, int]

_MOST_STEPS = 400


class Trail:
    """A step is the screen that it was taken on, its key or its text, and the key's repeats.

    `places` are the device's cursors as they were before the first step.
    """

    def __init__(self, earlier: str) -> None:
        places, steps = json.loads(earlier or "[{}, []]")
        self.places: dict[str, object] = places
        self._earlier: list[Step] = steps
        self._steps: list[Step] = []
        self.is_told = False

    @staticmethod
    def describe(canvas: "ReadableCanvas") -> "list[str | None]":
        """Its title and its cursor. How far a list has scrolled may differ after a reload."""
        return ["".join(canvas.lines()[:1]) if canvas.runs else "", canvas.selection()]

    def take_earlier(self) -> "list[Step]":
        steps, self._earlier = self._earlier, []
        return steps

    def add(self, canvas: "ReadableCanvas", done: "int | str", repeats: int) -> None:
        if len(self._steps) < _MOST_STEPS:
            self._steps.append((self.describe(canvas), done, repeats))
        self.is_told = False

    def start_anew(self, before: "dict[str, object]", after: "dict[str, object]") -> None:
        """Given the places round a step that saved. The new screen may have taken up a draft."""
        self.places = {key: it for key, it in before.items() if not isinstance(it, int)}
        self.places.update(after)
        self._steps, self.is_told = [], False

    def tell(self) -> str:
        self.is_told = True
        return json.dumps([self.places, self._steps])
