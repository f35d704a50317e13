"""Reading the modifiers: what creatures and heroes have beyond their own stats and text.

`Position.chains` links the modifiers of holders whose numbers end alike, oldest first, so that
nothing here searches the whole list. It holds the start of each chain, then each modifier's link.
"""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_EFFECTS, STAT_LIMIT
from cardsim.kernel.state.bounds import saturated
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import keyword_trait
from cardsim.kernel.state.codes import OF_ABILITY, OF_ATTACK, OF_HEALTH, OF_KEYWORD
from cardsim.kernel.state.packing import (
    AS_AURA,
    NOBODY,
    modifier_ability,
    modifier_holder,
    modifier_quality,
    modifier_sign,
    modifier_until,
)
from cardsim.kernel.state.position import Position

CHAINS: Final = 32
END: Final = -1  # of a chain


def start_link(holder: i64) -> i64:
    """Where `chains` says which modifier comes first in a holder's chain."""
    return holder & CHAINS - 1


def next_link(at: i64) -> i64:
    """Where `chains` says which comes after the one at this word of `modifiers`."""
    return CHAINS + (at >> 1)


def first_of(position: Position, holder: i64) -> i64:
    """The word of `modifiers` at which its oldest starts, or END."""
    if len(position.modifiers) == 0:
        return END
    return _follow(position, start_link(holder), holder)


def next_of(position: Position, holder: i64, at: i64) -> i64:
    return _follow(position, next_link(at), holder)


def _follow(position: Position, link: i64, holder: i64) -> i64:
    at = position.chains[link]
    while at != END and modifier_holder(position.modifiers[at]) != holder:
        link = next_link(at)
        at = position.chains[link]
    return at


def place_of(position: Position, key: i64) -> i64:
    """The word of `modifiers` that holds this key, or END."""
    holder = modifier_holder(key)
    at = first_of(position, holder)
    while at != END and position.modifiers[at] != key:
        at = next_of(position, holder, at)
    return at


def amount_at(position: Position, at: i64) -> i64:
    """Without its sign."""
    word = at + 1
    return position.modifiers[word]


def amount_of(position: Position, key: i64) -> i64:
    """Of one modifier, without its sign; 0 if there is none."""
    at = place_of(position, key)
    return i64(0) if at == END else amount_at(position, at)


def _totals(position: Position, holder: i64, quality: i64) -> tuple[i64, i64]:
    """Without auras, and with them."""
    without: i64 = 0
    auras: i64 = 0
    at = first_of(position, holder)
    while at != END:
        key = position.modifiers[at]
        if modifier_quality(key) == quality:
            amount = modifier_sign(key) * amount_at(position, at)
            if modifier_until(key) == AS_AURA:
                auras += amount
            else:
                without += amount
        at = next_of(position, holder, at)
    return saturated(without, STAT_LIMIT), saturated(without + auras, STAT_LIMIT)


def total(position: Position, holder: i64, quality: i64, with_auras: bool = True) -> i64:
    without, whole = _totals(position, holder, quality)
    return whole if with_auras else without


def _counts(key: i64, with_auras: bool) -> bool:
    return with_auras or modifier_until(key) != AS_AURA


def attack_of(position: Position, creature: i64, with_auras: bool) -> i64:
    """Its own attack, then temporary changes, then auras. No stage goes below 0."""
    temporary, whole = _totals(position, creature, OF_ATTACK)
    attack = max(i64(0), position.own_attack(creature) + temporary)
    if with_auras:
        attack = max(i64(0), attack + whole - temporary)
    return saturated(attack, STAT_LIMIT)


def health_from_auras(position: Position, creature: i64) -> i64:
    temporary, whole = _totals(position, creature, OF_HEALTH)
    return whole - temporary


def traits_of(position: Position, holder: i64, with_auras: bool) -> i64:
    """A keyword that one modifier takes away is gone, whatever others give."""
    traits = position.own_traits(holder) if holder > NOBODY else i64(0)
    lost: i64 = 0
    at = first_of(position, holder)
    while at != END:
        key = position.modifiers[at]
        quality = modifier_quality(key)
        if quality >= OF_ABILITY and _counts(key, with_auras):
            if quality == OF_ABILITY:
                ability = modifier_ability(key)
                traits |= position.catalog.ability_traits[ability]
            elif modifier_sign(key) > 0:
                traits |= keyword_trait(quality - OF_KEYWORD)
            else:
                lost |= keyword_trait(quality - OF_KEYWORD)
        at = next_of(position, holder, at)
    return traits & ~lost


def list_abilities(
    position: Position, holder: i64, traits: i64, found: Buffer, with_auras: bool = True
) -> None:
    """Add the numbers of its abilities that have any of these triggers: printed, then granted."""
    catalog = position.catalog
    if holder > NOBODY and position.own_traits(holder) & traits:
        for ability in position.spec(holder).abilities:
            if catalog.ability_traits[ability] & traits:
                found.push(ability)
    if len(position.modifiers):
        list_granted(position, holder, traits, found, with_auras)


def list_granted(
    position: Position, holder: i64, traits: i64, found: Buffer, with_auras: bool = True
) -> None:
    at = first_of(position, holder)
    while at != END:
        key = position.modifiers[at]
        if modifier_quality(key) == OF_ABILITY and _counts(key, with_auras):
            ability = modifier_ability(key)
            if position.catalog.ability_traits[ability] & traits:
                for _copy in range(min(amount_at(position, at), MAX_EFFECTS)):
                    found.push(ability)
        at = next_of(position, holder, at)
