"""The game of a command that is given a brain and no `--game`."""

from pathlib import Path

from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.history import last_training, read_history
from cardsim.replay.content.loading import GAME_FILE, LoadedGame


def trained_game(brain: Brain, name: str) -> LoadedGame | None:
    """That of its last training, if it has had one."""
    training = last_training(read_history(brain, name))
    if training is None:
        return None
    unread = f" (./{GAME_FILE} is not read)" if Path(GAME_FILE).exists() else ""
    return LoadedGame(training.game, f"the one that {name} holds{unread}")
