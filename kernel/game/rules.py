"""The course of a match: the deal, each turn's steps, and the end."""

from mypy_extensions import i64

from cardsim.kernel.game import apply
from cardsim.kernel.game.abilities import (
    empty_queue,
    fire_trigger,
    is_cut_short,
    remove_dying,
    run_ability,
)
from cardsim.kernel.game.clash import clash
from cardsim.kernel.game.deal import Deck
from cardsim.kernel.game.effects import draw
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.generator import EFFECTS_STREAM, mixed_seed
from cardsim.kernel.game.packing import PASS, move_card, move_lane, move_pick, pack_cause
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import (
    ABANDONED,
    BY_HAND,
    BY_OPENING_HAND,
    BY_TURN,
    EVENT_LIMIT,
    FOR_EFFECT_LIMIT,
    FOR_HEALTH,
    FOR_TURN_LIMIT,
    HAS_PLAY,
    NOBODY,
    ON_PLAY,
    ON_TURN_END,
    ON_TURN_START,
)


def start_match(engine: Engine, seed: i64, first: Deck, second: Deck) -> None:
    """Deal, and start seat 1's first turn."""
    state = engine.state
    catalog = state.catalog
    state.reset()
    engine.dice.reseed(mixed_seed(seed, EFFECTS_STREAM))
    apply.deck_shuffled(state, 1, first.shuffled(seed, 1))
    apply.deck_shuffled(state, 2, second.shuffled(seed, 2))
    draw(state, 1, catalog.opening_hand, BY_OPENING_HAND)
    draw(state, 2, catalog.opening_hand + catalog.second_extra_cards, BY_OPENING_HAND)
    start_turn(engine)


def step(engine: Engine, move: i64) -> None:
    """Make a legal move, and go on to the next decision."""
    make_move(engine, move)
    if move == PASS and not engine.state.is_over():
        start_turn(engine)


def make_move(engine: Engine, move: i64) -> None:
    """Resolve a legal move. After a pass, the next turn has yet to start."""
    engine.effects_run = 0
    if move == PASS:
        _pass_turn(engine)
    else:
        _play_card(engine, move_card(move), move_lane(move), move_pick(move))


def start_turn(engine: Engine) -> None:
    state = engine.state
    turn = state.turn + 1
    seat = 2 - (turn & 1)
    own_turn = (turn + 1) >> 1
    mana = min(own_turn, state.catalog.mana_max)
    if seat == 2 and own_turn <= state.catalog.second_extra_mana_turns:
        mana += 1
    engine.effects_run = 0
    apply.turn_started(state, seat, mana, turn)
    draw(state, seat, 1, BY_TURN)
    fire_trigger(engine, ON_TURN_START)
    _check_end(engine)


def abandon(state: State) -> None:
    """End a match that a person has quit."""
    apply.match_ended(state, NOBODY, ABANDONED)


def _play_card(engine: Engine, card: i64, lane: i64, pick: i64) -> None:
    state = engine.state
    seat = state.active
    spec = state.catalog.cards[card]
    apply.card_played(state, seat, card, lane, pick)
    creature = i64(NOBODY) if spec.is_spell else state.creatures + 1
    if creature:
        apply.creature_entered(state, creature, seat, card, lane, pack_cause(BY_HAND, card, NOBODY))
    if spec.traits & HAS_PLAY:
        run_ability(engine, pack_cause(ON_PLAY, card, creature), seat, lane, pick)
        empty_queue(engine)
    _check_end(engine)


def _pass_turn(engine: Engine) -> None:
    state = engine.state
    apply.turn_passed(state, state.active)
    fire_trigger(engine, ON_TURN_END)
    if not is_cut_short(engine):
        clash(state)
        remove_dying(engine)
        empty_queue(engine)
    _check_end(engine)
    if state.is_over():
        return
    if state.turn == state.catalog.turn_limit:
        apply.match_ended(state, NOBODY, FOR_TURN_LIMIT)
    else:
        apply.turn_ended(state, state.active)


def _check_end(engine: Engine) -> None:
    state = engine.state
    first = state.hero_health(1)
    second = state.hero_health(2)
    if first <= 0 or second <= 0:
        if first == second:
            apply.match_ended(state, NOBODY, FOR_HEALTH)
        else:
            apply.match_ended(state, 1 if first > second else 2, FOR_HEALTH)
    elif is_cut_short(engine) or state.log.events > EVENT_LIMIT:
        apply.match_ended(state, NOBODY, FOR_EFFECT_LIMIT)
