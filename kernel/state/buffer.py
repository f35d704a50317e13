"""A list of integers that keeps its memory when it is emptied."""

from typing import final

from librt.vecs import extend, vec
from mypy_extensions import i64


def grown(items: vec[i64], used: i64, needed: i64) -> vec[i64]:
    """A new vector that starts with the used items, and has room for twice those needed."""
    return extend(items[:used], vec[i64]([0] * (2 * needed + 8 - used)))


@final
class Buffer:
    def __init__(self) -> None:
        self.items = vec[i64]()
        self.size: i64 = 0

    def at(self, index: i64) -> i64:
        return self.items[index]

    def push(self, item: i64) -> None:
        size = self.size
        if size == len(self.items):
            self._grow(size + 1)
        self.items[size] = item
        self.size = size + 1

    def pop(self) -> i64:
        self.size -= 1
        return self.at(self.size)

    def add_room(self, count: i64) -> i64:
        """Grow by so many items, for the caller to fill, and say where they start."""
        start = self.size
        if start + count > len(self.items):
            self._grow(start + count)
        self.size = start + count
        return start

    def _grow(self, needed: i64) -> None:
        self.items = grown(self.items, self.size, needed)

    def push_all(self, other: "Buffer", start: i64, end: i64) -> None:
        self.push_span(other.items, start, end)

    def push_span(self, source: vec[i64], start: i64, end: i64) -> None:
        shift = self.add_room(end - start) - start
        items = self.items
        for index in range(start, end):
            items[shift + index] = source[index]

    def holds(self, item: i64) -> bool:
        for index in range(self.size):  # noqa: SIM110 (a generator is slower)
            if self.at(index) == item:
                return True
        return False

    def remove(self, item: i64) -> None:
        """Put the last item in the place of one that is there."""
        at: i64 = 0
        while self.at(at) != item:
            at += 1
        self.items[at] = self.pop()

    def clear(self) -> None:
        self.size = 0

    def to_list(self) -> list[int]:
        return list(self.items[: self.size])


def buffer_of(items: list[int]) -> Buffer:
    buffer = Buffer()
    buffer.items = vec[i64](items)
    buffer.size = len(items)
    return buffer
