"""From a bot's name, as commands take it, to a player."""

from collections.abc import Callable
from pathlib import Path

import attrs

from cardsim.kernel.model.bot_settings import held_settings
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.model.players import Player, built_in
from cardsim.replay.brains.expert import EXPERT

NAMES = ("random", "greedy", "rollout", "classic", "expert")
BOT_HELP = (
    "random, greedy, rollout[:N], classic, expert, a brain file, or module:name. "
    "A brain takes a level: expert@easy, @medium or @hard."
)


def player_named(
    name: str, game: Game, *, learns: bool = False, warn: Callable[[str], None] | None = None
) -> Player:
    """`learns` applies to brains. `warn` hears of a brain that was trained on another game."""
    if brain := _without_level(name):
        return _at_level(brain, name.rpartition("@")[2], game, warn)
    kind, colon, detail = name.partition(":")
    if name in NAMES and name != "expert":
        return built_in(name, learns=learns)
    if kind == "rollout" and colon:
        count = int(detail) if detail.isdecimal() and len(detail) < 20 else detail
        settings = held_settings(kind, {"playouts": count})
        return attrs.evolve(built_in(kind), name=f"rollout:{count}", settings=settings)
    if name == "expert" or name.endswith(".json") or (name and Path(name).exists()):
        return _brain_player(name, game, learns, warn)
    if detail.isidentifier() and all(map(str.isidentifier, kind.split("."))):
        from cardsim.replay.players.python_bots import named_python_player

        return named_python_player(f"{kind.removesuffix('.py')}:{detail}")
    raise BadInput(f'There is no bot "{name}".{suggestion(name, NAMES)} A bot is {BOT_HELP}')


def _at_level(name: str, level: str, game: Game, warn: Callable[[str], None] | None) -> Player:
    from cardsim.replay.players.levels import LEVELS, at_level

    if level not in LEVELS:
        raise BadInput(
            f'There is no level "{level}".{suggestion(level, LEVELS)} Add @easy, @medium or @hard.'
        )
    if "@" in name and not Path(name).exists():
        raise BadInput(f"{name}@{level} has two levels. Keep one.")
    player = player_named(name, game, warn=warn)
    if not player.weights:
        raise BadInput(f"Only a trained brain has levels, and {name} is none. Try expert@{level}.")
    return at_level(player, level, game, warn)


def strongest_player(game: Game) -> Player:
    """The expert on the game that it was trained on, and elsewhere a bot that needs no training."""
    misfits: list[str] = []
    expert = player_named("expert", game, warn=misfits.append)
    return built_in("rollout") if misfits else expert


def brain_named(name: str, game: Game | None, warn: Callable[[str], None] | None = None) -> Player:
    """A frozen brain: a file, `expert` or `classic`. `game` is the one it is to play, if any."""
    if name == "classic":
        return built_in(name)
    return _brain_player(name, game, False, warn)


def brain_path(name: str) -> Path:
    """The file of a brain that a user named."""
    if name == "expert":
        return EXPERT
    if name.partition(":")[0] in NAMES:
        raise BadInput(f"The bot {name} has no weights. Name a brain file or expert.")
    if brain := _without_level(name):
        raise BadInput(f"A level has no weights of its own. Name the brain itself: {brain}")
    return Path(name)


def _without_level(name: str) -> str:
    """Empty, unless the name ends in what could only be a level."""
    brain, _, level = name.rpartition("@")
    return brain if level.isalpha() and not Path(name).exists() else ""


def _brain_player(
    name: str, game: Game | None, learns: bool, warn: Callable[[str], None] | None
) -> Player:
    from cardsim.replay.brains.brain_file import load_brain
    from cardsim.replay.brains.fit import misfit

    brain = load_brain(brain_path(name))
    if warn is not None and game is not None and (warning := misfit(brain, game, name)):
        warn(warning)
    player = brain.player(learns=learns)
    return attrs.evolve(player, name=name) if name == "expert" else player
