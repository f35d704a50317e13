"""Choosing and shuffling a seat's deck."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.rules.generator import DECK_STREAM, Generator, mixed_seed
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import Catalog

RANDOM_DECK: Final = "random"  # its name, unless a listed deck has taken that
DRAWN: Final = -1
BY_SEED: Final = -2


@final
class Deck:
    """A seat's deck in each match of a series: a named one, or with no name, the seed's choice."""

    def __init__(self, catalog: Catalog, name: str | None = None) -> None:
        self.catalog: Final = catalog
        self.asked: i64 = _deck_index(catalog, name)
        self.dealt: i64 = DRAWN  # the listed deck of the latest match
        self.cards: Final = Buffer()
        self.generator: Final = Generator(0)

    def name(self) -> str:
        """Of the deck in the latest match."""
        return RANDOM_DECK if self.dealt == DRAWN else self.catalog.deck_names[self.dealt]

    def shuffled(self, seed: i64, seat: i64) -> Buffer:
        """The deck of this seat in the match of this seed, bottom card first."""
        catalog = self.catalog
        self.generator.reseed(mixed_seed(seed, DECK_STREAM + seat))
        # Rolled even for a named deck, so that naming the seed's choice gives the same match.
        rolled = self.generator.below(len(catalog.decks))
        self.dealt = rolled if self.asked == BY_SEED else self.asked
        self.cards.clear()
        if self.dealt == DRAWN:
            for _card in range(catalog.deck_size):
                self.cards.push(self._random_card())
        else:
            self.generator.shuffle_into(catalog.decks[self.dealt], self.cards)
        return self.cards

    def _random_card(self) -> i64:
        ends = self.catalog.share_ends
        high: i64 = len(ends) - 1
        share = self.generator.below(ends[high])
        if share <= high and ends[share] == share + 1 and (not share or ends[share - 1] == share):
            return share  # Mostly each card has one share.
        low: i64 = 0
        while low < high:
            middle = (low + high) >> 1
            if ends[middle] > share:
                high = middle
            else:
                low = middle + 1
        return low


def _deck_index(catalog: Catalog, name: str | None) -> i64:
    names = catalog.deck_names
    if name is None:
        return BY_SEED if names else DRAWN
    if name in names:
        return names.index(name)
    if name != RANDOM_DECK:
        known = [*names, RANDOM_DECK]
        raise BadInput(
            f'There is no deck "{name}".{suggestion(name, known)} Decks: {", ".join(known)}.'
        )
    if catalog.share_ends[len(catalog.share_ends) - 1] == 0:
        raise BadInput("No card has any copies, so there is nothing to draw a random deck from.")
    return DRAWN
