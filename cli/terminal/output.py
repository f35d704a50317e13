"""Printing. Every line goes through here, so that it fits the terminal and never acts on it."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

import typer

from cardsim.cli.terminal.layout import table_blocks, wrapped
from cardsim.replay.text.printable import printable

USUAL_WIDTH = 80
WIDEST_PROSE = 100
NARROWEST = 20


def width_of(stream: TextIO | None) -> int | None:
    """`COLUMNS`, else the terminal's width. A pipe or a file has none: its lines stay whole."""
    columns = os.environ.get("COLUMNS", "")
    if columns.isdecimal() and int(columns):
        return max(int(columns), NARROWEST)
    if stream is None or not stream.isatty():
        return None
    try:
        return max(os.get_terminal_size(stream.fileno()).columns or USUAL_WIDTH, NARROWEST)
    except OSError:
        return USUAL_WIDTH


def prose_width() -> int:
    """For paragraphs, which are hard to read in long lines wherever they go."""
    return min(width_of(sys.stdout) or USUAL_WIDTH, WIDEST_PROSE)


def _fitted(text: str, width: int | None) -> str:
    text = printable(text)
    if width is None:
        return text
    return "\n".join(part for line in text.split("\n") for part in wrapped(line, width))


def say(text: str = "", *, colour: str | None = None, bold: bool = False) -> None:
    """Print to standard output."""
    typer.secho(_fitted(text, width_of(sys.stdout)), fg=colour, bold=bold or None)


def say_prose(text: str, colour: str | None = None) -> None:
    """Print a paragraph."""
    typer.secho(_fitted(text, prose_width()), fg=colour)


def note(text: str) -> None:
    """Print to standard error, which leaves `--json` output alone. A log gets whole lines."""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    typer.echo(_fitted(text, width_of(sys.stderr) if on_terminal else None), err=True)


def say_json(report: Mapping[str, object]) -> None:
    """Print one JSON object."""
    import json

    typer.echo(json.dumps(report, allow_nan=False))


def _blocks(
    header: Sequence[str], rows: Iterable[Sequence[object]], align: str
) -> list[tuple[list[str], list[str]]]:
    cells = [[printable(str(cell)).replace("\n", "\\n") for cell in row] for row in (header, *rows)]
    return table_blocks(cells, align, width_of(sys.stdout))


def table(header: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> list[str]:
    """Lines of aligned columns, header first. `align` has `<` or `>` for each column."""
    return [line for top, body in _blocks(header, rows, align) for line in (*top, *body)]


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> None:
    """Print a table with a bold header."""
    for top, body in _blocks(header, rows, align):
        say("\n".join(top), bold=True)
        if body:
            say("\n".join(body))
