"""What holds for as long as a card is on the board, or in a hand."""

from typing import Any, NoReturn

from cardsim.kernel.language.drafts import (
    IT,
    ITSELF,
    SELF,
    Effects,
    just,
    mentions,
    negated,
    replaced,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.conditions import UNOPPOSED, wounded_now
from cardsim.kernel.language.meanings.gifts import EXTRA_ATTACK, give, whole_tribe
from cardsim.kernel.language.meanings.nouns import Noun
from cardsim.kernel.language.meanings.sentences import scaled
from cardsim.kernel.language.meanings.triggers import Head
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault

Held = tuple[Head, Effects]


def aura(target: Phrase, gifts: tuple[Any, ...]) -> Held:
    return Head("always"), give(target, gifts)


def unsigned_aura(*_: object) -> NoReturn:
    raise Fault("stats with no sign could be added, or set", 'Write them like "+2/+2".')


def own_aura(gifts: tuple[Any, ...]) -> Held:
    return aura(SELF, gifts)


def limit_aura(target: Phrase, keyword: str) -> Held | None:
    return aura(target, (keyword,)) if target == SELF or target.form == "all {}" else None


def idle(target: Phrase | None) -> Held | None:
    """One that may not attack would still hit back, and so it is given `defender`."""
    target = target or SELF
    return limit_aura(target, "defender") and aura(target, ("defender", "cannot_block"))


def own_cost(*parts: Any) -> Held:
    return Head("held"), just("cost {:+}", parts[-1])


def own_discount(amount: int) -> Held:
    return own_cost(-amount)


def costs(noun: Noun, amount: int) -> Held | None:
    cards = nouns.group((*noun, ("place", "anywhere")))
    return cards and (Head("always"), just("cost {:+} for {}", amount, nouns.plural(cards)))


def your_costs(noun: Noun, amount: int) -> Held | None:
    return costs(noun + nouns.YOURS, amount)


def holds_while(held: Held, test: Phrase) -> Held | None:
    """An "it" in the test is this card only if the aura is about this card alone."""
    head, effects = held
    if mentions((test,), IT, ITSELF):
        if effects[0][-1] != SELF:
            return None
        test = replaced(replaced(test, IT, SELF), ITSELF, SELF)
    return head._replace(test=test, about=(SELF,) if test == UNOPPOSED else ()), effects


def while_wounded(held: Held) -> Held | None:
    test = wounded_now(IT)
    return holds_while(held, test) if test else None


def gets_while(target: Phrase, gifts: tuple[Any, ...], test: Phrase) -> Held | None:
    return while_gets(test, target, gifts)


def while_gifts(test: Phrase, gifts: tuple[Any, ...]) -> Held | None:
    return holds_while(own_aura(gifts), test)


def while_gets(test: Phrase, target: Phrase, gifts: tuple[Any, ...]) -> Held | None:
    return holds_while(aura(target, gifts), test)


def holds_scaled(held: Held, count: Phrase) -> Held | None:
    effects = scaled(held[1], count)
    return (held[0], effects) if effects else None


def holds_unless(held: Held, test: Phrase) -> Held | None:
    return holds_while(held, negated(test))


def tribe_has(label: tuple[str, str], gifts: tuple[Any, ...]) -> Held:
    return aura(whole_tribe(label), gifts)


def attacks_more(target: Phrase | None) -> Held:
    return aura(target or SELF, (EXTRA_ATTACK,))


def own_limit(keyword: str) -> Held:
    return own_aura((keyword,))
