"""A match cut into its turns."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.fold import blank_state, fold_row
from cardsim.kernel.state.log import log_of
from cardsim.kernel.state.schema import CARD_PLAYED, CARD_PLAYED_CARD, KIND, TURN_STARTED
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.text.costs import Costs, hand_costs
from cardsim.replay.text.narration import Line, Narrator


class Turn(NamedTuple):
    """What happened in a turn, and the position that it left. Turn 0 is the deal."""

    number: int
    lines: list[Line]
    after: Snapshot
    costs: Costs


class Outline(NamedTuple):
    """A turn, whose it was, the health of each hero after it, and the names of the cards played."""

    number: int
    seat: int
    first_health: int
    second_health: int
    played: list[str]


def turns(recording: Recording) -> Iterator[Turn]:
    """The deal and then each turn, of a match that has verified."""
    game, rows = recording.header.game, recording.rows
    narrator = Narrator(game, players=[player.name for player in recording.header.players])
    for number, events in enumerate(turn_events(recording)):
        lines = narrator.tell(rows[events.start : events.stop])
        yield Turn(number, lines, snapshot(narrator.state), hand_costs(narrator.state))


def outlines(recording: Recording) -> Iterator[Outline]:
    """Each turn after the deal, without the cost of telling it."""
    game, rows = recording.header.game, recording.rows
    state, log, at = blank_state(rulebook_of(game)), log_of(rows), 0
    for number, events in enumerate(turn_events(recording)):
        own = rows[events.start : events.stop]
        for _ in own:
            at = fold_row(state, log, at)
        played = [game.cards[row[CARD_PLAYED_CARD]].name for row in own if row[KIND] == CARD_PLAYED]
        if number:
            yield Outline(number, state.active, state.hero_health(1), state.hero_health(2), played)


def turn_events(recording: Recording) -> list[range]:
    """The places in the log of the events of the deal, and then of each turn."""
    starts = recording.places_of(TURN_STARTED)
    return [range(*ends) for ends in pairwise([0, *starts, len(recording.rows)])]
