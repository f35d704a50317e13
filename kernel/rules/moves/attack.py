"""Attacking, in a game whose players choose their attacks."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.asking import NOT_ATTACKED, NOT_BLOCKING, forbids
from cardsim.kernel.rules.damage import hit_back, reveal, strike
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.kind import MoveKind
from cardsim.kernel.rules.queueing import queue_all
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.things import aim_of
from cardsim.kernel.rules.triggers import empty_queue, settle
from cardsim.kernel.rules.turns import check_end
from cardsim.kernel.state import emit, schema
from cardsim.kernel.state.buffer import Buffer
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
    HAS_STRIKES,
    OF_EXTRA_STRIKES,
    ON_ATTACKED,
    ON_STRIKES,
    RANGED,
    STEALTH,
    STRIKES_CHOSEN,
    WINDFURY,
)
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import (
    ATTACK_KIND,
    HERO,
    NOBODY,
    move_pick,
    move_subject,
    pack_move,
    with_pick,
)
from cardsim.kernel.state.position import Position, other
from cardsim.kernel.state.state import State


@final
class Attack(MoveKind):
    def __init__(self) -> None:
        super().__init__(ATTACK_KIND, schema.ATTACK_DECLARED, 0)

    def add_legal(self, engine: Engine, moves: Buffer) -> None:
        """In board order, then by target: the enemies of its lane from the front, then the hero."""
        state = engine.state
        for lane in range(i64(1), state.catalog.lanes + 1):
            attacker = state.front(state.active, lane)
            while attacker:
                if can_attack(state, attacker):
                    _add_targets(engine, attacker, lane, moves)
                attacker = state.behind(attacker)

    def make(self, engine: Engine, move: i64) -> None:
        state = engine.state
        attacker = move_subject(move)
        target = move_pick(move)
        emit.attack_declared(state, state.active, attacker, max(target, HERO))
        if state.catalog.aims:
            _fight_in_rounds(engine, attacker, _redirected(engine, attacker, target))
        elif state.traits_seen & (HAS_STRIKES | HAS_ATTACKED | FIRST_STRIKE | DOUBLE_STRIKE):
            _fight_in_rounds(engine, attacker, target)
        else:
            _exchange(engine, attacker, target, True, True)
        check_end(engine)

    def unpacked(self, rulebook: Rulebook, move: i64) -> Move:
        return Move(target=int(max(move_pick(move), HERO)), creature=int(move_subject(move)))

    def is_recorded_by(self, row: list[int], move: i64) -> bool:
        attacker = row[schema.ATTACK_DECLARED_CREATURE]
        target = row[schema.ATTACK_DECLARED_TARGET]
        return attacker == int(move_subject(move)) and target == int(max(move_pick(move), HERO))

    def may_be_planned(self, engine: Engine, known: i64) -> bool:
        state = engine.state
        if state.catalog.strikes != STRIKES_CHOSEN:
            return False
        for lane in range(i64(1), state.catalog.lanes + 1):
            attacker = state.front(state.active, lane)
            while attacker:
                if can_attack(state, attacker):
                    return True
                attacker = state.behind(attacker)
        return False

    def can_be_planned(self, engine: Engine, move: i64, known: i64) -> bool:
        return True


def can_attack(position: Position, creature: i64) -> bool:
    """Whether it is ready now, in its controller's turn."""
    traits = position.traits(creature)
    catalog = position.catalog
    allowed = 1 + i64(traits & WINDFURY != 0)
    if len(position.modifiers):
        allowed += max(total(position, creature, OF_EXTRA_STRIKES), 0)
    # `&` in place of `and`: one branch that is hard to guess costs less than four.
    is_new = position.just_entered(creature) & catalog.summoning_sickness & (traits & CHARGE == 0)
    return (
        (position.attacks(creature) < allowed)
        & (traits & (DEFENDER | FROZEN | CANNOT_ATTACK) == 0)
        & ((position.attack(creature) > 0) | catalog.harmless_attacks)
        & (not is_new)
    )


def _add_targets(engine: Engine, attacker: i64, lane: i64, moves: Buffer) -> None:
    state = engine.state
    move = pack_move(ATTACK_KIND, attacker, 0)
    enemy = other(state.active)
    start = moves.size
    is_guarded = False
    target = state.front(enemy, lane)
    while target:
        if not state.has(target, STEALTH) and not forbids(engine, NOT_ATTACKED, attacker, target):
            if _stops(engine, target, attacker):
                if not is_guarded:
                    moves.size = start
                is_guarded = True
                moves.push(with_pick(move, target))
            elif not is_guarded:
                moves.push(with_pick(move, target))
        target = state.behind(target)
    if not is_guarded and not forbids(engine, NOT_ATTACKED, attacker, -enemy):
        moves.push(with_pick(move, -enemy))


def _stops(engine: Engine, guard: i64, attacker: i64) -> bool:
    return (
        engine.state.traits(guard) & (GUARD | CANNOT_BLOCK) == GUARD
        and not engine.state.has(attacker, FLYING)
        and not forbids(engine, NOT_BLOCKING, attacker, guard)
    )


def _redirected(engine: Engine, attacker: i64, target: i64) -> i64:
    """Its aim, if it has one that it may attack."""
    aim = aim_of(engine.state, attacker)
    return target if aim == NOBODY or forbids(engine, NOT_ATTACKED, attacker, aim) else aim


def _fight_in_rounds(engine: Engine, attacker: i64, target: i64) -> None:
    """The abilities that the attack sets off, then those that strike first, then the others."""
    state = engine.state
    queue_all(engine, ON_STRIKES, attacker, target, 0)
    queue_all(engine, ON_ATTACKED, target, attacker, 0)
    empty_queue(engine)
    if state.catalog.aims:
        target = _redirected(engine, attacker, target)
    if not _goes_on(engine, attacker, target) or _is_stopped(state, attacker):
        return
    early: i64 = FIRST_STRIKE | DOUBLE_STRIKE
    answers = target > NOBODY and state.has(target, early)
    _exchange(engine, attacker, target, state.has(attacker, early), answers)
    if _goes_on(engine, attacker, target):
        answers = target > NOBODY and state.traits(target) & early != FIRST_STRIKE
        strikes = state.traits(attacker) & early != FIRST_STRIKE
        strikes = strikes and not _is_stopped(state, attacker)
        _exchange(engine, attacker, target, strikes, answers)


def _is_stopped(state: State, attacker: i64) -> bool:
    return state.has(attacker, DEFENDER | FROZEN | CANNOT_ATTACK)


def _goes_on(engine: Engine, attacker: i64, target: i64) -> bool:
    """Whether the two still face each other."""
    state = engine.state
    return (
        state.on_board(attacker)
        and state.seat(attacker) == state.active
        and not engine.is_cut_short()
        and (
            target < NOBODY
            or (state.lane(target) == state.lane(attacker) and state.seat(target) != state.active)
            or aim_of(state, attacker) == target
        )
    )


def _exchange(engine: Engine, attacker: i64, target: i64, strikes: bool, answers: bool) -> None:
    """Nobody leaves until it is over, so the two strike at once."""
    state = engine.state
    if strikes and state.attack(attacker) > 0:
        strike(state, attacker, target)
        reveal(state, attacker)
    if answers and target > NOBODY and _hits_back(state, target, attacker):
        hit_back(state, target, attacker)
    settle(engine)
    if engine.queue.size:
        empty_queue(engine)


def _hits_back(state: State, defender: i64, attacker: i64) -> bool:
    return (
        state.attack(defender) > 0
        and not state.has(defender, DEFENDER)
        and not state.has(attacker, RANGED)
    )
