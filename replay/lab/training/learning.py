"""Playing out a stretch of training. Training and its audit both run this code."""

from collections import Counter
from collections.abc import Callable, Iterator
from time import monotonic
from typing import NamedTuple

import attrs

from cardsim.kernel.brain.journal import Totals
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.words import REWARDS
from cardsim.replay.brains import schedule
from cardsim.replay.brains.history import Training
from cardsim.replay.lab.training.matches import TrainingMatches, recorded_match
from cardsim.replay.lab.workers.pool import Workers

AVERAGING = "averaging of shards"
SECONDS_A_STEP = 0.1


class Milestone(NamedTuple):
    """The whole table of weights once so many matches are done."""

    matches: int
    weights: dict[str, int]


@attrs.define
class Account:
    """For each tag, how often it was used, and the sum of its changes by cause."""

    uses: Counter[str] = attrs.field(factory=Counter)
    changes: Counter[tuple[str, str]] = attrs.field(factory=Counter)

    def add(self, other: "Account") -> None:
        self.uses.update(other.uses)
        self.changes.update(other.changes)


def learn(
    training: Training,
    start: Milestone,
    stop: int,
    workers: Workers,
    heard: Callable[[int], None],
    account: Account | None = None,
) -> Iterator[Milestone]:
    """The steps from `start` to `stop` matches, each one a point that training can go on from.

    `heard` is told how many matches are done, also between steps. `account` is whole at the end.
    """
    if training.learner == "planner":
        return _in_batches(training, start, stop, workers, heard, account)
    return _one_by_one(training, start, stop, heard, account)


def learning_player(training: Training, weights: dict[str, int], index: int) -> Player:
    """The brain as it sits down to the match, or the shard, that starts at this index."""
    settings = training.settings
    if training.learner == "planner":
        settings = schedule.training_settings(settings, index)
    return attrs.evolve(training.brain(weights).player(learns=True), settings=settings)


def _matches_from(training: Training, start: Milestone, journaled: bool) -> TrainingMatches:
    player = learning_player(training, start.weights, start.matches)
    matches = TrainingMatches(training, player)
    if journaled:
        matches.weights.journal = Totals()
    return matches


def _account(weights: Weights) -> Account:
    account = Account()
    totals = weights.journal
    if isinstance(totals, Totals):
        names = weights.tags.names
        for tag, uses in zip(names, totals.uses.to_list(), strict=False):
            if uses:
                account.uses[tag] = uses
        for tag, sums in zip(names, totals.sums, strict=False):
            for cause, change in zip(REWARDS, sums, strict=True):
                if change:
                    account.changes[tag, cause] = change
    return account


def _one_by_one(
    training: Training,
    start: Milestone,
    stop: int,
    heard: Callable[[int], None],
    account: Account | None,
) -> Iterator[Milestone]:
    """The clock decides only how often weights are copied out, which never changes them."""
    matches = _matches_from(training, start, account is not None)
    done, size = start.matches, 1
    while done < stop:
        began = monotonic()
        end = min(done + size, stop)
        matches.play(done, end)
        played = monotonic()
        done = end
        step = Milestone(done, matches.weights.table())
        if played - began < max(SECONDS_A_STEP, 20 * (monotonic() - played)):
            size *= 2
        yield step
        heard(done)
    if account is not None:
        account.add(_account(matches.weights))


class _Shard(NamedTuple):
    training: Training
    start: Milestone
    journaled: bool


def _play_shard(shard: _Shard) -> tuple[dict[str, int], Account]:
    """By how much it changed each weight that it changed, and why."""
    index, before = shard.start
    matches = _matches_from(*shard)
    matches.play(index, index + schedule.SHARD_MATCHES)
    changes = {tag: now - before.get(tag, 0) for tag, now in matches.weights.written().items()}
    return {tag: change for tag, change in changes.items() if change}, _account(matches.weights)


def _in_batches(
    training: Training,
    start: Milestone,
    stop: int,
    workers: Workers,
    heard: Callable[[int], None],
    account: Account | None,
) -> Iterator[Milestone]:
    """Each weight moves by the mean change of the shards that changed it, rounded toward 0."""
    weights = start.weights
    for first in range(start.matches, stop, schedule.BATCH_MATCHES):
        indices = range(first, first + schedule.BATCH_MATCHES, schedule.SHARD_MATCHES)
        shards = [
            _Shard(training, Milestone(index, weights), account is not None) for index in indices
        ]
        sums: Counter[str] = Counter()
        changers: Counter[str] = Counter()
        for index, (changes, part) in zip(indices, workers.map(_play_shard, shards), strict=True):
            sums.update(changes)
            changers.update(changes.keys())
            if account is not None:
                account.add(part)
            heard(index + schedule.SHARD_MATCHES)
        weights = dict(weights)
        for tag, total in sums.items():
            mean = abs(total) // changers[tag] * (1 if total > 0 else -1)
            weights[tag] = weights.get(tag, 0) + mean
            if account is not None:
                account.changes[tag, AVERAGING] += mean - total
        yield Milestone(indices.stop, weights)


def training_match(training: Training, batch: Milestone, index: int) -> Recording:
    """The match at this index, from the step at which its batch starts."""
    first = index
    if training.learner == "planner":
        first -= (index - batch.matches) % schedule.SHARD_MATCHES
    matches = _matches_from(training, Milestone(first, batch.weights), journaled=False)
    matches.play(first, index)
    player = learning_player(training, matches.weights.table(), first)
    return recorded_match(training, player, index)
