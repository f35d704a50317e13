"""Many matches between bots: to train one, to rank several, or to keep as a data set."""

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.replay.api.arguments import AnyBot, checked_game, player_for
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.content.texts import read_tags
from cardsim.replay.lab import arena as arenas
from cardsim.replay.lab.arena import Arena
from cardsim.replay.lab.datasets.extra import require_pyarrow
from cardsim.replay.lab.sizes import ARENA_MATCHES, DATASET_MATCHES
from cardsim.replay.lab.training import trainer as training
from cardsim.replay.lab.workers.pool import Workers

if TYPE_CHECKING:  # It loads pyarrow, which is an extra.
    from cardsim.replay.lab.datasets.writing import Dataset


def train(
    game: Game,
    *,
    learner: str | None = None,
    matches: int | None = None,
    decks: str | None = None,
    seed: int | None = None,
    against: AnyBot | None = None,
    settings: Mapping[str, float] | None = None,
    tags: Mapping[str, str] | None = None,
    start_from: Brain | None = None,
    resume: Brain | None = None,
    workers: int | None = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Brain:
    """A brain, trained as `cardsim train` would train it. No file is touched.

    `tags` are its own, as text by name. `workers=None` uses all cores. `progress` is called with
    the matches done and their total.
    """
    return training.train(
        checked_game(game),
        learner=learner,
        matches=matches,
        decks=decks,
        seed=seed,
        against=None if against is None else player_for(against, game),
        settings=settings,
        tags=read_tags(tags, game, Wording()) if tags else None,
        start_from=start_from,
        resume=resume,
        workers=workers,
        progress=progress,
    )


def arena(
    game: Game,
    *bots: AnyBot,
    matches: int = ARENA_MATCHES,
    seed: int | None = None,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
    workers: int | None = 1,
) -> Arena:
    """Every pair of the bots, frozen, with each deal played from both seats."""
    players = [player_for(bot, checked_game(game)) for bot in bots]
    with Workers(workers) as pool:
        return arenas.arena(game, players, pool, matches=matches, seed=seed, decks=(deck1, deck2))


def dataset(
    game: Game,
    first: AnyBot,
    second: AnyBot,
    *,
    out: str | PathLike[str],
    matches: int = DATASET_MATCHES,
    observations: bool = False,
    seed: int | None = None,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
    force: bool = False,
    workers: int | None = 1,
) -> "Dataset":
    """Write the Parquet files of `cardsim dataset` into the folder `out`."""
    require_pyarrow()
    from cardsim.replay.lab.datasets.writing import write_dataset

    players = [player_for(bot, checked_game(game)) for bot in (first, second)]
    with Workers(workers) as pool:
        return write_dataset(
            game,
            players,
            Path(out),
            pool,
            matches=matches,
            seed=seed,
            decks=(deck1, deck2),
            observations=observations,
            force=force,
        )
