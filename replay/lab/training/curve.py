"""The learning curve: a brain's strength, measured at fixed points of its training."""

from itertools import count
from typing import NamedTuple

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.limits import MATCH_LIMIT
from cardsim.kernel.model.players import built_in
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.replay.brains.history import Strength, Training, whole_batches
from cardsim.replay.lab.arena import Duel, play_duel
from cardsim.replay.lab.training.learning import Milestone
from cardsim.replay.lab.workers.chunks import Series, play_chunks
from cardsim.replay.lab.workers.pool import Workers

# The planner soon beats `random` almost always, which would flatten its curve.
YARDSTICKS = {"classic": "random", "planner": "greedy"}
# The next bot to beat, which a brain meets only when its training ends.
NEXT_YARDSTICKS = {"classic": "greedy"}
# That bot looks ahead, so where matches are long, a short training meets it less often: in a match
# for each fifty of training, or in as many as hold this number of events, if that is more.
NEXT_YARDSTICK_EVENTS = 40_000
FEWEST_NEXT_MATCHES = 20
MOST_NEXT_MATCHES = 200
# A measure takes a match for each hundred of training, within these bounds.
FEWEST_MATCHES = 400
MOST_MATCHES = 4_000


def next_mark(learner: str, matches: int) -> int:
    """The first point of the curve after so many matches: 10, 20, 50, ..., closer from 10,000."""
    marks = (
        whole_batches(learner, tenths * 10**power)
        for power in count()
        for tenths in ((10, 20, 50) if power < 3 else (10, 15, 20, 30, 40, 50, 70))
    )
    return next(mark for mark in marks if mark > matches)


def is_mark(learner: str, matches: int) -> bool:
    """Whether every training that passes this point is measured at it."""
    return matches == 0 or next_mark(learner, matches - 1) == matches


def measure(training: Training, step: Milestone, workers: Workers) -> Strength:
    """Play the frozen brain against its yardstick, on deals that training never meets."""
    matches = min(max(FEWEST_MATCHES, step.matches // 100), MOST_MATCHES)
    return _strength(training, step, YARDSTICKS[training.learner], matches, workers)


def measure_next(training: Training, step: Milestone, workers: Workers) -> Strength | None:
    """The same against the next bot to beat, if its learner has one."""
    against = NEXT_YARDSTICKS.get(training.learner)
    if against is None:
        return None
    sample = Seating(training.game, built_in("random"), built_in("random")).play(training.seed)
    matches = max(step.matches // 50, NEXT_YARDSTICK_EVENTS // len(sample.rows))
    matches = min(max(FEWEST_NEXT_MATCHES, matches), MOST_NEXT_MATCHES)
    return _strength(training, step, against, matches, workers)


def _strength(
    training: Training, step: Milestone, against: str, matches: int, workers: Workers
) -> Strength:
    deals = range(matches // 2)
    player = training.brain(step.weights).player().hurried()
    yardstick = built_in(against)
    seed = mixed_seed(training.seed, MATCH_LIMIT)
    series = Series(play_duel, training.game, player, yardstick, (None, None), seed, deals)
    duel = Duel()
    for _, _, part in play_chunks(workers, [series]):
        duel.add(part)
    return Strength(step.matches, yardstick.name, tuple(duel.deals_by_points))


class Point(NamedTuple):
    """A strength as figures: its score over the matches `played`, within a 95% interval."""

    matches: int
    against: str
    played: int
    score: float
    low: float
    high: float


def point_of(strength: Strength) -> Point:
    """A score is a share of 1, and counts a draw as half."""
    duel = Duel(list(strength.deals))
    score = duel.points / (2 * duel.matches)
    return Point(strength.matches, strength.against, duel.matches, score, *duel.interval())
