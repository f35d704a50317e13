"""A deck that is given as a list of cards. Its name is that list spelt out, as in "rat:2,dragon".

So it goes wherever a name goes: into a match file, to a worker, and onto a command line.
"""

import reprlib
from collections.abc import Mapping, Sequence, Set
from itertools import groupby
from urllib.parse import unquote

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.model.limits import MAX_DECK

DeckChoice = str | Sequence[str] | None  # a name, card ids, or the choice of the seed
_ESCAPES = str.maketrans({",": "%2c", ":": "%3a", "%": "%25"})  # An id may hold these.


def is_spelt_out(game: Game, name: str) -> bool:
    return name not in game.decks and ("," in name or ":" in name)


def deck_label(game: Game, name: str) -> str:
    """What to call a deck where its cards would take too much room."""
    return "custom" if is_spelt_out(game, name) else name


def spelt_out(game: Game, cards: Sequence[str]) -> str:
    runs = [(card.translate(_ESCAPES), len(list(copies))) for card, copies in groupby(cards)]
    name = ",".join(f"{card}:{count}" if count > 1 else card for card, count in runs)
    while not is_spelt_out(game, name):
        name += ","
    return name


def listed_cards(game: Game, deck: object) -> list[str]:
    """The checked ids of a list, or of a name that is spelt out."""
    if isinstance(deck, str):
        cards = [card for item in deck.split(",") if item.strip() for card in _copies(item)]
    elif hasattr(deck, "__iter__") and not isinstance(deck, Mapping | Set | bytes):
        cards = list(deck)
    else:
        raise BadInput(f"A deck is a name or a list of card ids, not {reprlib.repr(deck)}.")
    if not 1 <= len(cards) <= MAX_DECK:
        raise BadInput(f"The deck has {len(cards):,} cards. A deck holds 1 to {MAX_DECK:,}.")
    for card in cards:
        if game.cards[place_of(game, card)].type == "token":
            raise BadInput(f'"{card}" is a token, which cannot be in a deck.')
    return cards


def _copies(item: str) -> list[str]:
    card, colon, count = (part.strip() for part in item.partition(":"))
    if colon and not (count.isdecimal() and len(count) < 10 and int(count) <= MAX_DECK):
        raise BadInput(
            f'In a deck, "{item.strip()}" needs 0 to {MAX_DECK:,} copies after its colon, '
            f"as in {card}:2."
        )
    return [unquote(card)] * (int(count) if colon else 1)


def place_of(game: Game, card_id: object) -> int:
    """The place in the game of a card that a user has named."""
    if not isinstance(card_id, str):
        raise BadInput(f"A card is given by its id, which is text, not {reprlib.repr(card_id)}.")
    if card_id not in game.places:
        raise BadInput(f'There is no card "{card_id}".{suggestion(card_id, game.places)}')
    return game.places[card_id]
