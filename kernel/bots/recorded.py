"""A player that cannot be re-run, such as a person: it repeats what a log recorded of it."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.bot import KernelBot
from cardsim.kernel.brain.learner import Learner
from cardsim.kernel.model.errors import IllegalMove
from cardsim.kernel.rules.moves.legal import MOVE_ROWS, NOT_A_MOVE, recorded_move
from cardsim.kernel.rules.view import View
from cardsim.kernel.state import emit, schema
from cardsim.kernel.state.buffer import buffer_of
from cardsim.kernel.state.codes import REWARD_COUNT
from cardsim.kernel.state.log import Log, list_in
from cardsim.kernel.state.schema import KIND

NO_ROW: Final = [-1]


def recorded_scores(rows: list[list[int]], chosen: int) -> list[tuple[int, int]]:
    """Each option and score that was noted for the `MoveChosen` at this place."""
    scores = []
    for place in range(chosen + 1, len(rows)):
        row = rows[place]
        if row[KIND] == schema.MOVE_CHOSEN:
            break
        if row[KIND] == schema.OPTION_SCORED:
            scores.append((row[schema.OPTION_SCORED_OPTION], row[schema.OPTION_SCORED_SCORE]))
    return scores


@final
class RecordedBot(KernelBot):
    """Expects rows of the right shapes, and a live log that has matched them so far.

    Tags, scores and rewards are repeated only for a player that `scores` its moves. With a
    `learner`, rewards are worked out again instead.
    """

    def __init__(
        self, rows: list[list[int]], scores: bool, learns: bool, learner: Learner | None
    ) -> None:
        super().__init__()
        self.rows = rows
        self.scores = scores
        self.learns = scores and learns
        self.learner = learner
        self.seat = 1
        self.log = Log()

    def begin(self, seat: i64, log: Log, turn: i64) -> None:
        self.seat = int(seat)
        self.log = log
        if self.learner is not None:
            self.learner.begin(seat, log.size, turn)

    def _row(self, ahead: i64) -> list[int]:
        index = self.log.events + self.log.notes + ahead
        return self.rows[index] if index < len(self.rows) else NO_ROW

    def choose(self, view: View) -> i64:
        chosen = self._row(0)
        if self.scores and chosen[KIND] == schema.MOVE_CHOSEN:
            self.tags = buffer_of(chosen[list_in(chosen, schema.MOVE_CHOSEN_TAGS)])
            self.score = chosen[schema.MOVE_CHOSEN_SCORE]
            if self.learner is not None and not self.learner.weights.has_slots(self.tags):
                raise IllegalMove("the recorded move has a tag that the file lacks")
        start = self.log.events + self.log.notes + 1
        move = recorded_move(self.rows[start : start + MOVE_ROWS], view.moves)
        if move == NOT_A_MOVE:
            raise IllegalMove("the recorded move is not legal")
        self.scored.clear()
        for option, score in recorded_scores(self.rows, start - 1):
            if not 0 <= option < view.moves.size:
                raise IllegalMove("a recorded score is that of no legal move")
            self.scored.push(option)
            self.scored.push(score)
        return move

    def learn(self, log: Log) -> None:
        if self.learner is not None:
            self.learner.read(log, log)
            return
        while self.learns and self._repeats_reward(self._row(0), log):
            pass

    def _repeats_reward(self, row: list[int], log: Log) -> bool:
        if row[KIND] == schema.REWARDED:
            cause = row[schema.REWARDED_CAUSE]
            if self._is_own(row[schema.REWARDED_SEAT], cause):
                emit.rewarded(log, self.seat, cause, row[schema.REWARDED_AMOUNT])
                return True
        elif row[KIND] == schema.TURN_REVALUED:
            cause = row[schema.TURN_REVALUED_CAUSE]
            if self._is_own(row[schema.TURN_REVALUED_SEAT], cause):
                turn = row[schema.TURN_REVALUED_TURN]
                emit.turn_revalued(log, self.seat, turn, cause, row[schema.TURN_REVALUED_AMOUNT])
                return True
        return False

    def _is_own(self, seat: int, cause: int) -> bool:
        return seat == self.seat and 0 <= cause < REWARD_COUNT
