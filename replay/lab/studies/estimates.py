"""Intervals and tests from independent replicates.

A replicate is one training and the matches that its brain played, so the spread between
replicates holds both the luck of the deal and the luck of the training.
"""

from collections.abc import Callable, Sequence
from math import hypot, inf, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from cardsim.replay.lab.arena import PLACES, Z_95

Array = NDArray[Any]

ALPHA = 0.05
RARE = 10  # with fewer hits or misses than this, replicates say too little about a share's spread
FEWEST_TO_POOL = 10
MOST_BORROWED = 60.0  # degrees of freedom


class Estimate(NamedTuple):
    """A value, its 95% interval, and the size of the sample behind it."""

    value: float
    low: float
    high: float
    sample: int

    @property
    def margin(self) -> float:
        """Half of the interval, unless a bound has cut one side short."""
        return max(self.high - self.value, self.value - self.low)

    def complement(self) -> "Estimate":
        """Of a score: the other side's."""
        return Estimate(1 - self.value, 1 - self.high, 1 - self.low, self.sample)


class Figure(NamedTuple):
    """A value and, for each replicate, the jackknife's pseudo-value of it.

    `floor` is the least standard error to believe, where a sample is too thin to show its own.
    """

    value: float
    pseudo: Array
    sample: int
    floor: float = 0.0
    bounds: tuple[float, float] = (-inf, inf)

    @property
    def freedom(self) -> int:
        return len(self.pseudo) - 1

    @property
    def error(self) -> float:
        """The standard error that the replicates show."""
        return sqrt(self.pseudo.var(ddof=1) / len(self.pseudo))

    def estimate(self) -> Estimate:
        """With Student's interval."""
        margin = max(special.stdtrit(self.freedom, 1 - ALPHA / 2) * self.error, Z_95 * self.floor)
        low, high = self.bounds
        ends = self.value, max(low, self.value - margin), min(high, self.value + margin)
        value, low, high = (round(float(end), PLACES) + 0.0 for end in ends)
        return Estimate(value, low, high, self.sample)

    def p_value(self, truth: float = 0.0, spread: tuple[float, float] | None = None) -> float:
        """Two-sided. `spread`, a standard error and its degrees of freedom, replaces its own."""
        error, freedom = spread or (self.error, self.freedom)
        gap = abs(self.value - truth)
        if gap < 10**-PLACES:
            return 1.0
        by_replicates = special.stdtr(freedom, -gap / error) if error else 0.0
        by_floor = special.ndtr(-gap / self.floor) if self.floor else 0.0
        return 2 * float(max(by_replicates, by_floor))

    def minus(self, other: "Figure") -> "Figure":
        """Replicate by replicate, so that the luck that the two share cancels."""
        low, high = self.bounds[0] - other.bounds[1], self.bounds[1] - other.bounds[0]
        return Figure(
            self.value - other.value,
            self.pseudo - other.pseudo,
            min(self.sample, other.sample),
            hypot(self.floor, other.floor),
            (low, high),
        )


def jackknife(statistic: Callable[..., Array], *sums: Array) -> tuple[Array, Array]:
    """A statistic of the total of each of `sums`, and its pseudo-values. Rows are replicates."""
    totals = [rows.sum(axis=0, dtype=float) for rows in sums]
    count = len(sums[0])
    value = statistic(*totals)
    without = [
        statistic(*(total - rows[left_out] for total, rows in zip(totals, sums, strict=True)))
        for left_out in range(count)
    ]
    return value, count * value - (count - 1) * np.array(without)


def quotient(top: Array, bottom: Array) -> Array:
    """0 where there is nothing to divide by."""
    return np.where(bottom > 0, top / np.where(bottom > 0, bottom, 1), 0.0)


def mean(amounts: Array, counts: Array) -> Figure:
    """An amount, never negative, for each thing counted."""
    value, pseudo = jackknife(quotient, amounts, counts)
    return Figure(float(value), pseudo, int(counts.sum()), bounds=(0, inf))


def shares(hits: Array, trials: Array) -> list[Figure]:
    """One for each column. A rare outcome gets Agresti and Coull's standard error as its floor."""
    values, pseudo = jackknife(quotient, hits, trials)
    hit, tried = hits.sum(axis=0), trials.sum(axis=0)
    padded = (hit + 2) / (tried + 4)
    floors = np.where(
        np.minimum(hit, tried - hit) < RARE, np.sqrt(padded * (1 - padded) / (tried + 4)), 0.0
    )
    floors = np.where(tried > 0, floors, 1.0)
    return [
        Figure(float(value), column, int(count), float(floor), (0, 1))
        for value, column, count, floor in zip(values, pseudo.T, tried, floors, strict=True)
    ]


def share(hits: Array, trials: Array) -> Figure:
    """Of one column."""
    return shares(hits[:, None], trials[:, None])[0]


def beyond_noise(p_values: Sequence[float], alpha: float = ALPHA) -> list[bool]:
    """Holm's method: the chance that any of these is `True` by luck alone is at most `alpha`."""
    verdicts = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] * (len(p_values) - rank) > alpha:
            break
        verdicts[index] = True
    return verdicts


def pooled_spreads(figures: Sequence[Figure], scales: Array) -> list[tuple[float, float]]:
    """Standard errors and degrees of freedom that borrow from many like figures (Smyth's method).

    A few replicates alone could not pick one card out of thousands. `scales` are the figures'
    expected variances, up to a factor. No error ends up below a figure's own.
    """
    errors = np.array([figure.error for figure in figures])
    own = figures[0].freedom
    usable = errors > 0
    if usable.sum() < FEWEST_TO_POOL:
        return [(float(error), own) for error in errors]
    logs = np.log(errors[usable] ** 2 / scales[usable])
    excess = logs.var(ddof=1) - special.polygamma(1, own / 2)
    candidates = np.geomspace(0.1, MOST_BORROWED, 200)
    borrowed = candidates[np.abs(special.polygamma(1, candidates / 2) - excess).argmin()]
    usual = np.exp(logs.mean() - _log_bias(own) + _log_bias(borrowed)) * scales
    pooled = np.sqrt((borrowed * usual + own * errors**2) / (borrowed + own))
    return [(float(error), own + float(borrowed)) for error in np.maximum(pooled, errors)]


def _log_bias(freedom: float) -> float:
    """By how much the logarithm of an estimated variance is off, on average."""
    return float(special.digamma(freedom / 2) - np.log(freedom / 2))
