"""The rows of a sheet, whatever its format, and the limits on them."""

from typing import NamedTuple

from cardsim.kernel.content.problems import Fault
from cardsim.kernel.game.vocabulary import MAX_CARDS

MAX_MEGABYTES = 20
MAX_HEADER_ROW = 50  # counting only rows that hold something
MAX_CELLS = 1_000_000  # that hold something
MAX_CHARACTERS = MAX_MEGABYTES * 1_000_000

UNCALCULATED = "#FORMULA!"  # stands for a formula that was saved without its result


class Row(NamedTuple):
    """A row that holds something, numbered as a spreadsheet shows it."""

    number: int
    cells: dict[int, str]  # from column 0, without the blank ones
    width: int = 0  # in a text file, the number of its cells, blank or not


class Allowance:
    """Counts what is read from a sheet, and refuses as soon as it is past a limit."""

    def __init__(self) -> None:
        self._cells = 0
        self._characters = 0

    def spend(self, text: str) -> None:
        """Count one cell."""
        self._cells += 1
        self._characters += len(text)
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            limit = f"{MAX_CELLS:,} filled cells or {MAX_CHARACTERS:,} characters"
            raise Fault(f"it holds more than the limit of {limit}", "Keep only the cards in it.")


def check_row_count(rows: int) -> None:
    """Refuse a sheet with more rows than the most cards and their header could fill."""
    if rows > MAX_CARDS + MAX_HEADER_ROW:
        raise Fault(f"it has more rows than the limit of {MAX_CARDS:,} cards", "Split the game.")
