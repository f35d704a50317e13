"""A copy of a sheet in which some cells change, and all else stays as its program saved it."""

import json
import re
from abc import ABC, abstractmethod
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, Protocol

import attrs

from cardsim.replay.content.sheets.delimited import DELIMITERS
from cardsim.replay.content.sheets.json_cards import json_tabs
from cardsim.replay.content.sheets.rows import Row

WORD = re.compile(r"\d+|[^\W\d_]+")
_MARKS = {BOM_UTF8: "utf-8", BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
_JSON_VALUE = re.compile(r'("(?:[^"\\]|\\.)*"(?:\s*:)?|-?\d[\d.eE+-]*)')
_STAND_IN = "\ue000"  # of Unicode's private use area


class Place(NamedTuple):
    """A cell, numbered as `Row` does."""

    tab: str
    row: int
    column: int


class Run(Protocol):
    """A stretch of a cell's text, such as a word in bold."""

    data: str


@attrs.define
class Text:
    data: str


class SheetCopy(ABC):
    @abstractmethod
    def is_plain(self, place: Place) -> bool:
        """Whether a filled cell can change alone: it is no formula, and is not merged down."""

    @abstractmethod
    def change(self, place: Place, old: str, new: str) -> None:
        """`old` is the text that was read from it."""

    @abstractmethod
    def content(self) -> bytes:
        """The whole file."""


def reword(runs: Sequence[Run], old: str, new: str) -> None:
    """Change only the words that differ, each in the run where it starts."""
    were, are = WORD.findall(old), WORD.findall(new)
    if len(were) != len(are):
        for run in runs:
            run.data = new if run is runs[0] else ""
        return
    written = [*WORD.finditer("".join(run.data for run in runs))]
    for at in reversed(range(len(were))):
        if were[at] != are[at]:
            like = [word for word in written if word[0] == were[at]]
            _replace(runs, *like[were[:at].count(were[at])].span(), are[at])


def _replace(runs: Sequence[Run], start: int, stop: int, word: str) -> None:
    for run in runs:
        text = run.data
        if start < len(text) and stop > 0:
            run.data, word = text[: max(start, 0)] + word + text[stop:], ""
        start, stop = start - len(text), stop - len(text)


def codec_of(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The byte order mark that a text file starts with, and the encoding of the rest."""
    marked = ((mark, name) for mark, name in _MARKS.items() if data.startswith(mark))
    return next(marked, (b"", encoding or "utf-8"))


class _TextCopy(SheetCopy):
    def __init__(self, data: bytes, encoding: str | None) -> None:
        self._mark, self._encoding = codec_of(data, encoding)
        self._text = data.removeprefix(self._mark).decode(self._encoding)
        self._pieces: list[Text] = []

    def content(self) -> bytes:
        return self._mark + "".join(piece.data for piece in self._pieces).encode(self._encoding)


class DelimitedCopy(_TextCopy):
    """It is cut into cells in the way that gives the `rows` that were read."""

    def __init__(self, data: bytes, encoding: str | None, rows: Sequence[Row]) -> None:
        super().__init__(data, encoding)
        read = {
            Place("", row.number, at): WORD.findall(cell)
            for row in rows
            for at, cell in row.cells.items()
        }
        for quotes, delimiter in product((True, False), DELIMITERS):
            self._cells = cells = self._cut(delimiter, quotes)
            if all(at in cells and WORD.findall(cells[at].data) == read[at] for at in read):
                return
        self._cells = {}

    def _cut(self, delimiter: str, quotes: bool) -> dict[Place, Text]:
        quoted = '(?: *"(?:[^"]|"")*")?' * quotes
        cells: dict[Place, Text] = {}
        row, column = 1, 0
        self._pieces = []
        pattern = f"({quoted}[^{delimiter}\r\n]*)({delimiter}|\r\n?|\n|$)"
        for cell, end in re.findall(pattern, self._text):
            cells.setdefault(Place("", row, column), piece := Text(cell))
            self._pieces += piece, Text(end)
            row, column = (row, column + 1) if end == delimiter else (row + 1, 0)
        return cells

    def is_plain(self, place: Place) -> bool:
        return place in self._cells

    def change(self, place: Place, old: str, new: str) -> None:
        reword([self._cells[place]], old, new)


class JsonCopy(_TextCopy):
    """Each value is swapped for its number, so that the reader shows which ones make up a cell."""

    def __init__(self, data: bytes, encoding: str | None, only: str | None) -> None:
        super().__init__(data, encoding)
        self._pieces = [Text(piece) for piece in _JSON_VALUE.split(self._text)]
        numbered = "".join(
            f'"{_STAND_IN}{at}{_STAND_IN}"'
            if at % 2 and not piece.data.endswith(":") and _decoded(piece.data).strip()
            else piece.data
            for at, piece in enumerate(self._pieces)
        )
        self._cells = {
            Place(tab.title, row.number, at): cell
            for tab in json_tabs(numbered, only)
            for row in tab.rows
            for at, cell in row.cells.items()
        }

    def is_plain(self, place: Place) -> bool:
        return place in self._cells

    def change(self, place: Place, old: str, new: str) -> None:
        parts = self._cells[place].split(_STAND_IN)
        values = {at: self._pieces[int(parts[at])] for at in range(1, len(parts), 2)}
        runs = [
            Text(_decoded(values[at].data) if at in values else part)
            for at, part in enumerate(parts)
        ]
        reword([run for run in runs if run.data], old, new)
        for at, value in values.items():
            if not value.data.startswith('"'):
                value.data = runs[at].data
            elif runs[at].data != _decoded(value.data):
                value.data = json.dumps(runs[at].data, ensure_ascii=value.data.isascii())


def _decoded(value: str) -> str:
    return str(json.loads(value)) if value.startswith('"') else value
