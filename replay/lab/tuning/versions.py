"""The versions of a card that tuning may choose from: near it, in character, and not locked."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, product
from typing import NamedTuple

import attrs
import numpy as np

from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.limits import MAX_AMOUNT
from cardsim.replay.content.amounts import STATS, amounts_of, with_amounts
from cardsim.replay.lab.studies.estimates import Array

MOST_NUMBERS = 3  # that change on one card
MOST_AMOUNTS = 4  # of one card's abilities are tried
USUAL_STEPS = 2  # either way; a number of 6 or more may take one more
FURTHER_STEP = 0.6  # of an edit's price, for each step or number after its first
REMAKING = 0.2  # and for the square of a card's steps past the usual: it is becoming another card


class Lever(NamedTuple):
    """One number of a card. Levers of one `kind` are expected to be worth about the same."""

    field: str
    kind: str
    value: int
    others: Sequence[int]


@attrs.frozen
class Versions:
    """`numbers` has a row for each version and a column for each lever. Row 0 is the card itself.

    The levers are its cost, attack and health, and then its amounts.
    """

    card: Card
    levers: Sequence[Lever]
    numbers: Array

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, version: int) -> Card:
        cost, attack, health, *amounts = self.numbers[version].tolist()
        card = with_amounts(self.card, amounts)
        return attrs.evolve(card, cost=cost, attack=attack, health=health)

    @cached_property
    def edits(self) -> Array:
        """How many of `FIELDS` each version changes."""
        changed = self.numbers != self.numbers[0]
        stats, amounts = np.split(changed, [len(STATS)], axis=1)
        return np.asarray(stats.sum(axis=1) + amounts.any(axis=1))

    @cached_property
    def sizes(self) -> Array:
        """How far each version is from the card, where one step of one number is 1."""
        strides = [_stride(lever.value) for lever in self.levers]
        steps = (abs(self.numbers - self.numbers[0]) / strides).sum(axis=1)
        remaking = REMAKING * np.maximum(steps - USUAL_STEPS, 0) ** 2
        return np.asarray(self.edits + FURTHER_STEP * (steps - self.edits) + remaking)


def versions_of(
    card: Card, game: Game, locked: Collection[str], can_word: Callable[[Card], bool]
) -> Versions:
    """`locked` are some of `FIELDS`. `can_word` says if the card's text can take other amounts."""
    levers = [
        lever._replace(others=()) if lever.field in locked else lever
        for lever in _levers(card, game)
    ]
    own = [lever.value for lever in levers]

    @cache
    def has_words(*amounts: int) -> bool:
        return [*amounts] == own[len(STATS) :] or can_word(with_amounts(card, amounts))

    rows = []
    for count in range(MOST_NUMBERS + 1):
        for places in combinations(range(len(levers)), count):
            for values in product(*(levers[at].others for at in places)):
                changes = dict(zip(places, values, strict=True))
                row = [changes.get(at, value) for at, value in enumerate(own)]
                _, attack, health, *amounts = row
                keeps_shape = (attack - health) * (card.attack - card.health) >= 0
                if keeps_shape and has_words(*amounts):
                    rows.append(row)
    return Versions(card, levers, np.array(rows))


def _levers(card: Card, game: Game) -> Iterator[Lever]:
    dearest = max(card.cost, game.rules.mana_max)
    kind = "cost" if card.type == "creature" else "cost without a body"
    yield Lever("cost", kind, card.cost, _near(card.cost, 0, dearest) if card.cost else [1])
    yield Lever("attack", "attack", card.attack, _near(card.attack, 0, MAX_AMOUNT))
    yield Lever("health", "health", card.health, _near(card.health, 0, MAX_AMOUNT))
    for at, (kind, value, low, high) in enumerate(amounts_of(card)):
        yield Lever("abilities", kind, value, _near(value, low, high) if at < MOST_AMOUNTS else ())


def _near(value: int, low: int, high: int) -> list[int]:
    """Nothing becomes 0, stops being 0 or changes its sign."""
    reach = USUAL_STEPS + (abs(value) >= 6)
    near = (value + step * _stride(value) for step in range(-reach, reach + 1) if step)
    return [other for other in near if other * value > 0 and low <= other <= high]


def _stride(value: int) -> int:
    """A game that counts in hundreds is not tuned in ones."""
    return 1 if abs(value) < 20 else 5 if abs(value) < 100 else 50
