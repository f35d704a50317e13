"""A match cut into its turns."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardsim.kernel.game.kinds import CARD_PLAYED, TURN_STARTED
from cardsim.kernel.recording import Recording
from cardsim.kernel.snapshot import Snapshot, snapshot
from cardsim.replay.narration import Line, Narrator


class Turn(NamedTuple):
    """What happened in a turn, the names of the cards played, and the position that it left.

    Turn 0 is the deal. `events` gives the places of its events in the log.
    """

    number: int
    events: range
    lines: list[Line]
    played: list[str]
    after: Snapshot


def turns(recording: Recording) -> Iterator[Turn]:
    """The deal and then each turn, of a match that has verified."""
    game, rows = recording.header.game, recording.rows
    narrator = Narrator(game, players=[player.name for player in recording.header.players])
    starts = [index for index, row in enumerate(rows) if row[0] == TURN_STARTED]
    for number, (start, stop) in enumerate(pairwise([0, *starts, len(rows)])):
        lines = narrator.tell(rows[start:stop])
        played = [game.cards[row[2]].name for row in rows[start:stop] if row[0] == CARD_PLAYED]
        yield Turn(number, range(start, stop), lines, played, snapshot(narrator.state))
