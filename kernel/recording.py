"""A match as plain data: all that its file holds."""

from typing import TYPE_CHECKING

import attrs

from cardsim.kernel.content.model import Game
from cardsim.kernel.errors import DamagedFile
from cardsim.kernel.game.fold import fold
from cardsim.kernel.game.log import log_of
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import RULES_VERSION
from cardsim.kernel.players import Player

if TYPE_CHECKING:
    from cardsim.kernel.events import Event

MEANINGLESS = "The match is damaged: an event names what is not there. Verify it to see which."


@attrs.frozen
class Header:
    """What a match follows from, beside the moves of any player who cannot be re-run.

    The first two players take seats 1 and 2, and any more take over at a `ControlChanged`. Each
    holds the starting weights that it read. With `shared_brain`, the first two learn on one table.
    """

    seed: int
    game: Game = attrs.field(repr=False)
    decks: tuple[str, str]
    players: tuple[Player, ...]
    shared_brain: bool = False
    rules_version: int = RULES_VERSION


@attrs.frozen
class Recording:
    """A header, and the events as rows of integers that name tags by their place in `tags`."""

    header: Header
    tags: list[str] = attrs.field(repr=False)
    rows: list[list[int]] = attrs.field(repr=False)

    def events(self) -> "list[Event]":
        """Every event, as a frozen object."""
        from cardsim.kernel.match.codec import Codec

        try:
            return Codec(self.header.game.catalog, self.tags).events(self.rows)
        except IndexError:
            raise DamagedFile(MEANINGLESS) from None

    def final_state(self) -> State:
        """The fold of all the events."""
        try:
            return fold(self.header.game.catalog, log_of(self.rows))
        except (IndexError, ValueError, OverflowError):
            raise DamagedFile(MEANINGLESS) from None
