"""Made-up MicroPython UF2s, and a boot ROM to drop UF2s on. Neither uses the code under test."""

import struct

RP2040, RP2350, RISC_V, ABSOLUTE = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A, 0xE48BFF57
FLASH = 0x10000000


def block(address, number, total, family, payload):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return head + payload.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


E10_BLOCK = block(0x10FFFF00, 0, 2, ABSOLUTE, b"\xef" * 256)


def program(size=5 * 256, version="1.29.0", filesystem=None):
    declared = b"\x07\x00MP" + struct.pack("<3I", FLASH + 64, *filesystem) if filesystem else b""
    return (f"MicroPython v{version}\0".encode() + declared).ljust(size, b"\x42")


def stock_uf2(family=RP2040, **facts):
    code = program(**facts)
    total = len(code) // 256
    blocks = (block(FLASH + 256 * n, n, total, family, code[256 * n :][:256]) for n in range(total))
    return (E10_BLOCK if family in (RP2350, RISC_V) else b"") + b"".join(blocks)


def drop(uf2, family, flash_bytes):
    """Flash that was all zeros, afterwards. As the RP2040's ROM does, this erases only at every
    sixteenth block number, and reboots once it has seen the total."""
    flash = bytearray(flash_bytes)
    seen = set()
    for at in range(0, len(uf2), 512):
        flags, address, size, number, total, its_family = struct.unpack_from("<6I", uf2, at + 8)
        if its_family != family or not flags & 0x2000:
            continue
        offset = address - FLASH
        if number % 16 == 0:
            sector = offset - offset % 4096
            flash[sector : sector + 4096] = b"\xff" * 4096
        if flash[offset : offset + size] == b"\xff" * size:
            flash[offset : offset + size] = uf2[at + 32 : at + 32 + size]
        seen.add(number)
        if len(seen) == total:
            break
    return flash
