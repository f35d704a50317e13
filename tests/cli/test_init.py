from pathlib import Path

from cardsim.kernel.model.shell import command_line
from cardsim.replay.content.loading import load_game
from support.command import cardsim, cardsim_json, refusal
from support.fixtures import FIXTURES


def test_it_writes_the_starter_game(tmp_path):
    said = cardsim("init", "games/my game", cwd=tmp_path).stdout
    assert command_line("cd", str(Path("games/my game"))) in said
    folder = tmp_path / "games/my game"
    assert load_game(folder) == load_game()
    assert {file.name for file in folder.iterdir()} == {"cards.csv", "example_bot.py", "game.toml"}


def test_the_basic_game_is_the_starter_game_of_the_first_release(tmp_path):
    cardsim("init", ".", "--example", "basic", cwd=tmp_path)
    assert load_game(tmp_path) == load_game(FIXTURES / "game-1/starter")


def test_its_json_lists_the_cards(tmp_path):
    cards = cardsim_json("init", ".", cwd=tmp_path)["cards"]
    assert [card["id"] for card in cards] == [card.id for card in load_game().cards]


def test_it_writes_nothing_beside_a_file_that_it_would_replace(tmp_path):
    (tmp_path / "game.toml").write_text("mine")
    assert "already holds game.toml" in refusal("init", ".", cwd=tmp_path)
    assert "Cannot write to game.toml" in refusal("init", "game.toml", cwd=tmp_path)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"game.toml": "mine"}
