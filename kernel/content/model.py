"""A game as plain, immutable data. `checks` says whether one may be played."""

from functools import cached_property
from typing import TYPE_CHECKING

import attrs

if TYPE_CHECKING:
    from cardsim.kernel.game.catalog import Catalog


@attrs.frozen
class Effect:
    """One step of an ability, in the words of `vocabulary`."""

    verb: str
    target: str = ""
    amount: int = 0  # for `buff`, the change in attack
    health: int = 0  # for `buff`
    word: str = ""  # the keyword to grant, or the id to summon

    def __str__(self) -> str:
        detail = self.word
        if self.verb == "buff":
            detail = f"{self.amount:+}/{self.health:+}"
        elif self.verb in ("draw", "damage", "heal"):
            detail = str(self.amount)
        return " ".join(part for part in (self.verb, detail, self.target) if part)


@attrs.frozen
class Ability:
    """All that a card does on one trigger."""

    trigger: str
    effects: tuple[Effect, ...]

    def __str__(self) -> str:
        return f"{self.trigger}: {' then '.join(map(str, self.effects))}"


@attrs.frozen
class Card:
    """A creature, spell or token. A spell's attack and health are 0."""

    id: str
    name: str
    cost: int
    attack: int = 0
    health: int = 0
    type: str = "creature"
    faction: str = "neutral"
    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    copies: int = 1  # its share of a random deck

    @property
    def text(self) -> str:
        """Its keywords and abilities in standard spelling."""
        return "; ".join([*self.keywords, *map(str, self.abilities)])


@attrs.frozen
class Rules:
    """The settings of a game."""

    lanes: int = 3
    lane_capacity: int = 3
    hero_health: int = 40
    mana_max: int = 10
    opening_hand: int = 3
    hand_max: int = 10
    second_extra_cards: int = 0
    second_extra_mana_turns: int = 3
    strikes: str = "both"
    summoning_sickness: bool = False
    deck_size: int = 30
    turn_limit: int = 200


@attrs.frozen
class Game:
    """Cards, rules and listed decks. A deck maps card ids to copies."""

    cards: tuple[Card, ...]
    rules: Rules = Rules()
    decks: dict[str, dict[str, int]] = attrs.field(factory=dict, hash=False)

    @cached_property
    def catalog(self) -> "Catalog":
        """The same game in the form that the kernel plays."""
        from cardsim.kernel.game.catalog import Catalog

        return Catalog(self)
