"""A match cut into its turns."""

from collections.abc import Iterator
from typing import NamedTuple

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.text.costs import Costs, hand_costs
from cardsim.replay.text.narration import Line, Narrator
from cardsim.replay.text.outline import turn_events


class Turn(NamedTuple):
    """What happened in a turn, and the position that it left. Turn 0 is the deal."""

    number: int
    lines: list[Line]
    after: Snapshot
    costs: Costs


def turns(recording: Recording) -> Iterator[Turn]:
    """The deal and then each turn, of a match that has verified."""
    game, rows = recording.header.game, recording.rows
    narrator = Narrator(game, players=[player.name for player in recording.header.players])
    for number, events in enumerate(turn_events(recording)):
        lines = narrator.tell(rows[events.start : events.stop])
        yield Turn(number, lines, snapshot(narrator.state), hand_costs(narrator.state))
