"""A state with what the rules need to move it on: dice, the ability queue and scratch space."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.generator import Generator
from cardsim.kernel.game.state import State


@final
class Engine:
    def __init__(self, catalog: Catalog) -> None:
        self.state: Final = State(catalog)
        self.dice: Final = Generator(0)
        self.queue: Final = (
            Buffer()
        )  # of a cause, a seat and a lane per ability; empty between steps
        self.targets: Final = Buffer()
        self.effects_run: i64 = 0  # in this step

    def copy(self, source: "Engine") -> None:
        """Take another engine's position and dice, but not its log."""
        self.state.copy(source.state)
        self.dice.bits = source.dice.bits

    def enqueue(self, cause: i64, seat: i64, lane: i64) -> None:
        self.queue.push(cause)
        self.queue.push(seat)
        self.queue.push(lane)
