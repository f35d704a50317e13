"""A brain at work: tags as integer slots, and a weight in millionths for each."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.brain.journal import Journal
from cardsim.kernel.brain.keys import KeyIndex
from cardsim.kernel.model.limits import WEIGHT_LIMIT
from cardsim.kernel.state.bounds import saturated
from cardsim.kernel.state.buffer import Buffer, grown

UNREAD: Final = 0
READ: Final = 1
WRITTEN: Final = 2


@final
class Tags:
    """The text of each slot. All the brains of one match share these, so that its log is clear."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._slots: dict[str, int] = {}

    def slot(self, tag: str) -> i64:
        slot = self._slots.setdefault(tag, len(self.names))
        if slot == len(self.names):
            self.names.append(tag)
        return slot


@final
class Weights:
    """Reads `start` a tag at a time and never changes it, so copying a brain costs nothing."""

    def __init__(self, tags: Tags, start: dict[str, int]) -> None:
        self.tags = tags
        self.start = start
        self.values = vec[i64]()
        self.use = vec[i64]()
        self.journal: Journal | None = None
        self.rewards: i64 = 0  # so far. A sum of weights holds until the next.
        self._indexes: dict[object, KeyIndex] = {}

    def index(self, kind: object) -> KeyIndex:
        """From keys to slots, for all the taggers of one kind."""
        if kind not in self._indexes:
            self._indexes[kind] = KeyIndex()
        return self._indexes[kind]

    def slot(self, tag: str) -> i64:
        """The slot of a tag, which is ready to be read and written from now on."""
        slot = self.tags.slot(tag)
        known = len(self.values)
        if slot >= known:
            self.values = grown(self.values, known, slot + 1)
            self.use = grown(self.use, known, slot + 1)
        if self.use[slot] == UNREAD:
            self.use[slot] = READ
            self.values[slot] = self.start.get(tag, 0)
        return slot

    def has_slots(self, slots: Buffer) -> bool:
        return all(0 <= slot < len(self.tags.names) for slot in slots.to_list())

    def reward(self, slots: Buffer, amount: i64, seat: i64, cause: i64) -> None:
        """Add to a weight once for each time that its slot is listed."""
        self.rewards += 1
        journal = self.journal
        values = self.values
        use = self.use
        for index in range(slots.size):
            slot = slots.items[index]
            before = values[slot]
            after = saturated(before + amount, WEIGHT_LIMIT)
            values[slot] = after
            use[slot] = WRITTEN
            if journal is not None:
                journal.changed(seat, slot, cause, after - before)

    def read(self) -> dict[str, int]:
        """The part of `start` that has been read."""
        return {tag: self.start[tag] for tag in self._at_least(READ) if tag in self.start}

    def written(self) -> dict[str, int]:
        """The present weight of each tag that has been rewarded."""
        return self._at_least(WRITTEN)

    def table(self) -> dict[str, int]:
        """The whole brain as it is now."""
        return {**self.start, **self.written()}

    def _at_least(self, use: i64) -> dict[str, int]:
        names = self.tags.names
        return {
            names[slot]: self.values[slot] for slot in range(len(self.use)) if self.use[slot] >= use
        }
