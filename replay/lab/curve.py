"""The learning curve: a brain's strength, measured at fixed points of its training."""

from itertools import count
from typing import NamedTuple

from cardsim.kernel.content.model import Game
from cardsim.kernel.game.generator import mixed_seed
from cardsim.kernel.players import Player, built_in
from cardsim.replay.brain_file import Brain
from cardsim.replay.history import MAX_MATCHES, Strength, Training
from cardsim.replay.lab.learning import Step, whole_batches
from cardsim.replay.lab.table import Table
from cardsim.replay.lab.workers import Workers

# The planner soon beats `random` almost always, which would flatten its curve.
YARDSTICKS = {"classic": "random", "planner": "greedy"}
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


class _Trial(NamedTuple):
    game: Game
    player: Player
    seed: int
    start: int
    stop: int


def _play_trial(trial: _Trial) -> tuple[int, int]:
    table = Table(trial.game, trial.player, built_in(YARDSTICKS[trial.player.kind]), trial.seed)
    table.play(trial.start, trial.stop)
    return table.wins_and_draws()


def measure(training: Training, step: Step, workers: Workers) -> Strength:
    """Play the frozen brain against its yardstick, on deals that training never meets."""
    played = min(max(FEWEST_MATCHES, step.matches // 200 * 2), MOST_MATCHES)
    player = Brain(training.learner, training.settings, step.weights).player()
    seed = mixed_seed(training.seed, MAX_MATCHES)
    size = -(-played // workers.count)
    trials = [
        _Trial(training.game, player, seed, start, min(start + size, played))
        for start in range(0, played, size)
    ]
    wins, draws = map(sum, zip(*workers.map(_play_trial, trials), strict=True))
    return Strength(step.matches, YARDSTICKS[training.learner], played, wins, draws)
