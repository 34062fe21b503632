import errno
import os
import socket
import threading

import pytest
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from snubbe_tools.device.connection import BoardError, connect
from snubbe_tools.device.ports import find_port
from snubbe_tools.errors import UserError
from tests.device.desktop_board import DesktopBoard

EVERY_BYTE = bytes(range(256)) * 40
PICO, FEATHER, ADAPTER, PROBE = (0x2E8A, 5), (0x239A, 0x80F2), (0x0403, 0x6001), (0x2E8A, 0xC)


def test_files_are_written_listed_read_renamed_and_removed(pico):
    with connect(pico.url) as board:
        board.write("/a/b/it's å.bin", EVERY_BYTE)
        board.write("/a/empty", b"")
        board.rename("/a", "/c")
        assert board.files("/c") == {"/c/b/it's å.bin": len(EVERY_BYTE), "/c/empty": 0}
        assert board.read("/c/b/it's å.bin") == EVERY_BYTE
        assert (board.read("/c/empty"), board.read("/a/empty"), board.files("/a")) == (
            b"",
            None,
            {},
        )
        board.remove("/c/b")
        board.remove("/never")
        assert board.evaluate("6 * 7") == 42
    assert pico.files() == {"/c/empty": b""}


def test_the_program_is_restarted_after_an_error_too(pico):
    with pytest.raises(UserError, match="reports ZeroDivisionError"), connect(pico.url) as board:
        board.run("1 // 0")
    assert pico.restarts == 1


def test_a_full_disk_keeps_the_old_file_and_no_half_of_the_new():
    with DesktopBoard(blocks=8) as pico:
        pico.put({"/file": b"old"})
        with pytest.raises(BoardError, match="is full") as full, connect(pico.url) as board:
            board.write("/file", bytes(40_000))
        assert full.value.errno == errno.ENOSPC
        assert pico.files() == {"/file": b"old"}


def test_chatter_on_the_line_never_passes_for_a_files_bytes(pico):
    pico.put({"/file": b"save"})
    with connect(pico.url) as board:
        assert board.read("/file") == b"save"
        board.run("say = print\ndef print(*words, **how): say(*words, **how); say('tick')")
        for ask in (board.read, board.files):
            with pytest.raises(UserError, match="garbled"):
                ask("/file")


def plug_in(monkeypatch, *usb_ids):
    ports = [ListPortInfo(f"COM{number}", True) for number in range(1, len(usb_ids) + 1)]
    for port, usb_id in zip(ports, usb_ids, strict=True):
        port.vid, port.pid = usb_id
    monkeypatch.setattr(list_ports, "comports", lambda: ports)


def test_the_board_is_told_from_other_serial_devices(monkeypatch):
    plug_in(monkeypatch, (None, None), ADAPTER, PROBE, PICO)
    assert find_port() == "COM4"


@pytest.mark.parametrize(
    ("usb_ids", "message"),
    [
        ([], "no board found; .* carries data$"),
        ([ADAPTER], r"no board found; .*other serial devices: COM1"),
        ([PICO, FEATHER], r"several boards found \(COM1, COM2\); choose one with --port"),
    ],
)
def test_no_board_and_several(monkeypatch, usb_ids, message):
    plug_in(monkeypatch, *usb_ids)
    with pytest.raises(UserError, match=message):
        find_port()


def refusal(port):
    with pytest.raises(UserError) as error, connect(str(port)):
        pass
    return str(error.value)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_busy_port():
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as other_program:
        assert f"{other_program.port} is busy" in refusal(other_program.port)
    for end in ends:
        os.close(end)


def test_a_port_that_is_none(tmp_path):
    (tmp_path / "letter.txt").write_text("mine")
    assert refusal(tmp_path / "ttyACM9").startswith("no board at")
    assert "as a serial port" in refusal(tmp_path / "letter.txt")
    assert "protocol 'usb' not known" in refusal("usb://1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert refusal(f"socket://127.0.0.1:{deaf.getsockname()[1]}").startswith("no board at")


def test_something_that_is_not_micropython(capsys):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        hang_up = threading.Thread(target=lambda: listener.accept()[0].close())
        hang_up.start()
        assert "does not answer" in refusal(f"socket://127.0.0.1:{listener.getsockname()[1]}")
        hang_up.join()
    assert capsys.readouterr().out == ""
