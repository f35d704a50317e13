"""Printing a match: who played it, what happened, and what was not checked."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from cardsim.cli.terminal.output import say, say_table, table
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.prose import counted
from cardsim.kernel.model.shell import command_line
from cardsim.replay.players.bot_names import NAMES
from cardsim.replay.text.lists import first_few
from cardsim.replay.text.loops import cards_in_loop
from cardsim.replay.text.narration import HEADING, Line, described, ending
from cardsim.replay.text.outline import outlines

TURNS_LISTED = 30
PLAYS_LISTED = 4


def say_lines(lines: Iterable[Line]) -> None:
    """Print narration, indented by depth."""
    for is_heading, run in groupby(lines, lambda line: line.depth == HEADING):
        text = "\n".join("  " * line.depth + line.text for line in run)
        say(f"\n{text}" if is_heading else text, bold=is_heading)


def say_stored_game(game: Game) -> None:
    """Name the game that a match file holds."""
    size = f"{counted(len(game.cards), 'card')}, {counted(game.rules.lanes, 'lane')}"
    say(f"Game: the one stored in the match ({size})")


def say_seats(recording: Recording) -> None:
    """Print the seed, who started in each seat with which deck, and who took over."""
    header = recording.header
    say(f"Seed: {header.seed}")
    for seat, deck in enumerate(header.decks, 1):
        label = deck_label(header.game, deck).removesuffix("-deck")
        say(f"Seat {seat}: {described(header.players[seat - 1])}, {label} deck")
    for _, turn, seat, player in recording.handovers:
        say(f"Seat {seat} from turn {turn}: {described(header.players[player])}")


def say_not_rerun(not_rerun: Iterable[str]) -> None:
    """Print whose moves were checked only for being legal."""
    for player in not_rerun:
        say(f"Not re-run: {player}. Those moves were checked only for being legal.")


def say_page_written(page: Path) -> None:
    """Print where a page is, and how to see it."""
    say(f"\nWrote {page}. Open it in a browser; it needs no other file and no network.")


def say_next(saved: str, commands: list[tuple[str, str]]) -> None:
    """Print what was saved, and commands to try, each with what it is for."""
    first, *rest = ((f"  cardsim {command}", purpose) for command, purpose in commands)
    say("\n".join([f"Saved {saved}. Next, try:", *table(first, rest, "<<")]))


def say_account(recording: Recording) -> None:
    """Print a line for each turn, or for the first and last of a long match, and the result."""
    rows: list[tuple[object, ...]] = [
        (*figures, first_few(played, PLAYS_LISTED) or "-")
        for *figures, played in outlines(recording)
    ]
    turns = len(rows)
    if len(rows) > TURNS_LISTED + 1:
        left_out = f"({len(rows) - TURNS_LISTED:,} more turns)"
        rows[TURNS_LISTED // 2 : -TURNS_LISTED // 2] = [("…", "", "", "", left_out)]
    say_table(("Turn", "Seat", "Hero 1", "Hero 2", "Played"), rows, ">>>><")
    say(f"\n{ending(recording)} It took {counted(turns, 'turn')}.", bold=True)


def loop_json(recording: Recording) -> dict[str, object]:
    """The key `loop`, for a match that one ended."""
    cards = cards_in_loop(recording)
    return {"loop": cards} if cards else {}


def as_argument(path: object) -> str:
    """A file's name as it must be typed in a command that we suggest."""
    name = str(path)
    is_ambiguous = name.startswith("-") or (isinstance(path, Path) and name in NAMES)
    return command_line(f"./{name}" if is_ambiguous else name)
