"""Pairs of cards that are worth more together than apart."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import special

from cardsim.replay.lab.arena import PLACES
from cardsim.replay.lab.decks import tasks
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.dealing import Pair
from cardsim.replay.lab.decks.sizes import FINALISTS
from cardsim.replay.lab.decks.survey import Survey
from cardsim.replay.lab.studies.estimates import ALPHA

SIFTS = (20, 250)  # Each wave looks again at one pair in so many.
# Even plain creatures help each other a little, by covering different turns or sizes.
LEAST_SYNERGY = 0.03


class Combo(NamedTuple):
    """`synergy` is the chance of a win that both cards add, less what each adds alone.

    The intervals of a report's pairs all hold at once, 95% of the time.
    """

    cards: tuple[str, str]
    synergy: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 and self.synergy >= LEAST_SYNERGY


def measured_pairs(bench: Bench, survey: Survey) -> list[Combo]:
    """The survey's most promising pairs, measured on fresh deals, best first."""
    for step, share in enumerate(SIFTS):
        survey.sift(max(survey.pairs_seen // share, FINALISTS * 4 * (len(SIFTS) - step)))
    pairs = survey.promising(FINALISTS)
    if not pairs:
        return []
    bench.practise(pairs, 2 * bench.sizes.practice)
    results = bench.play(tasks.contrast, [(pair, bench.sizes.pair_deals) for pair in pairs], 4)
    found = (_combo(bench, *one, len(pairs)) for one in zip(pairs, results, strict=True))
    return sorted(found, key=lambda combo: -combo.synergy)


def _combo(bench: Bench, pair: Pair, parts: Sequence[list[int]], tried: int) -> Combo:
    """Bonferroni's interval. One more gain and loss keep a few like deals from seeming sure."""
    gains = np.concatenate(parts) / 2
    spread = np.append(gains, (-1, 1)).std(ddof=1) / np.sqrt(len(gains))
    margin = special.stdtrit(len(gains) - 1, 1 - ALPHA / 2 / tried) * spread
    synergy, low, high = (round(float(gains.mean() + by), PLACES) for by in (0, -margin, margin))
    first, second = (bench.game.cards[card].id for card in pair)
    return Combo((first, second), synergy, low, high)
