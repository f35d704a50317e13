"""Whole matches as flat columns of integers, from which tables are made."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from cardsim.kernel.match.encoding import Encoder
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.signals import check_signals
from cardsim.kernel.state.buffer import Buffer

# The words of a decision. `event` is the place of its `MoveChosen` among its match's events.
DECISION_WORDS: Final = ("event", "turn", "seat", "move", "legal_moves", "score")


@final
class Transcript:
    """With an encoder, it also keeps what an environment would show at each decision."""

    def __init__(self, encoder: Encoder | None) -> None:
        self.words: Final = Buffer()  # of the logs, end to end
        self.rows: Final = Buffer()  # where each event starts in `words`
        self.decisions: Final = Buffer()
        self.observations: Final[list[vec[i32]]] = []
        self.actions: Final = Buffer()
        self.legal_actions: Final = Buffer()  # of all decisions, end to end
        self._encoder: Final = encoder

    def play(self, referee: Referee, seed: i64) -> None:
        """Play a match, and add it."""
        state = referee.state
        log = state.log
        check_signals()
        referee.start(seed)
        while not state.is_over():
            self._decide(referee)
        at: i64 = 0
        while at < log.size:
            self.rows.push(self.words.size + at)
            at = log.after(at)
        self.words.push_span(log.words, 0, log.size)

    def _decide(self, referee: Referee) -> None:
        state = referee.state
        move = referee.ask()
        decisions = self.decisions
        decisions.push(state.log.events + state.log.notes)
        decisions.push(state.turn)
        decisions.push(state.active)
        decisions.push(move)
        decisions.push(referee.view.moves.size)
        decisions.push(referee.bot(state.active).score)
        encoder = self._encoder
        if encoder is not None:
            encoder.follow(referee.engine)
            self.observations.append(encoder.observe(state.active))
            self.actions.push(encoder.numbering.of(state, move))
            self.legal_actions.push_all(encoder.actions, 0, encoder.actions.size)
        referee.accept(move)
