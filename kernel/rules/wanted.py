"""What the auras ask for, summed by modifier, in the order in which each was first asked for."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import cause_creature, modifier_holder, modifier_quality

ABSENT: Final = -1
_BUCKETS: Final = 256


def _bucket(key: i64) -> i64:
    return (4 * modifier_holder(key) + modifier_quality(key)) & _BUCKETS - 1


@final
class ModifierSet:
    """Keys of modifiers, each with its place. Emptying it costs only as much as it holds."""

    def __init__(self) -> None:
        self.keys: Final = Buffer()
        self._newest = vec[i64]([ABSENT] * _BUCKETS)
        self._older: Final = Buffer()

    def find(self, key: i64) -> i64:
        """Its place, or ABSENT."""
        bucket = _bucket(key)
        place = self._newest[bucket]
        while place != ABSENT and self.keys.at(place) != key:
            place = self._older.at(place)
        return place

    def add(self, key: i64) -> None:
        bucket = _bucket(key)
        self._older.push(self._newest[bucket])
        self._newest[bucket] = self.keys.size
        self.keys.push(key)

    def clear(self) -> None:
        while self.keys.size:
            bucket = _bucket(self.keys.pop())
            self._newest[bucket] = ABSENT
        self._older.clear()


@final
class Wanted:
    """`amounts` and `causes` follow the places of `modifiers`."""

    def __init__(self) -> None:
        self.modifiers: Final = ModifierSet()
        self.amounts: Final = Buffer()
        self.causes: Final = Buffer()
        self._claims: Final = ModifierSet()

    def clear(self) -> None:
        self.modifiers.clear()
        self.amounts.clear()
        self.causes.clear()
        self._claims.clear()

    def add(self, key: i64, amount: i64, cause: i64) -> None:
        """A sum has the cause of its newest source."""
        place = self.modifiers.find(key)
        if place == ABSENT:
            self.modifiers.add(key)
            self.amounts.push(amount)
            self.causes.push(cause)
        else:
            self.amounts.items[place] = min(self.amounts.at(place) + amount, STAT_LIMIT)
            if cause_creature(cause) > cause_creature(self.causes.at(place)):
                self.causes.items[place] = cause

    def amount_of(self, key: i64) -> i64:
        place = self.modifiers.find(key)
        return i64(0) if place == ABSENT else self.amounts.at(place)

    def claim(self, key: i64) -> bool:
        """Say whether this is the first claim to it."""
        is_first = self._claims.find(key) == ABSENT
        if is_first:
            self._claims.add(key)
        return is_first
