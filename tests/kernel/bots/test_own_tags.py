import json

import attrs
import pytest

from cardsim.kernel.language.wording import Wording
from cardsim.replay import api
from cardsim.replay.brains.brain_file import brain_bytes, brain_from_bytes
from cardsim.replay.content.texts import read_tags
from cardsim.replay.files.match_file import match_bytes, match_from_bytes
from cardsim.replay.lab.decks.tasks import Planner, Task, practise
from support.basic_game import BASIC
from support.command import cardsim, cardsim_json, refusal
from support.scenario import bot, game_of, scenario

BEASTS = ("cat 1/1 tribe=beast", "ox 1/9 tribe=beast")
GAME = game_of(*BEASTS, "rat 2/1", hero_health=10)
SHEET = "name,cost,attack,health,tribe\nCat,1,1,1,Beast\nRat,1,2,1,\n"


def own_tags(kind, text, **board):
    """Those of each option, by its card and lane."""
    player = attrs.evolve(bot(kind), own_tags=read_tags({"x": text}, GAME, Wording()))
    match = scenario(player=player, lanes=2, **board)
    return {
        (one.move.card, one.move.lane): [tag for tag, _ in one.tags if tag.startswith("x:")]
        for one in match.options()
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("count friendly Beasts", "2"),
        ("the number of enemy Beasts.", "0"),
        ("(count allies of tribe beast)", "2"),
        ("health of all allies", "10-11"),
        ("(count enemies) minus (count allies)", "minus_2"),
        ("you control a Beast", "yes"),
        ("you have 5 or less health", "no"),
        ("(count allies) > 1", "yes"),
    ],
)
def test_a_tag_is_an_amount_or_a_test(text, value):
    found = own_tags("classic", text, mine={1: BEASTS}, hand=BEASTS[:1])
    assert (found["cat", 2], found[None, None]) == ([f"x:{value}_cat"], [])


@pytest.mark.parametrize("text", ["count enemies", "you have 10 or less health"])
def test_a_tag_that_says_who_is_winning_does_not_teach_the_classic_bot_to_pass(text):
    brain = api.train(BASIC, matches=2000, seed=1, tags={"x": text})
    assert api.arena(BASIC, brain, "random", matches=1000, seed=2).pairs[0].score > 0.62


def test_the_classic_bot_reads_the_lane_of_each_option_before_the_move():
    assert own_tags("classic", "count Beasts here", mine={1: BEASTS[1:]}, hand=BEASTS[:1]) == {
        ("cat", 1): ["x:1_cat"],
        ("cat", 2): ["x:0_cat"],
        (None, None): [],
    }


def test_the_planner_reads_each_lane_after_its_plan():
    assert own_tags("planner", "count Beasts here", mine={1: BEASTS[1:]}, hand=BEASTS[:1]) == {
        ("cat", 1): ["x:2", "x:0"],
        ("cat", 2): ["x:1", "x:1"],
        (None, None): ["x:1", "x:0"],
    }


@pytest.mark.parametrize("learner", ["classic", "planner"])
def test_they_are_learnt_kept_audited_and_replayed(learner):
    brain = api.train(GAME, learner=learner, matches=20, seed=1, tags={"beasts": "count Beasts"})
    loaded = brain_from_bytes(brain_bytes(brain))
    assert (loaded.own_tags, brain_bytes(loaded)) == (brain.own_tags, brain_bytes(brain))
    audit = api.audit_brain(loaded, tag="beasts:*")
    assert audit.ok
    assert any(account.uses and account.weight for account in audit.tags)
    recording = match_from_bytes(match_bytes(api.run(GAME, loaded, "random", seed=1)))
    assert api.verify(recording).not_rerun == ()
    assert api.audit_match(recording, "beasts:*").changes


def test_a_tag_for_a_card_that_is_gone_is_left_out():
    brain = api.train(GAME, matches=5, seed=1, tags={"rats": "count allies named rat"})
    with pytest.warns(UserWarning, match="trained on"):
        recording = api.run(game_of(*BEASTS), brain, seed=1)
    assert not [tag for tag in recording.tags if ":" in tag]
    assert api.train(game_of(*BEASTS), matches=5, start_from=brain).own_tags == brain.own_tags


def test_the_planner_of_a_search_for_decks_has_the_tags_of_the_game():
    game = attrs.evolve(BASIC, tags=read_tags({"foes": "count enemies"}, BASIC, Wording()))
    assert practise(Task(game, Planner({}), 1, 3), ()).weights["foes:0"]


@pytest.mark.parametrize(
    ("tags", "complaint"),
    [
        ({"x": "count cards in your deck"}, "hidden cards cannot be looked at"),
        ({"x": "chance 50"}, "nothing can be random"),
        ({"x": "attack of self"}, 'no "self"'),
        ({"x": "attack of chosen enemy"}, "chosen"),
        ({"x": "count cards in your graveyard"}, "keeps no graveyard"),
        ({"x": "count friendly Dragons"}, "Dragons"),
        ({"x": "count allies of tribe baest"}, 'unknown tribe "baest"'),
        ({"x": "count allies of faction sun"}, 'unknown faction "sun"'),
        ({"x": "draw a card"}, "no amount and no test"),
        ({"x": ""}, "not an amount or a test"),
        ({"x": 3}, "not an amount or a test"),
        ({"x": "(" * 900}, "tags.x"),
        ({"a=b": "count allies"}, "not a name for a tag"),
        ({f"t{n}": "count allies" for n in range(33)}, "at most 32"),
    ],
)
def test_a_tag_that_cannot_work_is_refused(tags, complaint):
    with pytest.raises(api.BadInput, match=complaint):
        api.train(GAME, matches=1, tags=tags)


@pytest.mark.parametrize("tags", [3, {"x": 3}, {"x": ["chance {}", 5]}, {"x": ["(count {})"]}])
def test_a_brain_with_damaged_tags_is_refused(tags):
    with pytest.raises(api.DamagedFile, match="own_tags"):
        brain_from_bytes(json.dumps({"neurons": [], "own_tags": tags}).encode())


def test_the_game_file_and_the_option_both_add_tags_and_resuming_keeps_them(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET)
    (tmp_path / "game.toml").write_text('cards = "cards.csv"\n[tags]\nbeasts = "count Beasts"\n')
    train = ("train", "--seed=1", "--tag", "low=(health of own hero) <= 5")
    assert list(cardsim_json(*train, "--matches=9", cwd=tmp_path)["own_tags"]) == ["beasts", "low"]
    cardsim("train", "--resume", "--matches=20", cwd=tmp_path)
    cardsim(*train, "--matches=20", "-o", "whole.json", cwd=tmp_path)
    assert (tmp_path / "brain.json").read_bytes() == (tmp_path / "whole.json").read_bytes()
    assert "low = (health of own hero) <= 5" in cardsim("audit", "brain.json", cwd=tmp_path).stdout
    compared = cardsim("diff", "brain.json", "classic", cwd=tmp_path).stdout
    assert compared.count("Its own tags: beasts") == 1
    assert "without the tag y" in refusal("train", "--resume", "--tag=y=count allies", cwd=tmp_path)
