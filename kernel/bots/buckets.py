"""Grouping numbers for tags: small ones stay exact, and larger ones share ever wider ranges."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# A grain is the first number that shares its bucket. Each doubling has half as many buckets.
ROUGH: Final = 2
COARSE: Final = 4
FINE: Final = 8
FINEST: Final = 16
TOP: Final = 32_768  # the last bucket, which has no upper end
TABLED: Final = 64  # Numbers below this are looked up, which spares a branch that is hard to guess.


def _worked_out(value: i64, grain: i64) -> i64:
    dropped: i64 = 0
    while value >> dropped >= grain:
        dropped += 1
    return min(value >> dropped << dropped, TOP)


_TABLE: Final = vec[i64](
    [_worked_out(value, grain + 1) for grain in range(FINEST) for value in range(TABLED)]
)


def bucket(value: i64, grain: i64) -> i64:
    """The lowest number of the value's bucket."""
    if value < TABLED:
        at = (grain - 1) * TABLED + value
        return _TABLE[at]
    return _worked_out(value, grain)


def span(lowest: i64, grain: i64) -> str:
    """A bucket as text, such as `3` or `8-11`."""
    if lowest == TOP:
        return f"{lowest}+"
    width: i64 = 1
    while bucket(lowest + width, grain) == lowest:
        width *= 2
    return str(lowest) if width == 1 else f"{lowest}-{lowest + width - 1}"
