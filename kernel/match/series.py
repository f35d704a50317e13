"""Running many matches. Match i of a series has a seed mixed from the series' seed and i."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.match.referee import Referee
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.kernel.signals import check_signals
from cardsim.kernel.state.packing import NOBODY
from cardsim.kernel.state.state import State


class Tally:
    """Is shown each match when it has ended. This one keeps nothing."""

    def add(self, referee: Referee) -> None:
        """Take what is wanted from the final state and the log, which are about to be reused."""


@final
class Results(Tally):
    """Sums over a series."""

    def __init__(self) -> None:
        self.matches: i64 = 0
        self.first_wins: i64 = 0
        self.draws: i64 = 0
        self.turns: i64 = 0
        self.decisions: i64 = 0
        self.events: i64 = 0

    def add(self, referee: Referee) -> None:
        state: State = referee.state
        self.matches += 1
        self.first_wins += i64(state.winner == 1)
        self.draws += i64(state.winner == NOBODY)
        self.turns += state.turn
        self.decisions += state.moves_made
        self.events += state.log.events + state.log.notes


def play_series(referee: Referee, seed: i64, start: i64, stop: i64, tally: Tally) -> None:
    """Play matches `start` to `stop` - 1 of the series of this seed."""
    for index in range(start, stop):
        check_signals()
        referee.start(mixed_seed(seed, index))
        referee.finish()
        tally.add(referee)


def points_of(straight: Referee, swapped: Referee) -> i64:
    """In a deal played twice, for the bot that first had seat 1: 2 for a win, and 1 for a draw."""
    first = straight.state.winner
    second = swapped.state.winner
    return 2 + i64(first == 1) - i64(first == 2) + i64(second == 2) - i64(second == 1)


def play_deals(
    straight: Referee, swapped: Referee, seed: i64, start: i64, stop: i64
) -> tuple[list[int], int]:
    """Play each deal under both referees. Gives the deals by `points_of`, and the drawn matches."""
    deals = [0] * 5
    results = Results()
    for index in range(start, stop):
        play_series(straight, seed, index, index + 1, results)
        play_series(swapped, seed, index, index + 1, results)
        deals[points_of(straight, swapped)] += 1
    return deals, results.draws
