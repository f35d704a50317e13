"""A sentence with "instead", which takes the place of the effect before it."""

from cardsim.kernel.language.drafts import (
    ANOTHER_PICK,
    GETS,
    IT,
    ITSELF,
    MENTION,
    PICK,
    SAME,
    SELF,
    THAT,
    THEM,
    TWO_PICKS,
    Effects,
    block,
    has_form,
    is_one,
    mentions,
    replaced,
    unmarked,
)
from cardsim.kernel.model.cards import BLOCK_FORM, Phrase
from cardsim.kernel.model.faults import Fault

_ADVICE = 'Write "if" and "otherwise".'


def with_instead(effects: list[Phrase], test: Phrase, other: Effects) -> list[Phrase]:
    """Both ways share a pick, so it is named once, ahead of them and of the test."""
    done = [effect for effect in effects if effect.form != GETS]
    if not done or has_form((done[-1],), BLOCK_FORM) or "that died" in str(test):
        raise Fault('"instead" follows no effect that it could replace', _ADVICE)
    *before, last = done
    is_alike = last.form == other[0].form
    if (
        any(x.form in (last.form, MENTION) for x in before)
        or last[-1] == SAME
        or (before and not is_alike)
    ):
        raise Fault('"instead" could replace more than one effect', _ADVICE)
    target = unmarked(last[-1]) if type(last[-1]) is Phrase else None
    lacks_target = other[0][-1] == SAME
    points_back = mentions((test, *other), IT, ITSELF, THAT, THEM)
    if (
        has_form(other, PICK, ANOTHER_PICK, TWO_PICKS)
        or (lacks_target and (not is_alike or type(last[1]) is not int))
        or (points_back and not (target and is_one(target)))
        or mentions((last,), IT, THAT, THEM)
    ):
        raise Fault('it is not clear what "instead" is aimed at', _ADVICE)
    if target and target.form in (PICK, ANOTHER_PICK):
        before.append(Phrase(MENTION, target))
        last, target = replaced(last, target, THAT), THAT
    elif target == SELF:
        before.append(Phrase(MENTION, target))
    if lacks_target and target:
        other = (replaced(other[0], SAME, target), *other[1:])
    return [*before, Phrase("if {} {} else {}", test, block(other), block((last,)))]
