"""A match cut into the steps that a page shows, each with the position that the kernel gives it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardsim.kernel.game import kinds
from cardsim.kernel.game.vocabulary import HERO, KEYWORDS
from cardsim.kernel.recording import Recording
from cardsim.kernel.snapshot import Snapshot, snapshot
from cardsim.replay.narration import Line, Narrator

# The kind of step that an event belongs to. Any other event goes with the one before it.
_STEP_OF = {
    kinds.DECK_SHUFFLED: "deal",
    kinds.TURN_STARTED: "turn",
    kinds.MOVE_CHOSEN: "decision",
    kinds.CARD_PLAYED: "play",
    kinds.TURN_PASSED: "clash",
    kinds.CREATURE_STRUCK: "clash",
    kinds.CREATURE_DIED: "deaths",
    kinds.MATCH_ENDED: "end",
    kinds.REWARDED: "reward",
    kinds.TURN_REVALUED: "reward",
    kinds.CONTROL_CHANGED: "handover",
}


class Step(NamedTuple):
    """A run of events, by their places in the log, and the position after them."""

    kind: str
    events: range
    lines: list[Line]
    position: Snapshot


def steps(recording: Recording) -> Iterator[Step]:
    """The steps of a match that has verified."""
    rows = recording.rows
    names = [player.name for player in recording.header.players]
    narrator = Narrator(recording.header.game, players=names)
    position = snapshot(narrator.state)
    for (start, kind), (stop, _) in pairwise([*_starts(rows), (len(rows), "")]):
        lines = narrator.tell(rows[start:stop])
        if rows[start][0] < kinds.FIRST_NOTE:
            position = snapshot(narrator.state)
        yield Step(kind, range(start, stop), lines, position)


def _starts(rows: list[list[int]]) -> Iterator[tuple[int, str]]:
    present = ""
    for index, row in enumerate(rows):
        if (kind := _STEP_OF.get(row[0], present)) != present:
            present = kind
            yield index, kind


def strikes(rows: list[list[int]]) -> list[tuple[int, int, int]]:
    """Each strike's seat, striker and target. Here and in `marks`, minus a seat is its hero."""
    return [
        (row[2], row[1], row[2] - 3 if row[3] == HERO else row[3])
        for row in rows
        if row[0] == kinds.CREATURE_STRUCK
    ]


def marks(rows: list[list[int]]) -> list[tuple[int, str, str]]:
    """What these events did to each creature and hero: who, in which style, and a short label."""
    sums: dict[tuple[int, str], int] = {}
    words: dict[tuple[int, str, str], None] = {}
    for row in rows:
        match row:
            case [kinds.CREATURE_DAMAGED | kinds.HERO_DAMAGED as kind, who, amount, _]:
                key = (-who if kind == kinds.HERO_DAMAGED else who, "hurt")
                sums[key] = sums.get(key, 0) - amount
            case [kinds.CREATURE_HEALED | kinds.HERO_HEALED as kind, who, amount, _]:
                key = (-who if kind == kinds.HERO_HEALED else who, "healed")
                sums[key] = sums.get(key, 0) + amount
            case [kinds.CREATURE_ENTERED, who, *_]:
                words[who, "entered", ""] = None
            case [kinds.CREATURE_BUFFED, who, attack, health, _]:
                words[who, "changed", f"{attack:+}/{health:+}"] = None
            case [kinds.KEYWORD_GRANTED, who, keyword, _]:
                words[who, "changed", f"+{KEYWORDS[keyword]}"] = None
            case [kinds.WARD_SPENT, who, _]:
                words[who, "changed", "ward spent"] = None
            case [kinds.CREATURE_STOLEN, who, *_]:
                words[who, "changed", "stolen"] = None
            case [kinds.CREATURE_SILENCED, who, _]:
                words[who, "changed", "silenced"] = None
            case [kinds.CREATURE_KILLED, who, _]:
                words[who, "hurt", "killed"] = None
    return [*words, *((who, style, f"{amount:+}") for (who, style), amount in sums.items())]
