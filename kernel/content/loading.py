"""Opening a game: a game file, a sheet, a folder or the starter game."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardsim.kernel.content.cards import CardReader, Entry
from cardsim.kernel.content.checks import deck_faults, pool_faults
from cardsim.kernel.content.columns import Column, layout_faults
from cardsim.kernel.content.game_file import GameFile, count, read_game_file
from cardsim.kernel.content.model import Game
from cardsim.kernel.content.names import to_id
from cardsim.kernel.content.overlooked import ignored_cells, with_overlooked
from cardsim.kernel.content.problems import Fault, Problem, quoted, report
from cardsim.kernel.content.sheets import open_sheet
from cardsim.kernel.content.skipping import Skipped, fault_summoners, skipped_cards
from cardsim.kernel.content.wording import Wording
from cardsim.kernel.errors import BadInput

GAME_FILE = "game.toml"
STARTER = Path(__file__).with_name("starter")
_SKIP = "To go on without the cards in these rows, add --skip-invalid."


class LoadedGame(NamedTuple):
    """A game, and what its user should know of how it was read."""

    game: Game
    label: str
    skipped: tuple[Skipped, ...] = ()
    ignored_columns: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    notes: tuple[str, ...] = ()
    words: Mapping[str, str] = {}  # the game file's `[words]`
    files: tuple[Path, ...] = ()  # that it was read from


def load_game(
    path: str | Path | None = None, *, encoding: str | None = None, skip_invalid: bool = False
) -> Game:
    """The checked game at `path`: a game file, a sheet or a folder. `None` is the starter game.

    Raises `BadInput` with every problem found. `encoding` names the code page of a sheet that is
    not Unicode. `skip_invalid` leaves out cards that are not understood; `open_game` says which.
    """
    return open_game(path, encoding=encoding, skip_invalid=skip_invalid).game


def open_game(
    path: str | Path | None = None, *, encoding: str | None = None, skip_invalid: bool = False
) -> LoadedGame:
    """Like `load_game`, with what was skipped or ignored."""
    file = STARTER if path is None else Path(path)
    if file.is_dir():
        if not (file / GAME_FILE).exists():
            raise BadInput(f"The folder {file} has no {GAME_FILE}. Name a game file or a sheet.")
        file /= GAME_FILE
    settings, problems = _settings(file)
    if encoding and path is not None:
        settings = settings._replace(encoding=encoding)
    loading = _Loading(file, settings, problems)
    try:
        return loading.game("the starter game" if path is None else str(path), skip_invalid)
    except Fault as fault:
        raise report([*problems, Problem(str(loading.sheet), fault)]) from None


def _settings(file: Path) -> tuple[GameFile, list[Problem]]:
    if file.suffix.lower() != ".toml":
        return GameFile(cards=file.name), []
    try:
        settings, faults = read_game_file(file)
    except Fault as fault:
        settings, faults = GameFile(), [fault]
    problems = [Problem(str(file), fault) for fault in faults]
    if not settings.cards:
        raise report(problems)
    return settings, problems


class _Loading:
    """Gathers the problems of a game file and its sheet, for as long as reading makes sense."""

    def __init__(self, file: Path, settings: GameFile, problems: list[Problem]) -> None:
        self.file = file
        self.sheet = file.parent / settings.cards
        self.settings = settings
        self.problems = problems

    def game(self, label: str, skip_invalid: bool) -> LoadedGame:
        """The game, or one error with every problem."""
        wording = Wording(self.settings.words)
        layout, rows, notes = open_sheet(self.sheet, self.settings, wording)
        faults = list(layout_faults(layout, self.settings.columns))
        if faults:
            raise report([*self.problems, *(Problem(str(self.sheet), f) for f in faults)])
        layout, faults = with_overlooked(layout, rows, wording)
        self.problems += (Problem(str(self.sheet), fault) for fault in faults)
        reader = CardReader(layout, rows, wording)
        entries = reader.entries()
        decks = self._decks(reader.index, entries)
        self._refuse(entries, skip_invalid)
        fault_summoners(entries)
        return LoadedGame(
            self._without_faults(entries, decks),
            label,
            skipped_cards(entries, decks),
            tuple(map(layout.title, ignored_cells(layout, rows))),
            layout.columns,
            (*notes, *reader.notes),
            self.settings.words,
            (self.file, self.sheet),
        )

    def _decks(self, index: Mapping[str, str], entries: list[Entry]) -> dict[str, dict[str, int]]:
        """The listed decks, by id."""
        decks: dict[str, dict[str, int]] = {}
        faults = []
        for name, written in self.settings.decks.items():
            deck = decks[name] = {}
            for key, copies in written.items():
                card, place = index.get(to_id(key), to_id(key)), f"decks.{name}"
                if card in deck:
                    faults.append(Fault(f"{quoted(card)} is listed twice", "Keep one.", place))
                try:
                    if isinstance(copies, dict):
                        advice = 'Put quotes around a name with a dot: "Dr. Boom" = 1.'
                        raise Fault(f"{quoted(key)} has no number of copies", advice, place)
                    deck[card] = count(copies, f"{place}.{card}")
                except Fault as fault:
                    faults.append(fault)
        faults += deck_faults(decks, {entry.card.id: entry.card.type for entry in entries})
        self.problems += (Problem(str(self.file), fault) for fault in faults)
        return {name: {c: n for c, n in deck.items() if n} for name, deck in decks.items()}

    def _refuse(self, entries: list[Entry], skip_invalid: bool) -> None:
        if not any(entry.faults for entry in entries):
            cards = tuple(entry.card for entry in entries)
            self.problems += (
                Problem(str(self.sheet), f) for f in pool_faults(cards, self.settings.decks)
            )
        elif not skip_invalid:
            helps = not self.problems and not all(entry.faults for entry in entries)
            raise report([*self.problems, *self._in_rows(entries)], _SKIP if helps else "")
        if self.problems:
            raise report(self.problems)

    def _without_faults(self, entries: list[Entry], decks: dict[str, dict[str, int]]) -> Game:
        """Skipping may leave too little to play with, and then it is refused after all."""
        cards = tuple(entry.card for entry in entries if not entry.faults)
        if len(cards) < len(entries):
            types = {card.id: card.type for card in cards}
            decks = {
                name: {card: copies for card, copies in deck.items() if card in types}
                for name, deck in decks.items()
            }
            left = [Problem(str(self.sheet), fault) for fault in pool_faults(cards, decks)]
            left += (Problem(str(self.file), fault) for fault in deck_faults(decks, types))
            if left:
                closing = "Too little is left once those rows are skipped."
                raise report([*self._in_rows(entries), *left], closing)
        return Game(cards, self.settings.rules, decks)

    def _in_rows(self, entries: list[Entry]) -> list[Problem]:
        sheet = str(self.sheet)
        return [Problem(sheet, f, row, card.name) for row, card, faults in entries for f in faults]
