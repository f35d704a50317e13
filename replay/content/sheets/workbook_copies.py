"""Copies of .xlsx and .ods workbooks. Only the XML of the changed cells differs.

Saving through openpyxl would lose pictures, charts and the results of formulas, and ElementTree
renames the prefixes that Excel looks for. minidom keeps them.
"""

import io
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from defusedxml.minidom import parseString  # type: ignore[import-untyped,unused-ignore]

from cardsim.kernel.language.names import whole_number
from cardsim.replay.content.sheets.copies import Place, Run, SheetCopy, Text, reword
from cardsim.replay.content.sheets.ods import MAX_COLUMNS

_OFFICE, _TABLE = (f"urn:oasis:names:tc:opendocument:xmlns:{x}:1.0" for x in ("office", "table"))
_ODS_CONTENT = "content.xml"
_ODS_GROUPS = ("table-row-group", "table-header-rows", "table-rows")


def workbook_copy(data: bytes) -> SheetCopy:
    """Of a workbook that has been read, and so is within the limits."""
    archive = ZipFile(io.BytesIO(data))
    return _OdsCopy(archive) if _ODS_CONTENT in archive.namelist() else _XlsxCopy(archive, data)


def _children(element: Any, *names: str) -> list[Any]:
    return [child for child in element.childNodes if child.localName in names]


class _WorkbookCopy(SheetCopy):
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._parts: dict[str, Any] = {}
        self._changed: set[str] = set()
        self._tabs: dict[str, dict[tuple[int, int], Any]] = {}

    def _part(self, name: str) -> Any:
        if name not in self._parts:
            self._parts[name] = parseString(self._read(name))
        return self._parts[name]

    def _read(self, name: str) -> bytes:
        with self._archive.open(name) as file:
            return file.read(self._archive.getinfo(name).file_size)

    def _plain_cells(self, tab: str) -> Iterator[tuple[tuple[int, int], Any]]:
        raise NotImplementedError

    def _cell(self, place: Place) -> Any:
        if place.tab not in self._tabs:
            self._tabs[place.tab] = dict(self._plain_cells(place.tab))
        return self._tabs[place.tab].get((place.row, place.column))

    def is_plain(self, place: Place) -> bool:
        return self._cell(place) is not None

    def content(self) -> bytes:
        file = io.BytesIO()
        with ZipFile(file, "w") as copy:
            for name in dict.fromkeys(self._archive.namelist()):
                is_changed = name in self._changed
                data = self._parts[name].toxml("UTF-8") if is_changed else self._read(name)
                copy.writestr(_like(self._archive.getinfo(name)), data)
        return file.getvalue()


def _like(part: Any) -> Any:
    """Writing a part moves its record, which the original archive still needs."""
    new = type(part)(part.filename, part.date_time)
    new.compress_type = part.compress_type
    return new


class _XlsxCopy(_WorkbookCopy):
    def __init__(self, archive: ZipFile, data: bytes) -> None:
        from openpyxl.reader.excel import ExcelReader
        from openpyxl.xml.constants import SHARED_STRINGS

        super().__init__(archive)
        reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        self._names = {tab.name: link.target for tab, link in reader.parser.find_sheets()}
        self._strings = reader.package.find(SHARED_STRINGS)

    def _plain_cells(self, tab: str) -> Iterator[tuple[tuple[int, int], Any]]:
        from openpyxl.utils import coordinate_to_tuple, range_boundaries

        part = self._part(self._names[tab])
        ranges = (x for name in ("mergeCell", "f") for x in part.getElementsByTagNameNS("*", name))
        spans = [range_boundaries(x.getAttribute("ref")) for x in ranges if x.hasAttribute("ref")]
        tall = [span for span in spans if span[1] < span[3]]
        number = 0
        for row in part.getElementsByTagNameNS("*", "row"):
            number, column = int(float(row.getAttribute("r") or number + 1)), 0
            for cell in _children(row, "c"):
                name = cell.getAttribute("r")
                column = coordinate_to_tuple(name)[1] if name else column + 1
                shared = any(a <= column <= c and b <= number <= d for a, b, c, d in tall)
                if not shared and not _children(cell, "f"):
                    yield (number, column - 1), cell

    def change(self, place: Place, old: str, new: str) -> None:
        cell = self._cell(place)
        self._changed.add(self._names[place.tab])
        kind = cell.getAttribute("t") or "n"
        if kind == "n":
            _children(cell, "v")[0].firstChild.data = str(whole_number(new))
            return
        if kind == "s":
            cell = self._own_string(cell)
        texts = (x for name in ("t", "v") for x in cell.getElementsByTagNameNS("*", name))
        shown = (text for text in texts if text.parentNode.localName != "rPh")
        reword([run for text in shown for run in text.childNodes], old, new)

    def _own_string(self, cell: Any) -> Any:
        """A copy of its shared string, which other cells may be showing too."""
        name = self._strings.PartName[1:]
        self._changed.add(name)
        table, number = self._part(name).documentElement, _children(cell, "v")[0].firstChild
        strings = _children(table, "si")
        copy = strings[int(number.data)].cloneNode(True)
        table.insertBefore(copy, strings[-1].nextSibling)
        table.setAttribute("uniqueCount", str(len(strings) + 1))
        number.data = str(len(strings))
        return copy


class _OdsCopy(_WorkbookCopy):
    def _plain_cells(self, tab: str) -> Iterator[tuple[tuple[int, int], Any]]:
        tables = self._part(_ODS_CONTENT).getElementsByTagNameNS(_TABLE, "table")
        table = next(table for table in tables if table.getAttributeNS(_TABLE, "name") == tab)
        number = 1
        for row in _ods_rows(table):
            column = 0
            for run in _children(row, "table-cell", "covered-table-cell"):
                width = _count(run, "number-columns-repeated")
                is_own = run.localName == "table-cell" and _count(run, "number-rows-spanned") == 1
                is_filled = run.hasChildNodes() or run.hasAttributeNS(_OFFICE, "value-type")
                if is_own and is_filled and not run.hasAttributeNS(_TABLE, "formula"):
                    for at in range(column, min(column + width, MAX_COLUMNS)):
                        yield (number, at), run if width == 1 else _split_off(run)
                    if width > 1:
                        row.removeChild(run)
                column += width
            number += _count(row, "number-rows-repeated")

    def change(self, place: Place, old: str, new: str) -> None:
        cell = self._cell(place)
        self._changed.add(_ODS_CONTENT)
        runs = [run for line in _children(cell, "p") for run in (*_ods_runs(line), Text("\n"))]
        if value := cell.getAttributeNodeNS(_OFFICE, "value"):
            value.value = str(whole_number(new))
            reword(runs, "", value.value)
        elif runs:
            reword(runs, old, new)
        if value := cell.getAttributeNodeNS(_OFFICE, "string-value"):
            value.value = new


def _count(element: Any, name: str) -> int:
    return max(1, int(element.getAttributeNS(_TABLE, name) or 1))


def _split_off(run: Any) -> Any:
    """One cell of a run of like ones, as a 3/3 for 3 is saved."""
    cell = run.parentNode.insertBefore(run.cloneNode(True), run)
    cell.removeAttributeNS(_TABLE, "number-columns-repeated")
    return cell


def _ods_rows(parent: Any) -> Iterator[Any]:
    for child in _children(parent, "table-row", *_ODS_GROUPS):
        yield from _ods_rows(child) if child.localName in _ODS_GROUPS else [child]


def _ods_runs(element: Any) -> Iterator[Run]:
    for child in element.childNodes:
        if child.nodeType == child.TEXT_NODE:
            yield child
        elif child.localName in ("s", "tab", "line-break"):
            yield Text(" ")
        else:
            yield from _ods_runs(child)
