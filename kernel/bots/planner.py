"""The planner: plans its whole turn, and tries its best plans against likely replies."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.brain_bot import BrainBot
from cardsim.kernel.bots.planner_tags import PlannerTagger
from cardsim.kernel.bots.plans import FIRST, MOVE, PARENT, SCORE, Plans
from cardsim.kernel.bots.replies import Replies
from cardsim.kernel.brain.learner import Learner
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import Generator
from cardsim.kernel.rules.moves.play import in_first_lane
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import PASS

STALE: Final = -1


@final
class PlannerBot(BrainBot):
    """A move's option is the best plan that starts with it.

    It re-deals the hidden cards alike throughout a turn. So where a move went as planned, the
    plans made for the last decision are those that it would make again, and it keeps them.
    """

    def __init__(
        self, tagger: PlannerTagger, learner: Learner | None, margin: i64, width: i64, replies: i64
    ) -> None:
        super().__init__(tagger.weights, learner, margin)
        self.plans: Final = Plans(tagger, width)
        self.replies: Final = Replies(self.plans, replies)
        self._best: Final = Buffer()  # the plan of each option
        self._sample: Final = Engine(tagger.rulebook)
        self._dice: Final = Generator(0)
        self._planned_at: i64 = STALE  # the count of rewards that the plans hold for
        self._described: i64 = STALE  # the plan whose tags the tagger has

    def consider(self, view: View) -> None:
        plans = self.plans
        self._dice.reseed(view.turn_seed())
        view.sample(self._sample, self._dice)
        if self._planned_at != self.weights.rewards or not plans.root.is_like(self._sample):
            plans.root.copy(self._sample)
            plans.restart()
            self.replies.restart()
            self._planned_at = self.weights.rewards
            self._described = STALE
        plans.search()
        self.replies.weigh(view, self._dice)
        self._list_options()

    def _list_options(self) -> None:
        plans = self.plans
        best = self._best
        best.clear()
        for index in range(plans.reached.size):
            plan = plans.reached.at(index)
            first = plans.get(plan, FIRST)
            if first == index:
                best.push(plan)
            elif self._score(plan) > self._score(best.at(first)):
                best.items[first] = plan
        self.options.clear()
        for first in range(best.size):
            move = plans.get(plans.reached.at(first), MOVE)
            self.options.add(move, self._score(best.at(first)))

    def _score(self, plan: i64) -> i64:
        return self.plans.get(plan, SCORE) + self.replies.shift(plan)

    def take(self, option: i64) -> None:
        child = self.plans.reached.at(option)
        if self.plans.get(child, MOVE) == PASS or not self.plans.advance(child):
            self._planned_at = STALE

    def list_tags(self, option: i64, tags: Buffer) -> None:
        plans = self.plans
        plan = self._best.at(option)
        if plans.get(plan, MOVE) == PASS:
            plan = plans.top
        if plan != self._described:
            plans.describe(plan)
            self._described = plan
        tags.push_all(plans.tagger.slots, 0, plans.tagger.slots.size)

    def stand_in(self, view: View, move: i64) -> i64:
        return in_first_lane(view.rulebook, move)

    def plan(self, option: i64) -> list[int]:
        moves: list[int] = []
        plan = self._best.at(option)
        while self.plans.get(plan, PARENT) != self.plans.top:
            moves.insert(0, self.plans.get(plan, MOVE))
            plan = self.plans.get(plan, PARENT)
        return moves

    def adjustment(self, option: i64) -> i64:
        return self.replies.shift(self._best.at(option))
