"""The rule settings of a game, each declared once: its default, its range and its sentences.

Game files, `whatif`, `check`, the manual and the kernel's `Settings` all follow from this class.
A stored game that lacks a setting gets its default, so a new one must be off by default.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import attrs

from cardsim.kernel.model.limits import (
    MAX_AMOUNT,
    MAX_DECK,
    MAX_HAND,
    MAX_LANES,
    MAX_TURNS,
    STAT_LIMIT,
    between,
)
from cardsim.kernel.model.prose import counted


class Setting(NamedTuple):
    """`controls` is for the manual. `says` tells a value in words, or gives "" to leave it out."""

    values: range | tuple[Any, ...]
    controls: str
    says: Callable[[Any], str]


def _number(default: int, values: range, controls: str, says: Callable[[int], str]) -> Any:
    return attrs.field(default=default, metadata={Setting: Setting(values, controls, says)})


def _choice(controls: str, sentences: dict[Any, str]) -> Any:
    """The first choice is the default."""
    setting = Setting(tuple(sentences), controls, sentences.__getitem__)
    return attrs.field(default=setting.values[0], metadata={Setting: setting})


@attrs.frozen
class Rules:
    """The settings of a game."""

    lanes: int = _number(
        3,
        between(1, MAX_LANES),
        "how many lanes the board has",
        lambda n: f"The board has {counted(n, 'lane')}.",
    )
    lane_capacity: int = _number(
        3,
        between(1, 8),
        "how many creatures one seat may have in one lane",
        lambda n: f"A lane has room for {counted(n, 'creature')} a side.",
    )
    hero_health: int = _number(
        40,
        between(1, STAT_LIMIT),
        "starting health",
        lambda n: f"Heroes start with {n:,} health.",
    )
    mana_max: int = _number(
        10,
        between(1, MAX_AMOUNT),
        "where mana stops growing",
        lambda n: f"Mana rises each turn, up to {n}.",
    )
    opening_hand: int = _number(
        3,
        between(0, 100),
        "cards dealt to each seat before the first turn",
        lambda n: f"A hand starts with {counted(n, 'card')}.",
    )
    hand_max: int = _number(
        10,
        between(1, MAX_HAND),
        "the size of a full hand",
        lambda n: f"A full hand holds {counted(n, 'card')}.",
    )
    second_extra_cards: int = _number(
        0,
        between(0, 100),
        "further opening cards for seat 2",
        lambda n: f"Seat 2 opens with {counted(n, 'more card')}." if n else "",
    )
    second_extra_mana_turns: int = _number(
        3,
        between(0, 10_000),
        "for how many turns seat 2 gets 1 more mana, which may exceed `mana_max`",
        lambda n: f"Seat 2 has 1 more mana for {counted(n, 'turn')}." if n else "",
    )
    strikes: str = _choice(
        "whether both sides strike in a clash, or only the seat that passed, or there is no clash"
        " and players [choose their attacks](#chosen-attacks)",
        {
            "both": "When a seat passes, both sides strike at once.",
            "active": "When a seat passes, only its own creatures strike.",
            "chosen": "A creature attacks when its player says so, and the defender hits back.",
        },
    )
    summoning_sickness: bool = _choice(
        "whether a creature sits out the turn it entered",
        {
            False: "A creature can strike in the turn it entered.",
            True: "A creature does not strike in the turn it entered, unless it has charge.",
        },
    )
    deck_size: int = _number(
        30,
        between(1, MAX_DECK),
        "cards in a random deck",
        lambda n: f"A random deck has {counted(n, 'card')}.",
    )
    turn_limit: int = _number(
        200,
        between(1, MAX_TURNS),
        "the last turn, counting those of both seats",
        lambda n: f"A match is a draw after {counted(n, 'turn')}, counting both seats.",
    )
    draws_per_turn: int = _number(
        1,
        between(0, 20),
        "cards drawn at the start of a turn",
        lambda n: f"A turn starts with {counted(n, 'draw')}." if n != 1 else "",
    )
    mana_start: int = _number(
        1,
        between(0, MAX_AMOUNT),
        "a seat's mana in its first turn",
        lambda n: f"Mana starts at {n}." if n != 1 else "",
    )
    mana_growth: int = _number(
        1,
        between(0, MAX_AMOUNT),
        "by how much mana rises each turn",
        lambda n: f"Mana rises by {n}." if n != 1 else "",
    )
    plays_per_turn: int = _number(
        0,
        between(0, 100),
        "the most cards that a seat may play in a turn; 0 is no limit",
        lambda n: f"A seat plays at most {counted(n, 'card')} a turn." if n else "",
    )
    full_lane: str = _choice(
        "whether a creature can be played into a full lane, whose backmost then goes to the"
        " graveyard without dying",
        {"refuse": "", "replace": "A creature played into a full lane replaces the backmost."},
    )
    full_hand: str = _choice(
        "whether a card drawn into a full hand is burned, or stays in the deck",
        {"burn": "", "skip": "A full hand draws nothing."},
    )
    empty_deck: str = _choice(
        "what a draw from an empty deck does; `reshuffle` makes the graveyard the deck, and `rune`"
        " takes the hero down to its next rune, or to 0",
        {
            "fatigue": "",
            "reshuffle": "An empty deck is made again from the graveyard.",
            "lose": "A seat that must draw from an empty deck loses.",
            "nothing": "An empty deck does no harm.",
            "rune": "A draw from an empty deck takes the hero down to its next rune.",
        },
    )
    wounds_heal: bool = _choice(
        "whether every creature returns to full health as a turn ends, which fires no `healed`",
        {False: "", True: "Wounds heal at the end of each turn."},
    )
    overheal: bool = _choice(
        "whether a hero can be healed past its starting health",
        {True: "", False: "A hero is never healed past its starting health."},
    )
    mulligan_cost: int = _number(
        0,
        between(0, MAX_AMOUNT),
        "opening cards that cost this or more are replaced, once, and shuffled back; 0 is none",
        lambda n: f"Opening cards that cost {n} or more are replaced once." if n else "",
    )
    needs_target: str = _choice(
        "which cards cannot be played unless each of their picks has something to pick",
        {
            "none": "",
            "spells": "A spell needs its target to be played.",
            "all": "A card needs its target to be played.",
        },
    )
    permanent_max: int = _number(
        4,
        between(1, 8),
        "how many permanents one seat may have",
        lambda n: f"A seat has room for {counted(n, 'permanent')}." if n != 4 else "",
    )
    harmless_attacks: bool = _choice(
        "whether a creature with 0 attack may make a chosen attack",
        {False: "", True: "A creature with 0 attack may attack."},
    )
    rune_health: int = _number(
        0,
        between(0, STAT_LIMIT),
        "a hero has a [rune](#runes) at each multiple of this below its starting health; 0 is none",
        lambda n: (
            f"A rune breaks at each multiple of {n:,} health, for a card next turn." if n else ""
        ),
    )
    deck_turns: int = _number(
        0,
        between(0, MAX_TURNS),
        "after how many of a seat's own turns its deck counts as empty; 0 is never",
        lambda n: f"A deck counts as empty after {counted(n, 'turn')} of its seat." if n else "",
    )
    extra_mana_until_spent: bool = _choice(
        "whether seat 2's extra mana also ends when it passes with no mana left",
        {False: "", True: "Seat 2's extra mana ends once it has been spent."},
    )
    both_fall: str = _choice(
        "who wins if both heroes fall in one step: the healthier, or the seat whose turn it is",
        {"healthier": "", "active": "If both heroes fall, the seat whose turn it is wins."},
    )

    def sentences(self) -> list[str]:
        """These settings in plain words."""
        said = {name: setting.says(getattr(self, name)) for name, setting in SETTINGS.items()}
        if self.second_extra_mana_turns and 2 * self.second_extra_mana_turns >= self.turn_limit:
            said["second_extra_mana_turns"] = "Seat 2 has 1 more mana in every turn."
        if said.pop("extra_mana_until_spent") and (extra := said["second_extra_mana_turns"]):
            said["second_extra_mana_turns"] = f"{extra[:-1]}, until it passes with none left."
        return list(filter(None, said.values()))


SETTINGS: dict[str, Setting] = {
    field.name: field.metadata[Setting] for field in attrs.fields(Rules)
}
