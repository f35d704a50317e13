"""Choosing one version of each card, as a mixed integer programme.

It minimises the squared distances of the cards from one level, plus a price for each edit and for
each point by which a seat or a matchup is uneven. No limit on time is set, so that the answer is
the same on a slow machine.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from cardsim.replay.content.amounts import with_amounts
from cardsim.replay.lab.studies.estimates import Array
from cardsim.replay.lab.tuning.versions import Versions
from cardsim.replay.lab.tuning.worth import Worth

SHORTLIST = 8  # versions of a card, besides the best at each cost and number of edits
# On balance, this share of the cards, or two, may come to one cost, leave it or cross it.
# No cost loses over half of its cards, unless it has just one.
CURVE_SHARE = 0.07
MEAN_COST_SHIFT = 0.15
# For each point past half of a goal's gap, and again past 0.8 of it, in edits.
GOAL_PRICES = ((0.5, 0.7), (0.8, 2.0))
UNREST = 0.5  # in edits: each change unsettles what is known of the other cards and the matchups
SOLVER = {"mip_rel_gap": 0.002, "node_limit": 2_000}


class Goal(NamedTuple):
    """A score that should be within `gap` points of even.

    It is `offset` from even, plus each card's weight times the effect of its version.
    """

    offset: float
    weights: Array
    effects: Sequence[Array]
    gap: float
    importance: float = 1.0


class Terms(NamedTuple):
    """An edit must be worth `tolerance` squared.

    `caution`, from 0 to 1, is how much a doubt counts, and a change from the versions now `held`.
    """

    tolerance: float
    most_edits: int | None
    caution: float
    held: Array


def goal_price(offset: float, gap: float) -> float:
    """Of a score that is so far from even, in edits."""
    return sum(price * max(0, abs(offset) - share * gap) for share, price in GOAL_PRICES)


def choose(
    cards: Sequence[Versions], worths: Sequence[Worth], goals: Sequence[Goal], terms: Terms
) -> Array:
    """The version of each card. Leaving all as they are is always allowed."""
    unrest = UNREST * terms.caution**2
    prices = [
        terms.tolerance**2 * (card.sizes + unrest * (np.arange(len(card)) != held))
        + terms.caution * worth.variances
        for card, worth, held in zip(cards, worths, terms.held, strict=True)
    ]

    def losses(level: float) -> list[Array]:
        return [(w.means - level) ** 2 + price for w, price in zip(worths, prices, strict=True)]

    own = [worth.means[0] for worth in worths]
    levels = np.linspace(np.quantile(own, 0.25), np.quantile(own, 0.75), 21)
    level = min(levels, key=lambda level: sum(loss.min() for loss in losses(level)))
    chosen = _solve(cards, losses(level), goals, terms)
    # The curve, the cap or a goal may have kept the cards from that level.
    level = np.mean([worth.means[at] for worth, at in zip(worths, chosen, strict=True)])
    return _solve(cards, losses(level), goals, terms)


def _solve(
    cards: Sequence[Versions], losses: Sequence[Array], goals: Sequence[Goal], terms: Terms
) -> Array:
    lists = [_shortlist(card, loss) for card, loss in zip(cards, losses, strict=True)]
    owners = np.repeat(np.arange(len(cards)), [len(some) for some in lists])

    def listed(of_cards: Sequence[Array]) -> Array:
        return np.concatenate([every[some] for every, some in zip(of_cards, lists, strict=True)])

    count, slacks = len(owners), len(goals) * len(GOAL_PRICES)
    constraints = []

    def require(rows: Array, low: float | Array, high: float | Array) -> None:
        matrix = sparse.csr_matrix(rows, dtype=float)
        matrix.resize(matrix.shape[0], count + slacks)
        constraints.append(optimize.LinearConstraint(matrix, low, high))

    require(_membership(owners), 1, 1)
    if terms.most_edits is not None:
        require(listed([card.edits for card in cards]), 0, terms.most_edits)

    costs = listed([card.numbers[:, 0] for card in cards])
    were = np.array([card.card.cost for card in cards])[owners]
    marks = np.unique(costs)[:, None]
    crossing = max(2, round(CURVE_SHARE * len(cards)))
    require((costs <= marks).astype(int) - (were <= marks), -crossing, crossing)
    members = np.array([card.card.cost for card in cards]) == marks
    leaving = np.clip(members.sum(axis=1) // 2, 1, crossing)
    require((costs == marks).astype(int) - (were == marks), -leaving, crossing)
    shift = max(2, MEAN_COST_SHIFT * len(cards))
    require(costs - were, -shift, shift)

    # No edit makes a card the twin of another.
    looks = _looks(cards, lists)
    twins = _membership(looks)
    require(twins, 0, np.maximum(1, twins @ (np.concatenate(lists) == 0)))

    slack_prices: list[float] = []
    for goal in goals:
        row = listed(goal.effects) * goal.weights[owners]
        for share, price in GOAL_PRICES:
            slack = np.arange(slacks) == len(slack_prices)
            slack_prices.append(price * goal.importance * terms.caution * terms.tolerance**2)
            for sign in (1, -1):
                limit = share * goal.gap - sign * goal.offset
                require(np.concatenate([sign * row, -1.0 * slack]), -np.inf, limit)

    is_choice = np.arange(count + slacks) < count
    result = optimize.milp(
        np.concatenate([listed(losses), slack_prices]).round(6),
        integrality=is_choice,
        bounds=optimize.Bounds(0, np.where(is_choice, 1, np.inf)),
        constraints=constraints,
        options=dict(SOLVER),
    )
    if result.x is None:
        return np.zeros(len(cards), dtype=int)
    return np.asarray(np.concatenate(lists)[result.x[:count] > 0.5])


def _shortlist(card: Versions, losses: Array) -> Array:
    order = np.argsort(losses, kind="stable")
    sorts = card.numbers[order, 0] * (card.edits.max() + 1) + card.edits[order]
    single = np.flatnonzero(card.sizes <= 1)
    return np.unique([*single, *order[:SHORTLIST], *order[np.unique(sorts, return_index=True)[1]]])


def _looks(cards: Sequence[Versions], lists: Sequence[Array]) -> Array:
    """A number for each listed version, which it shares with those that play the same."""
    numbers: dict[object, int] = defaultdict(lambda: len(numbers))
    looks = []
    for versions, some in zip(cards, lists, strict=True):
        bare = with_amounts(versions.card, repeat(1))
        kind = numbers[bare.type, bare.faction, bare.tribes, bare.keywords, bare.abilities]
        looks += [numbers[kind, *row] for row in versions.numbers[some].tolist()]
    return np.unique(looks, return_inverse=True)[1]


def _membership(groups: Array) -> Array:
    """A sparse row for each group, with a 1 for each of its members."""
    matrix: Array = sparse.csr_matrix((np.ones(len(groups)), (groups, np.arange(len(groups)))))
    return matrix
