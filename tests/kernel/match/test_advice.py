"""Asking a bot for its move."""

import pytest

from cardsim.replay import api
from support.freezing import FirstMove
from support.scenario import game_of

GAME = game_of("rat 1/1", "ogre 4/4 cost=3", "bolt play: damage 3 enemy hero", hero_health=12)


@pytest.mark.parametrize("bot", ["random", "greedy", "rollout:5", "classic"])
def test_an_advisor_plays_as_its_bot_does_in_a_run(bot):
    advisor, match = api.advisor(GAME, bot), api.new_match(GAME, 3)
    while not match.is_over:
        match.step(advisor.move(match))
    played = api.run(GAME, bot, bot, seed=3, frozen=True).events()
    notes = api.events.Note
    assert [one for one in match.events() if not isinstance(one, notes)] == [
        one for one in played if not isinstance(one, notes)
    ]


def test_a_brain_finds_the_win_in_a_written_position():
    brain = api.train(GAME, learner="planner", matches=10, seed=1)
    sides = api.Side.of(GAME, hand=("bolt",)), api.Side.of(GAME, health=3, hand_size=2)
    match = api.match_from(GAME, api.Snapshot(3, 1, sides), 1)
    before = match.snapshot()
    assert api.advisor(GAME, brain).move(match).card == "bolt"
    assert match.snapshot() == before


def test_what_cannot_be_asked_is_refused():
    with pytest.raises(api.BadInput, match="Call its own choose"):
        api.advisor(GAME, FirstMove)
    advisor, match = api.advisor(GAME, "random"), api.new_match(GAME, 1)
    with pytest.raises(api.BadInput, match="another game"):
        advisor.move(api.new_match(game_of("rat 1/1"), 1))
    while not match.is_over:
        match.step(advisor.move(match))
    with pytest.raises(api.BadInput, match="is over"):
        advisor.move(match)
