import attrs
import pytest

from cardsim.replay.bot_names import player_named
from cardsim.replay.brain_file import Brain, save_brain
from cardsim.replay.history import after_play
from cardsim.replay.lab.training import train
from support.training import GAME, edited

RAT, *OTHERS = GAME.cards
DEARER_RAT = attrs.evolve(GAME, cards=(attrs.evolve(RAT, cost=2), *OTHERS))
BRAIN = train(GAME, matches=2, seed=1, curve=False)


@pytest.fixture
def warning(tmp_path):
    def of(brain, game):
        heard = []
        save_brain(brain, tmp_path / "b.json", force=True)
        player = player_named(str(tmp_path / "b.json"), game, warn=heard.append)
        assert player.weights == brain.weights
        return "".join(heard)

    return of


def test_a_brain_says_nothing_on_its_own_game_or_if_it_knows_of_none(warning):
    assert warning(BRAIN, GAME) == ""
    assert warning(Brain(weights={"a": 1}), GAME) == ""


def test_renaming_and_reordering_cards_makes_no_other_game(warning):
    renamed = attrs.evolve(GAME, cards=(*OTHERS, attrs.evolve(RAT, name="Mouse")))
    assert warning(BRAIN, renamed) == ""


def test_a_brain_says_how_another_game_differs(warning):
    assert "not trained on this game (it differs in 1 card)" in warning(BRAIN, DEARER_RAT)
    wider = attrs.evolve(GAME.rules, lanes=3, hero_health=9)
    assert "(it differs in 1 card, 2 rules)" in warning(
        BRAIN, attrs.evolve(DEARER_RAT, rules=wider)
    )


def test_a_brain_of_random_decks_suits_any_deck_and_one_of_listed_decks_only_those(warning):
    listed = attrs.evolve(GAME, decks={"rats": {"rat": 5}})
    assert warning(BRAIN, listed) == ""
    assert "(it differs in 1 deck)" in warning(train(listed, matches=1, curve=False), GAME)


def test_a_match_of_play_does_not_change_which_game_a_brain_was_trained_on(warning):
    played = after_play(BRAIN, BRAIN.weights, DEARER_RAT)
    assert warning(played, GAME) == ""
    assert "not trained on this game" in warning(played, DEARER_RAT)


def test_a_brain_of_another_version_of_its_learner_says_so(warning):
    old = edited(BRAIN, lambda content: content["history"][0].update(learner_version=0))
    assert "another version of the classic learner" in warning(old, GAME)


def test_a_brain_with_a_damaged_game_plays_and_says_so(warning):
    damaged = edited(BRAIN, lambda content: content["history"][0].update(game=7))
    assert "damaged history" in warning(damaged, GAME)
