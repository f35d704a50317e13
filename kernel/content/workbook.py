"""Sheets saved as .xlsx.

openpyxl's public readers make a cell for every gap or merged place, so one far-off cell can cost
gigabytes, and the streaming one cannot see merges. Its parser, used here, yields only real cells.
"""

import io
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from cardsim.kernel.content.problems import Fault
from cardsim.kernel.content.rows import UNCALCULATED, Allowance, Row, check_row_count

MAX_UNPACKED = 50  # megabytes
MAX_TAGS = 2_000_000  # of XML; reading time follows these
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_SLIM = "Copy the cards to a new workbook, or save them as CSV."


def read_worksheets(data: bytes, only: str | None) -> dict[str, list[Row]]:
    """The rows of each visible worksheet by title, or of `only` that one, with the rest empty."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styling that a save would lose.
            _check_size(data)
            return dict(_worksheets(data, only))
    except Fault:
        raise
    except Exception:  # A damaged workbook raises whatever zipfile, XML or openpyxl trips on.
        advice = "Open it in your spreadsheet program, and save it as .xlsx or CSV."
        raise Fault("it is damaged, or is not an .xlsx workbook", advice) from None


def _check_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED * 1_000_000:
            raise Fault(f"it unpacks to more than the limit of {MAX_UNPACKED} MB", _SLIM)
        tags = 0
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("not a compression that workbooks use")
            # A part may understate its size, and only a read with a size unpacks no further.
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            tags += 0 if content.startswith(_PICTURES) else content.count(b"<")
        if tags > MAX_TAGS:
            raise Fault(f"it holds more than the limit of {MAX_TAGS:,} XML tags", _SLIM)


def _worksheets(data: bytes, only: str | None) -> Iterator[tuple[str, list[Row]]]:
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    allowance = Allowance()
    unread = set(reader.valid_files)
    for sheet, relation in reader.parser.find_sheets():
        if only is not None and sheet.name.strip().lower() != only.strip().lower():
            yield sheet.name, []
        elif "chartsheet" not in relation.Type and (only or sheet.state == "visible"):
            unread.remove(relation.target)
            with reader.archive.open(relation.target) as source:
                parser = _Parser(
                    source,
                    reader.shared_strings,
                    data_only=True,
                    date_formats=reader.wb._date_formats,
                )
                yield sheet.name, _rows(parser, allowance)


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        """A formula that no spreadsheet program has run would otherwise read as a blank."""
        cell = super().parse_cell(element)
        blank = cell["value"] is None and element.get("t") != "str"
        if blank and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNCALCULATED
        return cell


def _rows(parser: _Parser, allowance: Allowance) -> list[Row]:
    rows: dict[int, dict[int, str]] = {}
    for _, cells in parser.parse():
        for cell in cells:
            if cell["value"] is not None:
                allowance.spend(text := _text(cell["value"]))
                if text := text.strip():
                    rows.setdefault(cell["row"], {})[cell["column"] - 1] = text
        check_row_count(len(rows))
    numbers = sorted(rows)
    # A cell merged down several rows, as a faction often is, belongs to each of them.
    for merge in parser.merged_cells.mergeCell if parser.merged_cells else ():
        if text := rows.get(merge.min_row, {}).get(merge.min_col - 1, ""):
            first, last = (bisect_right(numbers, row) for row in (merge.min_row, merge.max_row))
            for number in numbers[first:last]:
                allowance.spend(text)
                rows[number][merge.min_col - 1] = text
    return [Row(number, dict(sorted(rows[number].items()))) for number in numbers]


def _text(value: object) -> str:
    """A number is shown to 15 digits, as a spreadsheet shows it, so 0.1 * 30 is 3."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).replace("_x000D_", "")
