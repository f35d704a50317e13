"""Streaming a series of matches into a folder of Parquet files."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, Self

import attrs
import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from cardsim.kernel.match.encoding import Encoder
from cardsim.kernel.match.seating import Decks, Seating, checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.building import rulebook_of
from cardsim.replay.files.folders import new_files
from cardsim.replay.files.storage import replacing
from cardsim.replay.lab.arena import distinct_names
from cardsim.replay.lab.datasets.tables import Tables, play_observed, play_plainly
from cardsim.replay.lab.workers.chunks import Progress, Series, checked_count, play_chunks
from cardsim.replay.lab.workers.pool import Workers

GROUP_BYTES = 16_000_000  # in memory, of the rows that are written together
CHUNK_BYTES = 12_000_000  # about, as a fast bot would fill a gigabyte in a chunk's usual time


class Dataset(NamedTuple):
    """What was written. The counts are those of rows."""

    files: list[Path]
    seed: int
    matches: int
    decisions: int
    events: int


def write_dataset(
    game: Game,
    players: Sequence[Player],
    folder: Path,
    workers: Workers,
    *,
    matches: int,
    seed: int | None = None,
    decks: Decks = (None, None),
    observations: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Dataset:
    """No file is replaced until all matches are played."""
    bots = zip(players, distinct_names([player.name for player in players]), strict=True)
    first, second = (attrs.evolve(player, name=name) for player, name in bots)
    deals, seed = range(checked_count("matches", matches, 1)), checked_seed(seed)
    Seating(game, first, second, decks)  # These two refuse what they cannot do.
    if observations:
        Encoder(rulebook_of(game))
    play = play_observed if observations else play_plainly
    series = Series(play, game, first, second, decks, seed, deals)
    names = [f"{table}.parquet" for table in Tables._fields]
    with new_files(folder, names, force=force) as files, ExitStack() as stack:
        drafts = [stack.enter_context(replacing(file)) for file in files]
        writers = [stack.enter_context(_Writer(draft)) for draft in drafts]
        for _, _, tables in play_chunks(workers, [series], _fullness):
            for writer, table in zip(writers, tables, strict=True):
                writer.add(table)
            if progress:
                progress(writers[0].rows, matches)
    return Dataset(files, seed, *(writer.rows for writer in writers))


def _fullness(tables: Tables) -> float:
    return float(sum(table.nbytes for table in tables) / CHUNK_BYTES)


class _Writer:
    """Gathers rows, since slow bots send few at a time, and a file lists each group in memory."""

    def __init__(self, file: BinaryIO) -> None:
        self.rows = 0
        self._file = file
        self._parquet: Any = None
        self._waiting: list[Any] = []
        self._size = 0

    def add(self, table: Any) -> None:
        self._parquet = self._parquet or self._open(table.schema)
        self._waiting.append(table)
        self.rows += len(table)
        self._size += table.nbytes
        if self._size > GROUP_BYTES:
            self._flush()

    def _open(self, schema: Any) -> Any:
        """Dictionaries of numbers and statistics of every column would take a third of the time."""
        texts = [field.name for field in schema if field.type == pa.string()]
        return ParquetWriter(
            self._file, schema, compression="zstd", use_dictionary=texts, write_statistics=["match"]
        )

    def _flush(self) -> None:
        self._parquet.write_table(pa.concat_tables(self._waiting))
        self._waiting, self._size = [], 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._waiting and error is None:
            self._flush()
        if self._parquet:
            self._parquet.close()
