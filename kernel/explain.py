"""What a bot makes of a position: its options, their tags and weights, and which it would take."""

import attrs

from cardsim.kernel.bots.bot import Bot, ScoringBot
from cardsim.kernel.bots.brain_bot import BrainBot
from cardsim.kernel.game.view import View
from cardsim.kernel.move import Move, unpacked


@attrs.frozen
class Option:
    """Scores and weights are in millionths. A planner's `plan` is the plays that would follow.

    A brain's score is the sum of the weights, but for a plan that ends the match: it has no tags.
    """

    move: Move
    score: int
    tags: tuple[tuple[str, int], ...]
    acceptable: bool
    plan: tuple[Move, ...] = ()


@attrs.frozen
class Explanation:
    """The options in the order of the legal moves. Those within the margin are acceptable."""

    options: tuple[Option, ...]
    margin: int


def explain(bot: Bot, view: View) -> Explanation | None:
    """Given a fresh `Referee.look()`, this is exactly what the bot weighs when it decides.

    None for a player that scores no options.
    """
    if not isinstance(bot, ScoringBot):
        return None
    bot.consider(view)
    catalog = view.position.catalog
    options = bot.options
    tags: list[tuple[str, int]] = []
    if isinstance(bot, BrainBot):
        names, values = bot.weights.tags.names, bot.weights.values
        tags = [(names[slot], values[slot]) for slot in options.slots.to_list()]
    return Explanation(
        tuple(
            Option(
                unpacked(catalog, options.moves.at(index)),
                options.scores.at(index),
                tuple(tags[options.start(index) : options.ends.at(index)]),
                options.is_acceptable(index, bot.margin),
                tuple(unpacked(catalog, move) for move in bot.plan(index)),
            )
            for index in range(options.moves.size)
        ),
        bot.margin,
    )
