import attrs
import pytest

from cardsim.kernel.model.limits import WEIGHT_LIMIT
from cardsim.replay import api
from cardsim.replay.files.match_file import match_bytes, match_from_bytes
from support.attack_game import DUEL
from support.basic_game import BASIC
from support.command import cardsim_json
from support.scenario import MILLION, bot, game_of, scenario


@pytest.fixture(scope="module")
def brain(tmp_path_factory):
    path = tmp_path_factory.mktemp("levels") / "brain.json"
    settings = {"width": 4, "replies": 0}
    api.save_brain(api.train(BASIC, learner="planner", matches=1, seed=1, settings=settings), path)
    return path


def test_each_level_scores_as_promised_on_other_deals(brain):
    for level, aim in ("easy", 0.15), ("medium", 0.33), ("hard", 0.5):
        (pair,) = api.arena(BASIC, f"{brain}@{level}", brain, matches=1500, seed=5).pairs
        assert pair.score == pytest.approx(aim, abs=0.04)


def test_a_match_at_a_level_is_verified_from_its_file(brain):
    recording = match_from_bytes(match_bytes(api.run(BASIC, f"{brain}@easy", brain, seed=1)))
    easy = recording.header.players[0]
    assert (easy.name, easy.learns, easy.slack > 0) == ("planner@easy", False, True)
    assert api.verify(recording).not_rerun == ()


@pytest.mark.parametrize(
    ("slack", "played"), [(2, {"bear", "wolf"}), (99, {"bear", "wolf", "rat"})]
)
def test_a_mistake_stays_within_the_slack_and_is_never_the_pass(slack, played):
    weights = {"play_bear_0_0": 9, "play_wolf_0_0": 8, "nothing_0": 7.5, "play_rat_0_0": 3}
    player = attrs.evolve(bot("classic", weights, margin=0), slack=slack * MILLION)
    hand = ["rat", "wolf", "bear"]
    matches = (scenario(hand=hand, mana=0, player=player, seed=seed) for seed in range(400))
    assert {match.decide().card for match in matches} == played


def test_a_classic_brain_is_made_easy_as_far_as_plausible_mistakes_go(tmp_path):
    def score(game):
        api.save_brain(api.train(game, matches=2000, seed=1), tmp_path / "b.json", force=True)
        bots = f"{tmp_path / 'b.json'}@easy", tmp_path / "b.json"
        return api.arena(game, *bots, matches=2000, seed=5).pairs[0].score

    assert score(DUEL) == pytest.approx(0.15, abs=0.04)
    with pytest.warns(UserWarning, match="Even with its worst mistakes"):
        assert score(BASIC) == pytest.approx(0.2, abs=0.02)


def test_a_classic_brain_ends_turns_early_but_never_skips_one():
    player = attrs.evolve(bot("classic", {"nothing_0": -9}), slack=WEIGHT_LIMIT)
    matches = [scenario(hand=["rat"] * 2, mana=0, player=player, seed=seed) for seed in range(20)]
    assert {match.decide().kind for match in matches} == {"play"}
    assert "pass" in {match.decide().kind for match in matches}


@pytest.mark.parametrize(("left", "may_pass"), [(5, True), (6, False)])
def test_no_turn_ends_early_on_a_hand_that_is_over_half_full(left, may_pass):
    player = attrs.evolve(bot("classic", {"nothing_0": -9}), slack=WEIGHT_LIMIT)
    matches = [
        scenario(hand=["rat"] * (left + 1), mana=0, player=player, seed=n) for n in range(20)
    ]
    second_moves = [[match.decide().kind for _ in range(2)][1] for match in matches]
    assert ("pass" in second_moves) == may_pass


def test_a_mistake_is_explained_as_one(brain, tmp_path):
    api.save_match(api.run(BASIC, f"{brain}@easy", brain, seed=1), tmp_path / "m.msgpack")
    decisions = cardsim_json("replay", "m.msgpack", "--explain", cwd=tmp_path)["decisions"]
    assert {one["seat"] for one in decisions if "errs on purpose" in one["reason"]} == {1}


def test_a_brain_that_cannot_be_weakened_says_so(tmp_path):
    api.save_brain(api.Brain(weights={"unused": 1}), tmp_path / "flat.json")
    with pytest.warns(UserWarning, match="Even with its worst mistakes.* about 50%"):
        api.run(game_of("boulder 0/1 cost=99"), f"{tmp_path / 'flat.json'}@easy", seed=1)


def test_a_file_may_have_a_level_in_its_name(tmp_path):
    api.save_brain(api.Brain(), tmp_path / "me@easy")
    assert api.run(BASIC, tmp_path / "me@easy", seed=1).header.players[0].slack == 0


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("expert@eazy", 'Did you mean "easy"'),
        ("greedy@easy", "Only a trained brain"),
        ("expert@easy@hard", "two levels"),
        ("absent.json@easy", "absent.json"),
    ],
)
def test_a_wrong_level_is_refused(name, complaint):
    with pytest.raises(api.BadInput, match=complaint):
        api.run(BASIC, name)
