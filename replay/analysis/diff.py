"""Comparing two brains: weight by weight, or by their choices in the positions of a match."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

import attrs

from cardsim.kernel.bots.bot import ScoringBot
from cardsim.kernel.bots.explain import Option
from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import LEARNERS, Player
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.analysis.decisions import (
    Term,
    Weighing,
    move_after,
    option_for,
    option_text,
    ranked,
    separating,
    weighed,
)
from cardsim.replay.analysis.verify import Rerun
from cardsim.replay.text.numbers import rounded


class WeightDifference(NamedTuple):
    """A tag's weight in each brain, in millionths. A tag that a brain lacks weighs 0."""

    tag: str
    first: int
    second: int


@attrs.frozen
class Preference:
    """One brain's side of a disagreement: its own option, and how it rates the other's move.

    `accepts` is all the moves within its margin, best first.
    """

    accepts: tuple[Move, ...]
    own: Option
    other: Option

    @property
    def gap(self) -> int:
        """By how much it prefers its own move, in millionths. 0 or less if it does not."""
        return self.own.score - self.other.score

    @property
    def tags(self) -> list[Term]:
        """The tags that account for the gap."""
        return separating(self.own, self.other)

    def sentence(self, game: Game, position: Snapshot) -> str:
        """What the brain prefers and by how much, as a sentence without its subject."""
        own, other = (option_text(game, position, option) for option in (self.own, self.other))
        if self.other.acceptable:
            return f"accepts “{own}” as well as “{other}” ({rounded(self.gap, signed=True)})."
        if self.gap <= 0:
            # The other move is a pick that the classic bot passes over, however well it scores.
            return f"accepts “{own}”, and would choose another pick than “{other}”."
        return f"prefers “{own}” to “{other}” by {rounded(self.gap)}."


@attrs.frozen
class Comparison:
    """Both brains in the position before the `MoveChosen` at place `event` in the log.

    `preferences` is None where they accept the same moves.
    """

    event: int
    position: Snapshot
    made: Move
    preferences: tuple[Preference, ...] | None
    weighings: tuple[Weighing, ...]


@attrs.frozen
class Disagreement:
    """A position in which the brains accept different sets of moves.

    `size` adds the two gaps. Different learners have different units, so there each gap is first
    divided by that brain's mean gap.
    """

    event: int
    position: Snapshot
    made: Move
    preferences: tuple[Preference, ...]
    size: float


@attrs.frozen
class MatchDiff:
    """Every decision in order, and the disagreements among them, the largest first."""

    decisions: tuple[Comparison, ...]
    disagreements: tuple[Disagreement, ...]


def tags_changed(first: Player, second: Player) -> int:
    """How many tags weigh differently in the two brains."""
    return sum(1 for _ in _changed(first.weights, second.weights))


def diff_weights(first: Player, second: Player, most: int | None = None) -> list[WeightDifference]:
    """The weights that differ, the largest difference first; only the first `most` if given."""
    changed = _changed(first.weights, second.weights)
    largest = sorted(changed) if most is None else nsmallest(most, changed)
    return [WeightDifference(tag, one, two) for _, tag, one, two in largest]


def _changed(one: dict[str, int], two: dict[str, int]) -> Iterator[tuple[int, str, int, int]]:
    """For each tag that differs: a sort key, the tag and its weights, with few look-ups."""
    shared = 0
    for tag, weight in one.items():
        other = two.get(tag)
        if other is None:
            other = 0
        else:
            shared += 1
        if weight != other:
            yield -abs(weight - other), tag, weight, other
    if shared < len(two):
        yield from ((-abs(w), tag, 0, w) for tag, w in two.items() if w and tag not in one)


def diff_match(first: Player, second: Player, recording: Recording, most: int = 0) -> MatchDiff:
    """Put both brains, frozen and with the same dice, in every position of a match, and verify it.

    With `most`, each comparison also keeps that many of each brain's best options.
    """
    bots = [_frozen(brain, recording.header.game) for brain in (first, second)]
    rerun = Rerun(recording)
    decisions = []
    for event in rerun.decisions():
        for bot in bots:
            view = rerun.referee.look()
            bot.consider(view)
        made = move_after(recording, event, view)
        contested, preferences = _disagreement(bots, view)
        weighings = tuple(weighed(bot, view, most, [*contested, made]) for bot in bots if most)
        position, move = snapshot(rerun.referee.state), unpacked(view.rulebook, made)
        decisions.append(Comparison(event, position, move, preferences, weighings))
    rerun.verdict()
    return MatchDiff(tuple(decisions), _largest_first(decisions, first.kind == second.kind))


def _frozen(brain: Player, game: Game) -> ScoringBot:
    bot = make_bot(
        attrs.evolve(brain, learns=False), rulebook_of(game), Weights(Tags(), brain.weights)
    )
    if brain.kind not in LEARNERS or not isinstance(bot, ScoringBot):
        raise BadInput(f"The bot {brain.name} has no brain to compare.")
    return bot


def _disagreement(
    bots: list[ScoringBot], view: View
) -> tuple[list[int], tuple[Preference, ...] | None]:
    """The move that stands for each brain, and their preferences; nothing if they agree."""
    accepted = [_accepted(bot) for bot in bots]
    if set(accepted[0]) == set(accepted[1]):
        return [], None
    own = [_most_telling(*accepted), _most_telling(*reversed(accepted))]
    catalog = view.rulebook
    return own, tuple(
        Preference(
            tuple(unpacked(catalog, move) for move in accepted[index]),
            option_for(bot, view, own[index]),
            option_for(bot, view, own[1 - index]),
        )
        for index, bot in enumerate(bots)
    )


def _accepted(bot: ScoringBot) -> list[int]:
    options = bot.options
    return [options.moves.at(at) for at in ranked(bot) if options.is_acceptable(at, bot.margin)]


def _most_telling(mine: list[int], theirs: list[int]) -> int:
    """My best move that they would never make, or else just my best."""
    shared = set(theirs)
    return next((move for move in mine if move not in shared), mine[0])


def _largest_first(decisions: list[Comparison], same_units: bool) -> tuple[Disagreement, ...]:
    found = [(one, one.preferences) for one in decisions if one.preferences]
    gaps = [[max(0, side.gap) for side in preferences] for _, preferences in found]
    units = [1e6 if same_units else sum(own) / len(own) or 1 for own in zip(*gaps, strict=True)]
    sized = [
        Disagreement(
            one.event, one.position, one.made, sides, gap[0] / units[0] + gap[1] / units[1]
        )
        for (one, sides), gap in zip(found, gaps, strict=True)
    ]
    return tuple(sorted(sized, key=lambda disagreement: -disagreement.size))
