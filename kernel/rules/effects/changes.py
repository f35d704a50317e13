"""Effects that change what a creature or a hero is."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    ABILITY,
    AMOUNT,
    ANY_TARGET,
    CHANGE,
    CREATURES,
    KEYWORD,
    ON_BOARD,
    STAT,
    Syntax,
    Word,
    change,
    effect,
    only,
)
from cardsim.kernel.model.words import QUALITIES
from cardsim.kernel.rules.lasting import add_modifier, claim_stat, modify, spend
from cardsim.kernel.rules.parts import AimedEffect, Amount, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import ATTACK_STAT, HEALTH_STAT, stat_of
from cardsim.kernel.state import emit
from cardsim.kernel.state.catalog import keyword_trait
from cardsim.kernel.state.codes import FROZEN_KEYWORD, OF_ABILITY, OF_ATTACK, OF_HEALTH, OF_KEYWORD
from cardsim.kernel.state.modifiers import attack_of, health_from_auras
from cardsim.kernel.state.packing import AS_AURA, FOR_GOOD, NO_ABILITY, is_hero, pack_modifier

HOLDERS: Final = only("hero", "creature", "permanent")


@final
class Buff(AimedEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "buff {:+}/{:+} {}",
        CHANGE,
        CHANGE,
        CREATURES,
        means="Changes attack and health, up or down. Attack does not go below 0."
        " Full health moves with current health.",
        example="play: buff +2/+1 neighbour",
    )

    def __init__(self, attack: Amount, health: Amount, target: Target) -> None:
        super().__init__(target, health)
        self.attack: Final = attack

    def run(self, scope: Scope) -> None:
        scope.other_amount = self.attack.read(scope)
        super().run(scope)

    def on_creature(self, scope: Scope, creature: i64) -> None:
        if scope.until == FOR_GOOD:
            attack = max(scope.other_amount, -scope.state.own_attack(creature))
            emit.creature_buffed(scope.state, creature, attack, scope.amount, scope.cause)
        else:
            modify(scope, creature, OF_ATTACK, NO_ABILITY, scope.other_amount)
            modify(scope, creature, OF_HEALTH, NO_ABILITY, scope.amount)


def _set(scope: Scope, creature: i64, stat: i64, value: i64) -> None:
    quality: i64 = OF_ATTACK if stat == ATTACK_STAT else OF_HEALTH
    if scope.until == FOR_GOOD:
        emit.stat_set(scope.state, creature, quality, value, scope.cause)
    elif scope.until != AS_AURA or claim_stat(scope, creature, quality):
        modify(scope, creature, quality, NO_ABILITY, value - _before_auras(scope, creature, stat))


def _before_auras(scope: Scope, creature: i64, stat: i64) -> i64:
    """An aura starts from full health, or it would undo each wound."""
    state = scope.state
    if stat == ATTACK_STAT:
        return attack_of(state, creature, False)
    health = state.full_health(creature) if scope.until == AS_AURA else state.health(creature)
    return health - health_from_auras(state, creature)


@final
class SetStat(AimedEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "set {} to {} for {}",
        Word("STAT", STAT.choices[: HEALTH_STAT + 1]),
        AMOUNT,
        ANY_TARGET,
        means="Sets its attack, or its health and full health. Temporary changes and auras still"
        " count on top. For a time or as an aura, it is a change by the difference. An aura sets"
        " full health and keeps wounds, and of two such auras the first in board order counts."
        " A hero's health is set only for good, which is neither damage nor healing.",
        example="play: set health to 1 for opposite",
    )

    def __init__(self, stat: i64, value: Amount, target: Target) -> None:
        super().__init__(target, value)
        self.stat = stat

    def on_creature(self, scope: Scope, creature: i64) -> None:
        _set(scope, creature, self.stat, scope.amount)

    def on_hero(self, scope: Scope, seat: i64) -> None:
        if self.stat == HEALTH_STAT and scope.until == FOR_GOOD:
            emit.hero_health_set(scope.state, seat, scope.amount, scope.cause)


@final
class Swap(AimedEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "swap stats of {}",
        CREATURES,
        means="Sets its attack to its health, and its health to its attack.",
        example="play: swap stats of opposite",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        attack = stat_of(scope, creature, ATTACK_STAT)
        _set(scope, creature, ATTACK_STAT, stat_of(scope, creature, HEALTH_STAT))
        _set(scope, creature, HEALTH_STAT, attack)


@final
class Reset(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "reset stats of {}",
        CREATURES,
        means="Undoes every change to its attack and full health but those of auras. Health is"
        " capped at the new full health, and comes back with a loss that is undone.",
        example="play: buff +2/+2 neighbour; turn_end: reset stats of neighbour",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        emit.creature_reset(scope.state, creature, scope.cause)


@final
class Grant(AimedEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "grant {} {}",
        KEYWORD,
        CREATURES,
        means="Gives a keyword. Twice adds nothing, but a spent ward comes back.",
        example="play: grant ward neighbour",
    )

    def __init__(self, keyword: i64, target: Target) -> None:
        super().__init__(target)
        self.keyword = keyword

    def on_creature(self, scope: Scope, creature: i64) -> None:
        if scope.until == FOR_GOOD:
            emit.keyword_granted(scope.state, creature, self.keyword, scope.cause)
        else:
            modify(scope, creature, OF_KEYWORD + self.keyword, NO_ABILITY, 1)


@final
class Remove(AimedEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "remove {} {}",
        KEYWORD,
        CREATURES,
        means="Takes a keyword away. One that an aura gives is lost only to another aura, or for"
        " a time.",
        example="play: remove flying all enemies with flying",
    )

    def __init__(self, keyword: i64, target: Target) -> None:
        super().__init__(target)
        self.keyword = keyword

    def on_creature(self, scope: Scope, creature: i64) -> None:
        state = scope.state
        if scope.until != FOR_GOOD:
            modify(scope, creature, OF_KEYWORD + self.keyword, NO_ABILITY, -1)
        elif (state.traits(creature) | state.own_traits(creature)) & keyword_trait(self.keyword):
            emit.keyword_lost(state, creature, self.keyword, scope.cause)


@final
class Freeze(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "freeze {}",
        CREATURES,
        means="Gives `frozen` through the end of its controller's next turn.",
        example="play: freeze opposite",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        state = scope.state
        until = state.turn + 1 + i64(state.seat(creature) == state.active)
        key = pack_modifier(creature, OF_KEYWORD + FROZEN_KEYWORD, NO_ABILITY, until, 1)
        add_modifier(state, key, 1, scope.cause)


class HolderEffect(AimedEffect):
    """It treats creatures, permanents and heroes alike."""

    def treat(self, scope: Scope, thing: i64) -> None:
        if is_hero(thing) or scope.state.on_board(thing):
            self.on_holder(scope, thing)

    def on_holder(self, scope: Scope, holder: i64) -> None:
        raise NotImplementedError


@final
class Teach(HolderEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "teach {} {}",
        ABILITY,
        HOLDERS,
        means="Gives the ability in quotes, in which `self` is whoever has it. Given twice, it"
        " fires twice.",
        example='play: teach "death: draw 1" neighbour',
    )

    def __init__(self, ability: i64, target: Target) -> None:
        super().__init__(target)
        self.ability = ability

    def on_holder(self, scope: Scope, holder: i64) -> None:
        modify(scope, holder, OF_ABILITY, self.ability, 1)


BONUSES: Final = Word("BONUS", ("armor", "spell_power", "crystals", "extra_strikes"))
STORES: Final = Word("STORE", ("shield", "counters"))


@final
class Add(HolderEffect):
    SYNTAX: ClassVar[Syntax] = change(
        "add {:+} {} {}",
        CHANGE,
        BONUSES,
        ANY_TARGET,
        means="`armor` is taken off each damage to it, fatigue aside. A hero's `spell_power` is"
        " added to each `damage` of its spells, and its `crystals` to the mana of each later turn,"
        " up to `mana_max`. Each of a creature's `extra_strikes` is a further round of the clash,"
        " or a further chosen attack.",
        example="play: add +1 armor own hero",
    )

    def __init__(self, amount: Amount, bonus: i64, target: Target) -> None:
        super().__init__(target, amount)
        self.quality: i64 = QUALITIES.index(BONUSES.choices[bonus])

    def on_holder(self, scope: Scope, holder: i64) -> None:
        modify(scope, holder, self.quality, NO_ABILITY, scope.amount)


@final
class Store(HolderEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "store {:+} {} {}",
        CHANGE,
        STORES,
        HOLDERS,
        means="Adds some, or takes some away, down to 0. A `shield` absorbs damage point for point,"
        " fatigue aside. `counters` do nothing but count.",
        example="play: store +3 shield self",
        traits=("change", "once"),
    )

    def __init__(self, amount: Amount, store: i64, target: Target) -> None:
        super().__init__(target, amount)
        self.quality: i64 = QUALITIES.index(STORES.choices[store])

    def on_holder(self, scope: Scope, holder: i64) -> None:
        if scope.amount < 0:
            spend(scope.state, holder, self.quality, -scope.amount, scope.cause)
        else:
            modify(scope, holder, self.quality, NO_ABILITY, scope.amount)


@final
class Silence(AimedEffect):
    SYNTAX: ClassVar[Syntax] = effect(
        "silence {}",
        ON_BOARD,
        means="Removes keywords, armor and abilities, also those waiting in the queue. Stats are"
        " kept, and so is what other cards' auras give.",
        example="play: silence opposite",
    )

    def on_creature(self, scope: Scope, creature: i64) -> None:
        emit.creature_silenced(scope.state, creature, scope.cause)

    def on_permanent(self, scope: Scope, permanent: i64) -> None:
        self.on_creature(scope, permanent)
