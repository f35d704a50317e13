"""A match as plain data: all that its file holds."""

from functools import cached_property
from typing import NamedTuple

import attrs

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import DamagedFile
from cardsim.kernel.model.events import Event
from cardsim.kernel.model.limits import RULES_VERSION
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.fold import fold
from cardsim.kernel.state.log import log_of
from cardsim.kernel.state.schema import (
    CONTROL_CHANGED,
    CONTROL_CHANGED_SEAT,
    KIND,
    TURN_STARTED,
    TURN_STARTED_TURN,
)
from cardsim.kernel.state.state import State

MEANINGLESS = "The match is damaged: an event names what is not there. Verify it to see which."


@attrs.frozen
class Header:
    """What a match follows from, beside the moves of any player who cannot be re-run.

    The first two players take seats 1 and 2, and any more take over at a `ControlChanged`. Each
    holds the starting weights that it read. With `shared_brain`, the first two learn on one table.
    A deck that was given as a list is named by that list, spelt out.
    """

    seed: int
    game: Game = attrs.field(repr=False)
    decks: tuple[str, str]
    players: tuple[Player, ...]
    shared_brain: bool = False
    rules_version: int = RULES_VERSION
    shuffled: bool = True


class Handover(NamedTuple):
    """`event` is its place in the log, and `player` a place in the header's players."""

    event: int
    turn: int
    seat: int
    player: int


@attrs.frozen
class Recording:
    """A header, and the events as rows of integers that name tags by their place in `tags`."""

    header: Header
    tags: list[str] = attrs.field(repr=False)
    rows: list[list[int]] = attrs.field(repr=False)

    def events(self) -> list[Event]:
        """Every event, as a frozen object."""
        try:
            return Codec(rulebook_of(self.header.game), self.tags).events(self.rows)
        except IndexError:
            raise DamagedFile(MEANINGLESS) from None

    def places_of(self, kind: int) -> list[int]:
        """Where the events of one kind lie in the log, counted from 0."""
        return [place for place, row in enumerate(self.rows) if row[KIND] == kind]

    @cached_property
    def handovers(self) -> list[Handover]:
        """Each time that a later player took over a seat. The match need not verify."""
        found: list[Handover] = []
        turn = 0
        for place, row in enumerate(self.rows):
            if row[KIND] == TURN_STARTED:
                turn = row[TURN_STARTED_TURN]
            elif row[KIND] == CONTROL_CHANGED and len(found) + 2 < len(self.header.players):
                found.append(Handover(place, turn, row[CONTROL_CHANGED_SEAT], len(found) + 2))
        return found

    def holder(self, seat: int, event: int) -> int:
        """Which of the header's players has a seat, once the event at this place has happened."""
        taken = (one.player for one in self.handovers if one.seat == seat and one.event <= event)
        return max(taken, default=seat - 1)

    def final_state(self) -> State:
        """The fold of all the events."""
        try:
            return fold(rulebook_of(self.header.game), log_of(self.rows))
        except (IndexError, ValueError, OverflowError):
            raise DamagedFile(MEANINGLESS) from None
