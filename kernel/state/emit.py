"""A function for each event, which logs it and applies it.

Generated from `model` by `python tests/rewrite.py schema`. Do not edit it.
"""

from mypy_extensions import i64

from cardsim.kernel.state import apply, codes, schema
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.state import State


def deck_shuffled(state: State, seat: i64, cards: Buffer) -> None:
    at = state.log.add_event(3 + cards.size)
    words = state.log.words
    words[at] = schema.DECK_SHUFFLED
    words[at + 1] = seat
    words[at + 2] = cards.size
    for index in range(cards.size):
        words[at + 3 + index] = cards.at(index)
    apply.deck_shuffled(state, seat, cards)


def turn_started(state: State, seat: i64, mana: i64, turn: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.TURN_STARTED
    words[at + 1] = seat
    words[at + 2] = mana
    words[at + 3] = turn
    apply.turn_started(state, seat, mana, turn)


def card_drawn(state: State, seat: i64, card: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CARD_DRAWN
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = cause
    apply.card_drawn(state, seat, card)


def card_burned(state: State, seat: i64, card: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CARD_BURNED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = cause
    apply.card_burned(state, seat)


def card_played(state: State, seat: i64, card: i64, lane: i64, target: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.CARD_PLAYED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = lane
    words[at + 4] = target
    apply.card_played(state, seat, card)


def creature_entered(
    state: State, creature: i64, seat: i64, card: i64, lane: i64, cause: i64
) -> None:
    at = state.log.add_event(6)
    words = state.log.words
    words[at] = schema.CREATURE_ENTERED
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = card
    words[at + 4] = lane
    words[at + 5] = cause
    apply.creature_entered(state, creature, seat, card, lane)


def ability_fired(state: State, seat: i64, card: i64, creature: i64, trigger: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.ABILITY_FIRED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = creature
    words[at + 4] = trigger
    apply.ability_fired(state)


def turn_passed(state: State, seat: i64) -> None:
    at = state.log.add_event(2)
    words = state.log.words
    words[at] = schema.TURN_PASSED
    words[at + 1] = seat
    apply.turn_passed(state)


def creature_struck(state: State, creature: i64, seat: i64, target: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CREATURE_STRUCK
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = target
    apply.creature_struck(state)


def creature_damaged(state: State, creature: i64, amount: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CREATURE_DAMAGED
    words[at + 1] = creature
    words[at + 2] = amount
    words[at + 3] = cause
    apply.creature_damaged(state, creature, amount, cause)


def hero_damaged(state: State, seat: i64, amount: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.HERO_DAMAGED
    words[at + 1] = seat
    words[at + 2] = amount
    words[at + 3] = cause
    apply.hero_damaged(state, seat, amount, cause)


def creature_healed(state: State, creature: i64, amount: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CREATURE_HEALED
    words[at + 1] = creature
    words[at + 2] = amount
    words[at + 3] = cause
    apply.creature_healed(state, creature, amount, cause)


def hero_healed(state: State, seat: i64, amount: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.HERO_HEALED
    words[at + 1] = seat
    words[at + 2] = amount
    words[at + 3] = cause
    apply.hero_healed(state, seat, amount)


def ward_spent(state: State, creature: i64, cause: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.WARD_SPENT
    words[at + 1] = creature
    words[at + 2] = cause
    apply.ward_spent(state, creature)


def creature_killed(state: State, creature: i64, cause: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.CREATURE_KILLED
    words[at + 1] = creature
    words[at + 2] = cause
    apply.creature_killed(state, creature, cause)


def creature_died(state: State, creature: i64, seat: i64, card: i64, lane: i64, cause: i64) -> None:
    at = state.log.add_event(6)
    words = state.log.words
    words[at] = schema.CREATURE_DIED
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = card
    words[at + 4] = lane
    words[at + 5] = cause
    apply.creature_died(state, creature)


def creature_stolen(state: State, creature: i64, seat: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CREATURE_STOLEN
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = cause
    apply.creature_stolen(state, creature, seat)


def creature_buffed(state: State, creature: i64, attack: i64, health: i64, cause: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.CREATURE_BUFFED
    words[at + 1] = creature
    words[at + 2] = attack
    words[at + 3] = health
    words[at + 4] = cause
    apply.creature_buffed(state, creature, attack, health, cause)


def keyword_granted(state: State, creature: i64, keyword: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.KEYWORD_GRANTED
    words[at + 1] = creature
    words[at + 2] = keyword
    words[at + 3] = cause
    apply.keyword_granted(state, creature, keyword)


def creature_silenced(state: State, creature: i64, cause: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.CREATURE_SILENCED
    words[at + 1] = creature
    words[at + 2] = cause
    apply.creature_silenced(state, creature)


def turn_ended(state: State, seat: i64) -> None:
    at = state.log.add_event(2)
    words = state.log.words
    words[at] = schema.TURN_ENDED
    words[at + 1] = seat
    apply.turn_ended(state)


def match_ended(state: State, winner: i64, reason: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.MATCH_ENDED
    words[at + 1] = winner
    words[at + 2] = reason
    apply.match_ended(state, winner, reason)


def move_chosen(log: Log, seat: i64, tags: Buffer, score: i64) -> None:
    at = log.add_note(4 + tags.size)
    words = log.words
    words[at] = schema.MOVE_CHOSEN
    words[at + 1] = seat
    words[at + 2] = tags.size
    for index in range(tags.size):
        words[at + 3 + index] = tags.at(index)
    words[log.size - 1] = score


def rewarded(log: Log, seat: i64, cause: i64, amount: i64) -> None:
    at = log.add_note(4)
    words = log.words
    words[at] = schema.REWARDED
    words[at + 1] = seat
    words[at + 2] = cause
    words[at + 3] = amount


def turn_revalued(log: Log, seat: i64, turn: i64, cause: i64, amount: i64) -> None:
    at = log.add_note(5)
    words = log.words
    words[at] = schema.TURN_REVALUED
    words[at + 1] = seat
    words[at + 2] = turn
    words[at + 3] = cause
    words[at + 4] = amount


def control_changed(log: Log, seat: i64, player: i64) -> None:
    at = log.add_note(3)
    words = log.words
    words[at] = schema.CONTROL_CHANGED
    words[at + 1] = seat
    words[at + 2] = player


def keyword_lost(state: State, creature: i64, keyword: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.KEYWORD_LOST
    words[at + 1] = creature
    words[at + 2] = keyword
    words[at + 3] = cause
    apply.keyword_lost(state, creature, keyword)


def mode_chosen(state: State, seat: i64, mode: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.MODE_CHOSEN
    words[at + 1] = seat
    words[at + 2] = mode
    apply.mode_chosen(state)


def target_picked(
    state: State, seat: i64, order: i64, creature: i64, lane: i64, owner: i64, card: i64, zone: i64
) -> None:
    at = state.log.add_event(8)
    words = state.log.words
    words[at] = schema.TARGET_PICKED
    words[at + 1] = seat
    words[at + 2] = order
    words[at + 3] = creature
    words[at + 4] = lane
    words[at + 5] = owner
    words[at + 6] = card
    words[at + 7] = zone
    apply.target_picked(state)


def ability_activated(
    state: State, seat: i64, creature: i64, number: i64, ability: i64, cost: i64
) -> None:
    at = state.log.add_event(6)
    words = state.log.words
    words[at] = schema.ABILITY_ACTIVATED
    words[at + 1] = seat
    words[at + 2] = creature
    words[at + 3] = number
    words[at + 4] = ability
    words[at + 5] = cost
    apply.ability_activated(state, seat, creature, ability, cost)


def named_ability_fired(state: State, seat: i64, card: i64, creature: i64, ability: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.NAMED_ABILITY_FIRED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = creature
    words[at + 4] = ability
    apply.named_ability_fired(state)


def modifier_added(
    state: State,
    creature: i64,
    seat: i64,
    quality: i64,
    ability: i64,
    amount: i64,
    until: i64,
    cause: i64,
) -> None:
    at = state.log.add_event(8)
    words = state.log.words
    words[at] = schema.MODIFIER_ADDED
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = quality
    words[at + 4] = ability
    words[at + 5] = amount
    words[at + 6] = until
    words[at + 7] = cause
    apply.modifier_added(state, creature, seat, quality, ability, amount, until, cause)


def modifier_ended(
    state: State,
    creature: i64,
    seat: i64,
    quality: i64,
    ability: i64,
    amount: i64,
    until: i64,
    cause: i64,
) -> None:
    at = state.log.add_event(8)
    words = state.log.words
    words[at] = schema.MODIFIER_ENDED
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = quality
    words[at + 4] = ability
    words[at + 5] = amount
    words[at + 6] = until
    words[at + 7] = cause
    apply.modifier_ended(state, creature, seat, quality, ability, amount, until)


def stat_set(state: State, creature: i64, quality: i64, value: i64, cause: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.STAT_SET
    words[at + 1] = creature
    words[at + 2] = quality
    words[at + 3] = value
    words[at + 4] = cause
    apply.stat_set(state, creature, quality, value, cause)


def damage_prevented(state: State, creature: i64, seat: i64, amount: i64, cause: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.DAMAGE_PREVENTED
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = amount
    words[at + 4] = cause
    apply.damage_prevented(state)


def creature_moved(state: State, creature: i64, lane: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CREATURE_MOVED
    words[at + 1] = creature
    words[at + 2] = lane
    words[at + 3] = cause
    apply.creature_moved(state, creature, lane)


def creature_left(state: State, creature: i64, cause: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.CREATURE_LEFT
    words[at + 1] = creature
    words[at + 2] = cause
    apply.creature_left(state, creature)


def creature_transformed(state: State, creature: i64, card: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.CREATURE_TRANSFORMED
    words[at + 1] = creature
    words[at + 2] = card
    words[at + 3] = cause
    apply.creature_transformed(state, creature, card)


def mana_changed(state: State, seat: i64, amount: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.MANA_CHANGED
    words[at + 1] = seat
    words[at + 2] = amount
    words[at + 3] = cause
    apply.mana_changed(state, seat, amount)


def card_moved(
    state: State,
    seat: i64,
    card: i64,
    zone: i64,
    place: i64,
    to_seat: i64,
    to_zone: i64,
    to_place: i64,
    cause: i64,
) -> None:
    at = state.log.add_event(9)
    words = state.log.words
    words[at] = schema.CARD_MOVED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = zone
    words[at + 4] = place
    words[at + 5] = to_seat
    words[at + 6] = to_zone
    words[at + 7] = to_place
    words[at + 8] = cause
    apply.card_moved(state, seat, card, zone, place, to_seat, to_zone, to_place)


def card_moved_unseen(
    state: State,
    seat: i64,
    card: i64,
    zone: i64,
    place: i64,
    to_seat: i64,
    to_zone: i64,
    to_place: i64,
    cause: i64,
) -> None:
    at = state.log.add_event(9)
    words = state.log.words
    words[at] = schema.CARD_MOVED_UNSEEN
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = zone
    words[at + 4] = place
    words[at + 5] = to_seat
    words[at + 6] = to_zone
    words[at + 7] = to_place
    words[at + 8] = cause
    apply.card_moved_unseen(state, seat, card, zone, place, to_zone, to_place)


def deck_ran_out(state: State, seat: i64) -> None:
    at = state.log.add_event(2)
    words = state.log.words
    words[at] = schema.DECK_RAN_OUT
    words[at + 1] = seat
    apply.deck_ran_out(state, seat)


def attack_declared(state: State, seat: i64, creature: i64, target: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.ATTACK_DECLARED
    words[at + 1] = seat
    words[at + 2] = creature
    words[at + 3] = target
    apply.attack_declared(state, creature)


def draws_deferred(state: State, seat: i64, count: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.DRAWS_DEFERRED
    words[at + 1] = seat
    words[at + 2] = count
    words[at + 3] = cause
    apply.draws_deferred(state, seat, count)


def rune_broken(state: State, seat: i64, health: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.RUNE_BROKEN
    words[at + 1] = seat
    words[at + 2] = health
    apply.rune_broken(state, seat)


def extra_mana_spent(state: State, seat: i64) -> None:
    at = state.log.add_event(2)
    words = state.log.words
    words[at] = schema.EXTRA_MANA_SPENT
    words[at + 1] = seat
    apply.extra_mana_spent(state, seat)


def hero_health_set(state: State, seat: i64, value: i64, cause: i64) -> None:
    at = state.log.add_event(4)
    words = state.log.words
    words[at] = schema.HERO_HEALTH_SET
    words[at + 1] = seat
    words[at + 2] = value
    words[at + 3] = cause
    apply.hero_health_set(state, seat, value)


def permanent_placed(state: State, creature: i64, lane: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.PERMANENT_PLACED
    words[at + 1] = creature
    words[at + 2] = lane
    apply.permanent_placed(state, creature, lane)


def card_altered(
    state: State, seat: i64, card: i64, copy: i64, cost: i64, attack: i64, health: i64, cause: i64
) -> None:
    at = state.log.add_event(8)
    words = state.log.words
    words[at] = schema.CARD_ALTERED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = copy
    words[at + 4] = cost
    words[at + 5] = attack
    words[at + 6] = health
    words[at + 7] = cause
    apply.card_altered(state, seat, card, copy, cost, attack, health)


def creature_aimed(state: State, creature: i64, seat: i64, target: i64, cause: i64) -> None:
    at = state.log.add_event(5)
    words = state.log.words
    words[at] = schema.CREATURE_AIMED
    words[at + 1] = creature
    words[at + 2] = seat
    words[at + 3] = target
    words[at + 4] = cause
    apply.creature_aimed(state, creature, target)


def creature_reset(state: State, creature: i64, cause: i64) -> None:
    at = state.log.add_event(3)
    words = state.log.words
    words[at] = schema.CREATURE_RESET
    words[at + 1] = creature
    words[at + 2] = cause
    apply.creature_reset(state, creature, cause)


def card_gifted(
    state: State, seat: i64, card: i64, copy: i64, quality: i64, ability: i64, cause: i64
) -> None:
    at = state.log.add_event(7)
    words = state.log.words
    words[at] = schema.CARD_GIFTED
    words[at + 1] = seat
    words[at + 2] = card
    words[at + 3] = copy
    words[at + 4] = quality
    words[at + 5] = ability
    words[at + 6] = cause
    apply.card_gifted(state, seat, card, copy, quality, ability)


def option_scored(log: Log, seat: i64, option: i64, score: i64) -> None:
    at = log.add_note(4)
    words = log.words
    words[at] = schema.OPTION_SCORED
    words[at + 1] = seat
    words[at + 2] = option
    words[at + 3] = score


def stored_event(state: State, log: Log, at: i64) -> None:
    """Emit again the row that starts at `at` in another log, unless it is a note."""
    kind = log.kind(at)
    if schema.NOTES >> kind & 1:
        pass
    elif kind == schema.DECK_SHUFFLED:
        deck_shuffled(
            state,
            log.field(at, schema.DECK_SHUFFLED_SEAT),
            log.items(at, schema.DECK_SHUFFLED_CARDS),
        )
    elif kind == schema.TURN_STARTED:
        turn_started(
            state,
            log.field(at, schema.TURN_STARTED_SEAT),
            log.field(at, schema.TURN_STARTED_MANA),
            log.field(at, schema.TURN_STARTED_TURN),
        )
    elif kind == schema.CARD_DRAWN:
        card_drawn(
            state,
            log.field(at, schema.CARD_DRAWN_SEAT),
            log.field(at, schema.CARD_DRAWN_CARD),
            log.field(at, schema.CARD_DRAWN_CAUSE),
        )
    elif kind == schema.CARD_BURNED:
        card_burned(
            state,
            log.field(at, schema.CARD_BURNED_SEAT),
            log.field(at, schema.CARD_BURNED_CARD),
            log.field(at, schema.CARD_BURNED_CAUSE),
        )
    elif kind == schema.CARD_PLAYED:
        card_played(
            state,
            log.field(at, schema.CARD_PLAYED_SEAT),
            log.field(at, schema.CARD_PLAYED_CARD),
            log.field(at, schema.CARD_PLAYED_LANE),
            log.field(at, schema.CARD_PLAYED_TARGET),
        )
    elif kind == schema.CREATURE_ENTERED:
        creature_entered(
            state,
            log.field(at, schema.CREATURE_ENTERED_CREATURE),
            log.field(at, schema.CREATURE_ENTERED_SEAT),
            log.field(at, schema.CREATURE_ENTERED_CARD),
            log.field(at, schema.CREATURE_ENTERED_LANE),
            log.field(at, schema.CREATURE_ENTERED_CAUSE),
        )
    elif kind == schema.ABILITY_FIRED:
        ability_fired(
            state,
            log.field(at, schema.ABILITY_FIRED_SEAT),
            log.field(at, schema.ABILITY_FIRED_CARD),
            log.field(at, schema.ABILITY_FIRED_CREATURE),
            log.word(at, schema.ABILITY_FIRED_TRIGGER, codes.CAUSE_COUNT),
        )
    elif kind == schema.TURN_PASSED:
        turn_passed(state, log.field(at, schema.TURN_PASSED_SEAT))
    elif kind == schema.CREATURE_STRUCK:
        creature_struck(
            state,
            log.field(at, schema.CREATURE_STRUCK_CREATURE),
            log.field(at, schema.CREATURE_STRUCK_SEAT),
            log.field(at, schema.CREATURE_STRUCK_TARGET),
        )
    elif kind == schema.CREATURE_DAMAGED:
        creature_damaged(
            state,
            log.field(at, schema.CREATURE_DAMAGED_CREATURE),
            log.field(at, schema.CREATURE_DAMAGED_AMOUNT),
            log.field(at, schema.CREATURE_DAMAGED_CAUSE),
        )
    elif kind == schema.HERO_DAMAGED:
        hero_damaged(
            state,
            log.field(at, schema.HERO_DAMAGED_SEAT),
            log.field(at, schema.HERO_DAMAGED_AMOUNT),
            log.field(at, schema.HERO_DAMAGED_CAUSE),
        )
    elif kind == schema.CREATURE_HEALED:
        creature_healed(
            state,
            log.field(at, schema.CREATURE_HEALED_CREATURE),
            log.field(at, schema.CREATURE_HEALED_AMOUNT),
            log.field(at, schema.CREATURE_HEALED_CAUSE),
        )
    elif kind == schema.HERO_HEALED:
        hero_healed(
            state,
            log.field(at, schema.HERO_HEALED_SEAT),
            log.field(at, schema.HERO_HEALED_AMOUNT),
            log.field(at, schema.HERO_HEALED_CAUSE),
        )
    elif kind == schema.WARD_SPENT:
        ward_spent(
            state, log.field(at, schema.WARD_SPENT_CREATURE), log.field(at, schema.WARD_SPENT_CAUSE)
        )
    elif kind == schema.CREATURE_KILLED:
        creature_killed(
            state,
            log.field(at, schema.CREATURE_KILLED_CREATURE),
            log.field(at, schema.CREATURE_KILLED_CAUSE),
        )
    elif kind == schema.CREATURE_DIED:
        creature_died(
            state,
            log.field(at, schema.CREATURE_DIED_CREATURE),
            log.field(at, schema.CREATURE_DIED_SEAT),
            log.field(at, schema.CREATURE_DIED_CARD),
            log.field(at, schema.CREATURE_DIED_LANE),
            log.field(at, schema.CREATURE_DIED_CAUSE),
        )
    elif kind == schema.CREATURE_STOLEN:
        creature_stolen(
            state,
            log.field(at, schema.CREATURE_STOLEN_CREATURE),
            log.field(at, schema.CREATURE_STOLEN_SEAT),
            log.field(at, schema.CREATURE_STOLEN_CAUSE),
        )
    elif kind == schema.CREATURE_BUFFED:
        creature_buffed(
            state,
            log.field(at, schema.CREATURE_BUFFED_CREATURE),
            log.field(at, schema.CREATURE_BUFFED_ATTACK),
            log.field(at, schema.CREATURE_BUFFED_HEALTH),
            log.field(at, schema.CREATURE_BUFFED_CAUSE),
        )
    elif kind == schema.KEYWORD_GRANTED:
        keyword_granted(
            state,
            log.field(at, schema.KEYWORD_GRANTED_CREATURE),
            log.word(at, schema.KEYWORD_GRANTED_KEYWORD, codes.KEYWORD_COUNT),
            log.field(at, schema.KEYWORD_GRANTED_CAUSE),
        )
    elif kind == schema.CREATURE_SILENCED:
        creature_silenced(
            state,
            log.field(at, schema.CREATURE_SILENCED_CREATURE),
            log.field(at, schema.CREATURE_SILENCED_CAUSE),
        )
    elif kind == schema.TURN_ENDED:
        turn_ended(state, log.field(at, schema.TURN_ENDED_SEAT))
    elif kind == schema.MATCH_ENDED:
        match_ended(
            state,
            log.field(at, schema.MATCH_ENDED_WINNER),
            log.word(at, schema.MATCH_ENDED_REASON, codes.REASON_COUNT),
        )
    elif kind == schema.KEYWORD_LOST:
        keyword_lost(
            state,
            log.field(at, schema.KEYWORD_LOST_CREATURE),
            log.word(at, schema.KEYWORD_LOST_KEYWORD, codes.KEYWORD_COUNT),
            log.field(at, schema.KEYWORD_LOST_CAUSE),
        )
    elif kind == schema.MODE_CHOSEN:
        mode_chosen(
            state, log.field(at, schema.MODE_CHOSEN_SEAT), log.field(at, schema.MODE_CHOSEN_MODE)
        )
    elif kind == schema.TARGET_PICKED:
        target_picked(
            state,
            log.field(at, schema.TARGET_PICKED_SEAT),
            log.field(at, schema.TARGET_PICKED_ORDER),
            log.field(at, schema.TARGET_PICKED_CREATURE),
            log.field(at, schema.TARGET_PICKED_LANE),
            log.field(at, schema.TARGET_PICKED_OWNER),
            log.field(at, schema.TARGET_PICKED_CARD),
            log.word(at, schema.TARGET_PICKED_ZONE, codes.ZONE_COUNT),
        )
    elif kind == schema.ABILITY_ACTIVATED:
        ability_activated(
            state,
            log.field(at, schema.ABILITY_ACTIVATED_SEAT),
            log.field(at, schema.ABILITY_ACTIVATED_CREATURE),
            log.field(at, schema.ABILITY_ACTIVATED_NUMBER),
            log.field(at, schema.ABILITY_ACTIVATED_ABILITY),
            log.field(at, schema.ABILITY_ACTIVATED_COST),
        )
    elif kind == schema.NAMED_ABILITY_FIRED:
        named_ability_fired(
            state,
            log.field(at, schema.NAMED_ABILITY_FIRED_SEAT),
            log.field(at, schema.NAMED_ABILITY_FIRED_CARD),
            log.field(at, schema.NAMED_ABILITY_FIRED_CREATURE),
            log.field(at, schema.NAMED_ABILITY_FIRED_ABILITY),
        )
    elif kind == schema.MODIFIER_ADDED:
        modifier_added(
            state,
            log.field(at, schema.MODIFIER_ADDED_CREATURE),
            log.field(at, schema.MODIFIER_ADDED_SEAT),
            log.word(at, schema.MODIFIER_ADDED_QUALITY, codes.QUALITY_COUNT),
            log.field(at, schema.MODIFIER_ADDED_ABILITY),
            log.field(at, schema.MODIFIER_ADDED_AMOUNT),
            log.field(at, schema.MODIFIER_ADDED_UNTIL),
            log.field(at, schema.MODIFIER_ADDED_CAUSE),
        )
    elif kind == schema.MODIFIER_ENDED:
        modifier_ended(
            state,
            log.field(at, schema.MODIFIER_ENDED_CREATURE),
            log.field(at, schema.MODIFIER_ENDED_SEAT),
            log.word(at, schema.MODIFIER_ENDED_QUALITY, codes.QUALITY_COUNT),
            log.field(at, schema.MODIFIER_ENDED_ABILITY),
            log.field(at, schema.MODIFIER_ENDED_AMOUNT),
            log.field(at, schema.MODIFIER_ENDED_UNTIL),
            log.field(at, schema.MODIFIER_ENDED_CAUSE),
        )
    elif kind == schema.STAT_SET:
        stat_set(
            state,
            log.field(at, schema.STAT_SET_CREATURE),
            log.word(at, schema.STAT_SET_QUALITY, codes.QUALITY_COUNT),
            log.field(at, schema.STAT_SET_VALUE),
            log.field(at, schema.STAT_SET_CAUSE),
        )
    elif kind == schema.DAMAGE_PREVENTED:
        damage_prevented(
            state,
            log.field(at, schema.DAMAGE_PREVENTED_CREATURE),
            log.field(at, schema.DAMAGE_PREVENTED_SEAT),
            log.field(at, schema.DAMAGE_PREVENTED_AMOUNT),
            log.field(at, schema.DAMAGE_PREVENTED_CAUSE),
        )
    elif kind == schema.CREATURE_MOVED:
        creature_moved(
            state,
            log.field(at, schema.CREATURE_MOVED_CREATURE),
            log.field(at, schema.CREATURE_MOVED_LANE),
            log.field(at, schema.CREATURE_MOVED_CAUSE),
        )
    elif kind == schema.CREATURE_LEFT:
        creature_left(
            state,
            log.field(at, schema.CREATURE_LEFT_CREATURE),
            log.field(at, schema.CREATURE_LEFT_CAUSE),
        )
    elif kind == schema.CREATURE_TRANSFORMED:
        creature_transformed(
            state,
            log.field(at, schema.CREATURE_TRANSFORMED_CREATURE),
            log.field(at, schema.CREATURE_TRANSFORMED_CARD),
            log.field(at, schema.CREATURE_TRANSFORMED_CAUSE),
        )
    elif kind == schema.MANA_CHANGED:
        mana_changed(
            state,
            log.field(at, schema.MANA_CHANGED_SEAT),
            log.field(at, schema.MANA_CHANGED_AMOUNT),
            log.field(at, schema.MANA_CHANGED_CAUSE),
        )
    elif kind == schema.CARD_MOVED:
        card_moved(
            state,
            log.field(at, schema.CARD_MOVED_SEAT),
            log.field(at, schema.CARD_MOVED_CARD),
            log.word(at, schema.CARD_MOVED_ZONE, codes.ZONE_COUNT),
            log.field(at, schema.CARD_MOVED_PLACE),
            log.field(at, schema.CARD_MOVED_TO_SEAT),
            log.word(at, schema.CARD_MOVED_TO_ZONE, codes.ZONE_COUNT),
            log.field(at, schema.CARD_MOVED_TO_PLACE),
            log.field(at, schema.CARD_MOVED_CAUSE),
        )
    elif kind == schema.CARD_MOVED_UNSEEN:
        card_moved_unseen(
            state,
            log.field(at, schema.CARD_MOVED_UNSEEN_SEAT),
            log.field(at, schema.CARD_MOVED_UNSEEN_CARD),
            log.word(at, schema.CARD_MOVED_UNSEEN_ZONE, codes.ZONE_COUNT),
            log.field(at, schema.CARD_MOVED_UNSEEN_PLACE),
            log.field(at, schema.CARD_MOVED_UNSEEN_TO_SEAT),
            log.word(at, schema.CARD_MOVED_UNSEEN_TO_ZONE, codes.ZONE_COUNT),
            log.field(at, schema.CARD_MOVED_UNSEEN_TO_PLACE),
            log.field(at, schema.CARD_MOVED_UNSEEN_CAUSE),
        )
    elif kind == schema.DECK_RAN_OUT:
        deck_ran_out(state, log.field(at, schema.DECK_RAN_OUT_SEAT))
    elif kind == schema.ATTACK_DECLARED:
        attack_declared(
            state,
            log.field(at, schema.ATTACK_DECLARED_SEAT),
            log.field(at, schema.ATTACK_DECLARED_CREATURE),
            log.field(at, schema.ATTACK_DECLARED_TARGET),
        )
    elif kind == schema.DRAWS_DEFERRED:
        draws_deferred(
            state,
            log.field(at, schema.DRAWS_DEFERRED_SEAT),
            log.field(at, schema.DRAWS_DEFERRED_COUNT),
            log.field(at, schema.DRAWS_DEFERRED_CAUSE),
        )
    elif kind == schema.RUNE_BROKEN:
        rune_broken(
            state, log.field(at, schema.RUNE_BROKEN_SEAT), log.field(at, schema.RUNE_BROKEN_HEALTH)
        )
    elif kind == schema.EXTRA_MANA_SPENT:
        extra_mana_spent(state, log.field(at, schema.EXTRA_MANA_SPENT_SEAT))
    elif kind == schema.HERO_HEALTH_SET:
        hero_health_set(
            state,
            log.field(at, schema.HERO_HEALTH_SET_SEAT),
            log.field(at, schema.HERO_HEALTH_SET_VALUE),
            log.field(at, schema.HERO_HEALTH_SET_CAUSE),
        )
    elif kind == schema.PERMANENT_PLACED:
        permanent_placed(
            state,
            log.field(at, schema.PERMANENT_PLACED_CREATURE),
            log.field(at, schema.PERMANENT_PLACED_LANE),
        )
    elif kind == schema.CARD_ALTERED:
        card_altered(
            state,
            log.field(at, schema.CARD_ALTERED_SEAT),
            log.field(at, schema.CARD_ALTERED_CARD),
            log.field(at, schema.CARD_ALTERED_COPY),
            log.field(at, schema.CARD_ALTERED_COST),
            log.field(at, schema.CARD_ALTERED_ATTACK),
            log.field(at, schema.CARD_ALTERED_HEALTH),
            log.field(at, schema.CARD_ALTERED_CAUSE),
        )
    elif kind == schema.CREATURE_AIMED:
        creature_aimed(
            state,
            log.field(at, schema.CREATURE_AIMED_CREATURE),
            log.field(at, schema.CREATURE_AIMED_SEAT),
            log.field(at, schema.CREATURE_AIMED_TARGET),
            log.field(at, schema.CREATURE_AIMED_CAUSE),
        )
    elif kind == schema.CREATURE_RESET:
        creature_reset(
            state,
            log.field(at, schema.CREATURE_RESET_CREATURE),
            log.field(at, schema.CREATURE_RESET_CAUSE),
        )
    elif kind == schema.CARD_GIFTED:
        card_gifted(
            state,
            log.field(at, schema.CARD_GIFTED_SEAT),
            log.field(at, schema.CARD_GIFTED_CARD),
            log.field(at, schema.CARD_GIFTED_COPY),
            log.word(at, schema.CARD_GIFTED_QUALITY, codes.QUALITY_COUNT),
            log.field(at, schema.CARD_GIFTED_ABILITY),
            log.field(at, schema.CARD_GIFTED_CAUSE),
        )
    else:
        raise ValueError("there is no such kind of event")
