import subprocess
import sys

import pytest

from snubbe.store import records
from snubbe.store.records import Store
from snubbe_sim.data_folder import DataFolder, DataFolderError

SAVE_FOR_EVER = """
import sys
from pathlib import Path
from snubbe.store.records import Store
from snubbe_sim.data_folder import DataFolder

with DataFolder(Path(sys.argv[1])) as folder:
    store = Store(folder.flash(1).mount())
    for count in range(10**9):
        store.save("game", 1, [count] * 300)
        print(count, flush=True)
"""


def load(path, device=1):
    with DataFolder(path) as folder:
        return Store(folder.flash(device).mount()).load("game", 1)


def test_each_device_keeps_its_own_saves(tmp_path):
    path = tmp_path / "not" / "made yet"
    with DataFolder(path) as folder:
        for device in (1, 2):
            Store(folder.flash(device).mount()).save("game", 1, f"device {device}")
    assert [load(path, device).data for device in (1, 2)] == ["device 1", "device 2"]


def test_a_copy_of_the_flash_does_not_write_to_the_folder(tmp_path):
    with DataFolder(tmp_path) as folder:
        Store(folder.flash().copy().mount()).save("game", 1, "copy")
    assert load(tmp_path).status == records.MISSING


def test_a_second_simulator_is_refused_and_a_killed_one_loses_nothing(tmp_path):
    command = [sys.executable, "-c", SAVE_FOR_EVER, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            confirmed = [simulator.stdout.readline() for _ in range(50)]
            with pytest.raises(DataFolderError, match="another simulator is using"):
                load(tmp_path)
        finally:
            simulator.kill()
        last = int((confirmed + simulator.stdout.readlines())[-1])
    loaded = load(tmp_path)
    assert loaded.status == records.OK
    assert loaded.data in ([last] * 300, [last + 1] * 300)


@pytest.mark.parametrize("content", [b"", b"letter", bytes(1_441_792)], ids=len)
def test_a_file_that_is_no_flash_is_refused_and_left_alone(tmp_path, content):
    (tmp_path / "device1.flash").write_bytes(content)
    with pytest.raises(DataFolderError, match=r"device1\.flash is not a Snubbe's flash"):
        load(tmp_path)
    assert (tmp_path / "device1.flash").read_bytes() == content


def test_a_path_that_cannot_be_a_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DataFolderError, match="is a file, not a folder"):
        load(tmp_path / "file")
    with pytest.raises(DataFolderError, match="cannot keep saves in"):
        load(tmp_path / "file" / "below")


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")
def test_without_a_path_it_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    load(None)
    assert (tmp_path / "snubbe" / "device1.flash").exists()
