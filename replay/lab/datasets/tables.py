"""Playing a run of matches into three Arrow tables. Workers do this."""

from typing import Any, NamedTuple

import attrs
import numpy as np
import pyarrow as pa

from cardsim.kernel.match.encoding import Encoder
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.transcript import DECISION_WORDS, Transcript
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.words import REASONS
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.packing import NOBODY
from cardsim.replay.lab.datasets.event_table import Words, distinct, event_columns
from cardsim.replay.lab.workers.chunks import Series

MATCHES = pa.schema(
    [
        *((name, pa.int64()) for name in ("match", "seed")),
        *((name, pa.string()) for name in ("bot1", "bot2", "deck1", "deck2", "reason")),
        *((name, pa.int32()) for name in ("winner", "turns", "decisions", "events")),
    ]
)
_TEXTS_OF_A_MOVE = ("kind", "card", "target", "second")  # A pick may be a number or a card.


class Tables(NamedTuple):
    matches: Any
    decisions: Any
    events: Any


def play_plainly(chunk: Series) -> Tables:
    return _play(chunk, None)


def play_observed(chunk: Series) -> Tables:
    return _play(chunk, Encoder(rulebook_of(chunk.game)))


def _play(chunk: Series, encoder: Encoder | None) -> Tables:
    """The first bot has seat 1 in the even matches."""
    rulebook, transcript = rulebook_of(chunk.game), Transcript(encoder)
    straight = chunk.seating()
    seatings = straight, chunk.seating(swapped=True, tags=straight.tags)
    rows = []
    for index in chunk.deals:
        seed, seating = mixed_seed(chunk.seed, index), seatings[index % 2]
        transcript.play(seating.referee, seed)
        rows.append((index, seed, *_summary(seating)))
    matches = pa.table(list(map(list, zip(*rows, strict=True))), schema=MATCHES)
    numbers = _numbered(matches, "events", "event")
    codec = Codec(rulebook, straight.tags.names)
    events = event_columns(_words(transcript.words), _words(transcript.rows), codec)
    decisions = _decisions(matches, transcript, rulebook)
    if encoder is not None:
        decisions |= _observed(transcript, decisions["legal_moves"], len(encoder.blank))
    return Tables(matches, pa.table(decisions), pa.table(numbers | events))


def _summary(seating: Seating) -> tuple[object, ...]:
    referee = seating.referee
    state = referee.state
    return (
        *(player.name for player in seating.players),
        referee.deck1.name(),
        referee.deck2.name(),
        REASONS[state.reason],
        None if state.winner == NOBODY else state.winner,
        state.turn,
        state.moves_made,
        state.log.events + state.log.notes,
    )


def _words(buffer: Buffer) -> Words:
    items: Any = buffer.items
    return np.frombuffer(items, np.int64, buffer.size) if buffer.size else np.zeros(0, np.int64)


def _numbered(matches: Any, counted: str, name: str) -> dict[str, Any]:
    """Each row's match, and its place in that match."""
    counts = matches[counted].to_numpy()
    places = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    return {"match": np.repeat(matches["match"].to_numpy(), counts), name: places.astype(np.int32)}


def _decisions(matches: Any, transcript: Transcript, rulebook: Rulebook) -> dict[str, Any]:
    table = _words(transcript.decisions).reshape(-1, len(DECISION_WORDS))
    words = dict(zip(DECISION_WORDS, table.T, strict=True))
    packed, codes = distinct(words.pop("move"))
    score = words.pop("score") / MILLION
    moves = [unpacked(rulebook, move) for move in packed]
    winners = matches["winner"].fill_null(NOBODY).to_numpy()
    winners = np.repeat(winners, matches["decisions"].to_numpy())
    return {
        **_numbered(matches, "decisions", "decision"),
        **{name: column.astype(np.int32) for name, column in words.items()},
        **{name: _field(moves, name).take(codes) for name in ("kind", *attrs.fields_dict(Move))},
        "score": score,
        "result": np.where(winners == NOBODY, 0.5, winners == words["seat"]),
    }


def _field(moves: list[Move], name: str) -> Any:
    values = [getattr(move, name) for move in moves]
    if name in _TEXTS_OF_A_MOVE:
        return pa.array([None if value is None else str(value) for value in values], pa.string())
    return pa.array(values, pa.int32())


def _observed(transcript: Transcript, counts: Words, width: int) -> dict[str, Any]:
    observations: Any = transcript.observations
    values = np.frombuffer(b"".join(observations), np.int32)
    legal = _words(transcript.legal_actions).astype(np.int32)
    return {
        "observation": pa.FixedSizeListArray.from_arrays(values, width),
        "action": _words(transcript.actions).astype(np.int32),
        "legal_actions": pa.ListArray.from_arrays(np.append(0, np.cumsum(counts)), legal),
    }
