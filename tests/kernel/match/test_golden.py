"""Golden matches. A change here needs a new version of the rules or of a bot.

After raising that version, write them again with `python tests/rewrite.py golden`.
"""

import pytest

from support.golden import GOLDEN, GOLDEN_MATCHES, told


@pytest.mark.parametrize("name", GOLDEN_MATCHES)
def test_the_match_is_played_as_it_always_was(name):
    assert told(name).splitlines() == (GOLDEN / f"{name}.txt").read_text().splitlines()
