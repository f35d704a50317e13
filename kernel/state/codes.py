"""The numbers of words, and the rule settings as integers.

Generated from `model` by `python tests/rewrite.py schema`. Do not edit it.
"""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.model.settings import Rules

# A creature's traits: a bit for each keyword, then for each trigger that it answers.
WARD: Final = 1 << 0
LETHAL: Final = 1 << 1
BREAKTHROUGH: Final = 1 << 2
DRAIN: Final = 1 << 3
FLYING: Final = 1 << 4
GUARD: Final = 1 << 5
CHARGE: Final = 1 << 6
FIRST_STRIKE: Final = 1 << 7
DOUBLE_STRIKE: Final = 1 << 8
WINDFURY: Final = 1 << 9
RANGED: Final = 1 << 10
DEFENDER: Final = 1 << 11
CANNOT_ATTACK: Final = 1 << 12
CANNOT_BLOCK: Final = 1 << 13
FROZEN: Final = 1 << 14
HEXPROOF: Final = 1 << 15
STEALTH: Final = 1 << 16
IMMUNE: Final = 1 << 17
WARD_KEYWORD: Final = 0
LETHAL_KEYWORD: Final = 1
BREAKTHROUGH_KEYWORD: Final = 2
DRAIN_KEYWORD: Final = 3
FLYING_KEYWORD: Final = 4
GUARD_KEYWORD: Final = 5
CHARGE_KEYWORD: Final = 6
FIRST_STRIKE_KEYWORD: Final = 7
DOUBLE_STRIKE_KEYWORD: Final = 8
WINDFURY_KEYWORD: Final = 9
RANGED_KEYWORD: Final = 10
DEFENDER_KEYWORD: Final = 11
CANNOT_ATTACK_KEYWORD: Final = 12
CANNOT_BLOCK_KEYWORD: Final = 13
FROZEN_KEYWORD: Final = 14
HEXPROOF_KEYWORD: Final = 15
STEALTH_KEYWORD: Final = 16
IMMUNE_KEYWORD: Final = 17
ANY_KEYWORD: Final = 0b11_1111_1111_1111_1111
HAS_PLAY: Final = 1 << 18
HAS_DEATH: Final = 1 << 19
HAS_TURN_START: Final = 1 << 20
HAS_TURN_END: Final = 1 << 21
HAS_ACTIVATE: Final = 1 << 30
HAS_ALWAYS: Final = 1 << 31
HAS_HELD: Final = 1 << 32
HAS_ANY_TURN_START: Final = 1 << 33
HAS_ANY_TURN_END: Final = 1 << 34
HAS_ENTERS: Final = 1 << 35
HAS_PLAYED: Final = 1 << 36
HAS_DRAWN: Final = 1 << 37
HAS_DISCARDED: Final = 1 << 38
HAS_MOVES: Final = 1 << 39
HAS_STRIKES: Final = 1 << 40
HAS_ATTACKED: Final = 1 << 41
HAS_HITS: Final = 1 << 42
HAS_STRUCK: Final = 1 << 43
HAS_DEALS: Final = 1 << 44
HAS_DAMAGED: Final = 1 << 45
HAS_HEALED: Final = 1 << 46
HAS_KILLS: Final = 1 << 47
HAS_DIES: Final = 1 << 48
HAS_LEAVES: Final = 1 << 49
HAS_COVERED: Final = 1 << 50
HAS_GAINS: Final = 1 << 51
HAS_LOSES: Final = 1 << 52
HAS_AFTER_CLASH: Final = 1 << 53
HAS_RULE: Final = 1 << 54
HAS_MARKER: Final = 1 << 55
HAS_PICKED: Final = 1 << 56
HAS_ACTIVATED: Final = 1 << 57
ANY_ABILITY: Final = 0b11_1111_1111_1111_1111_1111_1111_1100_0000_0011_1100_0000_0000_0000_0000

# Causes. A trigger is the cause of what its ability does.
ON_PLAY: Final = 0
ON_DEATH: Final = 1
ON_TURN_START: Final = 2
ON_TURN_END: Final = 3
BY_OPENING_HAND: Final = 4
BY_TURN: Final = 5
BY_FATIGUE: Final = 6
BY_HAND: Final = 7
BY_STRIKE: Final = 8
BY_BREAKTHROUGH: Final = 9
BY_DRAIN: Final = 10
BY_LETHAL: Final = 11
ON_ACTIVATE: Final = 12
ON_ALWAYS: Final = 13
ON_HELD: Final = 14
ON_ANY_TURN_START: Final = 15
ON_ANY_TURN_END: Final = 16
ON_ENTERS: Final = 17
ON_PLAYED: Final = 18
ON_DRAWN: Final = 19
ON_DISCARDED: Final = 20
ON_MOVES: Final = 21
ON_STRIKES: Final = 22
ON_ATTACKED: Final = 23
ON_HITS: Final = 24
ON_STRUCK: Final = 25
ON_DEALS: Final = 26
ON_DAMAGED: Final = 27
ON_HEALED: Final = 28
ON_KILLS: Final = 29
ON_DIES: Final = 30
ON_LEAVES: Final = 31
ON_COVERED: Final = 32
ON_GAINS: Final = 33
ON_LOSES: Final = 34
ON_AFTER_CLASH: Final = 35
ON_RULE: Final = 36
ON_MARKER: Final = 37
ON_PICKED: Final = 38
ON_ACTIVATED: Final = 39
BY_AURA: Final = 40
BY_EXPIRY: Final = 41
BY_DISCOUNT: Final = 42
BY_STEALTH: Final = 43
BY_COPYING: Final = 44
BY_COVERING: Final = 45
BY_SETTING: Final = 46

# Why a match ended.
UNDECIDED: Final = 0
FOR_HEALTH: Final = 1
FOR_EFFECT_LIMIT: Final = 2
FOR_TURN_LIMIT: Final = 3
FOR_ABANDONED: Final = 4
FOR_EMPTY_DECK: Final = 5

# What a reward is for.
REWARD_DAMAGE_DEALT: Final = 0
REWARD_DAMAGE_TAKEN: Final = 1
REWARD_WIN: Final = 2
REWARD_LOSS: Final = 3
REWARD_DRAW: Final = 4
REWARD_LATER_ESTIMATES: Final = 5

# What a modifier changes. The keywords follow.
OF_ATTACK: Final = 0
OF_HEALTH: Final = 1
OF_SHIELD: Final = 2
OF_COUNTERS: Final = 3
OF_CRYSTALS: Final = 4
OF_USED: Final = 5
OF_LANE: Final = 6
OF_AIM: Final = 7
OF_HELD_COST: Final = 8
OF_HELD_ATTACK: Final = 9
OF_HELD_HEALTH: Final = 10
OF_ARMOR: Final = 11
OF_SPELL_POWER: Final = 12
OF_EXTRA_STRIKES: Final = 13
OF_ABILITY: Final = 14
OF_KEYWORD: Final = 15

# Where a card is.
IN_HAND: Final = 0
IN_DIED: Final = 1
IN_DISCARDED: Final = 2
IN_PLAYED: Final = 3
IN_DECK: Final = 4
IN_TOP: Final = 5
IN_NOWHERE: Final = 6
IN_BOARD: Final = 7

# How many words each table has.
KEYWORD_COUNT: Final = 18
CAUSE_COUNT: Final = 47
REASON_COUNT: Final = 6
REWARD_COUNT: Final = 6
QUALITY_COUNT: Final = 33
ZONE_COUNT: Final = 8

# The choices of settings.
STRIKES_BOTH: Final = 0
STRIKES_ACTIVE: Final = 1
STRIKES_CHOSEN: Final = 2
FULL_LANE_REFUSE: Final = 0
FULL_LANE_REPLACE: Final = 1
FULL_HAND_BURN: Final = 0
FULL_HAND_SKIP: Final = 1
EMPTY_DECK_FATIGUE: Final = 0
EMPTY_DECK_RESHUFFLE: Final = 1
EMPTY_DECK_LOSE: Final = 2
EMPTY_DECK_NOTHING: Final = 3
EMPTY_DECK_RUNE: Final = 4
NEEDS_TARGET_NONE: Final = 0
NEEDS_TARGET_SPELLS: Final = 1
NEEDS_TARGET_ALL: Final = 2
BOTH_FALL_HEALTHIER: Final = 0
BOTH_FALL_ACTIVE: Final = 1


class Settings:
    def __init__(self, rules: Rules) -> None:
        self.lanes: i64 = rules.lanes
        self.lane_capacity: i64 = rules.lane_capacity
        self.hero_health: i64 = rules.hero_health
        self.mana_max: i64 = rules.mana_max
        self.opening_hand: i64 = rules.opening_hand
        self.hand_max: i64 = rules.hand_max
        self.second_extra_cards: i64 = rules.second_extra_cards
        self.second_extra_mana_turns: i64 = rules.second_extra_mana_turns
        self.strikes: i64 = ["both", "active", "chosen"].index(rules.strikes)
        self.summoning_sickness: bool = rules.summoning_sickness
        self.deck_size: i64 = rules.deck_size
        self.turn_limit: i64 = rules.turn_limit
        self.draws_per_turn: i64 = rules.draws_per_turn
        self.mana_start: i64 = rules.mana_start
        self.mana_growth: i64 = rules.mana_growth
        self.plays_per_turn: i64 = rules.plays_per_turn
        self.full_lane: i64 = ["refuse", "replace"].index(rules.full_lane)
        self.full_hand: i64 = ["burn", "skip"].index(rules.full_hand)
        self.empty_deck: i64 = ["fatigue", "reshuffle", "lose", "nothing", "rune"].index(
            rules.empty_deck
        )
        self.wounds_heal: bool = rules.wounds_heal
        self.overheal: bool = rules.overheal
        self.mulligan_cost: i64 = rules.mulligan_cost
        self.needs_target: i64 = ["none", "spells", "all"].index(rules.needs_target)
        self.permanent_max: i64 = rules.permanent_max
        self.harmless_attacks: bool = rules.harmless_attacks
        self.rune_health: i64 = rules.rune_health
        self.deck_turns: i64 = rules.deck_turns
        self.extra_mana_until_spent: bool = rules.extra_mana_until_spent
        self.both_fall: i64 = ["healthier", "active"].index(rules.both_fall)
