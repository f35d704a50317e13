"""The one adapter between the compiled referee and a bot written in plain Python."""

from collections.abc import Callable
from typing import final

from mypy_extensions import i64

from cardsim.kernel.bots.bot import KernelBot
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.log import Log

# It gives a move, and fills the buffer as `KernelBot.scored`.
Chooser = Callable[[View, Buffer], int]


@final
class ExternalBot(KernelBot):
    """Asks `make_chooser` anew for each match. A chooser answers for the legality of its moves."""

    def __init__(self, make_chooser: Callable[[], Chooser]) -> None:
        super().__init__()
        self.make_chooser = make_chooser
        self.chooser: Chooser | None = None

    def begin(self, seat: i64, log: Log, turn: i64) -> None:
        self.chooser = None

    def choose(self, view: View) -> i64:
        if self.chooser is None:
            self.chooser = self.make_chooser()
        self.scored.clear()
        return self.chooser(view, self.scored)
