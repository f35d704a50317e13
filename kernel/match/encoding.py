"""A position as a row of numbers, and its moves as numbered actions, for reinforcement learning."""

from math import prod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from cardsim.kernel.match.actions import Actions
from cardsim.kernel.match.columns import (
    CARD_FIELDS,
    CREATURE_FIELDS,
    HERO_FIELDS,
    MATCH_FIELDS,
    Columns,
)
from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.model.words import QUALITIES
from cardsim.kernel.rules.auras import cost_of
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.attack import can_attack
from cardsim.kernel.rules.moves.legal import list_moves
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.things import aim_of, lane_of
from cardsim.kernel.state.buffer import Buffer, buffer_of
from cardsim.kernel.state.catalog import trait_named
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import PASS, thing_card, thing_seat
from cardsim.kernel.state.position import SPENT_EXTRA, other

SEAT: Final[i64] = MATCH_FIELDS.index("seat")
TURN: Final[i64] = MATCH_FIELDS.index("turn")
TO_MOVE: Final[i64] = MATCH_FIELDS.index("to_move")
HERO_HEALTH: Final[i64] = HERO_FIELDS.index("health")
MANA: Final[i64] = HERO_FIELDS.index("mana")
HAND_SIZE: Final[i64] = HERO_FIELDS.index("hand_size")
DECK_SIZE: Final[i64] = HERO_FIELDS.index("deck_size")
FATIGUE: Final[i64] = HERO_FIELDS.index("fatigue")
HERO_TRAITS: Final[i64] = len(HERO_FIELDS)
CARD: Final[i64] = CREATURE_FIELDS.index("card")
ATTACK: Final[i64] = CREATURE_FIELDS.index("attack")
HEALTH: Final[i64] = CREATURE_FIELDS.index("health")
FULL_HEALTH: Final[i64] = CREATURE_FIELDS.index("full_health")
JUST_ENTERED: Final[i64] = CREATURE_FIELDS.index("just_entered")
TRAITS: Final[i64] = len(CREATURE_FIELDS)
COST: Final[i64] = CARD_FIELDS.index("cost")
NO_SUCH_ACTION: Final = -1
ABSENT: Final = -1  # in place of the start of a part or a column that the game has no use for


@final
class Encoder:
    """Shows the match of the engine that it follows. `mask` is filled in place."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.numbering: Final = Actions(rulebook)
        columns = Columns(rulebook.game)
        self.columns: Final = columns
        self.shapes: Final = _shapes(rulebook, columns)
        self.engine = Engine(rulebook)
        self.state = self.engine.state
        self.traits: Final = _traits(columns.traits)
        self.hero_traits: Final = _traits(columns.hero_triggers)
        self.amounts: Final = buffer_of([QUALITIES.index(word) for word in columns.amounts])
        self.hero_width: i64 = len(columns.hero)
        self.creature_width: i64 = len(columns.creature)
        self.card_width: i64 = len(columns.card)
        self.rune_column: i64 = _column(columns.hero, "rune")
        self.deferred_column: i64 = _column(columns.hero, "deferred")
        self.spent_column: i64 = _column(columns.hero, "spent_extra")
        self.ready_column: i64 = _column(columns.creature, "ready")
        self.attacks_column: i64 = _column(columns.creature, "attacks")
        self.aim_column: i64 = _column(columns.creature, "aim")
        self.card_rows: Final = _card_rows(rulebook, columns)
        self.places: i64 = rulebook.lanes * rulebook.lane_capacity  # on one side of the board
        starts: dict[str, int] = {}
        size = 0
        for name, shape in self.shapes.items():
            starts[name] = size
            size += prod(shape)
        self.heroes_at: i64 = starts["heroes"]
        self.board_at: i64 = starts["board"]
        self.hand_at: i64 = starts["hand"]
        self.unseen_at: i64 = starts["unseen"]
        self.permanents_at: i64 = starts.get("permanents", ABSENT)
        self.graveyards_at: i64 = starts.get("graveyards", ABSENT)
        self.shown_at: i64 = starts.get("shown", ABSENT)
        self.blank = vec[i32]([0] * size)
        self.mask = vec[u8]([0] * self.numbering.count)
        self.moves = Buffer()
        self.actions = Buffer()

    def follow(self, engine: Engine) -> None:
        self.engine = engine
        self.state = engine.state
        self.refresh()

    def refresh(self) -> None:
        """List and mask the actions of the seat to move. A finished match keeps the pass."""
        for index in range(self.actions.size):
            self.mask[self.actions.at(index)] = 0
        self.actions.clear()
        list_moves(self.engine, self.moves)
        if self.state.is_over():
            self.moves.push(PASS)
        for index in range(self.moves.size):
            action = self.numbering.of(self.state, self.moves.at(index))
            self.actions.push(action)
            self.mask[action] = 1

    def move(self, action: int) -> i64:
        """The packed move of a legal action, or NO_SUCH_ACTION."""
        for index in range(self.actions.size):
            if int(self.actions.at(index)) == action:
                return self.moves.at(index)
        return NO_SUCH_ACTION

    def observe(self, seat: i64) -> vec[i32]:
        """What a seat may see, its own side first."""
        state = self.state
        row = self.blank[:]
        row[SEAT] = i32(seat)
        row[TURN] = i32(state.turn)
        row[TO_MOVE] = i32(state.active == seat and not state.is_over())
        self._put_side(row, seat, 0)
        self._put_side(row, other(seat), 1)
        self._put_hand(row, seat)
        self._count_unseen(row, 1, state.hand_start(other(seat)), state.hand_size(other(seat)))
        if len(state.shown):
            self._count_shown(row, seat)
        return row

    def _put_side(self, row: vec[i32], seat: i64, side: i64) -> None:
        state = self.state
        catalog = state.catalog
        self._put_hero(row, self.heroes_at + side * self.hero_width, seat)
        for lane in range(catalog.lanes):
            place = side * self.places + lane * catalog.lane_capacity
            self._put_lane(row, self.board_at + place * self.creature_width, seat, lane + 1)
        undrawn = state.deck_size(seat) + state.burned(seat)
        self._count_unseen(row, side, state.deck_start(seat), undrawn)
        if self.permanents_at != ABSENT:
            place = side * catalog.permanent_max
            self._put_lane(row, self.permanents_at + place * self.creature_width, seat, 0)
        if self.graveyards_at != ABSENT:
            at = self.graveyards_at + side * len(catalog.cards)
            for card in state.graveyard(seat):
                row[at + card] += 1

    def _put_hero(self, row: vec[i32], at: i64, seat: i64) -> None:
        state = self.state
        row[at + HERO_HEALTH] = i32(state.hero_health(seat))
        row[at + MANA] = i32(state.mana(seat))
        row[at + HAND_SIZE] = i32(state.hand_size(seat))
        row[at + DECK_SIZE] = i32(state.deck_size(seat))
        row[at + FATIGUE] = i32(state.fatigue(seat))
        if self.rune_column != ABSENT:
            row[at + self.rune_column] = i32(state.next_rune(seat))
        if self.deferred_column != ABSENT:
            row[at + self.deferred_column] = i32(state.deferred(seat))
        if self.spent_column != ABSENT:
            row[at + self.spent_column] = i32(state.cell(SPENT_EXTRA + seat))
        if len(state.modifiers):
            _put_traits(row, at + HERO_TRAITS, state.hero_traits(seat), self.hero_traits)
            self._put_amounts(row, at + self.hero_width, -seat)

    def _put_lane(self, row: vec[i32], at: i64, seat: i64, lane: i64) -> None:
        state = self.state
        creature = state.front(seat, lane)
        while creature:
            row[at + CARD] = i32(state.card(creature) + 1)
            row[at + ATTACK] = i32(state.attack(creature))
            row[at + HEALTH] = i32(state.health(creature))
            row[at + FULL_HEALTH] = i32(state.full_health(creature))
            row[at + JUST_ENTERED] = i32(state.just_entered(creature))
            _put_traits(row, at + TRAITS, state.traits(creature), self.traits)
            if self.ready_column != ABSENT and lane != 0:
                is_to_move = seat == state.active and not state.is_over()
                row[at + self.ready_column] = i32(is_to_move and can_attack(state, creature))
                row[at + self.attacks_column] = i32(state.attacks(creature))
            at += self.creature_width
            if len(state.modifiers):
                self._put_amounts(row, at, creature)
                if self.aim_column != ABSENT:
                    aim = aim_of(state, creature)
                    column = at - self.creature_width + self.aim_column
                    row[column] = i32(-1) if aim < 0 else i32(lane_of(state, aim))
            creature = state.behind(creature)

    def _put_amounts(self, row: vec[i32], end: i64, holder: i64) -> None:
        """They are the last of a holder's columns."""
        amounts = self.amounts
        for column in range(amounts.size):
            row[end - amounts.size + column] = i32(total(self.state, holder, amounts.at(column)))

    def _put_hand(self, row: vec[i32], seat: i64) -> None:
        state = self.state
        hand = state.hand_start(seat)
        changes_costs = self.engine.rulebook.changes_costs
        for slot in range(state.hand_size(seat)):
            at = self.hand_at + slot * self.card_width
            card = state.cell(hand + slot)
            self._put_card(row, at, card)
            if changes_costs:
                row[at + COST] = i32(min(cost_of(self.engine, seat, card), STAT_LIMIT))

    def _count_unseen(self, row: vec[i32], side: i64, start: i64, count: i64) -> None:
        at = self.unseen_at + side * len(self.state.catalog.cards)
        cells = self.state.cells
        for index in range(start, start + count):
            row[at + cells[index]] += 1

    def _count_shown(self, row: vec[i32], seat: i64) -> None:
        """Those of the other seat were counted with its hand, but are not unseen."""
        for thing in self.state.shown:
            side = i64(thing_seat(thing) != seat)
            place = side * len(self.state.catalog.cards) + thing_card(thing)
            row[self.shown_at + place] += 1
            row[self.unseen_at + place] -= i32(side)

    def _put_card(self, row: vec[i32], at: i64, card: i64) -> None:
        rows = self.card_rows
        start = card * self.card_width
        for column in range(self.card_width):
            row[at + column] = rows[start + column]


def _put_traits(row: vec[i32], at: i64, traits: i64, columns: Buffer) -> None:
    column: i64 = 0
    while traits:
        trait = columns.at(column)
        row[at + column] = i32(traits & trait != 0)
        traits &= ~trait
        column += 1


def _column(names: list[str], name: str) -> int:
    return names.index(name) if name in names else ABSENT


def _traits(words: list[str]) -> Buffer:
    return buffer_of([int(trait_named(word)) for word in words])


def _shapes(rulebook: Rulebook, columns: Columns) -> dict[str, list[int]]:
    """The parts of an observation, in order."""
    rules = rulebook.game.rules
    by_card = [2, len(rulebook.game.cards)]
    shapes = {
        "match": [len(MATCH_FIELDS)],
        "heroes": [2, len(columns.hero)],
        "board": [2, rules.lanes, rules.lane_capacity, len(columns.creature)],
        "hand": [rules.hand_max, len(columns.card)],
        "unseen": by_card,
    }
    if columns.has_permanents:
        shapes["permanents"] = [2, rules.permanent_max, len(columns.creature)]
    if rulebook.keeps_past:
        shapes["graveyards"] = by_card
    if columns.shows_cards:
        shapes["shown"] = by_card
    return shapes


def _card_rows(rulebook: Rulebook, columns: Columns) -> vec[i32]:
    """What a hand shows of each card, end to end."""
    traits = _traits(columns.traits).to_list()
    values: list[int] = []
    for place, spec in enumerate(rulebook.cards):
        fields: dict[str, int] = {
            "card": place + 1,
            "cost": spec.cost,
            "attack": spec.attack,
            "health": spec.health,
            "spell": int(spec.is_spell),
        }
        used = [rulebook.mechanics[effect.verb] for effect in rulebook.texts[place].effects]
        values += [fields[name] for name in CARD_FIELDS]
        values += [int(spec.traits & trait != 0) for trait in traits]
        values += [used.count(verb) for verb in columns.verbs]
        if columns.has_permanents:
            values.append(int(spec.is_permanent))
    return vec[i32](values)
