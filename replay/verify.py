"""Verifying a match: deciding it again from its seed, and comparing each event with the record."""

from collections.abc import Iterator

import attrs

from cardsim.kernel.bots.bot import Bot
from cardsim.kernel.bots.script import Script
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.errors import Diverged, IllegalMove
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.kinds import CONTROL_CHANGED, MATCH_ENDED, MOVE_CHOSEN
from cardsim.kernel.game.vocabulary import ABANDONED, NOBODY
from cardsim.kernel.players import VERSIONS, Player, make_bot
from cardsim.kernel.recording import Recording
from cardsim.kernel.seating import Seating
from cardsim.kernel.snapshot import snapshot


@attrs.frozen
class Verification:
    """A match that verified. `not_rerun` says whose moves were checked only for being legal."""

    seed: int
    winner: int | None
    reason: str | None
    turns: int
    not_rerun: tuple[str, ...]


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
            shared_brain=header.shared_brain,
            bot_maker=self._make_bot,
        )
        self.referee = self.seating.referee
        # With these slots, live rows and recorded rows can be compared as they are.
        for tag in recording.tags:
            self.seating.tags.slot(tag)
        if self.seating.tags.names != recording.tags:
            raise Diverged("The match diverges: its table of tags repeats a tag.")

    def _make_bot(self, player: Player, catalog: Catalog, weights: Weights) -> Bot:
        if player.can_be_rerun:
            return make_bot(player, catalog, weights)
        scores = player.kind not in ("person", "caller", "python")
        return Script(self.recording.rows, scores, player.learns)

    def decisions(self, until: int | None = None) -> Iterator[int]:
        """Stop before each move, and give the index of its `MoveChosen` event.

        At each stop, `referee` holds the position, and the bots hold their weights as they were.
        Raises `Diverged` at the first event that differs. Ends early at the event `until`.
        """
        referee = self.referee
        rows = self.recording.rows
        referee.start(self.recording.header.seed)
        self._compare()
        while not referee.state.is_over() and self.checked < len(rows):
            if self.checked == until:
                return
            row = rows[self.checked]
            if row == [MATCH_ENDED, NOBODY, ABANDONED]:
                referee.abandon()
            elif self._is_next_handover(row):
                self.seating.hand_over(row[1], self.recording.header.players[row[2]])
            else:
                yield self.checked
                self._decide()
            self._compare()
        if self.checked < len(rows):
            raise self._diverged(self.checked, "the match is already over")
        if not referee.state.is_over():
            raise self._diverged(self.checked, "the match goes on")

    def _is_next_handover(self, row: list[int]) -> bool:
        player = len(self.seating.players)
        return player < len(self.recording.header.players) and row in (
            [CONTROL_CHANGED, 1, player],
            [CONTROL_CHANGED, 2, player],
        )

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
                raise self._diverged(self.checked, f"the re-run gives {self._told(row)}")
            if row[0] == MOVE_CHOSEN and not all(
                0 <= slot < len(self.recording.tags) for slot in row[3:-1]
            ):
                raise self._diverged(self.checked, "its table of tags lacks one of these")
            self.checked += 1
        self._cursor = log.size

    def _diverged(self, index: int, but: str) -> Diverged:
        rows = self.recording.rows
        found = self._told(rows[index]) if index < len(rows) else "no more events"
        return Diverged(
            f"The match diverges at event {index + 1}: the file has {found}, but {but}."
        )

    def _told(self, row: list[int]) -> str:
        from cardsim.kernel.match.codec import Codec

        try:
            return repr(Codec(self.seating.game.catalog, self.seating.tags.names).event(row))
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
    return Rerun(recording).finish()
