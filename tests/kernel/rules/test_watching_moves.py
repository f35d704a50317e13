import pytest

from support.scenario import scenario

SAGE = "sage 1/3 picked: draw 1"


@pytest.mark.parametrize("strikes", ["both", "chosen"])
def test_picked_fires_after_the_text_that_picked_even_if_that_kills(strikes):
    match = scenario(hand=["x play: kill chosen enemy"], theirs={1: [SAGE]}, strikes=strikes)
    match.play("x", int(strikes == "both"), "sage")
    assert (match.fired(), match.them.hand_size) == (["x", "sage"], 1)


@pytest.mark.parametrize(("second", "cards"), [("sage", 1), ("seer", 2)])
def test_it_fires_once_for_each_thing_that_is_picked(second, cards):
    twice = "twice play: heal 1 chosen enemy then heal 1 second chosen enemy"
    match = scenario(hand=[twice], theirs={1: [SAGE, "seer 1/3 picked: draw 1"]})
    match.play("twice", 1, "sage", second)
    assert match.them.hand_size == cards


def test_neither_an_attack_nor_the_dice_pick():
    match = scenario(
        hand=["x play: damage 1 random enemy"],
        mine={1: ["rat"]},
        theirs={1: [SAGE]},
        strikes="chosen",
    )
    match.play("x", 0)
    match.attack("rat", "sage")
    assert match.fired() == ["x"]


def test_the_other_is_the_card_played_or_the_holder_of_the_ability():
    squire = "squire 1/3 picked if (the other) is (your card of tribe item): buff +1/+0 self"
    smith = "smith 1/1 tribe=item activate 0: heal 1 chosen ally"
    hand = ["axe tribe=item play: heal 1 chosen ally", "salve play: heal 1 chosen ally"]
    match = scenario(hand=hand, mine={1: [squire, smith]})
    match.play("salve", 1, "squire")
    assert match.stats("squire") == (1, 3)
    match.play("axe", 1, "squire")
    match.activate("smith", "squire")
    assert match.stats("squire") == (3, 3)


def test_a_picked_hero_can_be_watched():
    monk = "monk 1/1 picked your hero: heal 3 own hero"
    match = scenario(hand=["x play: damage 1 chosen enemy or hero"], theirs={1: [monk]})
    match.play("x", 1, "hero")
    assert match.heroes == (20, 22)


@pytest.mark.parametrize("strikes", ["both", "chosen"])
def test_activated_fires_after_the_ability_and_only_for_what_it_watches(strikes):
    idol = "idol type=permanent activate 0: heal 1 own hero"
    clerk = "clerk 1/1 activated your permanent: buff +1/+1 self"
    match = scenario(
        mine={0: [idol], 1: [clerk]}, hero_abilities="activate 0: draw 1", strikes=strikes
    )
    match.activate()
    match.activate("idol")
    assert (match.fired(), match.stats("clerk")) == ([None, "idol", "clerk"], (2, 2))
