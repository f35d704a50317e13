"""Changing what a creature is, and where it stands. Only `apply` does."""

from mypy_extensions import i64

from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.state import modifying
from cardsim.kernel.state.bounds import saturated
from cardsim.kernel.state.catalog import keyword_trait
from cardsim.kernel.state.codes import (
    OF_KEYWORD,
)
from cardsim.kernel.state.packing import (
    NOBODY,
)
from cardsim.kernel.state.position import (
    ATTACK,
    BEHIND,
    CARD,
    CROWD,
    ENTERED,
    FATE,
    FRONT,
    FULL_HEALTH,
    HEALTH,
    LANE,
    OWN_ATTACK,
    OWN_TRAITS,
    RECORD,
    SEAT,
    TRAITS,
    side,
)
from cardsim.kernel.state.state import State


def become(state: State, creature: i64, card: i64) -> None:
    at = creature * RECORD
    spec = state.catalog.cards[card]
    records = state.records
    records[at + CARD] = card
    records[at + ATTACK] = spec.attack
    records[at + HEALTH] = spec.health
    records[at + FULL_HEALTH] = spec.health
    records[at + TRAITS] = spec.traits
    records[at + ENTERED] = state.turn
    records[at + OWN_ATTACK] = spec.attack
    records[at + OWN_TRAITS] = spec.traits
    state.traits_seen |= spec.traits


def set_attack(state: State, creature: i64, attack: i64) -> None:
    records = state.records
    records[creature * RECORD + OWN_ATTACK] = saturated(attack, STAT_LIMIT)
    records[creature * RECORD + ATTACK] = saturated(attack, STAT_LIMIT)
    if len(state.modifiers):
        modifying.refresh(state, creature)


def set_traits(state: State, creature: i64, traits: i64) -> None:
    records = state.records
    records[creature * RECORD + OWN_TRAITS] = traits
    records[creature * RECORD + TRAITS] = traits
    state.traits_seen |= traits
    if len(state.modifiers):
        modifying.refresh(state, creature)


def lose_keyword(state: State, creature: i64, keyword: i64) -> None:
    set_traits(state, creature, state.own_traits(creature) & ~keyword_trait(keyword))
    if len(state.modifiers):
        modifying.drop(state, creature, OF_KEYWORD + keyword, OF_KEYWORD + keyword, False)


def change_full_health(state: State, creature: i64, change: i64, cause: i64) -> None:
    full = saturated(state.full_health(creature) + change, STAT_LIMIT)
    state.records[creature * RECORD + FULL_HEALTH] = full
    change_health(state, creature, change, cause)


def change_health(state: State, creature: i64, change: i64, cause: i64) -> None:
    health = saturated(state.health(creature) + change, STAT_LIMIT)
    state.records[creature * RECORD + HEALTH] = health
    if health <= 0:
        doom(state, creature, cause)


def doom(state: State, creature: i64, cause: i64) -> None:
    if not state.is_dying(creature):
        state.records[creature * RECORD + FATE] = cause
        state.dying += 1


def step_in_front(state: State, creature: i64, seat: i64, lane: i64) -> None:
    at = creature * RECORD
    records = state.records
    records[at + SEAT] = seat
    records[at + LANE] = lane
    records[at + BEHIND] = state.front(seat, lane)
    cells = state.cells
    cells[FRONT + side(seat, lane)] = creature
    cells[CROWD + side(seat, lane)] += 1
    state.lineup_changes += 1


def step_out(state: State, creature: i64) -> None:
    its_side = side(state.seat(creature), state.lane(creature))
    cells = state.cells
    records = state.records
    ahead = cells[FRONT + its_side]
    if ahead == creature:
        cells[FRONT + its_side] = state.behind(creature)
    else:
        # Bounded by the count, so that even an altered log cannot make this loop forever.
        for _step in range(state.cell(CROWD + its_side)):
            if state.behind(ahead) == creature:
                records[ahead * RECORD + BEHIND] = state.behind(creature)
                break
            ahead = state.behind(ahead)
    cells[CROWD + its_side] -= 1
    state.lineup_changes += 1
    records[creature * RECORD + LANE] = -1 - state.lane(creature)
    records[creature * RECORD + BEHIND] = NOBODY
