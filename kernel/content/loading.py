"""Opening a game: a game file, a sheet, a folder or the starter game."""

import csv
import tomllib
from pathlib import Path
from typing import NamedTuple

from cardsim.kernel.content.abilities import parse_abilities
from cardsim.kernel.content.checks import check_game
from cardsim.kernel.content.model import Card, Game, Rules
from cardsim.kernel.content.names import to_id
from cardsim.kernel.reading import read_bytes

GAME_FILE = "game.toml"
STARTER = Path(__file__).with_name("starter")


class Skipped(NamedTuple):
    """A card that was left out, and why."""

    name: str
    row: int
    reason: str


class LoadedGame(NamedTuple):
    """A game, and what its user should know of how it was read."""

    game: Game
    label: str
    skipped: tuple[Skipped, ...] = ()
    ignored_columns: tuple[str, ...] = ()


def load_game(
    path: str | Path | None = None, *, encoding: str | None = None, skip_invalid: bool = False
) -> Game:
    """The checked game at `path`: a game file, a sheet or a folder. `None` is the starter game."""
    return open_game(path, encoding=encoding, skip_invalid=skip_invalid).game


def open_game(
    path: str | Path | None = None, *, encoding: str | None = None, skip_invalid: bool = False
) -> LoadedGame:
    """Like `load_game`, with what was skipped or ignored."""
    file = STARTER if path is None else Path(path)
    if file.is_dir():
        file /= GAME_FILE
    settings = {}
    if file.suffix == ".toml":
        settings = tomllib.loads(read_bytes(file, 2).decode())
        file = file.parent / settings["cards"]
    rows = csv.DictReader(read_bytes(file, 20).decode(encoding or "utf-8-sig").splitlines())
    cards = tuple(
        Card(
            to_id(row.get("id") or row["name"]),
            row["name"],
            int(row["cost"] or 0),
            int(row["attack"] or 0),
            int(row["health"] or 0),
            row.get("type") or "creature",
            to_id(row.get("faction") or "neutral"),
            *parse_abilities(row.get("abilities") or ""),
            int(row.get("copies") or 1),
        )
        for row in rows
    )
    game = Game(cards, Rules(**settings.get("rules", {})), settings.get("decks", {}))
    check_game(game)
    return LoadedGame(game, "the starter game" if path is None else str(path))
