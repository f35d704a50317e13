"""A match in a line for each turn, which takes no narration."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.fold import blank_state, fold_row
from cardsim.kernel.state.log import log_of
from cardsim.kernel.state.schema import CARD_PLAYED, CARD_PLAYED_CARD, KIND, TURN_STARTED


class Outline(NamedTuple):
    """A turn, whose it was, the health of each hero after it, and the names of the cards played."""

    number: int
    seat: int
    first_health: int
    second_health: int
    played: list[str]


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
