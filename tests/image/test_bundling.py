import pytest

from snubbe_tools.image.bundling import bundled, mounting_code
from snubbe_tools.image.compiler import compile_module
from snubbe_tools.shipped_files import shipped
from tests.device.desktop_board import DesktopBoard

SOURCES = {
    "snubbe/bundles.py": shipped("firmware/snubbe/bundles.py").read_bytes(),
    "snubbe/ui/menu.py": b"NAME = 'menu'",
    "snubbe/ui/menus.py": b"from snubbe.ui.menu import NAME\nNAME += 's'",
    "snubbe/games/shared.py": b"NAME = 'shared'",
    "snubbe/games/dice/__init__.py": b"NAME = 'dice'",
    "snubbe/games/dice/deep/menu.py": b"NAME = 'deep ' + '" + b"x" * 9000 + b"'[:1]",
    "snubbe/games/dice/roll.py": b"NAME = 'roll'",
}


@pytest.fixture(scope="module")
def board():
    sources = SOURCES | {"snubbe/__init__.py": mounting_code(SOURCES)}
    modules = {name[:-2] + "mpy": compile_module(code, name) for name, code in sources.items()}
    with DesktopBoard() as desktop:
        desktop.put({f"/{name}": data for name, data in bundled(modules).items()})
        yield desktop


def test_a_package_is_one_file():
    assert set(bundled({name[:-2] + "mpy": b"" for name in SOURCES})) == {
        "snubbe/bundles.mpy",
        "snubbe/ui.bundle",
        "snubbe/games/shared.mpy",
        "snubbe/games/dice.bundle",
    }


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("ui.menus", "menus"),
        ("games.shared", "shared"),
        ("games.dice", "dice"),
        ("games.dice.deep.menu", "deep x"),
        ("games.dice.roll", "roll"),
    ],
)
def test_micropython_imports_from_a_bundle(board, module, name):
    assert board.run(f"from snubbe.{module} import NAME; print(NAME)") == f"{name}\n"


@pytest.mark.parametrize("module", ["ui.men", "games.dice.menu", "games.dice.dee", "games.chess"])
def test_what_a_bundle_lacks_is_an_import_error(board, module):
    assert board.run(f"try: import snubbe.{module}\nexcept ImportError: print('none')") == "none\n"
