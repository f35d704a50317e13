"""The logistic function in integers."""

import math

from support.insides import chance

MILLION = 1_000_000
GRID = range(-16 * MILLION, 16 * MILLION, 9_973)


def test_it_is_within_a_twenty_thousandth_of_the_logistic_function():
    errors = [abs(chance(odds) - MILLION / (1 + math.exp(-odds / MILLION))) for odds in GRID]
    assert max(errors) <= 50


def test_it_never_falls_and_is_symmetric_about_a_half():
    chances = [chance(odds) for odds in GRID]
    assert chances == sorted(chances)
    assert all(chance(odds) + chance(-odds) == MILLION for odds in (0, *GRID))


def test_the_largest_score_is_all_but_certain():
    assert MILLION - 1 <= chance(2**63 - 1) <= MILLION
    assert 0 <= chance(-(2**63)) <= 1
