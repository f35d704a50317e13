"""Decks, their results against each other, and the mix of them that none of them beats."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.optimize import linprog

from cardsim.replay.lab.arena import PLACES, Z_95
from cardsim.replay.lab.decks import tasks
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.dealing import Cards
from cardsim.replay.lab.decks.tasks import AnyDeck, Field
from cardsim.replay.lab.studies.estimates import Array, Estimate

LEAST_SHARE = 0.005


class Entrant(NamedTuple):
    """A deck. `listed` is its name, if the game file lists it."""

    cards: Cards
    listed: str = ""

    @property
    def dealt(self) -> AnyDeck:
        return self.listed or self.cards


Mix = Mapping[Entrant, float]  # shares, all above 0


def field_of(mix: Mix) -> Field:
    return Field([deck.dealt for deck in mix], list(mix.values()))


def equilibrium(scores: Array) -> Array:
    """The shares that do best against their worst opponent. `scores` are the rows'."""
    count = len(scores)
    found = linprog(
        [0] * count + [-1],
        A_ub=np.column_stack([-scores.T, np.ones(count)]),
        b_ub=np.zeros(count),
        A_eq=[[1] * count + [0]],
        b_eq=[1],
    )
    shares = np.where(found.x[:count] < LEAST_SHARE, 0, found.x[:count])
    return np.asarray(shares / shares.sum())


class League:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._wins: dict[tuple[Entrant, Entrant], float] = {}  # A draw is half of one.

    def matches(self, one: Entrant, other: Entrant) -> float:
        return self._wins.get((one, other), 0) + self._wins.get((other, one), 0)

    def score(self, one: Entrant, other: Entrant) -> float:
        matches = self.matches(one, other)
        return self._wins[one, other] / matches if matches else 0.5

    def play(self, orders: Iterable[tuple[Entrant, Entrant, float]]) -> None:
        """Bring each pair up to so many matches."""
        wanted = Counter[tuple[Entrant, Entrant]]()
        for one, other, matches in orders:
            if one != other:
                pair = min(one, other), max(one, other)
                wanted[pair] = max(wanted[pair], 2 * round((matches - self.matches(*pair)) / 2))
        wanted = +wanted
        jobs = [((one.dealt, other.dealt), count) for (one, other), count in wanted.items()]
        results = self._bench.play(tasks.meet, jobs)
        for ((one, other), count), parts in zip(wanted.items(), results, strict=True):
            won = sum(parts) / 2
            for pair, wins in ((one, other), won), ((other, one), count - won):
                self._wins[pair] = self._wins.get(pair, 0) + wins

    def play_all(self, decks: Sequence[Entrant], matches: int) -> None:
        self.play((one, other, matches) for one, other in combinations(decks, 2))

    def play_field(self, decks: Iterable[Entrant], mix: Mix, matches: int) -> None:
        """Each deck meets the mix so many times."""
        self.play(
            (deck, other, max(2, matches * share)) for deck in decks for other, share in mix.items()
        )

    def fade(self, kept: float) -> None:
        """Older results count for less, as the planners have learnt since."""
        self._wins = {pair: wins * kept for pair, wins in self._wins.items()}

    def mix(self, decks: Sequence[Entrant]) -> dict[Entrant, float]:
        """At equilibrium, largest share first."""
        shares = equilibrium(np.array([[self.score(a, b) for b in decks] for a in decks]))
        order = np.argsort(-shares, kind="stable")
        return {decks[at]: float(shares[at]) for at in order if shares[at]}

    def against(self, deck: Entrant, mix: Mix) -> Estimate:
        """Its score, with Agresti and Coull's variance for each opponent."""
        value = sum(share * self.score(deck, other) for other, share in mix.items())
        variance = sample = 0.0
        for other, share in mix.items():
            if other != deck:
                matches = self.matches(deck, other)
                padded = (self.score(deck, other) * matches + 2) / (matches + 4)
                variance += share**2 * padded * (1 - padded) / (matches + 4)
                sample += matches
        margin = Z_95 * sqrt(variance)
        ends = value, max(0.0, value - margin), min(1.0, value + margin)
        value, low, high = (round(end, PLACES) for end in ends)
        return Estimate(value, low, high, round(sample))
