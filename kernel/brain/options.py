"""The options of one decision, and the choice among those within a margin of the best."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.rules.generator import Generator
from cardsim.kernel.state.buffer import Buffer

SLIP_STEPS: Final = 1024
EARLY_PASS: Final = 1 << 45  # what ending a turn too soon counts as: more than any other mistake


@final
class Options:
    """Push an option's tags onto `slots`, then `add` it."""

    def __init__(self) -> None:
        self.moves: Final = Buffer()
        self.scores: Final = Buffer()
        self.slots: Final = Buffer()
        self.ends: Final = Buffer()
        self.best: i64 = 0

    def clear(self) -> None:
        self.moves.clear()
        self.scores.clear()
        self.slots.clear()
        self.ends.clear()

    def add(self, move: i64, score: i64) -> None:
        if self.moves.size == 0 or score > self.best:
            self.best = score
        self.moves.push(move)
        self.scores.push(score)
        self.ends.push(self.slots.size)

    def start(self, option: i64) -> i64:
        """Where an option's tags start in `slots`."""
        return self.ends.at(option - 1) if option else i64(0)

    def is_acceptable(self, option: i64, margin: i64) -> bool:
        return self.scores.at(option) >= self.best - margin

    def choose(self, margin: i64, generator: Generator) -> i64:
        """One of the acceptable options, uniformly at random."""
        count: i64 = 0
        for option in range(self.moves.size):
            count += i64(self.is_acceptable(option, margin))
        to_skip = generator.below(count)
        chosen: i64 = -1
        while to_skip >= 0:
            chosen += 1
            to_skip -= i64(self.is_acceptable(chosen, margin))
        return chosen

    def slip(self, chosen: i64, slack: i64, generator: Generator, may_stop: bool) -> i64:
        """The worst option within a random part of `slack` of the best. The pass comes last."""
        allowance = slack * generator.below(SLIP_STEPS) // SLIP_STEPS
        passing = self.moves.size - 1
        if may_stop and allowance >= EARLY_PASS:
            return passing
        for option in range(passing):
            if self.best - allowance <= self.scores.at(option) < self.scores.at(chosen):
                chosen = option
        return chosen
