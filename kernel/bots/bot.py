"""What the referee asks of a player, and the bot that moves at random."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.brain.options import Options
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.position import Position


class KernelBot:
    """A bot chooses by its view and its weights alone, so any position can be put to it."""

    def __init__(self) -> None:
        self.tags = Buffer()  # of its latest choice
        self.score: i64 = 0
        self.scored = Buffer()  # by a Python bot: pairs of a legal move's place and its score

    def begin(self, seat: i64, log: Log, turn: i64) -> None:
        """Take a seat, at the present end of the log."""

    def choose(self, view: View) -> i64:
        """One of `view.moves`."""
        raise NotImplementedError

    def learn(self, log: Log) -> None:
        """Called when its own pass has resolved, and when the match has ended."""


@final
class RandomBot(KernelBot):
    def choose(self, view: View) -> i64:
        return view.moves.at(view.generator.below(view.moves.size))


class ScoringBot(KernelBot):
    """Scores its options, and takes one of those within its margin of the best."""

    def __init__(self, margin: i64) -> None:
        super().__init__()
        self.margin = margin
        self.slack: i64 = 0  # how much a mistake may cost, at a level below its best
        self.options: Final = Options()

    def consider(self, view: View) -> None:
        """Fill `options`."""
        raise NotImplementedError

    def list_tags(self, option: i64, tags: Buffer) -> None:
        """Add an option's tags to `tags`."""
        options = self.options
        tags.push_all(options.slots, options.start(option), options.ends.at(option))

    def stand_in(self, view: View, move: i64) -> i64:
        """The move that it would consider for this one, as the two do the same."""
        return move

    def take(self, option: i64) -> None:
        """Hear which option it has chosen."""

    def plan(self, option: i64) -> list[int]:
        """The plays with which it means to follow an option in this turn."""
        return []

    def adjustment(self, option: i64) -> i64:
        """The part of an option's score that comes from the enemy's likely replies."""
        return 0

    def choose(self, view: View) -> i64:
        self.consider(view)
        options = self.options
        option = options.choose(self.margin, view.generator)
        if self.slack:
            option = options.slip(option, self.slack, view.generator, _may_stop(view.position))
        self.tags.clear()
        self.list_tags(option, self.tags)
        self.score = options.scores.at(option)
        self.take(option)
        return options.moves.at(option)


def _may_stop(position: Position) -> bool:
    """Whether ending the turn early would be a mistake that a person could make."""
    has_moved = position.moves_made > position.moves_before
    return has_moved and 2 * position.hand_size(position.active) <= position.catalog.hand_max
