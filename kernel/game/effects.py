"""What each effect does."""

from mypy_extensions import i64

from cardsim.kernel.game import apply
from cardsim.kernel.game.catalog import EffectSpec
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.state import State
from cardsim.kernel.game.targets import find_targets, targeted_hero
from cardsim.kernel.game.vocabulary import (
    BUFF,
    BY_FATIGUE,
    DAMAGE,
    DRAW,
    GRANT,
    HEAL,
    KILL,
    STEAL,
    SUMMON,
    WARD,
)


def run_effect(
    engine: Engine, effect: EffectSpec, cause: i64, seat: i64, lane: i64, pick: i64
) -> None:
    """Carry out one effect of an ability that `seat` controls in `lane`."""
    state = engine.state
    hero = targeted_hero(effect, seat, pick)
    if effect.verb == DRAW:
        draw(state, seat, effect.amount, cause)
    elif effect.verb == SUMMON:
        if state.has_room(seat, lane):
            apply.creature_entered(state, state.creatures + 1, seat, effect.amount, lane, cause)
    elif hero:
        _affect_hero(state, effect, hero, cause)
    else:
        find_targets(engine, effect, cause, seat, lane, pick)
        for index in range(engine.targets.size):
            _affect_creature(state, effect, engine.targets.at(index), seat, cause)


def draw(state: State, seat: i64, count: i64, cause: i64) -> None:
    """A full hand burns the card, and an empty deck deals fatigue damage instead."""
    for _card in range(count):
        if state.deck_size(seat) == 0:
            apply.hero_damaged(state, seat, state.fatigue(seat) + 1, BY_FATIGUE)
        elif state.hand_size(seat) == state.catalog.hand_max:
            apply.card_burned(state, seat, state.top_card(seat), cause)
        else:
            apply.card_drawn(state, seat, state.top_card(seat), cause)


def _affect_hero(state: State, effect: EffectSpec, hero: i64, cause: i64) -> None:
    if effect.amount == 0:
        return
    if effect.verb == DAMAGE:
        apply.hero_damaged(state, hero, effect.amount, cause)
    else:
        apply.hero_healed(state, hero, effect.amount, cause)


def _affect_creature(
    state: State, effect: EffectSpec, creature: i64, seat: i64, cause: i64
) -> None:
    verb = effect.verb
    if verb == KILL:
        apply.creature_killed(state, creature, cause)
    elif verb == STEAL:
        if state.seat(creature) != seat and state.has_room(seat, state.lane(creature)):
            apply.creature_stolen(state, creature, seat, cause)
    elif verb == BUFF:
        attack = max(effect.amount, -state.attack(creature))
        apply.creature_buffed(state, creature, attack, effect.health, cause)
    elif verb == DAMAGE:
        if effect.amount > 0 and not ward_cancels(state, creature, cause):
            apply.creature_damaged(state, creature, effect.amount, cause)
    elif verb == HEAL:
        amount = min(effect.amount, state.full_health(creature) - state.health(creature))
        if amount > 0:
            apply.creature_healed(state, creature, amount, cause)
    elif verb == GRANT:
        apply.keyword_granted(state, creature, effect.amount, cause)
    else:
        apply.creature_silenced(state, creature, cause)


def ward_cancels(state: State, creature: i64, cause: i64) -> bool:
    """Spend the creature's ward against damage that it is about to take, if it has one."""
    if not state.has(creature, WARD):
        return False
    apply.ward_spent(state, creature, cause)
    return True
