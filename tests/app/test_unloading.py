from types import SimpleNamespace

from snubbe.app.unloading import Trimmer
from tests.playing import Table


def test_unloading_takes_a_module_from_its_package_too():
    table, package = Table(), SimpleNamespace(toy=object())
    table.device.modules.update({"snubbe.games": package, "snubbe.games.toy": package.toy})
    table.run("choose Settings\npress b")
    assert list(table.device.modules) == ["snubbe.games"]
    assert not hasattr(package, "toy")


def test_an_action_keeps_its_code_until_the_player_turns_to_something_else():
    modules = {"snubbe.games.toy.game": None}
    trimmer = Trimmer(modules)
    modules.update({f"snubbe.games.toy.move{number}": None for number in range(8)})
    trimmer.trim()
    trimmer.trim()
    assert len(modules) == 9
    modules["snubbe.games.toy.night"] = None
    trimmer.trim()
    assert list(modules) == ["snubbe.games.toy.game"]


def test_a_named_part_keeps_its_code_until_another_takes_its_place():
    modules = {"snubbe.games.toy.game": None}
    trimmer = Trimmer(modules)

    def load(*path):
        trimmer.turn_to(*path)
        modules["snubbe.games.toy." + path[-1]] = None
        trimmer.trim()
        return {name.rsplit(".", 1)[1] for name in modules}

    load("story")
    assert load("story", "walk") == {"game", "story", "walk"}
    assert load("story", "brawl") == {"game", "story", "brawl"}
    trimmer.turn_to("story")
    assert list(modules) == ["snubbe.games.toy.game", "snubbe.games.toy.story"]
    assert load("sheet") == {"game", "sheet"}
