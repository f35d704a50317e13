"""A position as plain, immutable data."""

import attrs

from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import ANY_ABILITY, KEYWORDS, REASONS


@attrs.frozen
class Creature:
    """A creature on the board. `has_abilities` is false once it is silenced."""

    number: int
    card: str
    attack: int
    health: int
    full_health: int
    keywords: tuple[str, ...]
    has_abilities: bool
    just_entered: bool
    dying: bool


@attrs.frozen
class Side:
    """One seat. `hand` is None where it is hidden, and each lane runs from front to back."""

    health: int
    mana: int
    hand: tuple[str, ...] | None
    hand_size: int
    deck_size: int
    fatigue: int
    lanes: tuple[tuple[Creature, ...], ...]


@attrs.frozen
class Snapshot:
    """`sides[0]` is seat 1. `reason` is None until the match is over."""

    turn: int
    active: int
    sides: tuple[Side, Side]
    winner: int | None
    reason: str | None


def snapshot(state: State, seen_by: int | None = None) -> Snapshot:
    """The position with both hands open, or as one seat sees it."""
    sides = (_side(state, 1, seen_by != 2), _side(state, 2, seen_by != 1))
    return Snapshot(
        state.turn, state.active, sides, state.winner or None, REASONS[state.reason] or None
    )


def _side(state: State, seat: int, open_hand: bool) -> Side:
    cards = state.catalog.game.cards
    return Side(
        state.hero_health(seat),
        state.mana(seat),
        tuple(cards[card].id for card in state.hand(seat)) if open_hand else None,
        state.hand_size(seat),
        state.deck_size(seat),
        state.fatigue(seat),
        tuple(_lane(state, seat, lane) for lane in range(1, state.catalog.lanes + 1)),
    )


def _lane(state: State, seat: int, lane: int) -> tuple[Creature, ...]:
    creatures = []
    number = state.front(seat, lane)
    for _ in range(state.crowd(seat, lane)):
        traits = state.traits(number)
        creatures.append(
            Creature(
                number,
                state.spec(number).id,
                state.attack(number),
                state.health(number),
                state.full_health(number),
                tuple(word for bit, word in enumerate(KEYWORDS) if traits >> bit & 1),
                bool(traits & ANY_ABILITY),
                state.just_entered(number),
                state.is_dying(number),
            )
        )
        number = state.behind(number)
    return tuple(creatures)
