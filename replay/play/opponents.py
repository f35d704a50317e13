"""The levels at which a person may take on a bot."""

from pathlib import Path

from cardsim.kernel.model.players import Player
from cardsim.replay.players.levels import LEVELS

FULL = "hard"  # the brain itself


def has_levels(bot: Player) -> bool:
    """A level is frozen, so a brain that learns from the match has none."""
    return bool(bot.weights) and not bot.learns


def with_level(brain: str, level: str) -> str:
    """As `--against` takes it."""
    return brain if level == FULL else f"{brain}@{level}"


def split_level(name: str) -> tuple[str, str]:
    """Undoes `with_level`. A file may have such an ending in its own name."""
    brain, at, level = name.rpartition("@")
    return (brain, level) if at and level in LEVELS and not Path(name).exists() else (name, FULL)


def next_level(name: str, *, harder: bool) -> str | None:
    """The same brain one level up or down, if there is one."""
    brain, level = split_level(name)
    ladder = [*LEVELS][:: 1 if harder else -1]
    return next((with_level(brain, one) for one in ladder[ladder.index(level) + 1 :]), None)
