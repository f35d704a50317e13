"""A move, as users meet it."""

import reprlib
from collections.abc import Iterable, Sequence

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


def why_illegal(move: object, legal: Sequence[Move]) -> str:
    """What is wrong with something that is not among the legal moves, and what would do."""
    if not legal:
        return "The match is over, so no move is legal."
    if not isinstance(move, Move):
        return f"{reprlib.repr(move)} is not a Move. Take one of the legal moves."
    of_card = [other for other in legal if other.card == move.card]
    in_lane = [other for other in of_card if other.lane == move.lane]
    if move.card is None:
        cause = "a pass has no lane or target"
    elif in_lane:
        cause = f"its target must be {_either(other.target for other in in_lane)}"
    elif of_card:
        cause = f"its lane must be {_either(other.lane for other in of_card)}"
    else:
        cause = "that card is not in hand, costs too much or has no room"
        if len(legal) > 1:
            cause += f". The card must be {_either(other.card for other in legal[:-1])}"
    return f"{move!r} is not legal: {cause}."


def _either(choices: Iterable[object]) -> str:
    return " or ".join(map(repr, dict.fromkeys(choices)))
