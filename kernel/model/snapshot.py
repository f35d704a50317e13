"""A position as plain, immutable data.

The classes with many fields have no slots: a frozen one is then built in half the time.
"""

import reprlib
from collections.abc import Iterable, Mapping, Sized
from typing import Any, Self

import attrs

from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.deck_lists import place_of
from cardsim.kernel.model.errors import BadInput


@attrs.frozen
class Modifier:
    """A part of what a creature or hero has, as in the event `ModifierAdded`.

    `until` is the turn that it ends with, 0 for good, or -1 for an aura. The quality "used" marks
    an ability that was activated in this turn. The amount of "aim" is the number of the creature
    that this turn's strikes go to, or -1 for the enemy hero.
    """

    quality: str
    amount: int
    until: int = 0
    ability: str | None = None


@attrs.frozen
class PastCard:
    """`deed` is "died", "discarded" or "played"."""

    card: str
    deed: str
    this_turn: bool = False
    in_graveyard: bool = True


@attrs.frozen(slots=False)
class Creature:
    """A creature or permanent, with the values in force. Silence makes `has_abilities` false.

    `granted` has the abilities that it was given, in standard spelling. `amounts` has whichever of
    armor, shield, counters, extra_strikes and lane it has.
    `attacks` counts those chosen in this turn.
    `modifiers` says which parts of all that can end. Where they change its attack or keywords,
    `own_attack` and `own_keywords` are what it would have without them.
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
    modifiers: tuple[Modifier, ...] = ()
    own_attack: int | None = None
    own_keywords: tuple[str, ...] | None = None

    @classmethod
    def of(cls, card: Card, **changes: Any) -> Self:
        """As printed, but for the changes, and ready to attack. Number 0 takes the next one."""
        _expect(card, Card, "a Card, such as game.card(id)")
        changes = _without_numpy(changes)
        _expect(changes.get("health", 0), int, "a whole number for health")
        printed: dict[str, Any] = {
            "number": 0,
            "attack": card.attack,
            "health": changes.get("full_health", card.health),
            "full_health": max(card.health, changes.get("health", 0)),
            "keywords": card.keywords,
            "has_abilities": bool(card.abilities),
        }
        return cls(card=card.id, **{**printed, "just_entered": False, "dying": False, **changes})


@attrs.frozen(slots=False)
class Side:
    """One seat. `hand` is None where it is hidden, and each lane runs from front to back.

    `shown` has the cards in its hand that both seats saw enter it. `graveyard` is oldest first, and
    is kept only in a game that refers to it. `granted` and `amounts` are its hero's. `rune` is the
    health at which its next rune breaks, or 0, and `deferred` the further cards that its next turn
    will draw. `spent_extra` is true once seat 2's extra mana has ended by being spent.
    `altered` has each changed card in its hand, with the changes to its cost, attack and health.
    `gifts` has each keyword and ability given to one of those: its card, which copy from 1, and
    the gift in standard spelling.
    `past` has all that it has played, discarded and lost, in a game that keeps a graveyard.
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
    modifiers: tuple[Modifier, ...] = ()
    past: tuple[PastCard, ...] = ()
    gifts: tuple[tuple[str, int, str], ...] = ()

    @classmethod
    def of(
        cls,
        game: Game,
        lanes: Mapping[int, Iterable[Creature | str]] | None = None,
        permanents: Iterable[Creature | str] = (),
        **changes: Any,
    ) -> Self:
        """A seat with no mana and no hand, whose hero is as at the start, but for the changes.

        `lanes` has those that are not empty, by number. An id stands for its card as printed.
        """
        _expect(game, Game, "a Game first")
        changes = _without_numpy(changes)
        _expect(changes.get("hand") or (), Sized, "card ids for hand, or a number for hand_size")
        for name in ("health", "hand_size"):
            _expect(changes.get(name, 0), int, f"a whole number for {name}")
        rules = game.rules
        lanes = lanes or {}
        numbers = range(1, rules.lanes + 1)
        if not isinstance(lanes, Mapping) or not all(lane in numbers for lane in lanes):
            raise BadInput(f'Give lanes by number, from 1 to {rules.lanes}, as in {{1: ["rat"]}}.')
        held = changes.get("hand_size", len(changes.get("hand") or ()))
        below = min(changes.get("health", rules.hero_health), rules.hero_health) - 1
        usual: dict[str, Any] = {
            "health": rules.hero_health,
            "mana": 0,
            "hand": None if held else (),
            "hand_size": held,
            "deck_size": max(rules.deck_size - held, 0),
            "fatigue": 0,
            "lanes": tuple(_creatures(game, lanes.get(lane, ())) for lane in numbers),
            "permanents": _creatures(game, permanents),
            "granted": tuple(map(str, game.hero_abilities.get("", ()))),
            "rune": rules.rune_health and max(below - below % rules.rune_health, 0),
        }
        return cls(**{**usual, **changes})


def _without_numpy(changes: dict[str, Any]) -> dict[str, Any]:
    """A position that was drawn or observed with NumPy has its numbers and arrays."""
    return {name: one.tolist() if hasattr(one, "tolist") else one for name, one in changes.items()}


def _expect(value: object, kind: type, wanted: str) -> None:
    """For what `of` works with. `match_from` checks the rest."""
    if not isinstance(value, kind):
        raise BadInput(f"Expected {wanted}, not {reprlib.repr(value)}.")


def _creatures(game: Game, given: Iterable[Creature | str]) -> tuple[Creature, ...]:
    given = [given] if isinstance(given, str | Creature) else given
    _expect(given, Iterable, "a list of creatures or card ids")
    return tuple(
        one if isinstance(one, Creature) else Creature.of(game.cards[place_of(game, one)])
        for one in given
    )


@attrs.frozen(slots=False)
class Snapshot:
    """`sides[0]` is seat 1. `reason` is None until the match is over.

    `moves` counts those made in this turn, and `entered` the creatures that have ever entered.
    """

    turn: int
    active: int
    sides: tuple[Side, Side]
    winner: int | None = None
    reason: str | None = None
    moves: int = 0
    entered: int = 0
