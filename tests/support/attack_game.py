"""The example game with chosen attacks, and the same with every setting that goes with them."""

import attrs

from cardsim.replay.content.loading import load_game
from cardsim.replay.content.starter import EXAMPLES

DUEL = load_game(EXAMPLES["duel"])
RUNE_GAME = attrs.evolve(
    DUEL,
    rules=attrs.evolve(
        DUEL.rules,
        lanes=2,
        lane_capacity=3,
        harmless_attacks=True,
        rune_health=5,
        deck_turns=8,
        empty_deck="rune",
        second_extra_mana_turns=10_000,
        extra_mana_until_spent=True,
        both_fall="active",
    ),
)
