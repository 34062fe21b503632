import pytest
from littlefs import LittleFS, UserContext

from snubbe_tools.boards.loader import load_board
from snubbe_tools.errors import UserError
from snubbe_tools.image import drop_in
from snubbe_tools.image.filesystem import filesystem_image
from tests.image.stock_uf2 import E10_BLOCK, RISC_V, RP2040, RP2350, drop, program, stock_uf2

FILES = {"main.py": b"print(1)\n", "snubbe/ui/big.mpy": bytes(range(256)) * 40}
MIB = 2**20


@pytest.fixture
def build(tmp_path):
    def build(name, stock, files=FILES):
        (tmp_path / "stock.uf2").write_bytes(stock)
        return drop_in.build_uf2(load_board(name), tmp_path / "stock.uf2", files)

    return build


@pytest.mark.parametrize(
    ("name", "family", "flash_bytes", "start"),
    [
        ("pico", RP2040, 2 * MIB, 0xA0000),
        ("pico_w", RP2040, 2 * MIB, 0x12C000),
        ("pico2", RP2350, 4 * MIB, 0x100000),
        ("pico2_w", RP2350, 4 * MIB, 0x180000),
        ("feather_rp2040", RP2040, 8 * MIB, 0x100000),
    ],
)
def test_the_boot_rom_leaves_micropython_and_a_filesystem(build, name, family, flash_bytes, start):
    flash = drop(build(name, stock_uf2(family)), family, flash_bytes)
    assert flash[:4096] == program().ljust(4096, b"\xff")
    disk = flash[start:]
    assert bytes(4096) not in {bytes(disk[at : at + 4096]) for at in range(0, len(disk), 4096)}
    mounted = LittleFS(
        UserContext(buffer=disk), mount=False, block_size=4096, block_count=len(disk) // 4096
    )
    mounted.mount()
    assert mounted.fs_stat().disk_version == 0x20001
    for path, data in FILES.items():
        with mounted.open(path, "rb") as file:
            assert file.read() == data


def test_the_rp2350s_extra_block_stays_first_and_outside_the_numbering(build):
    image = build("pico2", stock_uf2(RP2350))
    assert image[:512] == E10_BLOCK
    assert image[512 + 20 : 512 + 28] == bytes(4) + (len(image) // 512 - 1).to_bytes(4, "little")


def test_a_risc_v_micropython_gets_no_arm_code(build, monkeypatch):
    monkeypatch.setattr(drop_in, "build_tree", lambda board: {f"is-{board.architecture}": b""})
    assert b"is-None" in build("pico2", stock_uf2(RISC_V), files=None)
    assert b"is-armv7emsp" in build("pico2", stock_uf2(RP2350), files=None)


def test_a_micropython_that_ends_where_the_filesystem_starts_fits(build):
    image = build("pico", stock_uf2(size=0xA0000, filesystem=(0x100A0000, 352 * 4096)))
    assert len(image) == 2 * 2 * MIB


REFUSALS = [
    ("pico", stock_uf2(RP2350), "wrong chip: the RP2350, not the RP2040; use .* RPI_PICO UF2"),
    ("pico2", stock_uf2(RP2040), "wrong chip: the RP2040, not the RP2350"),
    ("pico", stock_uf2(0x68ED2B88), "wrong chip: UF2 family 0x68ed2b88"),
    ("pico", stock_uf2(size=0xA0100), "overlap the filesystem: it ends at 0x100a0100"),
    ("pico_w", stock_uf2(filesystem=(0x100A0000, 352 * 4096)), "another board.*RPI_PICO_W"),
    ("pico", stock_uf2(version="1.22.2"), r"v1\.22, which is too old; Snubbe needs 1\.23"),
    ("pico", stock_uf2().replace(b"MicroPython v", b"CircuitPython"), "is CircuitPython"),
    ("pico", b"<html>Not found</html>", "not a UF2 file"),
    ("pico", b"", "not a UF2 file"),
    ("pico", stock_uf2()[:-100], "cut short"),
    ("pico", stock_uf2()[:-512], "cut short"),
    ("pico2", E10_BLOCK, "cut short"),
    ("pico", stock_uf2()[:-512] + bytes(512), "damaged"),
    ("pico", stock_uf2() * 2, "several images"),
]


@pytest.mark.parametrize(("name", "stock", "message"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_the_wrong_micropython_is_refused(build, name, stock, message):
    with pytest.raises(UserError, match=message):
        build(name, stock)


def test_each_folders_log_is_one_commit():
    image = filesystem_image({f"ui/{number}.mpy": bytes(600) for number in range(5)}, 32 * 4096)
    blocks = [image[at : at + 4096] for at in range(0, len(image), 4096)]
    logs = [block for block in blocks if b"4.mpy" in block]
    newest = max(logs, key=lambda block: int.from_bytes(block[:4], "little"))
    assert newest[256:] == b"\xff" * (4096 - 256)


def test_files_that_do_not_fit_are_refused(build):
    with pytest.raises(UserError, match="does not fit"):
        build("pico_w", stock_uf2(), {"big": bytes(MIB)})
