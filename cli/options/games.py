"""The options that choose a game, for every command that needs one."""

from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.terminal.output import note
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.prose import listed
from cardsim.replay.content.loading import (
    GAME_FILE,
    STARTER_NAME,
    LoadedGame,
    OnRefused,
    game_file_of,
    game_files_in,
    is_starter,
    open_game,
    open_version,
)
from cardsim.replay.content.refused import REASON
from cardsim.replay.content.sheets.formats import header_cells
from cardsim.replay.files.reading import protecting_inputs
from cardsim.replay.files.reports import CHECKSUM_COLUMN

MAX_NAMED = 40  # sheets
_SHEETS = (".csv", ".tsv", ".xlsx", ".ods")
# A report on cards has their columns too, as has a sheet of refused rows.
_REPORT_HEADERS = ({"impact", "flag"}, {REASON, CHECKSUM_COLUMN})

GameOption = Annotated[
    Path | None,
    typer.Option(
        "--game",
        metavar="PATH",
        help="A game file, its folder, a card sheet, or the word starter.",
        show_default=f"./{GAME_FILE}, else the one game here, else the starter game",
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


def chosen_game(
    path: Path | None, encoding: str | None, skip_invalid: bool, on_refused: OnRefused | None = None
) -> LoadedGame:
    """The game at `path`, else the one in the current folder, else the starter game."""
    return open_game(
        _chosen(path), encoding=encoding, skip_invalid=skip_invalid, on_refused=on_refused
    )


def compared_games(
    path: Path | None, to: Path | None, encoding: str | None, skip_invalid: bool
) -> list[LoadedGame]:
    """The chosen game, then the one at `to`, if any. A bare sheet takes the other's game file."""
    path = _chosen(path, other_than=to)
    if path and to and not game_file_of(path) and game_file_of(to):
        other = open_game(to, encoding=encoding, skip_invalid=skip_invalid)
        note(f"{path} has no game file, so it is read with that of {other.label}.")
        return [open_version(path, other, encoding=encoding, skip_invalid=skip_invalid), other]
    loaded = open_game(path, encoding=encoding, skip_invalid=skip_invalid)
    if to is None:
        return [loaded]
    return [loaded, open_version(to, loaded, encoding=encoding, skip_invalid=skip_invalid)]


def _chosen(path: Path | None, other_than: Path | None = None) -> Path | None:
    """`None` is the starter game."""
    if path is not None:
        return None if is_starter(path) else path
    game_file = Path(GAME_FILE)
    if game_file.exists() or game_file.is_symlink():
        return game_file
    taken = {
        file.resolve() for file in (other_than, other_than and game_file_of(other_than)) if file
    }
    kind, found = "game file", [f for f in game_files_in(Path()) if f.resolve() not in taken]
    if not found:
        files = sorted(filter(_is_card_sheet, Path().glob("*")))
        kind, found = "card sheet", [file for file in files if file.resolve() not in taken]
    if len(found) > 1:
        names = listed([str(file) for file in found[:MAX_NAMED]], "and")
        raise BadInput(
            f"This folder has no {GAME_FILE}, and {names} could each be the game."
            f" Name one with --game, or the starter game with --game {STARTER_NAME}."
        )
    if found:
        note(f"Using {found[0]}, the only {kind} in this folder. --game chooses another.")
    return found[0] if found else None


def _is_card_sheet(file: Path) -> bool:
    """One called "cards" counts even if it cannot be read, so that its fault is shown."""
    if file.name.startswith((".", "~$")) or not file.is_file():  # Editors leave such files.
        return False
    if file.suffix.lower() not in _SHEETS:
        return file.name.lower() == "cards.json"  # Other JSON may well be a command's output.
    try:
        with protecting_inputs():  # A look at a file does not make it an input.
            headers = {*header_cells(file)}
    except BadInput:
        headers = set()
    is_report = any(headers >= marks for marks in _REPORT_HEADERS)
    return not is_report if headers else file.stem.lower() == "cards"
