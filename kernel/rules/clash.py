"""The clash that follows a pass."""

from librt.vecs import extend
from mypy_extensions import i64

from cardsim.kernel.rules.asking import NOT_ATTACKED, NOT_BLOCKING, ask, forbids
from cardsim.kernel.rules.damage import reveal, strike
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.queueing import queue_all
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import aim_of
from cardsim.kernel.rules.triggers import empty_queue, settle
from cardsim.kernel.state.codes import (
    CANNOT_ATTACK,
    CANNOT_BLOCK,
    CHARGE,
    DEFENDER,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    FROZEN,
    GUARD,
    HAS_ATTACKED,
    HAS_RULE,
    HAS_STRIKES,
    OF_EXTRA_STRIKES,
    ON_ATTACKED,
    ON_STRIKES,
    RANGED,
    STEALTH,
    STRIKES_BOTH,
    WINDFURY,
)
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import NOBODY
from cardsim.kernel.state.position import other
from cardsim.kernel.state.state import State


def clash(engine: Engine) -> None:
    """In rounds, after each of which the dying leave and the queue runs."""
    state = engine.state
    if state.traits_seen & (HAS_STRIKES | HAS_ATTACKED):
        _announce(engine, state.active)
        _announce(engine, other(state.active))
        empty_queue(engine)
    if state.traits_seen & (FIRST_STRIKE | DOUBLE_STRIKE):
        _round(engine, FIRST_STRIKE | DOUBLE_STRIKE)
    _round(engine, 0)
    if state.traits_seen & WINDFURY:
        _round(engine, WINDFURY)
    if engine.rulebook.adds_strikes:
        _extra_rounds(engine)


def _extra_rounds(engine: Engine) -> None:
    """Each counts as an effect. They go on for as long as anyone strikes in them."""
    number: i64 = 1
    while _round(engine, -number) and engine.spend_effect():
        number += 1


def _announce(engine: Engine, seat: i64) -> None:
    state = engine.state
    if seat != state.active and state.catalog.strikes != STRIKES_BOTH:
        return
    for lane in range(i64(1), state.catalog.lanes + 1):
        striker = state.front(seat, lane)
        while striker:
            victim = blocker_of(engine, striker)
            if _is_ready(state, striker) and _may_strike(engine, striker, victim):
                queue_all(engine, ON_STRIKES, striker, victim, 0)
                queue_all(engine, ON_ATTACKED, victim, striker, 0)
            striker = state.behind(striker)


def _round(engine: Engine, keywords: i64) -> bool:
    """Lane by lane, those with one of these keywords; with 0, the usual round; and below that,
    those with so many extra strikes. Say whether anything happened.

    Nobody leaves until it is over, so the two sides strike at once.
    """
    state = engine.state
    if engine.is_cut_short():
        return False
    size = state.log.size
    early: i64 = FIRST_STRIKE | DOUBLE_STRIKE
    hindered: i64 = DEFENDER | FROZEN | CANNOT_ATTACK | RANGED
    is_usual = (
        keywords == 0
        and state.traits_seen & (early | hindered | WINDFURY | STEALTH | HAS_RULE) == 0
        and not state.catalog.aims
    )
    seat = state.active
    for lane in range(i64(1), state.catalog.lanes + 1):
        mine = state.front(seat, lane)
        theirs = state.front(other(seat), lane)
        if mine:
            _side_strikes(engine, mine, theirs, keywords, is_usual)
        if theirs and state.catalog.strikes == STRIKES_BOTH:
            _side_strikes(engine, theirs, mine, keywords, is_usual)
    while engine.found.size:
        reveal(state, engine.found.pop())
    settle(engine)
    if engine.queue.size:
        empty_queue(engine)
    return state.log.size != size


def _side_strikes(engine: Engine, striker: i64, facing: i64, keywords: i64, is_usual: bool) -> None:
    """From the front of a side, at the side whose front is `facing`."""
    state = engine.state
    while striker:
        if _is_ready(state, striker):
            if is_usual:
                victim = (
                    _blocker_from(state, striker, facing) if facing else -other(state.seat(striker))
                )
                strike(state, striker, victim)
            elif _is_in_round(state, striker, keywords):
                victim = blocker_of(engine, striker)
                if _may_strike(engine, striker, victim):
                    strike(state, striker, victim)
                    engine.found.push(striker)
        striker = state.behind(striker)


def _is_ready(state: State, creature: i64) -> bool:
    return state.attack(creature) > 0 and not (
        state.catalog.summoning_sickness
        and state.just_entered(creature)
        and not state.has(creature, CHARGE)
    )


def _is_in_round(state: State, striker: i64, keywords: i64) -> bool:
    if keywords < 0:
        return total(state, striker, OF_EXTRA_STRIKES) >= -keywords
    if keywords:
        return state.has(striker, keywords)
    return state.traits(striker) & (FIRST_STRIKE | DOUBLE_STRIKE) != FIRST_STRIKE


def _may_strike(engine: Engine, striker: i64, victim: i64) -> bool:
    state = engine.state
    if state.has(striker, DEFENDER | FROZEN):
        return False
    if state.seat(striker) == state.active:
        return not (
            state.has(striker, CANNOT_ATTACK) or forbids(engine, NOT_ATTACKED, striker, victim)
        )
    if victim < NOBODY:
        return not state.has(striker, CANNOT_ATTACK)
    if state.has(victim, RANGED) and state.seat(victim) == state.active:
        return False
    return not forbids(engine, NOT_BLOCKING, victim, striker) or aim_of(state, striker) == victim


def blocker_of(scope: Scope, striker: i64) -> i64:
    """Its aim, else the frontmost guard that is not yet dying, the frontmost such, or the hero."""
    state = scope.state
    if state.catalog.aims and aim_of(state, striker) != NOBODY:
        return aim_of(state, striker)
    facing = state.front(other(state.seat(striker)), state.lane(striker))
    blocker = _blocker_from(state, striker, facing)
    if blocker > NOBODY and state.traits_seen & HAS_RULE and state.seat(striker) == state.active:
        return _permitted_blocker(scope, striker, facing)
    return blocker


def _permitted_blocker(scope: Scope, striker: i64, creature: i64) -> i64:
    state = scope.state
    passed = extend(ask(scope, NOT_BLOCKING, striker), ask(scope, NOT_ATTACKED, striker))
    blocker = -other(state.seat(striker))
    while creature:
        if _blocks(state, creature) and creature not in passed:
            if state.has(creature, GUARD):
                return creature
            if blocker < NOBODY:
                blocker = creature
        creature = state.behind(creature)
    return blocker


def _blocks(state: State, creature: i64) -> bool:
    return not state.is_dying(creature) and not state.has(creature, CANNOT_BLOCK | STEALTH)


def _blocker_from(state: State, striker: i64, facing: i64) -> i64:
    frontmost = -other(state.seat(striker))
    creature = i64(NOBODY) if state.has(striker, FLYING) else facing
    while creature:
        if _blocks(state, creature):
            if state.has(creature, GUARD):
                return creature
            if frontmost < NOBODY:
                frontmost = creature
        creature = state.behind(creature)
    return frontmost
