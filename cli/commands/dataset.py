"""`cardsim dataset`."""

from pathlib import Path
from typing import Annotated

import attrs
import typer

from cardsim.cli.options.common import Deck1Option, Deck2Option, ForceOption, JsonOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.options.workers import SchedulerOption, WorkersOption
from cardsim.cli.terminal.opening import Cautions, announce_game, game_json, say_cautions
from cardsim.cli.terminal.output import say, say_json, say_table
from cardsim.cli.terminal.progress import ProgressBar
from cardsim.replay.lab.datasets.extra import require_pyarrow
from cardsim.replay.lab.sizes import DATASET_MATCHES
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.players.bot_names import BOT_HELP, player_named


def dataset(
    bots: Annotated[tuple[str, str], typer.Argument(metavar="BOT BOT", help=BOT_HELP)],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Where to write the three files.")
    ],
    matches: Annotated[int, typer.Option(metavar="N", help="How many to play.")] = DATASET_MATCHES,
    observations: Annotated[
        bool,
        typer.Option(
            "--observations", help="Give each decision the environments' observation and actions."
        ),
    ] = False,
    deck1: Deck1Option = None,
    deck2: Deck2Option = None,
    seed: SeedOption = None,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Write matches between two bots as Parquet tables of matches, decisions and events."""
    require_pyarrow()
    from cardsim.replay.lab.datasets.writing import write_dataset

    loaded = chosen_game(game, encoding, skip_invalid)
    cautions = Cautions()
    players = [
        attrs.evolve(player_named(name, loaded.game, warn=cautions.warn), name=name)
        for name in bots
    ]
    announce_game(loaded, as_json)
    with Workers(workers, scheduler) as pool, ProgressBar("Dataset") as bar:
        written = write_dataset(
            loaded.game,
            players,
            output,
            pool,
            matches=matches,
            seed=seed,
            decks=(deck1, deck2),
            observations=observations,
            force=force,
            progress=bar.update,
        )
    files = list(map(str, written.files))
    if as_json:
        say_json(game_json(loaded) | written._asdict() | {"files": files, "cautions": cautions})
        return
    say(f"Seed: {written.seed}. {bots[0]} has seat 1 in the even matches, and seat 2 in the odd.\n")
    counts = (f"{rows:,}" for rows in (written.matches, written.decisions, written.events))
    say_table(("File", "Rows"), list(zip(files, counts, strict=True)), "<>")
    say_cautions(cautions)
