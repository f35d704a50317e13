"""Adding and ending modifiers."""

from mypy_extensions import i64

from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.rules.scope import PRICING, Scope
from cardsim.kernel.rules.things import seat_of
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import BY_EXPIRY
from cardsim.kernel.state.modifiers import END, amount_at, amount_of, first_of, next_of
from cardsim.kernel.state.packing import (
    AS_AURA,
    NO_ABILITY,
    NOBODY,
    by_rule,
    modifier_ability,
    modifier_holder,
    modifier_quality,
    modifier_sign,
    modifier_until,
    pack_modifier,
)
from cardsim.kernel.state.state import State


def add_modifier(state: State, key: i64, amount: i64, cause: i64) -> None:
    """`amount` has no sign, here and below: the key has it."""
    amount = min(amount, STAT_LIMIT - amount_of(state, key))
    holder = modifier_holder(key)
    if amount > 0:
        emit.modifier_added(
            state,
            max(holder, NOBODY),
            seat_of(state, holder),
            modifier_quality(key),
            modifier_ability(key),
            modifier_sign(key) * amount,
            modifier_until(key),
            cause,
        )


def end_modifier(state: State, key: i64, amount: i64, cause: i64) -> None:
    holder = modifier_holder(key)
    emit.modifier_ended(
        state,
        max(holder, NOBODY),
        seat_of(state, holder),
        modifier_quality(key),
        modifier_ability(key),
        modifier_sign(key) * amount,
        modifier_until(key),
        cause,
    )


def is_in_play(state: State, key: i64) -> bool:
    holder = modifier_holder(key)
    return holder < NOBODY or state.on_board(holder)


def spend(state: State, holder: i64, quality: i64, amount: i64, cause: i64) -> None:
    """Use up so much of a shield or of counters, the oldest first."""
    while amount:
        at = first_of(state, holder)
        while at != END and modifier_quality(state.modifiers[at]) != quality:
            at = next_of(state, holder, at)
        if at == END:
            return
        spent = min(amount, amount_at(state, at))
        end_modifier(state, state.modifiers[at], spent, cause)
        amount -= spent


def expire(state: State) -> None:
    """End what lasts only through this turn. Losses end first, so that no health is lost by it."""
    _expire(state, -1)
    _expire(state, 1)


def _expire(state: State, sign: i64) -> None:
    at: i64 = 0
    while at < len(state.modifiers):
        key = state.modifiers[at]
        if (
            modifier_until(key) == state.turn
            and modifier_sign(key) == sign
            and is_in_play(state, key)
        ):
            end_modifier(state, key, state.modifiers[at + 1], by_rule(BY_EXPIRY))
        else:
            at += 2


def claim_stat(scope: Scope, creature: i64, quality: i64) -> bool:
    """Whether no aura before this one sets that stat."""
    return scope.wanted().claim(pack_modifier(creature, quality, NO_ABILITY, AS_AURA, 1))


def modify(scope: Scope, holder: i64, quality: i64, ability: i64, amount: i64) -> None:
    """Make a change that lasts as long as the scope says. An aura only asks; see `auras`."""
    if amount == 0 or scope.until == PRICING:
        return
    key = pack_modifier(holder, quality, ability, scope.until, amount)
    if scope.until == AS_AURA:
        scope.wanted().add(key, abs(amount), scope.cause)
    else:
        add_modifier(scope.state, key, abs(amount), scope.cause)
