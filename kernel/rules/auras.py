"""What holds for as long as a card is there: auras, and changes to costs."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.lasting import add_modifier, end_modifier, is_in_play
from cardsim.kernel.rules.queueing import list_all_holders, run_unlogged, turn_to
from cardsim.kernel.rules.scope import PRICING
from cardsim.kernel.rules.wanted import Wanted
from cardsim.kernel.state.alterations import alteration
from cardsim.kernel.state.codes import (
    BY_AURA,
    HAS_ALWAYS,
    HAS_HELD,
    IN_HAND,
    OF_HEALTH,
    OF_HELD_COST,
    ON_ALWAYS,
    ON_HELD,
)
from cardsim.kernel.state.modifiers import amount_at, amount_of, list_abilities
from cardsim.kernel.state.packing import (
    AS_AURA,
    FOR_GOOD,
    NOBODY,
    by_rule,
    card_thing,
    modifier_holder,
    modifier_quality,
    modifier_sign,
    modifier_until,
    pack_cause,
)
from cardsim.kernel.state.state import State

_NEVER: Final = -1  # as a count of changes to the lineup


def _run_auras(engine: Engine) -> bool:
    """Say whether they all read only the lineup."""
    read_only_lineup = True
    found = engine.found
    start = found.size
    list_all_holders(engine, HAS_ALWAYS)
    end = found.size
    for index in range(start, end):
        turn_to(engine, ON_ALWAYS, found.at(index))
        list_abilities(engine.state, found.at(index), HAS_ALWAYS, found)
        for place in range(end, found.size):
            spec = engine.rulebook.specs[found.at(place)]
            read_only_lineup &= spec.reads_only_lineup
            if engine.until != PRICING or spec.changes_costs:
                run_unlogged(engine, spec)
        found.size = end
    found.size = start
    return read_only_lineup


def update_auras(engine: Engine) -> None:
    """Work out what all auras give now, and log how that differs from what they gave."""
    if engine.lineup_served != engine.state.lineup_changes:
        while _update_once(engine) and engine.spend_effect():
            pass


def _update_once(engine: Engine) -> bool:
    """Say whether a lost bonus took wounds with it, which an aura may have read."""
    state = engine.state
    wanted = engine.wanted()
    wanted.clear()
    engine.set_aside()
    engine.until = AS_AURA
    read_only_lineup = _run_auras(engine)
    engine.take_up()
    lost_wounds = False
    if not _is_given(state, wanted):
        # What raises health comes first, so that nobody dies or is capped in between.
        _shrink(state, wanted, -1)
        _grow(state, wanted, 1)
        lost_wounds = _shrink(state, wanted, 1)
        _grow(state, wanted, -1)
    engine.lineup_served = state.lineup_changes if read_only_lineup else i64(_NEVER)
    return lost_wounds


def _is_given(state: State, wanted: Wanted) -> bool:
    """Whether the auras' modifiers are already just what is wanted."""
    count: i64 = 0
    for at in range(i64(0), len(state.modifiers), 2):
        key = state.modifiers[at]
        if modifier_until(key) == AS_AURA and is_in_play(state, key):
            if amount_at(state, at) != wanted.amount_of(key):
                return False
            count += 1
    return count == wanted.amounts.size


def _grow(state: State, wanted: Wanted, sign: i64) -> None:
    for place in range(wanted.amounts.size):
        key = wanted.modifiers.keys.at(place)
        if modifier_sign(key) == sign:
            more = wanted.amounts.at(place) - amount_of(state, key)
            if more > 0:
                add_modifier(state, key, more, wanted.causes.at(place))


def _shrink(state: State, wanted: Wanted, sign: i64) -> bool:
    """Say whether it changed the health of a wounded creature."""
    was_wounded = False
    for at in range(len(state.modifiers) - 2, -1, -2):
        key = state.modifiers[at]
        if modifier_until(key) == AS_AURA and modifier_sign(key) == sign and is_in_play(state, key):
            less = amount_at(state, at) - wanted.amount_of(key)
            if less > 0:
                if modifier_quality(key) == OF_HEALTH:
                    holder = modifier_holder(key)
                    was_wounded |= state.health(holder) < state.full_health(holder)
                end_modifier(state, key, less, by_rule(BY_AURA))
    return was_wounded


def cost_of(engine: Engine, seat: i64, card: i64) -> i64:
    """What a card in a seat's hand costs now. Only for use between steps."""
    state = engine.state
    may_be_discounted = engine.rulebook.discounts and state.traits_seen & HAS_ALWAYS != 0
    if may_be_discounted or engine.rulebook.alters or state.catalog.cards[card].traits & HAS_HELD:
        return _priced(engine, seat, card)
    return state.catalog.costs[card]


def _priced(engine: Engine, seat: i64, card: i64) -> i64:
    rulebook = engine.rulebook
    engine.price = rulebook.costs[card]
    if rulebook.alters:
        engine.price += alteration(engine.state, seat, OF_HELD_COST, card)
    engine.until = PRICING
    engine.remembers = False
    engine.it = card_thing(IN_HAND, seat, card)
    if rulebook.cards[card].traits & HAS_HELD:
        engine.enter(pack_cause(ON_HELD, card, NOBODY), seat, 0)
        for ability in rulebook.cards[card].abilities:
            if rulebook.ability_traits[ability] == HAS_HELD:
                run_unlogged(engine, rulebook.specs[ability])
    if rulebook.discounts and engine.state.traits_seen & HAS_ALWAYS:
        _run_auras(engine)
    engine.until = FOR_GOOD
    return max(engine.price, 0)
