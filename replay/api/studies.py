"""The designer's questions about a game."""

import warnings
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import Player
from cardsim.replay.api.arguments import AnyBot, checked_game, player_for
from cardsim.replay.content.loading import open_game
from cardsim.replay.lab.sizes import WHATIF_YARDSTICKS, YARDSTICKS
from cardsim.replay.lab.workers.pool import Workers

if TYPE_CHECKING:  # The studies load numpy and scipy, which most programs can do without.
    from cardsim.replay.lab.decks.report import DeckReport
    from cardsim.replay.lab.studies.balance import Balance
    from cardsim.replay.lab.studies.whatif import WhatIf
    from cardsim.replay.lab.tuning.report import Tuning


def balance(
    game: Game,
    *,
    bot: AnyBot | None = None,
    matches: int | None = None,
    trainings: int | None = None,
    training_matches: int | None = None,
    decks: str | None = None,
    only: Sequence[Sequence[str]] = (),
    yardsticks: bool = True,
    seed: int | None = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> "Balance":
    """The report of `cardsim balance`. `only` is its `--deck`. No file is touched."""
    from cardsim.replay.lab.studies.balance import balance as measure
    from cardsim.replay.lab.studies.design import design_for
    from cardsim.replay.lab.studies.forecast import listener_for

    player, cautions = _measuring_bot(bot, checked_game(game))
    design = design_for(
        game,
        bot=player,
        matches=matches,
        trainings=trainings,
        training_matches=training_matches,
        seed=seed,
        decks=decks,
        only=only,
        yardsticks=tuple(YARDSTICKS) if yardsticks else (),
        cautions=cautions,
    )
    with Workers(workers, scheduler) as pool:
        return measure(game, design, pool, listener_for([game], design, progress))


def whatif(
    game: Game,
    *changes: str,
    to: Game | None = None,
    bot: AnyBot | None = None,
    matches: int | None = None,
    trainings: int | None = None,
    training_matches: int | None = None,
    decks: str | None = None,
    only: Sequence[Sequence[str]] = (),
    yardsticks: bool = True,
    seed: int | None = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> "WhatIf":
    """The report of `cardsim whatif`. With `to`, any changes apply to that game."""
    from cardsim.replay.content.changes import variants
    from cardsim.replay.lab.studies.design import design_for
    from cardsim.replay.lab.studies.forecast import listener_for
    from cardsim.replay.lab.studies.whatif import whatif as measure

    if not all(isinstance(change, str) for change in changes):
        raise BadInput('A change is text, such as "wolf.cost=3". Give another game as `to`.')
    other = checked_game(game if to is None else to)
    versions = variants(other, changes) if changes or to is None else [("the other game", other)]
    player, cautions = _measuring_bot(bot, checked_game(game))
    design = design_for(
        game,
        bot=player,
        matches=matches,
        trainings=trainings,
        training_matches=training_matches,
        seed=seed,
        decks=decks,
        only=only,
        blank=False,
        yardsticks=WHATIF_YARDSTICKS if yardsticks else (),
        cautions=cautions,
    )
    heard = listener_for([game, *(version for _, version in versions)], design, progress)
    with Workers(workers, scheduler) as pool:
        return measure(game, versions, design, pool, heard)


def decks(
    game: Game,
    *,
    matches: int | None = None,
    rounds: int | None = None,
    combos: bool = True,
    seed: int | None = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> "DeckReport":
    """The report of `cardsim decks`. No file is touched."""
    from cardsim.replay.lab.decks.search import checked_sizes, search_decks

    matches, rounds = checked_sizes(checked_game(game), matches, rounds)
    heard = (lambda done, total, _: progress(done, total)) if progress else None
    with Workers(workers, scheduler) as pool:
        return search_decks(
            game, pool, seed=seed, matches=matches, rounds=rounds, combos=combos, heard=heard
        )


def tune(
    game: Game | str | PathLike[str],
    *,
    out: str | PathLike[str] | None = None,
    force: bool = False,
    encoding: str | None = None,
    skip_invalid: bool = False,
    lock: Sequence[str] = (),
    max_edits: int | None = None,
    tolerance: float | None = None,
    rounds: int | None = None,
    matches: int | None = None,
    trainings: int | None = None,
    training_matches: int | None = None,
    best_deck: bool = True,
    seed: int | None = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> "Tuning":
    """The report of `cardsim tune`, whose `game` has the edits.

    To have it written to the folder `out`, also if it is interrupted, give the path of the game.
    That is opened as by `load_game`.
    """
    from cardsim.replay.content.edited_folder import EditedFolder
    from cardsim.replay.lab.tuning.plan import plan_for
    from cardsim.replay.lab.tuning.tuner import Tuner

    folder = None
    if isinstance(game, str | PathLike):
        loaded = open_game(Path(game), encoding=encoding, skip_invalid=skip_invalid)
        game, folder = loaded.game, EditedFolder(loaded)
        if out is not None:
            folder.check_target(Path(out), force)
    elif out is not None:
        raise BadInput("A Game has no sheet to copy to `out`. Give the path of the game instead.")
    plan = plan_for(
        checked_game(game),
        folder,
        lock=lock,
        max_edits=max_edits,
        tolerance=tolerance,
        rounds=rounds,
        matches=matches,
        trainings=trainings,
        training_matches=training_matches,
        best_deck=best_deck,
        seed=seed,
    )
    tuner = Tuner(plan, progress and (lambda done, total, _: progress(done, total)))
    try:
        with Workers(workers, scheduler) as pool:
            return tuner.run(pool)
    finally:
        if folder and out is not None and tuner.report:
            folder.write(tuner.report.game, Path(out), force)


def _measuring_bot(bot: AnyBot | None, game: Game) -> tuple[Player | None, list[str]]:
    """A warning about it is also a caution of the report."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        player = None if bot is None else player_for(bot, game)
    for warning in caught:
        warnings.warn(warning.message, stacklevel=3)
    return player, [str(one.message) for one in caught if one.category is UserWarning]
