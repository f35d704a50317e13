"""The mode and the picks of a move: listing them, logging them and reading them back."""

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import EVENT_LIMIT
from cardsim.kernel.rules.asking import NOT_PICKED
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.parts import BOTH_SIDES, Group
from cardsim.kernel.rules.protection import drop_protected
from cardsim.kernel.rules.queueing import queue_all
from cardsim.kernel.rules.rulebook import Way
from cardsim.kernel.rules.things import seat_of
from cardsim.kernel.state import emit, schema
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import Catalog
from cardsim.kernel.state.codes import HAS_RULE, HEXPROOF, IN_BOARD, ON_PICKED, STEALTH
from cardsim.kernel.state.packing import (
    ACTIVATE_KIND,
    HERO,
    LANES_BELOW,
    NO_CARD,
    NOBODY,
    PASS,
    card_thing,
    is_card,
    is_hero,
    is_lane,
    lane_thing,
    move_kind,
    move_mode,
    move_pick,
    move_second_pick,
    thing_card,
    thing_lane,
    thing_seat,
    thing_zone,
    with_mode,
    with_pick,
    with_second_pick,
)
from cardsim.kernel.state.schema import KIND
from cardsim.kernel.state.state import State


def list_picks(engine: Engine, among: Group, leaving: i64) -> None:
    """Add what can be picked to `found`. One copy of `leaving`, the card being played, cannot."""
    state = engine.state
    found = engine.found
    start = found.size
    among.list(engine)
    if state.traits_seen & (HEXPROOF | STEALTH | HAS_RULE) == 0 and (
        found.size == start or not is_card(found.at(start))
    ):
        return
    if engine.rulebook.protects:
        drop_protected(engine, start, NOT_PICKED)
    kept = start
    for index in range(start, found.size):
        thing = found.at(index)
        if thing == leaving:
            leaving = NOBODY
        elif not _is_hidden(engine, thing) and not _is_repeated(found, start, kept, thing):
            found.items[kept] = thing
            kept += 1
    found.size = kept


def _is_repeated(found: Buffer, start: i64, end: i64, thing: i64) -> bool:
    """Copies of a card in one hand or graveyard are one pick."""
    if is_card(thing):
        for index in range(start, end):
            earlier = found.at(index)
            if thing_card(earlier) == thing_card(thing) and thing_seat(earlier) == thing_seat(
                thing
            ):
                return True
    return False


def _is_hidden(engine: Engine, thing: i64) -> bool:
    state = engine.state
    return (
        thing > NOBODY and state.seat(thing) != engine.seat and state.has(thing, HEXPROOF | STEALTH)
    )


def add_picks(
    engine: Engine, way: Way, move: i64, leaving: i64, is_needed: bool, moves: Buffer
) -> None:
    """Add the move with each of the first picks that `found` holds, and each second one after it.

    If there is nothing to pick it is made without, unless a pick `is_needed`.
    """
    found = engine.found
    count = found.size
    if way.second is not None:
        for index in range(count):
            _add_second_picks(
                engine, way, with_pick(move, found.at(index)), leaving, is_needed, moves
            )
        if count == 0 and not is_needed:
            _add_second_picks(engine, way, move, leaving, is_needed, moves)
    elif count:
        start = moves.add_room(count)
        items = moves.items
        for index in range(count):
            items[start + index] = with_pick(move, found.at(index))
    elif not is_needed:
        moves.push(move)


def _add_second_picks(
    engine: Engine, way: Way, move: i64, leaving: i64, is_needed: bool, moves: Buffer
) -> None:
    found = engine.found
    start = found.size
    among = way.second
    engine.move = move
    if among is not None:
        list_picks(engine, among, leaving)
    for index in range(start, found.size):
        moves.push(with_second_pick(move, found.at(index)))
    if found.size == start and not is_needed:
        moves.push(move)
    found.size = start


def way_of(ways: vec[Way], move: i64) -> Way:
    place = max(move_mode(move) - 1, 0)
    return ways[place]


def is_either(among: Group | None) -> bool:
    """Whether a pick's seat needs saying."""
    return among is None or among.sides() == BOTH_SIDES


def log_choices(state: State, move: i64, is_first_told: bool) -> None:
    if move_mode(move):
        emit.mode_chosen(state, state.active, move_mode(move))
    if not is_first_told:
        _log_pick(state, 1, move_pick(move))
    _log_pick(state, 2, move_second_pick(move))


def _log_pick(state: State, order: i64, thing: i64) -> None:
    if thing != NOBODY:
        emit.target_picked(
            state,
            state.active,
            order,
            max(thing, NOBODY),
            thing_lane(thing) if is_lane(thing) else i64(0),
            i64(NOBODY) if thing > NOBODY else seat_of(state, thing),
            thing_card(thing) if is_card(thing) else i64(NO_CARD),
            thing_zone(thing) if is_card(thing) else i64(IN_BOARD),
        )


def queue_picks(engine: Engine, move: i64, picker: i64) -> None:
    """Show `picked` each creature, permanent and hero that the move has picked, once."""
    first = move_pick(move)
    second = move_second_pick(move)
    if first > NOBODY or is_hero(first):
        queue_all(engine, ON_PICKED, first, picker, 0)
    if second != first and (second > NOBODY or is_hero(second)):
        queue_all(engine, ON_PICKED, second, picker, 0)


def has_choices(rows: list[list[int]], move: i64) -> bool:
    """Whether the rows that follow a move's own event give this move's mode and picks."""
    said: i64 = PASS
    for row in rows:
        if row[KIND] == schema.MODE_CHOSEN:
            said = with_mode(said, row[schema.MODE_CHOSEN_MODE] & 3)
        elif row[KIND] != schema.TARGET_PICKED:
            break
        elif row[schema.TARGET_PICKED_ORDER] == 1:
            said = with_pick(said, _picked(row))
        else:
            said = with_second_pick(said, _picked(row))
    if move_mode(said) != move_mode(move) or move_second_pick(said) != move_second_pick(move):
        return False
    is_told_before = move_kind(move) != ACTIVATE_KIND and move_pick(move) >= LANES_BELOW
    return move_pick(said) == move_pick(move) or (move_pick(said) == NOBODY and is_told_before)


def _picked(row: list[int]) -> i64:
    if any(abs(word) > EVENT_LIMIT for word in row):
        return NOBODY
    owner = row[schema.TARGET_PICKED_OWNER]
    if row[schema.TARGET_PICKED_CARD] != NO_CARD:
        return card_thing(row[schema.TARGET_PICKED_ZONE] & 3, owner, row[schema.TARGET_PICKED_CARD])
    if row[schema.TARGET_PICKED_LANE]:
        return lane_thing(row[schema.TARGET_PICKED_LANE])
    return row[schema.TARGET_PICKED_CREATURE] or -owner


def pick_fields(
    catalog: Catalog, thing: i64, says_seat: bool
) -> tuple[int | str | None, int | None]:
    """A pick, and whose it is, as a `Move` has them."""
    if thing >= NOBODY:
        return int(thing) or None, None
    if is_hero(thing):
        return HERO, int(-thing) if says_seat else None
    if is_lane(thing):
        return f"lane {thing_lane(thing)}", None
    card = catalog.cards[thing_card(thing)].id
    return card, int(thing_seat(thing)) if says_seat else None
