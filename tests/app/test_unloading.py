from snubbe.app.unloading import Trimmer
from tests.playing import Table


def test_leaving_a_game_unloads_it_and_its_rules():
    table = Table()
    table.run("choose Dice")
    loaded = ["snubbe.ui.menu", "snubbe.games.dice.game", "snubbe.rules.odds"]
    table.device.modules.update(dict.fromkeys(loaded))
    table.run("press b")
    assert list(table.device.modules) == ["snubbe.ui.menu"]


def test_an_action_keeps_its_code_until_the_player_turns_to_something_else():
    modules = {"snubbe.games.wars.game": None}
    trimmer = Trimmer(modules)
    modules.update({f"snubbe.games.wars.move{number}": None for number in range(8)})
    trimmer.trim()
    trimmer.trim()
    assert len(modules) == 9
    modules["snubbe.games.wars.night"] = None
    trimmer.trim()
    assert list(modules) == ["snubbe.games.wars.game"]


def test_a_named_part_keeps_its_code_until_another_takes_its_place():
    modules = {"snubbe.games.wars.game": None}
    trimmer = Trimmer(modules)

    def load(*path):
        trimmer.turn_to(*path)
        modules["snubbe.games.wars." + path[-1]] = None
        trimmer.trim()
        return {name.rsplit(".", 1)[1] for name in modules}

    load("story")
    assert load("story", "walk") == {"game", "story", "walk"}
    assert load("story", "brawl") == {"game", "story", "brawl"}
    trimmer.turn_to("story")
    assert list(modules) == ["snubbe.games.wars.game", "snubbe.games.wars.story"]
    assert load("sheet") == {"game", "sheet"}
