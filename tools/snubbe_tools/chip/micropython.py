"""`make micropython`: a stock MicroPython for the Pico, built from Debian's sources."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from snubbe_tools.chip import debian_sources
from snubbe_tools.chip.emulator import flash_from_uf2
from snubbe_tools.errors import UserError

_PROGRAMS = ("apt-get", "dpkg-deb", "dpkg-source", "make", "cmake", "arm-none-eabi-gcc")
_FLASH_START = "0x10000000"
_RP2040_FAMILY = "0xe48bff56"


def cached_uf2() -> Path:
    """Builds the UF2 unless an earlier run, in any checkout, has."""
    cache = user_cache_path("snubbe", ensure_exists=True)
    uf2 = cache / f"RPI_PICO-{debian_sources.SUITE}.uf2"
    with FileLock(cache / "micropython.lock"):
        if not uf2.exists():
            _check_tool_chain()
            with tempfile.TemporaryDirectory(dir=cache) as folder:
                _compile(_unpack_sources(Path(folder))).replace(uf2)
    return uf2


def _check_tool_chain() -> None:
    missing = [program for program in _PROGRAMS if not shutil.which(program)]
    if missing:
        raise UserError(
            f"cannot build MicroPython without {', '.join(missing)}: on Debian run "
            "`sudo make chip-packages`; elsewhere download the RPI_PICO firmware and give it as "
            "UF2=FILE"
        )


def _unpack_sources(folder: Path) -> Path:
    debian_sources.fetch(
        folder,
        sources=["micropython", "mbedtls"],
        packages=["pico-sdk-source", "tinyusb-source"],
    )
    root = folder / "micropython"
    for name, target in (("micropython", root), ("mbedtls", root / "lib/mbedtls")):
        (tarball,) = (path for path in folder.glob(f"{name}_*.orig.tar.*") if path.suffix != ".asc")
        target.mkdir(exist_ok=True)
        _run("tar", "--extract", "--strip-components=1", "--file", tarball, "--directory", target)
    for package in folder.glob("*.deb"):
        _run("dpkg-deb", "--extract", package, folder / "packages")
    for name in ("pico-sdk", "tinyusb"):
        shutil.rmtree(root / "lib" / name)
        (folder / "packages/usr/src" / name).rename(root / "lib" / name)

    # Debian does not package micropython-lib, which only adds sensor and LED drivers.
    (root / "lib/micropython-lib/README.md").touch()
    manifest = root / "ports/rp2/boards/manifest.py"
    lines = manifest.read_text().splitlines(keepends=True)
    manifest.write_text("".join(line for line in lines if not line.startswith("require(")))
    return root


def _compile(root: Path) -> Path:
    build, uf2, jobs = root / "build", root / "RPI_PICO.uf2", f"-j{os.cpu_count() or 1}"
    options = ("-DMICROPY_BOARD=RPI_PICO", "-DPICO_NO_PICOTOOL=1", "-DPICO_BUILD_DOCS=0")
    _run("make", "-C", root / "mpy-cross", jobs)
    _run("cmake", "-S", root / "ports/rp2", "-B", build, *options)
    _run("cmake", "--build", build, jobs)
    wrap = ("--convert", "--base", _FLASH_START, "--family", _RP2040_FAMILY, "--output", uf2)
    _run(sys.executable, root / "tools/uf2conv.py", *wrap, build / "firmware.bin")
    return uf2


def _run(*command: str | Path) -> None:
    # Our own make's variables would otherwise override those of MicroPython's makefiles.
    environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    subprocess.run(command, check=True, env=environment)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="where to leave the UF2")
    parser.add_argument("--uf2", type=Path, help="take this UF2 instead of building one")
    options = parser.parse_args()
    try:
        source = options.uf2 or cached_uf2()
        uf2 = source.read_bytes()
        flash_from_uf2(uf2, str(source))
        options.out.parent.mkdir(parents=True, exist_ok=True)
        options.out.write_bytes(uf2)
    except (UserError, OSError, subprocess.CalledProcessError) as error:
        print("make micropython:", error, file=sys.stderr)
        return 2
    print(f"{options.out}: from {source}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
