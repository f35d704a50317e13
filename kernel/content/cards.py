"""Turning a sheet's rows into cards."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from cardsim.kernel.content.abilities import MAX_TEXT, CardText
from cardsim.kernel.content.checks import MAX_NAME, card_faults
from cardsim.kernel.content.columns import Column, Layout, header_key
from cardsim.kernel.content.model import Card
from cardsim.kernel.content.names import card_index, tidy, to_id, whole_number
from cardsim.kernel.content.overlooked import is_card_text
from cardsim.kernel.content.problems import Fault, quoted
from cardsim.kernel.content.rows import UNCALCULATED, Row
from cardsim.kernel.content.wording import PLACEHOLDERS, TYPE_PHRASES, Wording, check_length

_ERRORS = frozenset(
    ("#REF!", "#NAME?", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", UNCALCULATED)
)
_SUMMARIES = frozenset(
    ("total", "totals", "grand total", "subtotal", "sum", "average", "avg", "mean", "median")
)
_TICKS = {
    **dict.fromkeys(("x", "y", "yes", "true", "1", "1.0", "\u2713", "\u2714"), True),
    **dict.fromkeys(("n", "no", "false", "0", "0.0", *PLACEHOLDERS), False),
}


class Entry(NamedTuple):
    """A row read as a card. With any fault, the card is only a stand-in with its id and name."""

    row: int
    card: Card
    faults: list[Fault]


def card_type(text: str, wording: Wording) -> str:
    """The standard word for a type, or the text itself if it names none."""
    if not text:
        return "creature"
    words = tuple(wording.plain(text[:MAX_NAME]).split())
    # No rule reads the tribe in "Creature - Beast", whereas "Spell - Trap" may be another thing.
    tribal = words[1:2] == ("-",) and not {"token", "tokens", "spell"}.intersection(words)
    if tribal and TYPE_PHRASES.get(words[:1]) == "creature":
        return "creature"
    return TYPE_PHRASES.get(words, text)


class CardReader:
    """Reads every row, so that all of a sheet's faults are found in one go."""

    def __init__(self, layout: Layout, rows: list[Row], wording: Wording) -> None:
        self._layout = layout
        self._wording = wording
        self._fields = {c.field: c for c in layout.columns if c.field != "abilities"}
        self._texts = {c.at: c for c in layout.columns if c.field == "abilities"}
        self._read = frozenset(column.at for column in layout.columns)
        self.notes: list[str] = []
        self._rows = [row for row in rows if self._holds_card(row)]
        self._drop_total()
        self._identities = [self._identity(row) for row in self._rows]
        self._types = {card: kind for card, _, kind in self._identities}
        self.index = card_index((card, name) for card, name, _ in self._identities)

    def entries(self) -> list[Entry]:
        """A card for each row. Rows that share an id are all at fault: either could be meant."""
        cells = (cell for row in self._rows for at, cell in row.cells.items() if at in self._texts)
        check_length(cell[:MAX_TEXT] for cell in cells)
        entries = [
            self._entry(row, *who) for row, who in zip(self._rows, self._identities, strict=True)
        ]
        by_id: dict[str, list[Entry]] = {}
        for entry in entries:
            by_id.setdefault(entry.card.id, []).append(entry)
        advice = "Rename one, or give each its own value in an id column."
        for card, sharing in by_id.items():
            for entry in sharing if card and len(sharing) > 1 else ():
                entry.faults.append(Fault(f"the id {quoted(card)} is repeated", advice))
        return entries

    def _width(self) -> int:
        return self._layout.header.width if self._layout.header else 0

    def _holds_card(self, row: Row) -> bool:
        """Not so a row with only ignored cells or unticked boxes, nor the header over again."""
        filled = [at for at in row.cells if at in self._read]
        if all(at in self._texts and _TICKS.get(row.cells[at].lower()) is False for at in filled):
            return False
        header = self._layout.header
        return not header or any(
            header_key(row.cells.get(column.at, "")) != header_key(header.cells.get(column.at, ""))
            for column in self._fields.values()
        )

    def _is_summary(self, row: Row) -> bool:
        named = self._cell(row, "name").lower().rstrip(":") in _SUMMARIES
        return named and not (self._cell(row, "type") or self._cell(row, "id"))

    def _drop_total(self) -> None:
        """A last row called "Total" whose stats are those above it added up is surely no card."""
        if len(self._rows) < 3 or not self._is_summary(self._rows[-1]):
            return
        with suppress(Fault):
            for field in ("cost", "attack", "health"):
                *parts, total = (self._number(row, field, 0) for row in self._rows)
                if total and total != sum(parts):
                    return
            self.notes.append(f"Not read, being the totals: row {self._rows.pop().number}.")

    def _cell(self, row: Row, field: str) -> str:
        column = self._fields.get(field)
        text = tidy(row.cells.get(column.at, "")) if column else ""
        # "None" may well be a card's name, and a faction's.
        blank = text.lower() in PLACEHOLDERS and not (text.isalpha() and field in ("id", "faction"))
        return "" if blank and field != "name" else text

    def _identity(self, row: Row) -> tuple[str, str, str]:
        name = self._cell(row, "name")
        card = _label(self._cell(row, "id")) or to_id(name)
        return card, name, card_type(self._cell(row, "type"), self._wording)

    def _entry(self, row: Row, card_id: str, name: str, kind: str) -> Entry:
        if faults := list(self._row_faults(row, name, kind)):
            return Entry(row.number, Card(card_id, name, 0, type=kind), faults)
        numbers = self._numbers(row, kind, faults)
        if kind == "spell":
            if numbers["attack"] or numbers["health"]:
                self.notes.append(f"Row {row.number} ({name}) is a spell: its stats are not used.")
            numbers |= {"attack": 0, "health": 0}
        text = CardText(self._wording, self.index)
        for at in row.cells:
            if at in self._texts:
                _read_text(text, self._texts[at], row.cells[at], kind)
        card = Card(
            card_id,
            name,
            type=kind,
            faction=_label(self._cell(row, "faction")) or "neutral",
            keywords=text.keywords,
            abilities=text.abilities,
            **numbers,
        )
        faults += text.faults
        faults += (self._placed(fault) for fault in card_faults(card, self._types))
        return Entry(row.number, card, faults)

    def _row_faults(self, row: Row, name: str, kind: str) -> Iterator[Fault]:
        """What makes it pointless to read the row any further."""
        for at, cell in row.cells.items():
            if cell in _ERRORS and at in self._read:
                cause = (
                    "a formula has no saved result" if cell == UNCALCULATED else f"it shows {cell}"
                )
                advice = "Mend it in your spreadsheet program, and save again."
                yield Fault(cause, advice, self._layout.title(at))
        copies = self._fields.get("copies")
        if copies and copies.at in row.cells and not self._cell(row, "copies") and kind != "token":
            cause = f"{quoted(row.cells[copies.at])} could be no copies, or the usual one"
            yield Fault(cause, "Write a number.", copies.header)
        if self._overflows(row):
            advice = "Put quotes around a cell that holds the sheet's comma or semicolon."
            yield Fault("the row has more cells than the header", advice)
        elif not name:
            yield Fault("the name is missing", "Name the card, or remove the row.")
        elif self._is_summary(row):
            advice = "Remove it, or give it a type or an id if it is a card."
            yield Fault("the row seems to sum up others", advice)
        elif len(row.cells) == 1:
            yield Fault("the row has only a name", "Finish the card, or remove the row.")

    def _overflows(self, row: Row) -> bool:
        """An unquoted `ward, flying` pushes its second half into the next column."""
        width = self._width()
        if not 0 < width < row.width:
            return False
        spilt = (
            cell for at, cell in row.cells.items() if at - 1 in self._texts and at not in self._read
        )
        return max(row.cells) >= width or any(is_card_text(c, self._wording) for c in spilt)

    def _numbers(self, row: Row, kind: str, faults: list[Fault]) -> dict[str, Any]:
        """One that cannot be read stands as 1, so that the rest of the card is still checked."""
        numbers = {}
        for field, default in _defaults(kind).items():
            try:
                numbers[field] = self._number(row, field, default)
            except Fault as fault:
                faults.append(fault.with_traceback(None))
                numbers[field] = 1
        return numbers

    def _number(self, row: Row, field: str, default: int | None) -> int:
        text = self._cell(row, field)
        if field == "copies":
            text = text.strip("xX\u00d7 ") or text
        if text:
            return whole_number(text, self._fields[field].header)
        if default is None:
            advice = "Write a number." if field == "cost" else "Write a number, or make it a spell."
            raise Fault(f"the {field} is missing", advice, self._fields[field].header)
        return default

    def _placed(self, fault: Fault) -> Fault:
        """The fault, under the sheet's own header."""
        if fault.column in self._fields:
            fault.column = self._fields[fault.column].header
        elif fault.column == "abilities" and len(self._texts) == 1:
            fault.column = next(iter(self._texts.values())).header
        return fault


def _defaults(kind: str) -> dict[str, int | None]:
    """What a blank stands for. Under an unknown type, no blank is held against the row."""
    if kind == "creature":
        return {"cost": None, "attack": None, "health": None, "copies": 1}
    if kind == "token":
        return {"cost": 0, "attack": None, "health": None, "copies": 1}
    if kind == "spell":
        return {"cost": None, "attack": 0, "health": 0, "copies": 1}
    return {"cost": 0, "attack": 0, "health": 1, "copies": 1}


def _label(text: str) -> str:
    """An id or a faction. A column of numbers may have been saved as 1.0, 2.0 and so on."""
    whole = text.removesuffix(".0")
    return to_id(whole if whole.isdecimal() else text)


def _read_text(text: CardText, column: Column, cell: str, kind: str) -> None:
    if column.keyword and cell.lower() in _TICKS:
        cell = column.keyword if _TICKS[cell.lower()] else ""
    implied = "" if kind in ("creature", "token") else "play"
    text.read(cell, column.trigger or implied, column.header)
