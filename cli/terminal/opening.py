"""What a command says before its work starts: which game it is, and any reason to doubt it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardsim.cli.terminal.output import note, say, say_prose
from cardsim.replay.text.lists import first_few

if TYPE_CHECKING:  # A command that reads no sheet starts sooner without the readers.
    from cardsim.replay.content.loading import LoadedGame

MAX_SHOWN = 40  # ignored columns, or things left out


def say_game(loaded: LoadedGame) -> None:
    """Name the game, and list all that was left out of it."""
    say(f"Game: {loaded.label}")
    if loaded.ignored_columns:
        say(f"Ignored columns: {first_few(loaded.ignored_columns, MAX_SHOWN)}")
    if loaded.left_out:
        say(f"Left out: {first_few(loaded.left_out, MAX_SHOWN, '; ')}")
    if loaded.skipped:
        say(f"Skipped cards ({len(loaded.skipped):,}):", colour="yellow")
        say("\n".join(f"  {card.place} ({card.name}): {card.reason}" for card in loaded.skipped))


def game_json(loaded: LoadedGame) -> dict[str, object]:
    """The keys that say the same in a command's JSON."""
    return {
        "game": loaded.label,
        "skipped": [
            {key: value for key, value in card._asdict().items() if key != "tab" or value}
            for card in loaded.skipped
        ],
        "ignored_columns": list(loaded.ignored_columns),
        **({"left_out": list(loaded.left_out)} if loaded.left_out else {}),
    }


def announce_game(loaded: LoadedGame, as_json: bool) -> None:
    """For work that may be long. With `--json`, standard output is kept for the object."""
    if as_json:
        note(f"Game: {loaded.label}")
    else:
        say_game(loaded)


class Cautions(list[str]):
    """Warnings that are given at once, and kept for every form of the report."""

    def warn(self, text: str) -> None:
        if text not in self:
            self.append(text)
            note(text)


def say_cautions(cautions: list[str]) -> None:
    """Print each as a paragraph of the report."""
    for caution in cautions:
        say()
        say_prose(caution, "yellow")
