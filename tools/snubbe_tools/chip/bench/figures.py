"""A measured figure beside its target, and the table of them."""

from collections.abc import Sequence
from dataclasses import dataclass

_NAME_WIDTH = 48


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = "ms"
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def is_missed(self) -> bool:
        too_much = self.at_most is not None and self.value > self.at_most
        return too_much or (self.at_least is not None and self.value < self.at_least)

    @property
    def target(self) -> str:
        if self.at_most is not None:
            return f"<= {self.at_most:.4g}"
        return "" if self.at_least is None else f">= {self.at_least:.4g}"


def table(figures: Sequence[Figure]) -> str:
    return "\n".join(
        f"{figure.name:{_NAME_WIDTH}} {figure.value:7.1f} {figure.unit:2} {figure.target:8}"
        f"{'MISSED' if figure.is_missed else '':7}{figure.note}".rstrip()
        for figure in figures
    )
