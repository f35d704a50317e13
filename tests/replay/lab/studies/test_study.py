import pytest
from attrs import evolve

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.examples import example_of
from cardsim.replay.lab.studies.figures import all_figures
from cardsim.replay.lab.studies.study import TRAINING, run_study
from cardsim.replay.lab.workers.pool import Workers
from support.studies import DECKS, design, small_game

GAME = small_game(decks=DECKS | {"ogres": {"ogre": 12}}, hero_health=4)
PLAN = design(GAME, bot=None, matches=40)


@pytest.fixture(scope="module")
def first():
    return run_study([GAME], PLAN, Workers(1))[0]


def test_the_listed_decks_are_played_by_planners_that_went_on_to_learn_them(first):
    for random, listed, part in zip(*first.planners, first.listed.parts, strict=True):
        start, training = listed.history
        assert (random.history[-1]["decks"], training["decks"]) == ("random", "listed")
        assert start["weights"].keys() == random.weights.keys()
        assert part.first.weights == listed.weights != random.weights


def test_given_planners_are_used_as_they_are_with_no_training(first):
    plan, heard = evolve(PLAN, training_matches=0, deck_training_matches=0), []
    (again,) = run_study([GAME], plan, Workers(1), heard.append, start=first.planners)
    assert TRAINING not in {step.stage for step in heard}
    assert again.planners == first.planners
    assert (again.random.sums["credits"] == first.random.sums["credits"]).all()


def test_a_warm_start_goes_on_from_each_replicate_s_planner(first):
    plan = evolve(PLAN, listed_matches=0)
    (again,) = run_study([GAME], plan, Workers(1), start=first.planners)
    for old, new in zip(first.planners.random, again.planners.random, strict=True):
        assert new.history[0]["weights"].keys() == old.weights.keys()
        assert new.weights != old.weights


def kinds(**options):
    (measured,) = run_study([GAME], design(GAME, matches=40, **options), Workers(1))
    return {key.kind for key in all_figures(measured)} & {"impact", "matchup"}


def test_either_kind_of_deck_can_be_measured_alone():
    assert kinds(decks="listed") == {"matchup"}
    assert kinds(decks="random") == {"impact"}


def test_two_named_decks_meet_only_each_other_and_change_seats():
    plan = design(GAME, matches=96, only=["ogres", "small"])
    (measured,) = run_study([GAME], plan, Workers(1))
    assert measured.listed.sums["pairs"].sum(axis=0)[::2].tolist() == [0, 48, 48, 0]
    key = metrics.metric("matchup", "ogres", "small")
    recording = example_of(measured, key, high=False).recording
    assert recording.header.decks[recording.events()[-1].winner - 1] == "small"


@pytest.mark.parametrize("decks", [{}, DECKS])
def test_a_list_of_cards_is_measured_as_the_same_deck_would_be_if_it_were_listed(decks):
    def pairs(listed, only):
        game = evolve(GAME, decks=listed)
        (measured,) = run_study([game], design(game, matches=48, only=only), Workers(1))
        return list(measured.game.decks), measured.listed.sums["pairs"].tolist()

    listed = {"custom-1": {"ogre": 12}, "custom-2": {"rat": 10, "ogre": 2}}
    assert pairs(decks, [["ogre"] * 12, "rat:10,ogre:2"]) == pairs(listed, list(listed))


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        (GAME, {"only": ["ogr:2"]}, 'no card "ogr"'),
        (GAME, {"only": [None]}, "a name or a list of card ids"),
        (GAME, {"only": ["ogre"]}, 'Did you mean "ogres"'),
        (GAME, {"only": "ogres"}, "in a list"),
        (GAME, {"decks": "ogres"}, "To name a deck, use --deck"),
        (GAME, {"decks": "random", "only": ["big"]}, "no listed deck is played"),
        (small_game(), {"decks": "listed"}, "lists no deck"),
    ],
)
def test_decks_that_cannot_be_played_are_refused(game, options, message):
    with pytest.raises(BadInput, match=message):
        design(game, **options)
