"""The tests that follow "if"."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    COMPARISON,
    KEYWORD,
    MEASURE,
    READ,
    TEST,
    Number,
    Part,
    Syntax,
    condition,
)
from cardsim.kernel.rules.amounts import Count
from cardsim.kernel.rules.parts import Amount, Group, Target, Test
from cardsim.kernel.rules.scope import Scope


def compares(first: i64, comparison: i64, second: i64) -> bool:
    """`comparison` is a place in `COMPARISON`, whose choices run from "<" through "=" to ">"."""
    if first == second:
        return 1 <= comparison <= 3
    return comparison < 2 if first < second else comparison > 2


@final
class Comparison(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "{} {} {}",
        MEASURE,
        COMPARISON,
        MEASURE,
        means="the amounts compare so; below 0 counts as 0",
        example="play if (count enemies) > (count allies): draw 1",
    )

    def __init__(self, first: Amount, comparison: i64, second: Amount) -> None:
        self.first: Final = first
        self.comparison = comparison
        self.second: Final = second

    def holds(self, scope: Scope) -> bool:
        first = self.first.read(scope)
        return compares(first, self.comparison, self.second.read(scope))


@final
class Exists(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "there is ({})",
        Part("one", ("unlisted",)),
        means="the group has a member",
        example="play if there is (ally of tribe beast): draw 1",
    )

    def __init__(self, among: Group) -> None:
        self.count: Final = Count(among)

    def holds(self, scope: Scope) -> bool:
        return self.count.read(scope) > 0


@final
class Belongs(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "({}) is ({})",
        READ,
        Part("one"),
        means="something that the target finds is in the group",
        example="play if (neighbour) is (creature of rarity rare): draw 1",
    )

    def __init__(self, target: Target, among: Group) -> None:
        self.target: Final = target
        self.among: Final = among

    def holds(self, scope: Scope) -> bool:
        found = scope.found
        start = found.size
        self.target.find(scope)
        belongs = False
        while found.size > start:
            belongs |= self.among.holds(scope, found.pop())
        return belongs


@final
class YourTurn(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "your turn", means="it is your turn", example="always if your turn: buff +2/+0 self"
    )

    def holds(self, scope: Scope) -> bool:
        return scope.state.active == scope.seat


@final
class KeywordIs(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "the keyword is {}",
        KEYWORD,
        means="it is the one that has been gained or lost",
        example="play: freeze opposite; gains enemy if the keyword is frozen: draw 1",
        traits=("keyword",),
    )

    def __init__(self, keyword: i64) -> None:
        self.keyword = keyword

    def holds(self, scope: Scope) -> bool:
        return scope.much == self.keyword


@final
class Chance(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "chance {}",
        Number(1, 99),
        means="so many times in a hundred",
        example="play if chance 90: draw 1",
        traits=("dice",),
    )

    def __init__(self, percent: i64) -> None:
        self.percent = percent

    def holds(self, scope: Scope) -> bool:
        return scope.dice.below(100) < self.percent


@final
class Not(Test):
    SYNTAX: ClassVar[Syntax] = condition(
        "not {}",
        TEST,
        means="it does not hold",
        example="play if not there is (enemy with ward): draw 1",
    )

    def __init__(self, test: Test) -> None:
        self.test: Final = test

    def holds(self, scope: Scope) -> bool:
        return not self.test.holds(scope)


class Joined(Test):
    def __init__(self, first: Test, second: Test) -> None:
        self.first: Final = first
        self.second: Final = second


@final
class Both(Joined):
    SYNTAX: ClassVar[Syntax] = condition(
        "({} and {})",
        TEST,
        TEST,
        means="both hold",
        example="play if (your turn and there is (ally)): draw 1",
    )

    def holds(self, scope: Scope) -> bool:
        return self.first.holds(scope) and self.second.holds(scope)


@final
class Either(Joined):
    SYNTAX: ClassVar[Syntax] = condition(
        "({} or {})",
        TEST,
        TEST,
        means="at least one holds",
        example="play if (not your turn or there is (ally)): draw 1",
    )

    def holds(self, scope: Scope) -> bool:
        return self.first.holds(scope) or self.second.holds(scope)
