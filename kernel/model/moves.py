"""A move, as users meet it."""

import reprlib
from collections.abc import Iterable, Sequence

import attrs

from cardsim.kernel.model.prose import listed


@attrs.frozen(repr=False)
class Move:
    """Play a card, by id, onto a lane; or attack; or activate an ability. `Move()` is the pass.

    `target` is the first pick and `second` the other: a creature's number, 0 for a hero, a card's
    id, a lane as "lane 2", or None. Where either seat's hero or card could be meant, `target_seat`
    or `second_seat` says whose. `mode` counts the options of a `choose` from 1. `ability` counts
    from 1 those that `creature` can activate, or the hero if that is None. A permanent has no lane.
    An attack has only its `creature` and its `target`.
    """

    card: str | None = None
    lane: int | None = None
    target: int | str | None = None
    target_seat: int | None = attrs.field(default=None, repr=False)
    second: int | str | None = attrs.field(default=None, repr=False)
    second_seat: int | None = attrs.field(default=None, repr=False)
    mode: int | None = attrs.field(default=None, repr=False)
    creature: int | None = attrs.field(default=None, repr=False)
    ability: int | None = attrs.field(default=None, repr=False)

    @property
    def kind(self) -> str:
        """One of "play", "attack", "activate" and "pass"."""
        if self.card is not None:
            return "play"
        if self.ability is not None:
            return "activate"
        return "pass" if self.creature is None else "attack"

    def as_dict(self) -> dict[str, int | str | None]:
        """Its card, lane and target, and any other field that it uses."""
        return attrs.asdict(self, filter=lambda field, value: bool(field.repr) or value is not None)

    def __repr__(self) -> str:
        return f"Move({', '.join(f'{name}={value!r}' for name, value in self.as_dict().items())})"

    def __str__(self) -> str:
        if self.kind == "pass":
            return "pass"
        if self.kind == "attack":
            return f"attack {_pick_text(self.target, None)} with #{self.creature}"
        if self.kind == "play":
            text = f"play {self.card}" + (f" in lane {self.lane}" if self.lane else "")
        else:
            holder = f"#{self.creature}" if self.creature else "the hero"
            text = f"activate ability {self.ability} of {holder}"
        pairs = (self.target, self.target_seat), (self.second, self.second_seat)
        picks = " and ".join(_pick_text(*pair) for pair in pairs if pair[0] is not None)
        return (
            text + (f", option {self.mode}" if self.mode else "") + (picks and f", picking {picks}")
        )


def _pick_text(pick: int | str | None, seat: int | None) -> str:
    if pick == 0:
        return f"seat {seat}'s hero" if seat else "the hero"
    if isinstance(pick, str):
        return f"seat {seat}'s {pick}" if seat else pick
    return f"#{pick}"


# The fields in the order in which a move is made up.
_STEPS = ("creature", "ability", "lane", "mode", "target", "target_seat", "second", "second_seat")


def why_illegal(move: object, legal: Sequence[Move]) -> str:
    """What is wrong with something that is not among the legal moves, and what would do."""
    if not legal:
        return "The match is over, so no move is legal."
    if not isinstance(move, Move):
        return f"{reprlib.repr(move)} is not a Move. Take one of the legal moves."
    return f"{move!r} is not legal: {_cause(move, legal)}."


def _cause(move: Move, legal: Sequence[Move]) -> str:
    if move.kind == "pass":
        return "a pass has no lane or target"
    of_kind = [other for other in legal if other.kind == move.kind]
    alike = [other for other in of_kind if other.card == move.card]
    if not alike and move.kind == "activate":
        return "no ability can be activated now"
    if not alike and move.kind == "attack":
        return "no creature can attack now"
    if not alike:
        cards = f". The card must be {_choices(other.card for other in of_kind)}" if of_kind else ""
        return f"that card is not in hand, costs too much or has no room{cards}"
    for field in _STEPS:
        values = [getattr(other, field) for other in alike]
        if getattr(move, field) not in values:
            break
        alike = [other for other in alike if getattr(other, field) == getattr(move, field)]
    return f"its {field} must be {_choices(values)}"


def _choices(values: Iterable[object]) -> str:
    return listed(map(repr, dict.fromkeys(values)))
