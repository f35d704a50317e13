"""Printing. Every line goes through here, so that users' text never acts on a terminal."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence

import typer

# Control characters but the newline, and the marks that reorder text.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with each character that a terminal would obey spelled out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str = "", *, colour: str | None = None, bold: bool = False) -> None:
    """Print to standard output."""
    typer.secho(printable(text), fg=colour, bold=bold or None)


def note(text: str) -> None:
    """Print to standard error, which leaves `--json` output alone."""
    typer.echo(printable(text), err=True)


def say_json(report: Mapping[str, object]) -> None:
    """Print one JSON object."""
    typer.echo(json.dumps(report, allow_nan=False))


def table(header: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> list[str]:
    """Lines of aligned columns, header first. `align` has `<` or `>` for each column."""
    from rich.cells import cell_len

    cells = [[printable(str(cell)).replace("\n", "\\n") for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, width: int, side: str) -> str:
        gap = " " * (width - cell_len(cell))
        return cell + gap if side == "<" else gap + cell

    return ["  ".join(map(padded, row, widths, align)).rstrip() for row in cells]


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> None:
    """Print a table with a bold header."""
    top, *body = table(header, rows, align)
    say(top, bold=True)
    if body:
        say("\n".join(body))
