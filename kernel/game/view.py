"""What a bot is given: the position, its legal moves, its own dice, and re-dealt copies."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.game.buffer import Buffer, buffer_of
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.generator import Generator
from cardsim.kernel.game.moves import list_moves
from cardsim.kernel.game.position import Position, other
from cardsim.kernel.game.state import State


@final
class View:
    """One seat's view of a state. `refresh` turns it to the seat that is to move."""

    def __init__(self, state: State) -> None:
        self._state: Final = state
        self.position: Final[Position] = state
        self.seat: i64 = state.active
        self.moves: Final = Buffer()
        self.generator: Final = Generator(0)
        self._unseen_known = False
        self._own_unseen = Buffer()
        self._their_unseen = Buffer()

    def refresh(self, seed: i64) -> None:
        self.seat = self._state.active
        self.generator.reseed(seed)
        self._unseen_known = False
        list_moves(self.position, self.moves)

    def sample(self, engine: Engine, generator: Generator) -> None:
        """Make `engine` a copy in which the unseen cards are re-dealt and the dice are reseeded."""
        them = other(self.seat)
        if not self._unseen_known:
            # Sorted, so that nothing of the true deal is left in a sample.
            state = self._state
            self._own_unseen = buffer_of(sorted(state.deck_and_burned(self.seat)))
            self._their_unseen = buffer_of(sorted(state.deck_and_burned(them) + state.hand(them)))
            self._unseen_known = True
        own = self._own_unseen
        theirs = self._their_unseen
        generator.shuffle(own)
        generator.shuffle(theirs)
        copy = engine.state
        copy.copy(self._state)
        held = copy.hand_size(them)
        copy.place(copy.deck_start(self.seat), own, 0, own.size)
        copy.place(copy.hand_start(them), theirs, 0, held)
        copy.place(copy.deck_start(them), theirs, held, theirs.size - held)
        engine.dice.reseed(generator.next_seed())
