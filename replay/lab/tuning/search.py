"""The search: each round's measurements sharpen the worths, and the worths choose the next game.

Every choice starts again from the designer's cards, so an edit that did not help is taken back.
The answer is the best game that was measured, since the worths can be wrong about any other.
"""

from collections.abc import Iterator, Sequence

import attrs
import numpy as np

from cardsim.kernel.match import card_tally, draw_tally
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.limits import MILLION
from cardsim.replay.lab.studies.estimates import Array, quotient
from cardsim.replay.lab.studies.figures import all_figures
from cardsim.replay.lab.studies.findings import MATCHUP_GAP, SEAT_GAP
from cardsim.replay.lab.studies.impacts import card_chances, impacts
from cardsim.replay.lab.studies.metrics import FIRST_SEAT, Metric
from cardsim.replay.lab.studies.study import Measured, Sample
from cardsim.replay.lab.tuning.choice import Goal, Terms, choose, goal_price
from cardsim.replay.lab.tuning.versions import Versions
from cardsim.replay.lab.tuning.worth import USUAL_DECK, Reading, fit_worths

POINTS = 100
TOLERANCE_SHARE = 0.25  # of the first spread
LEAST_TOLERANCE = 0.3  # points, for decks of 30
MOST_MATCHUPS = 30  # the least even are aimed at
LEAST_VARIANCE = 1e-4
# What an edit does to a score is known only roughly: each adds this variance to an old figure.
EDIT_DOUBT = 0.6


class Search:
    """`hear` the measurement of `game`, `move` to the next game, and so on.

    `cards` are those that random decks hold. `tolerance` is in points.
    """

    def __init__(
        self,
        game: Game,
        cards: Sequence[Versions],
        most_edits: int | None,
        tolerance: float | None,
    ) -> None:
        self.game = self._original = game
        self.tolerance = tolerance
        self._cards = cards
        self._most_edits = most_edits
        self._places = [game.places[card.card.id] for card in cards]
        self._chosen = np.zeros(len(cards), dtype=int)
        self._impacts: list[Reading] = []
        self._leans: list[Reading] = []
        self._scores: dict[Metric, list[tuple[float, float]]] = {}
        self._chances = np.zeros(len(cards))

    def hear(self, measured: Measured) -> None:
        sample = measured.random
        assert sample is not None
        self._chances = card_chances(sample)[self._places]
        every = impacts(sample)
        found = [every[at] for at in self._places]
        values = POINTS * np.array([figure.value for figure in found])
        # A few replicates say little about one card's noise, and much about that of all cards.
        errors = POINTS * np.array([max(figure.error, figure.floor) for figure in found])
        variances = np.mean(errors**2 * self._chances) / self._chances + LEAST_VARIANCE
        self._impacts.append(Reading(self._chosen, values, variances))
        self._leans.append(Reading(self._chosen, _leans(sample)[self._places], 4 * variances))
        for key, figure in all_figures(measured).items():
            if key == FIRST_SEAT or key.kind == "matchup":
                variance = POINTS**2 * max(0.25 / max(figure.sample, 1), figure.error**2)
                self._scores.setdefault(key, []).append((POINTS * (figure.value - 0.5), variance))
        if self.tolerance is None:
            least = LEAST_TOLERANCE * USUAL_DECK / self.game.rules.deck_size
            noise = np.sqrt(np.median(variances))
            self.tolerance = float(max(TOLERANCE_SHARE * values.std(), least, noise))

    def best(self) -> Game:
        """Of the games heard, by what `choose` weighs: distance from level, edits and goals."""
        assert self.tolerance is not None
        losses = []
        for at, (versions, values, variances) in enumerate(self._impacts):
            edits = sum(card.sizes[one] for card, one in zip(self._cards, versions, strict=True))
            goals = sum(
                self._importance(key) * goal_price(scores[at][0], POINTS * _gap(key))
                for key, scores in self._scores.items()
            )
            distance = len(values) * values.var() - variances.sum()
            losses.append(distance + self.tolerance**2 * (edits + goals))
        return self._game_of(self._impacts[int(np.argmin(losses))].versions)

    def move(self, caution: float) -> None:
        """With little `caution` it tries versions that it knows little about."""
        assert self.tolerance is not None
        deck_size = self.game.rules.deck_size
        worths = fit_worths(self._cards, self._impacts, deck_size)
        leans = fit_worths(self._cards, self._leans, deck_size, guess=False)
        gains, tilts = ([one.means - one.means[0] for one in fit] for fit in (worths, leans))
        seat = self._goal(FIRST_SEAT, deck_size * self._chances, tilts)
        terms = Terms(self.tolerance, self._most_edits, caution, self._chosen)
        self._chosen = choose(self._cards, worths, [seat, *self._matchups(gains)], terms)
        self.game = self._game_of(self._chosen)

    def _game_of(self, chosen: Array) -> Game:
        cards = list(self._original.cards)
        for place, versions, version in zip(self._places, self._cards, chosen, strict=True):
            cards[place] = versions[version]
        return attrs.evolve(self._original, cards=cards)

    def _importance(self, key: Metric) -> float:
        """All matchups together count as much as one for each deck."""
        return 1 if key == FIRST_SEAT else min(1, len(self.game.decks) / (len(self._scores) - 1))

    def _matchups(self, gains: Sequence[Array]) -> Iterator[Goal]:
        """A deck gains what its copies gain."""

        def copies(name: str) -> Array:
            deck = self.game.decks[name]
            held = np.array([deck.get(card.card.id, 0) for card in self._cards])
            return np.asarray(held * self.game.rules.deck_size / sum(deck.values()))

        keys = [key for key in self._scores if key != FIRST_SEAT]
        keys = sorted(keys, key=lambda key: -abs(self._scores[key][-1][0]))[:MOST_MATCHUPS]
        for key in keys:
            one, other = map(copies, key.subjects)
            yield self._goal(key, one - other, gains)

    def _goal(self, key: Metric, weights: Array, effects: Sequence[Array]) -> Goal:
        """Each round says where the score would be unedited. Those like the last count most."""
        offsets, trusts = [], []
        for (score, variance), reading in zip(self._scores[key], self._impacts, strict=True):
            moved = [effect[at] for effect, at in zip(effects, reading.versions, strict=True)]
            offsets.append(score - weights @ moved)
            since = (weights**2) @ (reading.versions != self._chosen)
            trusts.append(1 / (variance + EDIT_DOUBT * since))
        offset = float(np.average(offsets, weights=trusts))
        return Goal(offset, weights, effects, POINTS * _gap(key), self._importance(key))


def _gap(key: Metric) -> float:
    return SEAT_GAP if key == FIRST_SEAT else MATCHUP_GAP


def _leans(sample: Sample) -> Array:
    """Each card's impact in seat 1 less that in seat 2, in points."""
    sums = sample.sums["credits"].sum(axis=0).reshape(-1, 2, draw_tally.SEAT_SUMS)
    counts, surprises = sums[..., draw_tally.CREDITS], sums[..., draw_tally.SURPRISE] / MILLION
    usual = quotient(surprises.sum(axis=0), counts.sum(axis=0))
    places = sample.sums["totals"][:, card_tally.MATCHES].sum() * sample.game.rules.deck_size
    gains = quotient(surprises - counts * usual, counts) * counts.sum(axis=0) / places
    return np.asarray(POINTS * (gains[:, 0] - gains[:, 1]))
