import pytest

from support.scenario import scenario

BORROW = (
    "borrow play: steal opposite"
    ' then until this turn ends (teach "after_clash: surrender self" them)'
)


@pytest.mark.parametrize("strikes", ["both", "chosen"])
def test_a_creature_can_be_borrowed_for_one_turn(strikes):
    match = scenario(hand=[BORROW], theirs={1: ["bear"]}, strikes=strikes)
    match.play("borrow")
    if strikes == "chosen":
        match.attack("bear")
    match.end_turn()
    assert (match.theirs(), match.heroes, match["bear"].granted) == (["bear"], (20, 17), ())


def test_an_enemy_stays_and_so_does_an_ally_that_finds_no_room():
    gift = "gift play: surrender all creatures"
    match = scenario(
        hand=[gift], mine={1: ["rat"], 2: ["wolf"]}, theirs={1: ["bear"]}, lane_capacity=1
    )
    match.play("gift")
    assert (match.mine(1), match.theirs(1), match.theirs(2)) == (["rat"], ["bear"], ["wolf"])
