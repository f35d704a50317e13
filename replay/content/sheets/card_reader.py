"""Turning a sheet's rows into cards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.checks import MAX_NAME, card_faults
from cardsim.kernel.language.names import CardIndex, tidy, to_id, whole_number
from cardsim.kernel.language.wording import MAX_TEXT, PLACEHOLDERS, Wording, check_length
from cardsim.kernel.model.cards import Card
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import quoted
from cardsim.replay.content.problems import place_of
from cardsim.replay.content.sheets.columns import LABELS, SIMULATE, CardTable, Column, Layout
from cardsim.replay.content.sheets.rows import Row
from cardsim.replay.content.texts import Lexicon, implied_trigger
from cardsim.replay.content.tribes import tribes_in
from cardsim.replay.files.collector import collector_paused

NO_RULES = "nothing"  # under `simulate as`
_TYPE_WORDS = {
    "creature": "creatures, minion, minions, monster, monsters, существо, существа",
    "spell": "spells, sorcery, sorceries, instant, instants, заклинание, заклинания",
    "permanent": "permanents",
    "token": "tokens, token creature, creature token, token creatures, creature tokens,"
    " токен, токены, жетон, жетоны, фишка, фишки",
}
_TYPES = {word: kind for kind, words in _TYPE_WORDS.items() for word in (kind, *words.split(", "))}
_ERRORS = frozenset(("#REF!", "#NAME?", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"))
_SUMMARIES = frozenset(
    ("total", "totals", "grand total", "subtotal", "sum", "average", "avg", "mean", "median")
) | {"итого", "всего", "среднее"}
TICKS = {
    **dict.fromkeys(
        ("x", "y", "yes", "true", "1", "1.0", "\u2713", "\u2714", "да", "истина"), True
    ),
    **dict.fromkeys(("n", "no", "false", "0", "0.0", "нет", "ложь", *PLACEHOLDERS), False),
}


class Entry(NamedTuple):
    """A row read as a card. With any fault, the card is only a stand-in with its id and name."""

    table: CardTable
    source: Row
    card: Card
    faults: list[Fault]
    doubts: Sequence[tuple[str, Fault]] = ()  # of a label: faults once a text looks for such
    tokens: Sequence[Card] = ()  # that its text describes
    ignored: Sequence[str] = ()  # its keywords that the game file sets to "ignore"

    @property
    def tab(self) -> str:
        return self.table.tab

    @property
    def row(self) -> int:
        return self.source.number

    @property
    def written(self) -> str:
        """Its rules text, in the designer's own words."""
        return _as_written(self.table.layout, self.source)

    @property
    def extras(self) -> dict[str, str]:
        """Its cells, by header, in the columns that are neither read nor set to "ignore"."""
        layout = self.table.layout
        others = layout.headers.keys() - {column.at for column in layout.columns} - layout.stated
        found: dict[str, str] = {}
        for at in sorted(others):
            title = layout.title(at)
            title += f" (column {at + 1})" * (title in found)
            found[title] = self.source.cells.get(at, "")
        return found


def _as_written(layout: Layout, row: Row) -> str:
    lines = []
    for column in layout.columns:
        cell = row.cells.get(column.at, "") if column.field == "abilities" else ""
        if column.keyword and cell.lower() in TICKS:
            lines += [column.header] * TICKS[cell.lower()]
        elif cell and cell.lower() not in PLACEHOLDERS:
            lines.append(f"{column.header}: {cell}" if column.trigger else cell)
    return "\n".join(lines)


def card_type(text: str, wording: Wording) -> str:
    """The standard word for a type, or the text itself if it names none."""
    if not text:
        return "creature"
    plain = wording.plain(text[:MAX_NAME])
    kind, _, tribe = plain.partition(" - ")
    # "Creature - Beast" names a tribe, whereas "Spell - Trap" may be another thing.
    if _TYPES.get(kind) == "creature" and not {*map(_TYPES.get, tribe.split())} & {
        "token",
        "spell",
    }:
        return "creature"
    return _TYPES.get(plain, text)


def types_in(title: str, wording: Wording) -> tuple[str, set[str]]:
    """The type that a title is the name of, as "Spells (12)" is, and all that it mentions."""
    words = re.findall(r"[^\W\d_]+", wording.plain(title[:MAX_NAME]))
    return _TYPES.get(" ".join(words), ""), {_TYPES[word] for word in words if word in _TYPES}


def as_abilities(cell: str, wording: Wording) -> CardText | None:
    """A cell's abilities, if all of it can be read as such with no card or label known."""
    text = CardText(wording, CardIndex())
    text.read(cell, "play")
    return text if (text.keywords or text.abilities or text.ignored) and not text.faults else None


def is_number(cell: str) -> bool:
    """So is any that a stat could be written as, rightly or not: 8, 8.0, -1 or 2,5."""
    return cell.lstrip("+-")[:1].isdecimal() and cell[-1].isdecimal() and " " not in cell


def holds_card(row: Row, columns: Mapping[int, Column]) -> bool:
    """Not so a row with only ignored cells or unticked boxes."""
    return any(
        columns[at].field != "abilities" or TICKS.get(cell.lower()) is not False
        for at, cell in row.cells.items()
        if at in columns
    )


def overflows(row: Row, layout: Layout, wording: Wording) -> bool:
    """An unquoted `ward, flying` pushes its second half into the next column."""
    width = layout.header.width if layout.header else 0
    if not 0 < width < row.width:
        return False
    after = {column.at + 1 for column in layout.columns if column.field == "abilities"}
    spilt = (row.cells.get(at) for at in after.difference(layout.essentials))
    return max(row.cells) >= width or any(cell and as_abilities(cell, wording) for cell in spilt)


class Cards(NamedTuple):
    """Every row of a sheet, read."""

    entries: list[Entry]
    lexicon: Lexicon
    notes: list[str]


@collector_paused()
def read_cards(tables: Sequence[CardTable], wording: Wording) -> Cards:
    """A card for each row, so that all of a sheet's faults are found in one go."""
    notes: list[str] = []
    readers = [_TableReader(table, wording, notes) for table in tables]
    rows = [_RowReader(reader, row) for reader in readers for row in reader.table.rows]
    check_length(cell[:MAX_TEXT] for one in rows for _, cell in one.rules)
    named = [(one, one.identity()) for one in rows]
    # A hidden row is often an older draft of a visible one, and must not take its id from it.
    lexicon = Lexicon([who for _, who in sorted(named, key=lambda x: not x[0].row.hidden)], wording)
    entries = [one.entry(who, lexicon) for one, who in named]
    by_id: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.card.id and not entry.source.hidden:
            by_id.setdefault(entry.card.id, []).append(entry)
    for card, sharing in by_id.items():
        advice = "Rename one, or give each its own value in an id column."
        if sharing[0].tab != sharing[-1].tab:
            advice += " All of a card goes in one row. If a tab is an old draft, hide it."
        for entry in sharing if len(sharing) > 1 else ():  # Either could be meant.
            entry.faults.append(Fault(f"the id {quoted(card)} is repeated", advice))
    return Cards(entries, lexicon, notes)


class _TableReader:
    """What the rows of one table share."""

    def __init__(self, table: CardTable, wording: Wording, notes: list[str]) -> None:
        self.table = table
        self.layout = layout = table.layout
        self.wording = wording
        self.notes = notes
        self.fields = {c.field: c for c in layout.columns if c.field != "abilities"}
        self.texts = {c.at: c for c in layout.columns if c.field == "abilities"}
        self.labels = [column for column in layout.columns if column.field in LABELS]
        self.read = layout.essentials
        self._types = {"": (table.type, list[str]())}  # by how each is written

    def type_and_tribes(self, written: str) -> tuple[str, list[str]]:
        """Of a cell such as "Creature - Beast". In a table of tokens, a creature is a token."""
        if written not in self._types:
            kind = card_type(written, self.wording)
            if kind == "creature" and self.table.type == "token":
                kind = "token"
            self._types[written] = kind, re.split(r" ?[\u2013\u2014] ?| - ", written[:MAX_NAME])[1:]
        return self._types[written]

    def header(self, field: str) -> str:
        return self.fields[field].header if field in self.fields else field


class _RowReader:
    """`rules` has the cells that give its rules, and `tribe_cell` all that it says of tribes."""

    def __init__(self, table: _TableReader, row: Row) -> None:
        self.row = row
        self._of = table
        cells = row.cells
        self._cells = {
            field: _cell(cells[column.at], field) if column.at in cells else ""
            for field, column in table.fields.items()
        }
        self._kind, in_type = table.type_and_tribes(self._cells.get("type", ""))
        self._number_faults: list[Fault] = []
        self._numbers = self._read_numbers()
        self.rules = self._written()
        if self._cells.get(SIMULATE):
            column = table.fields[SIMULATE]
            is_empty = tidy(cells[column.at]).lower().rstrip(".") == NO_RULES
            self.rules = [] if is_empty else [(column, cells[column.at])]
        tribes = [*in_type, *self._label_cells("tribe")] if table.labels else in_type
        self.tribe_cell = ",".join([cell for cell in tribes if cell.lower() not in PLACEHOLDERS])

    def _written(self) -> list[tuple[Column, str]]:
        texts = self._of.texts
        return [(texts[at], cell) for at, cell in self.row.cells.items() if at in texts]

    def _label_fault(self, column: Column) -> Fault | None:
        if len(to_id(self.row.cells.get(column.at, ""))) > MAX_NAME:
            return Fault(f"it is over {MAX_NAME} characters long", "", column.header)
        return self._cell_fault(column.at)

    def _cell_fault(self, at: int) -> Fault | None:
        row, layout = self.row, self._of.layout
        if at in row.flaws:
            return Fault(*row.flaws[at], layout.title(at))
        if row.cells.get(at) in _ERRORS:
            advice = "Mend it in your spreadsheet program, and save again."
            return Fault(f"it shows {row.cells[at]}", advice, layout.title(at))
        return None

    def _label_cells(self, field: str) -> list[str]:
        columns = (c for c in self._of.labels if c.field == field and not self._label_fault(c))
        return [self.row.cells[column.at] for column in columns if column.at in self.row.cells]

    def identity(self) -> Card:
        """Its card, but for the text: all that another text may name."""
        cells = self._cells
        name, rarity = cells.get("name", ""), cells.get("rarity", "")
        return Card(
            _label(cells.get("id", "")) or to_id(name),
            name,
            0,
            self._numbers["attack"],
            self._numbers["health"],
            type=self._kind,
            faction=_label(cells.get("faction", "")) or "neutral",
            tribes=tribes_in(self.tribe_cell),
            rarity=_label(rarity) if rarity and self._label_cells("rarity") else "",
        )

    def entry(self, identity: Card, lexicon: Lexicon) -> Entry:
        """`lexicon` covers the cards of every table."""
        name, kind, table, numbers = identity.name, self._kind, self._of.table, self._numbers
        if faults := list(self._row_faults(name)):
            return Entry(table, self.row, identity, faults)
        if kind == "spell":
            if numbers["attack"] or numbers["health"]:
                place = place_of(table.tab, self.row.number)
                self._of.notes.append(f"The stats of a spell are not used: {place} ({name}).")
            numbers |= {"attack": 0, "health": 0}
        text = lexicon.text(name, kind)
        for column, cell in self.rules:
            read_text(text, column, cell, kind)
        card = evolve(
            identity,
            keywords=text.keywords,
            abilities=text.abilities,
            printed=_as_written(self._of.layout, self.row) if self._cells.get(SIMULATE) else "",
            **numbers,
        )
        found = (*lexicon.token_faults(text), *card_faults(card, lexicon.types))
        faults = [*self._number_faults, *text.faults, *map(self._placed, found)]
        doubts = [(c.field, fault) for c in self._of.labels if (fault := self._label_fault(c))]
        return Entry(table, self.row, card, faults, doubts, text.tokens, text.ignored)

    def _row_faults(self, name: str) -> Iterator[Fault]:
        """What makes it pointless to read the row any further."""
        row, table, cells = self.row, self._of, self._cells
        if row.hidden:
            advice = "Show it if the card is in play. If not, strike out its name or delete it."
            yield Fault("the row is hidden", advice)
            return
        if row.flaws or not _ERRORS.isdisjoint(row.cells.values()):
            yield from filter(None, (self._cell_fault(at) for at in row.cells if at in table.read))
        copies = table.fields.get("copies")
        if copies and copies.at in row.cells and not cells["copies"] and self._kind != "token":
            cause = f"{quoted(row.cells[copies.at])} could be no copies, or the usual one"
            yield Fault(cause, "Write a number.", copies.header)
        if overflows(row, table.layout, table.wording):
            advice = "Put quotes around a cell that holds the sheet's comma or semicolon."
            yield Fault("the row has more cells than the header", advice)
        elif not name:
            yield Fault("the name is missing", "Name the card, or remove the row.")
        elif name.lower().rstrip(":") in _SUMMARIES and not (cells.get("type") or cells.get("id")):
            advice = "Remove it, or give it a type or an id if it is a card."
            yield Fault("the row seems to sum up others", advice)
        elif len(row.cells) == 1:
            yield Fault("the row has only a name", "Finish the card, or remove the row.")

    def _read_numbers(self) -> dict[str, Any]:
        """One that cannot be read stands as 1, so that the rest of the card is still checked."""
        numbers = {}
        for field, default in _defaults(self._kind).items():
            try:
                numbers[field] = self._number(field, default)
            except Fault as fault:
                self._number_faults.append(fault.with_traceback(None))
                numbers[field] = 1
        return numbers

    def _number(self, field: str, default: int | None) -> int:
        text = self._cells.get(field, "")
        if field == "copies":
            text = text.strip("xX\u00d7 ") or text
        if text:
            return whole_number(text, self._of.fields[field].header)
        if default is None:
            advice = "Write a number." if field == "cost" else "Write a number, or make it a spell."
            raise Fault(f"the {field} is missing", advice, self._of.header(field))
        return default

    def _placed(self, fault: Fault) -> Fault:
        """The fault, under the sheet's own header."""
        if fault.column == "abilities" and len(self.rules) == 1:
            fault.column = self.rules[0][0].header
        else:
            fault.column = self._of.header(fault.column)
        return fault


def _cell(text: str, field: str) -> str:
    """Tidied, and empty if it only shows that it is."""
    if text.isascii() and text.isdecimal():
        return text
    text = tidy(text)
    # "None" may well be a card's name, and a faction's.
    blank = text.lower() in PLACEHOLDERS and not (text.isalpha() and field in ("id", "faction"))
    return "" if blank and field != "name" else text


def _defaults(kind: str) -> dict[str, int | None]:
    """What a blank stands for. Under an unknown type, no blank is held against the row."""
    if kind == "creature":
        return {"cost": None, "attack": None, "health": None, "copies": 1}
    if kind == "token":
        return {"cost": 0, "attack": None, "health": None, "copies": 1}
    if kind in ("spell", "permanent"):
        return {"cost": None, "attack": 0, "health": 0, "copies": 1}
    return {"cost": 0, "attack": 0, "health": 1, "copies": 1}


def _label(text: str) -> str:
    """An id or a faction. A column of numbers may have been saved as 1.0, 2.0 and so on."""
    whole = text.removesuffix(".0")
    return to_id(whole if whole.isdecimal() else text)


def read_text(text: CardText, column: Column, cell: str, kind: str) -> None:
    """Add a cell of a card of that kind."""
    if column.keyword and cell.lower() in TICKS:
        cell = column.keyword if TICKS[cell.lower()] else ""
    text.read(cell, column.trigger or implied_trigger(kind), column.header)
