"""Changes to a creature: the stats, keywords and abilities that it gains or loses."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    ANOTHER_PICK,
    BUFF,
    GETS,
    GIVE,
    IT,
    MENTION,
    PICK,
    SAME,
    SELF,
    SUBJECT,
    THAT_MUCH,
    Effects,
    just,
)
from cardsim.kernel.language.meanings.amounts import stat_of
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Phrase


class Quoted(NamedTuple):
    """Card English in quotes, as the items of `sentences`."""

    items: tuple[Any, ...]


def stats(attack: int | Phrase, health: int | Phrase) -> Phrase:
    return Phrase(BUFF, attack, health)


def one_stat(amount: int | Phrase, stat: str) -> Phrase:
    return stats(amount, 0) if stat == "attack" else stats(0, amount)


def that_much_stat(stat: str) -> Phrase:
    return one_stat(THAT_MUCH, stat)


def in_quotes(items: tuple[Any, ...]) -> Quoted:
    return Quoted(items)


def more_gifts(gifts: tuple[Any, ...], gift: Any) -> tuple[Any, ...]:
    both = gifts[-1], gift
    if all(x[0] == BUFF and type(x[1]) is type(x[2]) is int for x in both):
        return (*gifts[:-1], stats(both[0][1] + gift[1], both[0][2] + gift[2]))
    return (*gifts, gift)


def three_gifts(first: Any, second: Any, third: Any) -> tuple[Any, ...]:
    return more_gifts(more_gifts((first,), second), third)


def _gift(gift: Any, target: Phrase) -> Phrase:
    if isinstance(gift, str):
        return Phrase("grant {} {}", gift, target)
    if not isinstance(gift, Phrase):
        return Phrase(GIVE, gift, target)
    return Phrase(*gift, target) if gift.form == BUFF else Phrase("teach {} {}", gift, target)


def give(target: Phrase, gifts: tuple[Any, ...]) -> Effects:
    return tuple(_gift(gift, SAME if at else target) for at, gift in enumerate(gifts))


def gain(gifts: tuple[Any, ...]) -> Effects:
    return give(SELF, gifts)


def subject(target: Phrase) -> Phrase:
    return target if target == SELF else Phrase(SUBJECT, target)


def gets(target: Phrase, gifts: tuple[Any, ...]) -> Effects:
    may_be_aura = target == SELF or target[1].form == "all {}"
    return give(target, gifts) + (just(GETS) if may_be_aura else ())


def become(target: Phrase, keyword: str | OwnKeyword) -> Effects:
    return give(target, (keyword,))


def remove(keyword: str, target: Phrase) -> Effects:
    return just("remove {} {}", keyword, target)


def _is_one(target: Phrase) -> bool:
    """Whether it finds one creature, and the same each time."""
    return target in (SELF, IT) or target.form in (PICK, ANOTHER_PICK, "chosen {}")


def set_stat(target: Phrase, stat: str, value: int | Phrase) -> Effects | None:
    if isinstance(value, int):
        return just("set {} to {} for {}", stat, value, target)
    if not _is_one(target):
        return None  # An amount is read once, and not for each of them.
    return (
        (Phrase(MENTION, target), Phrase("set {} to {} for {}", stat, value, SAME))
        if (value[-1] == IT)
        else just("set {} to {} for {}", stat, value, target)
    )


def set_stat_of(stat: str, target: Phrase, value: int | Phrase) -> Effects | None:
    return set_stat(target, stat, value)


def double(target: Phrase, stat: str) -> Effects | None:
    if not _is_one(target):
        return None
    return (Phrase(MENTION, target), Phrase(*one_stat(stat_of(SAME, stat), stat), SAME))
