"""Training a brain."""

from collections.abc import Mapping

import attrs

from cardsim.kernel.model.cards import Game, Phrase
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import Player
from cardsim.replay.brains import schedule
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.history import Strength, Training, checksum, plain_history, whole_batches
from cardsim.replay.lab.training.curve import (
    Point,
    is_mark,
    measure,
    measure_next,
    next_mark,
    point_of,
)
from cardsim.replay.lab.training.learning import Milestone, learn
from cardsim.replay.lab.training.requests import Request, TrainingPlan, new_plan, resumed_plan
from cardsim.replay.lab.workers.chunks import Progress
from cardsim.replay.lab.workers.pool import Workers


def train(
    game: Game | None = None,
    *,
    learner: str | None = None,
    matches: int | None = None,
    decks: str | None = None,
    seed: int | None = None,
    against: Player | None = None,
    settings: Mapping[str, float] | None = None,
    tags: Mapping[str, Phrase] | None = None,
    start_from: Brain | None = None,
    resume: Brain | None = None,
    workers: int | None = 1,
    curve: bool = True,
    progress: Progress | None = None,
) -> Brain:
    """Train a brain, by self-play or `against` a frozen player. No file is touched.

    The defaults are the starter game, the classic learner and a fresh seed. `start_from` gives the
    starting weights of a new training; `resume` goes on with a brain's own, to a total of
    `matches`. `decks` is what it practises on: "listed", "random" or "both", by default as suits
    the learner. A planner's total rounds up to a whole batch. With one worker it all happens in
    this process; `None` is all cores. `curve=False` spares the matches that measure the learning
    curve. Neither changes a weight. `progress` is called with the matches done and their total.
    """
    request = Request(game, learner, matches, seed, against, settings, decks, tags)
    if resume is not None and start_from is not None:
        raise BadInput("Give either a brain to resume or a brain to start from, not both.")
    plan = new_plan(request, start_from) if resume is None else resumed_plan(request, resume)
    trainer = Trainer(plan, curve=curve)
    with workers_for(plan.training.learner, workers) as pool:
        trainer.run(pool, progress)
    return trainer.brain()


def workers_for(learner: str, asked: int | None) -> Workers:
    """No more workers than a learner can keep busy. The classic rule is sequential."""
    useful = schedule.SHARDS if learner == "planner" else 1
    if asked is None and useful == 1:
        return Workers(1)  # without the cost of counting the cores
    return Workers(min(Workers(asked).count, useful))


class Trainer:
    """A training under way. `brain` can be asked for at any time, even after an interruption."""

    def __init__(self, plan: TrainingPlan, *, curve: bool = True) -> None:
        self.training = plan.training
        self.step = Milestone(plan.training.stop, plan.weights)
        self._earlier = plain_history(plan.earlier)
        self._measures = curve
        self._points = list(plan.training.curve)
        self._earlier_points = [
            point for part in plan.earlier if isinstance(part, Training) for point in part.curve
        ]
        self._ending: list[Strength] = []
        self.strength: list[Point] = []  # of the finished brain, against each bot that it met

    def curve(self) -> list[Point]:
        """The strength of the brain over all its training so far."""
        return list(map(point_of, (*self._earlier_points, *self._points, *self._ending)))

    def latest_point(self) -> Point | None:
        """The last point of `curve`."""
        known = self._ending or self._points or self._earlier_points
        return point_of(known[-1]) if known else None

    def run(self, workers: Workers, progress: Progress | None = None) -> None:
        """Train up to the goal."""
        learner, goal = self.training.learner, self.training.goal

        def heard(done: int) -> None:
            if progress is not None:
                progress(done, goal)

        while (done := self.step.matches) < goal:
            if self._measures and is_mark(learner, done):
                self._points += self._new_point(workers)
            heard(done)
            mark = next_mark(learner, done) if self._measures else goal
            stop = min(done + whole_batches(learner, mark - done), goal)
            for step in learn(self.training, self.step, stop, workers, heard):
                self.step = step

    def measure_ending(self, workers: Workers) -> None:
        """Fill `strength`, and end `curve`. Neither is saved, as a longer run might lack them."""
        self._ending += self._new_point(workers)
        further = measure_next(self.training, self.step, workers)
        self.strength = self.curve()[-1:] + ([point_of(further)] if further else [])

    def _new_point(self, workers: Workers) -> list[Strength]:
        latest = self.latest_point()
        if latest is not None and latest.matches == self.step.matches:
            return []
        return [measure(self.training, self.step, workers)]

    def brain(self) -> Brain:
        """The brain as of the latest step, with a history that reproduces it."""
        done, weights = self.step
        training = attrs.evolve(
            self.training, stop=done, checksum=checksum(weights), curve=tuple(self._points)
        )
        history = [*self._earlier, *plain_history([training])]
        return attrs.evolve(training.brain(weights), history=history)
