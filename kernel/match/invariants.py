"""What must hold after every event of every match, checked by folding its log one row at a time."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.series import Tally
from cardsim.kernel.model.errors import CheckFailed
from cardsim.kernel.model.limits import EVENT_LIMIT, MAX_AMOUNT, MAX_DEFERRED, STAT_LIMIT
from cardsim.kernel.rules.lasting import is_in_play
from cardsim.kernel.state import schema
from cardsim.kernel.state.catalog import Catalog
from cardsim.kernel.state.codes import (
    BY_DISCOUNT,
    CANNOT_ATTACK,
    CANNOT_BLOCK,
    CHARGE,
    DEFENDER,
    FLYING,
    FROZEN,
    GUARD,
    HAS_RULE,
    IN_BOARD,
    IN_DECK,
    IN_DIED,
    IN_HAND,
    IN_NOWHERE,
    IN_PLAYED,
    OF_ABILITY,
    OF_AIM,
    OF_EXTRA_STRIKES,
    OF_HELD_COST,
    OF_HELD_HEALTH,
    OF_LANE,
    STEALTH,
    STRIKES_CHOSEN,
    WINDFURY,
)
from cardsim.kernel.state.fold import blank_state, fold_row
from cardsim.kernel.state.log import Log, is_note
from cardsim.kernel.state.modifiers import attack_of, place_of, total, traits_of
from cardsim.kernel.state.packing import (
    FOR_GOOD,
    NO_ABILITY,
    NO_CARD,
    altered_card,
    altered_copy,
    by_rule,
    card_thing,
    modifier_holder,
    modifier_quality,
    modifier_until,
    thing_card,
    thing_seat,
)
from cardsim.kernel.state.position import other
from cardsim.kernel.state.state import State


@final
class Inspector(Tally):
    """Raises `CheckFailed` at the first event that breaks an invariant."""

    def __init__(self, catalog: Catalog) -> None:
        self.state: Final = blank_state(catalog)
        self.matches: i64 = 0
        self.events: i64 = 0  # in all the matches
        self.event: i64 = 0  # in this one
        self.departures: i64 = 0  # from the board
        self.leaving: i64 = NO_CARD  # the card that has just left the board without dying
        self.arriving: i64 = NO_CARD  # the card that has just been sent to the board
        # By seat: the sum of the marks of the cards that its hand, deck and graveyard should hold.
        self.owed = vec[i64]([0, 0, 0])
        self.buried = vec[i64]([0, 0, 0])  # the same of what its graveyard does hold
        self.past = vec[i64]()  # as it was when `buried` was summed

    def add(self, referee: Referee) -> None:
        self.inspect(referee.state.log)

    def inspect(self, log: Log) -> None:
        """Check the log of a whole match."""
        state = self.state
        state.reset()
        self.event = 0
        self.departures = 0
        self.leaving = NO_CARD
        self.arriving = NO_CARD
        self.owed = vec[i64]([0, 0, 0])
        at: i64 = 0
        while at < log.size:
            self.event += 1
            kind = log.kind(at)
            self._before(log, at)
            at = fold_row(state, log, at)
            if not is_note(kind):
                if len(state.past) | len(self.past) and state.past != self.past:
                    self._sum_graveyards()
                self._check_seat(1, log, at)
                self._check_seat(2, log, at)
                self._check_board()
                self._check_modifiers()
        self._require(state.is_over(), "the match has no end")
        self.matches += 1
        self.events += self.event

    def _require(self, holds: bool, otherwise: str) -> None:
        if not holds:
            raise CheckFailed(f"at event {self.event}, {otherwise}")

    def _before(self, log: Log, at: i64) -> None:
        state = self.state
        kind = log.kind(at)
        if self.arriving != NO_CARD:
            self._check_arrival(log, at)
        if state.is_over():
            is_reward = kind == schema.REWARDED or kind == schema.TURN_REVALUED
            self._require(is_reward, "play follows the end")
        elif kind == schema.DECK_SHUFFLED:
            seat = log.field(at, schema.DECK_SHUFFLED_SEAT)
            cards = log.items(at, schema.DECK_SHUFFLED_CARDS)
            for index in range(cards.size):
                self.owed[seat] += _mark(cards.at(index))
        elif kind == schema.TURN_STARTED:
            mana = log.field(at, schema.TURN_STARTED_MANA)
            self._require(mana <= state.catalog.mana_max + 1, "mana is out of bounds")
        elif kind == schema.CARD_DRAWN:
            seat = log.field(at, schema.CARD_DRAWN_SEAT)
            self._check_top(seat, log.field(at, schema.CARD_DRAWN_CARD))
        elif kind == schema.CARD_BURNED:
            seat = log.field(at, schema.CARD_BURNED_SEAT)
            self._check_top(seat, log.field(at, schema.CARD_BURNED_CARD))
        elif kind == schema.CARD_PLAYED:
            seat = log.field(at, schema.CARD_PLAYED_SEAT)
            card = log.field(at, schema.CARD_PLAYED_CARD)
            self._take(seat, card, IN_HAND, 0)
            if state.catalog.cards[card].is_spell:
                self._put(seat, card, IN_PLAYED)
        elif kind == schema.CARD_MOVED or kind == schema.CARD_MOVED_UNSEEN:
            self._move_card(log, at)
        elif kind == schema.CREATURE_DIED:
            creature = log.field(at, schema.CREATURE_DIED_CREATURE)
            self._require(state.is_dying(creature), "a creature dies of nothing")
            self._depart(creature)
            self._put(state.seat(creature), state.card(creature), IN_DIED)
        elif kind == schema.CREATURE_LEFT:
            creature = log.field(at, schema.CREATURE_LEFT_CREATURE)
            self._depart(creature)
            self.leaving = state.card(creature)
        elif kind == schema.MOVE_CHOSEN:
            self._check_decision(log.field(at, schema.MOVE_CHOSEN_SEAT))
        elif kind == schema.ATTACK_DECLARED:
            attacker = log.field(at, schema.ATTACK_DECLARED_CREATURE)
            self._require(_is_ready(state, attacker), "a creature attacks that is not ready")
            target = log.field(at, schema.ATTACK_DECLARED_TARGET)
            self._require(_is_in_reach(state, attacker, target), "an attack is out of reach")
        elif kind == schema.RUNE_BROKEN:
            seat = log.field(at, schema.RUNE_BROKEN_SEAT)
            rune = log.field(at, schema.RUNE_BROKEN_HEALTH)
            is_due = 0 < rune == state.next_rune(seat) and state.hero_health(seat) <= rune
            self._require(is_due, "a rune breaks out of turn")

    def _check_top(self, seat: i64, card: i64) -> None:
        self._require(self.state.top_card(seat) == card, "a card is not the top one")

    def _depart(self, creature: i64) -> None:
        self._require(self.state.on_board(creature), "a creature leaves twice")
        self.departures += 1

    def _move_card(self, log: Log, at: i64) -> None:
        card = log.field(at, schema.CARD_MOVED_CARD)
        seat = log.field(at, schema.CARD_MOVED_SEAT)
        zone = log.field(at, schema.CARD_MOVED_ZONE)
        to_seat = log.field(at, schema.CARD_MOVED_TO_SEAT)
        self._take(seat, card, zone, log.field(at, schema.CARD_MOVED_PLACE))
        self._put(to_seat, card, log.field(at, schema.CARD_MOVED_TO_ZONE))

    def _take(self, seat: i64, card: i64, zone: i64, place: i64) -> None:
        state = self.state
        if zone == IN_NOWHERE:
            return
        if zone == IN_BOARD:
            is_there = self.leaving == card
            self.leaving = NO_CARD
        elif zone == IN_HAND:
            is_there = _copies_in_hand(state, seat, card) > 0
        elif zone == IN_DECK:
            is_in_deck = 0 <= place < state.deck_size(seat)
            is_there = is_in_deck and state.cell(state.deck_start(seat) + place) == card
        else:
            is_there = state.grave_of(card_thing(zone, seat, card)) >= 0
        self._require(is_there, "a card is taken from where it is not")
        if zone != IN_BOARD:
            self.owed[seat] -= _mark(card)

    def _put(self, seat: i64, card: i64, zone: i64) -> None:
        is_buried = zone <= IN_PLAYED and self.state.catalog.keeps_past
        if zone in (IN_HAND, IN_DECK) or is_buried:
            self.owed[seat] += _mark(card)
        elif zone == IN_BOARD:
            self.arriving = card

    def _check_arrival(self, log: Log, at: i64) -> None:
        self._require(
            log.kind(at) == schema.CREATURE_ENTERED
            and log.field(at, schema.CREATURE_ENTERED_CARD) == self.arriving,
            "a card sent to the board does not enter it",
        )
        self.arriving = NO_CARD

    def _check_decision(self, seat: i64) -> None:
        state = self.state
        self._require(seat == state.active, "a seat moves out of turn")
        self._require(state.dying == 0, "a dying creature has stayed for the next move")
        self._require(
            state.hero_health(1) > 0 and state.hero_health(2) > 0 and state.out_of_cards == 0,
            "a fallen hero plays on",
        )
        self._require(
            state.turn <= state.catalog.turn_limit and state.log.events <= EVENT_LIMIT,
            "the match goes on past a limit",
        )
        for each in range(i64(1), i64(3)):
            is_above = state.hero_health(each) > state.next_rune(each)
            self._require(is_above or state.deferred(each) == MAX_DEFERRED, "a rune has held")
        for at in range(i64(0), len(state.modifiers), 2):
            is_linked = place_of(state, state.modifiers[at]) == at
            self._require(is_linked, "a modifier is not in its holder's chain")

    def _sum_graveyards(self) -> None:
        """Add up only the new entries, if the others are as they were."""
        past = self.state.past
        start = len(self.past)
        if past[:start] != self.past:
            start = 0
            self.buried = vec[i64]([0, 0, 0])
        for at in range(start, len(past), 2):
            if past[at + 1] > 0:
                self.buried[thing_seat(past[at])] += _mark(thing_card(past[at]))
        self.past = past[:]

    def _check_seat(self, seat: i64, log: Log, next_row: i64) -> None:
        state = self.state
        catalog = state.catalog
        self._require(
            state.mana(seat) <= MAX_AMOUNT + 1
            and (state.mana(seat) >= 0 or _discount_follows(log, next_row)),
            "mana is out of bounds",
        )
        self._require(0 <= state.hand_size(seat) <= catalog.hand_max, "a hand is out of bounds")
        self._require(0 <= state.deferred(seat) <= MAX_DEFERRED, "waiting draws are out of bounds")
        self._require(state.deck_size(seat) >= 0, "a deck is overdrawn")
        undrawn = state.deck_size(seat) + state.burned(seat)
        self._require(undrawn <= state.deck_room(), "a deck has outgrown its room")
        self._require(abs(state.hero_health(seat)) <= STAT_LIMIT, "a hero is out of bounds")
        held = _marks(state, state.hand_start(seat), state.hand_size(seat))
        rest = _marks(state, state.deck_start(seat), undrawn) + self.buried[seat]
        self._require(held + rest == self.owed[seat], "a card has appeared or vanished")
        for thing in state.shown:
            if thing_seat(thing) == seat:
                shown = _copies(state.shown, 0, len(state.shown), thing)
                is_held = shown <= _copies_in_hand(state, seat, thing_card(thing))
                self._require(is_held, "a shown card is not in hand")
        self._require(
            state.hero_traits(seat) == traits_of(state, -seat, True),
            "a hero's abilities are not those that it was given",
        )

    def _check_board(self) -> None:
        state = self.state
        standing: i64 = 0
        dying: i64 = 0
        for lane in range(state.catalog.lanes + 1):
            room = state.catalog.lane_capacity if lane else state.catalog.permanent_max
            for seat in range(i64(1), i64(3)):
                crowd = state.crowd(seat, lane)
                self._require(0 <= crowd <= room, "a lane is out of bounds")
                creature = state.front(seat, lane)
                for _ in range(crowd):
                    self._check_creature(creature, seat, lane)
                    dying += i64(state.is_dying(creature))
                    creature = state.behind(creature)
                self._require(creature == 0, "a lane holds more than its count")
                standing += crowd
        self._require(
            standing == state.creatures - self.departures and dying == state.dying,
            "a creature has appeared or vanished",
        )

    def _check_creature(self, creature: i64, seat: i64, lane: i64) -> None:
        state = self.state
        health = state.health(creature)
        self._require(
            creature > 0 and state.seat(creature) == seat and state.lane(creature) == lane,
            "a creature is not where it is said to be",
        )
        spec = state.spec(creature)
        self._require(
            spec.is_permanent == (lane == 0) and not spec.is_spell,
            "a card stands where its type cannot",
        )
        self._require(
            0 <= state.attack(creature) <= STAT_LIMIT
            and -STAT_LIMIT <= health <= state.full_health(creature) <= STAT_LIMIT
            and (health > 0 or state.is_dying(creature) or lane == 0),
            "a creature's stats are out of bounds",
        )
        self._require(
            state.attack(creature) == attack_of(state, creature, True)
            and state.traits(creature) == traits_of(state, creature, True),
            "what is in force is not a creature's own values with its modifiers",
        )

    def _check_modifiers(self) -> None:
        state = self.state
        for at in range(i64(0), len(state.modifiers), 2):
            key = state.modifiers[at]
            until = modifier_until(key)
            self._require(0 < state.modifiers[at + 1] <= STAT_LIMIT, "a modifier is out of bounds")
            self._require(
                until <= FOR_GOOD or until >= state.turn or not is_in_play(state, key),
                "a modifier has outlived its turn",
            )
            holder = modifier_holder(key)
            quality = modifier_quality(key)
            if OF_HELD_COST <= quality <= OF_HELD_HEALTH:
                self._check_altered(key)
            elif quality == OF_AIM:
                aim = total(state, holder, OF_AIM)
                self._require(
                    holder > 0 and aim != holder and -1 <= aim <= state.creatures,
                    "a creature is aimed at itself, or at nothing",
                )
            elif quality == OF_LANE:
                self._require(
                    holder > 0
                    and state.spec(holder).is_permanent
                    and state.modifiers[at + 1] <= state.catalog.lanes,
                    "what lies in a lane is no permanent, or is off the board",
                )
        for at in range(i64(0), len(state.gifts), 2):
            key = state.gifts[at]
            self._check_altered(key)
            card = altered_card(key)
            self._require(
                state.catalog.cards[card].health > 0
                and modifier_quality(key) >= OF_ABILITY
                and (modifier_quality(key) == OF_ABILITY) == (state.gifts[at + 1] != NO_ABILITY),
                "a gift is no keyword or ability, or goes to no creature",
            )

    def _check_altered(self, key: i64) -> None:
        copies = _copies_in_hand(self.state, -modifier_holder(key), altered_card(key))
        self._require(altered_copy(key) <= copies, "an altered card is not in hand")


def _is_ready(state: State, creature: i64) -> bool:
    """Stated apart from the rule, as is `_is_in_reach`, so that it can tell on the rule."""
    catalog = state.catalog
    if catalog.strikes != STRIKES_CHOSEN or not _stands(state, creature, state.active):
        return False
    if (
        state.just_entered(creature)
        and catalog.summoning_sickness
        and not state.has(creature, CHARGE)
    ):
        return False
    if state.has(creature, DEFENDER | FROZEN | CANNOT_ATTACK):
        return False
    is_armed = state.attack(creature) > 0 or catalog.harmless_attacks
    more = i64(state.has(creature, WINDFURY)) + max(total(state, creature, OF_EXTRA_STRIKES), 0)
    return is_armed and state.attacks(creature) <= more


def _is_in_reach(state: State, attacker: i64, target: i64) -> bool:
    enemy, lane = other(state.active), state.lane(attacker)
    if target:
        if not _stands(state, target, enemy) or state.lane(target) != lane:
            return False
        if state.has(target, STEALTH) or _guards(state, target):
            return not state.has(target, STEALTH)
    creature = state.front(enemy, lane)
    while creature and not _guards(state, creature):
        creature = state.behind(creature)
    # A card's rule may lift a guard, and only the engine can ask it.
    return creature == 0 or state.has(attacker, FLYING) or state.traits_seen & HAS_RULE != 0


def _stands(state: State, creature: i64, seat: i64) -> bool:
    is_known = 0 < creature <= state.creatures
    return is_known and state.lane(creature) > 0 and state.seat(creature) == seat


def _guards(state: State, creature: i64) -> bool:
    return state.has(creature, GUARD) and not state.has(creature, CANNOT_BLOCK | STEALTH)


def _discount_follows(log: Log, at: i64) -> bool:
    """A card is paid for as printed, and its discount comes after its mode and picks."""
    while at < log.size and (
        log.kind(at) == schema.MODE_CHOSEN or log.kind(at) == schema.TARGET_PICKED
    ):
        at = log.after(at)
    return (
        at < log.size
        and log.kind(at) == schema.MANA_CHANGED
        and log.field(at, schema.MANA_CHANGED_CAUSE) == by_rule(BY_DISCOUNT)
    )


def _mark(card: i64) -> i64:
    """Cubed, so that two wrong cards all but never make up for each other."""
    return (card + 1) * (card + 2) * (card + 3)


def _marks(state: State, start: i64, count: i64) -> i64:
    marks: i64 = 0
    for at in range(start, start + count):
        marks += _mark(state.cell(at))
    return marks


def _copies(items: vec[i64], start: i64, count: i64, item: i64) -> i64:
    copies: i64 = 0
    for at in range(start, start + count):
        copies += i64(items[at] == item)
    return copies


def _copies_in_hand(state: State, seat: i64, card: i64) -> i64:
    return _copies(state.cells, state.hand_start(seat), state.hand_size(seat), card)
