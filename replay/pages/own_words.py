"""Cards' texts as their designer wrote them, for a report."""

from collections.abc import Iterable

from cardsim.kernel.model.cards import Game
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.pages.viewer_data import Face
from cardsim.replay.text.abilities import card_text


class OwnWords:
    """A sheet's words are for a card that still does what they say, in whichever version."""

    def __init__(self, loadings: Iterable[LoadedGame]) -> None:
        self._written = {
            (card, card_text(loaded.game, loaded.game.card(card))): text
            for loaded in loadings
            for card, text in loaded.written.items()
        }

    def text(self, card: str, standard: str) -> str:
        """`card` is an id, and `standard` is its `card_text`, which stands if no sheet has it."""
        return self._written.get((card, standard)) or standard

    def faces(self, game: Game) -> dict[str, Face]:
        """For the viewer."""
        keys = ((card.id, card_text(game, card)) for card in game.cards)
        return {key[0]: Face(self._written[key]) for key in keys if key in self._written}
