"""A player that cannot be re-run, such as a person: it repeats what a log recorded of it."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.bots.bot import Bot
from cardsim.kernel.errors import IllegalMove
from cardsim.kernel.game.buffer import buffer_of
from cardsim.kernel.game.kinds import CARD_PLAYED, MOVE_CHOSEN, REWARDED, TURN_REVALUED
from cardsim.kernel.game.log import Log
from cardsim.kernel.game.packing import PASS, move_card, move_lane, move_pick
from cardsim.kernel.game.view import View
from cardsim.kernel.game.vocabulary import REWARDS


def recorded_move(row: list[int], view: View) -> i64:
    """The legal play that a row records, or else the pass."""
    if row[0] == CARD_PLAYED:
        for index in range(view.moves.size - 1):
            move = view.moves.at(index)
            if row[2:] == [move_card(move), move_lane(move), move_pick(move)]:
                return move
    return PASS


@final
class Script(Bot):
    """Expects rows of the right shapes, and a live log that has matched them so far.

    Tags, scores and rewards are repeated only for a player that `scores` its moves.
    """

    def __init__(self, rows: list[list[int]], scores: bool, learns: bool) -> None:
        super().__init__()
        self.rows = rows
        self.scores = scores
        self.learns = scores and learns
        self.seat: i64 = 1
        self.log = Log()

    def begin(self, seat: i64, log: Log, turn: i64) -> None:
        self.seat = seat
        self.log = log

    def _row(self, ahead: i64) -> list[int]:
        index = self.log.events + self.log.notes + ahead
        return self.rows[index] if index < len(self.rows) else [-1, 0]

    def choose(self, view: View) -> i64:
        chosen = self._row(0)
        if self.scores and chosen[0] == MOVE_CHOSEN:
            self.tags = buffer_of(chosen[3:-1])
            self.score = chosen[-1]
        made = self._row(1)
        move = recorded_move(made, view)
        if made[0] == CARD_PLAYED and move == PASS:
            raise IllegalMove("the recorded move is not legal")
        return move

    def learn(self, log: Log) -> None:
        while self.learns:
            row = self._row(0)
            if row[:2] == [REWARDED, self.seat] and 0 <= row[2] < len(REWARDS):
                log.rewarded(self.seat, row[2], row[3])
            elif row[:2] == [TURN_REVALUED, self.seat] and 0 <= row[3] < len(REWARDS):
                log.turn_revalued(self.seat, row[2], row[3], row[4])
            else:
                return
