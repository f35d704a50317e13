"""From the state to a position as users meet it."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.model.snapshot import Creature, Modifier, PastCard, Side, Snapshot
from cardsim.kernel.model.words import KEYWORDS, QUALITIES, REASONS, ZONES
from cardsim.kernel.state.alterations import alteration, altered_copies
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import (
    ANY_ABILITY,
    ANY_KEYWORD,
    KEYWORD_COUNT,
    OF_ARMOR,
    OF_COUNTERS,
    OF_CRYSTALS,
    OF_EXTRA_STRIKES,
    OF_HELD_ATTACK,
    OF_HELD_COST,
    OF_HELD_HEALTH,
    OF_LANE,
    OF_SHIELD,
    OF_SPELL_POWER,
)
from cardsim.kernel.state.modifiers import list_granted, total
from cardsim.kernel.state.packing import (
    NO_ABILITY,
    altered_card,
    altered_copy,
    modifier_ability,
    modifier_holder,
    modifier_quality,
    modifier_sign,
    modifier_until,
    thing_card,
    thing_seat,
    thing_zone,
)
from cardsim.kernel.state.position import SPENT_EXTRA
from cardsim.kernel.state.state import State

AMOUNTS: Final = [
    OF_ARMOR,
    OF_SHIELD,
    OF_COUNTERS,
    OF_SPELL_POWER,
    OF_CRYSTALS,
    OF_EXTRA_STRIKES,
    OF_LANE,
]


def snapshot(state: State, seen_by: int | None = None) -> Snapshot:
    """The position with both hands open, or as one seat sees it."""
    sides = (_side(state, 1, seen_by != 2), _side(state, 2, seen_by != 1))
    return Snapshot(
        state.turn,
        state.active,
        sides,
        int(state.winner) or None,
        REASONS[state.reason] or None,
        state.moves_made - state.moves_before,
        state.creatures,
    )


def _side(state: State, seat: i64, open_hand: bool) -> Side:
    cards = state.catalog.game.cards
    lanes = [_lane(state, seat, lane) for lane in range(state.catalog.lanes + 1)]
    return Side(
        state.hero_health(seat),
        state.mana(seat),
        tuple([cards[card].id for card in state.hand(seat)]) if open_hand else None,
        state.hand_size(seat),
        state.deck_size(seat),
        state.fatigue(seat),
        tuple(lanes[1:]),
        lanes[0],
        tuple([cards[card].id for card in sorted(state.shown_cards(seat))]),
        tuple([cards[card].id for card in state.graveyard(seat)]),
        _granted(state, -seat),
        _amounts(state, -seat),
        state.next_rune(seat),
        state.deferred(seat),
        state.cell(SPENT_EXTRA + seat) != 0,
        _altered(state, seat),
        _modifiers(state, -seat),
        _past(state, seat),
        _gifts(state, seat),
    )


def _lane(state: State, seat: i64, lane: i64) -> tuple[Creature, ...]:
    creatures = []
    number = state.front(seat, lane)
    for _place in range(state.crowd(seat, lane)):
        modifiers = _modifiers(state, number)
        qualities = [modifier.quality for modifier in modifiers]
        changes_keywords = any(quality in KEYWORDS for quality in qualities)
        creatures.append(
            Creature(
                number,
                state.spec(number).id,
                state.attack(number),
                state.health(number),
                state.full_health(number),
                _keywords(state.traits(number) & ANY_KEYWORD),
                bool(state.own_traits(number) & ANY_ABILITY),
                state.just_entered(number),
                state.is_dying(number),
                _granted(state, number),
                _amounts(state, number),
                state.attacks(number),
                modifiers,
                int(state.own_attack(number)) if "attack" in qualities else None,
                _keywords(state.own_traits(number) & ANY_KEYWORD) if changes_keywords else None,
            )
        )
        number = state.behind(number)
    return tuple(creatures)


def _keywords(traits: i64) -> tuple[str, ...]:
    if not traits:
        return ()
    return tuple([KEYWORDS[bit] for bit in range(i64(KEYWORD_COUNT)) if traits >> bit & 1])


def _granted(state: State, holder: i64) -> tuple[str, ...]:
    if not len(state.modifiers):
        return ()
    found = Buffer()
    list_granted(state, holder, ANY_ABILITY, found)
    return tuple([str(state.catalog.abilities[ability]) for ability in found.to_list()])


def _modifiers(state: State, holder: i64) -> tuple[Modifier, ...]:
    found: list[Modifier] = []
    for at in range(i64(0), len(state.modifiers), 2):
        key = state.modifiers[at]
        is_held = OF_HELD_COST <= modifier_quality(key) <= OF_HELD_HEALTH
        if modifier_holder(key) == holder and not is_held:
            ability = modifier_ability(key)
            text = None if ability == NO_ABILITY else str(state.catalog.abilities[ability])
            amount = modifier_sign(key) * state.modifiers[at + 1]
            quality = QUALITIES[modifier_quality(key)]
            found.append(Modifier(quality, amount, modifier_until(key), text))
    return tuple(found)


def _past(state: State, seat: i64) -> tuple[PastCard, ...]:
    found: list[PastCard] = []
    for at in range(i64(0), len(state.past), 2):
        thing = state.past[at]
        turn = state.past[at + 1]
        if thing_seat(thing) == seat:
            card = state.catalog.game.cards[thing_card(thing)].id
            found.append(
                PastCard(card, ZONES[thing_zone(thing)], abs(turn) == state.turn, turn > 0)
            )
    return tuple(found)


def _amounts(state: State, holder: i64) -> tuple[tuple[str, int], ...]:
    if not len(state.modifiers):
        return ()
    pairs = [(QUALITIES[quality], int(total(state, holder, quality))) for quality in AMOUNTS]
    return tuple([pair for pair in pairs if pair[1]])


def _altered(state: State, seat: i64) -> tuple[tuple[str, int, int, int], ...]:
    """By card, so that it tells nothing of the order of the hand."""
    if not len(state.modifiers) | len(state.gifts):
        return ()
    hand = state.hand(seat)
    changes = [
        (
            state.catalog.cards[card].id,
            int(alteration(state, seat, OF_HELD_COST, card, copy + 1)),
            int(alteration(state, seat, OF_HELD_ATTACK, card, copy + 1)),
            int(alteration(state, seat, OF_HELD_HEALTH, card, copy + 1)),
        )
        for card in sorted(set(hand))
        for copy in range(altered_copies(state, seat, card))
    ]
    return tuple(changes)


def _gifts(state: State, seat: i64) -> tuple[tuple[str, int, str], ...]:
    found: list[tuple[str, int, str]] = []
    for at in range(i64(0), len(state.gifts), 2):
        key = state.gifts[at]
        ability = state.gifts[at + 1]
        if modifier_holder(key) == -seat:
            gift = QUALITIES[modifier_quality(key)]
            if ability != NO_ABILITY:
                gift = str(state.catalog.abilities[ability])
            card = altered_card(key)
            found.append((state.catalog.cards[card].id, int(altered_copy(key)), gift))
    return tuple(found)
