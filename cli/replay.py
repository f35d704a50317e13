"""`cardsim replay`: verify a match, and tell it."""

from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.output import say
from cardsim.cli.story import say_lines, say_not_rerun, say_seats
from cardsim.replay.board import draw_board
from cardsim.replay.match_file import load_match
from cardsim.replay.turns import turns
from cardsim.replay.verify import verify


def replay(match: Annotated[Path, typer.Argument(metavar="MATCH", help="A match file.")]) -> None:
    """Verify a match, then tell it turn by turn."""
    recording = load_match(match)
    verification = verify(recording)
    say_seats(recording.header)
    say_not_rerun(verification.not_rerun)
    for turn in turns(recording):
        say_lines(turn.lines)
        say("\n".join(draw_board(recording.header.game, turn.after)))
