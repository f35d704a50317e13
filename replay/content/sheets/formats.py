"""Opening a card sheet, in whichever format its content shows it to be."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import quoted
from cardsim.replay.content.sheets.columns import REQUIRED, Headers
from cardsim.replay.content.sheets.delimited import (
    DELIMITERS,
    NotUnicode,
    all_rows,
    decode,
    first_rows,
)
from cardsim.replay.content.sheets.json_cards import json_tabs
from cardsim.replay.content.sheets.rows import MAX_HEADER_ROW, MAX_MEGABYTES, Row, Tab, is_wanted
from cardsim.replay.files.reading import read_bytes

if TYPE_CHECKING:
    from cardsim.replay.content.sheets.copies import SheetCopy

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(\[\s*[][{"]|\{\s*["}])')  # and not a title such as "[Draft]"


def read_tabs(
    path: Path, encoding: str | None, only: str | None, columns: Sequence[tuple[str, str]]
) -> list[Tab]:
    """`only` names a worksheet. Raises a `Fault` if the file cannot be read as rows at all."""
    data = read_bytes(path, MAX_MEGABYTES)
    if data.startswith(_OLD_OFFICE):
        advice = "Save it as .xlsx without a password, or as CSV."
        raise Fault("it is an old .xls workbook, or is locked with a password", advice)
    if data.startswith(_ZIP):
        from cardsim.replay.content.sheets.workbook import read_workbook

        tabs = read_workbook(data, only)
    elif _JSON.match(text := decode(data, encoding)) or path.suffix.lower() == ".json":
        tabs = json_tabs(text, only)
    else:
        tabs = [Tab("", all_rows(text, _delimiter(text, Headers(columns))))]
    titles = [tab.title for tab in tabs if tab.title]
    if only and titles and not any(is_wanted(title, False, only) for title in titles):
        raise unknown("worksheet", only, titles, f"It has {', '.join(map(quoted, titles[:20]))}.")
    return tabs


def copy_of(
    data: bytes, tabs: Sequence[Tab], encoding: str | None, only: str | None
) -> "SheetCopy":
    """One to edit, of the file that `tabs` were read from."""
    from cardsim.replay.content.sheets.copies import DelimitedCopy, JsonCopy

    if data.startswith(_ZIP):
        from cardsim.replay.content.sheets.workbook_copies import workbook_copy

        return workbook_copy(data)
    if _JSON.match(decode(data, encoding)):
        return JsonCopy(data, encoding, only)
    return DelimitedCopy(data, encoding, tabs[0].rows)


def header_cells(path: Path) -> list[str]:
    """The first row that heads name, cost, attack and health, even in a file with faults below."""
    data, headers = read_bytes(path, MAX_MEGABYTES), Headers(())
    if data.startswith(_ZIP):
        rows = [r for tab in read_tabs(path, None, None, ()) for r in tab.rows[:MAX_HEADER_ROW]]
    else:
        try:
            text = decode(data)
        except NotUnicode:  # Every known header is ASCII or Russian. No card is read this way.
            text = data.decode("cp1251", "replace")
        rows = first_rows(text, _delimiter(text, headers))
    return next(([*r.cells.values()] for r in rows if headers.named(r) >= {*REQUIRED}), [])


def _delimiter(text: str, headers: Headers) -> str:
    """The one that gives the best header, and then the most cells."""
    top = text[:1_000].partition("\n")[0]
    if len(used := [mark for mark in DELIMITERS if mark in top]) == 1 and "\r" not in top[:-1]:
        cells = dict(enumerate(top.split(used[0])))
        if headers.named(Row(1, cells)) >= {*REQUIRED}:  # as in most sheets
            return used[0]

    def merit(delimiter: str) -> tuple[int, int]:
        rows = first_rows(text, delimiter)
        fields = max((len(headers.named(row)) for row in rows), default=0)
        return fields, sum(len(row.cells) for row in rows)

    return max(DELIMITERS, key=merit)
