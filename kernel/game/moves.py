"""Which moves are legal."""

from mypy_extensions import i64

from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.packing import PASS, pack_move
from cardsim.kernel.game.position import Position, other
from cardsim.kernel.game.vocabulary import (
    CHOSEN_ALLY,
    CHOSEN_ALLY_OR_HERO,
    CHOSEN_ENEMY_OR_HERO,
    HERO,
    NO_PICK,
    NO_TARGET,
)


def list_moves(position: Position, moves: Buffer) -> None:
    """Fill `moves` in hand order, then lane order, then order of picks; the pass comes last."""
    moves.clear()
    if position.is_over():
        return
    seat = position.active
    mana = position.mana(seat)
    for index in range(position.hand_size(seat)):
        card = position.own_card(index)
        if position.catalog.cards[card].cost <= mana and _is_oldest_copy(position, card, index):
            _list_plays(position, card, moves)
    moves.push(PASS)


def is_listed(moves: Buffer, move: i64) -> bool:
    for index in range(moves.size):  # noqa: SIM110 (a generator is slower)
        if moves.at(index) == move:
            return True
    return False


def picked_seat(seat: i64, pick_kind: i64) -> i64:
    """Whose creature or hero a seat picks with a card that has this kind of pick."""
    return seat if pick_kind in (CHOSEN_ALLY, CHOSEN_ALLY_OR_HERO) else other(seat)


def _is_oldest_copy(position: Position, card: i64, index: i64) -> bool:
    for older in range(index):  # noqa: SIM110 (a generator is slower)
        if position.own_card(older) == card:
            return False
    return True


def _list_plays(position: Position, card: i64, moves: Buffer) -> None:
    spec = position.catalog.cards[card]
    for lane in range(i64(1), position.catalog.lanes + 1):
        if spec.is_spell or position.has_room(position.active, lane):
            before = moves.size
            if spec.pick != NO_TARGET:
                _list_picks(position, card, lane, spec.pick, moves)
            if moves.size == before:
                moves.push(pack_move(card, lane, NO_PICK))


def _list_picks(position: Position, card: i64, lane: i64, pick_kind: i64, moves: Buffer) -> None:
    seat = picked_seat(position.active, pick_kind)
    for its_lane in range(i64(1), position.catalog.lanes + 1):
        creature = position.front(seat, its_lane)
        while creature:
            moves.push(pack_move(card, lane, creature))
            creature = position.behind(creature)
    if pick_kind >= CHOSEN_ENEMY_OR_HERO:
        moves.push(pack_move(card, lane, HERO))
