"""Changing the modifiers, and the values in force that follow from them. Only `apply` does."""

from typing import Final

from librt.vecs import append, extend, pop, vec
from mypy_extensions import i64

from cardsim.kernel.state.codes import OF_ABILITY, OF_AIM, OF_ATTACK, OF_USED
from cardsim.kernel.state.modifiers import (
    CHAINS,
    END,
    amount_at,
    attack_of,
    first_of,
    next_link,
    next_of,
    place_of,
    start_link,
    traits_of,
)
from cardsim.kernel.state.packing import (
    AS_AURA,
    NOBODY,
    modifier_holder,
    modifier_quality,
    modifier_until,
)
from cardsim.kernel.state.position import ATTACK, HERO_TRAITS, RECORD, TRAITS
from cardsim.kernel.state.state import State

_NO_CHAINS: Final = vec[i64]([END] * CHAINS)


def add(state: State, key: i64, amount: i64) -> None:
    """Change a modifier's amount, which has no sign. At 0 it is gone."""
    at = place_of(state, key)
    if at == END:
        _append(state, key, amount)
    else:
        state.modifiers[at + 1] += amount
        if amount_at(state, at) == 0:
            _sweep(state)
    quality = modifier_quality(key)
    if quality == OF_ABILITY:
        state.lineup_changes += 1
    if quality == OF_ATTACK or quality >= OF_ABILITY:
        refresh(state, modifier_holder(key))


def _append(state: State, key: i64, amount: i64) -> None:
    at = len(state.modifiers)
    if at == 0:
        state.modifiers = vec[i64](capacity=CHAINS)
        state.chains = extend(vec[i64](capacity=next_link(CHAINS)), _NO_CHAINS)
    state.modifiers = append(append(state.modifiers, key), amount)
    chains = state.chains = append(state.chains, END)
    link = start_link(modifier_holder(key))
    while chains[link] != END:
        link = next_link(chains[link])
    chains[link] = at


def refresh(state: State, holder: i64) -> None:
    """Work out its attack and traits again."""
    traits = traits_of(state, holder, True)
    state.traits_seen |= traits
    if holder > NOBODY:
        state.records[holder * RECORD + ATTACK] = attack_of(state, holder, True)
        state.records[holder * RECORD + TRAITS] = traits
    else:
        state.cells[HERO_TRAITS - holder] = traits


def drop(state: State, creature: i64, first: i64, last: i64, with_auras: bool) -> None:
    """Drop its modifiers of the qualities from `first` to `last`."""
    has_dropped = False
    at = first_of(state, creature)
    while at != END:
        key = state.modifiers[at]
        is_meant = first <= modifier_quality(key) <= last
        if is_meant and (with_auras or modifier_until(key) != AS_AURA):
            state.modifiers[at + 1] = 0
            has_dropped = True
        at = next_of(state, creature, at)
    if has_dropped:
        _sweep(state)
    refresh(state, creature)


def tidy(state: State) -> None:
    """Forget what was activated or aimed, and what those who have left had."""
    has_dropped = False
    for at in range(i64(0), len(state.modifiers), 2):
        holder = modifier_holder(state.modifiers[at])
        has_left = holder > NOBODY and not state.on_board(holder)
        if has_left or modifier_quality(state.modifiers[at]) in (OF_USED, OF_AIM):
            state.modifiers[at + 1] = 0
            has_dropped = True
    if has_dropped:
        _sweep(state)


def _sweep(state: State) -> None:
    """Close up those whose amount is 0, and link the rest again."""
    modifiers = state.modifiers
    chains = state.chains
    kept: i64 = 0
    for at in range(i64(0), len(modifiers), 2):
        if modifiers[at + 1]:
            modifiers[kept] = modifiers[at]
            modifiers[kept + 1] = modifiers[at + 1]
            kept += 2
    while len(modifiers) > kept:
        modifiers, _amount = pop(modifiers)
        modifiers, _key = pop(modifiers)
        chains, _link = pop(chains)
    for link in range(i64(CHAINS)):
        chains[link] = END
    for at in range(kept - 2, -1, -2):
        start = start_link(modifier_holder(modifiers[at]))
        chains[next_link(at)] = chains[start]
        chains[start] = at
    state.modifiers = modifiers
    state.chains = chains
