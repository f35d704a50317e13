"""How long a study will take, and how far it has come. Work is counted in matches of training."""

from collections.abc import Callable, Sequence

from cardsim.kernel.model.cards import Game
from cardsim.replay.brains.practice import randomised
from cardsim.replay.lab import sizes
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.study import MEASURING, TRAINING, Listener, Step, distinct, unheard
from cardsim.replay.lab.studies.study_tasks import pace
from cardsim.replay.lab.workers.pool import Workers

# Hears how much of the work is done, how much there is, and what is under way.
StudyProgress = Callable[[int, int, str], None]


class Forecast:
    """Give it to a study as `heard`, and it tells `progress`."""

    def __init__(self, games: Sequence[Game], design: Design, progress: StudyProgress) -> None:
        games = distinct(games)
        with_decks = sum(map(design.plays_decks, games))
        training = len(games) * design.training_matches + with_decks * design.deck_training_matches
        measured = len(games) * (design.matches + design.blank_matches)
        self._planned = {
            TRAINING: design.trainings * training,
            MEASURING: measured + with_decks * design.listed_matches,
            **{name: 2 * len(games) * design.yardstick_deals(name) for name in design.yardsticks},
        }
        self._done = dict.fromkeys(self._planned, 0)
        self._game = randomised(games[0]) if design.matches else design.narrowed(games[0])
        self._progress = progress
        self._cost: float | None = None

    def seconds(self, workers: Workers) -> float:
        """A low guess for a study with trainings, from a trial of the first game."""
        (seconds,) = workers.map(pace, [(self._game, None)])
        return seconds * self._work(self._planned) / workers.count

    def __call__(self, step: Step) -> None:
        if step.planner and self._cost is None:
            # On a large board, a trained planner's search may take ten times a match of training.
            self._cost = max(1, pace((self._game, step.planner)) / pace((self._game, None)))
        self._done[step.stage] += step.matches
        stage = step.stage if step.stage in (TRAINING, MEASURING) else "yardsticks"
        self._progress(round(self._work(self._done)), round(self._work(self._planned)), stage)

    def _work(self, matches: dict[str, int]) -> float:
        return sum(count * self._match_cost(stage) for stage, count in matches.items())

    def _match_cost(self, stage: str) -> float:
        cost = self._cost or sizes.MEASURED_MATCH_COST
        if stage in (TRAINING, MEASURING):
            return 1 if stage == TRAINING else cost
        return cost / 2 + (sizes.ROLLOUT_MATCH_COST if stage.startswith("rollout") else 0)


def listener_for(
    games: Sequence[Game], design: Design, progress: Callable[[int, int], None] | None
) -> Listener:
    """For a caller that wants at most the work done and its total."""
    if progress is None:
        return unheard
    return Forecast(games, design, lambda done, total, _: progress(done, total))
