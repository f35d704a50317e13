"""A match cut into the steps that a page shows, each with the position that the kernel gives it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import attrs

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.events import CreatureStruck, Event
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state import schema
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.log import is_note
from cardsim.kernel.state.packing import HERO
from cardsim.kernel.state.position import other
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.text.abilities import spaced
from cardsim.replay.text.attacks import has_attacks, ready_creatures
from cardsim.replay.text.costs import Costs, hand_costs
from cardsim.replay.text.narration import Line, Narrator, change_text, is_bookkeeping, outcome

# The kind of step that an event belongs to. Any other event goes with the one before it.
_STEP_OF = {
    schema.DECK_SHUFFLED: "deal",
    schema.TURN_STARTED: "turn",
    schema.MOVE_CHOSEN: "decision",
    schema.CARD_PLAYED: "play",
    schema.ABILITY_ACTIVATED: "play",
    schema.TURN_PASSED: "clash",
    schema.CREATURE_STRUCK: "clash",
    schema.CREATURE_DIED: "deaths",
    schema.MATCH_ENDED: "end",
    schema.REWARDED: "reward",
    schema.TURN_REVALUED: "reward",
    schema.CONTROL_CHANGED: "handover",
}
# Under chosen attacks, a strike goes with the move that led to it.
_STEP_OF_ATTACKS = {kind: step for kind, step in _STEP_OF.items() if step != "clash"} | {
    schema.ATTACK_DECLARED: "attack",
    schema.TURN_PASSED: "pass",
}


class Frame(NamedTuple):
    """A run of events, by their places in the log, and the position after them."""

    kind: str
    events: range
    happened: list[Event]  # but for notes
    lines: list[Line]
    position: Snapshot
    costs: Costs
    ready: list[int]  # the creatures that can attack
    result: str


def steps(recording: Recording, seen_by: int | None = None) -> Iterator[Frame]:
    """The steps of a match that has verified."""
    names = [player.name for player in recording.header.players]
    return Framer(recording.header.game, names, seen_by).frames(recording.rows)


class Framer:
    """Follows a match from its first event. With `seen_by`, it keeps to what that seat knows."""

    def __init__(self, game: Game, players: Sequence[str], seen_by: int | None = None) -> None:
        self._seen_by = seen_by
        self._narrator = Narrator(game, seen_by, players)
        self._codec = Codec(rulebook_of(game), [])
        self._step_of = _STEP_OF_ATTACKS if has_attacks(game) else _STEP_OF
        self._view = self._look()
        self._has_passed = False

    def frames(self, rows: list[list[int]]) -> Iterator[Frame]:
        """Those of the next rows of the log, which end where a move does."""
        narrator = self._narrator
        state, first = narrator.state, len(narrator.rows)
        for (start, kind), (stop, _) in pairwise([*_starts(rows, self._step_of), (len(rows), "")]):
            lines = narrator.tell(rows[start:stop])
            if kind == "reward" and self._seen_by:
                continue
            events = self._codec.events(
                [r for r in rows[start:stop] if not is_note(r[schema.KIND])]
            )
            if events:
                self._view = self._look()
            self._has_passed = kind == "pass" or (self._has_passed and kind != "turn")
            ready = [] if self._has_passed else ready_creatures(state)
            result = outcome(state, narrator.rows) if state.is_over() else ""
            places = range(first + start, first + stop)
            yield Frame(kind, places, events, lines, *self._view, ready, result)

    def _look(self) -> tuple[Snapshot, Costs]:
        position = snapshot(self._narrator.state, self._seen_by)
        both = zip(position.sides, hand_costs(self._narrator.state), strict=True)
        return position, tuple(() if side.hand is None else costs for side, costs in both)


def _starts(rows: list[list[int]], step_of: dict[int, str]) -> Iterator[tuple[int, str]]:
    present = ""
    for index, row in enumerate(rows):
        if (kind := step_of.get(row[schema.KIND], present)) != present:
            present = kind
            yield index, kind


def strikes(events: list[Event]) -> list[tuple[int, int, int]]:
    """Each strike's seat, striker and target. Here and in `marks`, minus a seat is its hero."""
    return [
        (event.seat, event.creature, -other(event.seat) if event.target == HERO else event.target)
        for event in events
        if isinstance(event, CreatureStruck)
    ]


def marks(events: list[Any]) -> list[tuple[int, str, str]]:
    """What these events did to each creature and hero: who, in which style, and a short label.

    The amounts of events that share a label add up.
    """
    sums: dict[tuple[int, str, str], int] = {}
    labels: dict[tuple[int, str, str], None] = {}
    for event in events:
        if event.mark and not is_bookkeeping(event):
            who = getattr(event, "creature", None) or -event.seat
            style, label = event.mark
            if "{amount}" in label:
                sums[who, style, label] = sums.get((who, style, label), 0) + event.amount
            else:
                change = change_text(event) if "{change}" in label else ""
                text = label.format(**attrs.asdict(event, recurse=False), change=change)
                labels[who, style, spaced(text)] = None
    totals = ((who, style, label.format(amount=sum)) for (who, style, label), sum in sums.items())
    return [*labels, *totals]
