"""Positions from play, each with the tags and the score that the kernel gives it."""

from collections.abc import Iterator
from itertools import count
from random import Random

from cardsim.kernel.bots.classic_tags import ClassicTagger
from cardsim.kernel.bots.planner_tags import PlannerTagger
from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import Player, built_in
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.legal import make_move, unpacked
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import PASS
from cardsim.kernel.state.snapshots import snapshot
from cardsim.kernel.state.state import State
from cardsim.replay.text.board import draw_board
from cardsim.replay.text.moves import move_text
from cardsim.replay.unity.descriptions import Plain, option_of, position_of


def checks_for(game: Game, player: Player, matches: int, every: int = 1) -> Iterator[Plain]:
    """From so many matches of random play, at one decision in `every`."""
    rulebook, weights = rulebook_of(game), Weights(Tags(), player.weights)
    planner = PlannerTagger(rulebook, weights, player.own_tags)
    classic = ClassicTagger(rulebook, weights, Buffer(), player.own_tags)
    referee = Seating(game, built_in("random"), built_in("random")).referee
    trial, rng, decisions = Engine(rulebook), Random(0), count()
    for seed in range(matches):
        referee.start(seed)
        while not referee.state.is_over():
            if next(decisions) % every == 0:
                view = referee.look()
                if player.kind == "classic":
                    yield _option_check(view, referee.state, classic, rng)
                else:
                    trial.copy(referee.engine)
                    make_move(trial, PASS)
                    if not trial.state.is_over():
                        yield _position_check(trial.state, planner)
            referee.decide()


def _position_check(state: State, tagger: PlannerTagger) -> Plain:
    held = state.hand_size(state.active)
    tagger.list_tags(state, held)
    return _check(state, tagger, {"position": position_of(state, held, tagger)})


def _option_check(view: View, state: State, tagger: ClassicTagger, rng: Random) -> Plain:
    moves = view.moves.to_list()
    move = moves[int(rng.random() * len(moves))]
    tagger.slots.clear()
    tagger.describe(view, move)
    text = move_text(view.rulebook.game, snapshot(state), unpacked(view.rulebook, move))
    return _check(state, tagger, {"move": text, "option": option_of(view, move, tagger)})


def _check(state: State, tagger: Tagger, description: Plain) -> Plain:
    board = draw_board(state.catalog.game, snapshot(state, state.active), near=state.active)
    tags = [tagger.weights.tags.names[slot] for slot in tagger.slots.to_list()]
    return {"board": board, **description, "tags": tags, "score": tagger.score}
