"""Asking a built-in bot for its move in a match that Python code steps."""

from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.live import Match
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import BOT_STREAM, mixed_seed
from cardsim.kernel.rules.view import View


class Advisor:
    """One bot, built once, that can be put any position of its game. It never learns."""

    def __init__(self, game: Game, player: Player) -> None:
        if not player.can_be_rerun:
            raise BadInput(
                f"{player.name} is neither a built-in bot nor a brain. "
                "Call its own choose(match.view(), match.legal_moves(), rng)."
            )
        rulebook = rulebook_of(game)
        self.game = game
        self._bot = make_bot(player, rulebook, Weights(Tags(), player.weights))
        self._engine = Engine(rulebook)
        self._view = View(self._engine)

    def move(self, match: Match, seed: int | None = None) -> Move:
        """Its choice for the seat to move, from that seat's view. The match does not change.

        Its dice come from `seed`, or else are those that it would have in a `run` of the match.
        """
        if not isinstance(match, Match):
            raise BadInput(f"Expected a Match, not a {type(match).__name__}.")
        if match.game is not self.game and match.game != self.game:
            raise BadInput("That match is of another game than this advisor's.")
        if match.is_over:
            raise BadInput("The match is over, so there is no move to choose.")
        self._engine.copy(match._engine)
        dice = (match.seed or 0) if seed is None else checked_seed(seed)
        stream = mixed_seed(dice, BOT_STREAM + match.active)
        self._view.refresh(stream + self._engine.state.moves_made)
        chosen = self._bot.choose(self._view)
        return match.legal_moves()[self._view.moves.to_list().index(chosen)]
