"""Improving a deck against a field, a few cards at a time.

Each step plays decks like the present one, with other cards mixed in, and credits every card as
it is drawn. That values all the cards at once, in this deck and against this field. The next deck
is the best legal one by those values that is not too far away.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import special

from cardsim.kernel.match.draw_tally import CREDITS, SEAT_SUMS, SURPRISE
from cardsim.kernel.model.limits import MILLION
from cardsim.replay.lab.decks import tasks
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.dealing import Cards, Dealer
from cardsim.replay.lab.decks.sizes import STEPS
from cardsim.replay.lab.decks.tasks import Field
from cardsim.replay.lab.studies.estimates import Array, quotient

NOISE = 0.4  # the standard deviation of one credit
DRAWN = 0.4  # about the share of a deck that a match draws
FIRST_DRAWS = 150  # that the survey's value of a card counts as
FADING = 0.7  # of the evidence at each step, as the deck moves on
STIFFNESS = 0.008  # A first copy is swapped for this gain, and a second for three times as much.
TRIED = (0.25, 0.12)  # the share of other cards, at the first step and at the last
CURIOSITY = 0.03  # how often a hopeless card is tried, beside a sure one


class Climb(NamedTuple):
    """A deck, and for each card of the game what drawing it is worth there, from so many draws."""

    deck: Cards
    worth: Array
    draws: Array


def first_climb(deck: Cards, values: Array) -> Climb:
    return Climb(deck, values / DRAWN, np.full(len(values), float(FIRST_DRAWS)))


def climbed(bench: Bench, climbs: Sequence[Climb], field: Field) -> list[Climb]:
    """Side by side."""
    for tried in np.linspace(*TRIED, STEPS):
        odds = [_odds(bench.dealer, climb, tried) for climb in climbs]
        results = bench.play(tasks.probe, [((one, field), bench.sizes.step) for one in odds])
        climbs = [
            _stepped(bench.dealer, _informed(climb, np.sum(parts, axis=0)))
            for climb, parts in zip(climbs, results, strict=True)
        ]
    return list(climbs)


def _open_to(dealer: Dealer, deck: Cards) -> list[int]:
    factions = dealer.factions_of(deck)
    return dealer.pool_of(factions) if 0 < dealer.faction_limit <= len(factions) else dealer.pool


def _odds(dealer: Dealer, climb: Climb, tried: float) -> dict[int, float]:
    """A card is tried as often as it might beat the deck's weaker ones."""
    held = np.bincount(climb.deck, minlength=len(climb.worth))
    pool = np.array(_open_to(dealer, climb.deck))
    bar = np.quantile(climb.worth[list(climb.deck)], 0.15)
    hope = special.ndtr((climb.worth[pool] - bar) * np.sqrt(climb.draws[pool]) / NOISE)
    hope = (hope + CURIOSITY) * (held[pool] == 0)
    odds = (1 - tried) * held[pool] / dealer.size + tried * quotient(hope, hope.sum())
    return dict(zip(pool.tolist(), odds.round(9).tolist(), strict=True))


def _informed(climb: Climb, sums: Array) -> Climb:
    """Only differences between cards mean anything, so the new credits are levelled first."""
    draws, surprise = sums[CREDITS::SEAT_SUMS], sums[SURPRISE::SEAT_SUMS] / MILLION
    news = surprise - draws * climb.worth
    news -= draws * quotient(news.sum(), draws.sum())
    total = np.maximum(climb.draws * FADING, FIRST_DRAWS) + draws
    return Climb(climb.deck, climb.worth + news / total, total)


def _stepped(dealer: Dealer, climb: Climb) -> Climb:
    held = Counter(climb.deck)
    values = {
        card: [
            climb.worth[card] - STIFFNESS * (copy + 0.5 - held[card])
            for copy in range(dealer.most[card])
        ]
        for card in _open_to(dealer, climb.deck)
    }
    return climb._replace(deck=dealer.best(values) or climb.deck)
