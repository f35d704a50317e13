"""Auditing a match: every weight change, computed again from its events."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import attrs

from cardsim.kernel.brain.journal import ChangeList
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.errors import Diverged
from cardsim.kernel.model.words import REWARDS
from cardsim.kernel.state import schema
from cardsim.replay.analysis.tag_patterns import tag_matcher
from cardsim.replay.analysis.verify import Rerun


class Reward(NamedTuple):
    """A recorded reward that the learner gave again. `event` is its place in the log.

    `turn` is when it was given, or for a planner, the turn that it revalued.
    """

    event: int
    turn: int
    seat: int
    cause: str
    amount: int


class WeightStep(NamedTuple):
    """What a reward did to one weight: it counted `times`, and the weight moved by `change`."""

    reward: Reward
    times: int
    change: int
    after: int


@attrs.frozen
class TagChange:
    """The course of one weight, in millionths. `player` counts from 0 in the match's players.

    `seat` is None for a brain that both seats share.
    """

    seat: int | None
    player: int
    tag: str
    before: int
    after: int
    steps: tuple[WeightStep, ...]

    def by_cause(self) -> dict[str, int]:
        """The sum of the changes for each cause."""
        sums: dict[str, int] = {}
        for step in self.steps:
            sums[step.reward.cause] = sums.get(step.reward.cause, 0) + step.change
        return sums


@attrs.frozen
class MatchAudit:
    """With a `problem`, the changes are those up to the first event that differs.

    `not_recomputed` counts the recorded rewards of learners whose rule this release lacks.
    """

    problem: str | None
    rewards: tuple[Reward, ...]
    changes: tuple[TagChange, ...]
    not_recomputed: int
    not_rerun: tuple[str, ...]

    @property
    def ok(self) -> bool:
        """Whether every event and reward came out as recorded."""
        return self.problem is None


def audit_match(recording: Recording, tag: str | None = None) -> MatchAudit:
    """Let each learner read the match's events again, and check its rewards against the record.

    `tag` keeps the changes of only the tags that match it, with `*` and `?` as wildcards.
    """
    try:
        rerun = Rerun(recording)
    except Diverged as error:
        return MatchAudit(str(error), (), (), 0, ())
    ledger = _Ledger(rerun, tag_matcher("*" if tag is None else tag))
    problem: str | None = None
    not_rerun: tuple[str, ...] = ()
    try:
        for _ in rerun.decisions():
            for weights in rerun.seating.weights:  # A handover brings in another.
                weights.journal = ledger.journal
            ledger.read()
        not_rerun = rerun.verdict().not_rerun
    except Diverged as error:
        problem = str(error)
    ledger.read()
    changes = tuple(ledger.changes())
    return MatchAudit(problem, tuple(ledger.rewards), changes, ledger.not_recomputed, not_rerun)


class _Ledger:
    """Files the journal's changes under the rewards that caused them, which came in that order."""

    def __init__(self, rerun: Rerun, wanted: Callable[[str], bool]) -> None:
        self.rerun = rerun
        self.recording = rerun.recording
        self.header = rerun.recording.header
        self.names = rerun.seating.tags.names
        self.wanted = cache(wanted)
        self.journal = ChangeList()
        self.unfiled: deque[tuple[int, int, int, int]] = deque()
        self.events_read = 0
        self.turn = 0
        self.engaged = {1: 0, 2: 0}  # how many tags the present player of each seat has used
        self.last_chosen: dict[int, int] = {}  # how many tags each turn's last move had
        self.rewards: list[Reward] = []
        self.not_recomputed = 0
        self.steps: dict[tuple[int, str], list[WeightStep]] = {}

    def read(self) -> None:
        """File what has been checked since the last call. A long match's journal would be huge."""
        self.unfiled.extend(self.journal.changes)
        self.journal.changes.clear()
        for event in range(self.events_read, self.rerun.checked):
            self._read_event(event)
        self.events_read = self.rerun.checked

    def _read_event(self, event: int) -> None:
        row = self.recording.rows[event]
        kind = row[schema.KIND]
        if kind == schema.TURN_STARTED:
            self.turn = row[schema.TURN_STARTED_TURN]
        elif kind == schema.MOVE_CHOSEN:
            self.engaged[row[schema.MOVE_CHOSEN_SEAT]] += row[schema.MOVE_CHOSEN_TAGS]
            self.last_chosen[self.turn] = row[schema.MOVE_CHOSEN_TAGS]
        elif kind == schema.CONTROL_CHANGED:
            self.engaged[row[schema.CONTROL_CHANGED_SEAT]] = 0
        elif kind == schema.REWARDED:
            seat, cause = row[schema.REWARDED_SEAT], REWARDS[row[schema.REWARDED_CAUSE]]
            reward = Reward(event, self.turn, seat, cause, row[schema.REWARDED_AMOUNT])
            self._file(reward, self.engaged[seat])
        elif kind == schema.TURN_REVALUED:
            seat, cause = row[schema.TURN_REVALUED_SEAT], REWARDS[row[schema.TURN_REVALUED_CAUSE]]
            turn = row[schema.TURN_REVALUED_TURN]
            reward = Reward(event, turn, seat, cause, row[schema.TURN_REVALUED_AMOUNT])
            self._file(reward, self.last_chosen.get(turn, 0))

    def _file(self, reward: Reward, count: int) -> None:
        player = self.recording.holder(reward.seat, reward.event)
        if not self.header.players[player].can_be_audited:
            self.not_recomputed += 1
            return
        self.rewards.append(reward)
        owner = 0 if self.header.shared_brain and player == 1 else player
        start = self.header.players[owner].weights
        times: Counter[int] = Counter()
        moved: Counter[int] = Counter()
        for _ in range(count):
            _, slot, _, change = self.unfiled.popleft()
            times[slot] += 1
            moved[slot] += change
        for slot, change in moved.items():
            tag = self.names[slot]
            if not self.wanted(tag):
                continue
            steps = self.steps.setdefault((owner, tag), [])
            before = steps[-1].after if steps else start.get(tag, 0)
            steps.append(WeightStep(reward, times[slot], change, before + change))

    def changes(self) -> Iterator[TagChange]:
        for (owner, tag), steps in sorted(self.steps.items()):
            seat = None if self.header.shared_brain and owner == 0 else steps[0].reward.seat
            before = steps[0].after - steps[0].change
            yield TagChange(seat, owner, tag, before, steps[-1].after, tuple(steps))
