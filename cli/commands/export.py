"""`cardsim export`."""

from pathlib import Path
from typing import Annotated

import attrs
import typer

from cardsim.cli.options.common import ForceOption, JsonOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.options.trained_games import trained_game
from cardsim.cli.options.workers import WorkersOption
from cardsim.cli.terminal.opening import Cautions, announce_game, game_json, say_cautions
from cardsim.cli.terminal.output import say, say_json, say_table
from cardsim.cli.terminal.progress import ProgressBar
from cardsim.cli.terminal.training_report import tags_text
from cardsim.replay.brains.brain_file import Brain, load_brain
from cardsim.replay.brains.fit import misfit
from cardsim.replay.lab.sizes import EXPORT_MATCHES
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.players.bot_names import brain_path
from cardsim.replay.unity.export import FILES, Export
from cardsim.replay.unity.export import export as write_export


def export(
    name: Annotated[
        str,
        typer.Argument(metavar="BRAIN", help="A brain file, expert, or classic (empty)."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Where to write the files.")
    ],
    matches: Annotated[
        int, typer.Option(metavar="N", help="Against each bot that measures its strength.")
    ] = EXPORT_MATCHES,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
    workers: WorkersOption = None,
) -> None:
    """Write a brain, and the C# that plays it, for a game made in Unity."""
    brain = Brain() if name == "classic" else load_brain(brain_path(name))
    trained_on = None if game else trained_game(brain, name)
    loaded = trained_on or chosen_game(game, encoding, skip_invalid)
    cautions = Cautions()
    if warning := misfit(brain, loaded.game, name):
        cautions.warn(warning)
    announce_game(loaded, as_json)
    with Workers(workers) as pool, ProgressBar("Measuring", "rivals") as bar:
        done = write_export(
            brain, loaded.game, output, pool, matches=matches, force=force, progress=bar.update
        )
    if as_json:
        found = {
            "files": list(map(str, done.files)),
            "levels": {level: round(one.score, 3) for level, one in done.levels.items()},
            "strength": list(map(attrs.asdict, done.strength)),
        }
        say_json(game_json(loaded) | found | {"cautions": cautions})
    else:
        _say_export(done, brain)
        say_cautions(cautions)


def _say_export(done: Export, brain: Brain) -> None:
    say_table(("File", "Holds"), [(str(file), FILES[file.name]) for file in done.files], "<<")
    if brain.own_tags:
        say(f"\nYour game must work out its own tags: {tags_text(brain.own_tags)}.")
    search = "With the example's search, which looks one move ahead, it"
    say(f"\n{search if brain.learner == 'planner' else 'It'} scores:")
    for pair in done.strength:
        say(f"  {pair.score:.0%} ({pair.low:.0%} to {pair.high:.0%}) against {pair.b}")
    scores = (f"{level} about {one.score:.0%}" for level, one in done.levels.items())
    say(f"Against its own hard level: {', and '.join(scores)}.")
