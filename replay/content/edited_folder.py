"""Writing a game with other numbers as a new folder, in the designer's own files' form."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.mentions import Mentions
from cardsim.kernel.language.names import whole_number
from cardsim.kernel.language.wording import PLACEHOLDERS, Wording
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.amounts import FIELDS, STATS, amounts_of
from cardsim.replay.content.art import art_places
from cardsim.replay.content.game_file import read_game_file
from cardsim.replay.content.loading import GAME_FILE, LoadedGame, open_game
from cardsim.replay.content.rewording import numerals, reworded
from cardsim.replay.content.sheets.card_reader import Entry, read_cards, read_text
from cardsim.replay.content.sheets.card_tables import find_tables
from cardsim.replay.content.sheets.columns import ROLES, SIMULATE, Column, Headers, header_key
from cardsim.replay.content.sheets.copies import Place, SheetCopy, codec_of
from cardsim.replay.content.sheets.formats import copy_of, read_tabs
from cardsim.replay.content.sheets.rows import MAX_MEGABYTES
from cardsim.replay.content.sheets.unread import DESCRIPTIONS
from cardsim.replay.content.texts import Lexicon
from cardsim.replay.files.reading import protecting_inputs, read_bytes
from cardsim.replay.files.storage import check_writable, real_path, write_atomically

_CARDS_LINE = re.compile(r"""(?im)^([ \t]*["']?cards["']?[ \t]*=[ \t]*)("{3}|'{3}|["']).*?\2""")


class EditedFolder:
    """A game's files as they are now, which may then change on the disk without harm.

    `fixed` has the fields that cannot be written, by card, each with the reason.
    """

    def __init__(self, loaded: LoadedGame) -> None:
        self._loaded = loaded
        settings, sheet = loaded.settings, loaded.files[1]
        self._data = read_bytes(sheet, MAX_MEGABYTES)
        self._sheet_name = _sheet_name(loaded)
        self._game_file = _game_file(loaded, self._sheet_name)
        self._originals = {Path(GAME_FILE): loaded.files[0], self._sheet_name: sheet}
        self._tabs = read_tabs(sheet, settings.encoding, settings.worksheet, settings.columns)
        self._wording = Wording(settings.words, settings.keywords)
        found = find_tables(str(sheet), self._tabs, Headers(settings.columns), self._wording)
        entries, self._lexicon, _ = read_cards(found.tables, self._wording)
        self._entries = {
            entry.card.id: entry
            for entry in entries
            if not entry.faults and entry.card.id in loaded.game.places
        }
        self.fixed: dict[str, dict[str, str]] = {}
        for card, fields, reason in self._fixed_fields([entry.card for entry in entries]):
            self.fixed.setdefault(card, {}).update(dict.fromkeys(fields, reason))

    def _fixed_fields(self, cards: list[Card]) -> Iterator[tuple[str, Sequence[str], str]]:
        copy = self._copy()
        for card, entry in self._entries.items():
            for field in STATS:
                place = _place(entry, entry.table.layout.places.get(field, -1))
                if place.column not in entry.source.cells:
                    continue
                if not copy.is_plain(place):
                    # A formula may read the row's other cells, and would then undo their edits.
                    yield card, FIELDS, f"its {field} is a formula or a merged cell"
            if not all(copy.is_plain(_place(entry, column.at)) for column in _rules(entry)):
                yield card, FIELDS, "its text is a formula or a merged cell"
            elif _is_told_twice(entry):
                yield card, ["abilities"], "another cell tells its abilities too"
        for card in self._described(cards):
            yield card, ("attack", "health", "abilities"), "another text describes it"

    def _described(self, cards: list[Card]) -> Iterator[str]:
        """As "a 3/3 Bear" describes the Bear: the text would mean something else if that grew."""
        grown = Lexicon([evolve(card, attack=card.attack + 1) for card in cards], self._wording)
        for entry in self._entries.values():
            if named := Mentions(entry.card.abilities).cards():
                yield from (token.id for token in entry.tokens)
                if not self._says(_cells(entry), entry.card, grown):
                    yield from sorted(named)
        for deck, written in self._loaded.settings.heroes.items():
            abilities = self._loaded.game.hero_abilities.get(deck, ())
            text, faults = grown.hero(written, "")
            if faults or text.tokens or text.abilities != abilities:
                yield from sorted(Mentions(abilities).cards())

    def _says(self, cells: Sequence[str], card: Card, lexicon: Lexicon | None = None) -> bool:
        entry = self._entries[card.id]
        text: CardText = (lexicon or self._lexicon).text(card.name, card.type)
        for column, cell in zip(_rules(entry), cells, strict=True):
            read_text(text, column, cell, card.type)
        said = text.faults, text.keywords, text.abilities, text.tokens
        return said == ([], card.keywords, card.abilities, [*entry.tokens])

    def words_for(self, card: Card) -> list[str] | None:
        """The cells of its text with these amounts, if they can be changed in place."""
        entry = self._entries[card.id]
        return reworded(_cells(entry), entry.card, card, self._says)

    def paths_in(self, folder: Path) -> list[Path]:
        """The files that `write` makes."""
        return [folder / name for name in self._originals]

    def check_target(self, folder: Path, force: bool = False) -> None:
        """Refuse, before the work, a folder that `write` would refuse."""
        homes = (path.parent for file in self._loaded.files for path in (file, real_path(file)))
        if _identities([real_path(folder)]) & _identities(homes):
            raise BadInput(f"{folder} holds the game itself, which is never changed. Name another.")
        if not folder.parent.is_dir():
            raise BadInput(f"Cannot write {folder}: the folder {folder.parent} does not exist.")
        originals = _identities(self._originals.values())
        for file in self.paths_in(folder):
            if _identities([file]) & originals:
                raise BadInput(f"{file} is a link to the game itself, which is never changed.")
            # The file, or the first of the folders that are to be made for it.
            new = next(path for path in (file, *file.parents) if os.path.lexists(path.parent))
            if not new.parent.is_dir():
                raise BadInput(f"{new.parent} is not a folder. Name a new one.")
            check_writable(new)
            if file.exists() and not force:
                raise BadInput(f"{file} exists. Name another folder, or replace it with --force.")

    def write(self, game: Game, folder: Path, force: bool = False) -> None:
        """Nothing is written unless the sheet and the game file read back as `game`."""
        self.check_target(folder, force)
        files = {self._sheet_name: self._sheet(game), Path(GAME_FILE): self._game_file}
        with TemporaryDirectory() as draft, protecting_inputs():
            for name, data in files.items():
                _write(draft / name, data)
            if open_game(draft, skip_invalid=bool(self._loaded.skipped)).game != game:
                raise BadInput("The edited sheet reads as another game. Make the edits by hand.")
        for name, data in files.items():
            _write(folder / name, data)
        self._copy_pictures(folder, force)

    def _copy_pictures(self, folder: Path, force: bool) -> None:
        """One that is there is replaced only by `force`, and never if it is the game's own."""
        pictures = art_places(self._loaded, self._sheet_name.parent)
        own = _identities(pictures.values())
        for name, picture in pictures.items():
            copy = folder / name
            is_free = not os.path.lexists(copy) or (force and not _identities([copy]) & own)
            if is_free and _is_inside(name) and os.access(picture, os.R_OK):
                _write(copy, picture.read_bytes())

    def _copy(self) -> SheetCopy:
        settings = self._loaded.settings
        return copy_of(self._data, self._tabs, settings.encoding, settings.worksheet)

    def _sheet(self, game: Game) -> bytes:
        copy = self._copy()
        for entry in self._entries.values():
            card, cells = game.card(entry.card.id), entry.source.cells
            changed = {
                (at := entry.table.layout.places[field]): _with_number(cells[at], value)
                for field in STATS
                if (value := getattr(card, field)) != getattr(entry.card, field)
            }
            if card.abilities != entry.card.abilities and (words := self.words_for(card)):
                changed |= {column.at: x for column, x in zip(_rules(entry), words, strict=True)}
            for at, cell in changed.items():
                if cell != cells[at]:
                    copy.change(_place(entry, at), cells[at], cell)
        return copy.content()


def _identities(paths: Iterable[Path]) -> set[tuple[int, int]]:
    """Of those that exist. A file has the same one under all of its names."""
    return {(found.st_dev, found.st_ino) for found in map(os.stat, filter(os.path.exists, paths))}


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, data)


def _place(entry: Entry, column: int) -> Place:
    return Place(entry.tab, entry.row, column)


def _rules(entry: Entry) -> list[Column]:
    """The filled columns that its abilities were read from, in the order of reading."""
    cells = entry.source.cells
    filled = [
        column
        for column in entry.table.layout.columns
        if cells.get(column.at, "").lower() not in PLACEHOLDERS
    ]
    field = SIMULATE if any(column.field == SIMULATE for column in filled) else "abilities"
    return sorted(column for column in filled if column.field == field)


def _cells(entry: Entry) -> list[str]:
    return [entry.source.cells[column.at] for column in _rules(entry)]


def _is_told_twice(entry: Entry) -> bool:
    """Whether printed text that is not read would go on showing an old amount."""
    amounts, layout = amounts_of(entry.card), entry.table.layout
    unread = entry.source.cells.keys() - {column.at for column in layout.columns}
    keys = {at: header_key(layout.headers.get(at, "")) for at in unread}
    texts = [
        entry.source.cells[at]
        for at, key in keys.items()
        if key in DESCRIPTIONS or ROLES.get(key) in ("text", "abilities")
    ]
    return any(
        entry.card.printed or any(any(numerals(text, abs(amount.value))) for text in texts)
        for amount in amounts
    )


def _with_number(cell: str, number: int) -> str:
    """3.0 becomes 4.0."""
    like = re.sub(r"\d+", str(number), cell, count=1)
    return like if "e" not in like.lower() and whole_number(like) == number else str(number)


def _is_inside(name: Path) -> bool:
    """Whether that path leads from a folder straight to something within it."""
    return not name.anchor and ".." not in name.parts


def _sheet_name(loaded: LoadedGame) -> Path:
    """Its place in the new folder: as in the old one, if it was in there."""
    name, sheet = Path(loaded.settings.cards), loaded.files[1]
    return Path(*sheet.parts[-(len(name.parts) if _is_inside(name) else 1) :])


def _game_file(loaded: LoadedGame, sheet_name: Path) -> bytes:
    """The designer's own, if there is one, naming the new sheet and any `--encoding`."""
    file, sheet = loaded.files
    name, encoding = json.dumps(sheet_name.as_posix(), ensure_ascii=False), loaded.settings.encoding
    data = f"cards = {name}\n".encode() if file == sheet else read_bytes(file, MAX_MEGABYTES)
    mark, codec = codec_of(data, None)
    text = data.removeprefix(mark).decode(codec)
    if not _is_inside(Path(loaded.settings.cards)):
        text = _CARDS_LINE.sub(lambda line: line[1] + name, text, count=1)
    if encoding != (None if file == sheet else read_game_file(file)[0].encoding):
        text = re.sub(r"""(?im)^[ \t]*["']?encoding["']?[ \t]*=.*\n?""", "", text, count=1)
        text = f"encoding = {json.dumps(encoding)}\n{text}"
    return mark + text.encode(codec)
