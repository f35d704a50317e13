"""Effects on what is on the board: damage, healing, fights, moves and mana."""

from cardsim.kernel.language.drafts import (
    MENTION,
    RELATIVE,
    SAME,
    SELF,
    SOME_LANE,
    Effects,
    just,
    mentions,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.nouns import HERE, OWN_HERO
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault

# The aliases that only fill in a form.
FORMS = {
    "heal": "heal {} {}",
    "kill": "kill {}",
    "silence": "silence {}",
    "freeze": "freeze {}",
    "steal": "steal {}",
    "strike": "strike {}",
    "swap": "swap stats of {}",
}


def damage(amount: int | Phrase, target: Phrase) -> Effects:
    is_rolled = isinstance(amount, Phrase) and amount.form == "(from {} to {})"
    if is_rolled and target.form in ("all {}", "some {} random {}"):
        advice = 'For one roll, write it like "damage (from 1 to 3) all enemies".'
        raise Fault("the damage could be rolled once, or once for each target", advice)
    return just("damage {} {}", amount, target)


def dealt_by_self(source: Phrase, effects: Effects) -> Effects:
    return (Phrase(MENTION, source), *effects)


def dealt_twice(first: Effects, second: Effects) -> Effects:
    return first + second


def heal_fully(target: Phrase) -> Effects | None:
    """A hero has no full health."""
    return None if "hero" in str(target) else just("heal {} {}", 999, target)


def gain_life(amount: int | Phrase) -> Effects:
    return just("heal {} {}", amount, OWN_HERO)


def sacrifice(target: Phrase) -> Effects | None:
    is_yours = target == SELF or mentions((target,), Phrase("ally"), Phrase("friendly creature"))
    return just("kill {}", target) if is_yours else None


def _between(form: str, first: Phrase, second: Phrase) -> Effects | None:
    """What another creature fights is opposite to that one, which no target says."""
    return None if first != SELF and second.form == RELATIVE else just(form, first, second)


def fight(first: Phrase, second: Phrase) -> Effects | None:
    return _between("fight {} against {}", first, second)


def let_strike(first: Phrase, second: Phrase) -> Effects | None:
    return _between("let {} strike {}", first, second)


def move(target: Phrase, lane: Phrase) -> Effects | None:
    """ "Another lane" and the like are counted from this card, so they fit no other."""
    if lane.form == "random {}" or lane[1:] == (nouns.LANE,):
        if target == SELF:
            lane = Phrase(lane.form, Phrase("{} elsewhere", lane[1]))
        elif lane.form == "random {}":
            return None
    elif target != SELF and lane != HERE and lane[1].form != "{} clear of ({})":
        return None
    return just("move {} to {}", target, lane)


def move_self(lane: Phrase) -> Effects | None:
    return move(SELF, lane)


def move_away(target: Phrase) -> Effects | None:
    """To any lane but the one that it is in."""
    if target.form in ("all {}", "random {}", "some {} random {}"):
        return None
    lane = nouns.LANE if target == SELF else Phrase("{} clear of ({})", nouns.LANE, SAME)
    return move(target, Phrase(SOME_LANE, lane))


def mana(amount: int) -> Effects:
    return just("mana {:+} for {}", amount, OWN_HERO)


def crystals(count: int) -> Effects:
    return just("add {:+} {} {}", count, "crystals", OWN_HERO)
