"""Verifying a match: deciding it again from its seed, and comparing each event with the record."""

from collections.abc import Iterator

import attrs

from cardsim.kernel.bots.bot import KernelBot
from cardsim.kernel.bots.making import make_bot, make_learner
from cardsim.kernel.bots.recorded import RecordedBot
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.errors import CheckFailed, Diverged, IllegalMove
from cardsim.kernel.model.limits import RULES_VERSION
from cardsim.kernel.model.players import VERSIONS, Player
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.codes import FOR_ABANDONED
from cardsim.kernel.state.log import list_in, log_of
from cardsim.kernel.state.schema import (
    KIND,
    MATCH_ENDED,
    MATCH_ENDED_REASON,
    MOVE_CHOSEN,
    MOVE_CHOSEN_TAGS,
)
from cardsim.kernel.state.snapshots import snapshot


@attrs.frozen
class Verification:
    """A match that verified. `not_rerun` says whose moves were checked only for being legal."""

    seed: int
    winner: int | None
    reason: str | None
    turns: int
    not_rerun: tuple[str, ...]


def is_quitting(row: list[int]) -> bool:
    """Whether it ends a match that a person left."""
    return row[KIND] == MATCH_ENDED and row[MATCH_ENDED_REASON] == FOR_ABANDONED


class Rerun:
    """A recorded match being played again, by its own bots wherever this release has them."""

    def __init__(self, recording: Recording) -> None:
        header = recording.header
        self.recording = recording
        self.checked = 0
        self._cursor = 0
        self.seating = Seating(
            header.game,
            header.players[0],
            header.players[1],
            header.decks,
            shuffle=header.shuffled,
            shared_brain=header.shared_brain,
            bot_maker=self._make_bot,
        )
        self.referee = self.seating.referee
        # With these slots, live rows and recorded rows can be compared as they are.
        for tag in recording.tags:
            self.seating.tags.slot(tag)
        if self.seating.tags.names != recording.tags:
            raise Diverged("The match diverges: its table of tags repeats a tag.")

    def _make_bot(self, player: Player, rulebook: Rulebook, weights: Weights) -> KernelBot:
        if player.can_be_rerun:
            return make_bot(player, rulebook, weights)
        scores = player.kind not in ("person", "caller", "python")
        learner = None
        if player.learns and player.can_be_audited:
            learner = make_learner(player, weights)
            for tag in self.recording.tags:
                weights.slot(tag)
        return RecordedBot(self.recording.rows, scores, player.learns, learner)

    def decisions(self, until: int | None = None) -> Iterator[int]:
        """Stop before each move, and give the index of its `MoveChosen` event.

        At each stop, `referee` holds the position, and the bots hold their weights as they were.
        Raises `Diverged` at the first event that differs. Ends early at the event `until`.
        """
        referee = self.referee
        rows = self.recording.rows
        header = self.recording.header
        handovers = {one.event: one for one in self.recording.handovers if one.seat in (1, 2)}
        referee.start(header.seed)
        self._compare()
        while not referee.state.is_over() and self.checked < len(rows):
            if self.checked == until:
                return
            row = rows[self.checked]
            if is_quitting(row):
                referee.abandon()
            elif handover := handovers.get(self.checked):
                self.seating.hand_over(handover.seat, header.players[handover.player])
            else:
                yield self.checked
                self._decide()
            self._compare()
        if self.checked < len(rows):
            raise self._diverged(self.checked, "the match is already over")
        if not referee.state.is_over():
            raise self._diverged(self.checked, "the match goes on")

    def _decide(self) -> None:
        try:
            self.referee.decide()
        except IllegalMove:
            raise self._diverged(self.checked + 1, "that move is not legal") from None

    def _compare(self) -> None:
        log = self.referee.state.log
        recorded = self.recording.rows
        for row in log.rows(self._cursor):
            if self.checked == len(recorded) or row != recorded[self.checked]:
                raise self._diverged(self.checked, f"the re-run gives {self._shown(row)}")
            if row[KIND] == MOVE_CHOSEN and not all(
                0 <= slot < len(self.recording.tags) for slot in row[list_in(row, MOVE_CHOSEN_TAGS)]
            ):
                raise self._diverged(self.checked, "its table of tags lacks one of these")
            self.checked += 1
        self._cursor = log.size

    def _diverged(self, index: int, but: str) -> Diverged:
        rows = self.recording.rows
        found = self._shown(rows[index]) if index < len(rows) else "no more events"
        return Diverged(
            f"The match diverges at event {index + 1}: the file has {found}, but {but}."
        )

    def _shown(self, row: list[int]) -> str:
        try:
            return repr(Codec(self.referee.state.catalog, self.seating.tags.names).event(row))
        except IndexError:
            return f"the meaningless row {row[:12]}"

    def finish(self) -> Verification:
        """Go through the whole match, for a caller with no interest in the stops."""
        for _ in self.decisions():
            pass
        return self.verdict()

    def verdict(self) -> Verification:
        """Call when `decisions` has run out. Also checks the fold against the live state."""
        header = self.recording.header
        final = snapshot(self.referee.state)
        if snapshot(self.recording.final_state()) != final:
            raise Diverged("The match diverges: its events do not fold into its final state.")
        not_rerun = (_why_not_rerun(player) for player in header.players if not player.can_be_rerun)
        return Verification(
            header.seed, final.winner, final.reason, final.turn, tuple(dict.fromkeys(not_rerun))
        )


def _why_not_rerun(player: Player) -> str:
    if player.kind == "person":
        return "a person"
    if player.kind == "caller":
        return "a Python program"
    if player.kind in VERSIONS:
        return f"version {player.version} of the {player.kind} bot"
    return f"the bot {player.name}"


def verify(recording: Recording) -> Verification:
    """Check every event of a match against the rules, and against the bots that can be re-run."""
    try:
        return Rerun(recording).finish()
    except Diverged:
        if recording.header.rules_version == RULES_VERSION:
            raise
    return _inspected(recording)


def _inspected(recording: Recording) -> Verification:
    """A match that earlier rules decided otherwise can still be held to the invariants."""
    from cardsim.kernel.match.invariants import Inspector

    header, final = recording.header, recording.final_state()
    try:
        Inspector(final.catalog).inspect(log_of(recording.rows))
    except CheckFailed as error:
        raise Diverged(f"The match diverges {error}.") from None
    end, earlier = snapshot(final), f"version {header.rules_version} of the rules"
    return Verification(header.seed, end.winner, end.reason, end.turn, (earlier,))
