"""The archive that the page unpacks into MicroPython's filesystem."""

import json
import zipfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import snubbe
import snubbe_sim
from snubbe_sim.backup_format import RECORD_VERSIONS
from snubbe_tools.assets import compile_assets
from snubbe_tools.assets.font import FONT_SOURCE, read_glyphs
from snubbe_tools.image.compiler import compile_module
from snubbe_tools.image.libraries import LIBRARIES, library_source
from snubbe_tools.image.packing.program import package_sources, parse_program, unparse_program
from snubbe_tools.image.packing.slimming import WithoutTypes
from snubbe_tools.schemas import schema_of

_BOARD = ("__init__", "clock", "memory_files", "panel", "pins", "screen_text", "browser/*")
_TRIAL = ("cable", "device", "faults", "flash_chip", "player", "script", "steps", "world")
_SIMULATOR = (*_BOARD, *_TRIAL, "backup_*", "exchange/**/*")
_FOR_THE_CHIP = ("rp2/*", "loops_viper.py", "bundle.py")


def firmware_archive() -> bytes:
    assets = compile_assets() | dict(_schemas())
    assets["letters"] = "".join(map(chr, read_glyphs(FONT_SOURCE))).encode()
    files = {f"assets/{name}": content for name, content in assets.items()}
    for path, source in _without_types(dict(_sources())).items():
        files[f"lib/{path.removesuffix('.py')}.mpy"] = compile_module(source, path)
    return packed(files)


def packed(files: dict[str, bytes]) -> bytes:
    """A zip inside a zip, since the files are smaller when they are compressed as one."""
    return _zipped({"files.zip": _zipped(files, zipfile.ZIP_STORED)}, zipfile.ZIP_DEFLATED)


def _zipped(files: dict[str, bytes], compression: int) -> bytes:
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in sorted(files.items()):
            zipped.writestr(zipfile.ZipInfo(name), content, compression, 9)
    return archive.getvalue()


def _without_types(sources: dict[str, bytes]) -> dict[str, bytes]:
    """What stands under `if TYPE_CHECKING` would be compiled and fetched, though it never runs."""
    program = parse_program(sources)
    return unparse_program({path: WithoutTypes().visit(it) for path, it in program.items()})


def _sources() -> Iterator[tuple[str, bytes]]:
    for name, source in package_sources(snubbe).items():
        if not any(map(Path(name).match, _FOR_THE_CHIP)):
            yield name, source
    simulator = Path(snubbe_sim.__file__).parent
    for pattern in _SIMULATOR:
        for path in simulator.glob(pattern + ".py"):
            yield path.relative_to(simulator.parent).as_posix(), path.read_bytes()
    for library, name in LIBRARIES.items():
        yield name, library_source(library)
    yield "adafruit_bus_device/spi_device.py", b""  # the driver imports it, and does not use it


def _schemas() -> Iterator[tuple[str, bytes]]:
    yield "schemas/backup", json.dumps(schema_of("backup")).encode()
    for name, newest in RECORD_VERSIONS.items():
        for version in range(1, newest + 1):
            yield f"schemas/{name}.{version}", json.dumps(schema_of(name, version)).encode()
