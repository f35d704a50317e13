"""`cardsim run`: one match between two bots."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import attrs
import typer

from cardsim.cli.branch_options import FromOption, TurnOption, check_branch_options, match_output
from cardsim.cli.game_options import (
    EncodingOption,
    GameOption,
    SkipInvalidOption,
    chosen_game,
    game_json,
    say_game,
)
from cardsim.cli.options import Deck1Option, Deck2Option, ForceOption, JsonOption, SeedOption
from cardsim.cli.output import note, say, say_json
from cardsim.cli.story import as_argument, say_account, say_next, say_seats
from cardsim.kernel.content.loading import LoadedGame
from cardsim.kernel.content.model import Game
from cardsim.kernel.players import Player
from cardsim.kernel.recording import Recording
from cardsim.kernel.seating import Seating, checked_seed
from cardsim.kernel.snapshot import snapshot
from cardsim.replay.bot_names import BOT_HELP, player_named
from cardsim.replay.match_file import check_match_target, load_match, save_match
from cardsim.replay.numbers import counted
from cardsim.replay.reports import check_not_input
from cardsim.replay.storage import free_name

DEFAULT_BOT = "classic"
MATCH_FILE = Path("match.msgpack")
BRANCH_FILE = Path("branch.msgpack")
DEFAULT_FILES = f"{MATCH_FILE}; with --from, {BRANCH_FILE}, numbered if taken"


def run(
    p1: Annotated[
        str | None, typer.Option("--p1", metavar="BOT", help=BOT_HELP, show_default=DEFAULT_BOT)
    ] = None,
    p2: Annotated[
        str | None,
        typer.Option("--p2", metavar="BOT", help="Seat 2's bot.", show_default=DEFAULT_BOT),
    ] = None,
    deck1: Deck1Option = None,
    deck2: Deck2Option = None,
    frozen: Annotated[
        bool, typer.Option("--frozen", help="Keep the brains from learning during the match.")
    ] = False,
    seed: SeedOption = None,
    source: FromOption = None,
    turn: TurnOption = None,
    output: Annotated[Path | None, match_output(DEFAULT_FILES)] = None,
    force: ForceOption = False,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play one match between two bots, and save it. No brain file is changed."""
    reading = {"game": game, "encoding": encoding, "skip_invalid": skip_invalid}
    check_branch_options(source, turn, seed=seed, deck1=deck1, deck2=deck2, **reading)
    seed = checked_seed(seed)
    output = output or (free_name(BRANCH_FILE) if source else MATCH_FILE)
    check_not_input(output, p1, p2, game, source)
    check_match_target(output, force=force)
    if source is None:
        loaded = chosen_game(game, encoding, skip_invalid)
        names = [DEFAULT_BOT if name is None else name for name in (p1, p2)]
        players = _players(names, loaded.game, frozen)
        seating = Seating(loaded.game, players[names[0]], players[names[1]], (deck1, deck2))
        recording = seating.play(seed)
    else:
        from cardsim.replay.branching import branch

        original = load_match(source)
        loaded = LoadedGame(original.header.game, f"that of {source}")
        players = _players([p1, p2], loaded.game, frozen)
        successors = players.get(p1), players.get(p2)
        seating = branch(original, turn, successors, learns=not frozen, warn=note)
        recording = seating.recording()
    save_match(recording, output, force=force)
    if as_json:
        end, header = snapshot(seating.referee.state), recording.header
        result = {
            "seed": header.seed,
            "winner": end.winner,
            "reason": end.reason,
            "turns": end.turn,
        }
        say_json({**result, "file": str(output), "decks": header.decks, **game_json(loaded)})
        return
    say_game(loaded)
    say_seats(recording if source else _as_named(recording, names))
    say()
    say_account(recording)
    _say_what_next(seating, output)


def _players(names: Iterable[str | None], game: Game, frozen: bool) -> dict[str | None, Player]:
    return {
        name: player_named(name, game, learns=not frozen, warn=note)
        for name in dict.fromkeys(names)
        if name is not None
    }


def _as_named(recording: Recording, names: list[str]) -> Recording:
    """A match holds no path, so it would call every brain file by its learner."""
    pairs = zip(recording.header.players, names, strict=True)
    players = tuple(attrs.evolve(player, name=name) for player, name in pairs)
    return attrs.evolve(recording, header=attrs.evolve(recording.header, players=players))


def _say_what_next(seating: Seating, output: Path) -> None:
    moved = {seat: len(seating.weights[seating.seated[seat - 1]].written()) for seat in (1, 2)}
    for seat, count in moved.items():
        if count:
            say(f"Seat {seat} changed {counted(count, 'weight')} in its own copy of its brain.")
    file = as_argument(output)
    commands = [
        (f"replay {file} --explain", "each turn, and why each move was made"),
        (f"replay {file} --html match.html", "watch it in a browser"),
    ]
    if any(moved.values()):
        commands.append((f"audit {file}", "every weight change, with its cause"))
    commands.append(("train", "a brain that keeps what it learns"))
    say()
    say_next(str(output), commands)
