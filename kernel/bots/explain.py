"""What a bot makes of a position: its options, their tags and weights, and which it would take."""

import attrs

from cardsim.kernel.bots.bot import ScoringBot
from cardsim.kernel.bots.brain_bot import BrainBot
from cardsim.kernel.bots.plans import CERTAIN
from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.buffer import Buffer

REPLIES = "(enemy replies)"  # stands among an option's tags, but is no tag of a brain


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
    is_decisive: bool = False  # whether it wins or loses the match


def option_at(bot: ScoringBot, view: View, index: int) -> Option:
    """One option of a bot that has just considered this view."""
    rulebook = view.rulebook
    options = bot.options
    tags = Buffer()
    bot.list_tags(index, tags)
    return Option(
        unpacked(rulebook, options.moves.at(index)),
        options.scores.at(index),
        (*weighed_tags(bot, tags.to_list()), *_replies(bot, index)),
        options.is_acceptable(index, bot.margin),
        tuple(unpacked(rulebook, move) for move in bot.plan(index)),
        not tags.size and abs(options.scores.at(index)) == CERTAIN,
    )


def weighed_tags(bot: ScoringBot, slots: list[int]) -> tuple[tuple[str, int], ...]:
    """Each tag with its weight."""
    if not isinstance(bot, BrainBot):
        return ()
    names, values = bot.weights.tags.names, bot.weights.values
    return tuple([(names[slot], values[slot]) for slot in slots])


def _replies(bot: ScoringBot, option: int) -> list[tuple[str, int]]:
    adjustment = bot.adjustment(option)
    return [(REPLIES, adjustment)] if adjustment else []
