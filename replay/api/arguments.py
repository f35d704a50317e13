"""Turning the games and bots that a program gives into what the kernel takes."""

import warnings
from os import PathLike, fspath

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import Player
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.fit import misfit
from cardsim.replay.players.bot_names import player_named
from cardsim.replay.players.python_bots import Bot, python_player

# A name or a brain file as the commands take it, a brain, or a bot's class or object.
AnyBrain = str | PathLike[str] | Brain
AnyBot = AnyBrain | Bot | type[Bot]


def checked_game(game: Game) -> Game:
    """A game may have been built in code, and the kernel trusts what it is given."""
    if not isinstance(game, Game):
        raise BadInput(f"Expected a Game, which load_game gives, not a {type(game).__name__}.")
    check_game(game)
    return game


def player_for(bot: AnyBot, game: Game, *, learns: bool = False) -> Player:
    """The player that any way of giving a bot stands for."""
    if isinstance(bot, str | PathLike):
        return player_named(fspath(bot), game, learns=learns, warn=warn)
    if isinstance(bot, Brain):
        if warning := misfit(bot, game, None):
            warn(warning)
        return bot.player(learns=learns)
    return python_player(bot)


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)
