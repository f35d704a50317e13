"""What a part of a card's text works with: the state, the dice, and the ability that is running."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import EFFECT_LIMIT
from cardsim.kernel.rules.generator import Generator
from cardsim.kernel.rules.wanted import Wanted
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import Catalog
from cardsim.kernel.state.packing import FOR_GOOD, NOBODY, PASS, cause_creature
from cardsim.kernel.state.state import State

PRICING: Final = -2  # as `Scope.until`, while a card's cost is worked out, or a rule is asked
NO_QUESTION: Final = 0
_ASIDE: Final = 8  # the words that a running ability takes on the stack


class Scope:
    """`found` is a stack: whoever adds things to it takes them off again."""

    def __init__(self, catalog: Catalog) -> None:
        self.state: Final = State(catalog)
        self.dice: Final = Generator(0)
        self.found: Final = Buffer()
        self.effects_run: i64 = 0  # in this step
        self.move: i64 = PASS  # the one being made, for its mode and picks
        self.amount: i64 = 0  # of the effect that is running
        self.other_amount: i64 = 0
        # Of the ability that is running.
        self.cause: i64 = 0
        self.seat: i64 = 1
        self.lane: i64 = 1
        self.it: i64 = NOBODY
        self.other: i64 = NOBODY
        self.much: i64 = 0
        self.until: i64 = FOR_GOOD  # how long its changes last
        self.remembers = False  # whether it says "them"
        self.them = vec[i64]()
        self._wanted: Wanted | None = None
        self.price: i64 = 0  # of the card `it`, while it is worked out
        self.question: i64 = NO_QUESTION  # that is being put to the rules about `it`
        self.answers = vec[i64]()

    def enter(self, cause: i64, seat: i64, lane: i64) -> None:
        """Turn to an ability that `seat` controls in `lane`."""
        self.cause = cause
        self.seat = seat
        self.lane = lane

    def set_aside(self) -> None:
        """Keep the running ability on the stack, until `take_up` goes back to it."""
        at = self.found.add_room(_ASIDE)
        items = self.found.items
        items[at] = self.cause
        items[at + 1] = self.seat
        items[at + 2] = self.lane
        items[at + 3] = self.it
        items[at + 4] = self.other
        items[at + 5] = self.much
        items[at + 6] = self.until
        items[at + 7] = i64(self.remembers)
        self.remembers = False
        self.until = FOR_GOOD

    def take_up(self) -> None:
        at = self.found.size = self.found.size - _ASIDE
        items = self.found.items
        self.cause = items[at]
        self.seat = items[at + 1]
        self.lane = items[at + 2]
        self.it = items[at + 3]
        self.other = items[at + 4]
        self.much = items[at + 5]
        self.until = items[at + 6]
        self.remembers = items[at + 7] != 0

    def wanted(self) -> Wanted:
        """Made on first use."""
        wanted = self._wanted
        if wanted is None:
            wanted = self._wanted = Wanted()
        return wanted

    def add(self, thing: i64) -> None:
        """Add it to `found`, unless it is NOBODY."""
        if thing != NOBODY:
            self.found.push(thing)

    def source(self) -> i64:
        """The creature or permanent whose ability it is, or NOBODY."""
        return cause_creature(self.cause)

    def remember(self, start: i64) -> None:
        """Let "them" mean the things in `found` from `start` on."""
        if self.remembers:
            self.them = self.found.items[start : self.found.size]

    def is_cut_short(self) -> bool:
        """Whether this step has asked for more effects than it may run."""
        return self.effects_run > EFFECT_LIMIT

    def spend_effect(self) -> bool:
        """Count one more effect, and say whether it may run."""
        self.effects_run += 1
        return self.effects_run <= EFFECT_LIMIT
