"""A brain's history: stretches of training that can be re-run, and snapshots where they cannot."""

import json
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any

import attrs

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.language.tag_checks import check_tags
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.bot_settings import are_valid
from cardsim.kernel.model.cards import Game, Phrase
from cardsim.kernel.model.errors import DamagedFile
from cardsim.kernel.model.limits import MATCH_LIMIT, RULES_VERSION, WEIGHT_LIMIT
from cardsim.kernel.model.players import VERSIONS, Player
from cardsim.kernel.model.prose import listed
from cardsim.replay.brains import schedule
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.practice import DECKS, Pairing, pairings
from cardsim.replay.files.plain_data import check_player, converter

SNAPSHOT_REASONS = {
    "imported": "weights that were imported",
    "edited": "weights that were edited outside cardsim",
    "played": "weights learnt in play",
    "unrepeatable": "weights from a training that cannot be re-run",
}


@attrs.frozen
class WeightsSnapshot:
    """Weights taken on trust, for one of `SNAPSHOT_REASONS`. `game` is where they were learnt."""

    reason: str
    game: Game | None = attrs.field(repr=False)
    weights: dict[str, int] = attrs.field(repr=False)


@attrs.frozen
class Strength:
    """How the frozen brain did against a yardstick after so many matches of training.

    `deals[n]` is the number of deals, each played from both seats, in which it took n half wins.
    """

    matches: int
    against: str
    deals: tuple[int, ...]


@attrs.frozen(kw_only=True)
class Training:
    """Matches `start` to `stop` - 1 of the series of `seed`, on the way to `goal`.

    With no `opponent` it is self-play. `checksum` is that of the weights at `stop`.
    """

    learner: str
    learner_version: int
    schedule_version: int  # 0 for the classic learner, which has no schedule
    rules_version: int
    seed: int
    start: int
    stop: int
    goal: int
    decks: str = "listed"  # one of `DECKS`; a stretch that does not say had these
    settings: dict[str, int]
    own_tags: dict[str, Phrase] = attrs.field(factory=dict, repr=False)
    checksum: str
    curve: tuple[Strength, ...] = attrs.field(repr=False)
    opponent: Player | None
    game: Game = attrs.field(repr=False)

    @cached_property
    def pairings(self) -> list[Pairing]:
        """Each is played for two matches, and then the next one."""
        return pairings(self.game, self.decks)

    def brain(self, weights: dict[str, int]) -> Brain:
        """The one that it trains, at these weights, with no history."""
        return Brain(self.learner, self.settings, weights, own_tags=self.own_tags)

    @property
    def is_current(self) -> bool:
        """Whether this release learns and plays exactly as the one that trained it."""
        opponent = self.opponent
        return versions(self.learner) == (
            self.learner_version,
            self.schedule_version,
            self.rules_version,
        ) and (opponent is None or opponent.kind not in VERSIONS or opponent.can_be_rerun)

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be re-run, if it cannot."""
        if not self.is_current:
            return "it was trained by a release of cardsim whose bots or rules differ"
        if self.opponent is not None and not self.opponent.can_be_rerun:
            return f"its opponent was {self.opponent.name}, and a file never runs code"
        return None


Stretch = WeightsSnapshot | Training
KINDS: dict[str, type[Stretch]] = {"snapshot": WeightsSnapshot, "training": Training}


def versions(learner: str) -> tuple[int, int, int]:
    """Of this release's learner, schedule and rules."""
    return VERSIONS[learner], schedule.VERSION if learner == "planner" else 0, RULES_VERSION


def batch_size(learner: str) -> int:
    """Training can stop only after a multiple of this many matches."""
    return schedule.BATCH_MATCHES if learner == "planner" else 1


def whole_batches(learner: str, matches: int) -> int:
    """Rounded up to where training can stop."""
    return matches + -matches % batch_size(learner)


def checksum(weights: dict[str, int]) -> str:
    """Tells, without a re-run, whether weights are still those that a training ended on."""
    tags = sorted(weights)
    return sha256(json.dumps([tags, [weights[tag] for tag in tags]]).encode()).hexdigest()


def read_history(brain: Brain, name: str = "The brain") -> list[Stretch]:
    """The stretches of a brain's history, checked so that they are safe to re-run."""
    stretches: list[Stretch] = []
    for number, plain in enumerate(brain.history, 1):
        try:
            json.dumps(plain, ensure_ascii=False).encode()  # refuses half a surrogate pair
            fields = dict(plain)
            if fields.pop("kind") not in tuple(KINDS):
                raise ValueError(f"its kind is not {listed(KINDS)}")
            stretch = converter().structure(fields, KINDS[plain["kind"]])
            _check(stretch, brain, stretches)
        except Exception as error:  # cattrs lets through whatever a wrong value raises
            cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:300]
            raise DamagedFile(
                f"{name} has a damaged history, in stretch {number}: {cause.rstrip('.')}. "
                "It still plays, and `train --from` can start from its weights."
            ) from None
        stretches.append(stretch)
    return stretches


def _check(stretch: Stretch, brain: Brain, earlier: list[Stretch]) -> None:
    if stretch.game is not None:
        check_game(stretch.game)
    if isinstance(stretch, WeightsSnapshot):
        if stretch.reason not in SNAPSHOT_REASONS:
            raise ValueError(f"its reason is not one of: {', '.join(SNAPSHOT_REASONS)}")
        if max(map(abs, stretch.weights.values()), default=0) > WEIGHT_LIMIT:
            raise ValueError("a weight is out of range")
        return
    checked_seed(stretch.seed)
    check_tags(stretch.own_tags)
    before = last_training(earlier)
    if stretch.learner != brain.learner:
        raise ValueError(f"it is not a training of the {brain.learner} learner")
    if stretch.start != (before.stop if before else 0):
        raise ValueError("it does not start where the training before it stopped")
    if not stretch.start <= stretch.stop <= stretch.goal <= MATCH_LIMIT:
        raise ValueError("its counts of matches are out of order or out of range")
    if stretch.decks not in DECKS:
        raise ValueError(f"its decks are not one of: {', '.join(DECKS)}")
    if stretch.opponent is not None:
        check_player(stretch.opponent)
        if stretch.opponent.learns:
            raise ValueError("its opponent is not frozen")
    if stretch.is_current and not are_valid(stretch.learner, stretch.settings):
        raise ValueError("its settings are not valid")
    lengths = stretch.stop - stretch.start, stretch.goal - stretch.start
    if stretch.is_current and any(length % batch_size(stretch.learner) for length in lengths):
        raise ValueError("it does not end with a whole batch")
    for point in stretch.curve:
        if not (
            0 <= point.matches <= stretch.stop
            and len(point.deals) == 5
            and min(point.deals) >= 0
            and 0 < sum(point.deals) <= MATCH_LIMIT
        ):
            raise ValueError("a point of its learning curve is out of range")


def last_training(history: Sequence[Stretch]) -> Training | None:
    """The latest stretch of training, if there is one."""
    return next((part for part in reversed(history) if isinstance(part, Training)), None)


def plain_history(history: Sequence[Stretch]) -> list[Any]:
    """As `Brain.history` holds it."""
    names = {kind: name for name, kind in KINDS.items()}
    plain = [{"kind": names[type(part)], **converter().unstructure(part)} for part in history]
    return [{k: v for k, v in part.items() if v or k != "own_tags"} for part in plain]


def snapshot_of(weights: dict[str, int], reason: str, game: Game | None = None) -> WeightsSnapshot:
    """Sorted, so that a file does not depend on the order in which tags were met."""
    return WeightsSnapshot(reason, game, dict(sorted(weights.items())))


def after_play(brain: Brain, weights: dict[str, int], game: Game | None = None) -> Brain:
    """The brain with the whole table that it has after learning in play, as a snapshot."""
    earlier = brain.history
    if earlier and earlier[-1].get("kind") == "snapshot":
        earlier = earlier[:-1]  # no training starts from it, so the new one takes its place
    added = plain_history([snapshot_of(weights, "played", game)])
    return attrs.evolve(brain, weights=weights, history=[*earlier, *added])
