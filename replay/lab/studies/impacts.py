"""From the credits of a sample of random decks to the impacts of its cards."""

from collections.abc import Sequence

import numpy as np

from cardsim.kernel.match import card_tally, draw_tally
from cardsim.kernel.model.limits import MILLION
from cardsim.replay.lab.studies.crediting import dealt_copies
from cardsim.replay.lab.studies.estimates import Array, Figure, jackknife, quotient
from cardsim.replay.lab.studies.study import Sample

# With fewer credits than this, replicates say too little about the spread of an impact.
FEW_CREDITS = 100


def card_chances(sample: Sample) -> Array:
    """For each card, the chance that a place in a random deck holds it."""
    copies = np.array(dealt_copies(sample.game))
    return quotient(copies, copies.sum())


def impacts(sample: Sample) -> list[Figure]:
    """Each card's mean surprise less the average card's, times the share of places credited.

    Every place in a deck is filled by its own roll, and nothing before its credit depends on
    that roll. So neither the other cards nor the length of a match can bias the difference.
    """
    rows = sample.sums["credits"]
    sums = np.moveaxis(rows.reshape(len(rows), -1, 2, draw_tally.SEAT_SUMS), 3, 0)
    counts, surprises = sums[draw_tally.CREDITS], sums[draw_tally.SURPRISE] / MILLION
    matches = sample.sums["totals"][:, card_tally.MATCHES]
    places = matches * 2 * sample.game.rules.deck_size

    def impact(counts: Array, surprises: Array, places: Array) -> Array:
        usual = quotient(surprises.sum(axis=0), counts.sum(axis=0))  # in each seat
        gain = quotient((surprises - counts * usual).sum(axis=1), counts.sum(axis=1))
        return np.asarray(np.clip(gain * quotient(counts.sum(), places), -1, 1))

    values, pseudo = jackknife(impact, counts, surprises, places)
    credited = counts.sum(axis=(0, 2))
    # No result has a standard deviation above a half.
    floors = (1 - card_chances(sample)) * 0.5 / np.sqrt(np.maximum(credited, 0.5))
    floors = np.where(credited < FEW_CREDITS, floors, 0.0)
    return [
        Figure(float(value), column, int(matches.sum()), float(floor), (-1, 1))
        for value, column, floor in zip(values, pseudo.T, floors, strict=True)
    ]


def blank_impact(sample: Sample) -> Figure:
    """Of the last card, in place of an average one of the others."""
    return weighted([impacts(sample)[-1]], [1 / (1 - card_chances(sample)[-1])])


def weighted(figures: Sequence[Figure], weights: Sequence[float]) -> Figure:
    """The weighted sum of some impacts, or some scores, of one sample."""
    values, pseudo, _, floors, _ = zip(*figures, strict=True)
    value = float(np.clip(np.dot(weights, values), -1, 1))
    floor = float(np.linalg.norm(np.multiply(weights, floors)))
    return figures[0]._replace(value=value, pseudo=np.dot(weights, pseudo), floor=floor)
