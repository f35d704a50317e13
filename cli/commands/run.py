"""`cardsim run`: one match between two bots."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import attrs
import typer

from cardsim.cli.options.branches import FromOption, TurnOption, check_branch_options, match_output
from cardsim.cli.options.common import Deck1Option, Deck2Option, ForceOption, JsonOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.terminal.opening import Cautions, game_json, say_game
from cardsim.cli.terminal.output import say, say_json
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.story import as_argument, loop_json, say_account, say_next, say_seats
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating, checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.prose import counted
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.files.match_file import check_match_target, load_match, save_match
from cardsim.replay.files.storage import free_name
from cardsim.replay.players.bot_names import BOT_HELP, player_named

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
    cautions = Cautions()
    original = load_match(source) if source else None
    if original is None:
        loaded = chosen_game(game, encoding, skip_invalid)
        p1, p2 = (DEFAULT_BOT if name is None else name for name in (p1, p2))
    else:
        loaded = LoadedGame(original.header.game, f"that of {source}")
    players = _players([p1, p2], loaded.game, frozen, cautions)
    check_match_target(output, force=force)
    if not as_json:
        say_game(loaded)
    if original is None:
        seating = Seating(loaded.game, players[p1], players[p2], (deck1, deck2))
        recording = seating.play(seed)
    else:
        from cardsim.replay.play.branching import branch

        successors = players.get(p1), players.get(p2)
        seating = branch(original, turn, successors, learns=not frozen, warn=cautions.warn)
        recording = seating.recording()
    with Saving() as saving:
        file = saving.save(output, lambda path: save_match(recording, path, force=force))
        if as_json:
            say_json(_report(seating, recording, file) | game_json(loaded) | {"cautions": cautions})
            return
        say_seats(recording if source else _as_named(recording, [str(p1), str(p2)]))
        say()
        say_account(recording)
        if file:
            _say_what_next(seating, file)


def _report(seating: Seating, recording: Recording, file: Path | None) -> dict[str, object]:
    from cardsim.kernel.state.snapshots import snapshot

    end = snapshot(seating.referee.state)
    return {
        "seed": recording.header.seed,
        "winner": end.winner,
        "reason": end.reason,
        **loop_json(recording),
        "turns": end.turn,
        "file": file and str(file),
        "decks": recording.header.decks,
    }


def _players(
    names: Iterable[str | None], game: Game, frozen: bool, cautions: Cautions
) -> dict[str | None, Player]:
    return {
        name: player_named(name, game, learns=not frozen, warn=cautions.warn)
        for name in dict.fromkeys(names)
        if name is not None
    }


def _as_named(recording: Recording, names: list[str]) -> Recording:
    """A match holds no path, so it would call every brain file by its learner."""
    pairs = zip(recording.header.players, names, strict=True)
    players = tuple(attrs.evolve(player, name=name) for player, name in pairs)
    return attrs.evolve(recording, header=attrs.evolve(recording.header, players=players))


def _say_what_next(seating: Seating, output: Path) -> None:
    moved = {seat: len(seating.weights_of(seat).written()) for seat in (1, 2)}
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
