"""A state with all that the rules need to move it on."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.state.buffer import Buffer


@final
class Engine(Scope):
    def __init__(self, rulebook: Rulebook) -> None:
        super().__init__(rulebook)
        self.rulebook: Final = rulebook
        self.queue: Final = Buffer()  # the waiting abilities; empty between steps
        self.noticed: i64 = 0  # the word of the log up to which triggers have seen it
        self.lineup_served: i64 = -1  # the `lineup_changes` for which auras are known to be right

    def begin_step(self, move: i64) -> None:
        self.effects_run = 0
        self.move = move
        self.noticed = self.state.log.size

    def copy(self, source: "Engine") -> None:
        """Take another engine's position and dice, but not its log."""
        self.state.copy(source.state)
        self.dice.bits = source.dice.bits

    def is_like(self, other: "Engine") -> bool:
        """Whether the two have the same position and dice."""
        return self.dice.bits == other.dice.bits and self.state.is_like(other.state)
