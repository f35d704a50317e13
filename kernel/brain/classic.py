"""The classic learning rule: every tag used so far shares in each later reward."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.brain.learner import Learner, list_chosen_tags, note_uses
from cardsim.kernel.brain.weights import WEIGHT_LIMIT, Weights
from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.kinds import HERO_DAMAGED, MATCH_ENDED, MOVE_CHOSEN, TURN_ENDED
from cardsim.kernel.game.log import Log
from cardsim.kernel.game.vocabulary import DAMAGE_DEALT, DAMAGE_TAKEN, LOST, NOBODY, WON


@final
class ClassicLearner(Learner):
    """`engaged`, `settle` and `conclude` are the whole rule, and know nothing of this game."""

    def __init__(self, weights: Weights, damage_reward: i64, result_reward: i64) -> None:
        super().__init__(weights)
        self.damage_reward = damage_reward
        self.result_reward = result_reward
        self.engaged: Final = Buffer()
        self.dealt: i64 = 0
        self.taken: i64 = 0

    def begin(self, seat: i64, cursor: i64, turn: i64) -> None:
        super().begin(seat, cursor, turn)
        self.engaged.clear()
        self.dealt = 0
        self.taken = 0

    def read(self, log: Log, rewards: Log) -> None:
        at = self.cursor
        end = log.size
        words = log.words
        while at < end:
            kind = words[at]
            if kind == HERO_DAMAGED:
                if words[at + 1] == self.seat:
                    self.taken += words[at + 2]
                else:
                    self.dealt += words[at + 2]
            elif kind == MOVE_CHOSEN and words[at + 1] == self.seat:
                list_chosen_tags(log, at, self.engaged)
            elif kind == TURN_ENDED and words[at + 1] == self.seat:
                self.settle(rewards)
            elif kind == MATCH_ENDED:
                self.conclude(words[at + 1], rewards)
            at = log.after(at)
        self.cursor = log.size

    def settle(self, rewards: Log) -> None:
        """Reward the damage dealt and taken since the last reward."""
        self._reward(DAMAGE_DEALT, self._worth(self.dealt), rewards)
        self._reward(DAMAGE_TAKEN, -self._worth(self.taken), rewards)
        self.dealt = 0
        self.taken = 0

    def conclude(self, winner: i64, rewards: Log) -> None:
        """Settle what is left, then reward the result."""
        self.settle(rewards)
        if winner == self.seat:
            self._reward(WON, self.result_reward, rewards)
        elif winner != NOBODY:
            self._reward(LOST, -self.result_reward, rewards)
        note_uses(self.weights, self.engaged)

    def _worth(self, damage: i64) -> i64:
        """More than twice the limit would saturate any weight all the same, and might overflow."""
        widest = 2 * WEIGHT_LIMIT
        return max(-widest, min(int(damage) * int(self.damage_reward), widest))

    def _reward(self, cause: i64, amount: i64, rewards: Log) -> None:
        if amount != 0:
            rewards.rewarded(self.seat, cause, amount)
            self.weights.reward(self.engaged, amount, self.seat, cause)
