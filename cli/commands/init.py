"""`cardsim init`: write an editable copy of an example game."""

from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.options.common import JsonOption
from cardsim.cli.terminal.output import say, say_json
from cardsim.kernel.model.shell import command_line
from cardsim.replay.content.starter import copy_example


def init(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where to write it. No file is replaced.")
    ],
    example: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="starter: creatures clash in lanes. basic: the same, with only simple cards. "
            "duel: players choose their attacks.",
        ),
    ] = "starter",
    as_json: JsonOption = False,
) -> None:
    """Write an editable copy of an example game."""
    files = copy_example(example, folder)
    if as_json:
        from cardsim.cli.commands.check import check_json
        from cardsim.replay.content.loading import open_game

        say_json({**check_json(open_game(folder)), "files": [str(file) for file in files]})
        return
    say(f"Wrote the {example} game to {folder}: {', '.join(file.name for file in files)}")
    say("\nEdit the cards in a spreadsheet and the rules in a text editor, then:")
    if folder != Path():
        say(f"  {command_line('cd', str(folder))}")
    say("  cardsim check      how each card was understood")
    say("  cardsim run        one match")
    say("  cardsim balance    which cards are too strong or too weak")
    say("  cardsim play       a match against a bot")
