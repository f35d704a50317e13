"""Sheets saved as .xlsx.

openpyxl's public readers make a cell for every gap or merged place, so one far-off cell can cost
gigabytes, and the streaming one cannot see merges. Its parser, used here, yields only real cells.
Styles are not read, so a number counts by its value, however it is shown.
"""

import io
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from cardsim.kernel.content.problems import Fault
from cardsim.kernel.content.rows import UNCALCULATED, Allowance, Row, check_row_count

MAX_UNPACKED = 50  # megabytes
MAX_ELEMENTS = 1_000_000  # of XML; reading time follows these
_MERGE_TAG = f"{{{SHEET_MAIN_NS}}}mergeCell"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_SLIM = "Copy the cards to a new workbook, or save them as CSV."


def read_worksheets(data: bytes, only: str | None) -> dict[str, list[Row]]:
    """The rows of each visible worksheet by title, or of `only` that one, with the rest empty."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about parts that a save would lose.
            return dict(_worksheets(_unpacked(data), only))
    except Fault:
        raise
    except Exception:  # A damaged workbook raises whatever zipfile, XML or openpyxl trips on.
        advice = "Open it in your spreadsheet program, and save it as .xlsx or CSV."
        raise Fault("it is damaged, or is not an .xlsx workbook", advice) from None


def _unpacked(data: bytes) -> io.BytesIO:
    """An uncompressed copy without its pictures, if that is within the limits.

    A part may understate its size. A read with a size stops there, but openpyxl's reads do not.
    """
    copy = io.BytesIO()
    elements = 0
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(copy, "w") as plain:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED * 1_000_000:
            raise Fault(f"it unpacks to more than the limit of {MAX_UNPACKED} MB", _SLIM)
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("not a compression that workbooks use")
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            if not content.startswith(_PICTURES):
                elements += content.count(b"<") - content.count(b"</")
                plain.writestr(part.filename, content)
    if elements > MAX_ELEMENTS:
        raise Fault(f"it holds more than the limit of {MAX_ELEMENTS:,} XML elements", _SLIM)
    return copy


def _worksheets(file: IO[bytes], only: str | None) -> Iterator[tuple[str, list[Row]]]:
    reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    allowance = Allowance()
    unread = set(reader.valid_files)
    for sheet, relation in reader.parser.find_sheets():
        if only is not None and sheet.name.strip().lower() != only.lower():
            yield sheet.name, []
        elif "chartsheet" not in relation.Type and (only or sheet.state == "visible"):
            unread.remove(relation.target)  # One part named many times would be read many times.
            with reader.archive.open(relation.target) as source:
                yield sheet.name, _rows(source, reader.shared_strings, allowance)


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        """A formula that no spreadsheet program has run would otherwise read as a blank."""
        cell = super().parse_cell(element)
        blank = cell["value"] is None and element.get("t") != "str"
        if blank and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNCALCULATED
        return cell


def _rows(source: IO[bytes], strings: list[str], allowance: Allowance) -> list[Row]:
    parser = _Parser(source, strings, data_only=True)
    rows: dict[int, dict[int, str]] = {}
    merges = []
    for _, element in iterparse(source):
        if element.tag == _MERGE_TAG:
            merges.append(range_boundaries(element.get("ref")))
        elif element.tag == ROW_TAG:
            for cell in parser.parse_row(element)[1]:
                if cell["value"] is not None:
                    allowance.spend(text := _text(cell["value"]))
                    if text := text.strip():
                        rows.setdefault(cell["row"], {})[cell["column"] - 1] = text
            check_row_count(len(rows))
            element.clear()
    _fill_merges(rows, merges, allowance)
    return [Row(number, dict(sorted(cells.items()))) for number, cells in sorted(rows.items())]


def _fill_merges(
    rows: dict[int, dict[int, str]], merges: list[tuple[int, int, int, int]], allowance: Allowance
) -> None:
    """A cell merged down several rows, as a faction often is, belongs to each of them."""
    numbers = sorted(rows)
    for left, top, _, bottom in merges:
        if text := rows.get(top, {}).get(left - 1, ""):
            for number in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                allowance.spend(text)
                rows[number][left - 1] = text


def _text(value: object) -> str:
    """A number is shown to 15 digits, as a spreadsheet shows it, so 0.1 * 30 is 3."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).replace("_x000D_", "")
