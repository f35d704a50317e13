"""A match from a snapshot."""

from collections import Counter
from random import Random

import attrs
import numpy as np
import pytest

from cardsim.kernel.state.buffer import buffer_of
from cardsim.kernel.state.position import BURNED
from cardsim.replay import api
from cardsim.replay.api import Creature, Modifier, Move, Side, Snapshot
from support.generated import random_game
from support.matches import shortened
from support.scenario import game_of

GAME = game_of(
    "rat 1/1",
    "ogre 4/4 cost=3 guard",
    "lord 1/2 always: buff +1/+0 other allies",
    "blight 1/3 always: buff +0/-1 all enemies",
    "bolt play: damage 2 chosen enemy",
    "imp 1/1 type=token",
    decks={"small": {"rat": 20, "bolt": 10}, "big": {"ogre": 20, "lord": 10}},
    lanes=2,
    strikes="chosen",
    rune_health=10,
)
RAT, OGRE = GAME.card("rat"), GAME.card("ogre")


def position(theirs=None, **mine):
    return Snapshot(5, 1, (Side.of(GAME, **mine), theirs or Side.of(GAME)))


def share_hidden_order(twin, match):
    """Give the twin what no snapshot holds: the decks' order, the burned cards and the dice."""
    state, source = twin._engine.state, match._engine.state
    for seat in (1, 2):
        deck = source.deck_and_burned(seat)
        state.place(state.deck_start(seat), buffer_of(deck), 0, len(deck))
        state.cells[BURNED + seat] = source.burned(seat)
    twin._engine.dice.bits = match._engine.dice.bits


@pytest.mark.parametrize("flavour", ["plain", "loop", "overflow"])
@pytest.mark.parametrize("block", range(4))
def test_any_live_position_comes_back_whole_and_plays_on_alike(flavour, block):
    for seed in range(block * 25, block * 25 + (25 if flavour == "plain" else 5)):
        rng = Random(seed)
        game = shortened(random_game(rng, flavour=flavour), 20)
        match, twins = api.new_match(game, seed), []
        for _ in range(120):
            now = match.snapshot()
            twins = [*twins[-3:], api.match_from(game, now, seed)]
            share_hidden_order(twins[-1], match)
            for twin in twins:
                assert (twin.snapshot(), twin.legal_moves()) == (now, match.legal_moves()), seed
            if match.is_over:
                break
            seen = match.view().snapshot()
            assert api.match_from(game, seen, seed).view().snapshot() == seen, seed
            move = rng.choice(match.legal_moves())
            for each in (match, *twins):
                each.step(move)


def test_a_written_position_is_played_from():
    theirs = Side.of(GAME, {1: [Creature.of(OGRE, health=1)]}, health=4, hand_size=3)
    match = api.match_from(GAME, position(theirs, lanes={1: ["ogre"]}, hand=("bolt",)), 1)
    match.step(Move("bolt", target=2))
    match.step(Move(creature=1, target=0))
    assert (match.winner, match.turn) == (1, 5)


def test_creatures_keep_their_numbers_and_new_ones_follow_them():
    lanes = {1: [Creature.of(RAT, number=3), "rat", Creature.of(RAT, number=9)]}
    match = api.match_from(GAME, position(lanes=lanes, hand=("rat",)), 1)
    match.step(Move("rat", 2))
    lanes = match.snapshot().sides[0].lanes
    assert [[one.number for one in lane] for lane in lanes] == [[3, 10, 9], [11]]


def test_auras_that_a_written_position_leaves_out_are_added():
    match = api.match_from(GAME, position(lanes={1: ["rat", "lord"]}), 1)
    assert match.snapshot().sides[0].lanes[0][0].attack == 2


def test_a_temporary_change_still_ends():
    rat = Creature.of(RAT, attack=4, modifiers=(Modifier("attack", 3, until=5),))
    match = api.match_from(GAME, position(lanes={1: [rat]}), 1)
    match.step(Move())
    assert match.snapshot().sides[0].lanes[0][0].attack == 1


def hidden_hand(seed, theirs, **decks):
    return api.match_from(GAME, position(theirs), seed, **decks).snapshot().sides[1].hand


def test_hidden_cards_come_from_the_given_deck_less_those_in_sight():
    theirs = Side.of(GAME, {1: ["ogre"]}, hand_size=2, deck_size=0)
    hands = [hidden_hand(seed, theirs, deck2=["ogre", "rat", "bolt"]) for seed in range(20)]
    assert set(hands) == {("rat", "bolt"), ("bolt", "rat")}
    assert hands == [hidden_hand(seed, theirs, deck2=["ogre", "rat", "bolt"]) for seed in range(20)]


def test_with_no_deck_given_they_come_from_the_listed_deck_that_fits():
    theirs = Side.of(GAME, {1: ["ogre"]}, hand_size=5)
    dealt = Counter(card for seed in range(10) for card in hidden_hand(seed, theirs))
    assert set(dealt) == {"ogre", "lord"}


def test_it_starts_with_no_events_and_cannot_be_saved(tmp_path):
    match = api.match_from(GAME, position(lanes={1: ["rat"]}), 1)
    assert match.events() == []
    with pytest.raises(api.BadInput, match=r"cannot be saved, nor one from `match_from`"):
        api.save_match(match, tmp_path / "match.msgpack")
    assert list(tmp_path.iterdir()) == []


def with_rat(**changes):
    return position(lanes={1: [Creature.of(RAT, **changes)]})


@pytest.mark.parametrize(
    ("snapshot", "cause"),
    [
        ("turn 5", "Expected a Snapshot"),
        (attrs.evolve(position(), active=2), "turn 5 is not seat 2's"),
        (attrs.evolve(position(), turn=201), "turn is 201"),
        (attrs.evolve(position(), entered=150_000), "would have ended"),
        (position(health=0), "seat 1, health is 0"),
        (position(mana="3"), "mana is '3'"),
        (position(hand=("rot",)), "no card 'rot'. Did you mean \"rat\""),
        (position(hand=("rat",), hand_size=2), "hand has 1, but hand_size is 2"),
        (position(hand=("rat",) * 11), "hand_size is 11"),
        (position(hand=("rat",), shown=("ogre",)), "shown has a card that the hand lacks"),
        (position(health=15, rune=20), "the rune at 20 is broken"),
        (position(lanes={1: ["rat"] * 4}), "lane 1 holds 4, with room for 3"),
        (position(lanes={2: ["bolt"]}), "a spell cannot be there"),
        (position(lanes={1: [Creature.of(RAT, number=2)] * 2}), "another has the number 2"),
        (position(Side.of(GAME, {1: ["blight"]}), lanes={1: ["rat"]}), "an aura would kill rat"),
        (with_rat(health=3, full_health=2), "rat in seat 1's lane 1, health is 3"),
        (with_rat(keywords=("gaurd",)), "no keyword 'gaurd'"),
        (with_rat(granted=("death: win",)), "no ability"),
        (with_rat(dying=True), "it is dying"),
        (with_rat(modifiers=(Modifier("attack", 1, until=4),)), "ended with turn 4"),
        (
            with_rat(modifiers=(Modifier("attack", 3),)),
            "attack is 1, but its modifiers make that 3",
        ),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(snapshot, cause):
    with pytest.raises(api.BadInput, match=cause):
        api.match_from(GAME, snapshot, 1)


@pytest.mark.parametrize(
    ("write", "complaint"),
    [
        (lambda: Creature.of("rat"), "a Card, such as game.card"),
        (lambda: Creature.of(RAT, health="1"), "a whole number for health"),
        (lambda: Side.of({1: ["rat"]}), "a Game first"),
        (lambda: Side.of(GAME, hand=3), "or a number for hand_size, not 3"),
        (lambda: Side.of(GAME, health=None), "a whole number for health"),
        (lambda: Side.of(GAME, hand_size="2"), "a whole number for hand_size"),
        (lambda: Side.of(GAME, {1: None}), "a list of creatures or card ids"),
    ],
)
def test_a_value_of_the_wrong_kind_is_named_as_it_is_written(write, complaint):
    with pytest.raises(api.BadInput, match=complaint):
        write()


def test_numpy_values_write_the_same_position():
    def written(number, ids):
        ogre = Creature.of(OGRE, attack=number, health=number)
        side = Side.of(GAME, {1: [ogre]}, health=number, mana=number, hand=ids)
        return api.match_from(GAME, position(side), 1).snapshot()

    assert written(np.int64(3), np.array(["rat", "bolt"])) == written(3, ("rat", "bolt"))
