"""What a search for decks found. Scores and shares are fractions, and cards are ids."""

from collections.abc import Sequence
from typing import NamedTuple

import attrs

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab.decks.combos import Combo
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.examples import Example


class FoundDeck(NamedTuple):
    """`share` is its part of the field at equilibrium, and `score` its score against that field."""

    name: str
    cards: dict[str, int]
    share: float
    score: Estimate
    matchups: dict[str, Estimate]  # its score against each other deck that was found
    is_listed: bool
    example: Example


class Rival(NamedTuple):
    """The scores of a deck that the found ones are held against."""

    cards: dict[str, int]
    against_field: Estimate
    against_best: Estimate
    breaches: list[str]  # of the deck rules


class FoundCombo(NamedTuple):
    """A `Combo` that is clear, and a match that shows it."""

    cards: tuple[str, str]
    synergy: float
    low: float
    high: float
    example: Example


@attrs.frozen
class DeckReport:
    """What `cardsim decks` reports."""

    game: Game = attrs.field(repr=False)
    seed: int
    matches: int  # that were played
    rounds: int
    is_settled: bool  # whether the last round found nothing that beat the field
    challenge: float  # the best score against the field in that round
    decks: list[FoundDeck]  # the top ones, best first
    runners_up: list[FoundDeck]  # the best of other kinds
    listed: dict[str, Rival]
    best_cards: Rival  # the legal deck of the cards that are best one by one
    in_every_deck: list[str]
    in_no_deck: list[str]
    combos: list[FoundCombo]
    unproven: list[Combo]  # the other pairs that were measured
    pairs_tried: int
    cautions: list[str]

    @property
    def examples(self) -> list[Example]:
        """Of each top deck, and then of each combo."""
        shown: Sequence[FoundDeck | FoundCombo] = [*self.decks, *self.combos]
        return [found.example for found in shown]
