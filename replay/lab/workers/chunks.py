"""Cutting series of matches between frozen bots into chunks, which workers play.

What comes back from a chunk is whole numbers that add up, so where the cuts fall changes no
result. That lets their length follow the clock, for bots that differ ten thousandfold in speed.
"""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import Any

import attrs

from cardsim.kernel.brain.weights import Tags
from cardsim.kernel.match.seating import Decks, Seating
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.limits import MATCH_LIMIT
from cardsim.kernel.model.players import Player
from cardsim.replay.lab.workers.pool import Workers

CHUNK_SECONDS = 0.4
# A chunk must also outlast sending its game and brains to a worker, many times over.
SECONDS_PER_CARD = 3e-4
SECONDS_PER_TAG = 1e-5
GROWTH = 16

# Hears how much of the work is done, and how much there is.
Progress = Callable[[int, int], None]


@attrs.frozen
class Series:
    """The deals `mixed_seed(seed, i)` for each i in `deals`, and the function that plays them."""

    play: Callable[["Series"], Any]
    game: Game
    first: Player
    second: Player
    decks: Decks
    seed: int
    deals: range

    def seating(self, *, swapped: bool = False, tags: Tags | None = None) -> Seating:
        """Its two players at its game, frozen."""
        players = (self.second, self.first) if swapped else (self.first, self.second)
        first, second = (attrs.evolve(player, learns=False) for player in players)
        return Seating(self.game, first, second, self.decks, tags=tags)


def checked_count(name: str, count: int, low: int, high: int = MATCH_LIMIT) -> int:
    """The count, if it is a whole number within its bounds."""
    if isinstance(count, bool) or not isinstance(count, int) or not low <= count <= high:
        raise BadInput(f"{name} must be a whole number from {low:,} to {high:,}, not {count!r}.")
    return count


def play_chunks(
    workers: Workers, all_series: Sequence[Series], fullness: Callable[[Any], float] = lambda _: 0
) -> Iterator[tuple[int, int, Any]]:
    """For each chunk in order: the index of its series, its number of deals, and its result.

    `fullness` is a result's size, as a share of the most that one should hold.
    """
    lengths: dict[object, int] = {}

    def chunks() -> Iterator[tuple[int, Series]]:
        for index, series in enumerate(all_series):
            left = series.deals
            while left:
                length = lengths.get(_pace_key(series), 1)
                yield index, attrs.evolve(series, deals=left[:length])
                left = left[length:]

    for index, deals, seconds, result in workers.map(_timed, chunks()):
        series = all_series[index]
        key = _pace_key(series)
        fitting = int(deals / max(seconds / _chunk_seconds(series), fullness(result), 1e-6))
        # A series' last chunk is a remnant, and mostly set-up: it says little about the pace.
        if 2 * deals > lengths.get(key, 1) or fitting < deals:
            lengths[key] = max(1, min(fitting, deals * GROWTH))
        yield index, deals, result


def _pace_key(series: Series) -> object:
    return series.play, series.first.name, series.second.name


def _chunk_seconds(series: Series) -> float:
    tags = len(series.first.weights) + len(series.second.weights)
    return CHUNK_SECONDS + SECONDS_PER_CARD * len(series.game.cards) + SECONDS_PER_TAG * tags


def _timed(task: tuple[int, Series]) -> tuple[int, int, float, Any]:
    index, chunk = task
    began = perf_counter()
    result = chunk.play(chunk)
    return index, len(chunk.deals), perf_counter() - began, result
