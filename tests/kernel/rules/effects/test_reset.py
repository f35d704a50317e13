import pytest

from support.scenario import scenario


@pytest.mark.parametrize(
    ("change", "health"),
    [
        ("buff +2/+4 opposite then damage 1 opposite", 3),
        ("buff +2/+4 opposite then damage 5 opposite", 2),
        ("until this turn ends (buff +2/+4 opposite)", 3),
        ("damage 1 opposite then buff -3/-1 opposite", 2),
        ("set health to 1 for opposite", 3),
    ],
)
def test_health_is_capped_or_comes_back_with_a_loss(change, health):
    match = scenario(hand=[f"x play: {change} then reset stats of opposite"], theirs={1: ["bear"]})
    match.play("x")
    match.end_turn()
    assert (*match.stats("bear"), match["bear"].full_health) == (3, health, 3)


def test_auras_and_keywords_stay():
    lord = "lord 0/1 always: buff +1/+1 all allies"
    undo = "undo play: buff +5/+5 opposite then grant ward opposite then reset stats of opposite"
    match = scenario(hand=[undo], theirs={1: ["bear", lord]})
    match.play("undo")
    assert (match.stats("bear"), match["bear"].keywords) == ((4, 4), ("ward",))


def test_it_dies_if_auras_leave_it_no_health():
    hag = "hag 0/1 play: buff +0/+3 opposite"
    blight = "blight 0/1 always: buff +0/-2 all enemies"
    match = scenario(hand=[hag, blight, "undo play: reset stats of opposite"], theirs={1: ["rat"]})
    match.play("hag")
    match.play("blight")
    assert match.theirs() == ["rat"]
    match.play("undo")
    assert match.theirs() == []
