"""The planners of a search, and the handing out of its matches.

Tasks are cut by count and seeded in order, so neither the workers nor the clock change a result.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, TypeVar

from cardsim.kernel.model.cards import Game
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.replay.lab.decks import tasks
from cardsim.replay.lab.decks.dealing import Pair, dealer_of
from cardsim.replay.lab.decks.sizes import PLANNERS, Sizes
from cardsim.replay.lab.decks.tasks import Field, Planner, Task
from cardsim.replay.lab.workers.pool import Workers

Subject = TypeVar("Subject")
Result = TypeVar("Result")

# Hears how many matches are done, about how many there will be, and the stage.
Listener = Callable[[int, int, str], object]

TASK_MATCHES = 1_000
LESSON_MATCHES = 3_000


class Bench:
    """No two tasks share a seed, so every figure comes from deals that nothing was chosen on."""

    def __init__(
        self, game: Game, sizes: Sizes, seed: int, workers: Workers, heard: Listener | None
    ) -> None:
        self.game = game
        self.dealer = dealer_of(game)
        self.sizes = sizes
        self.planners = [Planner({})] * PLANNERS
        self.played = 0
        self._seeds = (mixed_seed(seed, index) for index in count())
        self._turns = count()
        self._workers = workers
        self._heard = heard
        self._stage = ""
        self._expected = 0

    def next_seed(self) -> int:
        return next(self._seeds)

    def begin(self, stage: str, left: int) -> None:
        """`left` is about how many matches remain in the search."""
        self._stage, self._expected = stage, self.played + left

    def end(self) -> None:
        if self._heard:
            self._heard(self.played, self.played, self._stage)

    def practise(self, lesson: Field | Sequence[Pair], matches: int) -> None:
        """Each planner learns from so many more matches."""
        for deals in _cut(matches, LESSON_MATCHES):
            jobs = [
                (tasks.practise, Task(self.game, planner, self.next_seed(), deals), lesson)
                for planner in self.planners
            ]
            self.planners = list(self._done(jobs, 1))

    def play(
        self,
        function: Callable[[Task, Subject], Result],
        orders: Sequence[tuple[Subject, int]],
        matches_a_deal: int = 1,
    ) -> list[list[Result]]:
        """For each subject and its number of deals, the results of its tasks."""
        parts = [_cut(deals, TASK_MATCHES // matches_a_deal) for _, deals in orders]
        jobs = [
            (function, self._task(deals), subject)
            for (subject, _), cuts in zip(orders, parts, strict=True)
            for deals in cuts
        ]
        results = iter(list(self._done(jobs, matches_a_deal)))
        return [[next(results) for _ in cuts] for cuts in parts]

    def _task(self, deals: int) -> Task:
        planner = self.planners[next(self._turns) % PLANNERS]
        return Task(self.game, planner, self.next_seed(), deals)

    def _done(self, jobs: Sequence[tuple[Any, Task, Any]], matches_a_deal: int) -> Iterator[Any]:
        for (_, task, _), result in zip(jobs, self._workers.map(tasks.run, jobs), strict=True):
            self.played += task.deals * matches_a_deal
            if self._heard:
                self._heard(self.played, max(self._expected, self.played + 1), self._stage)
            yield result


def _cut(deals: int, most: int) -> list[int]:
    """Into nearly equal even parts."""
    twos, parts = -(-deals // 2), -(-deals // most)
    return [2 * (twos * (at + 1) // parts - twos * at // parts) for at in range(parts)]
