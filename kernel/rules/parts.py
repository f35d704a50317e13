"""The parts that card text is built from: effects, targets, groups, amounts and tests.

A subclass with a `SYNTAX` is all that a new part needs. Its constructor takes the values of its
blanks: a number as it is, a choice or a card by its place, a label as a flag for each card, and a
phrase as its part.
"""

from typing import ClassVar, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.syntax import Syntax
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.state.packing import NOBODY, is_hero
from cardsim.kernel.state.position import Position

ANY_SEAT: Final = 2  # as a value of `WHOSE`, whose first is "your"
BOTH_SIDES: Final = 3  # of `Group.sides`, in which 1 is yours and 2 theirs


class Declared:
    SYNTAX: ClassVar[Syntax]


class Amount(Declared):
    """A number that is worked out when it is needed. This one is just written down."""

    def __init__(self, fixed: i64 = 0) -> None:
        self.fixed = fixed

    def read(self, scope: Scope) -> i64:
        return self.fixed


class Test(Declared):
    def holds(self, scope: Scope) -> bool:
        raise NotImplementedError


class Group(Declared):
    """Things that a target can choose among, or that a trigger can watch."""

    def list(self, scope: Scope) -> None:
        """Add its members to `scope.found`, in board order."""
        raise NotImplementedError

    def holds(self, scope: Scope, thing: i64) -> bool:
        """A creature that has left is judged as it last was. By default it must be listed."""
        found = scope.found
        start = found.size
        self.list(scope)
        is_listed = False
        while found.size > start:
            is_listed |= found.pop() == thing
        return is_listed

    def sides(self) -> i64:
        """Whose its members can be."""
        return BOTH_SIDES


class Target(Declared):
    """What an effect reaches."""

    def find(self, scope: Scope) -> None:
        """Add them to `scope.found`, in board order. A creature may have left the board."""
        raise NotImplementedError

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        """The one thing that it will reach if the seat to move makes this move, or NOBODY."""
        return NOBODY


class Effect(Declared):
    """One step of an ability. `verb` and `mechanic` are places in the rulebook's `mechanics`."""

    def __init__(self) -> None:
        self.verb: i64 = 0
        self.mechanic: i64 = 0

    def run(self, scope: Scope) -> None:
        raise NotImplementedError

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        """As `Target.foreseen`."""
        return NOBODY


@final
class Block:
    """Effects in a row."""

    def __init__(self, effects: list[Effect]) -> None:
        self.effects: Final = vec[Effect](effects)


class AimedEffect(Effect):
    """It reads its amount and finds its targets as it begins, and then treats each in turn.

    "It" can be a thing of any kind, so an effect passes over the kinds that it has no use for.
    """

    def __init__(self, target: Target, amount: Amount | None = None) -> None:
        super().__init__()
        self.target: Final = target
        self.amount: Final = amount or Amount()

    def run(self, scope: Scope) -> None:
        found = scope.found
        scope.amount = self.amount.read(scope)
        start = found.size
        self.target.find(scope)
        scope.remember(start)
        for index in range(start, found.size):
            self.treat(scope, found.at(index))
        found.size = start

    def treat(self, scope: Scope, thing: i64) -> None:
        if thing > NOBODY:
            lane = scope.state.lane(thing)
            if lane > 0:
                self.on_creature(scope, thing)
            elif lane == 0:
                self.on_permanent(scope, thing)
        elif is_hero(thing):
            self.on_hero(scope, -thing)

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        return self.target.foreseen(position, lane, move)

    def on_creature(self, scope: Scope, creature: i64) -> None:
        pass

    def on_permanent(self, scope: Scope, permanent: i64) -> None:
        pass

    def on_hero(self, scope: Scope, seat: i64) -> None:
        pass


class PairedEffect(Effect):
    """It finds two targets as it begins, and treats each of the first with each of the second.

    Each pair counts as an effect. "Them" is then the first target.
    """

    def __init__(self, first: Target, second: Target) -> None:
        super().__init__()
        self.first: Final = first
        self.second: Final = second

    def run(self, scope: Scope) -> None:
        found = scope.found
        start = found.size
        self.first.find(scope)
        middle = found.size
        self.second.find(scope)
        end = found.size
        for one in range(start, middle):
            for two in range(middle, end):
                if scope.spend_effect():
                    self.pair(scope, found.at(one), found.at(two))
        if self.makes_things():
            scope.remember(end)
        else:
            found.size = middle
            scope.remember(start)
        found.size = start

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        return self.first.foreseen(position, lane, move) or self.second.foreseen(
            position, lane, move
        )

    def pair(self, scope: Scope, first: i64, second: i64) -> None:
        raise NotImplementedError

    def makes_things(self) -> bool:
        """If so, `pair` adds them to `scope.found`, and they are "them"."""
        return False
