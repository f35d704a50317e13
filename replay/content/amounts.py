"""The numbers in a card's abilities that say how much: of damage, of cards drawn, of mana paid.

A number that says which or when, as in "with attack >= 4", is not one of them.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from attrs import evolve

from cardsim.kernel.model.cards import QUOTED_FORM, Ability, Card, Phrase, unquoted
from cardsim.kernel.model.limits import MAX_AMOUNT
from cardsim.kernel.model.syntax import Number, Quantity
from cardsim.kernel.rules.declarations import filled_blanks, forms_of

STATS = ("cost", "attack", "health")
FIELDS = (*STATS, "abilities")  # of a card, that hold numbers
ACTIVATION = "activate"
_FORMS = frozenset((*forms_of("effect"), "chance {}", "some {} random {}"))


class Amount(NamedTuple):
    """Amounts of one `kind` fill the same blank of the same effect."""

    kind: str
    value: int
    low: int
    high: int


def amounts_of(card: Card) -> list[Amount]:
    """In the order of its standard spelling. A 0, as in +2/+0, is none."""
    found: list[Amount] = []

    def noted(amount: Amount) -> int:
        found.append(amount)
        return amount.value

    for ability in card.abilities:
        _ability_with(ability, noted)
    return found


def with_amounts(card: Card, values: Iterable[int]) -> Card:
    """With a value for each of `amounts_of`."""
    left = iter(values)
    return evolve(card, abilities=[_ability_with(a, lambda _: next(left)) for a in card.abilities])


def _ability_with(ability: Ability, new_value: Callable[[Amount], int]) -> Ability:
    """The number in a keyword's name, as in "armor 1", follows the amount that it gave."""
    keyword = ability.keyword

    def renamed(amount: Amount) -> int:
        nonlocal keyword
        value = new_value(amount)
        if keyword == ability.keyword == f"{ability.name} {abs(amount.value)}":
            keyword = f"{ability.name} {abs(value)}"
        return value

    cost = ability.cost and renamed(Amount(ACTIVATION, ability.cost, 0, MAX_AMOUNT))
    test = ability.test and _phrase_with(ability.test, renamed)
    effects = [_phrase_with(effect, renamed) for effect in ability.effects]
    return evolve(ability, cost=cost, test=test, effects=effects, keyword=keyword)


def _phrase_with(phrase: Phrase, new_value: Callable[[Amount], int]) -> Phrase:
    if phrase.form == QUOTED_FORM:
        return _ability_with(unquoted(phrase), new_value).quoted()
    values = []
    for at, (blank, value) in enumerate(filled_blanks(phrase)):
        if type(value) is Phrase:
            value = _phrase_with(value, new_value)
        elif value and phrase.form in _FORMS and isinstance(blank, Number | Quantity):
            value = new_value(Amount(f"{phrase.form} {at}", value, *blank))
        values.append(value)
    return Phrase(phrase.form, *values)
