"""Fitting text and tables into a width. No figure is cut or left out, and no command is broken."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from operator import le

GAP = 2
NARROWEST_NAMES = 12
NARROWEST_SENTENCES = 24  # in a table's last column
HANG = " " * 4

# Compiled when first used, which they never are for a pipe or a file.
_COMMAND = r" *(cardsim|cd) "
_DRAWING = "[\u2500-\u259f]"
# With the spaces before it. A command within a sentence counts as one word.
_WORD = r" *(?:`cardsim [^`]*`\S*|(?<=: )cardsim .*|[^ ]+)"
# What the rest of a line lines up under: its indent, and in a list, the term that it explains.
_LEAD = r" +\S.{0,14}?  +(?=\S)| *"

Rows = Sequence[Sequence[str]]
Block = tuple[list[str], list[str]]  # the lines of a header, and those below it


def _size(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def wrapped(line: str, width: int) -> list[str]:
    """Broken between words. A longer word, such as a path, is left for the terminal to fold."""
    if _size(line) <= width or re.match(_COMMAND, line) or re.search(_DRAWING, line):
        return [line]
    lead = re.match(_LEAD, line)
    hang = lead[0] if lead else ""
    return _filled(line, width, " " * min(_size(hang) + GAP * hang.isspace(), width // 2))


def _filled(text: str, width: int, indent: str = "") -> list[str]:
    lines = [""]
    for word in re.findall(_WORD, text):
        if lines[-1] and _size(lines[-1] + word) > width:
            lines.append(indent + word.lstrip(" "))
        else:
            lines[-1] += word
    return lines


def _cell_lines(cell: str, width: int) -> list[str]:
    if _size(cell) <= width:
        return [cell]
    from rich.cells import chop_cells

    return [part for line in _filled(cell, width) for part in chop_cells(line, width)]


def table_blocks(rows: Rows, align: str, width: int | None) -> list[Block]:
    """A table whose first row is its header, in the first of these forms that fits.

    As it is; with its text wrapped; with its last column of text below each row; or in several
    blocks, each of which repeats the first column.
    """
    natural = [max(map(_size, column)) for column in zip(*rows, strict=True)]
    if width is None or _span(natural, GAP) <= width:
        return [_block(rows, align, natural, GAP)]
    if all(re.match(_COMMAND, row[0]) for row in rows):
        return [_with_last_below([[row[0]] for row in rows], "<", natural[:1], GAP, rows, width)]
    least = _least_widths(rows, align, width)
    if fit := _narrowed(natural, least, align, width):
        return [_block(rows, align, *fit)]
    if align[1:].endswith("<") and (fit := _narrowed(natural[:-1], least[:-1], align[:-1], width)):
        return [_with_last_below([row[:-1] for row in rows], align[:-1], *fit, rows, width)]
    return _in_blocks(rows, align, natural, least, width)


def _span(widths: Iterable[int], gap: int) -> int:
    return sum(width + gap for width in widths) - gap


def _least_widths(rows: Rows, align: str, width: int) -> list[int]:
    """Headers and text may wrap, between words unless one is very long. Figures may not."""
    least = []
    for at, (head, *cells) in enumerate(zip(*rows, strict=True)):
        body = max(map(_size, cells), default=0)
        wrapping = [head, *cells] if align[at] == "<" else [head]
        word = max((_size(word) for cell in wrapping for word in cell.split()), default=0)
        if align[at] == "<":
            body = min(body, NARROWEST_SENTENCES if at == len(align) - 1 else NARROWEST_NAMES)
        least.append(max(body, min(word, width // 2), 1))
    return least


def _narrowed(
    natural: list[int], least: list[int], align: str, width: int
) -> tuple[list[int], int] | None:
    """Widths and a gap that fit. Names are wrapped only if closing the gaps is not enough."""
    is_name = [side == "<" for side in align[:-1]] + [False]
    whole_names = [n if name else low for n, low, name in zip(natural, least, is_name, strict=True)]
    for start, gap in ((whole_names, GAP), (whole_names, 1), (least, 1)):
        widths = list(start)
        if (spare := width - _span(widths, gap)) < 0:
            continue
        for _ in range(spare):
            if short := [at for at, now in enumerate(widths) if now < natural[at]]:
                widths[min(short, key=lambda at: (align[at] == ">", widths[at]))] += 1
        return widths, gap
    return None


def _padded(cell: str, width: int, side: str) -> str:
    space = " " * (width - _size(cell))
    return cell + space if side == "<" else space + cell


def _row_lines(row: Sequence[str], align: str, widths: Sequence[int], gap: int) -> list[str]:
    if all(map(le, map(_size, row), widths)):
        return [(" " * gap).join(map(_padded, row, widths, align)).rstrip()]
    lines = zip_longest(*map(_cell_lines, row, widths), fillvalue="")
    return [(" " * gap).join(map(_padded, line, widths, align)).rstrip() for line in lines]


def _block(rows: Rows, align: str, widths: Sequence[int], gap: int) -> Block:
    top, *body = (_row_lines(row, align, widths, gap) for row in rows)
    return top, [line for lines in body for line in lines]


def _with_last_below(
    rows: Rows, align: str, widths: Sequence[int], gap: int, whole: Rows, width: int
) -> Block:
    top, *body = (
        _row_lines(row, align, widths, gap)
        + [HANG + line for line in _cell_lines(last, width - len(HANG)) if line]
        for row, (*_, last) in zip(rows, whole, strict=True)
    )
    return top, [line for lines in body for line in lines]


def _in_blocks(
    rows: Rows, align: str, natural: list[int], least: list[int], width: int
) -> list[Block]:
    first = max(least[0], min(natural[0], width // 3))
    widths = [first] + [
        min(low, width - first - GAP) if side == "<" else low
        for low, side in zip(least[1:], align[1:], strict=True)
    ]
    groups = [[0]]
    for at in range(1, len(align)):
        if len(groups[-1]) > 1 and _span((widths[one] for one in (*groups[-1], at)), GAP) > width:
            groups.append([0])
        groups[-1].append(at)
    blocks: list[Block] = []
    for group in groups:
        part = [[row[at] for at in group] for row in rows]
        top, body = _block(
            part, "".join(align[at] for at in group), [widths[at] for at in group], GAP
        )
        blocks.append((["", *top] if blocks else top, body))
    return blocks
