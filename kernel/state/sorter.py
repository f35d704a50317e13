"""Sorting cards by counting them, which is several times quicker than a list's sort."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.state.buffer import Buffer

WORD_BITS: Final = 32


@final
class Sorter:
    def __init__(self, cards: i64) -> None:
        # Both are all 0 between sorts.
        self._copies: Final = vec[i64]([0] * cards)
        self._present: Final = vec[i64]([0] * (cards // WORD_BITS + 1))  # a bit for each card

    def sort(self, cards: Buffer) -> None:
        items = cards.items
        for index in range(cards.size):
            card = items[index]
            self._copies[card] += 1
            self._present[card // WORD_BITS] |= i64(1) << card % WORD_BITS
        at: i64 = 0
        for word in range(len(self._present)):
            bits = self._present[word]
            self._present[word] = 0
            while bits:
                card = word * WORD_BITS + int(bits & -bits).bit_length() - 1
                for _copy in range(self._copies[card]):
                    items[at] = card
                    at += 1
                self._copies[card] = 0
                bits &= bits - 1
