"""The kinds of event, as the integers that start their rows. `kernel.events` gives their fields."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

DECK_SHUFFLED: Final = 0
TURN_STARTED: Final = 1
CARD_DRAWN: Final = 2
CARD_BURNED: Final = 3
CARD_PLAYED: Final = 4
CREATURE_ENTERED: Final = 5
ABILITY_FIRED: Final = 6
TURN_PASSED: Final = 7
CREATURE_STRUCK: Final = 8
CREATURE_DAMAGED: Final = 9
HERO_DAMAGED: Final = 10
CREATURE_HEALED: Final = 11
HERO_HEALED: Final = 12
WARD_SPENT: Final = 13
CREATURE_KILLED: Final = 14
CREATURE_DIED: Final = 15
CREATURE_STOLEN: Final = 16
CREATURE_BUFFED: Final = 17
KEYWORD_GRANTED: Final = 18
CREATURE_SILENCED: Final = 19
TURN_ENDED: Final = 20
MATCH_ENDED: Final = 21

# Notes: what the players thought and learnt. They never change the state.
FIRST_NOTE: Final = 22
MOVE_CHOSEN: Final = 22
REWARDED: Final = 23
TURN_REVALUED: Final = 24
CONTROL_CHANGED: Final = 25
KIND_COUNT: Final = 26

# Words in a row of each kind, the kind included and a list counted as its length alone.
WIDTHS: Final = vec[i64](
    [3, 4, 4, 4, 5, 6, 5, 2, 4, 4, 4, 4, 4, 3, 3, 6, 4, 5, 4, 3, 2, 3, 4, 4, 5, 3]
)
