"""Building a game's rulebook from the phrases of its cards."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.cards import BLOCK_FORM, Ability, Card, Game, Phrase, unquoted
from cardsim.kernel.model.limits import DECK_GROWTH, MAX_AMOUNT, STAT_LIMIT
from cardsim.kernel.model.syntax import (
    ABILITY,
    CARDS,
    FACTION,
    IDS,
    KEYWORD,
    OWN_KEYWORD,
    RARITY,
    TRIBE,
    TYPE,
    Number,
    Part,
    Quantity,
    Word,
)
from cardsim.kernel.model.words import CAUSES, TRIGGERS
from cardsim.kernel.rules.amounts import Bounded
from cardsim.kernel.rules.asking import NOT_AFFECTED, NOT_DAMAGED
from cardsim.kernel.rules.declarations import (
    CLASSES,
    SYNTAXES,
    answers_itself,
    filled_blanks,
    modes_of,
    picks_in,
    plain_effects,
    reads_only_lineup,
    traits_within,
    verb_of,
)
from cardsim.kernel.rules.parts import Amount, Block, Effect
from cardsim.kernel.rules.protection import Unprotected
from cardsim.kernel.rules.rulebook import (
    ANY_OPEN_LANE,
    AbilitySpec,
    Rulebook,
    TextSpec,
    Way,
)
from cardsim.kernel.state.buffer import buffer_of
from cardsim.kernel.state.catalog import trait_named

_LABELS: Final[dict[object, Any]] = {
    TRIBE: lambda card, word: word in card.tribes,
    FACTION: lambda card, word: word == card.faction,
    RARITY: lambda card, word: word == card.rarity,
    TYPE: lambda card, word: word == card.type or (word, card.type) == ("creature", "token"),
}


def rulebook_of(game: Game) -> Rulebook:
    """Expects a game that has passed `check_game`. It is built once."""
    derived = game.derived
    rulebook: Rulebook | None = derived.get(Rulebook)
    if rulebook is None:
        rulebook = derived[Rulebook] = _Builder(game).rulebook()
    return rulebook


def part_of(game: Game, phrase: Phrase) -> object:
    """For a sound phrase that is on no card. None if it names a card that the game lacks."""
    pairs = (pair for inner in phrase.within() for pair in filled_blanks(inner))
    if any(blank in IDS and value not in game.places for blank, value in pairs):
        return None
    return _Builder(game).part(phrase)


@final
class _Builder:
    """Parts hold no state, so cards that share a phrase share its part."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.built: dict[object, Any] = {}
        self.given: list[int] = []
        self.mechanics: dict[str, int] = {}
        self.texts: dict[object, TextSpec] = {}
        rules = [
            one
            for ability in game.abilities
            if ability.trigger == "rule"
            for one in ability.effects
        ]
        self.protects = "protects" in traits_within(rules)

    def rulebook(self) -> Rulebook:
        game = self.game
        rulebook = Rulebook(game)
        rulebook.specs = vec[AbilitySpec]([self._spec(ability) for ability in game.abilities])
        rulebook.texts = vec[TextSpec]([self._text(card.abilities) for card in game.cards])
        rulebook.lanes_of = vec[i64]([self._lanes(card) for card in game.cards])
        rulebook.mechanics = list(self.mechanics)
        triggers = {ability.trigger for ability in game.abilities}
        rulebook.watches = any(
            name == "always" or "it" in TRIGGERS[name].offers for name in triggers
        )
        rulebook.watched = sum({trait_named(one.trigger) for one in game.abilities if one.subject})
        for number in self.given:
            rulebook.specs[number].is_given = True
        phrases = [phrase for phrase in self.built if type(phrase) is Phrase]
        traits = traits_within(phrases)
        rules = game.rules
        reshuffles = rules.empty_deck == "reshuffle"
        rulebook.reads_hidden = "hidden" in traits
        rulebook.discounts = "discount" in traits
        rulebook.alters = "alters" in traits
        rulebook.changes_costs = rulebook.discounts or rulebook.alters or "held" in triggers
        rulebook.rules_places = "places" in traits
        rulebook.aims = "aims" in traits
        rulebook.protects = self.protects
        rulebook.cards_answer = any(answers_itself(ability) for ability in game.abilities)
        rulebook.adds_strikes = any("extra_strikes" in phrase for phrase in phrases)
        rulebook.keeps_past = "keeps past" in traits or reshuffles or rules.plays_per_turn > 0
        returns_cards = "grows decks" in traits or reshuffles
        rulebook.limits_moves = returns_cards or "activate" in triggers or rules.strikes == "chosen"
        if returns_cards:
            rulebook.deck_growth = DECK_GROWTH
            rulebook.deck_room += DECK_GROWTH
        return rulebook

    def _spec(self, ability: Ability) -> AbilitySpec:
        subject = ability.subject and self.part(ability.subject)
        test = ability.test and self.part(ability.test)
        block = Block([self.part(effect) for effect in ability.effects])
        spec = AbilitySpec(ability, block, cast(Any, subject), cast(Any, test))
        traits = traits_within(ability.effects)
        spec.says_them = "them" in traits
        spec.changes_costs = "discount" in traits
        spec.reads_only_lineup = ability.trigger == "always" and reads_only_lineup(ability)
        if ability.trigger == "activate":
            spec.ways = vec[Way](self._ways(ability.effects))
        return spec

    def _text(self, abilities: tuple[Ability, ...]) -> TextSpec:
        text = self.texts.get(abilities)
        if text is None:
            ordered = sorted(abilities, key=lambda ability: CAUSES.index(ability.trigger))
            effects = [effect for ability in ordered for effect in ability.effects]
            on_play = [effect for one in ordered if one.trigger == "play" for effect in one.effects]
            text = self.texts[abilities] = TextSpec(self._ways(on_play), self._plain(effects))
            phrases = [phrase for ability in abilities for phrase in ability.phrases]
            text.uses_lane = "lane" in traits_within(phrases)
        return text

    def _lanes(self, card: Card) -> int:
        rules = self.game.rules
        if card.type not in ("spell", "permanent"):
            return ANY_OPEN_LANE
        always = card.type == "spell" and rules.strikes != "chosen"
        has_lane = always or self._text(card.abilities).uses_lane
        return (2 << rules.lanes) - 2 if has_lane else 1

    def _plain(self, effects: Iterable[Phrase]) -> list[Effect]:
        return [self.part(effect) for effect in plain_effects(effects)]

    def _ways(self, effects: Sequence[Phrase]) -> list[Way]:
        ways = []
        for mode, chosen in modes_of(effects).items():
            first, second = picks_in(chosen)
            groups = [self.part(picks[0][1]) if picks else None for picks in (first, second)]
            way = Way(mode, groups[0], groups[1], self._plain(chosen))
            way.picks_by_lane = "lane" in traits_within([*first, *second])
            ways.append(way)
        return ways

    def part(self, phrase: Phrase) -> Any:
        part = self.built.get(phrase)
        if part is None:
            pairs = filled_blanks(phrase)
            values: list[Any] = [self._value(blank, value) for blank, value in pairs]
            if self.protects:
                values = [
                    _within_reach(phrase[0], pair[0], values[at]) for at, pair in enumerate(pairs)
                ]
            part = Block(values) if phrase[0] == BLOCK_FORM else CLASSES[phrase[0]](*values)
            self.built[phrase] = part
            if isinstance(part, Effect):
                verb = verb_of(phrase[0])
                aims = [str(value) for blank, value in pairs if _is_aim(blank)]
                part.verb = self._mechanic(verb)
                part.mechanic = self._mechanic(" ".join([verb, *aims]))
        return part

    def _value(self, blank: Any, value: Any) -> object:
        if blank == ABILITY:
            self.given.append(self.game.abilities[unquoted(value)])
            return self.given[-1]
        if isinstance(blank, Part):
            return self.part(value)
        if isinstance(blank, Quantity):
            return self._amount(blank, value)
        if isinstance(blank, Number):
            return value
        if blank in IDS:
            return self.game.places[value]
        if blank in _LABELS or blank == OWN_KEYWORD:
            return self._flags(blank, value)
        return blank.choices.index(value)

    def _amount(self, blank: Any, value: Any) -> Amount:
        """What is worked out may pass the limit on what is written."""
        if type(value) is int:
            return Amount(value)
        most = STAT_LIMIT if blank.most == MAX_AMOUNT else blank.most
        return Bounded(self.part(value), -most if blank.least < 0 else blank.least, most)

    def _flags(self, blank: object, word: str) -> Any:
        key = blank, word
        if key not in self.built:
            if blank == OWN_KEYWORD:
                flags = [int(ability.name == word) for ability in self.game.abilities]
            else:
                flags = [int(_LABELS[blank](card, word)) for card in self.game.cards]
            self.built[key] = buffer_of(flags)
        return self.built[key]

    def _mechanic(self, words: str) -> int:
        return self.mechanics.setdefault(words.replace(" ", "_"), len(self.mechanics))


def _within_reach(form: str, blank: Any, value: Any) -> Any:
    """What an effect acts on leaves out the protected. What it only reads does not."""
    is_target = isinstance(blank, Part) and blank.category == "target"
    if (
        is_target
        and "effect" in SYNTAXES[form].forms
        and "lanes" in blank.barred
        and blank != CARDS
    ):
        return Unprotected(value, NOT_DAMAGED if verb_of(form) == "damage" else NOT_AFFECTED)
    return value


def _is_aim(blank: Any) -> bool:
    """Whether a tag names what fills it. It names neither amounts nor keywords."""
    if isinstance(blank, Part):
        return blank.category in ("target", "many")
    return isinstance(blank, Word) and blank != KEYWORD and blank not in IDS
