"""A match cut into its turns."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardsim.kernel.game.kinds import CARD_PLAYED, CONTROL_CHANGED, TURN_STARTED
from cardsim.kernel.players import Player
from cardsim.kernel.recording import Recording
from cardsim.kernel.snapshot import Snapshot, snapshot
from cardsim.replay.narration import Line, Narrator


class Turn(NamedTuple):
    """What happened in a turn, the names of the cards played, and the position that it left.

    Turn 0 is the deal.
    """

    number: int
    lines: list[Line]
    played: list[str]
    after: Snapshot


def turns(recording: Recording) -> Iterator[Turn]:
    """The deal and then each turn, of a match that has verified."""
    game, rows = recording.header.game, recording.rows
    narrator = Narrator(game, players=[player.name for player in recording.header.players])
    for number, events in enumerate(turn_events(recording)):
        own = rows[events.start : events.stop]
        lines = narrator.tell(own)
        played = [game.cards[row[2]].name for row in own if row[0] == CARD_PLAYED]
        yield Turn(number, lines, played, snapshot(narrator.state))


def turn_events(recording: Recording) -> list[range]:
    """The places in the log of the events of the deal, and then of each turn."""
    starts = [index for index, row in enumerate(recording.rows) if row[0] == TURN_STARTED]
    return [range(*ends) for ends in pairwise([0, *starts, len(recording.rows)])]


def handovers(recording: Recording) -> Iterator[tuple[int, int, Player]]:
    """The turn and the seat in which each later player took over. The match need not verify."""
    changes = []
    turn = 0
    for row in recording.rows:
        if row[0] == TURN_STARTED:
            turn = row[3]
        elif row[0] == CONTROL_CHANGED:
            changes.append((turn, row[1]))
    for (turn, seat), player in zip(changes, recording.header.players[2:], strict=False):
        yield turn, seat, player
