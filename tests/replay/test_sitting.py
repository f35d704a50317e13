from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsim.kernel.errors import BadInput
from cardsim.kernel.move import Move
from cardsim.kernel.players import PERSON
from cardsim.kernel.seating import Seating
from cardsim.replay.sitting import Sitting
from cardsim.replay.verify import verify
from support import insides
from support.sample_game import SAMPLE_GAME
from support.scenario import bot, game_of


def sit(game, seed=0, opponent="random", adviser="greedy"):
    seating = Seating(game, PERSON, bot(opponent, learns=True))
    seating.referee.start(seed)
    return Sitting(seating, 1, bot(adviser))


def played_out(sitting, moves, before_each=lambda: None):
    while not sitting.is_over:
        if sitting.is_to_move:
            before_each()
            sitting.make(moves(sitting.legal_moves()))
        else:
            sitting.referee.decide()
    return sitting.seating.recording(), sitting.seating.weights[1].table()


@settings(max_examples=20)
@given(st.integers(0, 1000), st.sampled_from(("classic", "planner")))
def test_hints_and_undone_plays_leave_no_trace_in_the_match_or_the_brain(seed, learner):
    plain = played_out(sit(SAMPLE_GAME, seed, learner), Random(seed).choice)
    sitting = sit(SAMPLE_GAME, seed, learner, adviser="planner")

    def dither():
        sitting.hint()
        for move in sitting.legal_moves():
            if move.card not in (None, "oath", "siren", "spark"):
                sitting.make(move)
                sitting.news()
                assert sitting.undo() == move

    assert played_out(sitting, Random(seed).choice, dither) == plain
    verify(plain[0])


def test_plays_are_undone_one_by_one_back_to_the_start_of_the_turn():
    sitting = sit(game_of("rat 1/1"))
    start = sitting.position()
    sitting.make(Move("rat", 1))
    sitting.make(Move("rat", 2))
    assert [sitting.undo().lane, sitting.undo().lane] == [2, 1]
    assert sitting.position() == start
    with pytest.raises(BadInput, match="nothing to undo"):
        sitting.undo()


@pytest.mark.parametrize(
    ("card", "moves", "said"),
    [
        ("imp 1/1 play: draw 1", [Move("imp", 1)], "drew a card"),
        ("imp 1/1 play: buff +1/+0 random ally", [Move("imp", 1)] * 3, "random effect"),
        ("imp 1/1", [Move("imp", 1), Move()], "A pass is final"),
    ],
)
def test_a_move_that_showed_something_hidden_cannot_be_undone(card, moves, said):
    sitting = sit(game_of(card))
    for move in moves:
        sitting.make(move)
    with pytest.raises(BadInput, match=said):
        sitting.undo()


@pytest.mark.parametrize("adviser", ["greedy", "planner", "rollout"])
def test_a_hint_does_not_depend_on_hidden_cards(adviser):
    sitting, rng = sit(SAMPLE_GAME, 2, adviser=adviser), Random(0)
    for _ in range(8):
        hint = sitting.hint()
        insides.redeal_hidden_cards(sitting.seating, rng)
        assert sitting.hint() == hint
        sitting.make(hint)
        while not sitting.is_to_move:
            sitting.referee.decide()
