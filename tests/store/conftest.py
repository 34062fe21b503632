import pytest

from snubbe_sim.flash import Flash


@pytest.fixture
def flash():
    return Flash()
