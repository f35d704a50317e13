"""A position as plain, immutable data."""

import attrs


@attrs.frozen
class Creature:
    """A creature or permanent, with the values in force. Silence makes `has_abilities` false.

    `granted` has the abilities that it was given, in standard spelling. `amounts` has whichever of
    armor, shield, counters, extra_strikes and lane it has.
    `attacks` counts those chosen in this turn.
    """

    number: int
    card: str
    attack: int
    health: int
    full_health: int
    keywords: tuple[str, ...]
    has_abilities: bool
    just_entered: bool
    dying: bool
    granted: tuple[str, ...] = ()
    amounts: tuple[tuple[str, int], ...] = ()
    attacks: int = 0


@attrs.frozen
class Side:
    """One seat. `hand` is None where it is hidden, and each lane runs from front to back.

    `shown` has the cards in its hand that both seats saw enter it. `graveyard` is oldest first, and
    is kept only in a game that refers to it. `granted` and `amounts` are its hero's. `rune` is the
    health at which its next rune breaks, or 0, and `deferred` the further cards that its next turn
    will draw. `spent_extra` is true once seat 2's extra mana has ended by being spent.
    `altered` has each changed card in its hand, with the changes to its cost, attack and health.
    """

    health: int
    mana: int
    hand: tuple[str, ...] | None
    hand_size: int
    deck_size: int
    fatigue: int
    lanes: tuple[tuple[Creature, ...], ...]
    permanents: tuple[Creature, ...] = ()
    shown: tuple[str, ...] = ()
    graveyard: tuple[str, ...] = ()
    granted: tuple[str, ...] = ()
    amounts: tuple[tuple[str, int], ...] = ()
    rune: int = 0
    deferred: int = 0
    spent_extra: bool = False
    altered: tuple[tuple[str, int, int, int], ...] = ()


@attrs.frozen
class Snapshot:
    """`sides[0]` is seat 1. `reason` is None until the match is over."""

    turn: int
    active: int
    sides: tuple[Side, Side]
    winner: int | None
    reason: str | None
