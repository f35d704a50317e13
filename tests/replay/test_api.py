import subprocess
import sys
from pathlib import Path

import attrs
import pytest

from cardsim.replay import api
from support.command import cardsim
from support.sample_game import SAMPLE_GAME


def test_run_and_train_give_the_files_that_the_commands_give(tmp_path):
    game = api.load_game()
    cardsim("train", "--seed", 1, "--matches", 30, "--against", "greedy", cwd=tmp_path)
    cardsim("run", "--seed", 7, "--p1", "brain.json", cwd=tmp_path)
    brain = api.train(game, seed=1, matches=30, against="greedy")
    assert api.load_brain(tmp_path / "brain.json") == brain
    recorded = api.load_match(tmp_path / "match.msgpack")
    assert api.run(game, brain, seed=7) == recorded
    assert api.run(game, tmp_path / "brain.json", seed=7) == recorded


def test_a_new_match_is_dealt_as_run_deals_its_seed():
    dealt = api.new_match(SAMPLE_GAME, 7, deck2="random").events()
    assert api.run(SAMPLE_GAME, seed=7, deck2="random").events()[: len(dealt)] == dealt


def test_a_match_stepped_by_hand_is_not_replaced_unless_forced(tmp_path):
    path = tmp_path / "match.msgpack"
    api.save_match(api.new_match(SAMPLE_GAME, 1), path)
    with pytest.raises(api.BadInput, match="a program stepped"):
        api.save_match(api.run(SAMPLE_GAME, seed=2), path)
    assert api.verify(api.load_match(path)).not_rerun == ("a Python program",)
    api.save_match(api.run(SAMPLE_GAME, seed=2), path, force=True)
    assert api.load_match(path).header.seed == 2


def test_brains_are_audited_and_compared():
    young, old = (api.train(SAMPLE_GAME, seed=1, matches=count) for count in (2, 200))
    recording = api.run(SAMPLE_GAME, young, old, seed=1)
    assert api.audit_brain(old).ok
    assert not api.audit_brain(attrs.evolve(old, weights=young.weights)).ok
    assert api.diff_match(young, old, recording).disagreements
    assert not api.diff_match(old, old, recording).disagreements
    largest = api.diff_weights(young, old)[0]
    assert largest.second == old.weights[largest.tag] != largest.first


def test_a_brain_from_another_game_is_warned_of():
    with pytest.warns(UserWarning, match="not trained on this game"):
        api.run(api.load_game(), api.train(SAMPLE_GAME, seed=1, matches=1), seed=1)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: api.new_match("game.toml"), "load_game"),
        (lambda: api.new_match(attrs.evolve(SAMPLE_GAME, rules=api.Rules(lanes=99))), "lanes"),
        (lambda: api.new_match(SAMPLE_GAME, -1), "A seed is a whole number"),
        (lambda: api.new_match(SAMPLE_GAME, deck1="wilde"), 'Did you mean "wild"'),
        (lambda: api.run(SAMPLE_GAME, lambda view, moves, rng: moves[0]), "A bot is a class"),
    ],
)
def test_bad_input_is_refused(call, said):
    with pytest.raises(api.BadInput, match=said):
        call()


def test_it_needs_none_of_the_optional_packages():
    heavy = "{'numpy', 'gymnasium', 'pettingzoo', 'distributed'}"
    code = f"import sys, cardsim.replay.api; print({heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_function_and_class_that_it_offers_is_on_its_page():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if name not in page] == []


def test_the_diffs_take_a_brain_by_its_name_or_path(tmp_path):
    api.save_brain(api.Brain(weights={"nothing_1": 5}), tmp_path / "idle.json")
    assert api.diff_weights("classic", tmp_path / "idle.json") == [("nothing_1", 0, 5)]
    recording = api.run(api.load_game(), seed=1)
    assert not api.diff_match("expert", "expert", recording).disagreements


def test_an_arena_tells_apart_two_bots_of_one_name():
    result = api.arena(api.load_game(), api.Brain(), api.Brain(), "random", matches=2, seed=1)
    assert {standing.bot for standing in result.standings} == {
        "classic (1)",
        "classic (2)",
        "random",
    }
    assert (result.pairs[0].a, result.pairs[0].b) == ("classic (1)", "classic (2)")
