from types import SimpleNamespace

import pytest
from serial.urlhandler import protocol_socket

from tests.device.desktop_board import DesktopBoard


@pytest.fixture(autouse=True)
def _no_pause_after_closing_a_socket(monkeypatch):
    monkeypatch.setattr(protocol_socket, "time", SimpleNamespace(sleep=lambda _: None))


@pytest.fixture
def pico():
    with DesktopBoard() as board:
        yield board
