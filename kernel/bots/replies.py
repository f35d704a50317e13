"""Trying the planner's best plans against the turns that may follow."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.plans import MOVE, REPLIED, SCORE, UNMADE, Plans, result_score
from cardsim.kernel.brain.odds import chance, log_odds
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import Generator
from cardsim.kernel.rules.moves.legal import step
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.bounds import saturated
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import PASS

FEWEST_FINALISTS: Final = 4
MOST_FINALISTS: Final = 16
CLOSE: Final = MILLION  # how far behind the best plan a finalist may be
DECIDED: Final = 4 * MILLION  # log-odds past which no reply is tried
SUREST: Final = 5 * MILLION  # and past which replies count for no more
ENOUGH: Final = 4  # samples, to look a second turn ahead: fewer would drown in its noise
NARROWER: Final = 12  # times, the search of a later turn


@final
class Replies:
    """Finalists meet the same samples. The worse half drops out at a quarter, and again at half."""

    def __init__(self, plans: Plans, count: i64) -> None:
        self.plans: Final = plans
        self.count: Final = count
        self._finalists: Final = Buffer()
        self._shifts: Final = Buffer()  # by finalist
        self._met: Final = Buffer()  # by finalist: how many samples it met before it dropped out
        # From a plan's REPLIED on: the samples that it has ever met, then running sums of chances.
        self._sums: Final = Buffer()
        self._sample: Final = Engine(plans.tagger.rulebook)
        self._later: Final = Plans(plans.tagger, max(plans.width // NARROWER, 1))

    def restart(self) -> None:
        self._sums.clear()

    def shift(self, plan: i64) -> i64:
        """What the replies add to its score, if it is a finalist or one in another order."""
        for index in range(self._shifts.size):
            if self.plans.are_alike(plan, self._finalists.at(index)):
                return self._shifts.at(index)
        return 0

    def weigh(self, view: View, dice: Generator) -> None:
        """Shift the finalists toward their results, but not the mean of those that stay in."""
        self._shifts.clear()
        if self.count == 0 or not self._pick_finalists():
            return
        for sample in range(self.count):
            if sample > 1 and sample in (self.count // 4, self.count // 2):
                self._halve(sample)
            view.sample(self._sample, dice)
            for index in range(self._finalists.size):
                if self._met.at(index) == self.count:
                    self._try(self._finalists.at(index), sample)
        for index in range(self._finalists.size):
            met = self._met.at(index)
            self._shifts.push(self._gain(index, met) - self._mean_gain(met))

    def _pick_finalists(self) -> bool:
        """Whether the choice is close enough, and the match open enough, to look further."""
        plans = self.plans
        finalists = self._finalists
        finalists.clear()
        most = min(max(plans.width, FEWEST_FINALISTS), MOST_FINALISTS)
        for index in range(plans.reached.size):
            plan = plans.reached.at(index)
            plans.rank(plans.top if plans.get(plan, MOVE) == PASS else plan, finalists, most)
        top = plans.get(finalists.at(0), SCORE)
        while plans.get(finalists.at(finalists.size - 1), SCORE) < top - CLOSE:
            finalists.size -= 1
        self._met.clear()
        for _finalist in range(finalists.size):
            self._met.push(self.count)
        return finalists.size > 1 and abs(top) < DECIDED

    def _halve(self, met: i64) -> None:
        ranked = sorted(
            [
                (
                    -int(self.plans.get(self._finalists.at(index), SCORE) + self._gain(index, met)),
                    index,
                )
                for index in range(int(self._finalists.size))
                if self._met.at(index) == self.count
            ]
        )
        for _score, index in ranked[max((len(ranked) + 1) // 2, 2) :]:
            self._met.items[index] = met

    def _gain(self, index: i64, met: i64) -> i64:
        """Two thirds of the way from a finalist's score to its mean result in the first samples."""
        plan = self._finalists.at(index)
        mean = self._sums.at(self.plans.get(plan, REPLIED) + met) // met
        return (saturated(log_odds(mean), SUREST) - self.plans.get(plan, SCORE)) * 2 // 3

    def _mean_gain(self, met: i64) -> i64:
        total: i64 = 0
        left: i64 = 0
        for index in range(self._finalists.size):
            if self._met.at(index) == self.count:
                total += self._gain(index, met)
                left += 1
        return total // left

    def _try(self, plan: i64, sample: i64) -> None:
        """An earlier decision of this turn may have, unless its move could read hidden cards."""
        plans = self.plans
        sums = self._sums
        if plans.get(plan, REPLIED) == UNMADE or (sample == 0 and plans.root.rulebook.reads_hidden):
            plans.put(plan, REPLIED, sums.add_room(self.count + 1))
            sums.items[plans.get(plan, REPLIED)] = 0
        at = plans.get(plan, REPLIED)
        if sums.at(at) == sample:
            before = sums.at(at + sample) if sample else i64(0)
            sums.items[at + sample + 1] = before + chance(self._result(plan))
            sums.items[at] = sample + 1

    def _result(self, plan: i64) -> i64:
        """The score once this brain, with the cards just dealt, has played the next turn or two."""
        later = self._later
        engine = later.root
        state = engine.state
        engine.copy(self._sample)
        seat = state.active
        self.plans.follow(plan, engine, False)
        if self.count >= ENOUGH and self._search_next_turn():
            later.follow(later.best(), engine, True)
        # The next seat's tags do not name the cards in this one's hand.
        held = later.tagger.score_hand(state)
        if not self._search_next_turn():
            return result_score(state, seat)
        score = later.get(later.best(), SCORE) - held
        return score if state.active == seat else -score

    def _search_next_turn(self) -> bool:
        """Pass, and plan the turn that follows, if one does."""
        engine = self._later.root
        if not engine.state.is_over():
            step(engine, PASS)
        if engine.state.is_over():
            return False
        self._later.restart()
        self._later.search()
        return True
