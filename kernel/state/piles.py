"""Taking a card from a hand, a deck or a graveyard, and adding one. Only `apply` does."""

from librt.vecs import append, remove, vec
from mypy_extensions import i64

from cardsim.kernel.state.codes import IN_DECK, IN_HAND, IN_PLAYED
from cardsim.kernel.state.packing import card_thing
from cardsim.kernel.state.position import DECK_SIZE, HAND_SIZE
from cardsim.kernel.state.state import State


def widen_decks(state: State, room: i64) -> None:
    cells = list(state.cells)
    second = state.deck_start(2)
    more = [0] * (room - state.deck_room())
    state.cells = vec[i64](cells[:second] + more + cells[second:] + more)


def take(state: State, seat: i64, card: i64, zone: i64, place: i64) -> None:
    if zone == IN_HAND:
        take_from_hand(state, seat, card)
    elif zone == IN_DECK:
        state.cells[DECK_SIZE + seat] -= 1
        start = state.deck_start(seat)
        for at in range(start + place, start + state.deck_size(seat) + state.burned(seat)):
            state.cells[at] = state.cells[at + 1]
    elif zone <= IN_PLAYED:
        at = state.grave_of(card_thing(zone, seat, card))
        state.past[at + 1] = -state.past[at + 1]


def take_from_hand(state: State, seat: i64, card: i64) -> None:
    """The oldest copy."""
    cells = state.cells
    held = state.hand_size(seat) - 1
    cells[HAND_SIZE + seat] = held
    at = state.hand_start(seat)
    end = at + held
    is_past: i64 = 0
    while at < end:
        is_past |= i64(cells[at] == card)
        cells[at] = cells[at + is_past]
        at += 1
    if len(state.shown):
        _forget(state, card_thing(IN_HAND, seat, card))


def _forget(state: State, thing: i64) -> None:
    if thing in state.shown:
        state.shown = remove(state.shown, thing)


def put(state: State, seat: i64, card: i64, zone: i64, place: i64) -> None:
    if zone == IN_HAND:
        state.cells[state.hand_start(seat) + state.hand_size(seat)] = card
        state.cells[HAND_SIZE + seat] += 1
    elif zone == IN_DECK:
        start = state.deck_start(seat)
        at = start + state.deck_size(seat) + state.burned(seat)
        while at > start + place:
            state.cells[at] = state.cells[at - 1]
            at -= 1
        state.cells[at] = card
        state.cells[DECK_SIZE + seat] += 1
    elif zone <= IN_PLAYED:
        remember(state, card_thing(zone, seat, card), True)


def remember(state: State, thing: i64, is_buried: bool) -> None:
    """Note that a card was played, discarded or killed. Only a buried one is in the graveyard."""
    if state.catalog.keeps_past:
        turn = max(state.turn, 1)
        state.past = append(append(state.past, thing), turn if is_buried else -turn)
