"""A match cut into the steps that a page shows, each with the position that the kernel gives it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import attrs

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.events import CreatureStruck, Event
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.state import schema
from cardsim.kernel.state.log import is_note
from cardsim.kernel.state.packing import HERO
from cardsim.kernel.state.position import other
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.text.abilities import spaced
from cardsim.replay.text.attacks import has_attacks, ready_creatures
from cardsim.replay.text.costs import Costs, hand_costs
from cardsim.replay.text.narration import Line, Narrator, change_text, is_bookkeeping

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
    lines: list[Line]
    position: Snapshot
    costs: Costs
    ready: list[int]  # the creatures that can attack


def steps(recording: Recording) -> Iterator[Frame]:
    """The steps of a match that has verified."""
    rows = recording.rows
    names = [player.name for player in recording.header.players]
    narrator = Narrator(recording.header.game, players=names)
    position, costs = snapshot(narrator.state), hand_costs(narrator.state)
    step_of = _STEP_OF_ATTACKS if has_attacks(recording.header.game) else _STEP_OF
    has_passed = False
    for (start, kind), (stop, _) in pairwise([*_starts(rows, step_of), (len(rows), "")]):
        lines = narrator.tell(rows[start:stop])
        if not is_note(rows[start][schema.KIND]):
            position, costs = snapshot(narrator.state), hand_costs(narrator.state)
        has_passed = kind == "pass" or (has_passed and kind != "turn")
        ready = [] if has_passed else ready_creatures(narrator.state)
        yield Frame(kind, range(start, stop), lines, position, costs, ready)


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
