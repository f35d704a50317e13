"""Numbers that a text works out."""

from typing import Any

from cardsim.kernel.language.drafts import THAT_MUCH
from cardsim.kernel.model.cards import Phrase

CONSTANTS: dict[str, Any] = {"one": 1, "that_much": THAT_MUCH}


def between(low: int, high: int) -> Phrase:
    return Phrase("(from {} to {})", low, high)


def stat_of(target: Phrase, stat: str) -> Phrase:
    return Phrase("({} of {})", stat, target)


def full_health_of(target: Phrase) -> Phrase:
    return stat_of(target, "full health")


def negative(amount: int) -> int:
    return -amount
