"""Changing the cards in a hand. Only `apply` does."""

from librt.vecs import append, vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.state import modifying
from cardsim.kernel.state.alterations import alteration, altered_copies, is_about
from cardsim.kernel.state.bounds import saturated
from cardsim.kernel.state.codes import IN_HAND, OF_HELD_COST, OF_HELD_HEALTH
from cardsim.kernel.state.packing import altered_copy, card_thing, modifier_quality, pack_alteration
from cardsim.kernel.state.state import State


def alter(state: State, seat: i64, quality: i64, card: i64, copy: i64, change: i64) -> None:
    if change:
        old = alteration(state, seat, quality, card, copy)
        new = saturated(old + change, STAT_LIMIT)
        if old:
            modifying.add(state, pack_alteration(seat, quality, card, copy, old), -abs(old))
        if new:
            modifying.add(state, pack_alteration(seat, quality, card, copy, new), abs(new))


def give(state: State, seat: i64, quality: i64, card: i64, copy: i64, ability: i64) -> None:
    key = pack_alteration(seat, quality, card, copy, 1)
    state.gifts = append(append(state.gifts, key), ability)


def show(state: State, seat: i64, card: i64) -> None:
    """Let both seats know of its altered copies."""
    copies = altered_copies(state, seat, card)
    while copies and state.shown_cards(seat).count(card) < copies:
        state.shown = append(state.shown, card_thing(IN_HAND, seat, card))


def drop_first(state: State, seat: i64, card: i64) -> None:
    """The first copy has left the hand with its changes, and each other moves up."""
    copies = altered_copies(state, seat, card)
    for copy in range(i64(1), copies + 1):
        for quality in range(i64(OF_HELD_COST), OF_HELD_HEALTH + 1):
            following = alteration(state, seat, quality, card, copy + 1)
            change = following - alteration(state, seat, quality, card, copy)
            alter(state, seat, quality, card, copy, change)
    if copies:
        _drop_first_gifts(state, seat, card)


def _drop_first_gifts(state: State, seat: i64, card: i64) -> None:
    gifts = state.gifts
    state.gifts = vec[i64]()
    for at in range(i64(0), len(gifts), 2):
        key = gifts[at]
        if not is_about(key, seat, card):
            state.gifts = append(append(state.gifts, key), gifts[at + 1])
        elif altered_copy(key) > 1:
            give(state, seat, modifier_quality(key), card, altered_copy(key) - 1, gifts[at + 1])
