"""Walking the board in board order: the active seat first, lane by lane, front to back."""

from mypy_extensions import i64

from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.position import Position


def list_lane(position: Position, seat: i64, lane: i64, but: i64, found: Buffer) -> None:
    """Add a seat's creatures in one lane to `found`, all but one."""
    creature = position.front(seat, lane)
    while creature:
        if creature != but:
            found.push(creature)
        creature = position.behind(creature)


def list_side(position: Position, seat: i64, but: i64, found: Buffer) -> None:
    """Add a seat's creatures in every lane to `found`, all but one."""
    for lane in range(i64(1), position.catalog.lanes + 1):
        list_lane(position, seat, lane, but, found)
