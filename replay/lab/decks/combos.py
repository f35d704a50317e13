"""Pairs of cards that are worth more together than apart."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy import special

from cardsim.replay.lab.arena import PLACES
from cardsim.replay.lab.decks import tasks
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.dealing import Dealer
from cardsim.replay.lab.decks.survey import Survey
from cardsim.replay.lab.studies.estimates import ALPHA, Array

FINALISTS = 12
SIFTS = ((20, 96), (250, 48))  # Each wave looks again at one pair in so many, or at least so many.
SURENESS = (2.0, 7.0)  # A finalist's deals go by the square of its own, held within these.
# Even plain creatures help each other a little, by covering different turns or sizes, and the more
# so the more of a deck they fill. A combo's synergy is at least this many times that share.
LEAST_SYNERGY = 0.3


class Combo(NamedTuple):
    """`synergy` is the chance of a win with both cards, less what each card's own effect predicts.

    The intervals of a report's pairs all hold at once, 95% of the time.
    """

    cards: tuple[str, str]
    synergy: float
    low: float
    high: float


def measured_pairs(bench: Bench, survey: Survey) -> list[Combo]:
    """The survey's most promising pairs, measured on fresh deals, best first."""
    for share, fewest in SIFTS:
        survey.sift(max(survey.pairs_seen // share, fewest))
    pairs = survey.promising(FINALISTS)
    if not pairs:
        return []
    bench.practise(list(pairs), 2 * bench.sizes.practice)
    weights = np.clip(list(pairs.values()), *SURENESS) ** 2
    deals = np.ceil(weights / weights.sum() * bench.sizes.pair_deals)
    results = bench.play(tasks.contrast, list(zip(pairs, map(int, deals), strict=True)), 4)
    cards = bench.game.cards
    found = (
        Combo((cards[one].id, cards[other].id), *synergy(np.concatenate(parts) / 2, len(pairs)))
        for (one, other), parts in zip(pairs, results, strict=True)
    )
    return sorted(found, key=lambda combo: -combo.synergy)


def is_clear(combo: Combo, dealer: Dealer) -> bool:
    first, second = (dealer.usual_share(dealer.game.places[card]) for card in combo.cards)
    return combo.low > 0 and combo.synergy >= LEAST_SYNERGY * sqrt(first * second)


def synergy(scores: Array, tried: int) -> tuple[float, float, float]:
    """With Bonferroni's interval. A deal's row has both cards, each alone, and neither.

    Separate effects add up as log-odds. As chances they would not: the second of two useless cards
    has less left to lose, and so would seem to help the first.
    """
    # These rows keep a few like deals from seeming sure, and a chance from being 0 or 1.
    scores = np.vstack([scores, (1, 0, 0, 1), (0, 1, 1, 0)])
    means, signs = scores.mean(axis=0), np.array([0, 1, 1, -1])
    apart = special.expit(special.logit(means) @ signs)
    slopes = np.array([1, 0, 0, 0]) - signs * apart * (1 - apart) / (means * (1 - means))
    error = (scores @ slopes).std(ddof=1) / np.sqrt(len(scores))
    margin = special.stdtrit(len(scores) - 1, 1 - ALPHA / 2 / tried) * error
    value, low, high = np.clip(means[0] - apart + np.array([0, -margin, margin]), -1, 1).tolist()
    return round(value, PLACES), round(low, PLACES), round(high, PLACES)
