"""`cardsim run`: one match between two bots."""

from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.game_options import (
    EncodingOption,
    GameOption,
    SkipInvalidOption,
    chosen_game,
    game_json,
    say_game,
)
from cardsim.cli.options import Deck1Option, Deck2Option, ForceOption, JsonOption, SeedOption
from cardsim.cli.output import note, say, say_json, table
from cardsim.cli.story import as_argument, say_account, say_seats
from cardsim.kernel.seating import Seating, checked_seed
from cardsim.kernel.snapshot import snapshot
from cardsim.replay.bot_names import BOT_HELP, player_named
from cardsim.replay.match_file import check_match_target, save_match
from cardsim.replay.numbers import counted
from cardsim.replay.reports import check_not_input


def run(
    p1: Annotated[str, typer.Option("--p1", metavar="BOT", help=BOT_HELP)] = "classic",
    p2: Annotated[str, typer.Option("--p2", metavar="BOT", help="Seat 2's bot.")] = "classic",
    deck1: Deck1Option = None,
    deck2: Deck2Option = None,
    frozen: Annotated[
        bool, typer.Option("--frozen", help="Keep the brains from learning during the match.")
    ] = False,
    seed: SeedOption = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Where to save the match.")
    ] = Path("match.msgpack"),
    force: ForceOption = False,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play one match between two bots, and save it. No brain file is changed."""
    seed = checked_seed(seed)
    check_not_input(output, p1, p2, game)
    check_match_target(output, force=force)
    loaded = chosen_game(game, encoding, skip_invalid)
    players = {
        name: player_named(name, loaded.game, learns=not frozen, warn=note)
        for name in dict.fromkeys((p1, p2))
    }
    seating = Seating(loaded.game, players[p1], players[p2], (deck1, deck2))
    recording = seating.play(seed)
    save_match(recording, output, force=force)
    if as_json:
        end = snapshot(seating.referee.state)
        result = {"seed": seed, "winner": end.winner, "reason": end.reason, "turns": end.turn}
        decks = recording.header.decks
        say_json({**result, "file": str(output), "decks": decks, **game_json(loaded)})
        return
    say_game(loaded)
    say_seats(recording.header)
    say()
    say_account(recording)
    _say_what_next(seating, output)


def _say_what_next(seating: Seating, output: Path) -> None:
    moved = {seat: len(seating.weights[seating.seated[seat - 1]].written()) for seat in (1, 2)}
    for seat, count in moved.items():
        if count:
            say(f"Seat {seat} changed {counted(count, 'weight')} in its own copy of its brain.")
    file = as_argument(output)
    commands = [
        (f"  cardsim replay {file} --explain", "each turn, and why each move was made"),
        (f"  cardsim replay {file} --html match.html", "watch it in a browser"),
    ]
    if any(moved.values()):
        commands.append((f"  cardsim audit {file}", "every weight change, with its cause"))
    commands.append(("  cardsim train", "a brain that keeps what it learns"))
    say(f"\nSaved {output}. Next, try:")
    say("\n".join(table(commands[0], commands[1:], "<<")))
