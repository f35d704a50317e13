"""Who plays a seat, as plain data."""

from collections.abc import Callable
from typing import Any

import attrs

from cardsim.kernel.model.bot_settings import default_settings
from cardsim.kernel.model.cards import Phrase

# Raise a version whenever the same position and weights could give another choice or reward.
VERSIONS = {"random": 1, "greedy": 1, "rollout": 1, "classic": 1, "planner": 2}
LEARNERS = ("classic", "planner")
# The oldest version of each learner whose tags mean what they do today, and whose rule is today's.
SAME_RULE_SINCE = {"classic": 1, "planner": 1}
# Limits on a planner's search, where it must be measured in far less time than it would take.
QUICK_SEARCH = {"width": 4, "replies": 0}


def learns_alike(kind: str, version: object) -> bool:
    return kind in LEARNERS and version in range(SAME_RULE_SINCE[kind], VERSIONS[kind] + 1)


@attrs.frozen
class Player:
    """`kind` is one of `VERSIONS`, "person", "caller" or "python". Weights are in millionths.

    A brain has its `own_tags` by name, and at a level below its best, the `slack` for mistakes.
    Only a user's own request sets `make_chooser`, a Python bot's code; no file holds it.
    """

    kind: str
    name: str
    version: int = 0
    settings: dict[str, int] = attrs.field(factory=dict)
    weights: dict[str, int] = attrs.field(factory=dict, repr=False)
    learns: bool = False
    own_tags: dict[str, Phrase] = attrs.field(factory=dict, repr=False)
    slack: int = attrs.field(default=0, repr=False)
    make_chooser: Callable[[], Callable[[Any, Any], int]] | None = attrs.field(
        default=None, eq=False, repr=False
    )

    @property
    def can_be_rerun(self) -> bool:
        """Whether this release has the very bot that played."""
        return VERSIONS.get(self.kind) == self.version

    @property
    def can_be_audited(self) -> bool:
        """Whether this release has its learning rule, though perhaps not its way of choosing."""
        return learns_alike(self.kind, self.version)

    def hurried(self, search: dict[str, int] = QUICK_SEARCH) -> "Player":
        """The same, with no more than that search."""
        settings = {name: min(n, search.get(name, n)) for name, n in self.settings.items()}
        return attrs.evolve(self, settings=settings)


PERSON = Player("person", "person")
CALLER = Player("caller", "Python")  # a program that steps a match or an environment


def built_in(kind: str, *, learns: bool = False) -> Player:
    """A bot of one of `VERSIONS`, with its default settings and no weights."""
    return Player(
        kind, kind, VERSIONS[kind], default_settings(kind), learns=learns and kind in LEARNERS
    )
