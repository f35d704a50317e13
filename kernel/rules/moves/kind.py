"""What a kind of move must say of itself."""

from mypy_extensions import i64

from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.buffer import Buffer


class MoveKind:
    """`number` is the kind in its packed moves, and `event` the kind of event that records one."""

    def __init__(self, number: i64, event: i64, cards_spent: i64) -> None:
        self.number = number
        self.event = event
        self.cards_spent = cards_spent

    def add_legal(self, engine: Engine, moves: Buffer) -> None:
        """Add the legal moves of this kind of the seat to move. It must read nothing hidden."""
        raise NotImplementedError

    def make(self, engine: Engine, move: i64) -> None:
        """Resolve a legal move, and see whether it ended the match."""
        raise NotImplementedError

    def unpacked(self, rulebook: Rulebook, move: i64) -> Move:
        raise NotImplementedError

    def is_recorded_by(self, row: list[int], move: i64) -> bool:
        """Whether a row of its event is that of this move, as far as it says."""
        raise NotImplementedError

    def may_be_planned(self, engine: Engine, known: i64) -> bool:
        """Whether a plan may go on with this kind, knowing only the first `known` cards in hand."""
        raise NotImplementedError

    def can_be_planned(self, engine: Engine, move: i64, known: i64) -> bool:
        """The same, of one legal move. Of moves that do the same, only one is planned."""
        raise NotImplementedError
