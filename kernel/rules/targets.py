"""Targets that name what an effect reaches. Those that take a group are in `selections`."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_LANES
from cardsim.kernel.model.syntax import (
    CARD_ID,
    CARDS,
    READ,
    WHOSE,
    Number,
    Syntax,
    Word,
    target,
)
from cardsim.kernel.rules.parts import ANY_SEAT, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import card_of, is_creature, lane_of, seat_of
from cardsim.kernel.state.codes import IN_NOWHERE, IN_TOP, ON_DEATH
from cardsim.kernel.state.packing import (
    ACTIVATE_KIND,
    NO_CARD,
    NOBODY,
    card_thing,
    cause_kind,
    lane_thing,
    move_kind,
    move_subject,
)
from cardsim.kernel.state.position import Position, other


@final
class Opposite(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "opposite",
        means="the enemy at the front of this lane",
        example="play: damage 1 opposite",
        traits=("creature", "lane"),
    )

    def find(self, scope: Scope) -> None:
        if scope.lane:
            scope.add(scope.state.front(other(scope.seat), scope.lane))

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        if move_kind(move) == ACTIVATE_KIND:
            lane = lane_of(position, move_subject(move))
        return position.front(other(position.active), lane)


@final
class Neighbour(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "neighbour",
        means="the ally right behind this creature; from a spell, a permanent or under `death`,"
        " the ally at the front of the lane",
        example="play: grant guard neighbour",
        traits=("creature", "ally", "lane"),
    )

    def find(self, scope: Scope) -> None:
        if scope.lane == 0:
            return
        if not is_creature(scope.state, scope.source()) or cause_kind(scope.cause) == ON_DEATH:
            scope.add(scope.state.front(scope.seat, scope.lane))
        else:
            scope.add(scope.state.behind(scope.source()))

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        if move_kind(move) == ACTIVATE_KIND:
            holder = move_subject(move)
            if is_creature(position, holder):
                return position.behind(holder)
            lane = lane_of(position, holder)
        return position.front(position.active, lane)


@final
class Itself(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "self",
        means="this creature or permanent",
        example="play: buff +1/+1 self",
        traits=("ally", "source", "standing"),
    )

    def find(self, scope: Scope) -> None:
        scope.add(scope.source())


@final
class EnemyHero(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "enemy hero",
        means="the other seat's hero",
        example="play: damage 3 enemy hero",
        traits=("hero",),
    )

    def find(self, scope: Scope) -> None:
        scope.found.push(-other(scope.seat))


@final
class OwnHero(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "own hero", means="your hero", example="play: heal 3 own hero", traits=("hero", "ally")
    )

    def find(self, scope: Scope) -> None:
        scope.found.push(-scope.seat)


class Mapped(Target):
    """What `mapped` makes of each thing of another target, where that is not NOBODY."""

    def __init__(self, target: Target) -> None:
        self.target: Final = target

    def mapped(self, scope: Scope, thing: i64) -> i64:
        raise NotImplementedError

    def find(self, scope: Scope) -> None:
        found = scope.found
        kept = found.size
        self.target.find(scope)
        for index in range(kept, found.size):
            thing = self.mapped(scope, found.at(index))
            if thing != NOBODY:
                found.items[kept] = thing
                kept += 1
        found.size = kept


@final
class HeroOf(Mapped):
    SYNTAX: ClassVar[Syntax] = target(
        "hero of ({})",
        READ,
        means="the hero of each one's seat",
        example="play: damage 2 hero of (opposite)",
        traits=("hero",),
    )

    def mapped(self, scope: Scope, thing: i64) -> i64:
        return -seat_of(scope.state, thing)


@final
class It(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "it",
        means="what the trigger is about, or the turn of a `for each`",
        example="enters friendly creature: grant ward it",
        traits=("it", "it stands"),
    )

    def find(self, scope: Scope) -> None:
        scope.add(scope.it)


@final
class TheOther(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "the other",
        means="the second party to a strike, damage or a kill",
        example="struck: damage 1 the other",
        traits=("other", "other stands"),
    )

    def find(self, scope: Scope) -> None:
        scope.add(scope.other)


@final
class Beneath(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "beneath",
        means="the creature that this one was played on top of, as it last was",
        example="held: cover all allies; play: buff +(attack of beneath)/+0 self",
        traits=("creature", "beneath", "source", "body", "other stands"),
    )

    def find(self, scope: Scope) -> None:
        scope.add(scope.other)


@final
class Them(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "them",
        means="what this ability's last effect with a target reached, summoned, moved or drew",
        example="play: summon wolf then grant guard them",
        traits=("them",),
    )

    def find(self, scope: Scope) -> None:
        scope.found.push_span(scope.them, 0, len(scope.them))


@final
class Here(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "here",
        means="this lane; a spell's or a permanent's is the one it was played on",
        example="play: move chosen ally elsewhere to here",
        traits=("lanes", "lane"),
    )

    def find(self, scope: Scope) -> None:
        if scope.lane:
            scope.found.push(lane_thing(scope.lane))


@final
class NumberedLane(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "lane {}",
        Number(1, MAX_LANES),
        means="the lane of that number, if the board has it",
        example="play: move self to lane 1",
        traits=("lanes",),
    )

    def __init__(self, lane: i64) -> None:
        self.lane = lane

    def find(self, scope: Scope) -> None:
        if self.lane <= scope.state.catalog.lanes:
            scope.found.push(lane_thing(self.lane))


@final
class TopCards(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "top {} of {} deck",
        Number(1, 20),
        Word("WHOSE", WHOSE.choices[:ANY_SEAT]),
        means="so many cards, from the top down",
        example="play: put top 2 of their deck into their graveyard",
        traits=("card", "hidden", "piled"),
    )

    def __init__(self, count: i64, whose: i64) -> None:
        self.count = count
        self.whose = whose

    def find(self, scope: Scope) -> None:
        state = scope.state
        seat = other(scope.seat) if self.whose else scope.seat
        top = state.deck_start(seat) + state.deck_size(seat) - 1
        for depth in range(min(self.count, state.deck_size(seat))):
            scope.found.push(card_thing(IN_TOP, seat, state.cell(top - depth)))


@final
class NewCard(Target):
    SYNTAX: ClassVar[Syntax] = target(
        "a new {}",
        CARD_ID,
        means="a new copy of that card",
        example="play: put a new bolt into your hand",
        traits=("card", "piled"),
    )

    def __init__(self, card: i64) -> None:
        self.card = card

    def find(self, scope: Scope) -> None:
        scope.found.push(card_thing(IN_NOWHERE, scope.seat, self.card))


@final
class CopyOf(Mapped):
    SYNTAX: ClassVar[Syntax] = target(
        "copy of ({})",
        CARDS,
        means="a new copy of each one's card, as printed",
        example="play: put copy of (opposite) into your hand",
        traits=("card", "piled"),
    )

    def mapped(self, scope: Scope, thing: i64) -> i64:
        card = card_of(scope.state, thing)
        return i64(NOBODY) if card == NO_CARD else card_thing(IN_NOWHERE, scope.seat, card)
