"""Plays a script once, noting each flash operation and what the firmware meant to store."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from snubbe.store.records import FOLDER, SaveError, Store
from snubbe_sim.device import SimDevice
from snubbe_sim.flash import Flash
from snubbe_sim.script import ScriptRunner, devices_needed, parse
from snubbe_sim.world import World
from snubbe_tools.assets import open_asset
from snubbe_tools.backup.saves import load_records
from snubbe_tools.backup.target import SimulatedDisk
from snubbe_tools.sweep.open_choice import OpenChoice, open_choice

if TYPE_CHECKING:
    from snubbe_sim.flash_chip import Operation


@dataclass
class State:
    """All of a device's records between two saves, taken from its calls and not from its flash."""

    records: dict[str, Any]
    choices: list["SeenChoice"] = field(default_factory=list)


@dataclass(frozen=True)
class SeenChoice:
    where: str
    choice: OpenChoice
    flash: Flash


@dataclass(frozen=True)
class Write:
    """One erase or program. Outside a save, `old` and `new` are the same."""

    where: str
    flash: Flash  # just before it
    operation: "Operation"
    old: State
    new: State


class Recording:
    """Of one device."""

    def __init__(self, device: SimDevice, flash: Flash) -> None:
        stored = load_records(SimulatedDisk(flash.copy().mount()), FOLDER)
        self.states = [State({name: it.data for name, it in stored.items() if it.data is not None})]
        self.writes: list[Write] = []
        self.where = "at power-on"
        self.device = device
        self._flash = flash
        self._next: State | None = None
        self._is_unsaved = False  # once a save has failed, play is ahead of the flash
        flash.on_operation = self._note_write

    @contextmanager
    def changing(self, name: str, data: Any) -> Iterator[None]:
        """Around a save; `data` is None where the record is set aside."""
        records = self.states[-1].records | {name: json.loads(json.dumps(data))}
        self._next = State({name: data for name, data in records.items() if data is not None})
        try:
            yield
        except SaveError:
            self._is_unsaved = True
            raise
        else:
            self.states.append(self._next)
        finally:
            self._next = None

    def note_choice(self) -> None:
        choice = open_choice(self.device.app) if self.device.app else None
        seen = self.states[-1].choices
        if choice and not self._is_unsaved and all(choice != earlier.choice for earlier in seen):
            seen.append(SeenChoice(self.where, choice, self._flash.copy()))

    def _note_write(self, operation: "Operation") -> None:
        old = self.states[-1]
        self.writes.append(Write(self.where, self._flash.copy(), operation, old, self._next or old))


def record(script: str, seed: int = 0, flashes: Sequence[Flash] = ()) -> list[Recording]:
    """One recording a device. A step that fails raises StepFailed."""
    steps = parse(script)
    flashes = flashes or [Flash() for _ in range(devices_needed(steps))]
    world = World(open_asset, flashes, seed)
    recordings = [Recording(*pair) for pair in zip(world.devices, flashes, strict=True)]

    class WatchedStore(Store):
        def __init__(self, files: Any) -> None:
            self._recording = next(it for it in recordings if it.device.files is files)
            super().__init__(files)

        def save(self, name: str, version: int, data: Any) -> None:
            with self._recording.changing(name, data):
                super().save(name, version, data)

        def set_aside(self, name: str) -> None:
            with self._recording.changing(name, None):
                super().set_aside(name)

    world.after_step = lambda device: recordings[world.devices.index(device)].note_choice()
    runner = ScriptRunner(world, say=lambda text: None)
    with patch("snubbe.app.device.Store", WatchedStore):
        runner.start("en")
        for step in steps:
            for number, recording in enumerate(recordings, 1):
                recording.where = f"line {step.number} ({step.line}), device {number}"
            runner.run_step(step)
    return recordings
