"""Effects that change who stands where."""

from typing import ClassVar, cast, final

from mypy_extensions import i64

from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.model.syntax import (
    CARDS,
    CREATURE_ID,
    CREATURES,
    LANES,
    OFF_BOARD,
    WHOSE,
    Part,
    Syntax,
    Word,
    effect,
    only,
)
from cardsim.kernel.rules.asking import is_barred
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.parts import ANY_SEAT, AimedEffect, Effect, PairedEffect, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import card_of, lane_of, stands
from cardsim.kernel.rules.zones import relocate
from cardsim.kernel.state import emit
from cardsim.kernel.state.catalog import keyword_trait
from cardsim.kernel.state.codes import (
    ANY_ABILITY,
    BY_COPYING,
    IN_BOARD,
    IN_NOWHERE,
    KEYWORD_COUNT,
    OF_HEALTH,
)
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import NO_CARD, by_rule, card_thing
from cardsim.kernel.state.position import other
from cardsim.kernel.state.state import State


def _can_enter(scope: Scope, card: i64, seat: i64, lane: i64) -> bool:
    row = i64(0) if scope.state.catalog.cards[card].is_permanent else lane
    newcomer = card_thing(IN_NOWHERE, seat, card)
    return scope.state.has_room(seat, row) and not is_barred(scope, newcomer, lane)


def _enter(scope: Scope, card: i64, seat: i64, lane: i64) -> None:
    """Bring a card onto a side that has room, and add it to `scope.found`."""
    number = scope.state.creatures + 1
    emit.creature_entered(scope.state, number, seat, card, lane, scope.cause)
    scope.found.push(number)


@final
class Summon(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "summon {}",
        CREATURE_ID,
        means="Puts that creature or token at the front of your side of this lane, if it fits."
        " Its `play` does not fire.",
        example="play: summon wolf",
        traits=("act", "lane"),
    )

    def __init__(self, card: i64) -> None:
        super().__init__()
        self.card = card

    def run(self, scope: Scope) -> None:
        start = scope.found.size
        if scope.lane and _can_enter(scope, self.card, scope.seat, scope.lane):
            _enter(scope, self.card, scope.seat, scope.lane)
        scope.remember(start)
        scope.found.size = start


@final
class SummonInto(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "summon {} onto {} side of {}",
        Part("target", ("hero", "lanes", "past"), OFF_BOARD),
        Word("WHOSE", WHOSE.choices[:ANY_SEAT]),
        LANES,
        means="Takes each card from where it is, and puts it at the front of that side of each"
        " lane, if it fits. A permanent takes no room in it, and a spell stays where it was.",
        example="play: summon random card in your graveyard onto your side of here",
        traits=("act", "keeps past"),
    )

    def __init__(self, cards: Target, whose: i64, lanes: Target) -> None:
        super().__init__(cards, lanes)
        self.whose = whose

    def makes_things(self) -> bool:
        return True

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        state = scope.state
        card = card_of(state, first)
        if card == NO_CARD or state.on_board(first) or lane_of(state, second) == 0:
            return
        spec = state.catalog.cards[card]
        seat = other(scope.seat) if self.whose else scope.seat
        lane = lane_of(state, second)
        if spec.is_permanent and not cast(Engine, scope).rulebook.texts[card].uses_lane:
            lane = 0
        can_enter = not spec.is_spell and _can_enter(scope, card, seat, lane)
        if can_enter and relocate(scope, first, seat, IN_BOARD, scope.cause):
            _enter(scope, card, seat, i64(0) if spec.is_permanent else lane)
            if spec.is_permanent and lane:
                emit.permanent_placed(state, state.creatures, lane)


@final
class Clone(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "clone {} into {}",
        CREATURES,
        LANES,
        means="Summons a copy for you in each lane, with the same lasting stats and keywords, and"
        " the same wounds, short of death. Taught abilities, armor and stores are not copied.",
        example="play: clone opposite into here",
    )

    def makes_things(self) -> bool:
        return True

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        state = scope.state
        lane = lane_of(state, second)
        if stands(state, first) and lane and _can_enter(scope, state.card(first), scope.seat, lane):
            _enter(scope, state.card(first), scope.seat, lane)
            _imitate(state, state.creatures, first, scope.cause)


def _imitate(state: State, copy: i64, original: i64, cause: i64) -> None:
    full = max(state.full_health(original) - total(state, original, OF_HEALTH), 1)
    attack = state.own_attack(original) - state.attack(copy)
    if attack or full != state.health(copy):
        emit.creature_buffed(state, copy, attack, min(full, STAT_LIMIT) - state.health(copy), cause)
    wounds = min(state.full_health(original) - state.health(original), state.health(copy) - 1)
    if wounds > 0:
        emit.creature_damaged(state, copy, wounds, by_rule(BY_COPYING))
    traits = state.own_traits(original)
    if state.traits(copy) & ANY_ABILITY & ~traits:
        emit.creature_silenced(state, copy, cause)
    for keyword in range(i64(KEYWORD_COUNT)):
        trait = keyword_trait(keyword)
        if traits & trait and not state.has(copy, trait):
            emit.keyword_granted(state, copy, keyword, by_rule(BY_COPYING))
        elif state.has(copy, trait) and not traits & trait:
            emit.keyword_lost(state, copy, keyword, by_rule(BY_COPYING))


@final
class MoveTo(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "move {} to {}",
        CREATURES,
        LANES,
        means="Moves it, unchanged, to the front of its side of another lane, if it fits.",
        example="play: move opposite to chosen lane elsewhere",
    )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        state = scope.state
        lane = lane_of(state, second)
        if not stands(state, first) or lane == 0 or lane == state.lane(first):
            return
        if state.has_room(state.seat(first), lane) and not is_barred(scope, first, lane):
            emit.creature_moved(state, first, lane, scope.cause)
            if first == scope.source():
                scope.lane = lane


@final
class Transform(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "transform {} into {}",
        CREATURES,
        CARDS,
        means="It becomes that creature as printed, as if it had just entered, but fires no"
        " trigger.",
        example="play: transform opposite into a new rat",
    )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        state = scope.state
        card = card_of(state, second)
        if stands(state, first) and card != NO_CARD and state.catalog.cards[card].health > 0:
            emit.creature_transformed(state, first, card, scope.cause)


@final
class Mimic(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "let {} mimic {}",
        CREATURES,
        CREATURES,
        means="The first is transformed into a copy of the second, such as `clone` makes.",
        example="play: let self mimic neighbour",
    )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        state = scope.state
        if stands(state, first) and stands(state, second) and first != second:
            emit.creature_transformed(state, first, state.card(second), scope.cause)
            _imitate(state, first, second, scope.cause)


def _change_sides(scope: Scope, creature: i64, seat: i64) -> None:
    state = scope.state
    if state.seat(creature) != seat and state.has_room(seat, state.lane(creature)):
        emit.creature_stolen(state, creature, seat, scope.cause)


@final
class Steal(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "steal {}",
        only("creature", "permanent", also_barred=("ally",)),
        means="Moves an enemy, unchanged, across its own lane to the front of your side."
        " Fails if your side of that lane is full.",
        example="play: steal opposite",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        _change_sides(scope, creature, scope.seat)

    def on_permanent(self, scope: Scope, permanent: i64) -> None:
        self.on_creature(scope, permanent)


@final
class Surrender(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "surrender {}",
        only("creature", "permanent"),
        means="The other seat steals it, if it is yours.",
        example="play: surrender neighbour",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        _change_sides(scope, creature, other(scope.seat))

    def on_permanent(self, scope: Scope, permanent: i64) -> None:
        self.on_creature(scope, permanent)
