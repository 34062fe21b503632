"""A littlefs image, set up as MicroPython's rp2 port sets up its own."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LittleFS, LittleFSError

from snubbe_tools.boards.board_file import SECTOR_BYTES
from snubbe_tools.errors import UserError


def filesystem_image(files: Mapping[str, bytes], size: int) -> bytes:
    """`size` must be the board's own: MicroPython silently reformats what it cannot mount."""
    filesystem = LittleFS(
        block_size=SECTOR_BYTES,
        block_count=size // SECTOR_BYTES,
        prog_size=256,
        read_size=32,
        cache_size=1024,
        lookahead_size=32,
        block_cycles=100,
        name_max=255,
        disk_version=0x0002_0001,
    )
    try:
        for name, data in sorted(files.items()):
            path = PurePosixPath("/", name)
            filesystem.makedirs(str(path.parent), exist_ok=True)
            with filesystem.open(str(path), "wb", buffering=0) as file:
                file.write(data)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise UserError(f"the firmware does not fit a filesystem of {size} bytes") from None
    filesystem.unmount()
    return bytes(filesystem.context.buffer)
