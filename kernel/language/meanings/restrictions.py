"""Who may block or attack whom, and what it takes to play a card."""

from typing import Any

from cardsim.kernel.language.drafts import (
    OTHERS,
    PICK,
    SELF,
    Effects,
    has_form,
    just,
    mentions,
    negated,
    was_found,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.auras import Held
from cardsim.kernel.language.meanings.items import Item, triggered
from cardsim.kernel.language.meanings.nouns import ENEMY_HERO, Noun
from cardsim.kernel.language.meanings.triggers import Head
from cardsim.kernel.model.cards import Phrase

_BARRED = Phrase("bar from {}", nouns.CONSTANTS["each_lane"])
_CREATURES: Noun = nouns.CONSTANTS["creature"]
_HELD = Phrase("card in your hand")
_OWN = (Phrase("ally"), Phrase("allies"), Phrase("friendly creature"), Phrase("friendly creatures"))


def _enemies(noun: Noun) -> Phrase | None:
    return nouns.every(noun + nouns.THEIRS + nouns.ON_BOARD)


def unblocked(target: Phrase | None, blockers: Noun = _CREATURES) -> Held | None:
    found, target = _enemies(blockers), target or SELF
    is_yours = target == SELF or (target.form == "all {}" and mentions((target,), *_OWN))
    return (
        (Head("rule"), just("forbid {} to block {}", found, target)) if found and is_yours else None
    )


def blocked_only_by(target: Phrase | None, blockers: Noun) -> Held | None:
    allowed = nouns.group(blockers + nouns.ON_BOARD)
    return allowed and unblocked(target, _CREATURES + nouns.narrowed(nouns.NONE_OF, allowed))


def spared_creatures(noun: Noun) -> Phrase | None:
    """ "Enemies" may take in the hero."""
    return None if ("vague", True) in noun else _enemies(noun)


def spares(*targets: Phrase) -> Held | None:
    spared = targets[-1]
    fits = spared == ENEMY_HERO or "hero" not in str(spared)
    return (Head("rule"), just("forbid {} to attack {}", SELF, spared)) if fits else None


def only_if(*parts: Phrase) -> Held | None:
    """The card is still in the hand then, so a count of the hand may or may not include it."""
    test = parts[-1]
    return None if "hand" in str(test) else (Head("held", test=negated(test)), (_BARRED,))


def price_to_play(*parts: Any) -> Item | None:
    """It is paid as the card's first effect, and the card is barred while it cannot be."""
    payment: Effects = parts[-1]
    cost = payment[0]
    if cost.form not in ("kill {}", "put {} into {} {}") or cost[1].form != PICK:
        return None
    group = cost[1][1]
    is_held = group == _HELD
    if not (is_held or mentions((group,), *_OWN)) or has_form(
        (group,), OTHERS, "{} in lane", "{} adjacent"
    ):
        return None
    count = Phrase("(count {})", nouns.plural(group))
    too_few = Phrase("{} {} {}", count, "<", len(payment) + is_held)
    return triggered(Head("play", held=(too_few, _BARRED)), payment)


def covering(noun: Noun, effects: Effects) -> Item | None:
    """It may be played on top of such a creature, and has these effects if it is."""
    found = nouns.group(noun + nouns.YOURS + nouns.ON_BOARD)
    if not found:
        return None
    cover = Phrase("cover {}", Phrase("all {}", nouns.plural(found)))
    is_on_top = was_found(Phrase("beneath"))
    return triggered(Head("play", test=is_on_top, held=(None, cover)), effects)


def may_cover(noun: Noun, effects: Effects) -> Item | None:
    """After "if you do", no later sentence is sure to belong to it."""
    found = covering(noun, effects)
    return found and found._replace(kind="inverted")
