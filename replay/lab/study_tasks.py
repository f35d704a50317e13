"""What a study asks of its workers. It stands apart so that they need not load the statistics."""

from typing import NamedTuple

from cardsim.kernel.content.model import Game
from cardsim.kernel.match.card_tally import CardTally
from cardsim.kernel.match.series import play_series
from cardsim.replay.brain_file import Brain
from cardsim.replay.lab import sizes
from cardsim.replay.lab.stints import Series
from cardsim.replay.lab.training import train


class Lesson(NamedTuple):
    """A planner's training up to `goal` matches, from its start or from `so_far`."""

    game: Game
    seed: int
    goal: int
    so_far: Brain | None


class Counts(NamedTuple):
    """A `CardTally`, as plain data."""

    sums: dict[str, list[int]]
    firsts: dict[str, list[int]]


def train_further(lesson: Lesson) -> Brain:
    return train(
        lesson.game,
        learner="planner",
        matches=lesson.goal,
        seed=lesson.seed,
        settings={"width": sizes.SEARCH_WIDTH, "replies": 0},
        resume=lesson.so_far,
        curve=False,
    )


def play_counted(stint: Series) -> Counts:
    tally = CardTally(stint.game.catalog, stint.deals.start)
    play_series(stint.seating().referee, stint.seed, stint.deals.start, stint.deals.stop, tally)
    return Counts(tally.sums(), tally.firsts())
