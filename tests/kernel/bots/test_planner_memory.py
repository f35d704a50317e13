"""What the planner keeps between decisions saves time, and changes no choice."""

from random import Random

import attrs
import pytest

from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.rules.building import rulebook_of
from support import insides
from support.generated import random_game
from support.scenario import bot


@pytest.mark.parametrize("strikes", ["both", "chosen"])
@pytest.mark.parametrize("seed", range(12))
def test_at_every_decision_it_weighs_what_a_new_bot_would(strikes, seed):
    game = random_game(Random(seed))
    rules = attrs.evolve(game.rules, strikes=strikes, lanes=2, lane_capacity=3, turn_limit=12)
    game = attrs.evolve(game, rules=rules)
    pupil = bot("planner", learns=True, width=1, replies=0, rate=0.3)
    school = Seating(game, pupil, pupil, shared_brain=True)
    insides.series(school, seed, 0, 6)
    player = attrs.evolve(bot("planner", width=3, replies=8), weights=school.weights[0].table())
    referee = Seating(game, player, player).referee
    referee.start(seed)
    while not referee.state.is_over() and referee.state.moves_made < 30:
        new = make_bot(player, rulebook_of(game), Weights(Tags(), player.weights))
        weighed = insides.explain(referee.bot(referee.state.active), referee.look())
        assert weighed == insides.explain(new, referee.look())
        for option in weighed.options:
            is_over = all(tag == "(enemy replies)" for tag, _ in option.tags)
            assert is_over or option.score == sum(weight for _, weight in option.tags)
        referee.decide()
