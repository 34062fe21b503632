import pytest

from snubbe_tools.chip.emulator import Emulator


@pytest.fixture
def emulator():
    with Emulator() as running:
        yield running
