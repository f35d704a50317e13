"""Changes to the cards in a hand, by card and copy.

Those of cost and stats are modifiers of its hero. Keywords and abilities lie in `Position.gifts`.
"""

from librt.vecs import append, vec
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
        if is_held and is_about(key, seat, card):
            copies = max(copies, altered_copy(key))
    for at in range(i64(0), len(position.gifts), 2):
        if is_about(position.gifts[at], seat, card):
            copies = max(copies, altered_copy(position.gifts[at]))
    return copies


def is_about(key: i64, seat: i64, card: i64) -> bool:
    return modifier_holder(key) == -seat and altered_card(key) == card


def gifts_of(position: Position, seat: i64, card: i64, copy: i64 = 1) -> vec[i64]:
    """Each a quality and an ability, oldest first."""
    found = vec[i64]()
    for at in range(i64(0), len(position.gifts), 2):
        key = position.gifts[at]
        if is_about(key, seat, card) and altered_copy(key) == copy:
            found = append(append(found, modifier_quality(key)), position.gifts[at + 1])
    return found
