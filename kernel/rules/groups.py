"""Groups: the creatures, heroes, lanes and cards that `filters` then narrow."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import WHOSE, Part, Syntax, Word, group
from cardsim.kernel.model.words import ZONES
from cardsim.kernel.rules.parts import ANY_SEAT, Group, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import is_creature, is_whose, seat_of
from cardsim.kernel.state.codes import IN_DECK, IN_DIED, IN_HAND, IN_NOWHERE, IN_PLAYED, IN_TOP
from cardsim.kernel.state.packing import (
    NOBODY,
    card_thing,
    is_card,
    is_hero,
    is_lane,
    lane_thing,
    thing_seat,
    thing_zone,
)
from cardsim.kernel.state.position import other

CREATURES_ONLY: Final = Part("group", barred=("hero", "permanent", "card", "lanes"), passes=True)


class Sided(Group):
    """Things of your seat, of theirs, or of any."""

    def __init__(self, whose: i64) -> None:
        self.whose = whose

    def list(self, scope: Scope) -> None:
        if self.whose == ANY_SEAT:
            self.list_seat(scope, scope.state.active)
            self.list_seat(scope, other(scope.state.active))
        else:
            self.list_seat(scope, other(scope.seat) if self.whose else scope.seat)

    def holds(self, scope: Scope, thing: i64) -> bool:
        return self.is_such(scope, thing) and is_whose(
            scope, seat_of(scope.state, thing), self.whose
        )

    def sides(self) -> i64:
        return self.whose + 1

    def list_seat(self, scope: Scope, seat: i64) -> None:
        raise NotImplementedError

    def is_such(self, scope: Scope, thing: i64) -> bool:
        raise NotImplementedError


class Standing(Sided):
    def __init__(self, whose: i64, with_source: bool) -> None:
        super().__init__(whose)
        self.with_source = with_source

    def list_seat(self, scope: Scope, seat: i64) -> None:
        state = scope.state
        spared = i64(NOBODY) if self.with_source else scope.source()
        for lane in range(i64(1), state.catalog.lanes + 1):
            creature = state.front(seat, lane)
            while creature:
                if creature != spared:
                    scope.found.push(creature)
                creature = state.behind(creature)

    def is_such(self, scope: Scope, thing: i64) -> bool:
        return is_creature(scope.state, thing) and (self.with_source or thing != scope.source())


@final
class Enemies(Standing):
    SYNTAX: ClassVar[Syntax] = group(
        "enemy",
        "enemies",
        means="the other seat's creatures, but for the source",
        example="play: freeze all enemies",
        traits=("creature",),
    )

    def __init__(self) -> None:
        super().__init__(1, False)


@final
class Allies(Standing):
    SYNTAX: ClassVar[Syntax] = group(
        "ally",
        "allies",
        means="your creatures, but for the source",
        example="play: buff +1/+0 all allies",
        traits=("creature", "ally"),
    )

    def __init__(self) -> None:
        super().__init__(0, False)


@final
class FriendlyCreatures(Standing):
    SYNTAX: ClassVar[Syntax] = group(
        "friendly creature",
        "friendly creatures",
        means="your creatures, the source too",
        example="play: buff +1/+0 all friendly creatures",
        traits=("creature", "ally"),
    )

    def __init__(self) -> None:
        super().__init__(0, True)


@final
class AllCreatures(Standing):
    SYNTAX: ClassVar[Syntax] = group(
        "creature",
        "creatures",
        means="those of both seats, the source too",
        example="play: kill highest health creature",
        traits=("creature",),
    )

    def __init__(self) -> None:
        super().__init__(ANY_SEAT, True)


@final
class Heroes(Sided):
    SYNTAX: ClassVar[Syntax] = group(
        "{} hero",
        "{} heroes",
        WHOSE,
        means="heroes",
        example="play: damage 2 all any heroes",
        traits=("hero",),
    )

    def list_seat(self, scope: Scope, seat: i64) -> None:
        scope.found.push(-seat)

    def is_such(self, scope: Scope, thing: i64) -> bool:
        return is_hero(thing)


@final
class WithHero(Group):
    SYNTAX: ClassVar[Syntax] = group(
        "{} or hero",
        "{} and hero",
        CREATURES_ONLY,
        means="those, and last the hero of each side that they can be on; as a pick it is"
        " numbered 0",
        example="play: heal 1 all allies and hero",
        traits=("hero",),
    )

    def __init__(self, creatures: Group) -> None:
        self.creatures: Final = creatures
        self.heroes: Final = Heroes(creatures.sides() - 1)

    def list(self, scope: Scope) -> None:
        self.creatures.list(scope)
        self.heroes.list(scope)

    def holds(self, scope: Scope, thing: i64) -> bool:
        return self.heroes.holds(scope, thing) or self.creatures.holds(scope, thing)

    def sides(self) -> i64:
        return self.creatures.sides()


@final
class Permanents(Sided):
    SYNTAX: ClassVar[Syntax] = group(
        "{} permanent",
        "{} permanents",
        WHOSE,
        means="permanents on the board",
        example="play: steal random their permanent",
        traits=("permanent",),
    )

    def list_seat(self, scope: Scope, seat: i64) -> None:
        permanent = scope.state.front(seat, 0)
        while permanent:
            scope.found.push(permanent)
            permanent = scope.state.behind(permanent)

    def is_such(self, scope: Scope, thing: i64) -> bool:
        return thing > NOBODY and not is_creature(scope.state, thing)


@final
class Lanes(Group):
    SYNTAX: ClassVar[Syntax] = group(
        "lane",
        "lanes",
        means="the lanes",
        example="play: summon a new rat onto your side of all lanes",
        traits=("lanes",),
    )

    def list(self, scope: Scope) -> None:
        for lane in range(i64(1), scope.state.catalog.lanes + 1):
            scope.found.push(lane_thing(lane))

    def holds(self, scope: Scope, thing: i64) -> bool:
        return is_lane(thing)


@final
class AnyCards(Sided):
    SYNTAX: ClassVar[Syntax] = group(
        "{} card",
        "{} cards",
        WHOSE,
        means="that seat's cards wherever they are; only for triggers, tests with `is`, and costs",
        example="played your card of type spell: draw 1",
        traits=("card", "unlisted"),
    )

    def is_such(self, scope: Scope, thing: i64) -> bool:
        return thing > NOBODY or is_card(thing)


class InZone(Sided):
    def __init__(self, whose: i64, first: i64, last: i64) -> None:
        super().__init__(whose)
        self.first = first
        self.last = last

    def is_such(self, scope: Scope, thing: i64) -> bool:
        return is_card(thing) and self.first <= thing_zone(thing) <= self.last


class InHands(InZone):
    def __init__(self, whose: i64) -> None:
        super().__init__(whose, IN_HAND, IN_HAND)

    def list_seat(self, scope: Scope, seat: i64) -> None:
        start = scope.state.hand_start(seat)
        for at in range(start, start + scope.state.hand_size(seat)):
            scope.found.push(card_thing(IN_HAND, seat, scope.state.cell(at)))


@final
class InYourHand(InHands):
    SYNTAX: ClassVar[Syntax] = group(
        "card in your hand",
        "cards in your hand",
        means="oldest first",
        example="play: put chosen card in your hand of type creature into your graveyard",
        traits=("card",),
    )

    def __init__(self) -> None:
        super().__init__(0)


@final
class InTheirHand(InHands):
    SYNTAX: ClassVar[Syntax] = group(
        "card in their hand",
        "cards in their hand",
        means="oldest first",
        example="play: put random card in their hand into their graveyard",
        traits=("card", "hidden"),
    )

    def __init__(self) -> None:
        super().__init__(1)


@final
class InDeck(InZone):
    SYNTAX: ClassVar[Syntax] = group(
        "card in {} deck",
        "cards in {} deck",
        WHOSE,
        means="top first",
        example="play: put random card in your deck of type spell into your hand",
        traits=("card", "hidden", "piled"),
    )

    def __init__(self, whose: i64) -> None:
        super().__init__(whose, IN_DECK, IN_TOP)

    def list_seat(self, scope: Scope, seat: i64) -> None:
        start = scope.state.deck_start(seat)
        for at in range(start + scope.state.deck_size(seat) - 1, start - 1, -1):
            scope.found.push(card_thing(IN_DECK, seat, scope.state.cell(at)))


@final
class InGraveyard(InZone):
    SYNTAX: ClassVar[Syntax] = group(
        "card in {} graveyard",
        "cards in {} graveyard",
        WHOSE,
        means="what has died, the spells played and the cards discarded, unless taken out since",
        example="play: put chosen card in your graveyard into your hand",
        traits=("card", "keeps past", "piled"),
    )

    def __init__(self, whose: i64) -> None:
        super().__init__(whose, IN_DIED, IN_PLAYED)

    def list_seat(self, scope: Scope, seat: i64) -> None:
        past = scope.state.past
        for at in range(i64(0), len(past), 2):
            if past[at + 1] > 0 and thing_seat(past[at]) == seat:
                scope.found.push(past[at])


@final
class InHistory(InZone):
    SYNTAX: ClassVar[Syntax] = group(
        "{} card {} this {}",
        "{} cards {} this {}",
        WHOSE,
        Word("DEED", ZONES[IN_DIED : IN_PLAYED + 1]),
        Word("SPAN", ("turn", "game")),
        means="one for each time that it happened, wherever the card is now; a card is played"
        " before its own `play` runs",
        example="play: draw (count your cards played this turn)",
        traits=("card", "past", "keeps past"),
    )

    def __init__(self, whose: i64, deed: i64, span: i64) -> None:
        super().__init__(whose, IN_DIED + deed, IN_DIED + deed)
        self.whole_game = span == 1

    def holds(self, scope: Scope, thing: i64) -> bool:
        return Group.holds(self, scope, thing)

    def list_seat(self, scope: Scope, seat: i64) -> None:
        past = scope.state.past
        for at in range(i64(0), len(past), 2):
            is_in_time = self.whole_game or abs(past[at + 1]) == scope.state.turn
            if is_in_time and thing_zone(past[at]) == self.first and thing_seat(past[at]) == seat:
                scope.found.push(past[at])


@final
class NewCards(InZone):
    SYNTAX: ClassVar[Syntax] = group(
        "new card",
        "new cards",
        means="a new copy of each card of the game, tokens aside",
        example="play: put random new card of type spell into your hand",
        traits=("card", "pool", "piled"),
    )

    def __init__(self) -> None:
        super().__init__(0, IN_NOWHERE, IN_NOWHERE)

    def list_seat(self, scope: Scope, seat: i64) -> None:
        cards = scope.state.catalog.cards
        for card in range(len(cards)):
            if not cards[card].is_token:
                scope.found.push(card_thing(IN_NOWHERE, seat, card))


@final
class Found(Group):
    SYNTAX: ClassVar[Syntax] = group(
        "one of ({})",
        "those of ({})",
        Part("target", passes=True),
        means="what the target finds, to count, narrow or select from",
        example="play: put random one of (top 2 of your deck) of type spell into your hand",
        traits=("derived",),
    )

    def __init__(self, target: Target) -> None:
        self.target: Final = target

    def list(self, scope: Scope) -> None:
        self.target.find(scope)
