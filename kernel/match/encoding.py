"""A position as a row of numbers, and its moves as numbered actions, for reinforcement learning."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import CardSpec
from cardsim.kernel.game.moves import list_moves
from cardsim.kernel.game.packing import PASS, move_card, move_lane, move_pick
from cardsim.kernel.game.position import other
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import HERO, KEYWORDS, NO_PICK, NO_TARGET, TRIGGERS, VERBS

MATCH_FIELDS: Final = ("seat", "turn", "to_move")
HERO_FIELDS: Final = ("health", "mana", "hand_size", "deck_size", "fatigue")
TRAIT_FIELDS: Final = (*KEYWORDS, *TRIGGERS)
CREATURE_FIELDS: Final = ("card", "attack", "health", "full_health", "just_entered", *TRAIT_FIELDS)
CARD_FIELDS: Final = ("card", "cost", "attack", "health", "spell", *TRAIT_FIELDS, *VERBS)
HERO_WIDTH: Final[i64] = len(HERO_FIELDS)
TRAIT_WIDTH: Final[i64] = len(TRAIT_FIELDS)
CREATURE_WIDTH: Final[i64] = len(CREATURE_FIELDS)
CARD_WIDTH: Final[i64] = len(CARD_FIELDS)
HEROES_AT: Final[i64] = len(MATCH_FIELDS)
BOARD_AT: Final[i64] = HEROES_AT + 2 * HERO_WIDTH
NO_SUCH_ACTION: Final = -1


@final
class Encoder:
    """Follows a state through many matches. `mask` is filled in place."""

    def __init__(self, state: State) -> None:
        catalog = state.catalog
        self.state = state
        self.places: i64 = catalog.lanes * catalog.lane_capacity  # on one side of the board
        self.hand_at: i64 = BOARD_AT + 2 * self.places * CREATURE_WIDTH
        self.unseen_at: i64 = self.hand_at + catalog.hand_max * CARD_WIDTH
        self.blank = vec[i32]([0] * (self.unseen_at + 2 * len(catalog.cards)))
        has_picks = any(card.pick != NO_TARGET for card in catalog.cards)
        self.picks: i64 = self.places + 2 if has_picks else 1
        self.mask = vec[u8]([0] * (1 + catalog.hand_max * catalog.lanes * self.picks))
        self.moves = Buffer()
        self.actions = Buffer()

    def refresh(self) -> None:
        """List and mask the actions of the seat to move. A finished match keeps the pass."""
        for index in range(self.actions.size):
            self.mask[self.actions.at(index)] = 0
        self.actions.clear()
        list_moves(self.state, self.moves)
        if self.state.is_over():
            self.moves.push(PASS)
        for index in range(self.moves.size):
            action = self._action(self.moves.at(index))
            self.actions.push(action)
            self.mask[action] = 1

    def move(self, action: int) -> i64:
        """The packed move of a legal action, or NO_SUCH_ACTION."""
        for index in range(self.actions.size):
            if int(self.actions.at(index)) == action:
                return self.moves.at(index)
        return NO_SUCH_ACTION

    def _action(self, move: i64) -> i64:
        if move == PASS:
            return 0
        slot: i64 = 0
        while self.state.own_card(slot) != move_card(move):
            slot += 1
        play = slot * self.state.catalog.lanes + move_lane(move) - 1
        return 1 + play * self.picks + self._pick(move_pick(move))

    def _pick(self, pick: i64) -> i64:
        if pick == NO_PICK:
            return 0
        if pick == HERO:
            return self.picks - 1
        state = self.state
        lane = state.lane(pick)
        place = (lane - 1) * state.catalog.lane_capacity
        creature = state.front(state.seat(pick), lane)
        while creature != pick:
            creature = state.behind(creature)
            place += 1
        return 1 + place

    def observe(self, seat: i64) -> vec[i32]:
        """What a seat may see, its own side first."""
        state = self.state
        row = self.blank[:]
        row[0] = i32(seat)
        row[1] = i32(state.turn)
        row[2] = i32(state.active == seat and not state.is_over())
        self._put_side(row, seat, 0)
        self._put_side(row, other(seat), 1)
        hand = state.hand_start(seat)
        for slot in range(state.hand_size(seat)):
            card = state.cell(hand + slot)
            _put_card(row, self.hand_at + slot * CARD_WIDTH, card, state.catalog.cards[card])
        self._count_unseen(row, 1, state.hand_start(other(seat)), state.hand_size(other(seat)))
        return row

    def _put_side(self, row: vec[i32], seat: i64, side: i64) -> None:
        state = self.state
        at = HEROES_AT + side * HERO_WIDTH
        row[at] = i32(state.hero_health(seat))
        row[at + 1] = i32(state.mana(seat))
        row[at + 2] = i32(state.hand_size(seat))
        row[at + 3] = i32(state.deck_size(seat))
        row[at + 4] = i32(state.fatigue(seat))
        for lane in range(state.catalog.lanes):
            place = side * self.places + lane * state.catalog.lane_capacity
            creature = state.front(seat, lane + 1)
            while creature:
                _put_creature(row, BOARD_AT + place * CREATURE_WIDTH, state, creature)
                creature = state.behind(creature)
                place += 1
        undrawn = state.deck_size(seat) + state.burned(seat)
        self._count_unseen(row, side, state.deck_start(seat), undrawn)

    def _count_unseen(self, row: vec[i32], side: i64, start: i64, count: i64) -> None:
        at = self.unseen_at + side * len(self.state.catalog.cards)
        cells = self.state.cells
        for index in range(start, start + count):
            row[at + cells[index]] += 1


def _put_creature(row: vec[i32], at: i64, state: State, creature: i64) -> None:
    row[at] = i32(state.card(creature) + 1)
    row[at + 1] = i32(state.attack(creature))
    row[at + 2] = i32(state.health(creature))
    row[at + 3] = i32(state.full_health(creature))
    row[at + 4] = i32(state.just_entered(creature))
    _put_bits(row, at + 5, state.traits(creature))


def _put_card(row: vec[i32], at: i64, card: i64, spec: CardSpec) -> None:
    row[at] = i32(card + 1)
    row[at + 1] = i32(spec.cost)
    row[at + 2] = i32(spec.attack)
    row[at + 3] = i32(spec.health)
    row[at + 4] = i32(spec.is_spell)
    _put_bits(row, at + 5, spec.traits)
    for effect in spec.effects:
        row[at + 5 + TRAIT_WIDTH + effect.verb] += 1


def _put_bits(row: vec[i32], at: i64, bits: i64) -> None:
    while bits:
        row[at] = i32(bits & 1)
        bits >>= 1
        at += 1
