"""Draws that wait for a seat's next turn, and the runes that give them."""

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_DEFERRED
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import BY_FATIGUE, BY_SETTING
from cardsim.kernel.state.packing import by_rule
from cardsim.kernel.state.state import State


def defer_draws(state: State, seat: i64, count: i64, cause: i64) -> None:
    count = min(count, MAX_DEFERRED - state.deferred(seat))
    if count > 0:
        emit.draws_deferred(state, seat, count, cause)


def break_runes(state: State, seat: i64) -> None:
    """Each that its hero has fallen to. Past the draws that can wait, the rest hold for now."""
    while 0 < state.hero_health(seat) <= state.next_rune(seat):
        if state.deferred(seat) == MAX_DEFERRED:
            return
        emit.rune_broken(state, seat, state.next_rune(seat))
        emit.draws_deferred(state, seat, 1, by_rule(BY_SETTING))


def fall_to_rune(state: State, seat: i64) -> None:
    """In place of a draw. The rune that this breaks gives no card, as there is none to give."""
    rune = state.next_rune(seat)
    if state.hero_health(seat) > rune:
        emit.hero_damaged(state, seat, state.hero_health(seat) - rune, by_rule(BY_FATIGUE))
    if rune:
        emit.rune_broken(state, seat, rune)
