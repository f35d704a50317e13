"""The planner: searches the ways to play out its turn, and scores the positions they end in."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.brain_bot import BrainBot
from cardsim.kernel.bots.planner_tags import PlannerTagger
from cardsim.kernel.brain.learner import Learner
from cardsim.kernel.brain.weights import MILLION, Weights
from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.moves import list_moves
from cardsim.kernel.game.packing import PASS, move_card
from cardsim.kernel.game.position import Position
from cardsim.kernel.game.rules import make_move
from cardsim.kernel.game.view import View
from cardsim.kernel.game.vocabulary import NOBODY
from cardsim.kernel.signals import check_signals

CERTAIN: Final = 1000 * MILLION  # the score of a plan that wins the match
ROOT: Final = -1


@final
class PlannerBot(BrainBot):
    """A beam search. A plan is a play, the plan before it, and the score of passing after it.

    Each legal move is a plan. At each length, the `width` best plans that can go on are extended,
    and a move's option is the best plan that starts with it.
    """

    def __init__(
        self, catalog: Catalog, weights: Weights, learner: Learner | None, margin: i64, width: i64
    ) -> None:
        super().__init__(weights, learner, margin)
        self.width = width
        self.slots: Final = Buffer()
        self.tagger: Final = PlannerTagger(catalog, weights, self.slots)
        self.sample: Final = Engine(catalog)
        self.stem: Final = Engine(catalog)
        self.trial: Final = Engine(catalog)
        self.moves: Final = Buffer()
        self.plays: Final = Buffer()
        self.parents: Final = Buffer()
        self.firsts: Final = Buffer()
        self.scores: Final = Buffer()
        self.tag_ends: Final = Buffer()
        self.open: Final = Buffer()  # plans of the present length that can go on
        self.beam: Final = Buffer()
        self.best: Final = Buffer()  # for each legal move, its best plan

    def consider(self, view: View) -> None:
        view.sample(self.sample, view.generator)
        self._search(view)
        options = self.options
        options.clear()
        for index in range(view.moves.size):
            plan = self.best.at(index)
            start = self.tag_ends.at(plan - 1) if plan else i64(0)
            options.slots.push_all(self.slots, start, self.tag_ends.at(plan))
            options.add(view.moves.at(index), self.scores.at(plan))

    def plan(self, option: i64) -> list[int]:
        plays: list[int] = []
        plan = self.best.at(option)
        while self.parents.at(plan) != ROOT:
            plays.insert(0, self.plays.at(plan))
            plan = self.parents.at(plan)
        return plays

    def _search(self, view: View) -> None:
        self.slots.clear()
        self.plays.clear()
        self.parents.clear()
        self.firsts.clear()
        self.scores.clear()
        self.tag_ends.clear()
        self.open.clear()
        self.best.clear()
        # Cards drawn on the way are guesses: a plan neither plays them nor counts on what they are.
        known = view.position.hand_size(view.seat)
        for index in range(view.moves.size):
            self.best.push(index)
            self._try(self.sample, view.moves.at(index), ROOT, index, known)
        while self.open.size:
            known -= 1
            self._fill_beam()
            for index in range(self.beam.size):
                self._extend(self.beam.at(index), known)

    def _fill_beam(self) -> None:
        """Of plans with equal scores, mostly the same plays in another order, take the first."""
        self.beam.clear()
        while self.beam.size < self.width:
            best: i64 = ROOT
            for index in range(self.open.size):
                plan = self.open.at(index)
                score = self.scores.at(plan)
                if self.beam.size and score >= self.scores.at(self.beam.at(self.beam.size - 1)):
                    continue
                if best == ROOT or score > self.scores.at(best):
                    best = plan
            if best == ROOT:
                break
            self.beam.push(best)
        self.open.clear()

    def _extend(self, plan: i64, known: i64) -> None:
        check_signals()
        self.stem.copy(self.sample)
        self._replay(plan)
        list_moves(self.stem.state, self.moves)
        for index in range(self.moves.size - 1):
            move = self.moves.at(index)
            if _holds(self.stem.state, move_card(move), known):
                self._try(self.stem, move, plan, self.firsts.at(plan), known)

    def _replay(self, plan: i64) -> None:
        if plan != ROOT:
            self._replay(self.parents.at(plan))
            make_move(self.stem, self.plays.at(plan))

    def _try(self, stem: Engine, move: i64, parent: i64, first: i64, known: i64) -> None:
        plan = self.plays.size
        seat = stem.state.active
        trial = self.trial
        trial.copy(stem)
        make_move(trial, move)
        if move != PASS and not trial.state.is_over():
            known -= 1
            if _can_pay(trial.state, known):
                self.open.push(plan)
            make_move(trial, PASS)
        score: i64 = 0
        if not trial.state.is_over():
            score = self.tagger.describe(trial.state, known)
        elif trial.state.winner != NOBODY:
            score = CERTAIN if trial.state.winner == seat else -CERTAIN
        self.plays.push(move)
        self.parents.push(parent)
        self.firsts.push(first)
        self.scores.push(score)
        self.tag_ends.push(self.slots.size)
        if score > self.scores.at(self.best.at(first)):
            self.best.items[first] = plan


def _holds(position: Position, card: i64, known: i64) -> bool:
    for index in range(known):  # noqa: SIM110 (a generator is slower)
        if position.own_card(index) == card:
            return True
    return False


def _can_pay(position: Position, known: i64) -> bool:
    mana = position.mana(position.active)
    for index in range(known):
        if position.catalog.cards[position.own_card(index)].cost <= mana:
            return True
    return False
