"""Writing pages and CSV files. Without `force`, only a report of the same kind is replaced."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from cardsim.kernel.errors import BadInput
from cardsim.replay.storage import check_writable, write_atomically

# A page's kind is a word, such as "balance". A CSV file's kind is its header row.
Kind = str | Sequence[str]

_FORMULA_STARTS = ("=", "+", "-", "@")


def page_opening(kind: str) -> str:
    """How every page of this kind starts, and so the mark by which it is known."""
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta name="generator" content="cardsim {kind}">\n'
    )


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file in which no text is a formula. Pass numbers as numbers, so that they stay so."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, row) for row in (header, *rows))
    return file.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the BOM.


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def check_not_input(path: Path, *inputs: str | Path | None) -> None:
    """Refuse, even when forced, to write over a file that the command reads."""
    for source in filter(None, inputs):
        if path.exists() and Path(source).exists() and path.samefile(source):
            raise BadInput(f"Cannot write {path}: this command reads it. Name another file.")


def check_report_target(path: Path, kind: Kind, force: bool = False) -> None:
    """Refuse, before the work, a path that `write_report` would refuse."""
    check_writable(path)
    if force or not path.exists():
        return
    opening = page_opening(kind).encode() if isinstance(kind, str) else csv_bytes(kind, [])
    with path.open("rb") as file:
        found = file.read(len(opening))
    if found not in (opening, b""):
        what = f"a {kind} page" if isinstance(kind, str) else "a CSV report of this kind"
        raise BadInput(
            f"{path} exists and is not {what}. Name another file, or replace it with --force."
        )


def write_report(path: Path, kind: Kind, content: bytes, force: bool = False) -> None:
    """Write what `render_page` or `csv_bytes` gave, atomically."""
    check_report_target(path, kind, force)
    write_atomically(path, content)
