"""Turning the keys that describe an option into slots of a brain."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.brain.keys import UNKNOWN, KeyIndex
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.packing import pack_key, unpack_key


class Tagger:
    """Pushes tags onto `slots`, and keeps the sum of their weights in `score`."""

    def __init__(self, catalog: Catalog, weights: Weights, slots: Buffer) -> None:
        self.catalog: Final = catalog
        self.weights: Final = weights
        self.slots: Final = slots
        self.score: i64 = 0
        self.index: Final = KeyIndex()

    def tag(self, family: i64, first: i64, second: i64, third: i64) -> None:
        key = pack_key(family, first, second, third)
        slot = self.index.find(key)
        if slot == UNKNOWN:
            slot = self._first_use(key)
        self.slots.push(slot)
        self.score += self.weights.values[slot]

    def _first_use(self, key: i64) -> i64:
        family, first, second, third = unpack_key(key)
        slot = self.weights.slot(self.text(family, first, second, third))
        self.index.add(key, slot)
        return slot

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        raise NotImplementedError
