"""The order in which abilities run and dying creatures leave."""

from mypy_extensions import i64

from cardsim.kernel.rules.auras import update_auras
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.noticing import notice
from cardsim.kernel.rules.parts import Block
from cardsim.kernel.rules.queueing import ENTRY, list_holders, queue_all, queue_own
from cardsim.kernel.state import emit
from cardsim.kernel.state.catalog import trigger_trait
from cardsim.kernel.state.codes import (
    HAS_AFTER_CLASH,
    HAS_ALWAYS,
    HAS_ANY_TURN_END,
    HAS_ANY_TURN_START,
    HAS_DEATH,
    HAS_DIES,
    HAS_KILLS,
    HAS_TURN_END,
    HAS_TURN_START,
    ON_DEATH,
    ON_DIES,
    ON_KILLS,
)
from cardsim.kernel.state.modifiers import list_abilities
from cardsim.kernel.state.packing import (
    FOR_GOOD,
    NO_CARD,
    NOBODY,
    cause_card,
    cause_creature,
    cause_kind,
)
from cardsim.kernel.state.position import other


def fire_trigger(engine: Engine, own: i64, anyone: i64) -> None:
    """Queue the abilities of a turn's start or end, the active seat's first, and resolve them."""
    if engine.state.traits_seen & trigger_trait(own):
        _queue_for_turn(engine, own)
    if engine.state.traits_seen & trigger_trait(anyone):
        queue_all(engine, anyone, NOBODY, NOBODY, 0)
    if engine.queue.size:
        empty_queue(engine)


def _queue_for_turn(engine: Engine, trigger: i64) -> None:
    found = engine.found
    list_holders(engine, engine.state.active, trigger_trait(trigger))
    for index in range(found.size):
        queue_own(engine, trigger, found.at(index), NOBODY, NOBODY, 0)
    found.clear()


def empty_queue(engine: Engine) -> None:
    """Run the queued abilities, first in, first out, and those that they queue in turn."""
    queue = engine.queue
    at: i64 = 0
    while at < queue.size and not engine.is_cut_short():
        ability = queue.at(at)
        if _still_fires(engine, ability, queue.at(at + 1)):
            engine.enter(queue.at(at + 1), queue.at(at + 2), queue.at(at + 3))
            engine.it = queue.at(at + 4)
            engine.other = queue.at(at + 5)
            engine.much = queue.at(at + 6)
            run_ability(engine, ability)
        at += ENTRY
    queue.clear()


def _still_fires(engine: Engine, ability: i64, cause: i64) -> bool:
    """An ability is dropped if its creature has lost it, or left before its turn's trigger."""
    state = engine.state
    trait = trigger_trait(cause_kind(cause))
    holder = cause_creature(cause)
    if holder == NOBODY or trait == HAS_DEATH:
        return True
    of_a_turn = HAS_TURN_START | HAS_TURN_END | HAS_ANY_TURN_START | HAS_ANY_TURN_END
    if trait & (of_a_turn | HAS_AFTER_CLASH) and not state.on_board(holder):
        return False
    list_abilities(state, holder, trait, engine.found)
    has_it = engine.found.holds(ability)
    engine.found.clear()
    return has_it


def run_ability(engine: Engine, ability: i64) -> None:
    """Run all its effects, in the scope that the engine has entered."""
    spec = engine.rulebook.specs[ability]
    card = cause_card(engine.cause)
    if (
        spec.is_bare
        and card != NO_CARD
        and (not spec.is_given or ability in engine.rulebook.cards[card].abilities)
    ):
        emit.ability_fired(engine.state, engine.seat, card, engine.source(), spec.trigger)
    else:
        emit.named_ability_fired(engine.state, engine.seat, card, engine.source(), ability)
    engine.remembers = spec.says_them
    engine.remember(engine.found.size)
    run_block(engine, spec.block)
    engine.remembers = False


def run_block(engine: Engine, block: Block) -> None:
    """After each effect, the dying leave. Those of an aura or a price change nothing yet."""
    for effect in block.effects:
        if engine.until < FOR_GOOD:
            effect.run(engine)
        elif engine.spend_effect():
            effect.run(engine)
            settle(engine)
        else:
            return


def settle(engine: Engine) -> None:
    """Bring auras up to date and queue what has been triggered. Then the dying leave together."""
    if engine.rulebook.watches:
        if engine.noticed != engine.state.log.size:
            _settle_watched(engine)
    elif engine.state.dying:
        _remove_dying(engine)


def _settle_watched(engine: Engine) -> None:
    state = engine.state
    while True:
        if state.traits_seen & HAS_ALWAYS:
            update_auras(engine)
        notice(engine)
        if not state.dying:
            return
        if state.traits_seen & (HAS_DIES | HAS_KILLS):
            _mourn(engine, state.active)
            _mourn(engine, other(state.active))
        _remove_dying(engine)


def _mourn(engine: Engine, seat: i64) -> None:
    """Before any of the dying has left, so that they see each other die."""
    state = engine.state
    for lane in range(state.catalog.lanes + 1):
        creature = state.front(seat, lane)
        while creature:
            if state.is_dying(creature):
                killer = cause_creature(state.fate(creature))
                if killer != NOBODY:
                    queue_all(engine, ON_KILLS, killer, creature, 0)
                queue_all(engine, ON_DIES, creature, killer, 0)
            creature = state.behind(creature)


def _remove_dying(engine: Engine) -> None:
    _remove_dying_of(engine, engine.state.active)
    _remove_dying_of(engine, other(engine.state.active))


def _remove_dying_of(engine: Engine, seat: i64) -> None:
    state = engine.state
    lane = state.catalog.first_lane
    while state.dying and lane <= state.catalog.lanes:
        creature = state.front(seat, lane)
        while creature:
            behind = state.behind(creature)
            if state.is_dying(creature):
                emit.creature_died(
                    state, creature, seat, state.card(creature), lane, state.fate(creature)
                )
                if state.has(creature, HAS_DEATH):
                    queue_own(engine, ON_DEATH, creature, NOBODY, NOBODY, 0)
            creature = behind
        lane += 1
