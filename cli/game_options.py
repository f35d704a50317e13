"""The options that choose a game, and the lines that name it, for every command that needs one."""

from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.output import say
from cardsim.kernel.content.loading import GAME_FILE, LoadedGame, open_game

MAX_SHOWN = 40  # ignored columns

GameOption = Annotated[
    Path | None,
    typer.Option(
        "--game",
        metavar="PATH",
        help="A game file, its folder or a card sheet.",
        show_default=f"./{GAME_FILE}, else the starter game",
    ),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        "--encoding", metavar="NAME", help="The sheet's code page, such as cp1252, if not Unicode."
    ),
]
SkipInvalidOption = Annotated[
    bool, typer.Option("--skip-invalid", help="Leave out the cards that are not understood.")
]


def chosen_game(path: Path | None, encoding: str | None, skip_invalid: bool) -> LoadedGame:
    """The game at `path`, else the one in the current folder, else the starter game."""
    here = Path(GAME_FILE)
    if path is None and (here.exists() or here.is_symlink()):
        path = here
    return open_game(path, encoding=encoding, skip_invalid=skip_invalid)


def say_game(loaded: LoadedGame) -> None:
    """Name the game, and list the columns and cards that were left out of it."""
    say(f"Game: {loaded.label}")
    if ignored := loaded.ignored_columns:
        more = f" and {len(ignored) - MAX_SHOWN:,} more" if len(ignored) > MAX_SHOWN else ""
        say(f"Ignored columns: {', '.join(ignored[:MAX_SHOWN])}{more}")
    if loaded.skipped:
        say(f"Skipped cards ({len(loaded.skipped):,}):", colour="yellow")
        say("\n".join(f"  row {row} ({name}): {reason}" for name, row, reason in loaded.skipped))


def game_json(loaded: LoadedGame) -> dict[str, object]:
    """The keys that say the same in a command's JSON."""
    return {
        "game": loaded.label,
        "skipped": [card._asdict() for card in loaded.skipped],
        "ignored_columns": list(loaded.ignored_columns),
    }
