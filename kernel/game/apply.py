"""One function per event: it logs the event and changes the state. Nothing else changes the state.

An event carries its outcome, so nothing here judges a move or rolls dice.
"""

from mypy_extensions import i64

from cardsim.kernel.game.bounds import saturated
from cardsim.kernel.game.buffer import Buffer, grown
from cardsim.kernel.game.kinds import (
    ABILITY_FIRED,
    CARD_BURNED,
    CARD_DRAWN,
    CARD_PLAYED,
    CREATURE_BUFFED,
    CREATURE_DAMAGED,
    CREATURE_DIED,
    CREATURE_ENTERED,
    CREATURE_HEALED,
    CREATURE_KILLED,
    CREATURE_SILENCED,
    CREATURE_STOLEN,
    CREATURE_STRUCK,
    DECK_SHUFFLED,
    HERO_DAMAGED,
    HERO_HEALED,
    KEYWORD_GRANTED,
    MATCH_ENDED,
    TURN_ENDED,
    TURN_PASSED,
    TURN_STARTED,
    WARD_SPENT,
)
from cardsim.kernel.game.position import (
    ATTACK,
    BEHIND,
    BURNED,
    CARD,
    CROWD,
    DECK_SIZE,
    ENTERED,
    FATE,
    FATIGUE,
    FRONT,
    FULL_HEALTH,
    HAND_SIZE,
    HEALTH,
    HERO_HEALTH,
    LANE,
    MANA,
    RECORD,
    SEAT,
    TRAITS,
    side,
)
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import BY_FATIGUE, NOBODY, STAT_LIMIT, WARD


def deck_shuffled(state: State, seat: i64, cards: Buffer) -> None:
    state.log.add_list(DECK_SHUFFLED, seat, cards, 0)
    state.place(state.deck_start(seat), cards, 0, cards.size)
    state.cells[DECK_SIZE + seat] = cards.size


def turn_started(state: State, seat: i64, mana: i64, turn: i64) -> None:
    state.log.add3(TURN_STARTED, seat, mana, turn)
    state.active = seat
    state.turn = turn
    state.cells[MANA + seat] = mana


def card_drawn(state: State, seat: i64, card: i64, cause: i64) -> None:
    state.log.add3(CARD_DRAWN, seat, card, cause)
    held = state.hand_size(seat)
    cells = state.cells
    cells[state.hand_start(seat) + held] = card
    cells[HAND_SIZE + seat] = held + 1
    left = state.deck_size(seat) - 1
    cells[DECK_SIZE + seat] = left
    gap = state.deck_start(seat) + left
    cells[gap] = cells[gap + state.burned(seat)]


def card_burned(state: State, seat: i64, card: i64, cause: i64) -> None:
    state.log.add3(CARD_BURNED, seat, card, cause)
    cells = state.cells
    cells[DECK_SIZE + seat] -= 1
    cells[BURNED + seat] += 1


def card_played(state: State, seat: i64, card: i64, lane: i64, target: i64) -> None:
    state.log.add4(CARD_PLAYED, seat, card, lane, target)
    state.moves_made += 1
    cells = state.cells
    cells[MANA + seat] -= state.catalog.cards[card].cost
    held = state.hand_size(seat) - 1
    cells[HAND_SIZE + seat] = held
    at = state.hand_start(seat)
    end = at + held
    while cells[at] != card:
        at += 1
    while at < end:
        cells[at] = cells[at + 1]
        at += 1


def creature_entered(
    state: State, creature: i64, seat: i64, card: i64, lane: i64, cause: i64
) -> None:
    state.log.add5(CREATURE_ENTERED, creature, seat, card, lane, cause)
    state.creatures += 1
    at = state.creatures * RECORD
    if at + RECORD > len(state.records):
        state.records = grown(state.records, len(state.records), at + RECORD)
    spec = state.catalog.cards[card]
    records = state.records
    records[at + CARD] = card
    records[at + ATTACK] = spec.attack
    records[at + HEALTH] = spec.health
    records[at + FULL_HEALTH] = spec.health
    records[at + TRAITS] = spec.traits
    records[at + ENTERED] = state.turn
    records[at + FATE] = 0
    state.traits_seen |= spec.traits
    _step_in_front(state, creature, seat, lane)


def ability_fired(state: State, seat: i64, card: i64, creature: i64, trigger: i64) -> None:
    state.log.add4(ABILITY_FIRED, seat, card, creature, trigger)


def turn_passed(state: State, seat: i64) -> None:
    state.log.add1(TURN_PASSED, seat)
    state.moves_made += 1


def creature_struck(state: State, creature: i64, seat: i64, target: i64) -> None:
    state.log.add3(CREATURE_STRUCK, creature, seat, target)


def creature_damaged(state: State, creature: i64, amount: i64, cause: i64) -> None:
    state.log.add3(CREATURE_DAMAGED, creature, amount, cause)
    _change_health(state, creature, -amount, cause)


def hero_damaged(state: State, seat: i64, amount: i64, cause: i64) -> None:
    state.log.add3(HERO_DAMAGED, seat, amount, cause)
    state.cells[HERO_HEALTH + seat] = saturated(state.hero_health(seat) - amount, STAT_LIMIT)
    if cause == BY_FATIGUE:
        state.cells[FATIGUE + seat] = amount


def creature_healed(state: State, creature: i64, amount: i64, cause: i64) -> None:
    state.log.add3(CREATURE_HEALED, creature, amount, cause)
    _change_health(state, creature, amount, cause)


def hero_healed(state: State, seat: i64, amount: i64, cause: i64) -> None:
    state.log.add3(HERO_HEALED, seat, amount, cause)
    state.cells[HERO_HEALTH + seat] = saturated(state.hero_health(seat) + amount, STAT_LIMIT)


def ward_spent(state: State, creature: i64, cause: i64) -> None:
    state.log.add2(WARD_SPENT, creature, cause)
    state.records[creature * RECORD + TRAITS] &= ~WARD


def creature_killed(state: State, creature: i64, cause: i64) -> None:
    state.log.add2(CREATURE_KILLED, creature, cause)
    _doom(state, creature, cause)


def creature_died(state: State, creature: i64, seat: i64, card: i64, lane: i64, cause: i64) -> None:
    state.log.add5(CREATURE_DIED, creature, seat, card, lane, cause)
    _step_out(state, creature)
    state.dying -= 1


def creature_stolen(state: State, creature: i64, seat: i64, cause: i64) -> None:
    state.log.add3(CREATURE_STOLEN, creature, seat, cause)
    lane = state.lane(creature)
    _step_out(state, creature)
    _step_in_front(state, creature, seat, lane)


def creature_buffed(state: State, creature: i64, attack: i64, health: i64, cause: i64) -> None:
    state.log.add4(CREATURE_BUFFED, creature, attack, health, cause)
    at = creature * RECORD
    records = state.records
    records[at + ATTACK] = saturated(state.attack(creature) + attack, STAT_LIMIT)
    records[at + FULL_HEALTH] = saturated(state.full_health(creature) + health, STAT_LIMIT)
    _change_health(state, creature, health, cause)


def keyword_granted(state: State, creature: i64, keyword: i64, cause: i64) -> None:
    state.log.add3(KEYWORD_GRANTED, creature, keyword, cause)
    trait = i64(1) << keyword
    state.records[creature * RECORD + TRAITS] |= trait
    state.traits_seen |= trait


def creature_silenced(state: State, creature: i64, cause: i64) -> None:
    state.log.add2(CREATURE_SILENCED, creature, cause)
    state.records[creature * RECORD + TRAITS] = 0


def turn_ended(state: State, seat: i64) -> None:
    state.log.add1(TURN_ENDED, seat)


def match_ended(state: State, winner: i64, reason: i64) -> None:
    state.log.add2(MATCH_ENDED, winner, reason)
    state.winner = winner
    state.reason = reason


def _change_health(state: State, creature: i64, change: i64, cause: i64) -> None:
    health = saturated(state.health(creature) + change, STAT_LIMIT)
    state.records[creature * RECORD + HEALTH] = health
    if health <= 0:
        _doom(state, creature, cause)


def _doom(state: State, creature: i64, cause: i64) -> None:
    if not state.is_dying(creature):
        state.records[creature * RECORD + FATE] = cause
        state.dying += 1


def _step_in_front(state: State, creature: i64, seat: i64, lane: i64) -> None:
    at = creature * RECORD
    records = state.records
    records[at + SEAT] = seat
    records[at + LANE] = lane
    records[at + BEHIND] = state.front(seat, lane)
    cells = state.cells
    cells[FRONT + side(seat, lane)] = creature
    cells[CROWD + side(seat, lane)] += 1


def _step_out(state: State, creature: i64) -> None:
    its_side = side(state.seat(creature), state.lane(creature))
    cells = state.cells
    records = state.records
    ahead = cells[FRONT + its_side]
    if ahead == creature:
        cells[FRONT + its_side] = state.behind(creature)
    else:
        # Bounded by the rules, so that even an altered log cannot make this loop forever.
        for _step in range(state.catalog.lane_capacity):
            if state.behind(ahead) == creature:
                records[ahead * RECORD + BEHIND] = state.behind(creature)
                break
            ahead = state.behind(ahead)
    cells[CROWD + its_side] -= 1
    records[creature * RECORD + LANE] = 0
    records[creature * RECORD + BEHIND] = NOBODY
