from support.scenario import scenario


def test_a_clone_has_lasting_stats_keywords_and_wounds():
    spell = "x play: buff +1/+1 opposite then grant guard them then clone them into here"
    match = scenario(hand=[spell], theirs={1: ["bear"]}, wounds={"bear": 1})
    match.play("x")
    ((clone,), *_) = match.me.lanes
    assert (clone.attack, clone.health, clone.full_health, clone.keywords) == (4, 3, 4, ("guard",))


def test_a_clone_is_not_wounded_by_a_temporary_loss():
    spell = "x play: until this turn ends (buff -1/-2 opposite) then clone them into here"
    match = scenario(hand=[spell], theirs={1: ["bear"]})
    match.play("x")
    assert (match.me.lanes[0][0].attack, match.me.lanes[0][0].health) == (3, 3)


def test_a_transformed_creature_is_as_printed_and_fires_nothing():
    spell = "x play: freeze opposite then buff +1/+1 them then transform them into a new imp"
    match = scenario(
        hand=[spell],
        theirs={1: ["egg 0/1 death: draw 1"]},
        cards=["imp 2/2 play: draw 1; enters: draw 1"],
    )
    match.play("x")
    assert (match.stats("imp"), match["imp"].keywords, match.fired()) == ((2, 2), (), ["x"])


def test_a_swap_takes_current_health():
    match = scenario(
        hand=["x play: swap stats of all enemies"], theirs={1: ["wall", "bear"]}, wounds={"bear": 2}
    )
    match.play("x")
    assert (match.theirs(), match.stats("bear")) == (["bear"], (1, 3))


def test_a_creature_does_not_move_into_a_full_lane():
    match = scenario(
        hand=["x play: move all allies to here"], mine={2: ["rat"], 3: ["wolf"]}, lane_capacity=1
    )
    match.play("x")
    assert [match.mine(lane) for lane in (1, 2, 3)] == [["rat"], [], ["wolf"]]


def test_a_mimic_takes_the_stats_wounds_and_keywords_of_its_model():
    twin = (
        "twin 1/1 play: buff +1/+1 opposite then grant guard opposite then let self mimic opposite"
    )
    match = scenario(hand=[twin], theirs={1: ["bear"]}, wounds={"bear": 1})
    match.play("twin")
    (copy,) = match.me.lanes[0]
    assert (copy.card, copy.attack, copy.health, copy.full_health) == ("bear", 4, 3, 4)
    assert copy.keywords == ("guard",)
