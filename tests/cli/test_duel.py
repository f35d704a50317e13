"""The commands, on the example game with chosen attacks."""

import pytest

from cardsim.replay import api
from cardsim.replay.content.loading import open_game
from cardsim.replay.content.review import remarks, unplayable
from support.attack_game import DUEL, RUNE_GAME
from support.command import cardsim, cardsim_json, refusal

RACE = """cards = "cards.csv"
rules = { strikes = "chosen", lanes = 1, hero_health = 7, mana_start = 2 }
decks = { mine = { wolf = 20 }, theirs = { rock = 20 } }
"""


@pytest.fixture
def folder(tmp_path):
    cardsim("init", ".", "--example", "duel", cwd=tmp_path)
    return tmp_path


def test_init_writes_it_and_all_of_it_is_read_and_playable(folder):
    loaded = open_game(folder)
    assert loaded.game == DUEL
    assert (loaded.notes, remarks(DUEL), unplayable(DUEL)) == ((), [], {})
    assert {sum(deck.values()) for deck in DUEL.decks.values()} == {DUEL.rules.deck_size}


def test_an_unknown_example_is_refused(tmp_path):
    assert "starter, basic or duel" in refusal("init", ".", "--example", "dual", cwd=tmp_path)
    assert not any(tmp_path.iterdir())


def test_it_can_be_played_at_once_with_help_that_fits(folder):
    said = cardsim("play", "--seed", 1, cwd=folder, input="help\npass\nquit\n").stdout
    assert "Seat 2 passes." in said
    assert "a 3 5" in said
    assert "the creatures strike" not in said


def test_a_person_attacks_takes_it_back_and_attacks_with_all(tmp_path):
    (tmp_path / "cards.csv").write_text("name,cost,attack,health\nWolf,1,4,3\nRock,99,0,1\n")
    (tmp_path / "game.toml").write_text(RACE)
    options = ("--against", "random", "--deck1", "mine", "--deck2", "theirs")
    said = cardsim("play", *options, cwd=tmp_path, input="all\n1\n1\na 1\nundo\nall\n").stdout
    assert "None of your creatures can attack the hero now." in said
    assert "▸Wolf #2" in said
    assert "Took back the move in which Wolf #1 attacks the hero." in said
    assert "You win, with 7 health against -1." in said


def test_a_match_is_explained_audited_compared_and_branched_with_no_word_of_a_clash(folder):
    for learner in ("classic", "planner"):
        api.save_brain(
            api.train(DUEL, learner=learner, matches=20, seed=1), folder / f"{learner}.json"
        )
    cardsim("run", "--p1", "planner.json", "--p2", "greedy", "--seed", 1, cwd=folder)
    explained = cardsim("replay", "match.msgpack", "--explain", cwd=folder).stdout
    compared = cardsim("diff", "classic.json", "planner.json", "match.msgpack", cwd=folder).stdout
    assert " attacks " in explained
    assert "clash" not in explained + compared
    assert cardsim_json("audit", "match.msgpack", cwd=folder)["ok"]
    cardsim("run", "--from", "match.msgpack", "--turn", 7, "--p1", "classic.json", cwd=folder)
    assert api.verify(api.load_match(folder / "branch.msgpack")).reason == "health"


def test_the_example_bot_beats_random(folder):
    options = ("--matches", 6, "--seed", 1, "--workers", 1)
    said = cardsim("arena", "example_bot:SearchBot", "random", *options, cwd=folder).stdout
    assert "100.0%" in said


def test_extra_mana_without_end_is_told_as_such():
    said = "Seat 2 has 1 more mana in every turn, until it passes with none left."
    assert [one for one in RUNE_GAME.rules.sentences() if "Seat 2" in one and "mana" in one] == [
        said
    ]
