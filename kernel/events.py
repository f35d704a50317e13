"""Every event, as users meet it. A row holds the kind, then these fields in this order.

Seats are 1 and 2, lanes count from 1, and a creature is named by its number.
"""

from typing import Annotated

import attrs

# The annotation says how `codec` reads a field's integer.
CardId = Annotated[str, "card"]
CardIds = Annotated[tuple[str, ...], "cards"]
Tags = Annotated[tuple[str, ...], "tags"]
Weight = Annotated[float, "millionths"]
Pick = Annotated[int | None, "pick"]
NoneForZero = Annotated[int | None, "none for 0"]
Keyword = Annotated[str, "keyword"]
Trigger = Annotated[str, "trigger"]
Reason = Annotated[str, "reason"]
RewardCause = Annotated[str, "reward"]


@attrs.frozen
class Cause:
    """Why something happened: a trigger or a rule, and the card and creature behind it, if any."""

    kind: str
    card: str | None
    creature: int | None


Caused = Annotated[Cause, "cause"]


class Event:
    """One step of a match."""

    __slots__ = ()


@attrs.frozen
class DeckShuffled(Event):
    """A seat's whole deck, bottom card first."""

    seat: int
    cards: CardIds


@attrs.frozen
class TurnStarted(Event):
    """`mana` includes seat 2's extra, and `turn` counts the turns of both seats."""

    seat: int
    mana: int
    turn: int


@attrs.frozen
class CardDrawn(Event):
    """The top card of a deck went to the hand."""

    seat: int
    card: CardId
    cause: Caused


@attrs.frozen
class CardBurned(Event):
    """The top card of a deck was lost, because the hand was full."""

    seat: int
    card: CardId
    cause: Caused


@attrs.frozen
class CardPlayed(Event):
    """`target` is the pick: a creature's number, 0 for a hero, or None."""

    seat: int
    card: CardId
    lane: int
    target: Pick


@attrs.frozen
class CreatureEntered(Event):
    """A creature was played (its cause is `hand`) or summoned, in front of its allies."""

    creature: int
    seat: int
    card: CardId
    lane: int
    cause: Caused


@attrs.frozen
class AbilityFired(Event):
    """An ability started. `creature` is None for a spell."""

    seat: int
    card: CardId
    creature: NoneForZero
    trigger: Trigger


@attrs.frozen
class TurnPassed(Event):
    """A seat passed. Its `turn_end` abilities and the clash follow."""

    seat: int


@attrs.frozen
class CreatureStruck(Event):
    """A creature of `seat` struck in the clash. `target` is a creature, or 0 for the hero."""

    creature: int
    seat: int
    target: int


@attrs.frozen
class CreatureDamaged(Event):
    """Overkill counts, unless it broke through to the hero."""

    creature: int
    amount: int
    cause: Caused


@attrs.frozen
class HeroDamaged(Event):
    """`seat` is the victim. Fatigue and overkill count."""

    seat: int
    amount: int
    cause: Caused


@attrs.frozen
class CreatureHealed(Event):
    """`amount` is the health that it regained."""

    creature: int
    amount: int
    cause: Caused


@attrs.frozen
class HeroHealed(Event):
    """A hero gained health."""

    seat: int
    amount: int
    cause: Caused


@attrs.frozen
class WardSpent(Event):
    """A ward cancelled damage, and is gone."""

    creature: int
    cause: Caused


@attrs.frozen
class CreatureKilled(Event):
    """A creature is dying of a `kill` effect or a `lethal` strike."""

    creature: int
    cause: Caused


@attrs.frozen
class CreatureDied(Event):
    """A dying creature left the board. The cause is what made it dying."""

    creature: int
    seat: int
    card: CardId
    lane: int
    cause: Caused


@attrs.frozen
class CreatureStolen(Event):
    """A creature moved to the front of `seat`'s side of its lane."""

    creature: int
    seat: int
    cause: Caused


@attrs.frozen
class CreatureBuffed(Event):
    """The signed changes in attack, which stops at 0, and in health."""

    creature: int
    attack: int
    health: int
    cause: Caused


@attrs.frozen
class KeywordGranted(Event):
    """A creature gained a keyword."""

    creature: int
    keyword: Keyword
    cause: Caused


@attrs.frozen
class CreatureSilenced(Event):
    """A creature lost its keywords and abilities."""

    creature: int
    cause: Caused


@attrs.frozen
class TurnEnded(Event):
    """A seat's pass has resolved, and the match goes on."""

    seat: int


@attrs.frozen
class MatchEnded(Event):
    """`winner` is None in a draw. Only the last rewards follow."""

    winner: NoneForZero
    reason: Reason


@attrs.frozen
class MoveChosen(Event):
    """Comes before every move, with the tags and the score that its player saw in it."""

    seat: int
    tags: Tags
    score: Weight


@attrs.frozen
class Rewarded(Event):
    """The classic rule added `amount` to each entry of a seat's engaged list."""

    seat: int
    cause: RewardCause
    amount: Weight


@attrs.frozen
class TurnRevalued(Event):
    """The planner's rule added `amount` to each tag of the pass that ended `turn`."""

    seat: int
    turn: int
    cause: RewardCause
    amount: Weight


@attrs.frozen
class ControlChanged(Event):
    """Another player took over a seat. `player` counts from 0 in the match file's players."""

    seat: int
    player: int


# An event's place here is its kind.
EVENT_TYPES: tuple[type[Event], ...] = (
    DeckShuffled,
    TurnStarted,
    CardDrawn,
    CardBurned,
    CardPlayed,
    CreatureEntered,
    AbilityFired,
    TurnPassed,
    CreatureStruck,
    CreatureDamaged,
    HeroDamaged,
    CreatureHealed,
    HeroHealed,
    WardSpent,
    CreatureKilled,
    CreatureDied,
    CreatureStolen,
    CreatureBuffed,
    KeywordGranted,
    CreatureSilenced,
    TurnEnded,
    MatchEnded,
    MoveChosen,
    Rewarded,
    TurnRevalued,
    ControlChanged,
)
