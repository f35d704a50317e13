"""One seat's match as a bot judges it, from that seat's own view: where the chance swung."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from cardsim.kernel.bots.bot import ScoringBot
from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.analysis.decisions import Weighing, move_after, weighed
from cardsim.replay.analysis.reasons import chance_of
from cardsim.replay.analysis.verify import Rerun

LEAST_SWING = 0.04
STANDARD_ERRORS = 2.5  # that a swing in rollout's playouts must pass
SWINGS_LISTED = 6


class Judged(NamedTuple):
    """A decision, with the chance of winning after the judge's move and after the one made.

    The chances are None where the judge gives none. `noise` is the standard error of each.
    """

    event: int
    position: Snapshot
    made: Move
    weighing: Weighing
    best: float | None
    after: float | None
    noise: float

    @property
    def preferred(self) -> Move:
        """The judge's move. It is the one made, if that is as good as any."""
        return self.weighing.options[0].move


class Swing(NamedTuple):
    """A change in the chance of winning: by the move made `at` a decision, or else before it."""

    at: Judged
    by_move: bool
    before: float
    after: float


def judge(recording: Recording, seat: int, bot: Player, most: int) -> list[Judged]:
    """Each of the seat's decisions, with the bot's `most` best options there."""
    rulebook = rulebook_of(recording.header.game)
    scorer = make_bot(bot, rulebook, Weights(Tags(), bot.weights))
    assert isinstance(scorer, ScoringBot)
    rerun, found = Rerun(recording), []
    for event in rerun.decisions():
        if rerun.referee.state.active != seat:
            continue
        view = rerun.referee.look()
        scorer.consider(view)
        packed = move_after(recording, event, view)
        made, weighing = unpacked(rulebook, packed), weighed(scorer, view, most, [packed])
        best, after = (
            chance_of(weighing, x) for x in (weighing.options[0], weighing.option_of(made))
        )
        playouts = bot.settings.get("playouts")
        noise = sqrt(weighing.count / playouts) / 2 if playouts else 0
        position = snapshot(rerun.referee.state, seat)
        found.append(Judged(event, position, made, weighing, best, after, noise))
    return found


def swings(decisions: list[Judged]) -> list[Swing]:
    """The largest that are more than noise, in the order of the match."""
    largest = sorted(_swings(decisions), key=lambda swing: -abs(swing.after - swing.before))
    return sorted(largest[:SWINGS_LISTED], key=lambda swing: (swing.at.event, swing.by_move))


def _swings(decisions: list[Judged]) -> Iterator[Swing]:
    def is_real(before: float, after: float, *ends: Judged) -> bool:
        error = sqrt(sum(end.noise**2 for end in ends))
        return abs(after - before) >= max(LEAST_SWING, STANDARD_ERRORS * error)

    rated = [(x, x.best, x.after) for x in decisions if x.best is not None and x.after is not None]
    for one, best, after in rated:
        if is_real(best, after, one, one):
            yield Swing(one, True, best, after)
    for (last, _, left), (one, found, _) in pairwise(rated):
        if one.position.turn > last.position.turn and is_real(left, found, last, one):
            yield Swing(one, False, left, found)
