"""The whole of a match's state, hidden cards included, and its log."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import Catalog
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.position import BURNED, HANDS, HERO_HEALTH, NEW_RECORD, RECORD, Position

SPARE_RECORDS: Final = 4  # so that a look-ahead seldom has to grow


@final
class State(Position):
    """A seat's deck lies bottom card first, and the cards that it has burned lie above it."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        self.log: Final = Log()
        # It rises with each change in who stands where, as which card, with which abilities.
        self.lineup_changes: i64 = 0
        # Empty vectors with capacity. Extending one fills that memory, so a copy allocates nothing.
        self._no_cells = vec[i64]()
        self._no_records = vec[i64]()
        self._record_room: i64 = 0

    def reset(self) -> None:
        """Go back to before the first event."""
        self.copy(_first_state(self.catalog))

    def copy(self, source: "State") -> None:
        """Take another state's position, and start an empty log that counts on from its log."""
        if len(self.cells) == 0:  # Most states are copied into only once.
            self.cells = source.cells[:]
            self.records = source.records[:]
        else:
            if len(source.records) > self._record_room:
                self._make_room(source)
            self.cells = extend(self._no_cells, source.cells)
            self.records = extend(self._no_records, source.records)
        if source._has_extras() or self._has_extras():
            self.modifiers = source.modifiers[:]
            self.chains = source.chains[:]
            self.past = source.past[:]
            self.shown = source.shown[:]
            if len(source.gifts) | len(self.gifts):
                self.gifts = source.gifts[:]
        self._copy_counters(source)
        self.lineup_changes += 1
        self.log.clear()
        self.log.events = source.log.events

    def is_like(self, other: "State") -> bool:
        """Of two states at a decision."""
        return (
            self.moves_made == other.moves_made
            and self.moves_before == other.moves_before
            and self.turn == other.turn
            and self.traits_seen == other.traits_seen
            and self.reason == other.reason
            and _are_equal(self.cells, other.cells)
            and _are_equal(self.records, other.records)
            and _are_equal(self.modifiers, other.modifiers)
            and _are_equal(self.past, other.past)
            and _are_equal(self.shown, other.shown)
            and _are_equal(self.gifts, other.gifts)
        )

    def _has_extras(self) -> bool:
        return len(self.modifiers) | len(self.past) | len(self.shown) != 0

    def _make_room(self, source: "State") -> None:
        self._record_room = len(source.records) + SPARE_RECORDS * RECORD
        self._no_cells = vec[i64](capacity=len(source.cells))
        self._no_records = vec[i64](capacity=self._record_room + SPARE_RECORDS * RECORD)

    def _copy_counters(self, source: Position) -> None:
        self.turn = source.turn
        self.active = source.active
        self.moves_made = source.moves_made
        self.moves_before = source.moves_before
        self.out_of_cards = source.out_of_cards
        self.creatures = source.creatures
        self.traits_seen = source.traits_seen
        self.dying = source.dying
        self.winner = source.winner
        self.reason = source.reason

    def deck_start(self, seat: i64) -> i64:
        return HANDS + 2 * self.catalog.hand_max + (seat - 1) * self.deck_room()

    def deck_room(self) -> i64:
        """The game's own, unless a longer deck was dealt."""
        return (len(self.cells) - HANDS >> 1) - self.catalog.hand_max

    def burned(self, seat: i64) -> i64:
        return self.cell(BURNED + seat)

    def top_card(self, seat: i64) -> i64:
        return self.cell(self.deck_start(seat) + self.deck_size(seat) - 1)

    def hand(self, seat: i64) -> list[int]:
        start = self.hand_start(seat)
        return list(self.cells[start : start + self.hand_size(seat)])

    def deck_and_burned(self, seat: i64) -> list[int]:
        start = self.deck_start(seat)
        return list(self.cells[start : start + self.deck_size(seat) + self.burned(seat)])

    def place(self, start: i64, cards: Buffer, first: i64, count: i64) -> None:
        """Lay `count` cards, from the one at `first`, into a hand or a deck."""
        cells = self.cells
        items = cards.items
        for index in range(count):
            cells[start + index] = items[first + index]


def _are_equal(first: vec[i64], second: vec[i64]) -> bool:
    if len(first) != len(second):
        return False
    difference: i64 = 0
    for index in range(len(first)):
        difference |= first[index] ^ second[index]
    return difference == 0


def _first_state(catalog: Catalog) -> State:
    known = catalog.first_state
    if isinstance(known, State):
        return known
    state = State(catalog)
    state.cells = vec[i64]([0] * (HANDS + 2 * (catalog.hand_max + catalog.deck_room)))
    state.cells[HERO_HEALTH + 1] = catalog.hero_health
    state.cells[HERO_HEALTH + 2] = catalog.hero_health
    state.records = NEW_RECORD[:]  # of NOBODY
    catalog.first_state = state
    return state
