"""Drawing cards, and moving them between hands, decks, graveyards and the board."""

from typing import Final

from librt.vecs import append
from mypy_extensions import i64

from cardsim.kernel.rules.runes import fall_to_rune
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import card_of, seat_of
from cardsim.kernel.state import emit
from cardsim.kernel.state.codes import (
    BY_FATIGUE,
    BY_SETTING,
    EMPTY_DECK_FATIGUE,
    EMPTY_DECK_LOSE,
    EMPTY_DECK_RESHUFFLE,
    EMPTY_DECK_RUNE,
    FULL_HAND_BURN,
    IN_BOARD,
    IN_DECK,
    IN_DIED,
    IN_HAND,
    IN_NOWHERE,
    IN_PLAYED,
    IN_TOP,
)
from cardsim.kernel.state.packing import (
    NO_CARD,
    NOBODY,
    by_rule,
    card_thing,
    thing_card,
    thing_seat,
    thing_zone,
)
from cardsim.kernel.state.state import State

NO_PLACE: Final = -1
AT_BOTTOM: Final = -1  # of a deck, as the zone that a card goes to


def draw(scope: Scope, seat: i64, count: i64, cause: i64) -> None:
    state = scope.state
    for _card in range(count):
        if not _has_deck(state, seat) and not _refills(scope, seat):
            continue
        if state.hand_size(seat) < state.catalog.hand_max:
            card = state.top_card(seat)
            emit.card_drawn(state, seat, card, cause)
            if scope.remembers:
                scope.them = append(scope.them, card_thing(IN_HAND, seat, card))
        elif state.catalog.full_hand == FULL_HAND_BURN:
            emit.card_burned(state, seat, state.top_card(seat), cause)


def _has_deck(state: State, seat: i64) -> bool:
    return state.deck_size(seat) > 0 and state.turn <= state.catalog.last_draw_turn


def _refills(scope: Scope, seat: i64) -> bool:
    """Do what the rules say of a draw from an empty deck, and say whether it has cards again."""
    state = scope.state
    rule = state.catalog.empty_deck
    if rule == EMPTY_DECK_FATIGUE:
        emit.hero_damaged(state, seat, state.fatigue(seat) + 1, by_rule(BY_FATIGUE))
    elif rule == EMPTY_DECK_RUNE:
        fall_to_rune(state, seat)
    elif rule == EMPTY_DECK_LOSE and state.out_of_cards == NOBODY:
        emit.deck_ran_out(state, seat)
    elif rule == EMPTY_DECK_RESHUFFLE:
        for at in range(len(state.past) - 2, -1, -2):
            if state.past[at + 1] > 0 and _is_shuffled_back(state, seat, state.past[at]):
                relocate(scope, state.past[at], seat, IN_DECK, by_rule(BY_SETTING))
    return _has_deck(state, seat)


def _is_shuffled_back(state: State, seat: i64, thing: i64) -> bool:
    if thing_seat(thing) != seat:
        return False
    card = thing_card(thing)
    return not state.catalog.cards[card].is_token and has_room_in(state, seat, IN_DECK)


def has_room_in(state: State, seat: i64, zone: i64) -> bool:
    if zone == IN_HAND:
        return state.hand_size(seat) < state.catalog.hand_max
    if zone in (IN_DECK, IN_TOP):
        return state.deck_size(seat) + state.burned(seat) < state.deck_room()
    return True


def relocate(scope: Scope, thing: i64, seat: i64, zone: i64, cause: i64) -> bool:
    """Take a card from where it is to a zone of `seat`, and say whether it got there.

    One that finds no room is lost. What has left the board is taken from the graveyard, if it died.
    """
    state = scope.state
    card = card_of(state, thing)
    owner = seat_of(state, thing)
    origin = _zone_of(state, thing)
    place = _place_of(scope, card_thing(origin, owner, card)) if card != NO_CARD else i64(NO_PLACE)
    if place == NO_PLACE or (thing > NOBODY and origin == IN_NOWHERE):
        return False
    if origin == IN_TOP:
        origin = IN_DECK
    to_zone = i64(IN_DECK) if zone in (IN_TOP, AT_BOTTOM) else zone
    stays = owner == seat and origin == to_zone
    if stays and to_zone != IN_DECK:
        return True
    if not stays and not has_room_in(state, seat, to_zone):
        to_zone = IN_NOWHERE
    to_place: i64 = 0
    if to_zone == IN_DECK and zone != AT_BOTTOM:
        top = state.deck_size(seat) - i64(stays)
        to_place = top if zone == IN_TOP else scope.dice.below(top + 1)
    if origin == IN_BOARD:
        emit.creature_left(state, thing, cause)
    is_own = owner == seat and origin in (IN_DECK, IN_HAND)
    if is_own and to_zone in (IN_DECK, IN_HAND):
        emit.card_moved_unseen(state, owner, card, origin, place, seat, to_zone, to_place, cause)
    elif origin != IN_NOWHERE or to_zone != IN_BOARD:
        emit.card_moved(state, owner, card, origin, place, seat, to_zone, to_place, cause)
    return to_zone != IN_NOWHERE or zone == IN_NOWHERE


def _zone_of(state: State, thing: i64) -> i64:
    if thing <= NOBODY:
        return thing_zone(thing)
    if state.on_board(thing):
        return IN_BOARD
    return i64(IN_DIED) if state.is_dying(thing) else i64(IN_NOWHERE)


def _place_of(scope: Scope, thing: i64) -> i64:
    """Where a deck has the card, or 0 in any other zone, or NO_PLACE if it is no longer there."""
    state = scope.state
    zone = thing_zone(thing)
    seat = thing_seat(thing)
    if zone >= IN_NOWHERE:
        return 0
    if IN_DIED <= zone <= IN_PLAYED:
        return min(state.grave_of(thing), 0)
    start = state.hand_start(seat) if zone == IN_HAND else state.deck_start(seat)
    size = state.hand_size(seat) if zone == IN_HAND else state.deck_size(seat)
    place: i64 = NO_PLACE
    copies: i64 = 0
    for at in range(size):
        if state.cell(start + at) == thing_card(thing):
            copies += 1
            # Any copy as likely as another, so that the rest of the deck stays well shuffled.
            if zone != IN_DECK or scope.dice.below(copies) == 0:
                place = at
    return min(place, 0) if zone == IN_HAND else place


def mulligan(scope: Scope, seat: i64) -> None:
    """Draw a card for each opening card that costs too much, and then shuffle those back."""
    state = scope.state
    cause = by_rule(BY_SETTING)
    for held in state.hand(seat):
        if state.catalog.costs[held] >= state.catalog.mulligan_cost:
            scope.found.push(held)
    count = min(scope.found.size, state.deck_size(seat))
    for index in range(count):
        card = scope.found.at(index)
        emit.card_moved_unseen(state, seat, card, IN_HAND, 0, seat, IN_DECK, 0, cause)
    draw(scope, seat, count, cause)
    for index in range(count):
        # Those that still wait lie lowest, so each is shuffled in among the cards above them.
        waiting = count - 1 - index
        card = state.cell(state.deck_start(seat) + waiting)
        place = waiting + scope.dice.below(state.deck_size(seat) - waiting)
        emit.card_moved_unseen(state, seat, card, IN_DECK, waiting, seat, IN_DECK, place, cause)
    scope.found.clear()
