import numpy as np
import pytest

from cardsim.replay.lab.decks.league import equilibrium


def test_a_deck_that_beats_all_others_takes_the_whole_field():
    assert equilibrium(np.array([[0.5, 0.4], [0.6, 0.5]])).tolist() == [0, 1]


def test_in_a_circle_a_deck_s_share_follows_the_margin_between_the_other_two():
    scores = [
        [0.5, 0.6, 0.3, 0.9],
        [0.4, 0.5, 0.8, 0.9],
        [0.7, 0.2, 0.5, 0.4],
        [0.1, 0.1, 0.6, 0.5],
    ]
    assert equilibrium(np.array(scores)) == pytest.approx([3 / 6, 2 / 6, 1 / 6, 0])
