"""From the sums of a study to its figures."""

from collections.abc import Iterator
from itertools import combinations
from math import inf, sqrt

import numpy as np

from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.model.words import REASONS
from cardsim.replay.lab.arena import Z_95
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.estimates import (
    Array,
    Figure,
    jackknife,
    mean,
    quotient,
    share,
    shares,
)
from cardsim.replay.lab.studies.impacts import blank_impact, card_chances, impacts, weighted
from cardsim.replay.lab.studies.metrics import Metric, metric
from cardsim.replay.lab.studies.study import Measured, Sample

Figures = dict[Metric, Figure]

# A median moves in whole turns, so a step of one between two versions proves nothing.
MEDIAN_FLOOR = 1 / (Z_95 * sqrt(2))


def all_figures(measured: Measured) -> Figures:
    """The game's, its decks', its bot's and its cards', in that order."""
    figures = game_figures(measured.usual)
    if measured.listed:
        figures.update(_matchups(measured.listed))
    for name, rows in measured.yardsticks.items():
        figures[metric("strength", name)] = share(rows[:, 0] / 2, rows[:, 1])
    if measured.blank:
        figures[metrics.BLANK] = blank_impact(measured.blank)
    if measured.random:
        figures.update(_card_figures(measured.random))
    return figures


def game_figures(sample: Sample) -> Figures:
    totals = sample.sums["totals"].T
    matches = totals[tally.MATCHES]
    draws = {reason: totals[tally.DRAWS + REASONS.index(reason)] for reason in metrics.DRAW_REASONS}
    return {
        metrics.FIRST_SEAT: share(totals[tally.POINTS] / 2, matches),
        metrics.TURNS_MEDIAN: _median(sample.sums["lengths"]),
        metrics.TURNS_MEAN: mean(totals[tally.TURNS], matches),
        metrics.ALL_DRAWS: share(totals[tally.DRAWS :].sum(axis=0), matches),
        **{metric("draws_by", reason): share(count, matches) for reason, count in draws.items()},
        metrics.UNSPENT_MANA: mean(totals[tally.UNSPENT], totals[tally.PASSES]),
    }


def median_turns(lengths: Array) -> int:
    """The least length that half of the matches do not exceed."""
    return int(np.searchsorted(lengths.cumsum(), lengths.sum() / 2))


def _median(lengths: Array) -> Figure:
    """The jackknife needs a smooth statistic, so the spread is that of the interpolated median."""

    def interpolated(counts: Array) -> Array:
        turns = median_turns(counts)
        return turns + quotient(counts.sum() / 2 - counts[:turns].sum(), counts[turns])

    _, pseudo = jackknife(interpolated, lengths)
    total = lengths.sum(axis=0)
    return Figure(median_turns(total), pseudo, int(total.sum()), MEDIAN_FLOOR, (0, inf))


def _matchups(sample: Sample) -> Iterator[tuple[Metric, Figure]]:
    """A pair meets as often one way round as the other."""
    names, sums = list(sample.game.decks), sample.sums["pairs"]
    if len(names) < 2 or not sums.size:
        return
    matches, points = np.moveaxis(sums.reshape(len(sums), len(names), len(names), 2), 3, 0)
    pairs = list(combinations(range(len(names)), 2))
    a, b = np.array(pairs).T
    wins = points[:, a, b] / 2 + matches[:, b, a] - points[:, b, a] / 2
    scores = shares(wins, matches[:, a, b] + matches[:, b, a])
    for (one, other), score in zip(pairs, scores, strict=True):
        yield (
            metric("matchup", names[one], names[other]),
            score if score.sample else score._replace(value=0.5),
        )


def deck_scores(figures: Figures) -> Figures:
    """Each deck's mean score against the others that it met."""
    scores: dict[str, list[Figure]] = {}
    for key, found in figures.items():
        if key.kind == "matchup" and found.sample:
            a, b = key.subjects
            scores.setdefault(a, []).append(found)
            flipped = found._replace(value=1 - found.value, pseudo=1 - found.pseudo)
            scores.setdefault(b, []).append(flipped)
    return {
        metric("deck", name): weighted(own, [1 / len(own)] * len(own))._replace(
            sample=sum(found.sample for found in own)
        )
        for name, own in scores.items()
    }


def card_sums(sample: Sample) -> Array:
    """By kind of sum, then replicate, then card."""
    sums = sample.sums["cards"]
    return np.moveaxis(sums.reshape(len(sums), -1, tally.CARD_SUMS), 2, 0)


def _card_figures(sample: Sample) -> Iterator[tuple[Metric, Figure]]:
    sums = card_sums(sample)
    columns = (
        impacts(sample),
        shares(sums[tally.PLAYED], sums[tally.DRAWN]),
        shares(sums[tally.STUCK], sums[tally.DRAWN]),
    )
    cards = sample.game.cards
    for card, chance, *figures in zip(cards, card_chances(sample), *columns, strict=True):
        if chance:
            for kind, figure in zip(metrics.OF_CARDS, figures, strict=True):
                yield metric(kind, card.id), figure
