"""What a `protect` rule keeps out of the reach of the running ability."""

from typing import Final, final

from librt.vecs import extend
from mypy_extensions import i64

from cardsim.kernel.rules.asking import NOT_AFFECTED, ask
from cardsim.kernel.rules.parts import Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.state.codes import HAS_RULE, IN_PLAYED
from cardsim.kernel.state.packing import FOR_GOOD, NO_CARD, card_thing, cause_card
from cardsim.kernel.state.position import Position


def drop_protected(scope: Scope, start: i64, question: i64) -> None:
    """Take those that are protected from this, or from all effects, off `found` from `start` on."""
    card = cause_card(scope.cause)
    holder = scope.source() or (
        -scope.seat if card == NO_CARD else card_thing(IN_PLAYED, scope.seat, card)
    )
    protected = ask(scope, NOT_AFFECTED, holder)
    if question != NOT_AFFECTED:
        protected = extend(protected, ask(scope, question, holder))
    found = scope.found
    kept = start
    for index in range(start, found.size):
        if found.at(index) not in protected:
            found.items[kept] = found.at(index)
            kept += 1
    found.size = kept


@final
class Unprotected(Target):
    """An effect's target, in a game with `protect`. Auras and rules reach all of it."""

    def __init__(self, target: Target, question: i64) -> None:
        self.target: Final = target
        self.question = question

    def find(self, scope: Scope) -> None:
        start = scope.found.size
        self.target.find(scope)
        if scope.until >= FOR_GOOD and scope.state.traits_seen & HAS_RULE:
            drop_protected(scope, start, self.question)

    def foreseen(self, position: Position, lane: i64, move: i64) -> i64:
        return self.target.foreseen(position, lane, move)
