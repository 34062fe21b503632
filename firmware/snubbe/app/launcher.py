"""Loads a game, and runs it on its save."""

from snubbe.app.device import Device
from snubbe.games import Game, game_named
from snubbe.rules.dice import SeededDice
from snubbe.runner.flow import Flow
from snubbe.runner.journal import Journal
from snubbe.store.records import NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable


async def launch(device: Device, name: str) -> None:
    ui = device.ui
    try:
        entry = game_named(name)
        if entry is None:
            from snubbe.app.settings_screen import run_settings

            await run_settings(device)
            return
        opened = await _open(device, entry)
        if opened:
            flow, running = opened
            try:
                await running
            finally:
                device.note_rolls(name, flow.rolls)
    finally:
        device.load_text(ui)
        device.board.at_rest(None)


async def _open(device: Device, entry: Game) -> "tuple[Flow, Awaitable[None]] | None":
    """The game, ready to run. Awaited here, it would have less stack and keep its first record."""
    ui, entropy, name = device.ui, device.entropy, entry.name
    device.load_text(ui, name)
    game = __import__(f"snubbe.games.{name}.game", None, None, ["action"])
    loaded = device.saves.read(name, entry.version, entry.title)
    await device.saves.tell()
    if loaded.status == NEWER:
        return None
    with device.board.open_asset(name + ".build") as file:
        build = file.read().decode()
    stored = loaded.data
    if stored is None:
        stored = {"record": game.new_record(SeededDice(entropy.draw("dice", 16)))}
    is_older = loaded.data is not None and loaded.version < entry.version
    if is_older or (len(stored) > 1 and stored.get("build") != build):
        from snubbe.runner.upgrading import carry_over, tell_of_upgrade

        await tell_of_upgrade(ui, stored)
        journal = carry_over(
            stored, lambda old: game.migrate(loaded.version, old) if is_older else old
        )
    else:
        journal = Journal(stored)
    flow = Flow(
        ui,
        device.saves,
        name,
        entry.version,
        journal,
        lambda count: entropy.draw("dice", count),
        link=device.link if entry.uses_link else None,
        real_dice=device.settings["real_dice"],
        changes=getattr(game, "changes", None),
        build=build,
        rolls_elsewhere=device.rolls_outside(name),
    )

    def action(flow: Flow) -> "Awaitable[None]":
        device.board.at_rest(name)
        return game.action(flow)  # type: ignore[no-any-return]

    return flow, flow.run(action, loaded.data is None)
