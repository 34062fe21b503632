"""Plays a script once, noting each flash operation and what the firmware meant to store."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from snubbe.runner.saves import Saves
from snubbe.store import log
from snubbe.store.records import FAILED, FOLDER, MISSING, OK, SaveError, Store
from snubbe_sim.device import SimDevice
from snubbe_sim.flash import Flash
from snubbe_sim.flash_chip import PowerCut
from snubbe_sim.script import ScriptRunner, devices_needed, parse
from snubbe_sim.world import World
from snubbe_tools.assets import open_asset
from snubbe_tools.backup.saves import load_records
from snubbe_tools.backup.target import SimulatedDisk
from tests.rigs.sweep.open_choice import OpenChoice, open_choice

if TYPE_CHECKING:
    from snubbe_sim.flash_chip import Operation

_MEDDLING_STEPS = ("load", "language", "upgrade", "fault")


@dataclass
class State:
    """All of a device's records between two saves, taken from its calls and not from its flash."""

    records: dict[str, Any]
    choices: list["SeenChoice"] = field(default_factory=list)
    logs: dict[str, dict[int, Any]] = field(default_factory=dict)  # entries by game and number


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
        self.states: list[State] = []
        self.writes: list[Write] = []
        self.saves = 0
        self.where = "at power-on"
        self.device = device
        self.is_paused = True  # while the flash holds what the firmware did not put there
        self.is_unsaved = False  # once a save has failed, play is ahead of the flash
        self._flash = flash
        self._next: State | None = None
        flash.on_operation = self._note_write
        self.resume()

    def resume(self) -> None:
        """Goes on from what the flash holds, unless some of that is still damaged."""
        if self.is_paused:
            loaded = load_records(SimulatedDisk(self._flash.copy().mount()), FOLDER)
            self.is_paused = any(it.status not in (OK, MISSING) for it in loaded.values())
            stored = {name: it.data for name, it in loaded.items() if it.data is not None}
            self.states.append(State(stored))

    @contextmanager
    def changing(self, name: str, data: Any) -> Iterator[None]:
        """Around a save; `data` is None where the record is set aside."""
        records = self.states[-1].records | {name: json.loads(json.dumps(data))}
        logs = self.states[-1].logs | {name: self._log_after(name, records[name])}
        self._next = State({name: it for name, it in records.items() if it is not None}, [], logs)
        try:
            yield
        except SaveError:
            self.is_unsaved = True
            raise
        except PowerCut:
            self.is_paused = True
            raise
        else:
            if self._next.records != self.states[-1].records:
                self.states.append(self._next)
                self.saves += not self.is_paused
        finally:
            self._next = None

    def _log_after(self, name: str, stored: Any) -> dict[int, Any]:
        """Every entry passes through the save on its way to the log's files."""
        if not (isinstance(stored, dict) and "unlogged" in stored):
            return {}
        earlier = self.states[-1].logs.get(name, {})
        entries = earlier | {entry[log.NUMBER]: entry for entry in stored["unlogged"]}
        return {number: it for number, it in entries.items() if number <= stored["logged"]}

    def note_choice(self) -> None:
        if self.is_paused or self.is_unsaved or not self.device.app:
            return
        choice, seen = open_choice(self.device.app), self.states[-1].choices
        if choice and all(choice != earlier.choice for earlier in seen):
            seen.append(SeenChoice(self.where, choice, self._flash.copy()))

    def _note_write(self, operation: "Operation") -> None:
        if not self.is_paused:
            old = self.states[-1]
            new = self._next or old
            self.writes.append(Write(self.where, self._flash.copy(), operation, old, new))


def record(script: str, seed: int = 0, flashes: Sequence[Flash] = ()) -> list[Recording]:
    """One recording a device. A step that fails raises StepFailed."""
    steps = parse(script)
    flashes = flashes or [Flash() for _ in range(devices_needed(steps))]
    world = World(open_asset, flashes, seed)
    recordings = [Recording(*pair) for pair in zip(world.devices, flashes, strict=True)]

    class WatchedSaves(Saves):
        def __init__(self, ui: Any, store: Store) -> None:
            super().__init__(ui, store)
            self._recording = next(it for it in recordings if it.device.files is store.files)
            self._recording.is_unsaved = False
            set_aside = store.set_aside

            def watched_set_aside(name: str) -> None:
                with self._recording.changing(name, None):
                    set_aside(name)

            store.set_aside = watched_set_aside

        def write(self, name: str, version: int, data: Any) -> bool:
            with suppress(SaveError), self._recording.changing(name, data):
                if not super().write(name, version, data):
                    raise SaveError(FAILED)
                return True
            return False

    world.after_step = lambda device: recordings[world.devices.index(device)].note_choice()
    runner = ScriptRunner(world, say=lambda text: None)
    with patch("snubbe.app.device.Saves", WatchedSaves):
        runner.start("en")
        for step in steps:
            for number, recording in enumerate(recordings, 1):
                recording.where = f"line {step.number} ({step.line}), device {number}"
            recordings[step.device].is_paused |= step.verb in _MEDDLING_STEPS
            runner.run_step(step)
            for recording in recordings:
                recording.resume()
    return recordings
