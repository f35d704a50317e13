"""Writing a brain, with all that a game in C# needs to use it, into a folder."""

import json
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import attrs

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.players import Player, built_in
from cardsim.kernel.rules.building import rulebook_of
from cardsim.replay.brains.brain_file import Brain, brain_bytes
from cardsim.replay.files.folders import new_files
from cardsim.replay.files.storage import write_atomically
from cardsim.replay.lab.arena import Pair, arena
from cardsim.replay.lab.workers.chunks import Progress, checked_count
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.players.levels import Level, find_level
from cardsim.replay.unity import csharp
from cardsim.replay.unity.checks import checks_for
from cardsim.replay.unity.descriptions import cards_of, own_tags_for

FILES = {
    "brain.json": "the weights, the settings and the levels",
    "Cardsim.cs": "tags, scores, chooses and learns",
    "Example.cs": "how your game asks it for a move",
    "cards.json": "the words for each card and its effects",
    "checks.json": "positions with their tags and scores, to test your descriptions",
}
EXAMPLE_SEARCH = {"width": 0, "replies": 0}  # what Example.cs does
CHECKS = 40
CHECK_EVERY = 7
SEED = 1


class Export(NamedTuple):
    """`strength` has the scores of the brain with the example's search."""

    files: list[Path]
    levels: dict[str, Level]
    strength: list[Pair]


def export(
    brain: Brain,
    game: Game,
    folder: Path,
    workers: Workers,
    *,
    matches: int,
    force: bool = False,
    progress: Progress | None = None,
) -> Export:
    """Its levels are set against the exported bot itself."""
    checked_count("matches", matches, 1)
    with new_files(folder, FILES, force=force) as files:
        full = attrs.evolve(brain.player(), name="its full search")
        player = attrs.evolve(full.hurried(EXAMPLE_SEARCH), name="exported")
        levels = {level: find_level(player, level, game) for level in ("easy", "medium")}
        rivals = [built_in("random"), built_in("greedy"), *[full] * (brain.learner == "planner")]
        strength: list[Pair] = []
        for rival in rivals:
            strength += arena(game, [player, rival], workers, matches=matches, seed=SEED).pairs
            if progress:
                progress(len(strength), len(rivals))
        for file, text in zip(files, _texts(brain, player, game, levels), strict=True):
            write_atomically(file, text.encode())
    return Export(files, levels, strength)


def brain_data(brain: Brain, game: Game, levels: dict[str, Level]) -> dict[str, object]:
    """A brain file with no history, and with what else Cardsim.cs reads."""
    plain = json.loads(brain_bytes(attrs.evolve(brain, history=[])))
    neurons = plain.pop("neurons")
    return {
        **plain,
        "chosenAttacks": game.rules.strikes == "chosen",
        "levels": {name: level.slack / MILLION for name, level in levels.items()},
        "neurons": neurons,
    }


def _texts(brain: Brain, player: Player, game: Game, levels: dict[str, Level]) -> list[str]:
    rulebook = rulebook_of(game)
    checks = islice(checks_for(game, player, CHECKS, CHECK_EVERY), CHECKS)
    return [
        _json(brain_data(brain, game, levels)),
        csharp.library(),
        csharp.example(),
        _json({"ownTags": own_tags_for(rulebook, brain.own_tags), "cards": cards_of(rulebook)}),
        _json({"checks": list(checks)}),
    ]


def _json(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"
