"""Opening a game: a game file, a sheet, a folder or the starter game."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.checks import deck_faults, pool_faults
from cardsim.kernel.language.mentions import Mentions
from cardsim.kernel.language.names import to_id
from cardsim.kernel.language.tag_checks import tag_faults
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import listed, quoted
from cardsim.kernel.model.syntax import RARITY, TRIBE
from cardsim.replay.content.game_file import MAX_MEGABYTES, GameFile, count, read_game_file
from cardsim.replay.content.problems import Problem, report
from cardsim.replay.content.review import some
from cardsim.replay.content.sheets.card_reader import Entry, read_cards
from cardsim.replay.content.sheets.card_tables import find_tables
from cardsim.replay.content.sheets.columns import Column, Headers, header_key
from cardsim.replay.content.sheets.formats import read_tabs
from cardsim.replay.content.sheets.unread import DESCRIPTIONS
from cardsim.replay.content.skipping import Skipped, fault_dependants, skipped_cards
from cardsim.replay.content.texts import Lexicon, hero_place, misdescribed, with_tokens
from cardsim.replay.files.reading import read_bytes

GAME_FILE = "game.toml"
STARTER = Path(__file__).with_name("starter")
STARTER_NAME = Path("starter")
_SKIP = "To go on without the cards in these rows, add --skip-invalid."

# Hears the rows that are at fault, whether they are then skipped or the game is refused.
OnRefused = Callable[[list[Entry]], None]


class LoadedGame(NamedTuple):
    """A game, and what its user should know of how it was read."""

    game: Game
    label: str
    skipped: tuple[Skipped, ...] = ()
    ignored_columns: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    notes: tuple[str, ...] = ()
    settings: GameFile = GameFile()
    files: tuple[Path, ...] = ()  # that it was read from: the game file, if any, then the sheet
    # Ignored keywords, then tabs, tables, struck-out cards and another sheet's game file.
    left_out: tuple[str, ...] = ()
    extras: Mapping[str, Mapping[str, str]] = {}  # each card's other cells, by id and header
    written: Mapping[str, str] = {}  # each card's rules text as its sheet has it, by id

    @property
    def words(self) -> Mapping[str, str]:
        """The game file's `[words]`."""
        return self.settings.words


def load_game(
    path: str | Path | None = None, *, encoding: str | None = None, skip_invalid: bool = False
) -> Game:
    """The checked game at `path`: a game file, a sheet or a folder.

    `None` is the starter game, as is "starter" if no file has that name.
    A sheet that a game file beside it, or one folder up, names is opened with that file.
    Raises `BadInput` with every problem found. `encoding` names the code page of a sheet that is
    not Unicode. `skip_invalid` leaves out cards that are not understood; `open_game` says which.
    """
    return open_game(path, encoding=encoding, skip_invalid=skip_invalid).game


def open_game(
    path: str | Path | None = None,
    *,
    encoding: str | None = None,
    skip_invalid: bool = False,
    on_refused: OnRefused | None = None,
) -> LoadedGame:
    """Like `load_game`, with what was skipped or ignored."""
    path = None if is_starter(path) else path
    file = STARTER if path is None else Path(path)
    if file.is_dir():
        if not (file / GAME_FILE).exists():
            raise BadInput(f"The folder {file} has no {GAME_FILE}. Name a game file or a sheet.")
        file /= GAME_FILE
    else:
        file = game_file_of(file) or file
    settings, problems = _settings(file)
    if encoding and path is not None:
        settings = settings._replace(encoding=encoding)
    label = "the starter game" if path is None else str(file if Path(path).is_file() else path)
    sheet = _sheet_of(file, settings) if _is_game_file(file) else file
    loaded = _Loading(file, sheet, settings, problems).game(label, skip_invalid, on_refused)
    if file == sheet and (other := file.with_name(GAME_FILE)).exists():
        return loaded._replace(left_out=(*loaded.left_out, f"{other} (it names another sheet)"))
    return loaded


def open_version(
    path: Path, of: LoadedGame, *, encoding: str | None = None, skip_invalid: bool = False
) -> LoadedGame:
    """A game to compare with another. A sheet with no game file takes all but cards from `of`."""
    if is_starter(path) or game_file_of(path):
        return open_game(path, encoding=encoding, skip_invalid=skip_invalid)
    settings = of.settings._replace(encoding=encoding or of.settings.encoding)
    try:
        return _Loading(of.files[0], path, settings, []).game(str(path), skip_invalid)
    except BadInput as error:
        if not (path.is_file() and _is_game_file(of.files[0])):
            raise
        why = f"{path} is read with the rules, decks, columns and words of {of.label}."
        raise BadInput(f"{error}\n{why} For others, give it a game file.") from None


def is_starter(path: str | Path | None) -> bool:
    return path is None or (Path(path) == STARTER_NAME and not STARTER_NAME.exists())


def game_files_in(folder: Path) -> list[Path]:
    """`game.toml`, and each other TOML file that sets `cards`, be it valid or not."""
    try:
        names = sorted(name for name in os.listdir(folder) if name.lower().endswith(".toml"))
    except OSError:
        names = [GAME_FILE]
    files = [folder / name for name in names if not name.startswith(".")]
    return [f for f in files if f.is_file() and (f.name.lower() == GAME_FILE or _sets_cards(f))]


def game_file_of(path: Path) -> Path | None:
    """The game file that goes with a path. For a sheet, the one that names it, if any."""
    if path.is_dir() or _is_game_file(path):
        return path / GAME_FILE if path.is_dir() else path
    if not path.is_file():
        return None
    for folder in (path.parent, Path(os.path.normpath(path.parent / ".."))):
        files = game_files_in(folder)
        for file in files:
            if file.name.lower() == GAME_FILE and _names(file, path):
                return file
        naming = [file for file in files if file.name.lower() != GAME_FILE and _names(file, path)]
        if len(naming) > 1:
            names = listed([str(file) for file in naming], "and")
            raise BadInput(f"{names} each name {path}. Name the game file that you mean.")
        if naming:
            return naming[0]
    return None


def _is_game_file(file: Path) -> bool:
    return file.suffix.lower() == ".toml"


def _sets_cards(file: Path) -> bool:
    try:
        data = read_bytes(file, MAX_MEGABYTES, is_input=False)
    except BadInput:
        return False
    return bool(re.search(rb"(?im)^[^\w#\n]*cards\W? *=", data.replace(b"\0", b"")))


def _names(file: Path, sheet: Path) -> bool:
    """A game file beside the sheet that cannot be read may be meant to, so its fault is raised."""
    try:
        named = _sheet_of(file, _settings(file)[0])
    except BadInput:
        if file.parent == sheet.parent:
            raise
        return False
    return named.is_file() and named.samefile(sheet)


def _sheet_of(file: Path, settings: GameFile) -> Path:
    """A name that the locale cannot spell can only be on the disk as UTF-8."""
    try:
        os.fsencode(settings.cards)
    except UnicodeEncodeError:
        return file.parent / os.fsdecode(settings.cards.encode())
    return file.parent / settings.cards


def _settings(file: Path) -> tuple[GameFile, list[Problem]]:
    if not _is_game_file(file):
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

    def __init__(
        self, file: Path, sheet: Path, settings: GameFile, problems: list[Problem]
    ) -> None:
        self.file = file
        self.sheet = sheet
        self.settings = settings
        self.problems = problems

    def game(
        self, label: str, skip_invalid: bool, on_refused: OnRefused | None = None
    ) -> LoadedGame:
        """The game, or one error with every problem."""
        settings = self.settings
        headers = Headers(settings.columns)
        try:
            wording = Wording(settings.words, settings.keywords, settings.rules)
        except Fault as fault:
            raise report([*self.problems, Problem(str(self.file), fault)]) from None
        try:
            tabs = read_tabs(self.sheet, settings.encoding, settings.worksheet, settings.columns)
            sheet = find_tables(str(self.sheet), tabs, headers, wording)
            if sheet.problems:
                raise report([*self.problems, *sheet.problems])
            entries, lexicon, notes = read_cards(sheet.tables, wording)
            heroes = self._heroes(lexicon)
        except Fault as fault:
            raise report([*self.problems, Problem(str(self.sheet), fault)]) from None
        decks = self._decks(lexicon.index, entries)
        _fault_doubts(entries, heroes, any(settings.deck_rules.by_rarity.values()))
        self._fault_descriptions(entries, heroes)
        if on_refused:
            on_refused([entry for entry in entries if entry.faults])
        self._refuse(entries, heroes, skip_invalid)
        fault_dependants(entries)
        sound = [entry for entry in entries if not entry.faults]
        return LoadedGame(
            self._with_tags(self._without_faults(entries, heroes, decks), lexicon),
            label,
            skipped_cards(entries, decks),
            tuple(dict.fromkeys(sheet.ignored_columns)),
            tuple(column for table in sheet.tables for column in table.layout.columns),
            (*sheet.notes, *notes, *_unused_lines(wording)),
            self.settings,
            (self.file, self.sheet),
            (*_ignored_keywords([*sound, *heroes.values()]), *sheet.left_out),
            {entry.card.id: entry.extras for entry in sound} if sheet.ignored_columns else {},
            {entry.card.id: entry.written for entry in sound},
        )

    def _heroes(self, lexicon: Lexicon) -> dict[str, CardText]:
        heroes = {}
        for deck, written in self.settings.heroes.items():
            text, faults = lexicon.hero(written, hero_place(deck))
            self.problems += (Problem(str(self.file), fault) for fault in faults)
            if not faults:
                heroes[deck] = text
        return heroes

    def _fault_descriptions(self, entries: list[Entry], heroes: dict[str, CardText]) -> None:
        cards = {entry.card.id: entry.card for entry in entries if not entry.faults}
        for entry in (entry for entry in entries if entry.tokens):
            entry.faults.extend(misdescribed(entry.tokens, cards))
        for deck, text in heroes.items():
            for fault in misdescribed(text.tokens, cards):
                fault.column = hero_place(deck)
                self.problems.append(Problem(str(self.file), fault))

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

    def _refuse(
        self, entries: list[Entry], heroes: dict[str, CardText], skip_invalid: bool
    ) -> None:
        if not any(entry.faults for entry in entries):
            cards = _cards(entries, heroes)
            self.problems += (
                Problem(str(self.sheet), f) for f in pool_faults(cards, self.settings.decks)
            )
        elif not skip_invalid:
            helps = not self.problems and not all(entry.faults for entry in entries)
            closing = "\n".join([*_description_hints(entries), *[_SKIP] * helps])
            raise report([*self.problems, *self._in_rows(entries)], closing)
        if self.problems:
            raise report(self.problems)

    def _without_faults(
        self, entries: list[Entry], heroes: dict[str, CardText], decks: dict[str, dict[str, int]]
    ) -> Game:
        """Skipping may leave too little to play with, and then it is refused after all."""
        cards = _cards([entry for entry in entries if not entry.faults], heroes)
        if any(entry.faults for entry in entries):
            types = {card.id: card.type for card in cards}
            decks = {
                name: {card: copies for card, copies in deck.items() if card in types}
                for name, deck in decks.items()
            }
            left = [Problem(str(self.sheet), fault) for fault in pool_faults(cards, decks)]
            left += (Problem(str(self.file), fault) for fault in deck_faults(decks, types))
            for deck, text in heroes.items():
                abilities = [one for token in text.tokens for one in token.abilities]
                abilities += text.abilities
                for lost in sorted(Mentions(abilities).cards() - types.keys()):
                    fault = Fault(
                        f"it names {quoted(lost)}, which was skipped", "", hero_place(deck)
                    )
                    left.append(Problem(str(self.file), fault))
            if left:
                closing = "Too little is left once those rows are skipped."
                raise report([*self._in_rows(entries), *left], closing)
        own = {deck: text.abilities for deck, text in heroes.items() if deck or text.abilities}
        return Game(cards, self.settings.rules, decks, own, self.settings.deck_rules)

    def _with_tags(self, game: Game, lexicon: Lexicon) -> Game:
        tags, faults = {}, []
        for name, written in self.settings.tags.items():
            try:
                tags[name] = lexicon.tag(name, written)
            except Fault as fault:
                faults.append(fault)
        if faults := [*faults, *tag_faults(tags, game)]:
            raise report([Problem(str(self.file), fault) for fault in faults])
        return evolve(game, tags=tags) if tags else game

    def _in_rows(self, entries: list[Entry]) -> list[Problem]:
        sheet = str(self.sheet)
        return [Problem(sheet, f, e.row, e.card.name, e.tab) for e in entries for f in e.faults]


def _cards(entries: list[Entry], heroes: dict[str, CardText]) -> tuple[Card, ...]:
    texts: list[Entry | CardText] = [*entries, *heroes.values()]
    return with_tokens((e.card for e in entries), (one for text in texts for one in text.tokens))


def _fault_doubts(entries: list[Entry], heroes: dict[str, CardText], limits_rarities: bool) -> None:
    """A tribe or a rarity that cannot be read is a fault only where something looks for one."""
    doubts = [(entry, *doubt) for entry in entries for doubt in entry.doubts]
    if doubts:
        holders: list[Card | CardText] = [*_cards(entries, heroes), *heroes.values()]
        said = Mentions(ability for holder in holders for ability in holder.abilities)
        used = {"tribe": said.words(TRIBE), "rarity": said.words(RARITY) or limits_rarities}
        for entry, field, fault in doubts:
            if used[field]:
                entry.faults.append(fault)


def _ignored_keywords(texts: Sequence[Entry | CardText]) -> list[str]:
    """One item for all of them, which no report shortens."""
    names = [*map(quoted, sorted({keyword for text in texts for keyword in text.ignored}))]
    if not names:
        return []
    return [f'the keyword{"s" * (len(names) > 1)} {listed(names, "and")} (set to "ignore")']


def _unused_lines(wording: Wording) -> list[str]:
    return [
        f"No text uses these lines of [{table}]: {some([*map(quoted, phrases)])}."
        for table, phrases in wording.unused().items()
        if phrases
    ]


def _description_hints(entries: list[Entry]) -> list[str]:
    at_fault = {fault.column for entry in entries for fault in entry.faults}
    return [
        f'{quoted(header)} is read as rules text. If it is not, head it "flavour".'
        for header in sorted(at_fault)
        if header_key(header) in DESCRIPTIONS
    ]
