"""Effects on what a seat has to play with: cards, mana and costs."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_AMOUNT
from cardsim.kernel.model.syntax import (
    CHANGE,
    HEROES,
    OFF_BOARD,
    Part,
    Quantity,
    Syntax,
    Word,
    effect,
)
from cardsim.kernel.rules.parts import ANY_SEAT, AimedEffect, Amount, Effect, Group, Target
from cardsim.kernel.rules.runes import defer_draws
from cardsim.kernel.rules.scope import PRICING, Scope
from cardsim.kernel.rules.things import card_of, seat_of
from cardsim.kernel.rules.zones import AT_BOTTOM, draw, relocate
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import IN_DECK, IN_DISCARDED, IN_HAND, IN_NOWHERE, IN_TOP
from cardsim.kernel.state.packing import card_thing
from cardsim.kernel.state.position import Position, other

DRAWS: Final = Quantity(0, 20)
# Each with its zone. A card is discarded into a graveyard.
PILES: Final = {
    "hand": IN_HAND,
    "deck": IN_DECK,
    "deck top": IN_TOP,
    "deck bottom": AT_BOTTOM,
    "graveyard": IN_DISCARDED,
    "exile": IN_NOWHERE,
}


@final
class Draw(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "draw {}", DRAWS, means="You draw that many cards, 20 at most.", example="play: draw 1"
    )

    def __init__(self, count: Amount) -> None:
        super().__init__()
        self.count: Final = count

    def run(self, scope: Scope) -> None:
        count = self.count.read(scope)
        scope.remember(scope.found.size)
        draw(scope, scope.seat, count, scope.cause)


@final
class DrawFor(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "draw {} for {}",
        DRAWS,
        HEROES,
        means="Each of those seats draws.",
        example="play: draw 1 for all any heroes",
    )

    def __init__(self, count: Amount, heroes: Target) -> None:
        super().__init__(heroes, count)

    def on_hero(self, scope: Scope, seat: i64) -> None:
        draw(scope, seat, scope.amount, scope.cause)


@final
class DrawNextTurn(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "draw {} next turn",
        DRAWS,
        means="You draw that many more cards at the start of your next turn.",
        example="play: draw 1 next turn",
    )

    def __init__(self, count: Amount) -> None:
        super().__init__()
        self.count: Final = count

    def run(self, scope: Scope) -> None:
        scope.remember(scope.found.size)
        defer_draws(scope.state, scope.seat, self.count.read(scope), scope.cause)


@final
class Put(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "put {} into {} {}",
        Part("target", ("hero", "lanes", "past"), OFF_BOARD),
        Word("WHOSE", ("your", "their", "its")),
        Word("PILE", tuple(PILES)),
        means="Takes each from where it is, as printed, so a creature does not die of it. `its` is"
        " its controller's. A `deck` takes it at a random place, and `exile` for good. A card that"
        " finds a hand or a deck full is lost. Each card counts as an effect.",
        example="play: put opposite into its hand",
        traits=("act", "grows decks", "keeps past"),
    )

    def __init__(self, target: Target, whose: i64, pile: i64) -> None:
        super().__init__()
        self.target: Final = target
        self.whose = whose
        self.zone: i64 = list(PILES.values())[pile]

    def run(self, scope: Scope) -> None:
        found = scope.found
        start = found.size
        self.target.find(scope)
        end = found.size
        for index in range(start, end):
            thing = found.at(index)
            card = card_of(scope.state, thing)
            seat = other(scope.seat) if self.whose else scope.seat
            if self.whose == ANY_SEAT:
                seat = seat_of(scope.state, thing)
            if scope.spend_effect() and relocate(scope, thing, seat, self.zone, scope.cause):
                zone = i64(IN_DECK) if self.zone == AT_BOTTOM else self.zone
                found.push(card_thing(zone, seat, card))
        scope.remember(end)
        found.size = start

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        return self.target.foreseen(position, lane, move)


@final
class Mana(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "mana {:+} for {}",
        CHANGE,
        HEROES,
        means="Changes the mana that is left in this turn, which stays within 0 and 999.",
        example="play: mana +2 for own hero",
    )

    def __init__(self, amount: Amount, heroes: Target) -> None:
        super().__init__(heroes, amount)

    def on_hero(self, scope: Scope, seat: i64) -> None:
        mana = scope.state.mana(seat)
        change = max(0, min(mana + scope.amount, max(mana, MAX_AMOUNT))) - mana
        if change:
            emit.mana_changed(scope.state, seat, change, scope.cause)


@final
class OwnCost(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "cost {:+}",
        CHANGE,
        means="Under `held`, changes this card's cost, down to 0.",
        example="held: cost -2",
        traits=("own cost",),
    )

    def __init__(self, amount: Amount) -> None:
        super().__init__()
        self.amount: Final = amount

    def run(self, scope: Scope) -> None:
        scope.price += self.amount.read(scope)


@final
class Costs(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "cost {:+} for {}",
        CHANGE,
        Part("many", ("hero", "creature", "permanent", "lanes")),
        means="Under `always`, changes what those cards cost to play, down to 0.",
        example="always: cost -1 for your cards of type spell",
        traits=("discount",),
    )

    def __init__(self, amount: Amount, cards: Group) -> None:
        super().__init__()
        self.amount: Final = amount
        self.cards: Final = cards

    def run(self, scope: Scope) -> None:
        if scope.until == PRICING and self.cards.holds(scope, scope.it):
            scope.price += self.amount.read(scope)
