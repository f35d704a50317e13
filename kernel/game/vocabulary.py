"""The words of the game and the integers that stand for them. Match files hold these integers."""

from typing import Final

# A creature's traits are one bit per keyword, then one per trigger that it has an ability for.
KEYWORDS: Final = ("ward", "lethal", "breakthrough", "drain", "flying", "guard", "charge")
KEYWORD_COUNT: Final = 7
WARD: Final = 1
LETHAL: Final = 2
BREAKTHROUGH: Final = 4
DRAIN: Final = 8
FLYING: Final = 16
GUARD: Final = 32
CHARGE: Final = 64
ANY_KEYWORD: Final = 127
HAS_PLAY: Final = 128
HAS_DEATH: Final = 256
HAS_TURN_START: Final = 512
HAS_TURN_END: Final = 1024
ANY_ABILITY: Final = 1920

TRIGGERS: Final = ("play", "death", "turn_start", "turn_end")
ON_PLAY: Final = 0
ON_DEATH: Final = 1
ON_TURN_START: Final = 2
ON_TURN_END: Final = 3

# An ability's trigger is the cause of what it does, so the triggers come first.
CAUSES: Final = (
    *TRIGGERS,
    "opening_hand",
    "turn",
    "fatigue",
    "hand",
    "strike",
    "breakthrough",
    "drain",
    "lethal",
)
BY_OPENING_HAND: Final = 4
BY_TURN: Final = 5
BY_FATIGUE: Final = 6
BY_HAND: Final = 7
BY_STRIKE: Final = 8
BY_BREAKTHROUGH: Final = 9
BY_DRAIN: Final = 10
BY_LETHAL: Final = 11

VERBS: Final = ("kill", "steal", "buff", "draw", "damage", "heal", "summon", "grant", "silence")
KILL: Final = 0
STEAL: Final = 1
BUFF: Final = 2
DRAW: Final = 3
DAMAGE: Final = 4
HEAL: Final = 5
SUMMON: Final = 6
GRANT: Final = 7
SILENCE: Final = 8

TARGETS: Final = (
    "",
    "opposite",
    "neighbour",
    "self",
    "chosen enemy",
    "chosen ally",
    "chosen enemy or hero",
    "chosen ally or hero",
    "random enemy",
    "random ally",
    "all enemies",
    "all allies",
    "random enemy in lane",
    "random ally in lane",
    "all enemies in lane",
    "all allies in lane",
    "enemy hero",
    "own hero",
)
NO_TARGET: Final = 0
OPPOSITE: Final = 1
NEIGHBOUR: Final = 2
SELF: Final = 3
CHOSEN_ENEMY: Final = 4
CHOSEN_ALLY: Final = 5
CHOSEN_ENEMY_OR_HERO: Final = 6
CHOSEN_ALLY_OR_HERO: Final = 7
ENEMY_HERO: Final = 16
OWN_HERO: Final = 17

REASONS: Final = ("", "health", "effect_limit", "turn_limit", "abandoned")
UNDECIDED: Final = 0
FOR_HEALTH: Final = 1
FOR_EFFECT_LIMIT: Final = 2
FOR_TURN_LIMIT: Final = 3
ABANDONED: Final = 4

REWARDS: Final = ("damage dealt", "damage taken", "win", "loss", "draw", "later estimates")
DAMAGE_DEALT: Final = 0
DAMAGE_TAKEN: Final = 1
WON: Final = 2
LOST: Final = 3
DREW: Final = 4
LATER_ESTIMATES: Final = 5

NOBODY: Final = 0  # in place of a creature's number or a winning seat
HERO: Final = 0  # a pick, or the target of a strike
NO_PICK: Final = -1
NO_CARD: Final = -1

RULES_VERSION: Final = 1
STAT_LIMIT: Final = 1_000_000
EFFECT_LIMIT: Final = 1_000  # in one step
EVENT_LIMIT: Final = 200_000  # in one match, not counting what bots think and learn
MAX_LANES: Final = 8
MAX_CARDS: Final = 20_000  # in one game; a card's index is packed into 16 bits
MAX_EFFECTS: Final = 32  # on one card; keeps the sum of an option's weights within 63 bits
SEED_LIMIT: Final = 1 << 53
