"""How the planner trains: the size of a batch, and the settings of its players as it goes."""

from cardsim.kernel.model.settings import Rules

# Raise this whenever a change here, other than to a default total, could give another brain.
VERSION = 1

SHARDS = 8
SHARD_MATCHES = 250
BATCH_MATCHES = SHARDS * SHARD_MATCHES
DEFAULT_MATCHES = {"classic": 50_000, "planner": 200_000}
CHOSEN_ATTACKS_MATCHES = 800_000  # of a planner, which then has four times the tags to learn

RATE_HALVED_AT = 80_000
TRAINING_WIDTH = 1
EXPLORING_MARGIN = 50_000  # millionths, at the first match
MARGIN_HALVED_AT = 50_000


def default_matches(learner: str, rules: Rules) -> int:
    if learner == "planner" and rules.strikes == "chosen":
        return CHOSEN_ATTACKS_MATCHES
    return DEFAULT_MATCHES[learner]


def training_settings(settings: dict[str, int], index: int) -> dict[str, int]:
    """From a planner brain's settings, those of the shard that starts at match `index`.

    They depend on nothing else, least of all the total, so that a resumed run is an unbroken one.
    """
    exploring = EXPLORING_MARGIN * MARGIN_HALVED_AT // (MARGIN_HALVED_AT + index)
    return {
        **settings,
        "rate": settings["rate"] * RATE_HALVED_AT // (RATE_HALVED_AT + index),
        "width": min(settings["width"], TRAINING_WIDTH),
        "replies": 0,
        "margin": max(settings["margin"], exploring),
    }
