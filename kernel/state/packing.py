"""Things, moves, causes and keys, each packed into one integer. Only this knows their bits."""

from typing import Final

from mypy_extensions import i64

from cardsim.kernel.model.limits import (
    EVENT_LIMIT,
    MAX_ACTIVATED,
    MAX_CARDS,
    MAX_CREATURES,
    MAX_EFFECTS,
    MAX_HAND,
    MAX_LANES,
    MAX_TURNS,
)
from cardsim.kernel.state.codes import CAUSE_COUNT, QUALITY_COUNT

NOBODY: Final = 0  # in place of a thing, or of a winning seat
HERO: Final = 0  # in an event's `target`
NO_PICK: Final = -1  # likewise
NO_CARD: Final = -1
NO_ABILITY: Final = -1

CARD_BITS: Final = 16
CREATURE_BITS: Final = 24

# A thing is whatever a target can reach. A creature or a permanent is its number, and a hero is
# minus its seat. Below those lie the lanes, and then the cards, by zone and seat.
LANES_BELOW: Final = -2
CARDS_FROM: Final = -16
ZONE_SIZE: Final = 20_000
PICKED_ZONES: Final = 4  # the first so many

# A move, from its lowest bit. Its picks lie highest, so that the rest can be compared alone.
MOVE_KIND_BITS: Final = 2
MODE_BITS: Final = 2
SLOT_BITS: Final = 4  # a play's lane, or which of its holder's abilities is activated
SUBJECT_BITS: Final = 18  # the card played, or the creature that attacks or is activated
PICK_BITS: Final = 19  # a thing, with its sign
MODE_AT: Final = MOVE_KIND_BITS
SLOT_AT: Final = MODE_AT + MODE_BITS
SUBJECT_AT: Final = SLOT_AT + SLOT_BITS
SECOND_PICK_AT: Final = SUBJECT_AT + SUBJECT_BITS
PICK_AT: Final = SECOND_PICK_AT + PICK_BITS  # This reaches the sign, so a move may be negative.
PASS: Final = 0  # a whole move, and the first kind
ACTIVATE_KIND: Final = PASS + 1
PLAY_KIND: Final = ACTIVATE_KIND + 1
ATTACK_KIND: Final = PLAY_KIND + 1

# A modifier's key. Its amount is kept beside it, without the sign.
QUALITY_BITS: Final = 6
HOLDER_BITS: Final = 20
ABILITY_BITS: Final = 21
UNTIL_BITS: Final = 14
QUALITY_AT: Final = 1
HOLDER_AT: Final = QUALITY_AT + QUALITY_BITS
ABILITY_AT: Final = HOLDER_AT + HOLDER_BITS
UNTIL_AT: Final = ABILITY_AT + ABILITY_BITS
FOR_GOOD: Final = 0  # in place of the turn that a modifier ends with
AS_AURA: Final = -1

# A cause, as match files hold it. Its kind is split, and all but the first 16 reach the top part.
LOW_KIND_BITS: Final = 4
HIGH_KIND_BITS: Final = 4
CAUSE_CARD_AT: Final = LOW_KIND_BITS
CAUSE_CREATURE_AT: Final = CAUSE_CARD_AT + CARD_BITS
HIGH_KIND_AT: Final = CAUSE_CREATURE_AT + CREATURE_BITS

# A tag's key: a family, which is never 0, and three values.
FAMILY_BITS: Final = 7
VALUE_BITS: Final = 16
LAST_VALUE_BITS: Final = 24
SECOND_AT: Final = LAST_VALUE_BITS
FIRST_AT: Final = SECOND_AT + VALUE_BITS
FAMILY_AT: Final = FIRST_AT + VALUE_BITS
NO_KEY: Final = -1


def check_fits(largest: i64, bits: i64) -> None:
    if largest >> bits:
        raise OverflowError(f"{largest} does not fit in {bits} bits")


check_fits(max(MAX_LANES, MAX_ACTIVATED), SLOT_BITS)
check_fits(EVENT_LIMIT, SUBJECT_BITS)  # No move is made once there are more events, or creatures.
check_fits(max(EVENT_LIMIT, 2 * PICKED_ZONES * ZONE_SIZE - CARDS_FROM), PICK_BITS - 1)
check_fits(MAX_CARDS // (ZONE_SIZE + 1) + MAX_LANES // (LANES_BELOW - CARDS_FROM), 0)
check_fits(QUALITY_COUNT, QUALITY_BITS)
check_fits(MAX_CREATURES + 2, HOLDER_BITS)
check_fits(2 * MAX_CARDS * MAX_EFFECTS, ABILITY_BITS)
check_fits((MAX_HAND + 1) * ZONE_SIZE, ABILITY_BITS)
check_fits(MAX_TURNS + 4, UNTIL_BITS)
check_fits(MAX_CARDS, CARD_BITS)
check_fits(MAX_CREATURES + 1, CREATURE_BITS)
check_fits(CAUSE_COUNT - 1, LOW_KIND_BITS + HIGH_KIND_BITS)


def _part(packed: i64, at: i64, bits: i64) -> i64:
    return packed >> at & (i64(1) << bits) - 1


def is_hero(thing: i64) -> bool:
    return LANES_BELOW <= thing < NOBODY


def is_lane(thing: i64) -> bool:
    return CARDS_FROM < thing < LANES_BELOW


def is_card(thing: i64) -> bool:
    return thing <= CARDS_FROM


def lane_thing(lane: i64) -> i64:
    return LANES_BELOW - lane


def thing_lane(thing: i64) -> i64:
    return LANES_BELOW - thing


def card_thing(zone: i64, seat: i64, card: i64) -> i64:
    """Copies of a card in one zone are one thing."""
    return CARDS_FROM - (2 * zone + seat - 1) * ZONE_SIZE - card


def thing_card(thing: i64) -> i64:
    return (CARDS_FROM - thing) % ZONE_SIZE


def thing_seat(thing: i64) -> i64:
    return ((CARDS_FROM - thing) // ZONE_SIZE & 1) + 1


def thing_zone(thing: i64) -> i64:
    return (CARDS_FROM - thing) // ZONE_SIZE >> 1


def pack_move(kind: i64, subject: i64, slot: i64) -> i64:
    """With no mode and no pick. Each of those can then be added, once."""
    return kind | slot << SLOT_AT | subject << SUBJECT_AT


def with_slot(move: i64, slot: i64) -> i64:
    return move | slot << SLOT_AT


def in_slot(move: i64, slot: i64) -> i64:
    """In place of the slot that it has."""
    return move + (slot - move_slot(move) << SLOT_AT)


def with_mode(move: i64, mode: i64) -> i64:
    return move | mode << MODE_AT


def with_pick(move: i64, pick: i64) -> i64:
    return move | pick << PICK_AT


def with_second_pick(move: i64, pick: i64) -> i64:
    return move | _part(pick, 0, PICK_BITS) << SECOND_PICK_AT


def move_kind(move: i64) -> i64:
    return _part(move, 0, MOVE_KIND_BITS)


def move_mode(move: i64) -> i64:
    return _part(move, MODE_AT, MODE_BITS)


def move_slot(move: i64) -> i64:
    return _part(move, SLOT_AT, SLOT_BITS)


def move_subject(move: i64) -> i64:
    return _part(move, SUBJECT_AT, SUBJECT_BITS)


def move_pick(move: i64) -> i64:
    return move >> PICK_AT


def move_second_pick(move: i64) -> i64:
    sign: i64 = 1 << PICK_BITS - 1
    return (_part(move, SECOND_PICK_AT, PICK_BITS) ^ sign) - sign


def differ_only_in_pick(move: i64, other: i64) -> bool:
    return _part(move ^ other, 0, SECOND_PICK_AT) == 0


def pack_modifier(holder: i64, quality: i64, ability: i64, until: i64, amount: i64) -> i64:
    """Gains and losses are kept apart, so the key takes the sign of the amount."""
    return (
        i64(amount < 0)
        | quality << QUALITY_AT
        | holder - LANES_BELOW << HOLDER_AT
        | ability - NO_ABILITY << ABILITY_AT
        | until - AS_AURA << UNTIL_AT
    )


def pack_alteration(seat: i64, quality: i64, card: i64, copy: i64, amount: i64) -> i64:
    """The key of a change to a card in a hand. Card and copy take the place of an ability."""
    return pack_modifier(-seat, quality, (copy - 1) * ZONE_SIZE + card, FOR_GOOD, amount)


def altered_card(key: i64) -> i64:
    return modifier_ability(key) % ZONE_SIZE


def altered_copy(key: i64) -> i64:
    return modifier_ability(key) // ZONE_SIZE + 1


def modifier_sign(key: i64) -> i64:
    return 1 - 2 * (key & 1)


def modifier_quality(key: i64) -> i64:
    return _part(key, QUALITY_AT, QUALITY_BITS)


def modifier_holder(key: i64) -> i64:
    return _part(key, HOLDER_AT, HOLDER_BITS) + LANES_BELOW


def modifier_ability(key: i64) -> i64:
    return _part(key, ABILITY_AT, ABILITY_BITS) + NO_ABILITY


def modifier_until(key: i64) -> i64:
    return (key >> UNTIL_AT) + AS_AURA


def pack_cause(kind: i64, card: i64, creature: i64) -> i64:
    return (
        _part(kind, 0, LOW_KIND_BITS)
        | (card + 1) << CAUSE_CARD_AT
        | creature << CAUSE_CREATURE_AT
        | kind >> LOW_KIND_BITS << HIGH_KIND_AT
    )


def by_rule(kind: i64) -> i64:
    """A cause that involves no card."""
    return pack_cause(kind, NO_CARD, NOBODY)


def cause_kind(cause: i64) -> i64:
    return _part(cause, 0, LOW_KIND_BITS) | cause >> HIGH_KIND_AT << LOW_KIND_BITS


def cause_card(cause: i64) -> i64:
    return _part(cause, CAUSE_CARD_AT, CARD_BITS) - 1


def cause_creature(cause: i64) -> i64:
    return _part(cause, CAUSE_CREATURE_AT, CREATURE_BITS)


def pack_key(family: i64, first: i64, second: i64, third: i64) -> i64:
    """These values come from play. If one is negative or too large, the key is NO_KEY."""
    if family >> FAMILY_BITS | (first | second) >> VALUE_BITS | third >> LAST_VALUE_BITS:
        return NO_KEY
    return family << FAMILY_AT | first << FIRST_AT | second << SECOND_AT | third


def unpack_key(key: i64) -> tuple[i64, i64, i64, i64]:
    first = _part(key, FIRST_AT, VALUE_BITS)
    second = _part(key, SECOND_AT, VALUE_BITS)
    return key >> FAMILY_AT, first, second, _part(key, 0, LAST_VALUE_BITS)
