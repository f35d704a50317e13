"""The curve and the closing test cost little beside the training, on any game."""

import attrs
import pytest

from cardsim.replay.lab.training import curve
from cardsim.replay.lab.training.curve import measure, measure_next, point_of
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


@pytest.mark.parametrize(("asked", "width"), [(None, 4), ({"width": 2, "replies": 50}, 2)])
def test_a_planner_is_measured_with_a_quick_search(monkeypatch, asked, width):
    played = []
    monkeypatch.setattr(curve, "play_chunks", lambda _, series: played.extend(series) or ())
    training = new_plan(Request(BASIC, "planner", 10, 1, None, asked, None), None).training
    with Workers(1) as workers:
        measure(training, Milestone(0, {}), workers)
    assert played[0].first.settings == {**training.settings, "width": width, "replies": 0}
