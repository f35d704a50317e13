"""What holds for as long as a card is on the board, or in a hand."""

from typing import Any

from cardsim.kernel.language.drafts import (
    SELF,
    Effects,
    just,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.gifts import give
from cardsim.kernel.language.meanings.nouns import Noun
from cardsim.kernel.language.meanings.sentences import scaled
from cardsim.kernel.language.meanings.triggers import Head
from cardsim.kernel.model.cards import Phrase

Held = tuple[Head, Effects]


def aura(target: Phrase, gifts: tuple[Any, ...]) -> Held:
    return Head("always"), give(target, gifts)


def own_aura(gifts: tuple[Any, ...]) -> Held:
    return aura(SELF, gifts)


def own_limit(_: Phrase, keyword: str) -> Held | None:
    return own_aura((keyword,)) if keyword.startswith("cannot") else None


def own_cost(*parts: Any) -> Held:
    return Head("held"), just("cost {:+}", parts[-1])


def own_discount(amount: int) -> Held:
    return own_cost(-amount)


def costs(noun: Noun, amount: int) -> Held | None:
    cards = nouns.group((*noun, ("place", "anywhere")))
    return cards and (Head("always"), just("cost {:+} for {}", amount, nouns.plural(cards)))


def holds_while(held: Held, test: Phrase) -> Held:
    return held[0]._replace(test=test), held[1]


def while_gifts(test: Phrase, gifts: tuple[Any, ...]) -> Held:
    return holds_while(own_aura(gifts), test)


def while_gets(test: Phrase, target: Phrase, gifts: tuple[Any, ...]) -> Held:
    return holds_while(aura(target, gifts), test)


def holds_scaled(held: Held, count: Phrase) -> Held | None:
    effects = scaled(held[1], count)
    return (held[0], effects) if effects else None
