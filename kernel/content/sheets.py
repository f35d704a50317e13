"""Opening a card sheet, in whichever format its content shows it to be."""

from pathlib import Path
from typing import NamedTuple

from cardsim.kernel.content.columns import REQUIRED, Layout, find_layout
from cardsim.kernel.content.delimited import DELIMITERS, all_rows, decode, first_rows
from cardsim.kernel.content.game_file import GameFile
from cardsim.kernel.content.problems import Fault, listed, quoted, unknown
from cardsim.kernel.content.rows import MAX_MEGABYTES, Row
from cardsim.kernel.content.wording import Wording
from cardsim.kernel.reading import read_bytes

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    """A sheet's layout, its rows below the header, and remarks on what else it held."""

    layout: Layout
    rows: list[Row]
    notes: list[str]


def open_sheet(path: Path, settings: GameFile, wording: Wording) -> Sheet:
    """Raises a `Fault` if the file cannot be read as a table at all."""
    data = read_bytes(path, MAX_MEGABYTES)
    if data.startswith(_OLD_OFFICE):
        advice = "Save it as .xlsx without a password, or as CSV."
        raise Fault("it is an old .xls workbook, or is locked with a password", advice)
    if data.startswith(_ZIP):
        layout, rows, notes = _from_workbook(data, settings, wording)
    else:
        layout, rows, notes = _from_text(decode(data, settings.encoding), settings, wording)
    if not rows:
        raise Fault("it is empty", "Write a header, name,cost,attack,health, then a row per card.")
    top = layout.header.number if layout.header else 0
    above = [row for row in rows if row.number < top]
    for row in above:
        if _looks_like_card(row, layout):
            advice = "Move the header to the top, or remove that row."
            raise Fault(f"row {row.number} looks like a card, but is above the header", advice)
    if above:
        numbers = ", ".join(str(row.number) for row in above)
        notes.append(f"Not read, being above the header: row {numbers}.")
    return Sheet(layout, [row for row in rows if row.number > top], notes)


def _looks_like_card(row: Row, layout: Layout) -> bool:
    """Sorting a whole sheet moves its header down among the cards."""
    cells = {c.field: row.cells[c.at] for c in layout.columns if c.at in row.cells}
    numbers = [cells.get(field, "") for field in ("cost", "attack", "health")]
    counted = sum(text.removesuffix(".0").isdecimal() for text in numbers)
    return "name" in cells and counted + ("abilities" in cells) > 1


def _from_text(text: str, settings: GameFile, wording: Wording) -> Sheet:
    """The delimiter is the one that gives the best header, and then the most cells."""
    readings = []
    for delimiter in DELIMITERS:
        rows = first_rows(text, delimiter)
        layout = find_layout(rows, settings.columns, wording)
        readings.append(((layout.found, sum(len(row.cells) for row in rows)), delimiter))
        if layout.header and layout.found == len(REQUIRED):
            break
    rows = all_rows(text, max(readings)[1])
    return Sheet(find_layout(rows, settings.columns, wording), rows, [])


def _from_workbook(data: bytes, settings: GameFile, wording: Wording) -> Sheet:
    """The worksheet is the one that the game file names, or the only one with cards."""
    from cardsim.kernel.content.workbook import read_worksheets

    worksheets = read_worksheets(data, settings.worksheet)
    layouts = {
        title: find_layout(rows, settings.columns, wording)
        for title, rows in worksheets.items()
        if rows
    }
    if not layouts:
        titles = [title.strip().lower() for title in worksheets]
        if settings.worksheet and settings.worksheet.lower() not in titles:
            advice = f"It has {', '.join(map(quoted, list(worksheets)[:20]))}."
            raise unknown("worksheet", settings.worksheet, worksheets, advice)
        return Sheet(find_layout([], (), wording), [], [])
    most = max(layout.found for layout in layouts.values())
    title, *rivals = (title for title, layout in layouts.items() if layout.found == most)
    if rivals and most > 1:
        names = listed([quoted(name) for name in (title, *rivals[:20])], "and")
        advice = f"Gather the cards on one, or choose in a game file: worksheet = {quoted(title)}."
        raise Fault(f"the worksheets {names} could each hold the cards", advice)
    others = ", ".join(quoted(other) for other in layouts if other != title)
    notes = [f"The cards are from the worksheet {quoted(title)}, not {others}."] if others else []
    return Sheet(layouts[title], worksheets[title], notes)
