"""`snubbe sim --demo`: a roll and then a linked duel, by button presses."""

from collections.abc import Callable
from dataclasses import dataclass

from snubbe_sim.player import TranslatingPlayer
from snubbe_sim.script import ScriptRunner
from snubbe_sim.text_art import braille
from snubbe_sim.world import World

_ROLL = """
hold b 1000
choose Dice
press a
wait 2000
"""


@dataclass(frozen=True)
class Scene:
    caption: str
    pictures: list[bytes]  # one for each device that takes part
    texts: list[str]

    def printed(self, encoding: str) -> str:
        """Pictures and text; only the text, as far as it goes, where the output is not Unicode."""
        lines = [f"== {self.caption} =="]
        for number, (picture, text) in enumerate(zip(self.pictures, self.texts, strict=True), 1):
            if encoding.lower().startswith("utf"):
                lines.append("╭" + f"─ Snubbe {number} ".ljust(64, "─") + "╮")
                lines += [f"│{row}│" for row in braille(picture)] + ["╰" + "─" * 64 + "╯"]
            lines.append(f"{number}: " + " | ".join(text.split("\n")))
        return "\n".join(lines).encode(encoding, "replace").decode(encoding) + "\n"


def run_demo(world: World, language: str, show: Callable[[Scene], None]) -> None:
    def scene(caption: str, count: int = 2) -> None:
        devices = world.devices[:count]
        pictures = [device.panel.picture() for device in devices]
        show(Scene(caption, pictures, [device.text() for device in devices]))

    runner = ScriptRunner(world, player_class=TranslatingPlayer)
    runner.start(language)
    runner.run(_ROLL)
    scene("A roll", 1)
