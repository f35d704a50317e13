"""The closing test against the next bot costs little beside the training, on any game."""

import attrs
import pytest

from cardsim.replay.lab.training.curve import measure_next, point_of
from cardsim.replay.lab.training.learning import Milestone
from cardsim.replay.lab.training.requests import Request, new_plan
from cardsim.replay.lab.workers.pool import Workers
from support.basic_game import BASIC

SHORT = {"turn_limit": 4}
LONG = {"hero_health": 100_000, "turn_limit": 300}


@pytest.mark.parametrize(
    ("rules", "trained", "played"), [(SHORT, 10, 200), (LONG, 10, 20), (LONG, 2_000, 40)]
)
def test_long_matches_after_a_short_training_are_fewer(rules, trained, played):
    game = attrs.evolve(BASIC, rules=attrs.evolve(BASIC.rules, **rules))
    training = new_plan(Request(game, "classic", trained, 1, None, None, None), None).training
    with Workers(1) as workers:
        strength = measure_next(training, Milestone(trained, {}), workers)
    assert point_of(strength).played == played
