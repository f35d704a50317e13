from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import PERSON
from cardsim.replay.analysis.decisions import explain_match
from cardsim.replay.analysis.verify import verify
from cardsim.replay.play.person import PersonSeat
from support import insides
from support.matches import player_for
from support.sample_game import SAMPLE_GAME
from support.scenario import bot, dealt, game_of


def sit(game, seed=0, opponent="random", adviser="greedy"):
    seating = Seating(game, PERSON, bot(opponent, learns=True))
    seating.referee.start(seed)
    return PersonSeat(seating, 1, bot(adviser))


def played_out(person, moves, before_each=lambda: None):
    while not person.is_over:
        if person.is_to_move:
            before_each()
            person.make(moves(person.legal_moves()))
        else:
            person.referee.decide()
    return person.seating.recording(), person.seating.weights[1].table()


@settings(max_examples=20)
@given(st.integers(0, 1000), st.sampled_from(("classic", "planner")))
def test_hints_and_undone_plays_leave_no_trace_in_the_match_or_the_brain(seed, learner):
    plain = played_out(sit(SAMPLE_GAME, seed, learner), Random(seed).choice)
    person = sit(SAMPLE_GAME, seed, learner, adviser="planner")

    def dither():
        person.hint()
        for move in person.legal_moves():
            if move.card not in (None, "oath", "siren", "spark"):
                person.make(move)
                person.news()
                assert person.undo() == move

    assert played_out(person, Random(seed).choice, dither) == plain
    verify(plain[0])


def test_plays_are_undone_one_by_one_back_to_the_start_of_the_turn():
    person = sit(game_of("rat 1/1"))
    start = person.position()
    person.make(Move("rat", 1))
    person.make(Move("rat", 2))
    assert [person.undo().lane, person.undo().lane] == [2, 1]
    assert person.position() == start
    with pytest.raises(BadInput, match="nothing to undo"):
        person.undo()


@pytest.mark.parametrize(
    ("card", "moves", "said"),
    [
        ("imp 1/1 play: draw 1", [Move("imp", 1)], "drew a card"),
        ("imp 1/1 play: buff +1/+0 random ally", [Move("imp", 1)] * 3, "random effect"),
        ("imp 1/1 play: put top 1 of their deck into their graveyard", [Move("imp", 1)], "hidden"),
        (
            "imp 1/1 play if there is (card in their hand): heal 1 own hero",
            [Move("imp", 1)],
            "hidden",
        ),
        ("imp 1/1", [Move("imp", 1), Move()], "A pass is final"),
    ],
)
def test_a_move_that_showed_something_hidden_cannot_be_undone(card, moves, said):
    person = sit(game_of(card))
    for move in moves:
        person.make(move)
    with pytest.raises(BadInput, match=said):
        person.undo()


@pytest.mark.parametrize("adviser", ["greedy", "planner", "rollout"])
def test_a_hint_does_not_depend_on_hidden_cards(adviser):
    person, rng = sit(SAMPLE_GAME, 2, adviser=adviser), Random(0)
    while not person.referee.state.is_over():
        hint = person.hint()
        insides.redeal_hidden_cards(person.seating, rng)
        assert person.hint() == hint
        person.make(hint.move)
        while not (person.is_to_move or person.referee.state.is_over()):
            person.referee.decide()


@pytest.mark.parametrize("kind", ["random", "greedy", "rollout", "classic", "planner"])
def test_a_hint_is_the_move_that_the_bot_would_make_with_its_reason(kind):
    adviser = player_for(SAMPLE_GAME, kind, Random(1))
    adviser = attrs.evolve(adviser, learns=False)
    own = Seating(SAMPLE_GAME, adviser, bot("random")).play(4)
    person = PersonSeat(dealt(SAMPLE_GAME, 4, second=bot("random")).seating, 1, adviser)
    for decision in explain_match(own, most=1):
        if decision.position.active == 2:
            person.referee.decide()
            continue
        move, reason, _ = person.hint()
        assert move == decision.made
        assert bool(reason) == (kind != "random")
        person.make(move)
