from support.scenario import scenario


def test_them_is_what_the_dice_gave():
    match = scenario(
        hand=["x play: freeze random enemy then kill them"], theirs={1: ["rat", "wolf", "bear"]}
    )
    match.play("x")
    assert [each.keywords for each in match.board] == [(), ()]


def test_them_is_nothing_after_a_summons_that_failed():
    spell = "x play: freeze neighbour then summon rat then kill them"
    match = scenario(hand=[spell], mine={1: ["wolf"]}, lane_capacity=1)
    match.play("x")
    assert match.mine() == ["wolf"]


def test_them_is_the_cards_drawn():
    match = scenario(
        hand=["x play: draw 2 then damage (attack of them) enemy hero"],
        deck=["wolf", "bear", "rat"],
    )
    match.play("x")
    assert match.heroes == (20, 15)


def test_them_outlasts_the_tests_of_other_cards():
    watcher = "a 0/1 always: buff +1/+0 all allies; enters ally if there is (ally): draw 1"
    match = scenario(hand=["x play: summon rat then grant guard them"], mine={2: [watcher, "wolf"]})
    match.play("x")
    assert (match["rat"].keywords, match["wolf"].keywords) == (("guard",), ())


def test_what_an_effect_reached_can_be_narrowed_and_counted():
    mill = "put top 3 of your deck into your graveyard"
    match = scenario(
        hand=[f"seer play: {mill} then damage (count those of (them) of type spell) enemy hero"],
        deck=["zap play: draw 1", "rat", "zap", "zap"],
    )
    match.play("seer")
    assert match.heroes == (20, 18)
