"""The log: one row of integers per event, end to end in one vector."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.game.buffer import Buffer, grown
from cardsim.kernel.game.kinds import (
    CONTROL_CHANGED,
    DECK_SHUFFLED,
    FIRST_NOTE,
    KIND_COUNT,
    MOVE_CHOSEN,
    REWARDED,
    TURN_REVALUED,
    WIDTHS,
)


@final
class Log:
    def __init__(self) -> None:
        self.words = vec[i64]()
        self.size: i64 = 0
        self.room: i64 = 0
        self.events: i64 = 0  # without the notes
        self.notes: i64 = 0

    def clear(self) -> None:
        self.size = 0
        self.events = 0
        self.notes = 0

    def reserve(self, size: i64) -> None:
        """Give an empty log room for a known number of words."""
        self.words = vec[i64]([0] * size)
        self.room = size

    def _grow(self, needed: i64) -> None:
        self.words = grown(self.words, self.size, needed)
        self.room = len(self.words)

    def _open(self, width: i64) -> i64:
        """Make room for a row, and say where it starts."""
        at = self.size
        if at + width > self.room:
            self._grow(at + width)
        self.size = at + width
        self.events += 1
        return at

    def _count_as_note(self) -> None:
        self.events -= 1
        self.notes += 1

    def add1(self, kind: i64, a: i64) -> None:
        at = self._open(2)
        words = self.words
        words[at] = kind
        words[at + 1] = a

    def add2(self, kind: i64, a: i64, b: i64) -> None:
        at = self._open(3)
        words = self.words
        words[at] = kind
        words[at + 1] = a
        words[at + 2] = b

    def add3(self, kind: i64, a: i64, b: i64, c: i64) -> None:
        at = self._open(4)
        words = self.words
        words[at] = kind
        words[at + 1] = a
        words[at + 2] = b
        words[at + 3] = c

    def add4(self, kind: i64, a: i64, b: i64, c: i64, d: i64) -> None:
        at = self._open(5)
        words = self.words
        words[at] = kind
        words[at + 1] = a
        words[at + 2] = b
        words[at + 3] = c
        words[at + 4] = d

    def add5(self, kind: i64, a: i64, b: i64, c: i64, d: i64, e: i64) -> None:
        at = self._open(6)
        words = self.words
        words[at] = kind
        words[at + 1] = a
        words[at + 2] = b
        words[at + 3] = c
        words[at + 4] = d
        words[at + 5] = e

    def add_list(self, kind: i64, seat: i64, items: Buffer, after: i64) -> None:
        """A row of a seat and a list, and room for `after` more fields."""
        count = items.size
        at = self._open(3 + count + after)
        words = self.words
        words[at] = kind
        words[at + 1] = seat
        words[at + 2] = count
        for index in range(count):
            words[at + 3 + index] = items.items[index]

    def move_chosen(self, seat: i64, tags: Buffer, score: i64) -> None:
        self.add_list(MOVE_CHOSEN, seat, tags, 1)
        self.words[self.size - 1] = score
        self._count_as_note()

    def rewarded(self, seat: i64, cause: i64, amount: i64) -> None:
        self.add3(REWARDED, seat, cause, amount)
        self._count_as_note()

    def turn_revalued(self, seat: i64, turn: i64, cause: i64, amount: i64) -> None:
        self.add4(TURN_REVALUED, seat, turn, cause, amount)
        self._count_as_note()

    def control_changed(self, seat: i64, player: i64) -> None:
        self.add2(CONTROL_CHANGED, seat, player)
        self._count_as_note()

    def after(self, at: i64) -> i64:
        """Where the row after the one at `at` starts."""
        kind = self.words[at]
        if kind == MOVE_CHOSEN or kind == DECK_SHUFFLED:  # noqa: SIM109 (a tuple is slower)
            return at + WIDTHS[kind] + self.words[at + 2]
        return at + WIDTHS[kind]

    def rows(self, start: i64 = 0) -> list[list[int]]:
        """The rows from word `start` on."""
        rows: list[list[int]] = []
        while start < self.size:
            end = self.after(start)
            rows.append(list(self.words[start:end]))
            start = end
        return rows


def log_of(rows: list[list[int]]) -> Log:
    """A log of stored rows. Raises ValueError, TypeError or OverflowError on a malformed one."""
    size: i64 = 0
    for row in rows:
        size += len(row)
    log = Log()
    log.reserve(size)
    words = log.words
    for row in rows:
        at = log._open(len(row))
        end = at
        for word in row:
            words[end] = word
            end += 1
        kind = words[at] if end > at else i64(KIND_COUNT)
        if not 0 <= kind < KIND_COUNT or end < at + WIDTHS[kind] or log.after(at) != end:
            raise ValueError(f"event {log.events + log.notes} is of no known shape")
        if kind >= FIRST_NOTE:
            log._count_as_note()
    return log
