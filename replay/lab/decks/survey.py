"""Matches between random decks: what each card is worth, and which pairs look like more."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, sparse, special

from cardsim.replay.lab.decks import tasks
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.dealing import Pair
from cardsim.replay.lab.studies.estimates import Array

RIDGE = 25.0  # A copy is believed to move the log-odds of a win by about 0.2.


class Wave(NamedTuple):
    """Some matches. `copies` has a row for each deck: seat 1's, and then seat 2's."""

    copies: Any
    features: Any
    scores: Array


class Survey:
    """A logistic model of a match from its decks' cards and curves, and what it leaves over."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        game = bench.game
        self._costs = np.minimum([card.cost for card in game.cards], game.rules.mana_max + 1)
        wave = self._play((), bench.sizes.survey)
        self._weights = _fitted(wave)
        self._excess = self._seen = sparse.csr_array((len(game.cards),) * 2)
        self._add(wave)

    @property
    def values(self) -> Array:
        """By place in the game: about what a copy adds to the chance of a win."""
        return self._weights[: len(self._costs)] / 4

    @property
    def pairs_seen(self) -> int:
        return int(self._seen.nnz)

    @property
    def decks_a_pair(self) -> float:
        """How many held a usual pair."""
        return float(np.median(self._seen.data)) if self.pairs_seen else 0

    def sift(self, most: int) -> None:
        """Look again at the most promising pairs, in decks that are full of them."""
        if pairs := [pair for pair, sureness in self.promising(most).items() if sureness > 0]:
            self._add(self._play(pairs, self._bench.sizes.sifting))

    def promising(self, most: int) -> dict[Pair, float]:
        """The pairs whose decks beat the model most surely, with that in standard errors."""
        sureness = self._excess.multiply(self._seen.power(-0.5)).tocoo()
        order = np.argsort(-sureness.data.round(6), kind="stable")[:most]
        pairs = zip(sureness.row[order].tolist(), sureness.col[order].tolist(), strict=True)
        return dict(zip(pairs, sureness.data[order].round(6).tolist(), strict=True))

    def _play(self, pairs: Sequence[Pair], matches: int) -> Wave:
        (parts,) = self._bench.play(tasks.survey, [(pairs, matches)])
        size = self._bench.dealer.size
        cards = np.concatenate([cards for cards, _ in parts], dtype=np.int32)
        scores = np.fromiter(chain.from_iterable(points for _, points in parts), float) / 2
        rows = np.arange(len(cards), dtype=np.int32) // size
        shape = 2 * len(scores), len(self._costs)
        copies = sparse.csr_array((np.ones(len(cards), np.float32), (rows, cards)), shape)
        # Cheap and dear cards need each other in any game. That is a curve, and no combo.
        usual = self._costs[self._bench.dealer.pool].mean()
        tilt = (copies @ self._costs / size - usual) ** 2
        others = np.column_stack([tilt[::2] - tilt[1::2], np.ones(len(scores))])
        features = sparse.hstack([copies[::2] - copies[1::2], sparse.csr_array(others)], "csr")
        return Wave(copies, features, scores)

    def _add(self, wave: Wave) -> None:
        errors = wave.scores - special.expit(wave.features @ self._weights)
        errors /= max(errors.std(), 1e-9)
        by_deck = np.column_stack([errors, -errors]).reshape(-1, 1)
        held = (wave.copies > 0).astype(float)
        self._excess = self._excess + sparse.triu(held.T @ held.multiply(by_deck), 1)
        self._seen = self._seen + sparse.triu(held.T @ held, 1)


def _fitted(wave: Wave) -> Array:
    def loss(weights: Array) -> tuple[float, Array]:
        odds = wave.features @ weights
        misfit = (np.logaddexp(0, odds) - wave.scores * odds).sum()
        slope = wave.features.T @ (special.expit(odds) - wave.scores)
        return misfit + RIDGE * (weights**2).sum() / 2, slope + RIDGE * weights

    start = np.zeros(wave.features.shape[1])
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-7})
    return np.asarray(found.x).round(5)  # so that a machine's last digits seldom tip a choice
