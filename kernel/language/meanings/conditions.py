"""Conditions: what follows "if" and "while"."""

from typing import Any

from cardsim.kernel.language.drafts import (
    ALSO_PLAYED,
    IT,
    PICK,
    has_form,
    negated,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.amounts import stat_of
from cardsim.kernel.language.meanings.nouns import ENEMY_HERO, OWN_HERO, Bound, Noun
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Phrase

_OPPOSED = Phrase("there is ({})", Phrase("{} in lane", Phrase("enemy")))
_OPPOSITE = {"more": "less", "less": "more"}
_DIED = Phrase("({}) is ({})", IT, Phrase("{} that died", Phrase("creature")))
UNOPPOSED = Phrase("not {}", _OPPOSED)  # It names the card itself, though its phrase does not.
SURVIVED = Phrase("({} and {})", Phrase("{} {} {}", stat_of(IT, "health"), ">=", 1), negated(_DIED))
CONSTANTS: dict[str, Any] = {
    "their_turn": Phrase("not {}", Phrase("your turn")),
    "it_survived": SURVIVED,
    "opposed": _OPPOSED,
    "your_turn": Phrase("your turn"),
    "it_died": _DIED,
    "unopposed": UNOPPOSED,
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


def they_have_none(noun: Noun) -> Phrase | None:
    return there_is_none(noun + nouns.THEIRS)


def you_hold(noun: Noun) -> Phrase | None:
    return there_is(noun + nouns.CONSTANTS["in_your_hand"])


def there_are(bound: Bound, noun: Noun) -> Phrase | None:
    count = nouns.count_of(noun)
    return None if count and has_form((count,), PICK) else _compare(count, *bound)


def count_lead(word: str, noun: Noun) -> Phrase | None:
    yours, theirs = (nouns.count_of(noun + side) for side in (nouns.YOURS, nouns.THEIRS))
    if not yours or not theirs or has_form((yours,), PICK):
        return None
    return _compare(yours, ">" if word == "more" else "<", theirs)


def their_count_lead(word: str, noun: Noun) -> Phrase | None:
    return count_lead(_OPPOSITE[word], noun)


def their_health_lead(word: str) -> Phrase | None:
    return health_lead(_OPPOSITE[word])


def your_crystals(bound: Bound) -> Phrase | None:
    return has_stat(OWN_HERO, bound, "crystals")


def has_keyword(target: Phrase, keyword: str | OwnKeyword) -> Phrase | None:
    """ "It" may be a card in a hand."""
    having = nouns.with_keyword(keyword)
    place = (("place", "anywhere"),) if target == IT else ()
    found = having and nouns.group((*nouns.CONSTANTS["creature"], *having, *place))
    return Phrase("({}) is ({})", target, found) if found else None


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


def has_exactly(target: Phrase, number: int, stat: str) -> Phrase | None:
    """ "If it has 5 attack" often means at least 5."""
    return None if number else has_stat(target, ("=", number), stat)


def stands_in(target: Phrase, lane: int) -> Phrase | None:
    found = nouns.group(nouns.CONSTANTS["creature"] + nouns.in_lane(lane))
    return found and Phrase("({}) is ({})", target, found)


def wounded_now(target: Phrase) -> Phrase | None:
    return has_stat(target, (">=", 1), "wounds")


def it_is(noun: Noun) -> Phrase | None:
    """Such as "a Beast", which a card in a hand may be too."""
    found = nouns.group((*noun, ("place", "anywhere")) if len(noun) < 3 else noun)
    is_plain = not any(key in ("vague", "other", "place") for key, _ in noun)
    return Phrase("({}) is ({})", IT, found) if found and is_plain else None


def it_is_wounded() -> Phrase | None:
    return wounded_now(IT)


def it_is_frozen() -> Phrase | None:
    return has_keyword(IT, "frozen")


def have_died(bound: Bound, noun: Noun, span: str) -> Phrase | None:
    return _compare(nouns.count_of(noun + nouns.that_died(span)), *bound)


def has_died(noun: Noun, span: str) -> Phrase | None:
    return there_is(noun + nouns.that_died(span))


def has_played(noun: Noun, span: str) -> Phrase | None:
    """A card is among those played before its own effects run, and so is not "another"."""
    if noun == nouns.CONSTANTS["card"] + nouns.OTHER and span == "turn":
        return ALSO_PLAYED
    return None if nouns.OTHER[0] in noun else there_is(noun + nouns.you_played(span))


def at_least(number: int) -> Bound:
    return ">=", number


def at_most(number: int) -> Bound:
    return "<=", number
