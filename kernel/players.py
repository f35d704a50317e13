"""Who plays a seat, as plain data, and the bot that is built from it."""

from collections.abc import Callable

import attrs

from cardsim.kernel.bots.bot import Bot, RandomBot
from cardsim.kernel.bots.classic import ClassicBot
from cardsim.kernel.bots.external import Chooser, ExternalBot
from cardsim.kernel.bots.greedy import GreedyBot
from cardsim.kernel.bots.planner import PlannerBot
from cardsim.kernel.bots.rollout import RolloutBot
from cardsim.kernel.brain.classic import ClassicLearner
from cardsim.kernel.brain.learner import Learner
from cardsim.kernel.brain.planner import PlannerLearner
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.settings import default_settings

# Raise a version whenever the same position and weights could give another choice or reward.
VERSIONS = {"random": 1, "greedy": 1, "rollout": 1, "classic": 1, "planner": 1}
LEARNERS = ("classic", "planner")


@attrs.frozen
class Player:
    """`kind` is one of `VERSIONS`, "person", "caller" or "python". Weights are in millionths.

    Only a user's own request sets `make_chooser`, a Python bot's code; no file holds it.
    """

    kind: str
    name: str
    version: int = 0
    settings: dict[str, int] = attrs.field(factory=dict)
    weights: dict[str, int] = attrs.field(factory=dict, repr=False)
    learns: bool = False
    make_chooser: Callable[[], Chooser] | None = attrs.field(default=None, eq=False, repr=False)

    @property
    def can_be_rerun(self) -> bool:
        """Whether this release has the very bot that played."""
        return VERSIONS.get(self.kind) == self.version


PERSON = Player("person", "person")
CALLER = Player("caller", "Python")  # a program that steps a match or an environment


def built_in(kind: str, *, learns: bool = False) -> Player:
    """A bot of one of `VERSIONS`, with its default settings and no weights."""
    return Player(
        kind, kind, VERSIONS[kind], default_settings(kind), learns=learns and kind in LEARNERS
    )


def make_learner(player: Player, weights: Weights) -> Learner:
    """The learning rule of a classic or planner player."""
    settings = player.settings
    if player.kind == "classic":
        return ClassicLearner(weights, settings["damage_reward"], settings["result_reward"])
    return PlannerLearner(weights, settings["rate"], settings["trace"])


def make_bot(player: Player, catalog: Catalog, weights: Weights) -> Bot:
    """A person's bot is never asked to choose: their moves go to `Referee.make`."""
    settings = player.settings
    learner = make_learner(player, weights) if player.learns else None
    match player.kind:
        case "random":
            return RandomBot()
        case "greedy":
            return GreedyBot(catalog)
        case "rollout":
            return RolloutBot(catalog, settings["playouts"])
        case "classic":
            return ClassicBot(catalog, weights, learner, settings["margin"])
        case "planner":
            search = settings["width"], settings["replies"]
            return PlannerBot(catalog, weights, learner, settings["margin"], *search)
    return ExternalBot(player.make_chooser) if player.make_chooser else Bot()
