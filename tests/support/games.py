"""A Hypothesis strategy of small valid games."""

import random

from hypothesis import strategies as st

from support.generated import random_game


def games(flavours=("plain", "plain", "plain", "loop", "overflow"), max_cards=12):
    """Games that cover every rule setting and mechanic, shrinking towards fewer cards."""
    return st.builds(
        lambda cards, flavour, seed: random_game(random.Random(seed), cards, flavour=flavour),
        st.integers(1, max_cards),
        st.sampled_from(flavours),
        st.integers(0, 2**32),
    )
