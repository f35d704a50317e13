"""The order in which abilities fire and dying creatures leave."""

from mypy_extensions import i64

from cardsim.kernel.game import apply
from cardsim.kernel.game.effects import run_effect
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.packing import cause_card, cause_creature, cause_kind, pack_cause
from cardsim.kernel.game.position import other
from cardsim.kernel.game.vocabulary import EFFECT_LIMIT, HAS_DEATH, HAS_PLAY, NO_PICK, ON_DEATH


def is_cut_short(engine: Engine) -> bool:
    """Whether this step has asked for more effects than it may run."""
    return engine.effects_run > EFFECT_LIMIT


def fire_trigger(engine: Engine, trigger: i64) -> None:
    """Queue the active seat's `turn_start` or `turn_end` abilities, and resolve them."""
    trait = i64(HAS_PLAY) << trigger
    if engine.state.traits_seen & trait == 0:
        return
    state = engine.state
    for lane in range(i64(1), state.catalog.lanes + 1):
        creature = state.front(state.active, lane)
        while creature:
            if state.has(creature, trait):
                cause = pack_cause(trigger, state.card(creature), creature)
                engine.enqueue(cause, state.active, lane)
            creature = state.behind(creature)
    empty_queue(engine)


def empty_queue(engine: Engine) -> None:
    """Run the queued abilities, first in, first out, and those that they queue in turn."""
    at: i64 = 0
    while at < engine.queue.size and not is_cut_short(engine):
        cause = engine.queue.at(at)
        if _still_fires(engine, cause):
            run_ability(engine, cause, engine.queue.at(at + 1), engine.queue.at(at + 2), NO_PICK)
        at += 3
    engine.queue.clear()


def _still_fires(engine: Engine, cause: i64) -> bool:
    """An ability is dropped if its creature was silenced, or left before its turn's trigger."""
    trigger = cause_kind(cause)
    creature = cause_creature(cause)
    if trigger == ON_DEATH:
        return True
    return engine.state.on_board(creature) and engine.state.has(creature, i64(HAS_PLAY) << trigger)


def run_ability(engine: Engine, cause: i64, seat: i64, lane: i64, pick: i64) -> None:
    """Run all its effects. After each, the dying leave."""
    card = cause_card(cause)
    trigger = cause_kind(cause)
    apply.ability_fired(engine.state, seat, card, cause_creature(cause), trigger)
    for effect in engine.state.catalog.cards[card].abilities[trigger]:
        engine.effects_run += 1
        if is_cut_short(engine):
            return
        run_effect(engine, effect, cause, seat, lane, pick)
        remove_dying(engine)


def remove_dying(engine: Engine) -> None:
    """All dying creatures leave together, and their `death` abilities join the queue."""
    if engine.state.dying:
        _remove_dying_of(engine, engine.state.active)
        _remove_dying_of(engine, other(engine.state.active))


def _remove_dying_of(engine: Engine, seat: i64) -> None:
    state = engine.state
    lane: i64 = 1
    while state.dying and lane <= state.catalog.lanes:
        creature = state.front(seat, lane)
        while creature:
            behind = state.behind(creature)
            if state.is_dying(creature):
                card = state.card(creature)
                apply.creature_died(state, creature, seat, card, lane, state.fate(creature))
                if state.has(creature, HAS_DEATH):
                    engine.enqueue(pack_cause(ON_DEATH, card, creature), seat, lane)
            creature = behind
        lane += 1
