"""When the firmware or the filesystem breaks: a bounded log, and screens that say so."""

import io
import sys

from snubbe import __version__
from snubbe.app.device import Device
from snubbe.games import GAMES
from snubbe.store.heap import make_room
from snubbe.store.records import SaveError
from snubbe.ui.dialogs import notice
from snubbe.ui.menu import pick
from snubbe.ui.screen import GoHome, Ui

if not hasattr(sys, "print_exception"):  # CPython
    import traceback  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snubbe.store.files import Files

LOG_PATH = "/crash.log"
LOG_BYTES = 4000  # within one block of flash
_ENTRY_START = "--- "


def _traceback(error: Exception) -> str:
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        traceback.print_exception(error, file=text)
    return str(text.getvalue())


def append_to_log(files: "Files", entry: str) -> None:
    """The oldest lines make room for the newest."""
    try:
        with files.open(LOG_PATH, "rb") as file:
            log = file.read(LOG_BYTES)
    except OSError:
        log = b""
    log += entry.encode()
    if len(log) > LOG_BYTES:
        log = log[log.find(b"\n", len(log) - LOG_BYTES) + 1 :]
    try:
        with files.open(LOG_PATH, "wb") as file:
            file.write(log)
    except OSError:
        pass  # the console has it


async def recover(device: Device, error: Exception) -> None:
    ui, game = device.ui, device.game
    device.game = ui.watch = ui.recalled = None
    make_room()  # it may be the heap that ran out
    entry = (
        f"{_ENTRY_START}crash: {__version__}, {game or 'home'}, {ui.now // 1000} s after power-on\n"
    )
    entry += _traceback(error)
    device.board.console(entry)
    append_to_log(device.board.files, entry)
    # Switching off here must not start the same crash again.
    device.note_place(None)
    device.load_text(ui)
    ui.keep_awake()
    try:
        text = ui.tr("Your saves are kept. The details are in the crash log.")
        if await notice(ui, ui.tr("Something broke"), f"{text}\n{type(error).__name__}") and game:
            await _offer_to_set_aside(device, game)
    except GoHome:
        pass


async def _offer_to_set_aside(device: Device, game: str) -> None:
    ui = device.ui
    title = ui.tr({one.name: one.title for one in GAMES}[game])
    rows = [ui.tr("Go home"), ui.tr("Set its save aside")]
    warning = ui.tr("The game starts afresh. Its save stays on the device, unused.")
    while await pick(ui, title, rows, start=0) == 1:
        if await notice(ui, title, warning, a=ui.tr("set aside")):
            try:
                device.saves.finish_chore()
                device.saves.store.set_aside(game)
            except SaveError:
                await notice(ui, title, ui.tr("The save could not be moved."))
            return


async def offer_to_erase(ui: Ui, erase: "Callable[[], None]") -> None:
    """There is no way on without a filesystem, so this stays until the player agrees."""
    title, rows = ui.tr("Unreadable storage"), [ui.tr("Leave it as it is"), ui.tr("Erase it all")]
    while True:
        await notice(ui, title, ui.tr("It seems to hold saves, so nothing has been erased."))
        if await pick(ui, title, rows, start=0) == 1:
            erase()
