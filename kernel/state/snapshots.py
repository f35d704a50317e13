"""From the state to a position as users meet it."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.model.snapshot import Creature, Side, Snapshot
from cardsim.kernel.model.words import KEYWORDS, QUALITIES, REASONS
from cardsim.kernel.state.alterations import alteration
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import (
    ANY_ABILITY,
    ANY_KEYWORD,
    KEYWORD_COUNT,
    OF_ARMOR,
    OF_COUNTERS,
    OF_CRYSTALS,
    OF_EXTRA_STRIKES,
    OF_HELD_ATTACK,
    OF_HELD_COST,
    OF_HELD_HEALTH,
    OF_LANE,
    OF_SHIELD,
    OF_SPELL_POWER,
)
from cardsim.kernel.state.modifiers import list_granted, total
from cardsim.kernel.state.position import SPENT_EXTRA
from cardsim.kernel.state.state import State

AMOUNTS: Final = [
    OF_ARMOR,
    OF_SHIELD,
    OF_COUNTERS,
    OF_SPELL_POWER,
    OF_CRYSTALS,
    OF_EXTRA_STRIKES,
    OF_LANE,
]


def snapshot(state: State, seen_by: int | None = None) -> Snapshot:
    """The position with both hands open, or as one seat sees it."""
    sides = (_side(state, 1, seen_by != 2), _side(state, 2, seen_by != 1))
    return Snapshot(
        state.turn, state.active, sides, int(state.winner) or None, REASONS[state.reason] or None
    )


def _side(state: State, seat: i64, open_hand: bool) -> Side:
    cards = state.catalog.game.cards
    lanes = [_lane(state, seat, lane) for lane in range(state.catalog.lanes + 1)]
    return Side(
        state.hero_health(seat),
        state.mana(seat),
        tuple([cards[card].id for card in state.hand(seat)]) if open_hand else None,
        state.hand_size(seat),
        state.deck_size(seat),
        state.fatigue(seat),
        tuple(lanes[1:]),
        lanes[0],
        tuple([cards[card].id for card in state.shown_cards(seat)]),
        tuple([cards[card].id for card in state.graveyard(seat)]),
        _granted(state, -seat),
        _amounts(state, -seat),
        state.next_rune(seat),
        state.deferred(seat),
        state.cell(SPENT_EXTRA + seat) != 0,
        altered=_altered(state, seat),
    )


def _lane(state: State, seat: i64, lane: i64) -> tuple[Creature, ...]:
    creatures = []
    number = state.front(seat, lane)
    for _place in range(state.crowd(seat, lane)):
        creatures.append(
            Creature(
                number,
                state.spec(number).id,
                state.attack(number),
                state.health(number),
                state.full_health(number),
                _keywords(state.traits(number) & ANY_KEYWORD),
                bool(state.own_traits(number) & ANY_ABILITY),
                state.just_entered(number),
                state.is_dying(number),
                _granted(state, number),
                _amounts(state, number),
                state.attacks(number),
            )
        )
        number = state.behind(number)
    return tuple(creatures)


def _keywords(traits: i64) -> tuple[str, ...]:
    if not traits:
        return ()
    return tuple([KEYWORDS[bit] for bit in range(i64(KEYWORD_COUNT)) if traits >> bit & 1])


def _granted(state: State, holder: i64) -> tuple[str, ...]:
    if not len(state.modifiers):
        return ()
    found = Buffer()
    list_granted(state, holder, ANY_ABILITY, found)
    return tuple([str(state.catalog.abilities[ability]) for ability in found.to_list()])


def _amounts(state: State, holder: i64) -> tuple[tuple[str, int], ...]:
    if not len(state.modifiers):
        return ()
    pairs = [(QUALITIES[quality], int(total(state, holder, quality))) for quality in AMOUNTS]
    return tuple([pair for pair in pairs if pair[1]])


def _altered(state: State, seat: i64) -> tuple[tuple[str, int, int, int], ...]:
    """By card, so that it tells nothing of the order of the hand."""
    if not len(state.modifiers):
        return ()
    hand = state.hand(seat)
    changes = [
        (
            state.catalog.cards[card].id,
            int(alteration(state, seat, OF_HELD_COST, card, copy + 1)),
            int(alteration(state, seat, OF_HELD_ATTACK, card, copy + 1)),
            int(alteration(state, seat, OF_HELD_HEALTH, card, copy + 1)),
        )
        for card in sorted(set(hand))
        for copy in range(hand.count(card))
    ]
    return tuple([each for each in changes if each[1] or each[2] or each[3]])
