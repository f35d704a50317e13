"""Between the kernel's packed moves and the `Move` objects that Python code handles."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.move import Move, unpacked

MOVES_KEPT: Final = 100_000
NOT_LISTED: Final = -1


@final
class Menu:
    """Keeps the moves of one game, since building a `Move` takes longer than making it."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.known: dict[int, object] = {}

    def moves(self, packed: Buffer) -> tuple[object, ...]:
        return tuple([self._move(packed.at(index)) for index in range(packed.size)])

    def _move(self, packed: int) -> object:
        move = self.known.get(packed)
        if move is None:
            if len(self.known) == MOVES_KEPT:
                self.known.clear()
            move = unpacked(self.catalog, packed)
            self.known[packed] = move
        return move


@lru_cache(maxsize=8)
def menu_of(catalog: Catalog) -> Menu:
    return Menu(catalog)


def place_of(move: object, moves: tuple[object, ...]) -> i64:
    """Where a move is listed, or NOT_LISTED. Most callers hand back the very object they got."""
    for index in range(len(moves)):
        if moves[index] is move:
            return index
    if isinstance(move, Move) and move in moves:
        return moves.index(move)
    return NOT_LISTED
