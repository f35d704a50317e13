"""What a bot is given: the position, its legal moves, its own dice, and re-dealt copies."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import Generator, mixed_seed
from cardsim.kernel.rules.moves.activate import ability_of
from cardsim.kernel.rules.moves.legal import list_moves
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.position import Position, other
from cardsim.kernel.state.sorter import Sorter
from cardsim.kernel.state.state import State


@final
class View:
    """One seat's view of a match. `refresh` turns it to the seat that is to move."""

    def __init__(self, engine: Engine) -> None:
        state = engine.state
        self._engine: Final = engine
        self._state: Final = state
        self.rulebook: Final = engine.rulebook
        self.position: Final[Position] = state
        self.seat: i64 = state.active
        self.moves: Final = Buffer()
        self.generator: Final = Generator(0)
        self._seed: i64 = 0
        self._sorter: Sorter | None = None
        self._unseen_known = False
        self._own_unseen: Final = Buffer()
        self._their_unseen: Final = Buffer()
        self._their_shown: Final = Buffer()

    def refresh(self, seed: i64) -> None:
        """The seed rises by 1 with each move."""
        self.seat = self._state.active
        self._seed = seed
        self.generator.reseed(seed)
        self._unseen_known = False
        list_moves(self._engine, self.moves)

    def turn_seed(self) -> i64:
        """One that is the same for every decision of this turn."""
        state = self._state
        return mixed_seed(abs(self._seed - state.moves_made + state.moves_before), 0)

    def ability_of(self, move: i64) -> i64:
        """The ability that one of its moves activates."""
        return ability_of(self._engine, move)

    def sample(self, engine: Engine, generator: Generator) -> None:
        """Make `engine` a copy in which the unseen cards are re-dealt and the dice are reseeded."""
        them = other(self.seat)
        if not self._unseen_known:
            self._list_unseen()
        own = self._own_unseen
        theirs = self._their_unseen
        generator.shuffle(own)
        generator.shuffle(theirs)
        copy = engine.state
        copy.copy(self._state)
        shown = self._their_shown
        held = copy.hand_size(them) - shown.size
        copy.place(copy.hand_start(them) + held, shown, 0, shown.size)
        copy.place(copy.deck_start(self.seat), own, 0, own.size)
        copy.place(copy.hand_start(them), theirs, 0, held)
        copy.place(copy.deck_start(them), theirs, held, theirs.size - held)
        engine.dice.reseed(generator.next_seed())

    def _list_unseen(self) -> None:
        """Sorted, so that nothing of the true deal is left in a sample."""
        state = self._state
        them = other(self.seat)
        theirs = self._their_unseen
        _list_deck(state, self.seat, self._own_unseen)
        _list_deck(state, them, theirs)
        hand = state.hand_start(them)
        theirs.push_span(state.cells, hand, hand + state.hand_size(them))
        self._their_shown.clear()
        if len(state.shown):
            for card in state.shown_cards(them):
                self._their_shown.push(card)
                theirs.remove(card)
        sorter = self._sorter = self._sorter or Sorter(len(self.rulebook.cards))
        sorter.sort(self._own_unseen)
        sorter.sort(theirs)
        self._unseen_known = True


def _list_deck(state: State, seat: i64, cards: Buffer) -> None:
    start = state.deck_start(seat)
    cards.clear()
    cards.push_span(state.cells, start, start + state.deck_size(seat) + state.burned(seat))
