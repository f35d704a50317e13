"""Changes to the cards in a hand. They are modifiers of its hero, by card and copy."""

from mypy_extensions import i64

from cardsim.kernel.state.codes import OF_HELD_COST, OF_HELD_HEALTH
from cardsim.kernel.state.modifiers import amount_of
from cardsim.kernel.state.packing import (
    altered_card,
    altered_copy,
    modifier_holder,
    modifier_quality,
    pack_alteration,
)
from cardsim.kernel.state.position import Position


def alteration(position: Position, seat: i64, quality: i64, card: i64, copy: i64 = 1) -> i64:
    """Copy 1 is the next to leave the hand."""
    more = amount_of(position, pack_alteration(seat, quality, card, copy, 1))
    return more - amount_of(position, pack_alteration(seat, quality, card, copy, -1))


def altered_copies(position: Position, seat: i64, card: i64) -> i64:
    """The number of the last copy that is changed, or 0."""
    copies: i64 = 0
    for at in range(i64(0), len(position.modifiers), 2):
        key = position.modifiers[at]
        is_held = OF_HELD_COST <= modifier_quality(key) <= OF_HELD_HEALTH
        if is_held and modifier_holder(key) == -seat and altered_card(key) == card:
            copies = max(copies, altered_copy(key))
    return copies
