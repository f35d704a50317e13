"""What the seat to move may see of a match, and where the state keeps it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_LANES, MOVE_LIMIT
from cardsim.kernel.state.catalog import CardSpec, Catalog
from cardsim.kernel.state.codes import UNDECIDED
from cardsim.kernel.state.packing import NOBODY, check_fits, thing_card, thing_seat

# `cells` holds each of these once per seat, at the offset plus the seat's number.
HERO_HEALTH: Final = -1
MANA: Final = HERO_HEALTH + 2
FATIGUE: Final = MANA + 2
HAND_SIZE: Final = FATIGUE + 2
DECK_SIZE: Final = HAND_SIZE + 2
BURNED: Final = DECK_SIZE + 2
DEFERRED: Final = BURNED + 2  # draws, until its next turn
BROKEN_RUNES: Final = DEFERRED + 2
SPENT_EXTRA: Final = BROKEN_RUNES + 2  # 1 once its extra mana is spent
HERO_TRAITS: Final = SPENT_EXTRA + 2
# Then each of these once per side of a lane, at the offset plus `side(seat, lane)`. Permanents
# stand in lane 0.
FIRST_SIDE: Final = 1
SIDES: Final = 18  # mypyc would not fold a sum that holds an imported constant
check_fits(2 * MAX_LANES // (SIDES - 1), 0)
FRONT: Final = HERO_TRAITS + 3 - FIRST_SIDE
CROWD: Final = FRONT + SIDES
# Then the two hands, and the two decks.
HANDS: Final = CROWD + FIRST_SIDE + SIDES

# `records` holds these for each creature that has ever entered, in the order of their numbers.
CARD: Final = 0
SEAT: Final = CARD + 1
LANE: Final = SEAT + 1  # once it has left, -1 minus its last lane
BEHIND: Final = LANE + 1
ATTACK: Final = BEHIND + 1
HEALTH: Final = ATTACK + 1
FULL_HEALTH: Final = HEALTH + 1
TRAITS: Final = FULL_HEALTH + 1
ENTERED: Final = TRAITS + 1
FATE: Final = ENTERED + 1  # the cause that it is dying of, or 0
OWN_ATTACK: Final = FATE + 1  # as ATTACK and TRAITS, but without its modifiers
OWN_TRAITS: Final = OWN_ATTACK + 1
ATTACKS: Final = OWN_TRAITS + 1  # the turn of its latest, times ATTACKS_A_TURN, plus their count
RECORD: Final = ATTACKS + 1
ATTACKS_A_TURN: Final = 128
check_fits(MOVE_LIMIT // ATTACKS_A_TURN, 0)
NEW_RECORD: Final = vec[i64]([0] * RECORD)


def other(seat: i64) -> i64:
    return 3 - seat


def side(seat: i64, lane: i64) -> i64:
    return 2 * lane + seat


class Position:
    """Flat vectors, so that a bot's look-ahead copies a position in one stroke."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog: Final = catalog
        self.cells = vec[i64]()
        self.records = vec[i64]()
        # These five stay empty in a game that has no use for them.
        self.modifiers = vec[i64]()  # each a key and an amount, oldest first
        self.chains = vec[i64]()  # how to find each holder's; see `modifiers`
        self.past = vec[i64]()  # each a card as a thing, and its turn; minus that once taken
        self.shown = vec[i64]()  # the cards in hands that both seats saw enter them, as things
        self.gifts = vec[i64]()  # to shown cards: each an alteration's key, and an ability
        self.turn: i64 = 0
        self.active: i64 = 1
        self.moves_made: i64 = 0
        self.moves_before: i64 = 0  # this turn
        self.creatures: i64 = 0  # that have ever entered
        self.traits_seen: i64 = 0  # on any still there, and maybe more; it spares searches
        self.dying: i64 = 0
        self.out_of_cards: i64 = NOBODY  # the seat that loses for it
        self.winner: i64 = NOBODY
        self.reason: i64 = UNDECIDED

    def cell(self, at: i64) -> i64:
        return self.cells[at]

    def _field(self, creature: i64, field: i64) -> i64:
        at = creature * RECORD + field
        return self.records[at]

    def is_over(self) -> bool:
        return self.reason != UNDECIDED

    def hero_health(self, seat: i64) -> i64:
        return self.cell(HERO_HEALTH + seat)

    def mana(self, seat: i64) -> i64:
        return self.cell(MANA + seat)

    def fatigue(self, seat: i64) -> i64:
        return self.cell(FATIGUE + seat)

    def deferred(self, seat: i64) -> i64:
        return self.cell(DEFERRED + seat)

    def next_rune(self, seat: i64) -> i64:
        """The health at which its next rune breaks, or 0 if it has none."""
        catalog = self.catalog
        return (catalog.runes - self.cell(BROKEN_RUNES + seat)) * catalog.rune_health

    def has_extra_mana(self, seat: i64, own_turn: i64) -> bool:
        turns = self.catalog.second_extra_mana_turns
        return seat == 2 and own_turn <= turns and self.cell(SPENT_EXTRA + seat) == 0

    def hand_size(self, seat: i64) -> i64:
        return self.cell(HAND_SIZE + seat)

    def deck_size(self, seat: i64) -> i64:
        return self.cell(DECK_SIZE + seat)

    def hand_start(self, seat: i64) -> i64:
        return HANDS + (seat - 1) * self.catalog.hand_max

    def own_card(self, index: i64) -> i64:
        """A card in the hand of the seat to move, oldest first."""
        return self.cell(self.hand_start(self.active) + index)

    def shown_cards(self, seat: i64) -> list[int]:
        return [thing_card(thing) for thing in self.shown if thing_seat(thing) == seat]

    def graveyard(self, seat: i64) -> list[int]:
        past = self.past
        return [
            thing_card(past[at])
            for at in range(i64(0), len(past), 2)
            if past[at + 1] > 0 and thing_seat(past[at]) == seat
        ]

    def grave_of(self, thing: i64) -> i64:
        """Where `past` has the latest copy of a card that is still in the graveyard, or -1."""
        at = len(self.past) - 2
        while at >= 0 and (self.past[at] != thing or self.past[at + 1] < 0):
            at -= 2
        return max(at, -1)

    def front(self, seat: i64, lane: i64) -> i64:
        return self.cell(FRONT + side(seat, lane))

    def crowd(self, seat: i64, lane: i64) -> i64:
        """How many creatures stand on a seat's side of a lane."""
        return self.cell(CROWD + side(seat, lane))

    def has_room(self, seat: i64, lane: i64) -> bool:
        catalog = self.catalog
        return self.crowd(seat, lane) < (catalog.lane_capacity if lane else catalog.permanent_max)

    def card(self, creature: i64) -> i64:
        return self._field(creature, CARD)

    def spec(self, creature: i64) -> CardSpec:
        return self.catalog.cards[self.card(creature)]

    def seat(self, creature: i64) -> i64:
        return self._field(creature, SEAT)

    def lane(self, creature: i64) -> i64:
        return self._field(creature, LANE)

    def behind(self, creature: i64) -> i64:
        return self._field(creature, BEHIND)

    def attack(self, creature: i64) -> i64:
        return self._field(creature, ATTACK)

    def health(self, creature: i64) -> i64:
        return self._field(creature, HEALTH)

    def full_health(self, creature: i64) -> i64:
        return self._field(creature, FULL_HEALTH)

    def traits(self, creature: i64) -> i64:
        return self._field(creature, TRAITS)

    def own_attack(self, creature: i64) -> i64:
        return self._field(creature, OWN_ATTACK)

    def own_traits(self, creature: i64) -> i64:
        return self._field(creature, OWN_TRAITS)

    def hero_traits(self, seat: i64) -> i64:
        return self.cell(HERO_TRAITS + seat)

    def last_lane(self, creature: i64) -> i64:
        lane = self.lane(creature)
        return lane if lane >= 0 else -1 - lane

    def has(self, creature: i64, trait: i64) -> bool:
        return self.traits(creature) & trait != 0

    def just_entered(self, creature: i64) -> bool:
        return self._field(creature, ENTERED) == self.turn

    def attacks(self, creature: i64) -> i64:
        """How many it has made in this turn."""
        return max(self._field(creature, ATTACKS) - self.turn * ATTACKS_A_TURN, 0)

    def fate(self, creature: i64) -> i64:
        return self._field(creature, FATE)

    def is_dying(self, creature: i64) -> bool:
        return self.fate(creature) != 0

    def on_board(self, creature: i64) -> bool:
        return creature > NOBODY and self.lane(creature) >= 0
