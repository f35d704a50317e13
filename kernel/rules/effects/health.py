"""Effects that hurt and heal."""

from typing import ClassVar, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    AMOUNT,
    ANY_TARGET,
    CREATURES,
    ON_BOARD,
    Syntax,
    effect,
    only,
)
from cardsim.kernel.rules.clash import blocker_of
from cardsim.kernel.rules.damage import heal_hero, reveal, softened, strike
from cardsim.kernel.rules.parts import AimedEffect, Amount, PairedEffect, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import stands
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import OF_SPELL_POWER, ON_PLAY
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import HERO, NOBODY, cause_kind
from cardsim.kernel.state.position import other
from cardsim.kernel.state.state import State


@final
class Damage(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "damage {} {}",
        AMOUNT,
        ANY_TARGET,
        means="Deals that much damage.",
        example="play: damage 2 opposite",
    )

    def __init__(self, amount: Amount, target: Target) -> None:
        super().__init__(target, amount)

    def on_creature(self, scope: Scope, creature: i64) -> None:
        amount = _dealt(scope, creature)
        if amount:
            emit.creature_damaged(scope.state, creature, amount, scope.cause)

    def on_hero(self, scope: Scope, seat: i64) -> None:
        amount = _dealt(scope, -seat)
        if amount:
            emit.hero_damaged(scope.state, seat, amount, scope.cause)


def _dealt(scope: Scope, victim: i64) -> i64:
    state = scope.state
    amount = scope.amount
    if len(state.modifiers) and scope.source() == NOBODY and cause_kind(scope.cause) == ON_PLAY:
        amount += total(state, -scope.seat, OF_SPELL_POWER)
    return softened(state, victim, amount, scope.cause) if amount > 0 else i64(0)


@final
class Heal(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "heal {} {}",
        AMOUNT,
        ANY_TARGET,
        means="Restores that much health; a creature's stops at its full health.",
        example="play: heal 1 neighbour",
    )

    def __init__(self, amount: Amount, target: Target) -> None:
        super().__init__(target, amount)

    def on_creature(self, scope: Scope, creature: i64) -> None:
        state = scope.state
        amount = min(scope.amount, state.full_health(creature) - state.health(creature))
        if amount > 0:
            emit.creature_healed(state, creature, amount, scope.cause)

    def on_hero(self, scope: Scope, seat: i64) -> None:
        heal_hero(scope.state, seat, scope.amount, scope.cause)


@final
class Kill(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "kill {}",
        ON_BOARD,
        means="Kills a creature or a permanent. A ward does not help.",
        example="play: kill chosen their permanent",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        emit.creature_killed(scope.state, creature, scope.cause)

    def on_permanent(self, scope: Scope, permanent: i64) -> None:
        self.on_creature(scope, permanent)


@final
class Strike(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "strike {}",
        CREATURES,
        means="Each strikes now at whatever it would strike in a clash, and is not struck back.",
        example="play: strike self",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        _hit(scope.state, creature, blocker_of(scope, creature))


def _hit(state: State, striker: i64, victim: i64) -> None:
    if state.attack(striker) > 0 and striker != victim:
        strike(state, striker, victim)
        reveal(state, striker)


def _can_reach(state: State, striker: i64, victim: i64) -> bool:
    return stands(state, striker) and (
        stands(state, victim) or victim == -other(state.seat(striker))
    )


@final
class StrikeAt(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "let {} strike {}",
        CREATURES,
        only("hero", "creature"),
        means="Each of the first strikes each of the second, with its keywords, but never"
        " itself or its own hero.",
        example="play: let neighbour strike enemy hero",
    )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        if _can_reach(scope.state, first, second):
            _hit(scope.state, first, second)


@final
class Fight(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "fight {} against {}",
        CREATURES,
        CREATURES,
        means="Each pair strike each other at once.",
        example="play: fight self against opposite",
    )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        if stands(scope.state, first) and stands(scope.state, second):
            _hit(scope.state, first, second)
            _hit(scope.state, second, first)


@final
class Aim(PairedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "aim {} at {}",
        CREATURES,
        ANY_TARGET,
        means="For this turn, the strikes and attacks of the first go to the second, in any lane"
        " and on either side, but never to itself or its own hero.",
        example="play: aim neighbour at chosen enemy",
        traits=("act", "aims"),
    )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        if _can_reach(scope.state, first, second) and first != second:
            seat = scope.state.seat(first)
            emit.creature_aimed(scope.state, first, seat, max(second, HERO), scope.cause)
