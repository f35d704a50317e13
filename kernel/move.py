"""A move, as users meet it."""

import attrs

from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.packing import PASS, move_card, move_lane, move_pick
from cardsim.kernel.game.vocabulary import NO_PICK


@attrs.frozen
class Move:
    """Play a card, by id, onto a lane. `Move()` is the pass.

    `target` is the pick: a creature's number, 0 for a hero, or None.
    """

    card: str | None = None
    lane: int | None = None
    target: int | None = None

    def __str__(self) -> str:
        if self.card is None:
            return "pass"
        pick = {None: "", 0: ", picking the hero"}.get(self.target, f", picking #{self.target}")
        return f"play {self.card} in lane {self.lane}{pick}"


def unpacked(catalog: Catalog, move: int) -> Move:
    """The `Move` that the kernel's packed integer stands for."""
    if move == PASS:
        return Move()
    pick = move_pick(move)
    return Move(
        catalog.game.cards[move_card(move)].id, move_lane(move), None if pick == NO_PICK else pick
    )
