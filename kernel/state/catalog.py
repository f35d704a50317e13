"""A game's cards, decks and settings, in the form that the state refers to: as integers."""

from collections.abc import Mapping
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.cards import Ability, Card, Game
from cardsim.kernel.model.words import CAUSES, KEYWORDS
from cardsim.kernel.state.buffer import Buffer, buffer_of
from cardsim.kernel.state.codes import KEYWORD_COUNT, Settings


def keyword_trait(keyword: i64) -> i64:
    return i64(1) << keyword


def trigger_trait(trigger: i64) -> i64:
    return i64(1) << KEYWORD_COUNT + trigger


_TRAITS: Final[dict[str, int]] = {
    word: 1 << bit for bit, word in reversed(list(enumerate([*KEYWORDS, *CAUSES])))
}


def trait_named(word: str) -> i64:
    """Of a keyword or a trigger."""
    return _TRAITS[word]


@final
class CardSpec:
    def __init__(self, card: Card, faction: i64, numbers: dict[Ability, int]) -> None:
        traits: i64 = 0
        for keyword in card.keywords:
            traits |= trait_named(keyword)
        for ability in card.abilities:
            traits |= trait_named(ability.trigger)
        self.id: str = card.id
        self.cost: i64 = card.cost
        self.attack: i64 = card.attack
        self.health: i64 = card.health
        self.faction = faction
        self.is_spell: bool = card.type == "spell"
        self.is_token: bool = card.type == "token"
        self.is_permanent: bool = card.type == "permanent"
        self.traits = traits
        self.abilities: Final = vec[i64]([numbers[ability] for ability in card.abilities])


class Catalog(Settings):
    """Expects a game that has passed `check_game`. A card is known by its place in the game."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.rules)
        factions = list(dict.fromkeys([card.faction for card in game.cards]))
        faction_of = {faction: index for index, faction in enumerate(factions)}
        numbers = game.abilities
        self.game = game
        self.abilities: list[Ability] = list(numbers)
        self.ability_traits: Final = vec[i64]([trait_named(each.trigger) for each in numbers])
        self.has_hero_abilities = bool(game.hero_abilities)
        self.watches = False  # whether it has auras, or triggers on what other cards do
        self.keeps_past = False  # whether the cards played, discarded and dead are remembered
        self.aims = False  # whether text can say whom a creature strikes
        self.first_state: object = None  # kept here by `state`
        self.factions: list[str] = factions
        self.cards: Final = vec[CardSpec](
            [CardSpec(card, faction_of[card.faction], numbers) for card in game.cards]
        )
        self.costs: Final = vec[i64]([card.cost for card in game.cards])
        self.first_lane: i64 = 0 if any(card.is_permanent for card in self.cards) else 1
        self.runes: i64 = (self.hero_health - 1) // self.rune_health if self.rune_health else i64(0)
        self.last_draw_turn: i64 = 2 * self.deck_turns or self.turn_limit
        self.deck_names: list[str] = list(game.decks)
        self.decks: Final = vec[Buffer]([_listed(deck, game) for deck in game.decks.values()])
        self.share_ends: Final = _running_shares(game)
        self.deck_growth: i64 = 0  # the part of `deck_room` that only effects can fill
        self.deck_room: i64 = max(
            [game.rules.deck_size, *[sum(deck.values()) for deck in game.decks.values()]]
        )


def _listed(deck: Mapping[str, int], game: Game) -> Buffer:
    """In the sheet's order, so that the order of a deck's lines never changes a deal."""
    places = game.places
    return buffer_of(sorted([places[id] for id, copies in deck.items() for _ in range(copies)]))


def _running_shares(game: Game) -> vec[i64]:
    """For each card, its share of a random deck plus the shares of the cards before it."""
    ends = vec[i64]([0] * len(game.cards))
    total: i64 = 0
    for index, card in enumerate(game.cards):
        if card.type != "token":
            total += card.copies
        ends[index] = total
    return ends
