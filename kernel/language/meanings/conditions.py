"""Conditions: what follows "if" and "while"."""

from typing import Any

from cardsim.kernel.language.drafts import (
    IT,
    PICK,
    has_form,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.amounts import stat_of
from cardsim.kernel.language.meanings.nouns import ENEMY_HERO, OWN_HERO, Bound, Noun
from cardsim.kernel.model.cards import Phrase

CONSTANTS: dict[str, Any] = {
    "your_turn": Phrase("your turn"),
    "it_died": Phrase("({}) is ({})", IT, Phrase("{} that died", Phrase("creature"))),
    "unopposed": Phrase("not {}", Phrase("there is ({})", Phrase("{} in lane", Phrase("enemy")))),
    "empty_hand": Phrase("not {}", Phrase("there is ({})", Phrase("card in your hand"))),
}


def _compare(amount: Phrase | None, comparison: str, other: int | Phrase) -> Phrase | None:
    return amount and Phrase("{} {} {}", amount, comparison, other)


def there_is(noun: Noun) -> Phrase | None:
    """In a test, "a lane" is any lane, and no pick."""
    test = nouns.one_in("there is ({})", noun)
    return None if test and has_form((test,), PICK) else test


def there_is_none(noun: Noun) -> Phrase | None:
    test = there_is(noun)
    return test and Phrase("not {}", test)


def you_have(noun: Noun) -> Phrase | None:
    return there_is(noun + nouns.YOURS)


def they_have(noun: Noun) -> Phrase | None:
    return there_is(noun + nouns.THEIRS)


def you_have_none(noun: Noun) -> Phrase | None:
    return there_is_none(noun + nouns.YOURS)


def you_have_count(bound: Bound, noun: Noun) -> Phrase | None:
    return _compare(nouns.count_of(noun + nouns.YOURS), *bound)


def they_have_count(bound: Bound, noun: Noun) -> Phrase | None:
    return _compare(nouns.count_of(noun + nouns.THEIRS), *bound)


def your_health(bound: Bound) -> Phrase | None:
    return has_stat(OWN_HERO, bound, "health")


def their_health(bound: Bound) -> Phrase | None:
    return has_stat(ENEMY_HERO, bound, "health")


def health_lead(word: str) -> Phrase | None:
    comparison = ">" if word == "more" else "<"
    return _compare(stat_of(OWN_HERO, "health"), comparison, stat_of(ENEMY_HERO, "health"))


def has_stat(target: Phrase, bound: Bound, stat: str) -> Phrase | None:
    return _compare(stat_of(target, stat), *bound)


def wounded_now(target: Phrase) -> Phrase | None:
    return has_stat(target, (">=", 1), "wounds")


def it_is(noun: Noun) -> Phrase | None:
    """Such as "a Beast", which a card in a hand may be too."""
    found = nouns.group((*noun, ("place", "anywhere")) if len(noun) < 3 else noun)
    is_plain = not any(key in ("vague", "other", "place") for key, _ in noun)
    return Phrase("({}) is ({})", IT, found) if found and is_plain else None


def it_is_wounded() -> Phrase | None:
    return wounded_now(IT)


def have_died(bound: Bound, noun: Noun, span: str) -> Phrase | None:
    return _compare(nouns.count_of(noun + nouns.that_died(span)), *bound)


def has_died(noun: Noun, span: str) -> Phrase | None:
    return there_is(noun + nouns.that_died(span))


def has_played(noun: Noun, span: str) -> Phrase | None:
    """A card is among those played before its own effects run, and so is not "another"."""
    return None if nouns.OTHER[0] in noun else there_is(noun + nouns.you_played(span))


def at_least(number: int) -> Bound:
    return ">=", number


def at_most(number: int) -> Bound:
    return "<=", number
