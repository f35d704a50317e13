"""The random bot."""

from collections import Counter

from support.scenario import bot, scenario


def test_it_is_uniform_over_the_legal_moves_each_pick_and_the_pass_included():
    def position(seed):
        hand = ["rat", "rat", "doom play: kill chosen enemy"]
        theirs = {1: ["wolf", "bear"]}
        return scenario(hand=hand, theirs=theirs, lanes=1, player=bot("random"), seed=seed)

    taken = Counter(position(seed).decide() for seed in range(400))
    assert taken.keys() == set(position(0).moves())
    assert len(taken) == 4
    assert all(70 < count < 130 for count in taken.values())
