"""cardsim from Python. Everything that docs/python.md promises is imported from here."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.match import positions
from cardsim.kernel.match.advice import Advisor
from cardsim.kernel.match.live import Match, SeatView, deal, resume
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating, checked_seed
from cardsim.kernel.model import events
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.kernel.model.errors import (
    BadInput,
    BotFailed,
    CardsimError,
    DamagedFile,
    Diverged,
    IllegalMove,
    TooNew,
)
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import CALLER, Player
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.model.snapshot import Creature, Modifier, PastCard, Side, Snapshot
from cardsim.replay.analysis import diff
from cardsim.replay.analysis.audit import MatchAudit, audit_match
from cardsim.replay.analysis.diff import MatchDiff, WeightDifference
from cardsim.replay.analysis.verify import Verification, verify
from cardsim.replay.brains.any_game import ClassicBrain, ClassicSeat
from cardsim.replay.brains.brain_file import Brain, load_brain
from cardsim.replay.brains.fit import misfit
from cardsim.replay.brains.locking import save_brain
from cardsim.replay.content.loading import load_game, open_game
from cardsim.replay.content.texts import read_tags
from cardsim.replay.files import match_file
from cardsim.replay.files.match_file import load_match
from cardsim.replay.lab import arena as arenas
from cardsim.replay.lab.arena import Arena
from cardsim.replay.lab.datasets.extra import require_pyarrow
from cardsim.replay.lab.sizes import ARENA_MATCHES, DATASET_MATCHES, WHATIF_YARDSTICKS, YARDSTICKS
from cardsim.replay.lab.training import trainer as training
from cardsim.replay.lab.training.brain_audit import BrainAudit, audit_brain
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.play import branching
from cardsim.replay.players.bot_names import brain_named, player_named
from cardsim.replay.players.python_bots import Bot, python_player
from cardsim.replay.text.loops import cards_in_loop

if TYPE_CHECKING:  # The studies load numpy and scipy, which most programs can do without.
    from cardsim.replay.lab.datasets.writing import Dataset
    from cardsim.replay.lab.decks.report import DeckReport
    from cardsim.replay.lab.studies.balance import Balance
    from cardsim.replay.lab.studies.whatif import WhatIf
    from cardsim.replay.lab.tuning.report import Tuning

__all__ = [
    "Advisor",
    "AnyBot",
    "Arena",
    "BadInput",
    "Bot",
    "BotFailed",
    "Brain",
    "BrainAudit",
    "Card",
    "CardsimError",
    "ClassicBrain",
    "ClassicSeat",
    "Creature",
    "DamagedFile",
    "Diverged",
    "Game",
    "IllegalMove",
    "Match",
    "MatchAudit",
    "MatchDiff",
    "Modifier",
    "Move",
    "PastCard",
    "Recording",
    "Rules",
    "SeatView",
    "Side",
    "Snapshot",
    "TooNew",
    "Verification",
    "WeightDifference",
    "advisor",
    "arena",
    "audit_brain",
    "audit_match",
    "balance",
    "branch",
    "cards_in_loop",
    "dataset",
    "decks",
    "diff_match",
    "diff_weights",
    "events",
    "load_brain",
    "load_game",
    "load_match",
    "match_at",
    "match_from",
    "new_match",
    "run",
    "save_brain",
    "save_match",
    "train",
    "tune",
    "verify",
    "whatif",
]

# A name or a brain file as the commands take it, a brain, or a bot's class or object.
AnyBrain = str | PathLike[str] | Brain
AnyBot = AnyBrain | Bot | type[Bot]


def new_match(
    game: Game,
    seed: int | None = None,
    *,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
    shuffle: bool = True,
) -> Match:
    """A match to step by hand, dealt as `cardsim run` deals this seed. `None` is a fresh seed.

    A deck is a name or a list of card ids. Without `shuffle`, a list is drawn in its order.
    """
    return deal(checked_game(game), checked_seed(seed), deck1, deck2, bool(shuffle))


def match_from(
    game: Game,
    snapshot: Snapshot,
    seed: int | None = None,
    *,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
) -> Match:
    """A match at any position. The seed deals its hidden cards, from the decks if they are given.

    It has no past, so it cannot be saved.
    """
    return positions.match_from(checked_game(game), snapshot, checked_seed(seed), (deck1, deck2))


def advisor(game: Game, bot: AnyBrain) -> Advisor:
    """A built-in bot or a brain, frozen, to ask for its move in any match of this game."""
    return Advisor(game, player_for(bot, checked_game(game)))


def match_at(recording: Recording, turn: int) -> Match:
    """A recorded match at the first decision of a turn, to step on by hand."""
    seating = branching.rewind(recording, turn)
    for seat in (1, 2):
        seating.hand_over(seat, CALLER)
    return resume(seating.referee.engine, seating.recording())


def run(
    game: Game,
    p1: AnyBot = "classic",
    p2: AnyBot = "classic",
    *,
    seed: int | None = None,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
    shuffle: bool = True,
    frozen: bool = False,
) -> Recording:
    """One match between two bots. Unless `frozen`, each brain learns, on a copy of its own."""
    first, second = (player_for(bot, checked_game(game), learns=not frozen) for bot in (p1, p2))
    return Seating(game, first, second, (deck1, deck2), shuffle=bool(shuffle)).play(
        checked_seed(seed)
    )


def branch(
    recording: Recording,
    turn: int,
    p1: AnyBot | None = None,
    p2: AnyBot | None = None,
    *,
    frozen: bool = False,
) -> Recording:
    """A recorded match, played on from a turn by other bots. `None` keeps a seat's bot."""
    first, second = (
        None if bot is None else player_for(bot, recording.header.game, learns=not frozen)
        for bot in (p1, p2)
    )
    seating = branching.branch(recording, turn, (first, second), learns=not frozen, warn=_warn)
    return seating.recording()


def save_match(match: Match | Recording, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write a match file. Without `force`, only a match between bots is replaced."""
    recording = match.recording() if isinstance(match, Match) else match
    match_file.save_match(recording, path, force=force)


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
    """
    from cardsim.replay.content.edited_folder import EditedFolder
    from cardsim.replay.lab.tuning.plan import plan_for
    from cardsim.replay.lab.tuning.tuner import Tuner

    folder = None
    if isinstance(game, str | PathLike):
        loaded = open_game(Path(game))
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


def _measuring_bot(bot: AnyBot | None, game: Game) -> tuple[Player | None, list[str]]:
    """A warning about it is also a caution of the report."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        player = None if bot is None else player_for(bot, game)
    for warning in caught:
        warnings.warn(warning.message, stacklevel=3)
    return player, [str(one.message) for one in caught if one.category is UserWarning]


def diff_match(first: AnyBrain, second: AnyBrain, recording: Recording) -> MatchDiff:
    """Where two brains, frozen, would choose differently in the positions of a match."""
    game = recording.header.game
    return diff.diff_match(player_for(first, game), player_for(second, game), recording)


def diff_weights(first: AnyBrain, second: AnyBrain) -> list[WeightDifference]:
    """The weights that differ between two brains, the largest difference first."""
    one, two = (
        brain.player() if isinstance(brain, Brain) else brain_named(fspath(brain), None)
        for brain in (first, second)
    )
    return diff.diff_weights(one, two)


def checked_game(game: Game) -> Game:
    """A game may have been built in code, and the kernel trusts what it is given."""
    if not isinstance(game, Game):
        raise BadInput(f"Expected a Game, which load_game gives, not a {type(game).__name__}.")
    check_game(game)
    return game


def player_for(bot: AnyBot, game: Game, *, learns: bool = False) -> Player:
    """The player that any way of giving a bot stands for."""
    if isinstance(bot, str | PathLike):
        return player_named(fspath(bot), game, learns=learns, warn=_warn)
    if isinstance(bot, Brain):
        if warning := misfit(bot, game, None):
            _warn(warning)
        return bot.player(learns=learns)
    return python_player(bot)


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)
