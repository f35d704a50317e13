"""The course of a match: the deal, the start and end of each turn, and the end."""

from mypy_extensions import i64

from cardsim.kernel.model.limits import EVENT_LIMIT
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import EFFECTS_STREAM, mixed_seed
from cardsim.kernel.rules.lasting import add_modifier, expire
from cardsim.kernel.rules.runes import break_runes
from cardsim.kernel.rules.things import full_mana
from cardsim.kernel.rules.triggers import empty_queue, fire_trigger, settle
from cardsim.kernel.rules.zones import draw, mulligan
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import (
    BOTH_FALL_ACTIVE,
    BY_OPENING_HAND,
    BY_SETTING,
    BY_TURN,
    FOR_ABANDONED,
    FOR_EFFECT_LIMIT,
    FOR_EMPTY_DECK,
    FOR_HEALTH,
    OF_ABILITY,
    ON_ANY_TURN_START,
    ON_TURN_START,
)
from cardsim.kernel.state.packing import FOR_GOOD, NOBODY, PASS, by_rule, pack_modifier
from cardsim.kernel.state.position import other
from cardsim.kernel.state.state import State


def start_match(engine: Engine, seed: i64, first: Deck, second: Deck) -> None:
    """Deal, and start seat 1's first turn."""
    state = engine.state
    catalog = state.catalog
    state.reset()
    engine.dice.reseed(mixed_seed(seed, EFFECTS_STREAM))
    emit.deck_shuffled(state, 1, first.shuffled(seed, 1))
    emit.deck_shuffled(state, 2, second.shuffled(seed, 2))
    draw(engine, 1, catalog.opening_hand, by_rule(BY_OPENING_HAND))
    draw(engine, 2, catalog.opening_hand + catalog.second_extra_cards, by_rule(BY_OPENING_HAND))
    if catalog.mulligan_cost:
        mulligan(engine, 1)
        mulligan(engine, 2)
    if catalog.has_hero_abilities:
        _equip_hero(state, 1, first.name())
        _equip_hero(state, 2, second.name())
    start_turn(engine)


def _equip_hero(state: State, seat: i64, deck: str) -> None:
    game = state.catalog.game
    for ability in game.hero_abilities.get(deck, game.hero_abilities.get("", ())):
        key = pack_modifier(-seat, OF_ABILITY, game.abilities[ability], FOR_GOOD, 1)
        add_modifier(state, key, 1, by_rule(BY_SETTING))


def start_turn(engine: Engine) -> None:
    state = engine.state
    turn = state.turn + 1
    seat = 2 - (turn & 1)
    engine.begin_step(PASS)
    draws = state.catalog.draws_per_turn + state.deferred(seat)
    emit.turn_started(state, seat, full_mana(state, seat, (turn + 1) >> 1), turn)
    draw(engine, seat, draws, by_rule(BY_TURN))
    settle(engine)
    fire_trigger(engine, ON_TURN_START, ON_ANY_TURN_START)
    check_end(engine)


def wind_down(engine: Engine) -> None:
    """After the clash, what lasted for this turn ends, and wounds heal if the rules say so."""
    state = engine.state
    # Auras follow these changes, and may set off abilities that add more of either.
    while not engine.is_cut_short():
        size = state.log.size
        expire(state)
        if state.catalog.wounds_heal:
            _heal_wounds(state, state.active)
            _heal_wounds(state, other(state.active))
        if size == state.log.size or not engine.spend_effect():
            return
        settle(engine)
        empty_queue(engine)


def _heal_wounds(state: State, seat: i64) -> None:
    for lane in range(i64(1), state.catalog.lanes + 1):
        creature = state.front(seat, lane)
        while creature:
            wounds = state.full_health(creature) - state.health(creature)
            if wounds:
                emit.creature_healed(state, creature, wounds, by_rule(BY_SETTING))
            creature = state.behind(creature)


def check_end(engine: Engine) -> None:
    """Called when a step is over."""
    state = engine.state
    first = state.hero_health(1)
    second = state.hero_health(2)
    if first <= 0 or second <= 0:
        if max(first, second) <= 0 and state.catalog.both_fall == BOTH_FALL_ACTIVE:
            emit.match_ended(state, state.active, FOR_HEALTH)
        elif first == second:
            emit.match_ended(state, NOBODY, FOR_HEALTH)
        else:
            emit.match_ended(state, 1 if first > second else 2, FOR_HEALTH)
    elif state.out_of_cards:
        emit.match_ended(state, other(state.out_of_cards), FOR_EMPTY_DECK)
    elif engine.is_cut_short() or state.log.events > EVENT_LIMIT:
        emit.match_ended(state, NOBODY, FOR_EFFECT_LIMIT)
    elif state.catalog.runes:
        break_runes(state, state.active)
        break_runes(state, other(state.active))


def abandon(state: State) -> None:
    """End a match that a person has quit."""
    emit.match_ended(state, NOBODY, FOR_ABANDONED)
