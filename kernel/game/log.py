"""The log: one row of integers per event, end to end in one vector."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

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
@mypyc_attr(acyclic=True)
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

    def share(self, other: "Log") -> None:
        """Become a copy of a log that is only ever appended to. The first write does the copying."""
        self.words = other.words
        self.size = other.size
        self.room = other.size
        self.events = other.events
        self.notes = other.notes

    def _grow(self, needed: i64) -> None:
        self.words = grown(self.words, self.size, needed)
        self.room = len(self.words)

    def _open(self, kind: i64, width: i64) -> i64:
        at = self.size
        if at + width > self.room:
            self._grow(at + width)
        self.size = at + width
        if kind < FIRST_NOTE:
            self.events += 1
        else:
            self.notes += 1
        self.words[at] = kind
        return at

    def add1(self, kind: i64, a: i64) -> None:
        at = self._open(kind, 2)
        self.words[at + 1] = a

    def add2(self, kind: i64, a: i64, b: i64) -> None:
        at = self._open(kind, 3)
        self.words[at + 1] = a
        self.words[at + 2] = b

    def add3(self, kind: i64, a: i64, b: i64, c: i64) -> None:
        at = self._open(kind, 4)
        self.words[at + 1] = a
        self.words[at + 2] = b
        self.words[at + 3] = c

    def add4(self, kind: i64, a: i64, b: i64, c: i64, d: i64) -> None:
        at = self._open(kind, 5)
        self.words[at + 1] = a
        self.words[at + 2] = b
        self.words[at + 3] = c
        self.words[at + 4] = d

    def add5(self, kind: i64, a: i64, b: i64, c: i64, d: i64, e: i64) -> None:
        at = self._open(kind, 6)
        self.words[at + 1] = a
        self.words[at + 2] = b
        self.words[at + 3] = c
        self.words[at + 4] = d
        self.words[at + 5] = e

    def add_list(self, kind: i64, seat: i64, items: Buffer) -> None:
        """A row of a seat and a list, and room for the fields that follow them."""
        count = items.size
        at = self._open(kind, i64(WIDTHS[kind]) + count)
        self.words[at + 1] = seat
        self.words[at + 2] = count
        for index in range(count):
            self.words[at + 3 + index] = items.items[index]

    def move_chosen(self, seat: i64, tags: Buffer, score: i64) -> None:
        self.add_list(MOVE_CHOSEN, seat, tags)
        self.words[self.size - 1] = score

    def rewarded(self, seat: i64, cause: i64, amount: i64) -> None:
        self.add3(REWARDED, seat, cause, amount)

    def turn_revalued(self, seat: i64, turn: i64, cause: i64, amount: i64) -> None:
        self.add4(TURN_REVALUED, seat, turn, cause, amount)

    def control_changed(self, seat: i64, player: i64) -> None:
        self.add2(CONTROL_CHANGED, seat, player)

    def after(self, at: i64) -> i64:
        """Where the row after the one at `at` starts."""
        kind = self.words[at]
        if kind == MOVE_CHOSEN or kind == DECK_SHUFFLED:  # noqa: SIM109 (a tuple is slower)
            return at + i64(WIDTHS[kind]) + self.words[at + 2]
        return at + i64(WIDTHS[kind])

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
    log = Log()
    for row in rows:
        width: i64 = len(row)
        if width < 2 or not 0 <= row[0] < KIND_COUNT or width < WIDTHS[row[0]]:
            raise ValueError(f"event {log.events + log.notes + 1} is of no known shape")
        at = log._open(row[0], width)
        for index in range(i64(1), width):
            log.words[at + index] = row[index]
        if log.after(at) != log.size:
            raise ValueError(f"event {log.events + log.notes} is of no known shape")
    return log
