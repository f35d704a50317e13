"""What each event does to the state. Only `emit` calls these, once it has logged the event.

Each takes those of its event's fields that it names. An event carries its outcome, so nothing here
judges a move or rolls dice.
"""

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.state import altering, creatures, modifying, piles
from cardsim.kernel.state.bounds import saturated
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import keyword_trait
from cardsim.kernel.state.codes import (
    BY_FATIGUE,
    IN_DIED,
    IN_HAND,
    IN_PLAYED,
    OF_AIM,
    OF_ARMOR,
    OF_ATTACK,
    OF_HEALTH,
    OF_HELD_ATTACK,
    OF_HELD_COST,
    OF_HELD_HEALTH,
    OF_LANE,
    OF_USED,
    QUALITY_COUNT,
    WARD_KEYWORD,
)
from cardsim.kernel.state.modifiers import total
from cardsim.kernel.state.packing import (
    FOR_GOOD,
    NO_ABILITY,
    by_rule,
    card_thing,
    pack_modifier,
    thing_seat,
)
from cardsim.kernel.state.position import (
    ATTACKS,
    ATTACKS_A_TURN,
    BROKEN_RUNES,
    BURNED,
    DECK_SIZE,
    DEFERRED,
    FATIGUE,
    FULL_HEALTH,
    HAND_SIZE,
    HEALTH,
    HERO_HEALTH,
    MANA,
    NEW_RECORD,
    RECORD,
    SPENT_EXTRA,
)
from cardsim.kernel.state.state import State


def deck_shuffled(state: State, seat: i64, cards: Buffer) -> None:
    room = cards.size + (i64(0) if state.turn else state.catalog.deck_growth)
    if room > state.deck_room():
        piles.widen_decks(state, room)
    state.place(state.deck_start(seat), cards, 0, cards.size)
    state.cells[DECK_SIZE + seat] = cards.size


def turn_started(state: State, seat: i64, mana: i64, turn: i64) -> None:
    state.active = seat
    state.turn = turn
    state.moves_before = state.moves_made
    state.cells[MANA + seat] = mana
    state.cells[DEFERRED + seat] = 0


def card_drawn(state: State, seat: i64, card: i64) -> None:
    held = state.hand_size(seat)
    cells = state.cells
    cells[state.hand_start(seat) + held] = card
    cells[HAND_SIZE + seat] = held + 1
    left = state.deck_size(seat) - 1
    cells[DECK_SIZE + seat] = left
    gap = state.deck_start(seat) + left
    cells[gap] = cells[gap + state.burned(seat)]


def card_burned(state: State, seat: i64) -> None:
    cells = state.cells
    cells[DECK_SIZE + seat] -= 1
    cells[BURNED + seat] += 1


def card_played(state: State, seat: i64, card: i64) -> None:
    state.moves_made += 1
    state.cells[MANA + seat] -= state.catalog.costs[card]
    piles.take_from_hand(state, seat, card)
    if len(state.modifiers) | len(state.gifts):
        altering.drop_first(state, seat, card)
    if state.catalog.keeps_past:
        piles.remember(state, card_thing(IN_PLAYED, seat, card), state.catalog.cards[card].is_spell)


def creature_entered(state: State, creature: i64, seat: i64, card: i64, lane: i64) -> None:
    state.creatures += 1
    state.records = extend(state.records, NEW_RECORD)
    creatures.become(state, state.creatures, card)
    creatures.step_in_front(state, creature, seat, lane)


def ability_fired(state: State) -> None:
    """Its effects have events of their own."""


def turn_passed(state: State) -> None:
    state.moves_made += 1


def creature_struck(state: State) -> None:
    """What the strike did has events of its own."""


def creature_damaged(state: State, creature: i64, amount: i64, cause: i64) -> None:
    creatures.change_health(state, creature, -amount, cause)


def hero_damaged(state: State, seat: i64, amount: i64, cause: i64) -> None:
    state.cells[HERO_HEALTH + seat] = saturated(state.hero_health(seat) - amount, STAT_LIMIT)
    if cause == by_rule(BY_FATIGUE):
        state.cells[FATIGUE + seat] = amount


def creature_healed(state: State, creature: i64, amount: i64, cause: i64) -> None:
    creatures.change_health(state, creature, amount, cause)


def hero_healed(state: State, seat: i64, amount: i64) -> None:
    state.cells[HERO_HEALTH + seat] = saturated(state.hero_health(seat) + amount, STAT_LIMIT)


def hero_health_set(state: State, seat: i64, value: i64) -> None:
    state.cells[HERO_HEALTH + seat] = saturated(value, STAT_LIMIT)


def ward_spent(state: State, creature: i64) -> None:
    creatures.lose_keyword(state, creature, WARD_KEYWORD)


def creature_killed(state: State, creature: i64, cause: i64) -> None:
    creatures.doom(state, creature, cause)


def creature_died(state: State, creature: i64) -> None:
    creatures.step_out(state, creature)
    state.dying -= 1
    if state.catalog.keeps_past:
        piles.remember(state, card_thing(IN_DIED, state.seat(creature), state.card(creature)), True)


def creature_stolen(state: State, creature: i64, seat: i64) -> None:
    lane = state.lane(creature)
    creatures.step_out(state, creature)
    creatures.step_in_front(state, creature, seat, lane)


def creature_buffed(state: State, creature: i64, attack: i64, health: i64, cause: i64) -> None:
    creatures.set_attack(state, creature, state.own_attack(creature) + attack)
    creatures.change_full_health(state, creature, health, cause)


def keyword_granted(state: State, creature: i64, keyword: i64) -> None:
    creatures.set_traits(state, creature, state.own_traits(creature) | keyword_trait(keyword))


def keyword_lost(state: State, creature: i64, keyword: i64) -> None:
    creatures.lose_keyword(state, creature, keyword)


def creature_silenced(state: State, creature: i64) -> None:
    state.lineup_changes += 1
    creatures.set_traits(state, creature, 0)
    if len(state.modifiers):
        modifying.drop(state, creature, OF_ARMOR, QUALITY_COUNT, False)


def turn_ended(state: State) -> None:
    if len(state.modifiers):
        modifying.tidy(state)
    if state.catalog.watches:
        state.traits_seen = _traits_present(state, 1) | _traits_present(state, 2)


def match_ended(state: State, winner: i64, reason: i64) -> None:
    state.winner = winner
    state.reason = reason


def mode_chosen(state: State) -> None:
    """What follows from it has events of its own."""


def target_picked(state: State) -> None:
    """What follows from it has events of its own."""


def named_ability_fired(state: State) -> None:
    """Its effects have events of their own."""


def damage_prevented(state: State) -> None:
    """A shield that it uses up has an event of its own."""


def ability_activated(state: State, seat: i64, creature: i64, ability: i64, cost: i64) -> None:
    state.moves_made += 1
    state.cells[MANA + seat] -= cost
    modifying.add(state, pack_modifier(creature or -seat, OF_USED, ability, FOR_GOOD, 1), 1)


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
    key = pack_modifier(creature or -seat, quality, ability, until, amount)
    modifying.add(state, key, abs(amount))
    if quality == OF_HEALTH:
        creatures.change_full_health(state, creature, amount, cause)


def modifier_ended(
    state: State, creature: i64, seat: i64, quality: i64, ability: i64, amount: i64, until: i64
) -> None:
    """Losing a bonus caps health at the new full health, and never kills."""
    key = pack_modifier(creature or -seat, quality, ability, until, amount)
    modifying.add(state, key, -abs(amount))
    if quality == OF_HEALTH:
        full = saturated(max(state.full_health(creature) - amount, 1), STAT_LIMIT)
        state.records[creature * RECORD + FULL_HEALTH] = full
        state.records[creature * RECORD + HEALTH] = min(
            state.health(creature) - min(amount, 0), full
        )


def stat_set(state: State, creature: i64, quality: i64, value: i64, cause: i64) -> None:
    if quality == OF_ATTACK:
        creatures.set_attack(state, creature, value)
    else:
        state.records[creature * RECORD + FULL_HEALTH] = value
        state.records[creature * RECORD + HEALTH] = value
        creatures.change_full_health(state, creature, total(state, creature, OF_HEALTH), cause)


def creature_moved(state: State, creature: i64, lane: i64) -> None:
    creatures.step_out(state, creature)
    creatures.step_in_front(state, creature, state.seat(creature), lane)


def creature_left(state: State, creature: i64) -> None:
    creatures.step_out(state, creature)


def creature_transformed(state: State, creature: i64, card: i64) -> None:
    state.lineup_changes += 1
    creatures.become(state, creature, card)
    modifying.drop(state, creature, 0, QUALITY_COUNT, True)


def mana_changed(state: State, seat: i64, amount: i64) -> None:
    state.cells[MANA + seat] += amount


def card_moved(
    state: State,
    seat: i64,
    card: i64,
    zone: i64,
    place: i64,
    to_seat: i64,
    to_zone: i64,
    to_place: i64,
) -> None:
    _take(state, seat, card, zone, place)
    piles.put(state, to_seat, card, to_zone, to_place)
    if to_zone == IN_HAND:
        state.shown = append(state.shown, card_thing(IN_HAND, to_seat, card))


def card_moved_unseen(
    state: State, seat: i64, card: i64, zone: i64, place: i64, to_zone: i64, to_place: i64
) -> None:
    """The other seat cannot tell which card has left the hand, so it knows only altered ones."""
    _take(state, seat, card, zone, place)
    piles.put(state, seat, card, to_zone, to_place)
    if zone == IN_HAND:
        state.shown = vec[i64]([thing for thing in state.shown if thing_seat(thing) != seat])
        if len(state.modifiers) | len(state.gifts):
            for held in sorted(state.hand(seat)):
                altering.show(state, seat, held)


def deck_ran_out(state: State, seat: i64) -> None:
    state.out_of_cards = seat


def attack_declared(state: State, creature: i64) -> None:
    state.moves_made += 1
    made = state.attacks(creature) + 1
    state.records[creature * RECORD + ATTACKS] = state.turn * ATTACKS_A_TURN + made


def draws_deferred(state: State, seat: i64, count: i64) -> None:
    state.cells[DEFERRED + seat] += count


def rune_broken(state: State, seat: i64) -> None:
    state.cells[BROKEN_RUNES + seat] += 1


def extra_mana_spent(state: State, seat: i64) -> None:
    state.cells[SPENT_EXTRA + seat] = 1


def permanent_placed(state: State, creature: i64, lane: i64) -> None:
    modifying.add(state, pack_modifier(creature, OF_LANE, NO_ABILITY, FOR_GOOD, 1), lane)


def card_altered(
    state: State, seat: i64, card: i64, copy: i64, cost: i64, attack: i64, health: i64
) -> None:
    altering.alter(state, seat, OF_HELD_COST, card, copy, cost)
    altering.alter(state, seat, OF_HELD_ATTACK, card, copy, attack)
    altering.alter(state, seat, OF_HELD_HEALTH, card, copy, health)
    altering.show(state, seat, card)


def creature_aimed(state: State, creature: i64, target: i64) -> None:
    modifying.drop(state, creature, OF_AIM, OF_AIM, False)
    aim = target or i64(-1)
    modifying.add(state, pack_modifier(creature, OF_AIM, NO_ABILITY, FOR_GOOD, aim), abs(aim))


def creature_reset(state: State, creature: i64, cause: i64) -> None:
    """Health comes back with a loss that is undone, and is otherwise only capped."""
    modifying.drop(state, creature, OF_ATTACK, OF_HEALTH, False)
    spec = state.spec(creature)
    creatures.set_attack(state, creature, spec.attack)
    full = saturated(spec.health + total(state, creature, OF_HEALTH), STAT_LIMIT)
    change = min(max(full - state.full_health(creature), 0), full - state.health(creature))
    state.records[creature * RECORD + FULL_HEALTH] = full
    creatures.change_health(state, creature, change, cause)


def card_gifted(state: State, seat: i64, card: i64, copy: i64, quality: i64, ability: i64) -> None:
    altering.give(state, seat, quality, card, copy, ability)
    altering.show(state, seat, card)


def _take(state: State, seat: i64, card: i64, zone: i64, place: i64) -> None:
    piles.take(state, seat, card, zone, place)
    if zone == IN_HAND:
        altering.drop_first(state, seat, card)


def _traits_present(state: State, seat: i64) -> i64:
    traits = state.hero_traits(seat)
    for lane in range(state.catalog.first_lane, state.catalog.lanes + 1):
        creature = state.front(seat, lane)
        while creature:
            traits |= state.traits(creature)
            creature = state.behind(creature)
    return traits
