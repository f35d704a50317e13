"""How a search for decks spends its matches."""

from math import sqrt
from typing import NamedTuple

MATCHES = 600_000
USUAL_CARDS = 60
USUAL_PLANS = 240  # in a match
ROUGH_MATCHES = 100_000  # Fewer get a caution.
FEWEST_MATCHES = 2_000
MOST_MATCHES = 10_000_000  # The survey keeps its matches' decks in memory.
ROUNDS = 8
MOST_ROUNDS = 100

PLANNERS = 4
CLIMBS = 3  # in a round
STEPS = 6  # in a climb


class Sizes(NamedTuple):
    """`matches` is about what `ROUNDS` rounds would play in all. Each part is a share of it."""

    matches: int
    rounds: int

    def _part(self, share: float, parts: int = 1) -> int:
        """An even number, so that a deck has each seat as often."""
        return max(2, 2 * round(self.matches * share / parts / 2))

    @property
    def schooling(self) -> int:
        """Of each planner, on random decks."""
        return self._part(0.1, PLANNERS)

    @property
    def practice(self) -> int:
        """Of each planner, on each new set of decks."""
        return self._part(0.008, PLANNERS)

    @property
    def survey(self) -> int:
        return self._part(0.09)

    @property
    def sifting(self) -> int:
        """In each further wave of the survey."""
        return self._part(0.025)

    @property
    def pair_deals(self) -> int:
        """For the most promising pairs together. A deal is played four times."""
        return self._part(0.1, 4)

    @property
    def step(self) -> int:
        return self._part(0.04, CLIMBS * STEPS)

    @property
    def meeting(self) -> int:
        """Of two decks, when they first meet."""
        return self._part(0.0002)

    @property
    def trial(self) -> int:
        """Of a deck against the field."""
        return self._part(0.0025)

    @property
    def final(self) -> int:
        """Of two decks, for the report."""
        return self._part(0.003)

    @property
    def round(self) -> int:
        """Roughly."""
        return self._part(0.07)


def default_matches(cards: int, plans: float) -> int:
    """More for many cards, by the square root, and fewer where a match has many plans to weigh."""
    scale = sqrt(max(1, cards / USUAL_CARDS)) / max(1, plans / USUAL_PLANS)
    return min(max(ROUGH_MATCHES, round(int(MATCHES * scale), -4)), MOST_MATCHES)
