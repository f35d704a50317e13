"""Decks given as lists of cards."""

import pytest

from cardsim.replay import api
from cardsim.replay.environments import TwoSeatEnv
from support.scenario import game_of

GAME = game_of(
    "rat 1/1",
    "ogre 4/4 cost=3",
    "al,:%2c 2/2",
    "imp 1/1 type=token",
    decks={"small": {"rat": 3, "ogre": 2}},
    deck_size=5,
    opening_hand=2,
    turn_limit=12,
)
LONG = ["ogre", "al,:%2c", "rat", "rat"] * 10


def drawn(events, seat):
    draws = (one for one in events if isinstance(one, api.events.CardDrawn))
    return [one.card for one in draws if one.seat == seat]


def test_an_unshuffled_list_is_drawn_in_its_order_though_it_is_longer_than_the_games_decks():
    match = api.new_match(GAME, 1, deck1=LONG[:9], deck2=LONG[1:], shuffle=False)
    while not match.is_over:
        match.step(api.Move())
    events = match.events()
    assert (drawn(events, 1), drawn(events, 2)) == (LONG[:8], LONG[1:9])


@pytest.mark.parametrize("deck", [["ogre", "rat", "rat", "ogre", "rat"], "rat:3, ogre,ogre"])
def test_a_shuffled_list_deals_as_the_named_deck_with_its_cards(deck):
    named = api.new_match(GAME, 4, deck1="small")
    assert api.new_match(GAME, 4, deck1=deck).events() == named.events()


@pytest.mark.parametrize("shuffle", [True, False])
def test_such_a_match_saves_loads_verifies_and_branches(tmp_path, shuffle):
    played = api.run(GAME, "greedy", "random", seed=2, deck1=["rat"], deck2=LONG, shuffle=shuffle)
    api.save_match(played, tmp_path / "match.msgpack")
    loaded = api.load_match(tmp_path / "match.msgpack")
    assert loaded == played
    assert api.verify(loaded).seed == 2
    assert api.verify(api.branch(loaded, 3, "random")).seed == 2
    resumed = api.match_at(loaded, 3)
    assert sorted(resumed.view().deck_list(2)) == sorted(LONG)
    assert api.verify(resumed.recording()).reason == "abandoned"


def test_a_match_stepped_by_hand_verifies():
    match = api.new_match(GAME, 1, deck1=LONG, shuffle=False)
    match.step(api.Move())
    assert api.verify(match.recording()).turns == 2


def test_an_environment_takes_lists():
    env = TwoSeatEnv(GAME, deck1=LONG, deck2=["rat"] * 9)
    env.reset(seed=1)
    for agent in env.agents:
        assert env.observation_space(agent).contains(env.observe(agent))


def test_an_arena_takes_lists():
    result = api.arena(GAME, "greedy", "random", matches=4, seed=1, deck1=LONG, deck2=["rat"] * 9)
    assert result.pairs[0].matches == 4


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ([], "has 0 cards"),
        (["rat"] * 1001, "has 1,001 cards"),
        (["rot"], 'no card "rot". Did you mean "rat"'),
        (["imp"], "is a token"),
        ([7], "its id, which is text, not 7"),
        ({"rat": 2}, "a name or a list of card ids"),
        (7, "a name or a list of card ids"),
        ("rat:many", "copies after its colon"),
    ],
)
def test_a_bad_list_is_refused_with_the_cause(deck, cause):
    with pytest.raises(api.BadInput, match=cause):
        api.new_match(GAME, 1, deck2=deck)
