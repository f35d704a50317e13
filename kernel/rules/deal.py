"""Choosing and shuffling a seat's deck."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.model.deck_lists import is_spelt_out, listed_cards, spelt_out
from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.rules.generator import DECK_STREAM, Generator, mixed_seed
from cardsim.kernel.state.buffer import Buffer, buffer_of
from cardsim.kernel.state.catalog import Catalog

RANDOM_DECK: Final = "random"  # its name, unless a listed deck has taken that
DRAWN: Final = -1
BY_SEED: Final = -2
GIVEN: Final = -3


@final
class Deck:
    """A seat's deck in each match of a series: a name, card ids, or with None, the seed's choice.

    Unless it `shuffles`, it is drawn in the order given, or a listed one in that of the sheet.
    """

    def __init__(self, catalog: Catalog, choice: object = None, shuffles: bool = True) -> None:
        game = catalog.game
        self.catalog: Final = catalog
        self.shuffles: Final = shuffles
        self.asked: i64 = GIVEN
        self.dealt: i64 = DRAWN  # the listed deck of the latest match
        self.given = Buffer()
        self.spelling = ""
        if choice is None:
            self.asked = _deck_index(catalog, None)
        elif isinstance(choice, str) and not is_spelt_out(game, choice):
            self.asked = _deck_index(catalog, choice)
        else:
            ids = listed_cards(game, choice)
            places = [game.places[card] for card in ids]
            self.given = buffer_of(sorted(places) if shuffles else places)
            self.spelling = spelt_out(game, ids)
        self.cards: Final = Buffer()
        self.generator: Final = Generator(0)

    def name(self) -> str:
        """Of the deck in the latest match."""
        if self.asked == GIVEN:
            return self.spelling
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
            return self.cards
        listed = self.given if self.dealt == GIVEN else catalog.decks[self.dealt]
        if self.shuffles:
            self.generator.shuffle_into(listed, self.cards)
        else:
            for place in range(listed.size - 1, -1, -1):
                self.cards.push(listed.at(place))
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
