"""Effects put together: in a row, under a condition, for a time, or so many times over."""

from typing import Any

from cardsim.kernel.language.drafts import (
    ANOTHER_PICK,
    BUFF,
    GETS,
    GIVE,
    IT,
    ITSELF,
    MENTION,
    NOTHING,
    OTHERS,
    PICK,
    SAME,
    SELF,
    SOME_LANE,
    SUBJECT,
    THAT,
    THEM,
    TWO_PICKS,
    Effects,
    block,
    has_form,
    is_one,
    just,
    mentions,
    replaced,
    unmarked,
    was_found,
)
from cardsim.kernel.language.meanings.conditions import UNOPPOSED
from cardsim.kernel.language.meanings.gifts import give
from cardsim.kernel.language.meanings.nouns import BOTH_HEROES, ENEMY_HERO, OWN_HERO
from cardsim.kernel.model.cards import Phrase

ARITHMETIC = "({} {} {})"
_MAY_END = (
    *(BUFF, GIVE, "grant {} {}", "teach {} {}", "remove {} {}", "set {} to {} for {}"),
    *("steal {}", "silence {}", "swap stats of {}", "transform {} into {}"),
)


def _if(test: Phrase, effects: Effects) -> Effects:
    return just("if {} {}", test, block(effects))


def conditional(test: Phrase, effects: Effects) -> Effects | None:
    """In "if you control a Pirate, freeze it", "it" is the Pirate, which a test does not keep."""
    names_some = test.form == "there is ({})" or has_form((test,), "(count {})")
    if test == UNOPPOSED:
        return Phrase(MENTION, SELF), *_if(test, effects)
    return None if names_some and mentions(effects[:1], IT, THEM, THAT) else _if(test, effects)


def conditional_after(effects: Effects, test: Phrase) -> Effects | None:
    """The test is read first, so a pick that its "it" may be about is named ahead of it."""
    if sum(effect.form == "damage {} {}" for effect in effects) > 1:
        return None  # It could be about the last blow alone.
    if not mentions((test,), IT, ITSELF):
        return _if(test, effects)
    target = effects[0][-1]
    if effects[1:] or type(target) is not Phrase or target.form != PICK or "died" in str(test):
        return None
    return Phrase(MENTION, target), *_if(test, (replaced(effects[0], target, THAT),))


def optional_paid(payment: Effects, effects: Effects) -> Effects | None:
    found = paid(payment, effects)
    return found and optional(found)


def optional(effects: Effects) -> Effects:
    return _choice(tuple(x for x in effects if x.form != GETS), (NOTHING,))


def paid(payment: Effects, effects: Effects) -> Effects | None:
    """In "destroy a creature to draw a card", nothing is drawn if there is nothing to pick."""
    (cost, *others), pick = payment, _paid_with(payment[0])
    if others or not pick:
        return None
    return Phrase(MENTION, pick), *_if(was_found(SAME), (replaced(cost, pick, SAME), *effects))


def _paid_with(cost: Phrase) -> Phrase | None:
    places = {"kill {}": 1, "put {} into {} {}": 1, "damage {} {}": 2}
    pick = cost[places[cost.form]] if cost.form in places else None
    if pick is None or pick.form not in (PICK, ANOTHER_PICK) or "hero" in str(pick):
        return None
    return pick if cost.form != "damage {} {}" or type(cost[1]) is int else None


def either_gift(target: Phrase, first: Any, second: Any, time: str | None) -> Effects:
    ways = (give(SAME, (gift,)) for gift in (first, second))
    return Phrase(MENTION, target), *_choice(*(lasting(x, time) if time else x for x in ways))


def gift_modes(_: str, target: Phrase, *ways: tuple[Any, ...]) -> Effects:
    return _choice(*(give(target, gifts) for gifts in ways))


def by_chance(percent: int, effects: Effects) -> Effects:
    return _if(Phrase("chance {}", percent), effects)


def for_each(count: Phrase, effects: Effects) -> Effects | None:
    is_per_one = mentions(effects, IT, THEM, THAT) or has_form(effects, PICK)
    return None if is_per_one else scaled(effects, count)


def _choice(*ways: Effects) -> Effects:
    return just("choose " + " or ".join(["{}"] * len(ways)), *map(block, ways))


def modes(_: str, *ways: Effects) -> Effects | None:
    """A closing time may cover every mode."""
    return None if any(_may_share_a_time(x, ways[-1][-1]) for x in ways[:-1]) else _choice(*ways)


def chosen_first(target: Phrase, effects: Effects) -> Effects | None:
    return (Phrase(MENTION, target), *effects) if mentions(effects, IT, THAT) else None


def in_a_row(first: Effects, word: str, second: Effects) -> Effects | None:
    """In "your creatures get +1/+1 and gain Guard", the second verb may share the subject."""
    has_subject = any(inner.form == SUBJECT for effect in first for inner in effect.within())
    may_share = mentions(second, SELF) or second[0].form == "damage {} {}"
    if (has_subject and may_share) or (word == "and" and _may_be_one_deed(first, second)):
        return None
    # After "both players draw", a verb in the plural looks like an order to you alone.
    is_to_both = first[-1].form == "draw {} for {}" and first[-1][2] == BOTH_HEROES
    return None if is_to_both else first + second


def same_subject(first: Effects, _: str, second: Effects) -> Effects | None:
    """A verb such as "gains" has the subject of the one before."""
    first = tuple(x for x in first if x.form != GETS)
    subject = first[0][-1]
    has_subject = type(subject) is Phrase and subject.form == SUBJECT and is_one(subject[1])
    return (
        first + second
        if has_subject or (subject == SELF and second[0].form == "strike {}")
        else None
    )


def for_both(effects: Effects) -> Effects:
    """With two picks as its target, an effect is done to each."""
    target = effects[0][-1]
    two = unmarked(target) if type(target) is Phrase else SELF
    if two.form != TWO_PICKS or effects[0].form.startswith(("fight", "let", "<mention")):
        return effects
    if any(type(x) is Phrase and x.form.startswith("(") for x in effects[0]):
        return effects  # An amount that is worked out could differ for the two.
    picks = Phrase(PICK, two[1]), Phrase(ANOTHER_PICK, two[1])
    return tuple(replaced(effect, two, pick) for pick in picks for effect in effects)


def limited(target: Phrase, keyword: str, time: str) -> Effects | None:
    """Said of many creatures, it could hold for those that come later too."""
    return lasting(give(target, (keyword,)), time) if is_one(unmarked(target)) else None


def _may_share_a_time(effects: Effects, last: Phrase) -> bool:
    is_timed = last.form in ("until {} {}", "mana {:+} for {}")
    return is_timed and any(x.form in _MAY_END for x in effects)


def _may_be_one_deed(first: Effects, second: Effects) -> bool:
    """A closing time or "for each" may cover both, and a gain may be the pay for a kill."""
    if _may_share_a_time(first, second[0]) or second[0].form == "draw {} next turn":
        return True
    if has_form(second, "(count {})") and not has_form(first, "(count {})"):
        return True
    last = first[-1]
    may_miss = has_form((last,), PICK) and any(x.form.startswith("{} ") for x in last.within())
    return last.form == "kill {}" and may_miss and SELF in second[0]


def spelt_effect(effect: Phrase) -> Effects:
    return (effect,)


def lasting(effects: Effects, time: str) -> Effects:
    return just("until {} {}", time, block(for_both(tuple(x for x in effects if x.form != GETS))))


def _times(number: Any, count: Phrase) -> int | Phrase:
    if number in (0, 1):
        return count if number else 0
    if number == -1:
        return Phrase(ARITHMETIC, 0, "minus", count)
    return Phrase(ARITHMETIC, number, "times", count)


def scaled(effects: Effects, count: Phrase) -> Effects | None:
    """One effect, so many times over. Random damage might be one blow or many, and is refused."""
    effect, *rest = effects
    if [x for x in rest if x.form != GETS] or "random" in str(effect[-1]):
        return None
    if has_form(effects, "(from {} to {})"):
        return None
    is_aimed = effect.form in (BUFF, "damage {} {}", "heal {} {}")
    is_relative = count[1].form == OTHERS or has_form((count,), "{} adjacent")
    if is_relative and is_aimed and effect[-1] not in (SELF, OWN_HERO, ENEMY_HERO):
        return None  # Counted from this card, or from the target?
    if effect.form.startswith("summon"):
        is_picked = any(inner.form == SOME_LANE for inner in effect.within())
        return None if is_picked else just("repeat {} {}", count, block(effects))
    amounts = {BUFF: 2, "damage {} {}": 1, "heal {} {}": 1, "draw {}": 1, "cost {:+}": 1}
    if effect.form not in amounts:
        return None
    end = amounts[effect.form] + 1
    return (Phrase(effect.form, *(_times(x, count) for x in effect[1:end]), *effect[end:]), *rest)


def scaled_lasting(effects: Effects, count: Phrase, time: str) -> Effects | None:
    found = scaled(effects, count)
    return found and lasting(found, time)
