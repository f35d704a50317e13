"""The bounds that the kernel relies on. `state.packing` checks that each fits its bits."""

from typing import Final

RULES_VERSION: Final = 1  # Raise it whenever the same seed and moves would give other events.

MAX_LANES: Final = 8
MAX_TURNS: Final = 10_000
MAX_CARDS: Final = 20_000  # in one game
MAX_EFFECTS: Final = 32  # on one card; keeps the sum of an option's weights within 63 bits
MAX_NESTING: Final = 16  # of phrases within phrases
MAX_ACTIVATED: Final = 8  # abilities that one creature or hero can activate
MAX_AMOUNT: Final = 999  # as written on a card
MAX_HAND: Final = 100
MAX_GIFTS: Final = 32  # keywords and abilities that one card in a hand can be given
MAX_DECK: Final = 1_000  # cards in one deck
DECK_GROWTH: Final = 60  # cards by which effects can take a deck past the game's largest

STAT_LIMIT: Final = 1_000_000
EFFECT_LIMIT: Final = 1_000  # in one step
MOVE_LIMIT: Final = 100  # in one turn, where cards can come back, be activated or attack
MAX_DEFERRED: Final = 100  # draws that wait for a seat's next turn
EVENT_LIMIT: Final = 200_000  # in one match, not counting what bots think and learn
# Each enters by an event. The step that passes EVENT_LIMIT may fill the board at every effect.
MAX_CREATURES: Final = EVENT_LIMIT + (EFFECT_LIMIT + 1) * 2 * MAX_LANES * 8

MATCH_LIMIT: Final = 1_000_000_000  # in one series
SEED_LIMIT: Final = 1 << 53
MILLION: Final = 1_000_000  # Weights and scores are whole millionths.
WEIGHT_LIMIT: Final = 1_000_000_000 * MILLION


def between(low: int, high: int) -> range:
    """Both ends included."""
    return range(low, high + 1)
