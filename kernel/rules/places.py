"""The ways to narrow a group by where its members stand."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    CREATURES,
    LANES,
    Syntax,
    group,
    narrowing,
)
from cardsim.kernel.rules.filters import Narrowed, Related
from cardsim.kernel.rules.groups import CREATURES_ONLY
from cardsim.kernel.rules.parts import Group, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import lane_of, stands
from cardsim.kernel.state.packing import (
    is_lane,
    thing_lane,
)
from cardsim.kernel.state.state import State

NO_CREATURES: Final = ("permanent", "lanes")

NO_LANES: Final = ("hero", "creature", "permanent", "card")


@final
class InLane(Narrowed):
    SYNTAX: ClassVar[Syntax] = group(
        "{} in lane",
        "{} in lane",
        CREATURES_ONLY,
        means="those in this lane",
        example="play: freeze all enemies in lane",
        traits=("lane",),
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return scope.state.last_lane(thing) == scope.lane


@final
class Elsewhere(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "elsewhere",
        means="the other lanes, or those in them",
        example="play: freeze all enemies elsewhere",
        suits=("creature", "permanent", "lanes"),
        traits=("lane",),
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        lane = lane_of(scope.state, thing)
        return lane != 0 and lane != scope.lane


@final
class Adjacent(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "adjacent",
        means="the lanes next to this one, or those in them",
        example="play: buff +1/+1 all allies adjacent",
        suits=("creature", "permanent", "lanes"),
        traits=("lane",),
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        lane = lane_of(scope.state, thing)
        return lane != 0 and abs(lane - scope.lane) == 1


@final
class InFront(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "in front",
        means="those at the front of their lane",
        example="play: damage 1 all enemies in front",
        suits=("creature",),
        barred=NO_CREATURES,
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        state = scope.state
        return stands(state, thing) and state.front(state.seat(thing), state.lane(thing)) == thing


@final
class WithRoom(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "with room",
        means="lanes whose side of yours is not full",
        example="play: move self to random lane elsewhere with room",
        barred=NO_LANES,
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return is_lane(thing) and scope.state.has_room(scope.seat, thing_lane(thing))


def _share_a_lane(state: State, thing: i64, to: i64) -> bool:
    return lane_of(state, thing) != 0 and lane_of(state, thing) == lane_of(state, to)


@final
class Within(Related):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "within ({})",
        LANES,
        means="those lanes, or those in them; a creature stands for its lane",
        example="play: freeze all enemies within (chosen lane)",
        suits=("creature", "permanent", "lanes"),
    )

    def __init__(self, whole: Group, target: Target) -> None:
        super().__init__(whole, target, True)

    def relates(self, state: State, thing: i64, to: i64) -> bool:
        return _share_a_lane(state, thing, to)


@final
class ClearOf(Related):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "clear of ({})",
        LANES,
        means="the opposite; `lane clear of (all creatures)` is an empty one",
        example="play: summon a new rat onto your side of all lanes clear of (all creatures)",
        suits=("creature", "permanent", "lanes"),
    )

    def __init__(self, whole: Group, target: Target) -> None:
        super().__init__(whole, target, False)

    def relates(self, state: State, thing: i64, to: i64) -> bool:
        return _share_a_lane(state, thing, to)


@final
class NextTo(Related):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "next to ({})",
        CREATURES,
        means="those right in front of or behind one of those",
        example="play: damage 1 all enemies next to (opposite)",
        suits=("creature",),
        barred=NO_CREATURES,
    )

    def __init__(self, whole: Group, target: Target) -> None:
        super().__init__(whole, target, True)

    def relates(self, state: State, thing: i64, to: i64) -> bool:
        if not stands(state, thing) or not stands(state, to):
            return False
        return state.behind(thing) == to or state.behind(to) == thing
