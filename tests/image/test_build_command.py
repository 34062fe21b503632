import json
import subprocess
import sys

import pytest

from snubbe_tools.cli import main
from tests.image.stock_uf2 import RP2350, stock_uf2


def test_a_folder_is_built_from_a_builders_file(tmp_path, capsys):
    (tmp_path / "mine.toml").write_text('based_on = "pico"\nbuttons.a = 16\n')
    out = tmp_path / "deep/out"
    assert main(["build", "--board", str(tmp_path / "mine.toml"), "--out", str(out), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["board"] == "mine"
    assert "buttons.a = 16" in (out / "board.toml").read_text()
    assert (out / "snubbe/code.bundle").is_file()


def test_a_uf2_is_reproducible_and_comes_with_a_warning(tmp_path, capsys):
    stock, out = tmp_path / "stock.uf2", tmp_path / "snubbe.uf2"
    stock.write_bytes(stock_uf2())
    command = ["build", "--board", "pico", "--micropython", str(stock), "--out", str(out)]
    assert main(command) == 0
    printed = capsys.readouterr().out
    assert "replaces all saves" in printed
    assert "snubbe install" in printed
    first, first_inode = out.read_bytes(), out.stat().st_ino
    # Another process has another hash seed, and this one another working folder.
    subprocess.run([sys.executable, "-m", "snubbe_tools", *command], cwd=tmp_path, check=True)
    assert out.stat().st_ino != first_inode
    assert out.read_bytes() == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--board pico --micropython pico2.uf2 --out out.uf2", "wrong chip"),
        ("--board pico --micropython gone.uf2 --out out.uf2", "cannot read gone.uf2"),
        ("--board pico --out out.uf2", "--micropython FILE.uf2"),
        ("--board uno --out out", "unknown board 'uno'"),
        ("--board pico2.uf2 --out out", "not valid TOML"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(
    tmp_path, monkeypatch, capsys, arguments, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pico2.uf2").write_bytes(stock_uf2(RP2350))
    assert main(["build", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert [path.name for path in tmp_path.iterdir()] == ["pico2.uf2"]
