"""Whom an effect reaches."""

from mypy_extensions import i64

from cardsim.kernel.game.board import list_lane, list_side
from cardsim.kernel.game.catalog import EffectSpec
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.moves import picked_seat
from cardsim.kernel.game.packing import cause_creature, cause_kind
from cardsim.kernel.game.position import other
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import (
    CHOSEN_ALLY_OR_HERO,
    ENEMY_HERO,
    HERO,
    NEIGHBOUR,
    NOBODY,
    ON_DEATH,
    OPPOSITE,
    OWN_HERO,
    SELF,
)


def targeted_hero(effect: EffectSpec, seat: i64, pick: i64) -> i64:
    """The seat whose hero the effect reaches, or NOBODY."""
    if effect.target == OWN_HERO:
        return seat
    if effect.target == ENEMY_HERO:
        return other(seat)
    if pick == HERO and effect.uses_pick():
        return picked_seat(seat, effect.target)
    return NOBODY


def find_targets(
    engine: Engine, effect: EffectSpec, cause: i64, seat: i64, lane: i64, pick: i64
) -> None:
    """Fill `engine.targets` with the creatures that the effect reaches, in board order."""
    state = engine.state
    targets = engine.targets
    targets.clear()
    if effect.target <= CHOSEN_ALLY_OR_HERO:
        creature = _single_target(state, effect.target, cause, seat, lane, pick)
        if state.on_board(creature):
            targets.push(creature)
        return
    their_seat = seat if effect.at_allies else other(seat)
    if effect.in_lane:
        list_lane(state, their_seat, lane, cause_creature(cause), targets)
    else:
        list_side(state, their_seat, cause_creature(cause), targets)
    if effect.at_random and targets.size > 1:
        targets.items[0] = targets.at(engine.dice.below(targets.size))
        targets.size = 1


def _single_target(state: State, target: i64, cause: i64, seat: i64, lane: i64, pick: i64) -> i64:
    source = cause_creature(cause)
    if target == OPPOSITE:
        return state.front(other(seat), lane)
    if target == SELF:
        return source
    if target == NEIGHBOUR:
        if source == NOBODY or cause_kind(cause) == ON_DEATH:
            return state.front(seat, lane)
        return state.behind(source)
    return pick
