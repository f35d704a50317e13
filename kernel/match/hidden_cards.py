"""Dealing the cards that a snapshot does not show."""

from collections import Counter
from typing import NamedTuple

from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.kernel.model.snapshot import Side
from cardsim.kernel.rules.deal import DRAWN, Deck
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.buffer import buffer_of


class Dealt(NamedTuple):
    """Cards by their places in the game. `spare` are unseen, but in neither hand nor deck."""

    deck_list: list[int]
    hand: list[int]
    deck: list[int]
    spare: list[int]


def deal_hidden(rulebook: Rulebook, side: Side, seat: int, choice: DeckChoice, seed: int) -> Dealt:
    """From the seat's deck, less the cards in sight. If too few are left, from more such decks."""
    places = rulebook.game.places
    known = [places[card] for card in (side.shown if side.hand is None else side.hand)]
    seen = Counter(known) + _laid_down(side, places)
    if choice is None:
        choice = _best_fit(rulebook, seen, mixed_seed(seed, seat))
    deck = Deck(rulebook, choice)
    deck_list = deck.shuffled(seed, seat).to_list()
    held = side.hand_size - len(known)
    needed = held + side.deck_size
    # A random deck's cards are independent, so those in sight say nothing of the others.
    unseen = (
        deck_list[:needed] if deck.dealt == DRAWN else [*(Counter(deck_list) - seen).elements()]
    )
    while len(unseen) < needed:
        unseen += deck.shuffled(deck.generator.next_seed(), seat).to_list()[: needed - len(unseen)]
    cards = buffer_of(unseen)
    deck.generator.shuffle(cards)
    unseen = cards.to_list()
    if deck.dealt == DRAWN:
        deck_list = [*unseen, *seen.elements()]
    return Dealt(deck_list, unseen[:held] + known, unseen[held:needed], unseen[needed:])


def _laid_down(side: Side, places: dict[str, int]) -> Counter[int]:
    """A card that was played may also be on the board or have died, and is still one card."""
    present = [one.card for lane in (*side.lanes, side.permanents) for one in lane]
    played = Counter(places[one.card] for one in side.past if one.deed == "played")
    return Counter(places[card] for card in (*present, *side.graveyard)) | played


def _best_fit(rulebook: Rulebook, seen: Counter[int], roll: int) -> str | None:
    """One of the listed decks that hold the most of the cards in sight."""
    fits = [(Counter(deck.to_list()) & seen).total() for deck in rulebook.decks]
    most = max(fits, default=0)
    best = [name for name, fit in zip(rulebook.deck_names, fits, strict=True) if fit == most]
    return best[roll % len(best)] if best else None
