"""Telling a person of easier and harder opponents."""

from cardsim.cli.terminal.output import say
from cardsim.cli.terminal.story import as_argument
from cardsim.kernel.model.players import Player
from cardsim.replay.play.opponents import has_levels, next_level, split_level, with_level


def say_levels(bot: Player, name: str) -> None:
    """Before a match, unless the person has already named a level."""
    if has_levels(bot) and split_level(name)[0] == name:
        say(f"For an easier match: --against {as_argument(with_level(name, 'easy'))}, or @medium.")


def say_next_level(name: str, *, has_won: bool) -> None:
    """After a match against a brain."""
    if following := next_level(name, harder=has_won):
        way = "a harder" if has_won else "an easier"
        say(f"For {way} match: --against {as_argument(following)}")
