"""Moves, causes and tag keys, each packed into one integer."""

from typing import Final

from mypy_extensions import i64

PASS: Final = 0


def pack_move(card: i64, lane: i64, pick: i64) -> i64:
    return lane | card << 4 | (pick + 1) << 20


def move_lane(move: i64) -> i64:
    return move & 15


def move_card(move: i64) -> i64:
    return move >> 4 & 0xFFFF


def move_pick(move: i64) -> i64:
    return (move >> 20) - 1


def differ_only_in_pick(move: i64, other: i64) -> bool:
    return (move ^ other) & 0xFFFFF == 0


def pack_cause(kind: i64, card: i64, creature: i64) -> i64:
    """A cause that involves no card, and so no creature, is its kind alone."""
    return kind | (card + 1) << 4 | creature << 20


def cause_kind(cause: i64) -> i64:
    return cause & 15


def cause_card(cause: i64) -> i64:
    return (cause >> 4 & 0xFFFF) - 1


def cause_creature(cause: i64) -> i64:
    return cause >> 20


def pack_key(family: i64, first: i64, second: i64, third: i64) -> i64:
    """A tag as a family from 1 to 127 and three values of 16, 16 and 24 bits, none negative."""
    return family << 56 | first << 40 | second << 24 | third


def unpack_key(key: i64) -> tuple[i64, i64, i64, i64]:
    return key >> 56, key >> 40 & 0xFFFF, key >> 24 & 0xFFFF, key & 0xFFFFFF
