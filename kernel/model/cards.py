"""A game as plain, immutable data. `language.checks` says whether one may be played."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NoReturn, Self

import attrs

from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.kernel.model.settings import Rules

BLOCK_FORM = "(...)"  # the form of effects in a row, which are its values
QUOTED_FORM = '"..."'  # the form of an ability within a phrase; see `Ability.quoted`


class Phrase(tuple[Any, ...]):
    """A piece of card text: a form in standard spelling, then the values that fill its blanks.

    `Phrase("kill {}", Phrase("opposite"))` reads "kill opposite". A value is a number, a word or
    another phrase. The class in `rules` that declares the form says what it does.
    """

    __slots__ = ()

    def __new__(cls, form: str, *values: "int | str | Phrase") -> Self:
        return super().__new__(cls, (form, *values))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    @property
    def form(self) -> str:
        form: str = self[0]
        return form

    @property
    def values(self) -> tuple[Any, ...]:
        return self[1:]

    def __str__(self) -> str:
        if self.form == BLOCK_FORM:
            return f"({_in_a_row(self.values)})"
        if self.form == QUOTED_FORM:
            return f'"{unquoted(self)}"'
        return self.form.format(*self[1:])

    def __format__(self, sign: str) -> str:
        return f"{sign}{self!s}"

    def within(self) -> "Iterator[Phrase]":
        """Itself, and then every phrase that it holds, in the order written."""
        yield self
        for value in self:
            if type(value) is Phrase:
                yield from value.within()

    def __repr__(self) -> str:
        return f"Phrase({', '.join(map(repr, self))})"


def _fixed(items: Iterable[Any]) -> tuple[Any, ...]:
    """A list could be changed later, behind the game's back."""
    return tuple(items)


def _in_a_row(effects: Iterable[Phrase]) -> str:
    return " then ".join(map(str, effects))


@attrs.frozen(cache_hash=True)
class Ability:
    """What a card does on a trigger.

    `subject` is the group that the trigger watches, and `test` its condition. `cost` is that of
    activating it. `keyword` is the designer's name for it, with its number: "regenerate 2".
    """

    trigger: str
    effects: tuple[Phrase, ...] = attrs.field(converter=_fixed)
    subject: Phrase | None = None
    test: Phrase | None = None
    cost: int = 0
    keyword: str = ""

    @property
    def is_bare(self) -> bool:
        """Whether it is all said by its trigger and effects. Two such, of one trigger, join."""
        return not (self.subject or self.test or self.keyword or self.trigger == "activate")

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return (*filter(None, (self.subject, self.test)), *self.effects)

    @property
    def name(self) -> str:
        """Its keyword, without the number."""
        return self.keyword.rstrip("0123456789").rstrip()

    def quoted(self) -> Phrase:
        """As the value of a blank."""
        head = self.trigger, self.subject or "", self.test or "", self.cost, self.keyword
        return Phrase(QUOTED_FORM, *head, *self.effects)

    def __str__(self) -> str:
        words = [
            self.keyword and f"{self.keyword} =",
            self.trigger,
            self.subject,
            self.trigger == "activate" and str(self.cost),
            self.test and f"if {self.test}",
        ]
        return f"{' '.join(map(str, filter(None, words)))}: {_in_a_row(self.effects)}"


def unquoted(phrase: Phrase) -> Ability:
    trigger, subject, test, cost, keyword, *effects = phrase.values
    return Ability(trigger, effects, subject or None, test or None, cost, keyword)


@attrs.frozen
class Card:
    """A creature, token, spell or permanent. The last two have 0 attack and health."""

    id: str
    name: str
    cost: int
    attack: int = 0
    health: int = 0
    type: str = "creature"
    faction: str = "neutral"
    keywords: tuple[str, ...] = attrs.field(default=(), converter=_fixed)
    abilities: tuple[Ability, ...] = attrs.field(default=(), converter=_fixed)
    copies: int = 1  # its share of a random deck
    tribes: tuple[str, ...] = attrs.field(default=(), converter=_fixed)
    rarity: str = ""
    printed: str = ""  # the text that people see, where `simulate as` gave the rules

    @property
    def text(self) -> str:
        """Its keywords and abilities in standard spelling."""
        return "; ".join([*self.keywords, *map(str, self.abilities)])


class _Fixed(dict[str, Any]):
    """A dict that cannot be changed. A copy of one is a plain dict, which can."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("A Game cannot be changed. Make another: attrs.evolve(game, decks=...)")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _fixed_decks(decks: Mapping[str, Mapping[str, int]]) -> Mapping[str, Mapping[str, int]]:
    return _Fixed({name: _Fixed(deck) for name, deck in decks.items()})


def _fixed_heroes(heroes: Mapping[str, Iterable[Ability]]) -> Mapping[str, tuple[Ability, ...]]:
    return _Fixed({deck: tuple(abilities) for deck, abilities in heroes.items()})


@attrs.frozen
class Game:
    """Cards, rules and listed decks. A deck maps card ids to copies.

    `hero_abilities` has those of a listed deck's hero by its name, and any other's under "".
    `tags` are those that brains trained on it get as their own. Games that differ only in these
    and in `deck_rules` play alike, and are equal.
    """

    cards: tuple[Card, ...] = attrs.field(converter=_fixed)
    rules: Rules = attrs.field(default=Rules())
    decks: Mapping[str, Mapping[str, int]] = attrs.field(
        factory=dict, converter=_fixed_decks, hash=False
    )
    hero_abilities: Mapping[str, tuple[Ability, ...]] = attrs.field(
        factory=dict, converter=_fixed_heroes, hash=False
    )
    deck_rules: DeckRules = attrs.field(default=DeckRules(), eq=False)
    tags: Mapping[str, Phrase] = attrs.field(factory=dict, converter=_Fixed, eq=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        import pickle

        return pickle.dumps(attrs.astuple(self, recurse=False))

    @cached_property
    def places(self) -> dict[str, int]:
        """The place in `cards` of each id."""
        return {card.id: place for place, card in enumerate(self.cards)}

    def card(self, card_id: str) -> Card:
        """The card of this id."""
        return self.cards[self.places[card_id]]

    @cached_property
    def abilities(self) -> dict[Ability, int]:
        """Each distinct ability, with the number that events know it by.

        Those of the cards come first, then those of heroes by deck name, then those in quotes.
        """
        heroes = [self.hero_abilities[deck] for deck in sorted(self.hero_abilities)]
        lists = (*(card.abilities for card in self.cards), *heroes)
        found = dict.fromkeys(ability for abilities in lists for ability in abilities)
        effects = dict.fromkeys(effect for ability in found for effect in ability.effects)
        inner = (phrase for effect in effects for phrase in effect.within())
        found |= dict.fromkeys(unquoted(phrase) for phrase in inner if phrase[0] == QUOTED_FORM)
        return {ability: number for number, ability in enumerate(found)}

    @cached_property
    def derived(self) -> dict[type, Any]:
        """What other modules work out from the game once, by its type."""
        return {}


@lru_cache(maxsize=16)
def _unpickled(data: bytes) -> Game:
    """A worker is sent the same game with each task, and keeps what it has worked out from it."""
    import pickle

    return Game(*pickle.loads(data))
