import numpy as np
import pytest
from scipy.special import expit

from cardsim.kernel.model.events import CardPlayed
from cardsim.replay import api
from cardsim.replay.lab.decks.combos import synergy
from support.scenario import game_of
from support.studies import FAIR, small_game

TITAN, HUSH = "titan 12/12 cost=2 turn_end: kill self", "hush cost=1 play: silence chosen ally"


def combos_of(game):
    return api.decks(game, matches=40_000, rounds=1, seed=1).combos


@pytest.mark.parametrize(
    "cards", [(TITAN, HUSH, FAIR[3]), (HUSH, *FAIR[2:10:2], TITAN)], ids=("three", "six")
)
def test_two_cards_that_are_useless_alone_come_first(cards):
    best = combos_of(game_of(*cards, hero_health=20, summoning_sickness=True))[0]
    assert set(best.cards) == {"titan", "hush"}
    assert 0 < best.low < best.synergy < best.high
    plays = [event for event in best.example.recording.events() if isinstance(event, CardPlayed)]
    assert {"titan", "hush"} <= {play.card for play in plays if play.seat == 1}


def test_plain_creatures_have_no_combo_though_some_are_useless():
    assert combos_of(small_game("dud 0/1 cost=9", "flop 0/1 cost=8")) == []


def intervals(log_odds, tried=1):
    """Of many samples, in which a deal's four matches share their luck."""
    dice = np.random.default_rng(1)
    return np.array([synergy(dice.random((400, 1)) < expit(log_odds), tried) for _ in range(400)])


def test_two_bad_cards_whose_effects_add_up_have_no_synergy():
    value, low, high = intervals([-2.4, -1.2, -1.2, 0]).T
    assert value.mean() == pytest.approx(0, abs=0.005)
    assert 0.92 < np.mean((low < 0) & (high > 0)) < 0.98


def test_an_interval_holds_the_synergy_and_widens_with_the_pairs_tried():
    one, twelve = (intervals([0.5, -0.5, -0.5, 0], tried) for tried in (1, 12))
    truth = expit(0.5) - expit(-1)
    assert 0.92 < np.mean((one[:, 1] < truth) & (truth < one[:, 2])) < 0.98
    assert np.mean((twelve[:, 1] < truth) & (truth < twelve[:, 2])) > 0.985
