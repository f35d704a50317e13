"""The brain file: JSON with a list of neurons."""

import json
from os import PathLike
from pathlib import Path

import attrs

from cardsim.kernel.brain.weights import MILLION
from cardsim.kernel.players import Player, built_in
from cardsim.kernel.settings import held_settings


@attrs.frozen
class Brain:
    """A table of tags and weights in millionths, and how it chooses and learns."""

    learner: str
    settings: dict[str, int]
    weights: dict[str, int] = attrs.field(repr=False)

    def player(self, *, learns: bool = False) -> Player:
        """A player that starts from this brain, and never changes it."""
        return attrs.evolve(
            built_in(self.learner, learns=learns), settings=self.settings, weights=self.weights
        )


def load_brain(path: str | PathLike[str]) -> Brain:
    """Read a brain file."""
    content = json.loads(Path(path).read_bytes())
    learner = content.get("learner", "classic")
    weights = {neuron["tag"]: round(neuron["weight"] * MILLION) for neuron in content["neurons"]}
    return Brain(learner, held_settings(learner, content.get("settings", {})), weights)
