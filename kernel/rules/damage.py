"""Dealing damage, and all that can stand in its way."""

from mypy_extensions import i64

from cardsim.kernel.rules.lasting import spend
from cardsim.kernel.rules.things import seat_of
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import (
    BREAKTHROUGH,
    BY_BREAKTHROUGH,
    BY_DRAIN,
    BY_LETHAL,
    BY_STEALTH,
    BY_STRIKE,
    DRAIN,
    IMMUNE,
    LETHAL,
    OF_ARMOR,
    OF_SHIELD,
    STEALTH,
    STEALTH_KEYWORD,
    WARD,
)
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import HERO, NOBODY, pack_cause
from cardsim.kernel.state.state import State


def softened(state: State, victim: i64, amount: i64, cause: i64) -> i64:
    """What is left of damage that a creature or a hero is about to take."""
    if victim > NOBODY and state.has(victim, IMMUNE):
        return _spare(state, victim, amount, amount, cause)
    if len(state.modifiers):
        armor = total(state, victim, OF_ARMOR)
        amount = amount - armor if armor <= 0 else _spare(state, victim, amount, armor, cause)
    if amount and victim > NOBODY and state.has(victim, WARD):
        emit.ward_spent(state, victim, cause)
        return 0
    if len(state.modifiers):
        shield = min(amount, total(state, victim, OF_SHIELD))
        amount = _spare(state, victim, amount, shield, cause)
        spend(state, victim, OF_SHIELD, shield, cause)
    return amount


def _spare(state: State, victim: i64, amount: i64, spared: i64, cause: i64) -> i64:
    spared = min(spared, amount)
    if spared:
        emit.damage_prevented(state, max(victim, NOBODY), seat_of(state, victim), spared, cause)
    return amount - spared


def heal_hero(state: State, seat: i64, amount: i64, cause: i64) -> None:
    if not state.catalog.overheal:
        amount = min(amount, state.catalog.hero_health - state.hero_health(seat))
    if amount > 0:
        emit.hero_healed(state, seat, amount, cause)


def strike(state: State, striker: i64, victim: i64) -> None:
    """One creature hits another, or a hero, with all its keywords."""
    _hit(state, striker, victim, state.traits(striker))


def hit_back(state: State, defender: i64, attacker: i64) -> None:
    _hit(state, defender, attacker, state.traits(defender) & ~(BREAKTHROUGH | DRAIN))


def _hit(state: State, striker: i64, victim: i64, keywords: i64) -> None:
    seat = state.seat(striker)
    cause = _by(state, BY_STRIKE, striker)
    emit.creature_struck(state, striker, seat, max(victim, HERO))
    amount = state.attack(striker)
    if len(state.modifiers) or (victim > NOBODY and state.has(victim, WARD | IMMUNE)):
        amount = softened(state, victim, amount, cause)
    if amount == 0:
        return
    if victim > NOBODY:
        _wound(state, striker, victim, amount, keywords, cause)
    else:
        emit.hero_damaged(state, -victim, amount, cause)
    if keywords & DRAIN:
        heal_hero(state, seat, amount, _by(state, BY_DRAIN, striker))


def _wound(
    state: State, striker: i64, blocker: i64, amount: i64, keywords: i64, cause: i64
) -> None:
    beyond = amount - state.health(blocker)
    if 0 < beyond < amount and keywords & BREAKTHROUGH:
        emit.creature_damaged(state, blocker, amount - beyond, cause)
        cause = _by(state, BY_BREAKTHROUGH, striker)
        beyond = softened(state, -state.seat(blocker), beyond, cause)
        if beyond:
            emit.hero_damaged(state, state.seat(blocker), beyond, cause)
        return
    emit.creature_damaged(state, blocker, amount, cause)
    if beyond < 0 and keywords & LETHAL:
        emit.creature_killed(state, blocker, _by(state, BY_LETHAL, striker))


def reveal(state: State, striker: i64) -> None:
    """A creature that has struck loses its stealth."""
    if state.has(striker, STEALTH):
        emit.keyword_lost(state, striker, STEALTH_KEYWORD, _by(state, BY_STEALTH, striker))


def _by(state: State, kind: i64, striker: i64) -> i64:
    return pack_cause(kind, state.card(striker), striker)
