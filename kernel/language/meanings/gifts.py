"""Changes to a creature: the stats, keywords and abilities that it gains or loses."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    ALTER_STATS,
    BUFF,
    GETS,
    GIVE,
    IT,
    MENTION,
    SAME,
    SELF,
    SUBJECT,
    THAT_MUCH,
    Effects,
    is_in,
    is_one,
    just,
)
from cardsim.kernel.language.meanings.amounts import stat_of
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault

EXTRA_ATTACK = Phrase("add {:+} {} {}", 1, "extra_strikes")
CONSTANTS = {"extra_attack": EXTRA_ATTACK, "same_strikes": just("strike {}", SAME)}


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


def more_gifts(gifts: tuple[Any, ...], gift: Any) -> tuple[Any, ...] | None:
    """In "+1/+1 and +2 attack this turn", the second is a further gift, with words of its own."""
    both = gifts[-1], gift
    buffs = [x for x in (*gifts, gift) if x[0] == BUFF]
    if any(sum(bool(buff[half]) for buff in buffs) > 1 for half in (1, 2)):
        return None
    if all(x[0] == BUFF and type(x[1]) is type(x[2]) is int for x in both):
        return (*gifts[:-1], stats(both[0][1] + gift[1], both[0][2] + gift[2]))
    return (*gifts, gift)


def three_gifts(first: Any, second: Any, third: Any) -> tuple[Any, ...] | None:
    two = more_gifts((first,), second)
    return two and more_gifts(two, third)


def _gift(gift: Any, target: Phrase) -> Phrase:
    if isinstance(gift, str):
        return Phrase("grant {} {}", gift, target)
    if not isinstance(gift, Phrase):
        return Phrase(GIVE, gift, target)
    if gift.form == BUFF and is_in(target, "hand"):
        return Phrase(ALTER_STATS, *gift[1:], target)
    is_change = gift.form in (BUFF, EXTRA_ATTACK.form)
    return Phrase(*gift, target) if is_change else Phrase("teach {} {}", gift, target)


def give(target: Phrase, gifts: tuple[Any, ...]) -> Effects:
    if gifts[1:] and is_in(target, "hand"):
        raise Fault("a card in a hand can be given only a cost and stats")
    return tuple(_gift(gift, SAME if at else target) for at, gift in enumerate(gifts))


def gain(gifts: tuple[Any, ...]) -> Effects | None:
    """ "Gain that much health" is about the hero in some games."""
    return None if gifts == (that_much_stat("health"),) else give(SELF, gifts)


def subject(target: Phrase) -> Phrase:
    return target if target == SELF else Phrase(SUBJECT, target)


def gets(target: Phrase, gifts: tuple[Any, ...]) -> Effects:
    may_be_aura = target == SELF or target[1].form == "all {}"
    return give(target, gifts) + (just(GETS) if may_be_aura else ())


def whole_tribe(label: tuple[str, str]) -> Phrase:
    """Before a verb in the plural, a lone tribe is no single card."""
    return Phrase("all {}", Phrase(label[0], Phrase("creatures"), label[1]))


def tribe_gets(label: tuple[str, str], gifts: tuple[Any, ...]) -> Effects:
    return gets(subject(whole_tribe(label)), gifts)


def become(target: Phrase, keyword: str | OwnKeyword) -> Effects:
    return give(target, (keyword,))


def remove(keyword: str, target: Phrase) -> Effects:
    return just("remove {} {}", keyword, target)


def set_stat(target: Phrase, stat: str, value: int | Phrase) -> Effects | None:
    if isinstance(value, int):
        return just("set {} to {} for {}", stat, value, target)
    if not is_one(target):
        return None  # An amount is read once, and not for each of them.
    return (
        (Phrase(MENTION, target), Phrase("set {} to {} for {}", stat, value, SAME))
        if (value[-1] == IT)
        else just("set {} to {} for {}", stat, value, target)
    )


def set_stat_of(stat: str, target: Phrase, value: int | Phrase) -> Effects | None:
    return set_stat(target, stat, value)


def set_to(value: int, stat: str, target: Phrase) -> Effects | None:
    return set_stat(target, stat, value)


def set_both(target: Phrase, attack: int, health: int | None = None) -> Effects:
    values = (("attack", attack, target), ("health", attack if health is None else health, SAME))
    return tuple(Phrase("set {} to {} for {}", *each) for each in values)


def double(target: Phrase, stat: str = "") -> Effects | None:
    """With no `stat`, both."""
    if not is_one(target):
        return None
    both = (stat_of(SAME, x) if stat in ("", x) else 0 for x in ("attack", "health"))
    return Phrase(MENTION, target), Phrase(BUFF, *both, SAME)


def weaken(target: Phrase, amount: int) -> Effects:
    return give(target, (stats(-amount, 0),))


def gain_attack(amount: Phrase) -> Effects:
    return give(SELF, (stats(amount, 0),))


def limit(keyword: str) -> str | None:
    return keyword if keyword.startswith("cannot") else None


def same_gains(gifts: tuple[Any, ...]) -> Effects:
    return give(SAME, gifts)


def same_loses(keyword: str) -> Effects:
    return remove(keyword, SAME)
