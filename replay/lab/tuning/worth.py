"""What each version of each card is worth, from the versions that have been measured.

A measurement is the card's own worth, plus a slope for each number that was changed, plus a shift
of the whole round, since impacts are relative. A slope is that of its kind, which all cards teach,
plus the card's own. All are Gaussian, so this is generalised least squares. Units are points.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import linalg

from cardsim.replay.content.amounts import ACTIVATION
from cardsim.replay.lab.studies.estimates import Array
from cardsim.replay.lab.tuning.versions import Versions

# Guesses, which measurements soon outweigh, for decks of 30: what a step up from 3 is worth on a
# card of middling cost, and the standard deviation of one card's slope from that of its kind.
SLOPES = {
    "cost": (-2.5, 0.4),
    "cost without a body": (-1.9, 0.6),
    "attack": (1.2, 0.28),
    "health": (0.7, 0.25),
    ACTIVATION: (-0.5, 0.4),
}
AMOUNT_SLOPE = (0.7, 0.45)
USUAL_DECK = 30
USUAL_NUMBER = 3
KIND_DOUBT = 0.4  # the standard deviation of each guess
# Worth follows the logarithm of a number plus this. So each mana costs about as much as the last,
# while a first point of attack is worth far more than a tenth.
PADDINGS = {"cost": 30, "attack": 1, "health": 1, "abilities": 1.5}
CARD_DOUBT = 5.0  # of a card's worth, and of a round's shift, before any measurement
QUIRK = 0.3  # of one version from its slopes
WOBBLE = 0.15  # of a card's worth from round to round
DRIFT = 0.45  # and further, once every other card has changed


class Reading(NamedTuple):
    """One round: for each card, the version that played, its figure and that figure's variance."""

    versions: Array
    values: Array
    variances: Array


class Worth(NamedTuple):
    """For each version of one card."""

    means: Array
    variances: Array


def fit_worths(
    cards: Sequence[Versions], readings: Sequence[Reading], deck_size: int, *, guess: bool = True
) -> list[Worth]:
    """Without `guess`, an edit is expected to do nothing until it is shown to."""
    scale = USUAL_DECK / deck_size * (1 if guess else 0.25)
    kinds = sorted({lever.kind for card in cards for lever in card.levers})
    played, values, variances = (np.array(part).T for part in zip(*readings, strict=True))
    changed = (played != played[:, -1:]).mean(axis=0)
    variances = variances + (WOBBLE**2 + DRIFT**2 * changed) * scale**2
    usual_cost = max(1, float(np.median([card.card.cost for card in cards])))
    models = [
        _CardModel(card, _moves(card, usual_cost), versions, noise, kinds, scale)
        for card, versions, noise in zip(cards, played, variances, strict=True)
    ]

    # What all cards share: the slope of each kind, and then the shift of each round.
    guesses = [SLOPES.get(kind, AMOUNT_SLOPE)[0] * scale * guess for kind in kinds]
    weights = 1 / np.array([KIND_DOUBT * scale] * len(kinds) + [CARD_DOUBT] * len(readings))
    terms = [np.hstack([model.pooled[model.played], np.eye(len(readings))]) for model in models]
    rows = [model.whitened(term) for model, term in zip(models, terms, strict=True)]
    sides = [model.whitened(seen) for model, seen in zip(models, values, strict=True)]
    shared = linalg.lstsq(
        np.vstack([*rows, np.diag(weights)]),
        np.concatenate([*sides, weights * np.pad(guesses, (0, len(readings)))]),
    )[0]
    return [
        model.worth(shared[: len(kinds)], seen - term @ shared)
        for model, term, seen in zip(models, terms, values, strict=True)
    ]


def _moves(card: Versions, usual_cost: float) -> Array:
    """How far each version moves each lever. A dear card's body counts less: it plays less."""
    paddings = np.array([PADDINGS[lever.field] for lever in card.levers])
    logs = np.log(abs(card.numbers) + paddings) * (paddings + USUAL_NUMBER)
    use = 3 / (2 + card.card.cost / usual_cost)
    return np.asarray((logs - logs[0]) * [1 if x.field == "cost" else use for x in card.levers])


class _CardModel:
    """How the versions of one card vary together, apart from what all cards share."""

    def __init__(
        self,
        card: Versions,
        moves: Array,
        played: Array,
        noise: Array,
        kinds: list[str],
        scale: float,
    ) -> None:
        own = moves * [SLOPES.get(lever.kind, AMOUNT_SLOPE)[1] * scale for lever in card.levers]
        quirk = (QUIRK * scale) ** 2
        self.played = played
        self.pooled = moves @ [[lever.kind == kind for kind in kinds] for lever in card.levers]
        self._variances = CARD_DOUBT**2 + (own**2).sum(axis=1) + quirk
        same = np.arange(len(card))[:, None] == played
        self._with_played = CARD_DOUBT**2 + own @ own[played].T + quirk * same
        # A triangular solve, however small, wakes BLAS's threads, which crawl on a busy machine.
        root = np.linalg.cholesky(self._with_played[played] + np.diag(noise))
        self._whitener = np.linalg.inv(root)

    def whitened(self, rows: Array) -> Array:
        return np.asarray(self._whitener @ rows)

    def worth(self, slopes: Array, unexplained: Array) -> Worth:
        links = self.whitened(self._with_played.T)
        means = self.pooled @ slopes + self.whitened(unexplained) @ links
        return Worth(means, self._variances - (links**2).sum(axis=0))
