"""A game in the form that the kernel plays: cards by index, words as integers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.content.model import Card, Effect, Game
from cardsim.kernel.game.buffer import Buffer, buffer_of
from cardsim.kernel.game.vocabulary import (
    CHOSEN_ALLY_OR_HERO,
    CHOSEN_ENEMY,
    GRANT,
    HAS_PLAY,
    KEYWORDS,
    NO_TARGET,
    SUMMON,
    TARGETS,
    TRIGGERS,
    VERBS,
)


@final
class EffectSpec:
    def __init__(self, effect: Effect, index_of: dict[str, int]) -> None:
        verb = VERBS.index(effect.verb)
        amount = effect.amount
        if verb == SUMMON:
            amount = index_of[effect.word]
        elif verb == GRANT:
            amount = KEYWORDS.index(effect.word)
        self.verb: i64 = verb
        self.target: i64 = TARGETS.index(effect.target)
        self.amount: i64 = amount  # or the card to summon, or the keyword to grant
        self.health: i64 = effect.health
        self.at_allies = "ally" in effect.target or "allies" in effect.target
        self.at_random = effect.target.startswith("random")
        self.in_lane = effect.target.endswith("in lane")

    def uses_pick(self) -> bool:
        return CHOSEN_ENEMY <= self.target <= CHOSEN_ALLY_OR_HERO


@final
class CardSpec:
    def __init__(self, card: Card, faction: i64, index_of: dict[str, int]) -> None:
        by_trigger: list[list[EffectSpec]] = [[] for _ in TRIGGERS]
        for ability in card.abilities:
            by_trigger[TRIGGERS.index(ability.trigger)].extend(
                [EffectSpec(effect, index_of) for effect in ability.effects]
            )
        traits = sum([1 << KEYWORDS.index(keyword) for keyword in set(card.keywords)])
        traits += sum([HAS_PLAY << trigger for trigger, found in enumerate(by_trigger) if found])
        effects = [effect for found in by_trigger for effect in found]
        picks = [effect.target for effect in effects if effect.uses_pick()]
        self.id: str = card.id
        self.cost: i64 = card.cost
        self.attack: i64 = card.attack
        self.health: i64 = card.health
        self.faction = faction
        self.is_spell: bool = card.type == "spell"
        self.traits: i64 = traits
        self.pick: i64 = picks[0] if picks else NO_TARGET
        self.effects: Final = vec[EffectSpec](effects)
        self.abilities: Final = vec[vec[EffectSpec]](
            [vec[EffectSpec](found) for found in by_trigger]
        )


@final
class Catalog:
    """Expects a game that has passed `check_game`."""

    def __init__(self, game: Game) -> None:
        rules = game.rules
        index_of = {card.id: index for index, card in enumerate(game.cards)}
        factions = list(dict.fromkeys([card.faction for card in game.cards]))
        faction_of = {faction: index for index, faction in enumerate(factions)}
        self.game = game
        self.index_of = index_of
        self.factions: list[str] = factions
        self.cards: Final = vec[CardSpec](
            [CardSpec(card, faction_of[card.faction], index_of) for card in game.cards]
        )
        self.deck_names: list[str] = list(game.decks)
        self.decks: Final = vec[Buffer]([_listed(deck, index_of) for deck in game.decks.values()])
        self.share_ends: Final = _running_shares(game)

        self.lanes: i64 = rules.lanes
        self.lane_capacity: i64 = rules.lane_capacity
        self.hero_health: i64 = rules.hero_health
        self.mana_max: i64 = rules.mana_max
        self.opening_hand: i64 = rules.opening_hand
        self.hand_max: i64 = rules.hand_max
        self.second_extra_cards: i64 = rules.second_extra_cards
        self.second_extra_mana_turns: i64 = rules.second_extra_mana_turns
        self.both_strike: bool = rules.strikes == "both"
        self.summoning_sickness: bool = rules.summoning_sickness
        self.deck_size: i64 = rules.deck_size
        self.turn_limit: i64 = rules.turn_limit
        self.largest_deck: i64 = max(
            [rules.deck_size, *[sum(deck.values()) for deck in game.decks.values()]]
        )


def _listed(deck: dict[str, int], index_of: dict[str, int]) -> Buffer:
    """In the sheet's order, so that the order of a deck's lines never changes a deal."""
    return buffer_of(sorted([index_of[id] for id, copies in deck.items() for _ in range(copies)]))


def _running_shares(game: Game) -> vec[i64]:
    """For each card, its share of a random deck plus the shares of the cards before it."""
    ends = vec[i64]([0] * len(game.cards))
    total: i64 = 0
    for index, card in enumerate(game.cards):
        if card.type != "token":
            total += card.copies
        ends[index] = total
    return ends
