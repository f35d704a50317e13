"""A brain at the table with its opponent, for a series of matches."""

from cardsim.kernel.content.model import Game
from cardsim.kernel.game.generator import mixed_seed
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.series import Tally, play_series
from cardsim.kernel.players import Player
from cardsim.kernel.recording import Recording
from cardsim.kernel.seating import Seating


class Table:
    """With no opponent, both seats share the brain. Else it has seat 1 at each even index."""

    def __init__(self, game: Game, player: Player, opponent: Player | None, seed: int) -> None:
        seating = Seating(game, player, opponent or player, shared_brain=opponent is None)
        self._seed = seed
        self.weights = seating.weights[0]
        referee = seating.referee
        self._referees = [referee]
        if opponent is not None:
            decks = referee.deck1, referee.deck2
            self._referees.append(Referee(game.catalog, referee.second, referee.first, *decks))

    def play(self, start: int, stop: int) -> None:
        """Play matches `start` to `stop` - 1."""
        tally = Tally()
        if len(self._referees) == 1:
            play_series(self._referees[0], self._seed, start, stop, tally)
            return
        for index in range(start, stop):
            play_series(self._referees[index % 2], self._seed, index, index + 1, tally)


def recorded_match(
    game: Game, player: Player, opponent: Player | None, seed: int, index: int
) -> Recording:
    """The match that a table would play at this index, were these the brain's weights by then."""
    players = (opponent, player) if opponent and index % 2 else (player, opponent or player)
    return Seating(game, *players, shared_brain=opponent is None).play(mixed_seed(seed, index))
