"""Which abilities join the queue, when something happens."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.model.limits import EFFECT_LIMIT
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.rulebook import AbilitySpec
from cardsim.kernel.rules.things import card_of, lane_of, seat_of
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import trigger_trait
from cardsim.kernel.state.codes import (
    ON_PLAYED,
)
from cardsim.kernel.state.modifiers import list_abilities
from cardsim.kernel.state.packing import (
    NOBODY,
    is_card,
    pack_cause,
    thing_card,
)
from cardsim.kernel.state.position import other
from cardsim.kernel.state.state import State

ENTRY: Final = (
    7  # The queue's words for one ability: its number, cause, seat, lane, it, other, much.
)
QUEUE_LIMIT: Final = 8_000 * ENTRY  # More could never all run in one step.


def cause_of(state: State, trigger: i64, holder: i64) -> i64:
    if holder > NOBODY:
        return pack_cause(trigger, state.card(holder), holder)
    return pack_cause(trigger, card_of(state, holder), NOBODY)


def list_printed(state: State, card: i64, trait: i64, found: Buffer) -> None:
    """Add the numbers of the abilities of that trigger that a card has, off the board."""
    for ability in state.catalog.cards[card].abilities:
        if state.catalog.ability_traits[ability] == trait:
            found.push(ability)


def list_holders(engine: Engine, seat: i64, trait: i64) -> None:
    """Add a seat's hero, permanents and creatures that have the trait to `found`, in that order."""
    state = engine.state
    if state.hero_traits(seat) & trait:
        engine.found.push(-seat)
    for lane in range(state.catalog.first_lane, state.catalog.lanes + 1):
        holder = state.front(seat, lane)
        while holder:
            if state.has(holder, trait):
                engine.found.push(holder)
            holder = state.behind(holder)


def list_all_holders(engine: Engine, trait: i64) -> None:
    list_holders(engine, engine.state.active, trait)
    list_holders(engine, other(engine.state.active), trait)


def turn_to(engine: Engine, trigger: i64, holder: i64) -> None:
    state = engine.state
    engine.enter(cause_of(state, trigger, holder), seat_of(state, holder), lane_of(state, holder))


def queue_own(engine: Engine, trigger: i64, holder: i64, it: i64, second: i64, much: i64) -> None:
    """Queue those of one holder's abilities that answer the trigger, and whose `if` holds."""
    state = engine.state
    found = engine.found
    queue = engine.queue
    start = found.size
    if is_card(holder):
        list_printed(state, thing_card(holder), trigger_trait(trigger), found)
    else:
        list_abilities(state, holder, trigger_trait(trigger), found)
    for index in range(start, found.size):
        ability = found.at(index)
        spec = engine.rulebook.specs[ability]
        if spec.subject is None and it != NOBODY and it != holder:
            continue
        if spec.subject is not None and is_card(holder):
            continue
        if spec.is_bare or _applies(engine, spec, holder, it, second, much):
            queue.push(ability)
            queue.push(cause_of(state, trigger, holder))
            queue.push(seat_of(state, holder))
            queue.push(lane_of(state, holder))
            queue.push(it)
            queue.push(second)
            queue.push(much)
    found.size = start
    if queue.size > QUEUE_LIMIT:
        engine.effects_run = EFFECT_LIMIT + 1


def _applies(
    engine: Engine, spec: AbilitySpec, holder: i64, it: i64, second: i64, much: i64
) -> bool:
    engine.set_aside()
    turn_to(engine, spec.trigger, holder)
    engine.it = it
    engine.other = second
    engine.much = much
    subject = spec.subject
    applies = (subject is None or subject.holds(engine, it)) and passes(engine, spec)
    engine.take_up()
    return applies


def passes(engine: Engine, spec: AbilitySpec) -> bool:
    test = spec.test
    return test is None or test.holds(engine)


def run_unlogged(engine: Engine, spec: AbilitySpec) -> None:
    """An aura, a price or a rule, whose effects change nothing themselves."""
    if passes(engine, spec):
        for effect in spec.block.effects:
            effect.run(engine)


def queue_all(engine: Engine, trigger: i64, it: i64, second: i64, much: i64) -> None:
    """Show the trigger to every holder. A card that is played does not see that itself."""
    if engine.state.traits_seen & trigger_trait(trigger) and not engine.is_cut_short():
        _queue_holders(engine, trigger, it, second, much)


def _queue_holders(engine: Engine, trigger: i64, it: i64, second: i64, much: i64) -> None:
    found = engine.found
    start = found.size
    trait = trigger_trait(trigger)
    if it <= NOBODY or engine.rulebook.watched & trait:
        list_all_holders(engine, trait)
    elif engine.state.has(it, trait) and engine.state.on_board(it):
        found.push(it)  # Nobody else watches it.
    for index in range(start, found.size):
        if trigger != ON_PLAYED or found.at(index) != it:
            queue_own(engine, trigger, found.at(index), it, second, much)
    found.size = start


def queue_departed(engine: Engine, trigger: i64, it: i64, second: i64) -> None:
    """Of a creature that has left, or a card off the board. Its own abilities come first."""
    queue_own(engine, trigger, it, it, second, 0)
    queue_all(engine, trigger, it, second, 0)
