"""Tags that a designer wrote: an amount or a test of the card language, under a name."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.bots.buckets import FINE, bucket, span
from cardsim.kernel.brain.keys import UNKNOWN, KeyIndex
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.rules.building import part_of
from cardsim.kernel.rules.declarations import traits_within
from cardsim.kernel.rules.parts import Amount, Test
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.state.packing import NO_CARD, pack_key
from cardsim.kernel.state.position import Position
from cardsim.kernel.state.state import State

A_POSITION: Final = -2  # what a tag is about, if not a card, or the hero as NO_CARD


@final
class Holds(Amount):
    """A test, as 1 or 0."""

    def __init__(self, test: Test) -> None:
        super().__init__()
        self.test: Final = test

    def read(self, scope: Scope) -> i64:
        return i64(self.test.holds(scope))


@final
class OwnTag:
    """It reads a copy of the position, as an ability of the seat to move would."""

    def __init__(self, name: str, phrase: Phrase, part: object, rulebook: Rulebook) -> None:
        self.name: Final = name
        self.is_by_lane: Final[bool] = "lane" in traits_within([phrase])
        self._amount: Final = Holds(part) if isinstance(part, Test) else cast(Amount, part)
        self._scope: Final = Scope(rulebook)
        self._slots: Final = KeyIndex()

    def read(self, position: Position, lane: i64) -> i64:
        scope = self._scope
        scope.state.copy(cast(State, position))
        scope.enter(0, position.active, lane)
        return self._amount.read(scope)

    def slot(self, weights: Weights, value: i64, about: i64) -> i64:
        """Of the tag for this value, about a card, the hero or a position."""
        size = bucket(abs(value), FINE)
        key = pack_key(1, i64(value < 0), about - A_POSITION, size)
        slot = self._slots.find(key)
        if slot == UNKNOWN:
            slot = weights.slot(f"{self.name}:{self.spelt(value)}{self._suffix(about)}")
            self._slots.add(key, slot)
        return slot

    @property
    def is_test(self) -> bool:
        return isinstance(self._amount, Holds)

    def spelt(self, value: i64) -> str:
        if self.is_test:
            return "yes" if value else "no"
        return ("minus_" if value < 0 else "") + span(bucket(abs(value), FINE), FINE)

    def _suffix(self, about: i64) -> str:
        if about == A_POSITION:
            return ""
        return "_hero" if about == NO_CARD else f"_{self._scope.state.catalog.cards[about].id}"


def own_tags_of(rulebook: Rulebook, phrases: dict[str, Phrase]) -> vec[OwnTag]:
    """In order of name. One that names a card which this game lacks is left out."""
    parts = [(name, part_of(rulebook.game, phrases[name])) for name in sorted(phrases)]
    return vec[OwnTag](
        [OwnTag(name, phrases[name], part, rulebook) for name, part in parts if part]
    )
