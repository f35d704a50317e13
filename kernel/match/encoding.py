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
NO_SUCH_ACTION: Final = -1


@final
class Encoder:
    """Fills `values` and `mask` in place, from a state that it follows through many matches."""

    def __init__(self, state: State) -> None:
        catalog = state.catalog
        self.state = state
        self.trait_count: i64 = len(TRAIT_FIELDS)
        self.creature_width: i64 = len(CREATURE_FIELDS)
        self.card_width: i64 = len(CARD_FIELDS)
        self.places: i64 = catalog.lanes * catalog.lane_capacity  # on one side of the board
        self.heroes_at: i64 = len(MATCH_FIELDS)
        self.board_at: i64 = self.heroes_at + 2 * len(HERO_FIELDS)
        self.hand_at: i64 = self.board_at + 2 * self.places * self.creature_width
        self.unseen_at: i64 = self.hand_at + catalog.hand_max * self.card_width
        self.values = vec[i32]([0] * (self.unseen_at + 2 * len(catalog.cards)))
        has_picks = any(card.pick != NO_TARGET for card in catalog.cards)
        self.picks: i64 = self.places + 2 if has_picks else 1
        self.mask = vec[u8]([0] * (1 + catalog.hand_max * catalog.lanes * self.picks))
        self.moves = Buffer()
        self.actions = Buffer()
        self.written = (
            Buffer()
        )  # places in `values`, so that clearing it costs no more than filling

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

    def observe(self, seat: i64) -> None:
        """Fill `values` with what a seat may see, its own side first."""
        state = self.state
        for index in range(self.written.size):
            self.values[self.written.at(index)] = 0
        self.written.clear()
        self._add(0, seat)
        self._add(1, state.turn)
        self._add(2, i64(state.active == seat and not state.is_over()))
        self._add_side(seat, 0)
        self._add_side(other(seat), 1)
        hand = state.hand_start(seat)
        for slot in range(state.hand_size(seat)):
            card = state.cells[hand + slot]
            self._add_card(self.hand_at + slot * self.card_width, card, state.catalog.cards[card])
        self._add_unseen(1, state.hand_start(other(seat)), state.hand_size(other(seat)))

    def _add_side(self, seat: i64, side: i64) -> None:
        state = self.state
        at = self.heroes_at + side * len(HERO_FIELDS)
        self._add(at, state.hero_health(seat))
        self._add(at + 1, state.mana(seat))
        self._add(at + 2, state.hand_size(seat))
        self._add(at + 3, state.deck_size(seat))
        self._add(at + 4, state.fatigue(seat))
        for lane in range(state.catalog.lanes):
            place = side * self.places + lane * state.catalog.lane_capacity
            creature = state.front(seat, lane + 1)
            while creature:
                self._add_creature(self.board_at + place * self.creature_width, creature)
                creature = state.behind(creature)
                place += 1
        self._add_unseen(side, state.deck_start(seat), state.deck_size(seat) + state.burned(seat))

    def _add_creature(self, at: i64, creature: i64) -> None:
        state = self.state
        self._add(at, state.card(creature) + 1)
        self._add(at + 1, state.attack(creature))
        self._add(at + 2, state.health(creature))
        self._add(at + 3, state.full_health(creature))
        self._add(at + 4, i64(state.just_entered(creature)))
        self._add_bits(at + 5, state.traits(creature))

    def _add_card(self, at: i64, card: i64, spec: CardSpec) -> None:
        self._add(at, card + 1)
        self._add(at + 1, spec.cost)
        self._add(at + 2, spec.attack)
        self._add(at + 3, spec.health)
        self._add(at + 4, i64(spec.is_spell))
        self._add_bits(at + 5, spec.traits)
        for effect in spec.effects:
            self._add(at + 5 + self.trait_count + effect.verb, 1)

    def _add_unseen(self, side: i64, start: i64, count: i64) -> None:
        at = self.unseen_at + side * len(self.state.catalog.cards)
        for index in range(start, start + count):
            self._add(at + self.state.cells[index], 1)

    def _add_bits(self, at: i64, bits: i64) -> None:
        while bits:
            if bits & 1:
                self._add(at, 1)
            bits >>= 1
            at += 1

    def _add(self, at: i64, value: i64) -> None:
        self.values[at] += i32(value)
        self.written.push(at)
