"""What any thing is: whose, where, which card, and its stats. What has left is as it last was."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.syntax import STAT
from cardsim.kernel.model.words import QUALITIES
from cardsim.kernel.rules.parts import ANY_SEAT
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.state.codes import OF_AIM, OF_CRYSTALS, OF_LANE
from cardsim.kernel.state.modifiers import attack_of, health_from_auras, total, traits_of
from cardsim.kernel.state.packing import (
    AS_AURA,
    NO_CARD,
    NOBODY,
    is_card,
    is_hero,
    is_lane,
    thing_card,
    thing_lane,
    thing_seat,
)
from cardsim.kernel.state.position import Position, other

# The places of `syntax.STAT`'s choices.
ATTACK_STAT: Final = 0
HEALTH_STAT: Final = 1
FULL_HEALTH_STAT: Final = 2
WOUNDS_STAT: Final = 3
COST_STAT: Final = 4
_MANA_STAT: Final = 8  # This and those after it are a seat's.
_CRYSTALS_STAT: Final = 9
_HAND_STAT: Final = 10
_DECK_STAT: Final = 11
_STAT_QUALITIES: Final = vec[i64](
    [QUALITIES.index(w) if w in QUALITIES else -1 for w in STAT.choices]
)


def seat_of(position: Position, thing: i64) -> i64:
    """A lane is nobody's."""
    if thing > NOBODY:
        return position.seat(thing)
    if is_hero(thing):
        return -thing
    return thing_seat(thing) if is_card(thing) else i64(NOBODY)


def card_of(position: Position, thing: i64) -> i64:
    if thing > NOBODY:
        return position.card(thing)
    return thing_card(thing) if is_card(thing) else i64(NO_CARD)


def lane_of(position: Position, thing: i64) -> i64:
    """0 for what has none."""
    if thing > NOBODY:
        return position.last_lane(thing) or total(position, thing, OF_LANE)
    return thing_lane(thing) if is_lane(thing) else i64(0)


def is_creature(position: Position, thing: i64) -> bool:
    return thing > NOBODY and position.last_lane(thing) > 0


def stands(position: Position, thing: i64) -> bool:
    """Whether it is a creature that is on the board now."""
    return thing > NOBODY and position.lane(thing) > 0


def aim_of(position: Position, striker: i64) -> i64:
    """The creature or hero that it is aimed at, or NOBODY if that has left or is dying."""
    aim = total(position, striker, OF_AIM)
    if aim < NOBODY:
        return -other(position.seat(striker))
    is_there = aim <= position.creatures and aim != striker and stands(position, aim)
    return aim if is_there and not position.is_dying(aim) else i64(NOBODY)


def is_whose(scope: Scope, seat: i64, whose: i64) -> bool:
    """`whose` is the place of "your", "their" or "any"."""
    return whose == ANY_SEAT or (seat == scope.seat) == (whose == 0)


def traits_in(scope: Scope, thing: i64) -> i64:
    state = scope.state
    if thing > NOBODY:
        return traits_of(state, thing, False) if scope.until == AS_AURA else state.traits(thing)
    return state.catalog.cards[thing_card(thing)].traits if is_card(thing) else i64(0)


def stat_of(scope: Scope, thing: i64, stat: i64) -> i64:
    """0 for a stat that it lacks. An aura reads the values from before all auras."""
    state = scope.state
    if is_hero(thing):
        return _hero_stat(scope, -thing, stat)
    card = card_of(state, thing)
    if card == NO_CARD or stat >= _MANA_STAT:
        return 0
    if stat == COST_STAT:
        return state.catalog.costs[card]
    if thing > NOBODY:
        return _creature_stat(scope, thing, stat)
    if stat == ATTACK_STAT:
        return state.catalog.cards[card].attack
    return state.catalog.cards[card].health if stat <= FULL_HEALTH_STAT else i64(0)


def _creature_stat(scope: Scope, creature: i64, stat: i64) -> i64:
    state = scope.state
    with_auras = scope.until != AS_AURA
    if stat == ATTACK_STAT:
        return state.attack(creature) if with_auras else attack_of(state, creature, False)
    wounds = state.full_health(creature) - state.health(creature)
    if stat == WOUNDS_STAT:
        return wounds
    if stat > FULL_HEALTH_STAT:
        return total(state, creature, _STAT_QUALITIES[stat], with_auras)
    full = state.full_health(creature) - (
        i64(0) if with_auras else health_from_auras(state, creature)
    )
    return full if stat == FULL_HEALTH_STAT else max(full - wounds, 0)


def _hero_stat(scope: Scope, seat: i64, stat: i64) -> i64:
    state = scope.state
    if stat == HEALTH_STAT:
        return state.hero_health(seat)
    if stat == FULL_HEALTH_STAT:
        return state.catalog.hero_health
    if stat == WOUNDS_STAT:
        return max(state.catalog.hero_health - state.hero_health(seat), 0)
    if stat == _MANA_STAT:
        return state.mana(seat)
    if stat == _CRYSTALS_STAT:
        return full_mana(state, seat, (state.turn + 2 - seat) >> 1)
    if stat == _HAND_STAT:
        return state.hand_size(seat)
    if stat == _DECK_STAT:
        return state.deck_size(seat)
    if stat == COST_STAT:
        return 0
    return total(state, -seat, _STAT_QUALITIES[stat], scope.until != AS_AURA)


def full_mana(position: Position, seat: i64, own_turn: i64) -> i64:
    """The mana with which a seat starts its turn of this number."""
    catalog = position.catalog
    mana = min(catalog.mana_start + (own_turn - 1) * catalog.mana_growth, catalog.mana_max)
    if len(position.modifiers):
        mana = min(mana + total(position, -seat, OF_CRYSTALS), catalog.mana_max)
    if position.has_extra_mana(seat, own_turn):
        mana += 1
    return max(mana, 0)
