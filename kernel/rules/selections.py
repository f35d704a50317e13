"""Targets that select from a group: by a pick, by the dice, by a stat, or all of it."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    STAT,
    Number,
    Part,
    Syntax,
    target,
)
from cardsim.kernel.rules.parts import Group, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import stat_of
from cardsim.kernel.state.packing import (
    move_pick,
    move_second_pick,
)
from cardsim.kernel.state.position import Position

ONE: Final = Part("one", barred=("unlisted",), passes=True)

SEVERAL: Final = Part("many", barred=("unlisted",), passes=True)

# What is legal must follow from what the player sees.
PICKED: Final = Part(
    "one",
    ("unlisted", "pool", "past", "derived", "dice", "hidden", "them", "source", "pick"),
    passes=True,
)

PICKED_SECOND: Final = PICKED._replace(barred=(*PICKED.barred[:-1], "second pick"))


@final
class Chosen(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "chosen {}",
        PICKED,
        means="the one picked as part of the move, before the card enters",
        example="play: damage 1 chosen enemy",
        traits=("pick",),
    )

    def __init__(self, among: Group) -> None:
        self.among: Final = among

    def find(self, scope: Scope) -> None:
        scope.add(move_pick(scope.move))

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        return move_pick(move)


@final
class ChosenSecond(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "second chosen {}",
        PICKED_SECOND,
        means="another pick, which may be the same thing unless `except` rules that out",
        example="play: fight chosen ally against second chosen enemy",
        traits=("pick", "second pick"),
    )

    def __init__(self, among: Group) -> None:
        self.among: Final = among

    def find(self, scope: Scope) -> None:
        scope.add(move_second_pick(scope.move))

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        return move_second_pick(move)


def _keep_at_random(scope: Scope, start: i64, count: i64) -> None:
    """Leave so many of the things found from `start` on. No dice are rolled if all are left."""
    found = scope.found
    if found.size > start + count:
        for index in range(start, start + count):
            place = index + scope.dice.below(found.size - index)
            thing = found.at(place)
            found.items[place] = found.at(index)
            found.items[index] = thing
        found.size = start + count


@final
class AtRandom(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "random {}",
        ONE,
        means="one of them, by the dice",
        example="play: damage 1 random enemy",
        traits=("dice",),
    )

    def __init__(self, among: Group) -> None:
        self.among: Final = among

    def find(self, scope: Scope) -> None:
        start = scope.found.size
        self.among.list(scope)
        _keep_at_random(scope, start, 1)


@final
class SomeAtRandom(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "some {} random {}",
        Number(2, 20),
        SEVERAL,
        means="so many different ones, or all if there are no more",
        example="play: freeze some 2 random enemies",
        traits=("dice",),
    )

    def __init__(self, count: i64, among: Group) -> None:
        self.count = count
        self.among: Final = among

    def find(self, scope: Scope) -> None:
        start = scope.found.size
        self.among.list(scope)
        _keep_at_random(scope, start, self.count)


@final
class Everyone(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "all {}",
        Part("many", ("unlisted", "pool"), passes=True),
        means="every one of them",
        example="play: grant ward all allies",
    )

    def __init__(self, among: Group) -> None:
        self.among: Final = among

    def find(self, scope: Scope) -> None:
        self.among.list(scope)


class Extreme(Target):
    def __init__(self, sign: i64, stat: i64, among: Group) -> None:
        self.sign = sign
        self.stat = stat
        self.among: Final = among

    def find(self, scope: Scope) -> None:
        found = scope.found
        start = found.size
        self.among.list(scope)
        kept = start
        best: i64 = 0
        for index in range(start, found.size):
            value = self.sign * stat_of(scope, found.at(index), self.stat)
            if kept == start or value > best:
                kept = start
                best = value
            if value == best:
                found.items[kept] = found.at(index)
                kept += 1
        found.size = kept
        _keep_at_random(scope, start, 1)


@final
class Highest(Extreme):
    SYNTAX: ClassVar[Syntax] = target(
        "highest {} {}",
        STAT,
        ONE,
        means="the one with the most of a stat; the dice break a tie",
        example="play: kill highest attack enemy",
        traits=("dice",),
    )

    def __init__(self, stat: i64, among: Group) -> None:
        super().__init__(1, stat, among)


@final
class Lowest(Extreme):
    SYNTAX: ClassVar[Syntax] = target(
        "lowest {} {}",
        STAT,
        ONE,
        means="the one with the least",
        example="play: kill lowest health enemy",
        traits=("dice",),
    )

    def __init__(self, stat: i64, among: Group) -> None:
        super().__init__(-1, stat, among)
