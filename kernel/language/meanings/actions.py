"""Effects on what is on the board: damage, healing, fights, moves and mana."""

from cardsim.kernel.language.drafts import (
    AMOUNT_OR_COUNT,
    ANOTHER_PICK,
    IT,
    MENTION,
    OTHERS,
    PICK,
    RELATIVE,
    SAME,
    SELF,
    SOME_LANE,
    THAT,
    VAGUE,
    Effects,
    block,
    has_form,
    is_many,
    is_one,
    just,
    mentions,
    replaced,
    root_of,
    unmarked,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.gifts import EXTRA_ATTACK, give
from cardsim.kernel.language.meanings.nouns import HERE, OWN_HERO
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault

# The aliases that only fill in a form.
FORMS = {
    "kill": "kill {}",
    "silence": "silence {}",
    "freeze": "freeze {}",
    "steal": "steal {}",
    "strike": "strike {}",
    "swap": "swap stats of {}",
}


def _blow(verb: str, amount: int | Phrase, target: Phrase) -> Effects:
    is_rolled = isinstance(amount, Phrase) and amount.form == "(from {} to {})"
    if is_rolled and is_many(target):
        advice = f'For one roll, write it like "{verb} (from 1 to 3) all enemies".'
        raise Fault("the amount could be rolled once, or once for each target", advice)
    return just(f"{verb} {{}} {{}}", amount, target)


def damage(amount: int | Phrase, target: Phrase) -> Effects:
    return _blow("damage", amount, target)


def heal(amount: int | Phrase, target: Phrase) -> Effects:
    return _blow("heal", amount, target)


def damage_equal_to(target: Phrase, amount: Phrase) -> Effects | None:
    """The target is named first, and so an "its" in the amount may be about it."""
    if has_form((amount,), OTHERS):
        return None
    if not mentions((amount,), IT):
        return damage(amount, target)
    return (Phrase(MENTION, target), *damage(amount, IT)) if is_one(target) else None


def amount_or_count(*_: object) -> Effects:
    """The "2" of "heal 2 creatures". A fault here would also end "heal 2 creatures for 3"."""
    return (AMOUNT_OR_COUNT,)


def takes(target: Phrase, amount: int | Phrase) -> Effects | None:
    return None if has_form((target,), VAGUE) else damage(amount, unmarked(target))


def you_take(amount: int | Phrase) -> Effects:
    return damage(amount, OWN_HERO)


def _both(form: str, first: Phrase, second: Phrase, *amount: int | Phrase) -> Effects | None:
    """Each in turn. Words that narrow the second target could narrow the first too."""
    is_pick = second.form in (PICK, ANOTHER_PICK)
    adds_a_side = root_of(first).form == "creature" != root_of(second).form
    is_narrowed = adds_a_side or "with" in str(second) or " in " in str(second)
    if is_pick and (is_narrowed or not is_one(first)):
        return None
    if any(type(x) is not int for x in amount) or (not is_pick and "hero" in str(first)):
        return None
    return Phrase(form, *amount, first), Phrase(form, *amount, second)


def damage_both(amount: int | Phrase, first: Phrase, second: Phrase) -> Effects | None:
    return _both("damage {} {}", first, second, amount)


def heal_both(amount: int | Phrase, first: Phrase, second: Phrase) -> Effects | None:
    return _both("heal {} {}", first, second, amount)


def heal_both_for(first: Phrase, second: Phrase, amount: int | Phrase) -> Effects | None:
    return heal_both(amount, first, second)


def kill_both(first: Phrase, second: Phrase) -> Effects | None:
    return _both("kill {}", first, second)


def dealt_by_self(source: Phrase, effects: Effects) -> Effects:
    return (Phrase(MENTION, source), *effects)


def dealt_times(effects: Effects, times: int = 2) -> Effects:
    return just("repeat {} {}", times, block(effects))


def dealt_twice(first: Effects, second: Effects) -> Effects:
    return first + second


def heal_fully(target: Phrase) -> Effects | None:
    """A hero has no full health."""
    return None if "hero" in str(target) else just("heal {} {}", 999, unmarked(target))


def gain_life(amount: int | Phrase) -> Effects:
    return just("heal {} {}", amount, OWN_HERO)


def gains_life(player: Phrase, amount: int | Phrase) -> Effects | None:
    player = unmarked(player)
    is_player = player.form == "hero of ({})" or "hero" in root_of(player).form
    return heal(amount, player) if is_player else None


def sacrifice(target: Phrase) -> Effects | None:
    """Only what is yours can be sacrificed, whether or not the text says so."""
    anyone = Phrase("creature")
    if target.form in (PICK, ANOTHER_PICK) and str(target[1]).startswith("creature"):
        target = replaced(target, Phrase("{} but self", anyone), Phrase("ally"))
        if str(target[1]).count("creature") > 1:
            return None
        target = replaced(target, anyone, Phrase("friendly creature"))
    is_yours = target == SELF or mentions((target,), Phrase("ally"), Phrase("friendly creature"))
    return just("kill {}", target) if is_yours else None


def _between(form: str, first: Phrase, second: Phrase) -> Effects | None:
    """No target says what is opposite to another creature, or rolls the dice for each of many."""
    is_shared = is_many(unmarked(first)) and "random" in second.form
    if is_shared or (first != SELF and second.form == RELATIVE):
        return None
    if second.form == "random {}" and root_of(second).form != "enemy" and is_one(unmarked(first)):
        second = Phrase(second.form, Phrase("{} except ({})", second[1], SAME))
    return just(form, first, second)


def fight(first: Phrase, second: Phrase) -> Effects | None:
    return _between("fight {} against {}", first, second)


def mimic(target: Phrase, model: Phrase) -> Effects | None:
    return just("let {} mimic {}", target, model) if is_one(model) else None


def mimic_self(model: Phrase) -> Effects | None:
    return mimic(SELF, THAT if model == IT else model)


def attack_again(*_: Phrase) -> Effects:
    return just("until {} {}", "this turn ends", block(give(SELF, (EXTRA_ATTACK,))))


def fight_self(target: Phrase) -> Effects | None:
    return fight(SELF, target) if is_one(target) or target.form == RELATIVE else None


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


def move_here(target: Phrase) -> Effects | None:
    """With a noun it is one of two readings, since the "here" may narrow the noun."""
    return move(target, HERE)


def move_self(lane: Phrase) -> Effects | None:
    return move(SELF, lane)


def move_away(target: Phrase) -> Effects | None:
    """To any lane but the one that it is in."""
    if is_many(target) or target.form == "random {}":
        return None
    lane = nouns.LANE if target == SELF else Phrase("{} clear of ({})", nouns.LANE, SAME)
    return move(target, Phrase(SOME_LANE, lane))


def mana(amount: int) -> Effects:
    return just("mana {:+} for {}", amount, OWN_HERO)


def crystals(count: int) -> Effects:
    return just("add {:+} {} {}", count, "crystals", OWN_HERO)
