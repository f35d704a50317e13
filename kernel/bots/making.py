"""From a player, as plain data, to its bot and its learning rule."""

from cardsim.kernel.bots.bot import KernelBot, RandomBot
from cardsim.kernel.bots.brain_bot import BrainBot
from cardsim.kernel.bots.classic import ClassicBot
from cardsim.kernel.bots.external import ExternalBot
from cardsim.kernel.bots.greedy import GreedyBot
from cardsim.kernel.bots.planner import PlannerBot
from cardsim.kernel.bots.planner_tags import PlannerTagger
from cardsim.kernel.bots.rollout import RolloutBot
from cardsim.kernel.brain.classic import ClassicLearner
from cardsim.kernel.brain.learner import Learner
from cardsim.kernel.brain.planner import PlannerLearner
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.rulebook import Rulebook


def make_learner(player: Player, weights: Weights) -> Learner:
    """The learning rule of a classic or planner player."""
    settings = player.settings
    if player.kind == "classic":
        return ClassicLearner(weights, settings["damage_reward"], settings["result_reward"])
    return PlannerLearner(weights, settings["rate"], settings["trace"])


def make_bot(player: Player, rulebook: Rulebook, weights: Weights) -> KernelBot:
    """A person's bot is never asked to choose: their moves go to `Referee.make`."""
    match player.kind:
        case "random":
            return RandomBot()
        case "greedy":
            return GreedyBot(rulebook)
        case "rollout":
            return RolloutBot(rulebook, player.settings["playouts"])
        case "classic" | "planner":
            return _brain_bot(player, rulebook, weights)
    return ExternalBot(player.make_chooser) if player.make_chooser else KernelBot()


def _brain_bot(player: Player, rulebook: Rulebook, weights: Weights) -> KernelBot:
    settings = player.settings
    learner = make_learner(player, weights) if player.learns else None
    bot: BrainBot
    if player.kind == "classic":
        bot = ClassicBot(rulebook, weights, learner, settings["margin"], player.own_tags)
    else:
        tagger = PlannerTagger(rulebook, weights, player.own_tags)
        bot = PlannerBot(
            tagger, learner, settings["margin"], settings["width"], settings["replies"]
        )
    bot.slack = player.slack
    return bot
