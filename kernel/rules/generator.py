"""Random numbers: SplitMix64, in independent streams. A change here changes `RULES_VERSION`."""

from typing import Final, final

from mypy_extensions import i64, u64

from cardsim.kernel.state.buffer import Buffer

MASK: Final = 0xFFFFFFFFFFFFFFFF
GOLDEN: Final = 0x9E3779B97F4A7C15

# Streams of one match's seed. A seat's deck and bot each add the seat's number.
EFFECTS_STREAM: Final = 0
DECK_STREAM: Final = 0
BOT_STREAM: Final = 2


def scrambled(bits: u64) -> u64:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def mixed_seed(seed: i64, index: i64) -> i64:
    """The seed of stream or match `index` under `seed`. Neighbouring seeds share none."""
    return i64(scrambled(scrambled(u64(seed)) + u64(index + 1) * GOLDEN & MASK) >> 11)


@final
class Generator:
    def __init__(self, seed: i64) -> None:
        self.bits: u64 = u64(seed)

    def reseed(self, seed: i64) -> None:
        self.bits = u64(seed)

    def next_bits(self) -> u64:
        self.bits = self.bits + GOLDEN & MASK
        return scrambled(self.bits)

    def next_seed(self) -> i64:
        return i64(self.next_bits() >> 11)

    def below(self, count: i64) -> i64:
        """A number from 0 to count - 1, for a count up to 2**26."""
        return i64((self.next_bits() >> 26) * u64(count) >> 38)

    def shuffle(self, cards: Buffer) -> None:
        self.shuffle_into(cards, cards)

    def shuffle_into(self, source: Buffer, cards: Buffer) -> None:
        """Make `cards` a shuffled copy."""
        count = source.size
        cards.clear()
        cards.add_room(count)
        given = source.items
        items = cards.items
        for last in range(count):
            other = self.below(last + 1) if last else i64(0)
            card = given[last]
            items[last] = items[other]
            items[other] = card
