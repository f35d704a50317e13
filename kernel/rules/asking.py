"""Asking the `rule` abilities on the board, and a card's own `held` ones, what they permit."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.queueing import (
    cause_of,
    list_all_holders,
    list_printed,
    run_unlogged,
    turn_to,
)
from cardsim.kernel.rules.scope import NO_QUESTION, PRICING, Scope
from cardsim.kernel.rules.things import lane_of, stands
from cardsim.kernel.state.codes import HAS_HELD, HAS_RULE, IN_HAND, ON_HELD, ON_RULE
from cardsim.kernel.state.modifiers import list_abilities
from cardsim.kernel.state.packing import (
    card_thing,
    is_card,
    thing_card,
    thing_seat,
    thing_zone,
)
from cardsim.kernel.state.position import Position

# The questions, each about a creature, a card or a hero.
NOT_BLOCKING: Final = 1  # Who may not block it?
NOT_ATTACKED: Final = 2  # Whom may it not attack?
NOT_ENTERED: Final = 3  # Which lanes may it not enter?
COVERED: Final = 4  # Whom may it be played on top of?
NOT_PICKED: Final = 5  # Whom may its text not pick?
NOT_DAMAGED: Final = 6  # Whom does its `damage` pass over?
NOT_AFFECTED: Final = 7  # Whom do all its effects pass over?


def ask(scope: Scope, question: i64, thing: i64) -> vec[i64]:
    """The things that all the rules answer with. The running ability is left as it was."""
    engine = cast(Engine, scope)
    engine.set_aside()
    engine.until = PRICING
    engine.question = question
    engine.it = thing
    engine.answers = vec[i64]()
    found = engine.found
    start = found.size
    if is_card(thing) and thing_zone(thing) == IN_HAND:
        list_printed(engine.state, thing_card(thing), HAS_HELD, found)
        engine.enter(cause_of(engine.state, ON_HELD, thing), thing_seat(thing), 0)
        _consult(engine, start)
    list_all_holders(engine, HAS_RULE)
    end = found.size
    for index in range(start, end):
        turn_to(engine, ON_RULE, found.at(index))
        list_abilities(engine.state, found.at(index), HAS_RULE, found)
        _consult(engine, end)
    found.size = start
    engine.question = NO_QUESTION
    engine.take_up()
    return engine.answers


def _consult(engine: Engine, start: i64) -> None:
    """Take the abilities from `start` on off `found`, and let each answer."""
    for index in range(start, engine.found.size):
        run_unlogged(engine, engine.rulebook.specs[engine.found.at(index)])
    engine.found.size = start


def forbids(scope: Scope, question: i64, thing: i64, answer: i64) -> bool:
    """Whether a rule on the board gives this answer."""
    return scope.state.traits_seen & HAS_RULE != 0 and answer in ask(scope, question, thing)


def barred_lanes(scope: Scope, thing: i64) -> i64:
    """A bit for each. Bit 0 stands for no lane, and is barred only with all the others."""
    state = scope.state
    barred: i64 = 0
    for answer in ask(scope, NOT_ENTERED, thing):
        barred |= i64(1) << lane_of(state, answer)
    return barred & ~1 | i64(barred | 1 == (i64(2) << state.catalog.lanes) - 1)


def is_barred(scope: Scope, thing: i64, lane: i64) -> bool:
    """Whether a rule on the board keeps a creature or a card out of a lane."""
    return scope.state.traits_seen & HAS_RULE != 0 and barred_lanes(scope, thing) >> lane & 1 != 0


def covered_in(position: Position, coverable: vec[i64], lane: i64) -> i64:
    """The frontmost of those on the active seat's side of a lane, or NOBODY."""
    creature = position.front(position.active, lane)
    while creature and creature not in coverable:
        creature = position.behind(creature)
    return creature


def permitted_lanes(engine: Engine, card: i64, lanes: i64) -> i64:
    """A bit for each lane that a card in hand can be played onto, given those with room."""
    state = engine.state
    held = card_thing(IN_HAND, state.active, card)
    lanes &= ~barred_lanes(engine, held)
    if state.catalog.cards[card].health:
        for thing in ask(engine, COVERED, held):
            if stands(state, thing) and state.seat(thing) == state.active:
                lanes |= i64(1) << state.lane(thing)
    return lanes
