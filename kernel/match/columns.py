"""The columns of an observation: those of every game, and those that only some games need."""

from typing import Final, final

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.syntax import ABILITY, KEYWORD
from cardsim.kernel.model.words import QUALITIES
from cardsim.kernel.rules.declarations import filled_blanks, plain_effects, traits_within, verb_of
from cardsim.kernel.rules.effects.changes import BONUSES, STORES
from cardsim.kernel.rules.effects.resources import DrawNextTurn

MATCH_FIELDS: Final = ["seat", "turn", "to_move"]
HERO_FIELDS: Final = ["health", "mana", "hand_size", "deck_size", "fatigue"]
CREATURE_FIELDS: Final = ["card", "attack", "health", "full_health", "just_entered"]
ATTACK_FIELDS: Final = ["ready", "attacks"]  # of a creature, under chosen attacks
CARD_FIELDS: Final = ["card", "cost", "attack", "health", "spell"]
# Every game has a column for each of these. Any other has one only in a game that uses it.
USUAL_TRAITS: Final = [
    *("ward", "lethal", "breakthrough", "drain", "flying", "guard", "charge"),
    *("play", "death", "turn_start", "turn_end"),
]
USUAL_VERBS: Final = [
    *("kill", "steal", "buff", "draw", "damage", "heal", "summon", "grant", "silence"),
]


@final
class Columns:
    """The names of the columns of a hero, of a creature or permanent, and of a card in hand."""

    def __init__(self, game: Game) -> None:
        effects = {effect for one in game.abilities for effect in plain_effects(one.effects)}
        filled = [pair for effect in effects for pair in filled_blanks(effect)]
        verbs = {verb_of(effect.form) for effect in effects}
        traits = {keyword for card in game.cards for keyword in card.keywords}
        traits.update([ability.trigger for ability in game.abilities])
        traits.update([value for blank, value in filled if blank == KEYWORD])
        if "freeze" in verbs:
            traits.add("frozen")
        amounts = {value for blank, value in filled if blank in (BONUSES, STORES)}
        if "activate" in traits:
            amounts.add("used")
        texts = [x for card in game.cards if card.type == "permanent" for x in card.abilities]
        if "lane" in traits_within([phrase for ability in texts for phrase in ability.phrases]):
            amounts.add("lane")
        of_heroes = {one.trigger for each in game.hero_abilities.values() for one in each}
        of_heroes.update([value[1] for blank, value in filled if blank == ABILITY])

        self.has_permanents: bool = any(card.type == "permanent" for card in game.cards)
        self.shows_cards: bool = "put" in verbs or "alter" in verbs
        self.traits: list[str] = USUAL_TRAITS + sorted(traits.difference(USUAL_TRAITS))
        self.verbs: list[str] = USUAL_VERBS + sorted(verbs.difference(USUAL_VERBS))
        self.amounts: list[str] = [quality for quality in QUALITIES if quality in amounts]
        self.hero_triggers: list[str] = sorted(of_heroes)
        rules = game.rules
        defers = any(effect.form in DrawNextTurn.SYNTAX.forms.values() for effect in effects)
        needed = {
            "rune": rules.rune_health > 0,
            "deferred": rules.rune_health > 0 or defers,
            "spent_extra": rules.extra_mana_until_spent,
        }
        of_seat = [name for name, is_needed in needed.items() if is_needed]
        of_attacks = ATTACK_FIELDS if rules.strikes == "chosen" else []
        aim = ["aim"] if "aim" in verbs else []
        self.hero: list[str] = HERO_FIELDS + self.hero_triggers + of_seat + self.amounts
        self.creature: list[str] = CREATURE_FIELDS + self.traits + of_attacks + aim + self.amounts
        self.card: list[str] = CARD_FIELDS + self.traits + self.verbs
        if self.has_permanents:
            self.card.append("permanent")
