"""Finding a sheet's header, and what each of its columns holds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardsim.kernel.content.names import tidy
from cardsim.kernel.content.problems import Fault, listed, quoted, shortened
from cardsim.kernel.content.rows import MAX_HEADER_ROW, Row
from cardsim.kernel.content.wording import KEYWORD_PHRASES, TRIGGER_PHRASES, Wording

REQUIRED = ("name", "cost", "attack", "health")
FIELDS = (*REQUIRED, "id", "type", "faction", "copies", "abilities")
IGNORE = "ignore"
MAX_COLUMNS = 1_000  # with a header
_HEADERS = {
    "name": "cardname card title cardtitle",
    "cost": "mana manacost manavalue cmc castingcost",
    "attack": "atk att power pow",
    "health": "hp def defense defence toughness life hitpoints",
    "id": "cardid",
    "type": "cardtype kind",
    "faction": "class colour color",
    "copies": "qty quantity count",
    "abilities": "ability effect effects cardeffect cardability specialability specialabilities",
    "keywords": "keyword",
    # These may hold the abilities, or tell them again in prose beside another column.
    "text": "cardtext rulestext rules abilitytext effecttext",
}
ROLES = {word: role for role, words in _HEADERS.items() for word in (role, *words.split())}


class Column(NamedTuple):
    """A column that is read. One of abilities may stand for a single keyword or trigger."""

    at: int
    header: str
    field: str
    keyword: str = ""
    trigger: str = ""


class Layout(NamedTuple):
    """How a sheet is read. `header` is `None` for a sheet with none."""

    header: Row | None
    columns: tuple[Column, ...]
    declined: frozenset[int]  # columns that the game file leaves out

    @property
    def found(self) -> int:
        """How many of the required fields have a column."""
        return len({column.field for column in self.columns}.intersection(REQUIRED))

    @property
    def has_effects(self) -> bool:
        """Whether a column holds abilities in general, and not just keywords or one trigger's."""
        return any(
            column.field == "abilities"
            and not (column.keyword or column.trigger or _role(column.header) == "keywords")
            for column in self.columns
        )

    def title(self, at: int) -> str:
        """What messages call a column."""
        return _title(self.header, at)


def header_key(text: str) -> str:
    """A header without case, spaces or punctuation. `#` stays: "Card #" is not "Card"."""
    text = tidy(text[:200].lower()).lstrip("#")
    return "".join(letter for letter in text if letter.isalnum() or letter == "#") or text


def field_of(word: str) -> str:
    """The field, or `IGNORE`, that a word of `[columns]` names; else ""."""
    key = header_key(word)
    return "abilities" if key in ("keywords", "effect") else key if key in (*FIELDS, IGNORE) else ""


def find_layout(
    rows: Sequence[Row], mapping: Sequence[tuple[str, str]], wording: Wording
) -> Layout:
    """The reading under the first row that heads the most required fields.

    `mapping` holds the pairs of `[columns]`. If positions alone place those fields, the sheet
    needs no header.
    """
    best = _layout(None, mapping, wording)
    if best.found == len(REQUIRED):
        headers = (row for row in rows[:MAX_HEADER_ROW] if _heads(row, best))
        return _layout(next(headers, None), mapping, wording)
    for row in rows[:MAX_HEADER_ROW]:
        layout = _layout(row, mapping, wording)
        if layout.found > best.found:
            best = layout
        if best.found == len(REQUIRED):
            break
    return best


def _heads(row: Row, layout: Layout) -> bool:
    """Whether most of the required columns hold their usual headers in this row."""
    required = (column for column in layout.columns if column.field in REQUIRED)
    return sum(_role(row.cells.get(column.at, "")) == column.field for column in required) > 2


def _layout(header: Row | None, mapping: Sequence[tuple[str, str]], wording: Wording) -> Layout:
    cells = dict(list(header.cells.items())[:MAX_COLUMNS]) if header else {}
    stated = {at: field for at, field in _stated(cells, mapping) if at >= 0}
    columns = [
        Column(at, _title(header, at), field) for at, field in stated.items() if field != IGNORE
    ]
    taken = set(stated.values()) - {"abilities"} | (
        {"text"} if "abilities" in stated.values() else set()
    )
    declined = {at for at, field in stated.items() if field == IGNORE}
    for at, text in cells.items():
        if at in stated:
            continue
        role = _role(text)
        if role in taken:
            declined.add(at)
        elif role:
            columns.append(Column(at, _title(header, at), role if role in FIELDS else "abilities"))
        elif len(text) < 60:
            words = tuple(wording.plain(text).rstrip(" :?").split())
            keyword, trigger = KEYWORD_PHRASES.get(words, ""), TRIGGER_PHRASES.get(words, "")
            if keyword or trigger:
                columns.append(Column(at, _title(header, at), "abilities", keyword, trigger))
    return Layout(header, tuple(sorted(columns)), frozenset(declined))


def _role(header: str) -> str:
    """Reads past a remark, as in "Cost (mana)", and the number in "Ability 2"."""
    key = header_key(header.partition("(")[0])
    numbered = ROLES.get(key.rstrip("0123456789"))
    return numbered if numbered in ("abilities", "keywords") else ROLES.get(key, "")


def _stated(
    cells: Mapping[int, str], mapping: Sequence[tuple[str, str]]
) -> Iterator[tuple[int, str]]:
    """The columns and field of each pair, which may be written either way round; -1 if absent."""
    if not mapping:
        return
    places: dict[str, list[int]] = {}
    for at, text in cells.items():
        places.setdefault(header_key(text), []).append(at)
    for left, right in mapping:
        found = [(-1, left if field_of(right) else right)]
        for theirs, field in ((right, field_of(left)), (left, field_of(right))):
            if field and theirs.isdecimal() and len(theirs) < 6:
                found = [(int(theirs) - 1, field)]
            elif field and header_key(theirs) in places:
                found = [(at, field) for at in places[header_key(theirs)]]
        yield from found


def layout_faults(layout: Layout, mapping: Sequence[tuple[str, str]]) -> Iterator[Fault]:
    """What is missing from the columns, or could be read in two ways."""
    if layout.found < 2:
        advice = 'Add one, or place columns by number in a game file: [columns] 1 = "name".'
        yield Fault(f"no header row names the columns {listed(REQUIRED, 'and')}", advice)
        return
    cells = layout.header.cells if layout.header else {}
    if len(cells) > MAX_COLUMNS:
        yield Fault(f"it has more than the limit of {MAX_COLUMNS:,} columns")
        return
    stated = list(_stated(cells, mapping))
    for at, header in stated:
        if at < 0:
            yield Fault(f"[columns] names {quoted(header)}, which it lacks", _headers(cells))
    for field in FIELDS:
        rivals = [column for column in layout.columns if column.field == field]
        if field == "abilities":
            rivals = _retold(rivals, {at for at, _ in stated})
        if not rivals and field in REQUIRED:
            advice = f'Rename one, or map it in a game file: [columns] "Your header" = "{field}".'
            yield Fault(f"no column holds the {field}", f"{_headers(cells)} {advice}")
        elif len(rivals) > 1:
            yield _rivalry(rivals, field)
        elif not rivals and field == "type":
            yield from _ticked_types(layout, cells)


def _ticked_types(layout: Layout, cells: Mapping[int, str]) -> Iterator[Fault]:
    """Ignoring a column of ticks headed "Token" would deal the tokens into decks."""
    placed = layout.declined.union(column.at for column in layout.columns)
    for at, text in cells.items():
        if at not in placed and header_key(text) in ("token", "istoken"):
            advice = 'Write "token" in a column headed "type", or "ignore" it under [columns].'
            yield Fault("it seems to say which cards are tokens", advice, layout.title(at))


def _retold(columns: list[Column], stated: set[int]) -> list[Column]:
    """Columns of abilities merge, unless one looks like another's wording for the printed card."""
    roles = {column: _role(column.header) for column in columns if column.at not in stated}
    rivals = [column for column, role in roles.items() if role in ("abilities", "text")]
    return rivals if "text" in roles.values() else []


def _rivalry(rivals: list[Column], field: str) -> Fault:
    names = [f"{quoted(column.header)} (column {column.at + 1})" for column in rivals[:6]]
    choice = f'[columns] {rivals[0].at + 1} = "{field}"'
    advice = f"Rename the one to ignore, or choose in a game file: {choice}."
    return Fault(f"{listed(names, 'and')} could each be the {field}", advice)


def _headers(cells: Mapping[int, str]) -> str:
    headers = [quoted(text) for text in list(cells.values())[:30]]
    return f"Its headers are {listed(headers, 'and')}." if headers else ""


def _title(header: Row | None, at: int) -> str:
    text = header.cells.get(at, "") if header else ""
    return shortened(tidy(text)) or f"column {at + 1}"
