"""From log-odds to a chance, both in millionths, in integers alone."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.state.bounds import saturated

STEP: Final = 62_500  # a sixteenth
STEPS: Final = 224  # beyond 14, the chance is within a millionth of 1
EXP_OF_STEP: Final = 1_064_494_458_918  # times 10**12


def _chances() -> list[int]:
    one = 10**12
    odds = one
    chances = []
    for _ in range(STEPS + 2):
        chances.append((2 * MILLION * odds // (odds + one) + 1) // 2)
        odds = odds * EXP_OF_STEP // one
    return chances


CHANCES: Final = vec[i64](_chances())


def chance(log_odds: i64) -> i64:
    """The logistic function, interpolated from a table."""
    size = abs(saturated(log_odds, STEP * STEPS))
    low = CHANCES[size // STEP]
    above_half = low + (CHANCES[size // STEP + 1] - low) * (size % STEP) // STEP
    return above_half if log_odds >= 0 else MILLION - above_half


def log_odds(of_chance: i64) -> i64:
    """The least that `chance` takes to this or more."""
    low: i64 = -STEP * STEPS
    high: i64 = STEP * STEPS
    while low < high:
        middle = (low + high) >> 1
        if chance(middle) < of_chance:
            low = middle + 1
        else:
            high = middle
    return low
