"""Compiles an image. Sources and objects stay in the user's cache, so a second build is short."""

import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from snubbe import __version__
from snubbe_tools.boards.board_file import FLASH_START, BoardFile
from snubbe_tools.errors import UserError
from snubbe_tools.image import uf2
from snubbe_tools.image.firmware import FrozenImage, sealed
from snubbe_tools.image.frozen import debian
from snubbe_tools.image.frozen.contents import MOST_MODULES, Files, definition, fingerprint
from snubbe_tools.image.frozen.layout import CODE_BYTES, sdk_board
from snubbe_tools.image.frozen.marks import with_objects
from snubbe_tools.image.frozen.programs import JOBS, TOOL_CHAIN, require, run
from snubbe_tools.image.libraries import licences

_FAMILIES = {"rp2040": uf2.RP2040, "rp2350": uf2.RP2350_ARM}
_SUBMODULES = ("pico-sdk", "tinyusb", "micropython-lib")


@dataclass(frozen=True)
class Image:
    uf2: Path  # its .elf, for the profiler, lies beside it
    micropython: str
    size: int


def image_path(board: BoardFile, folder: Path) -> Path:
    return folder / f"snubbe-{board.name}.uf2"


def build_image(board: BoardFile, folder: Path, checkout: Path | None = None) -> Image:
    """From the MicroPython in `checkout`, or else from Debian's."""
    files, path, name = definition(board), image_path(board, folder), sdk_board(board)
    checkout = checkout and _checked(checkout)
    require(TOOL_CHAIN, "install CMake and the ARM GNU tool chain")
    cache = user_cache_path("snubbe") / "image"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"):
        root = checkout or _debian_tree(cache)
        work = cache / f"{name}-{_options_key(root, files)}"
        build = _compile(root, work, name, _with_label(files, board))
        program = sealed((build / "firmware.bin").read_bytes())
        image = as_uf2(program, board)
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(image)
        shutil.copyfile(build / "firmware.elf", path.with_suffix(".elf"))
        (folder / "LICENCES.txt").write_text(_licences(root), encoding="utf-8")
        path.with_suffix(".inputs").write_text(fingerprint(files))
    version = re.search(rb"MicroPython v([\w.-]+)", program)
    return Image(path, version[1].decode() if version else "of an unknown version", len(program))


def is_current(board: BoardFile, folder: Path) -> bool:
    """Whether the image in `folder` was built from the firmware as it is now."""
    path = image_path(board, folder)
    inputs = path.with_suffix(".inputs")
    built_from = inputs.read_text() if path.exists() and inputs.exists() else None
    return built_from == fingerprint(definition(board))


def current_image(board: BoardFile, folder: Path) -> Path:
    return (
        image_path(board, folder) if is_current(board, folder) else build_image(board, folder).uf2
    )


def _with_label(files: Files, board: BoardFile) -> Files:
    label = FrozenImage(__version__, board.name, board.build or "", fingerprint(files)).label
    facts = "modules/snubbe_image.py"
    return files | {facts: files[facts] + f"LABEL = {label!r}\n".encode()}


def as_uf2(program: bytes, board: BoardFile) -> bytes:
    """It writes the code area alone.

    Official RP2350 files open with a block that can erase the flash's last sector. That is for
    boards with a partition table, and here it could cost a save.
    """
    if len(program) > CODE_BYTES:
        raise UserError(
            f"the image is {len(program) - CODE_BYTES:,} bytes too large for its code area of "
            f"{CODE_BYTES:,}; take out code, text or art, since moving the filesystem loses saves"
        )
    pages = {
        FLASH_START + at: program[at : at + uf2.PAGE_BYTES].ljust(uf2.PAGE_BYTES, b"\xff")
        for at in range(0, len(program), uf2.PAGE_BYTES)
    }
    return uf2.write_uf2(uf2.Uf2(_FAMILIES[board.chip], pages))


def _licences(root: Path) -> str:
    parts = [licences()]
    for folder in (root, root / "lib/pico-sdk", root / "lib/tinyusb"):
        parts += [f"# {folder.name}\n\n{one.read_text('utf-8')}" for one in folder.glob("LICENSE*")]
    return "\n".join(parts)


def _checked(checkout: Path) -> Path:
    root = checkout.expanduser().resolve()
    if not (root / "ports/rp2/CMakeLists.txt").is_file():
        raise UserError(f"{checkout} is no MicroPython checkout: it has no ports/rp2")
    if missing := [name for name in _SUBMODULES if not any((root / "lib" / name).glob("*"))]:
        raise UserError(
            f"{checkout} lacks {', '.join(missing)}; run `make -C ports/rp2 submodules` there"
        )
    return root


def _debian_tree(cache: Path) -> Path:
    root = cache / "micropython"
    if not root.exists():
        require(debian.PROGRAMS, "name a MicroPython checkout with CHECKOUT=FOLDER")
        print("Fetching MicroPython's sources from Debian.", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            debian.unpack_micropython(Path(folder), stock=False).rename(root)
    return root


def _options_key(root: Path, files: Files) -> str:
    """MicroPython's own build does not notice a changed option, so each set has its own folder."""
    options = {name: files[name] for name in files if not name.endswith((".py", ".c"))}
    return fingerprint(options | {"": bytes(root)})[:8]


def _compile(root: Path, work: Path, pico_board: str, files: Files) -> Path:
    board, build = work / "SNUBBE", work / "build"
    frozen = build / "frozen_content.c"
    if not (build / "firmware.bin").exists():
        print("Compiling MicroPython, which takes a minute or two.", flush=True)
    if _make_equal(board, files):
        frozen.unlink(missing_ok=True)  # or a module that has gone would stay
    run("make", "-C", root / "mpy-cross", JOBS)
    if not (build / "Makefile").exists():
        options = {
            "MICROPY_BOARD": board.name,
            "MICROPY_BOARD_DIR": board,
            "PICO_BOARD": pico_board,
            "PICO_NO_PICOTOOL": 1,
            "PICO_BUILD_DOCS": 0,
            "SNUBBE_CODE_BYTES": CODE_BYTES,
            "SNUBBE_MOST_MODULES": MOST_MODULES,
        }
        defined = [f"-D{name}={value}" for name, value in options.items()]
        run("cmake", "-G", "Unix Makefiles", "-S", root / "ports/rp2", "-B", build, *defined)
    run("cmake", "--build", build, JOBS, "--target", "BUILD_FROZEN_CONTENT")
    if (linked := with_objects(frozen.read_text("utf-8"))) is not None:
        frozen.write_text(linked, "utf-8")
    run("cmake", "--build", build, JOBS)
    return build


def _make_equal(folder: Path, files: Files) -> bool:
    """Touches only what differs, for make's sake. True if anything did."""
    there = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
    for name in there.keys() - files.keys():
        (folder / name).unlink()
    for name, data in files.items() - there.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return there != files
