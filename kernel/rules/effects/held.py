"""Effects that change a card while it is in a hand."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_GIFTS
from cardsim.kernel.model.syntax import (
    ABILITY,
    CHANGE,
    KEYWORD,
    OFF_BOARD,
    Syntax,
    effect,
    only,
)
from cardsim.kernel.rules.parts import Amount, Effect, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.state import emit
from cardsim.kernel.state.alterations import gifts_of
from cardsim.kernel.state.codes import (
    IN_HAND,
    OF_ABILITY,
    OF_KEYWORD,
)
from cardsim.kernel.state.packing import (
    NO_ABILITY,
    is_card,
    thing_card,
    thing_seat,
    thing_zone,
)

HELD: Final = only("card", also_barred=("past", "piled"), offers=OFF_BOARD)


class HeldEffect(Effect):
    """A card that is found again is the next copy of it."""

    def __init__(self, cards: Target) -> None:
        super().__init__()
        self.cards: Final = cards

    def run(self, scope: Scope) -> None:
        found = scope.found
        start = found.size
        self.cards.find(scope)
        scope.remember(start)
        for index in range(start, found.size):
            thing = found.at(index)
            if is_card(thing) and thing_zone(thing) == IN_HAND:
                copy: i64 = 0
                for earlier in range(start, index + 1):
                    copy += i64(found.at(earlier) == thing)
                if copy <= scope.state.hand(thing_seat(thing)).count(thing_card(thing)):
                    self.alter(scope, thing_seat(thing), thing_card(thing), copy)
        found.size = start

    def alter(self, scope: Scope, seat: i64, card: i64, copy: i64) -> None:
        raise NotImplementedError


@final
class AlterCost(HeldEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "alter cost {:+} for {}",
        CHANGE,
        HELD,
        means="Changes what each costs, for as long as it stays in its hand.",
        example="play: alter cost -1 for all cards in your hand of type spell",
        traits=("act", "alters"),
    )

    def __init__(self, amount: Amount, cards: Target) -> None:
        super().__init__(cards)
        self.amount: Final = amount

    def run(self, scope: Scope) -> None:
        scope.amount = self.amount.read(scope)
        super().run(scope)

    def alter(self, scope: Scope, seat: i64, card: i64, copy: i64) -> None:
        if scope.amount:
            emit.card_altered(scope.state, seat, card, copy, scope.amount, 0, 0, scope.cause)


@final
class AlterStats(HeldEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "alter stats {:+}/{:+} for {}",
        CHANGE,
        CHANGE,
        HELD,
        means="Each creature card in a hand gets this buff as it is played from there.",
        example="play: alter stats +1/+2 for all cards in your hand",
        traits=("act", "alters"),
    )

    def __init__(self, attack: Amount, health: Amount, cards: Target) -> None:
        super().__init__(cards)
        self.attack: Final = attack
        self.health: Final = health

    def run(self, scope: Scope) -> None:
        scope.other_amount = self.attack.read(scope)
        scope.amount = self.health.read(scope)
        super().run(scope)

    def alter(self, scope: Scope, seat: i64, card: i64, copy: i64) -> None:
        state = scope.state
        attack = scope.other_amount
        if state.catalog.cards[card].health > 0 and attack | scope.amount != 0:
            emit.card_altered(state, seat, card, copy, 0, attack, scope.amount, scope.cause)


class Gift(HeldEffect):
    def __init__(self, cards: Target, quality: i64, ability: i64) -> None:
        super().__init__(cards)
        self.quality = quality
        self.ability = ability

    def alter(self, scope: Scope, seat: i64, card: i64, copy: i64) -> None:
        state = scope.state
        is_creature = state.catalog.cards[card].health > 0
        if is_creature and len(gifts_of(state, seat, card, copy)) < 2 * MAX_GIFTS:
            emit.card_gifted(state, seat, card, copy, self.quality, self.ability, scope.cause)


@final
class GiftOfKeyword(Gift):
    SYNTAX: ClassVar[Syntax] = effect(
        "alter {} to gain {}",
        HELD,
        KEYWORD,
        means="Each creature card in a hand gets the keyword as it is played from there.",
        example="play: alter all cards in your hand to gain ward",
        traits=("act", "alters"),
    )

    def __init__(self, cards: Target, keyword: i64) -> None:
        super().__init__(cards, OF_KEYWORD + keyword, NO_ABILITY)


@final
class GiftOfAbility(Gift):
    SYNTAX: ClassVar[Syntax] = effect(
        "alter {} to learn {}",
        HELD,
        ABILITY,
        means="The same, of an ability as `teach` gives it.",
        example='play: alter all cards in your hand to learn "death: draw 1"',
        traits=("act", "alters"),
    )

    def __init__(self, cards: Target, ability: i64) -> None:
        super().__init__(cards, OF_ABILITY, ability)
