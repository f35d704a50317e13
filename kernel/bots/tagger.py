"""Turning the keys that describe an option into slots of a brain."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.bots.own_tags import OwnTag, own_tags_of
from cardsim.kernel.brain.keys import UNKNOWN
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import NO_KEY, pack_key, unpack_key
from cardsim.kernel.state.position import Position


class Tagger:
    """Sums the tags' weights in `score`, and if it `is_listing`, adds them to `slots`."""

    def __init__(
        self, rulebook: Rulebook, weights: Weights, slots: Buffer, own_tags: dict[str, Phrase]
    ) -> None:
        self.own_tags: Final = own_tags_of(rulebook, own_tags)
        self.rulebook: Final = rulebook
        self.weights: Final = weights
        self.slots: Final = slots
        self.is_listing = True
        self.score: i64 = 0
        self.index: Final = weights.index((type(self), rulebook))

    def tag(self, family: i64, first: i64, second: i64, third: i64) -> None:
        self._add(pack_key(family, first, second, third))

    def _add(self, key: i64) -> None:
        slot = self.index.find(key)
        if slot == UNKNOWN:
            slot = self._first_use(key)
        self._count(slot)

    def tag_own(self, own: OwnTag, position: Position, lane: i64, about: i64) -> None:
        self._count(own.slot(self.weights, own.read(position, lane), about))

    def _count(self, slot: i64) -> None:
        if self.is_listing:
            self.slots.push(slot)
        self.score += self.weights.values[slot]

    def _first_use(self, key: i64) -> i64:
        if key == NO_KEY:
            raise OverflowError("a value of a tag does not fit in its key")
        known = self.rulebook.tag_texts.setdefault(type(self), {})
        text = known.get(key)
        if text is None:
            family, first, second, third = unpack_key(key)
            text = known[key] = self.text(family, first, second, third)
        slot = self.weights.slot(text)
        self.index.add(key, slot)
        return slot

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        raise NotImplementedError
